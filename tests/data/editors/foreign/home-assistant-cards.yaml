cards:
  - type: button
    name: Kitchen

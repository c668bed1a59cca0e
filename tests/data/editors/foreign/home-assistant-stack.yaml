type: vertical-stack
cards:
  - type: entities
    entities: [light.kitchen]

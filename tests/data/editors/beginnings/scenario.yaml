with: [dodge-city]
scenarios:
  - name: A drink

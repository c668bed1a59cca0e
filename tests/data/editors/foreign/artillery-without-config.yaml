scenarios:
  - name: Browse
    flow:
      - get: {url: /}

execution:
  - {concurrency: 10, scenario: quick}
scenarios:
  quick:
    requests: [/index.html]

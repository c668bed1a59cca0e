config:
  target: http://localhost:3000
  phases:
    - {duration: 60, arrivalRate: 5}
scenarios:
  - name: Join a match
    flow:
      - post:
          url: /matches
          json: {players: 4}

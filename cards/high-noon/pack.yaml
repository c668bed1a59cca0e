pack:
  id: high-noon
  name: High Noon
  text: 15 events, one for each round.
  requires: [event-deck]

exports: []

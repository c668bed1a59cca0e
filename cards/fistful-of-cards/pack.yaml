pack:
  id: fistful-of-cards
  name: A Fistful of Cards
  text: 15 events, one for each round.
  requires: [event-deck]

exports: []

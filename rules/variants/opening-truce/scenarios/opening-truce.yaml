with: [opening-truce]
scenarios:
  - name: A player is safe until his first turn
    players:
      ann: {role: sheriff, hand: [bang, gatling]}
      bob: {truce: true}
      cat: {}
      dan: {}
    steps:
      - ann cannot play bang on bob
      - ann plays gatling
      - expect: {bob: {life: 4, truce: true}, cat: {life: 3}}
      - ann ends turn
      - expect: {bob: {truce: false}}

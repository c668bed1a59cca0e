with: [last-beer]
scenarios:
  - name: A Beer saves one of the last two
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1, hand: [beer]}
      cat: {alive: false}
      dan: {role: renegade, alive: false}
    steps:
      - ann plays bang on bob
      - bob plays beer
      - expect: {bob: {life: 1}, winners: []}

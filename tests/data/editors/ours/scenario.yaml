scenarios:
  - name: A drink
    players: {ann: {role: sheriff, hand: [bere]}, bob: {}}
    steps: []

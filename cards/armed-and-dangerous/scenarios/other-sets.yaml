with: [armed-and-dangerous]
scenarios:
  - name: The Bomb is checked before a Rattlesnake
    note: Ruling 7
    with: [armed-and-dangerous, valley-of-shadows]
    players: {ann: {role: sheriff, table: [rattlesnake, {card: bomb, cubes: 3}]}, bob: {}, cat: {}, dan: {}}
    phase: start
    deck: [missed/2S, beer]
    steps:
      - expect: {ann: {life: 5, table: [rattlesnake, {card: bomb, cubes: 1}]}}
  - name: The Tumbleweed redoes a Rhum
    note: Ruling 12
    with: [armed-and-dangerous, gold-rush]
    players: {ann: {role: sheriff, life: 1, gold: 3}, bob: {table: [{card: tumbleweed, cubes: 1}]}, cat: {}, dan: {}}
    shop: [rhum]
    deck: [beer, beer, beer, beer, missed/2S, missed/3S, missed/4S, missed/10C]
    steps:
      - ann uses buy on rhum
      - bob uses tumbleweed
      - expect: {ann: {life: 3}}
  - name: Whip and Squaw cannot reach equipment
    note: Ruling 21
    with: [armed-and-dangerous, gold-rush]
    players:
      ann: {role: sheriff, hand: [squaw], table: [{card: whip, cubes: 3}]}
      bob: {gear: [boots]}
      cat: {}
      dan: {}
    steps:
      - ann cannot use whip on bob
      - ann cannot play squaw on bob
  - name: A repeated Caravan is upgraded afresh
    note: Ruling 23
    with: [armed-and-dangerous, wild-west-show]
    players:
      ann: {role: sheriff, character: {card: lee-van-kliff, cubes: 4}, hand: [caravan, bang]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann plays caravan
      - ann uses upgrade
      - ann uses lee-van-kliff
      - ann discards bang
      - ann uses upgrade
      - expect: {ann: {hand: 6, character: [{card: lee-van-kliff, cubes: 0}]}}
  - name: A repeated Flintlock does not come back
    note: Ruling 23
    with: [armed-and-dangerous, wild-west-show]
    players:
      ann: {role: sheriff, character: {card: lee-van-kliff, cubes: 4}, hand: [flintlock, bang]}
      bob: {hand: [missed]}
      cat: {}
      dan: {}
    steps:
      - ann plays flintlock on bob
      - ann uses lee-van-kliff
      - ann discards bang
      - ann uses flintlock on bob
      - bob plays missed
      - ann cannot use upgrade
      - expect: {ann: {hand: []}, bob: {life: 3}}

# Rulings that involve the other later sets.
with: [valley-of-shadows]
scenarios:
  - name: Big Fifty does not put a ghost out
    note: Ruling 10
    players:
      ann: {role: sheriff, hand: [bang], table: [{card: big-fifty, cubes: 3}]}
      bob: {life: 0, table: [ghost]}
      cat: {}
      dan: {}
    with: [valley-of-shadows, armed-and-dangerous]
    lifeless: [bob]
    steps:
      - ann plays bang on bob
      - ann uses big-fifty
      - expect: {bob: {alive: true, table: [ghost]}}

  - name: Henry Block does not answer Flint Westwood
    note: Ruling 20
    players:
      ann: {role: sheriff, character: flint-westwood, hand: [beer]}
      bob: {character: henry-block, hand: [duel]}
      cat: {}
      dan: {}
    with: [valley-of-shadows, wild-west-show]
    steps:
      - ann uses flint-westwood on bob
      - expect: {ann: {life: 5, hand: [duel]}, bob: {hand: [beer]}}

  - name: Henry Block does not answer Youl Grinner
    note: Ruling 20
    players:
      ann: {role: sheriff, character: youl-grinner}
      bob: {character: henry-block, hand: [duel]}
      cat: {}
      dan: {}
    with: [valley-of-shadows, wild-west-show]
    phase: start
    steps:
      - expect: {ann: {life: 5, hand: 3}, bob: {hand: []}}

  - name: Bone Orchard passes a ghost by
    note: Ruling 9
    players: {ann: {role: sheriff}, bob: {life: 0, table: [ghost]}, cat: {}, dan: {}}
    with: [valley-of-shadows, wild-west-show]
    lifeless: [bob]
    show: [bone-orchard]
    steps:
      - ann ends turn
      - expect: {turn: bob, bob: {life: 0, role: [outlaw]}}

  - name: Lemonade Jim answers a Beer that is sold
    note: Ruling 25
    players:
      ann: {role: sheriff, hand: [beer]}
      bob: {character: lemonade-jim, life: 1, hand: [duel]}
      cat: {}
      dan: {}
    with: [valley-of-shadows, gold-rush]
    steps:
      - ann plays beer.sell
      - bob uses lemonade-jim
      - bob discards duel
      - expect: {ann: {gold: 1}, bob: {life: 2}}

  - name: An orange card leaves Tuco his extra cards
    note: Ruling 24
    players:
      ann: {role: sheriff, character: tuco-franziskaner, table: [{card: crate, cubes: 3}]}
      bob: {}
      cat: {}
      dan: {}
    with: [valley-of-shadows, armed-and-dangerous]
    phase: start
    steps:
      - expect: {ann: {hand: 4}}

  - name: Henry Block answers the Panic! of the legendary Rose Doolan
    note: Ruling 20
    players:
      ann: {role: sheriff, character: legend-rose-doolan, hand: [barrel]}
      bob: {character: henry-block, hand: [duel]}
      cat: {}
      dan: {}
    with: [valley-of-shadows, legends]
    steps:
      - ann uses legend-rose-doolan on bob
      - ann discards barrel
      - expect: {ann: {life: 4, hand: [duel]}}

  - name: Neither Escape nor Mick Defender answers a Pardner
    note: Ruling 5
    players:
      ann: {role: sheriff, gold: 2}
      bob: {character: mick-defender, hand: [escape, missed]}
      cat: {}
      dan: {}
    with: [gold-rush]
    shop: [pardner]
    steps:
      - ann uses buy on pardner
      - ann chooses duel
      - ann uses duel on bob
      - bob cannot play escape
      - bob cannot use mick-defender
      - expect: {bob: {life: 3}}

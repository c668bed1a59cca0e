# Rulings that involve the other later sets.
with: [gold-rush]
scenarios:
  - name: John Pain takes Rhum's cards until he holds six
    note: Ruling 7
    with: [wild-west-show]
    players:
      ann: {role: sheriff, life: 1, gold: 3}
      bob: {character: john-pain, hand: [duel, duel, panic, panic]}
      cat: {role: renegade}
      dan: {}
    shop: [rhum]
    deck: [beer/6H, bang/2D, missed/2S, bang/2C]
    steps:
      - ann uses buy on rhum
      - expect: {ann: {life: 5}, bob: {hand: [duel, duel, panic, panic, beer/6H, bang/2D]}, discard: 2}

  - name: Aim earns two gold
    note: Ruling 12
    with: [valley-of-shadows]
    players:
      ann: {role: sheriff, hand: [bang, aim]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - ann plays aim
      - expect: {ann: {gold: 2}, bob: {life: 2}}

  - name: A wound dealt out of turn earns gold
    note: Ruling 12
    with: [valley-of-shadows]
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {hand: [backfire]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob plays backfire
      - expect: {ann: {life: 4, gold: 0}, bob: {gold: 1}}

  - name: Gun Belt does not lower Big Spencer's limit
    note: Ruling 17
    with: [wild-west-show]
    players:
      ann: {role: sheriff}
      bob: {character: big-spencer, gear: [gun-belt]}
      cat: {role: renegade}
      dan: {}
    steps:
      - expect: {bob: {hand_limit: 9}}

  - name: Big Fifty switches off its target's Calumet
    note: Ruling 18
    with: [armed-and-dangerous]
    players:
      ann: {role: sheriff, hand: [bang/2D], table: [{card: big-fifty, cubes: 3}]}
      bob: {gear: [calumet]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - ann uses big-fifty
      - expect: {bob: {life: 3}}

  - name: Lemonade Jim drinks to a sold Beer
    with: [valley-of-shadows]
    players:
      ann: {role: sheriff, hand: [beer]}
      bob: {character: lemonade-jim, life: 1, hand: [duel]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays beer.sell
      - bob uses lemonade-jim
      - expect: {ann: {gold: 1}, bob: {life: 2, hand: []}}

  - name: A Wanted ghost pays nothing to whoever killed him earlier in the turn
    note: Ruling 5
    with: [valley-of-shadows]
    players:
      ann: {role: sheriff, gold: 1, hand: [bang, ghost, cat-balou]}
      bob: {life: 1}
      cat: {role: renegade}
      dan: {}
    shop: [wanted]
    steps:
      - ann plays bang on bob
      - ann plays ghost on bob
      - ann uses buy on wanted
      - ann uses wanted on bob
      - ann plays cat-balou on bob
      - ann chooses ghost
      - expect: {bob: {alive: false, gear: []}, ann: {hand: 3, gold: 0}}

  - name: The Ghost Car keeps a Wanted from paying, and its rider keeps his gold
    note: Ruling 5; Ruling 15
    with: [great-train-robbery]
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1, gold: 2, gear: [wanted], table: [ghost-car]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - expect: {bob: {alive: true, gold: 2}, ann: {hand: 0, gold: 1}}

  - name: El Gringo robs the buyer of a Bottle, and its wound earns gold
    note: Ruling 12
    players:
      ann: {role: sheriff, gold: 2, hand: [beer]}
      bob: {character: el-gringo}
      cat: {role: renegade}
      dan: {}
    shop: [bottle]
    steps:
      - ann uses buy on bottle
      - ann uses bottle.shot on bob
      - expect: {bob: {life: 2, hand: [beer]}, ann: {gold: 1}}

  - name: Calamity Janet cannot sell a BANG!, nor Money Bag a copied Beer
    note: Ruling 9
    with: [great-train-robbery]
    players:
      ann: {role: sheriff, character: calamity-janet, life: 2, hand: [money-bag, bang]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    discard: [beer]
    steps:
      - ann cannot play bang as beer
      - ann plays money-bag
      - expect: {ann: {life: 3, gold: 0}}

  - name: Ironhorse earns nobody gold, but fills a Lucky Charm
    note: Ruling 12
    with: [great-train-robbery]
    players:
      ann: {role: sheriff, hand: [next-stop]}
      bob: {gear: [lucky-charm]}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 3
    steps:
      - ann plays next-stop
      - expect: {ann: {life: 4, gold: 0}, bob: {life: 3, gold: 1}}

with: [great-train-robbery]
scenarios:
  - name: Escape stops a whole Train Robbery
    note: Ruling 15
    with: [great-train-robbery, valley-of-shadows]
    players:
      ann: {role: sheriff, hand: [train-robbery]}
      bob: {hand: [escape], table: [scope, mustang]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays train-robbery on bob
      - bob plays escape
      - expect: {bob: {life: 4, table: [scope, mustang]}}

  - name: Escape comes too late after the first choice
    note: Ruling 15
    with: [great-train-robbery, valley-of-shadows]
    players:
      ann: {role: sheriff, hand: [train-robbery]}
      bob: {hand: [escape], table: [scope, mustang]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays train-robbery on bob
      - bob chooses scope
      - bob passes
      - bob cannot play escape

  - name: Train Robbery and Switch ignore equipment
    note: Ruling 15; Ruling 16
    with: [great-train-robbery, gold-rush]
    players:
      ann: {role: sheriff, hand: [train-robbery, switch], table: [barrel]}
      bob: {gear: [boots]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann cannot play switch
      - ann plays train-robbery on bob
      - expect: {bob: {life: 4, gear: [boots]}}

  - name: Cubes stay on a switched card
    note: Ruling 16
    with: [great-train-robbery, armed-and-dangerous]
    players:
      ann: {role: sheriff, hand: [switch], table: [barrel]}
      bob: {table: [{card: crate, cubes: 2}]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays switch on bob's crate
      - expect: {ann: {table: [{card: crate, cubes: 2}]}}

  - name: A New Identity gives the rider no life
    note: Ruling 6
    with: [great-train-robbery, high-noon]
    players:
      ann: {role: sheriff}
      bob: {life: 0, table: [ghost-car]}
      cat: {role: renegade}
      dan: {}
    lifeless: [bob]
    event: new-identity
    steps:
      - ann ends turn
      - bob uses new-identity
      - expect: {bob: {alive: true, life: 0}}

  - name: Lasso does not put the rider out
    with: [great-train-robbery, fistful-of-cards]
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 0, table: [ghost-car]}
      cat: {role: renegade}
      dan: {}
    lifeless: [bob]
    event: lasso
    steps:
      - ann plays bang on bob
      - expect: {bob: {alive: true, life: 0}}

  - name: A BANG! that Evan Babbit passes on meets Apache Kid
    note: Ruling 2
    with: [great-train-robbery, dodge-city]
    players:
      ann: {role: sheriff, hand: [bang/2D]}
      bob: {character: evan-babbit, hand: [bang/3D]}
      cat: {role: renegade, character: apache-kid}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob uses evan-babbit on cat
      - expect: {bob: {life: 4}, cat: {life: 3}}

  - name: A switched orange weapon pushes out the old one
    note: Ruling 16
    with: [armed-and-dangerous]
    players:
      ann: {role: sheriff, hand: [switch], table: [barrel, schofield]}
      bob: {table: [{card: thunderer, cubes: 2}]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays switch on bob's thunderer
      - ann chooses barrel
      - expect: {ann: {table: [thunderer]}, bob: {table: [barrel]}}

  - name: A ghost with the Ghost Car stays until he has lost both
    note: Ruling 6
    with: [valley-of-shadows]
    players:
      ann: {role: sheriff, hand: [ghost, water-tower, cat-balou, cat-balou]}
      bob: {alive: false}
      cat: {role: renegade}
      dan: {}
    train: [ghost-car]
    steps:
      - ann plays ghost on bob
      - ann plays water-tower on ghost-car
      - ann chooses bob
      - ann plays cat-balou on bob
      - ann chooses ghost
      - expect: {bob: {alive: true, life: 0, table: [ghost-car]}}
      - ann plays cat-balou on bob
      - expect: {bob: {alive: false}}

  - name: A rider who switches the car for a Ghost stays, and so does the ghost
    note: Ruling 6
    with: [valley-of-shadows]
    players:
      ann: {role: sheriff}
      bob: {life: 0, hand: [switch], table: [ghost-car]}
      cat: {role: renegade, life: 0, table: [ghost]}
      dan: {}
    lifeless: [bob, cat]
    turn: bob
    steps:
      - bob plays switch on cat's ghost
      - expect: {bob: {alive: true, table: [ghost]}, cat: {alive: true, table: [ghost-car]}}

  - name: A Pardner's Duel is no Duel card for the Prisoner Car
    with: [gold-rush]
    players:
      ann: {role: sheriff, gold: 2}
      bob: {table: [prisoner-car]}
      cat: {role: renegade}
      dan: {}
    shop: [pardner]
    steps:
      - ann uses buy on pardner
      - ann chooses duel
      - ann uses duel on bob
      - expect: {bob: {life: 3}}

  - name: Refund pays nothing for a card that its holder gives away
    with: [wild-west-show]
    players:
      ann: {role: sheriff, character: flint-westwood, hand: [beer], table: [refund]}
      bob: {hand: [bang, bang]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann uses flint-westwood on bob
      - ann chooses beer
      - expect: {ann: {hand: [bang, bang]}}

  - name: Nothing gives a further turn after the Express Car's
    note: Ruling 8
    with: [gold-rush]
    players:
      ann: {role: sheriff, character: don-bell, table: [express-car]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    deck: [bang, bang, beer/6H]
    steps:
      - ann uses express-car
      - expect: {turn: ann}
      - ann ends turn
      - expect: {turn: bob}

  - name: Switch does nothing if its target is gone by then
    with: [great-train-robbery, armed-and-dangerous, legends]
    players:
      ann: {role: sheriff, hand: [switch], table: [barrel]}
      bob: {character: legend-jourdonnais, table: [{card: tumbleweed, cubes: 1}]}
      cat: {role: renegade}
      dan: {}
    deck: [missed/2S, missed/3S]
    steps:
      - ann plays switch on bob's tumbleweed
      - bob uses legend-jourdonnais
      - bob uses tumbleweed
      - expect: {ann: {table: [barrel]}, bob: {table: []}}
      - ann ends turn

  - name: Evaded! gets the Derringer whose draw reshuffled
    with: [great-train-robbery, dodge-city]
    players:
      ann: {role: sheriff, table: [derringer]}
      bob: {hand: [evaded]}
      cat: {role: renegade}
      dan: {}
    deck: []
    rest: discard
    steps:
      - ann uses derringer on bob
      - bob plays evaded
      - expect: {bob: {hand: [derringer]}}

  - name: A Sleeper Car's fare is no card played for Miss Susanna
    with: [great-train-robbery, wild-west-show]
    players:
      ann: {role: sheriff, hand: [barrel, scope, mustang], table: [sleeper-car]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    show: miss-susanna
    steps:
      - ann plays scope
      - ann plays mustang
      - ann uses sleeper-car
      - ann discards barrel
      - ann uses bang on bob
      - ann ends turn
      - expect: {ann: {life: 4}}

  - name: Lee Van Kliff's repeat of a Money Bag is not paid for nothing
    with: [wild-west-show, great-train-robbery]
    players:
      ann: {role: sheriff, character: lee-van-kliff, hand: [money-bag, bang]}
      bob: {table: [mustang]}
      cat: {role: renegade}
      dan: {table: [mustang]}
    discard: [stagecoach]
    deck: [beer, duel]
    steps:
      - ann plays money-bag
      - ann uses lee-van-kliff
      - expect: {ann: {hand: 4}}

with: [great-train-robbery]
scenarios:
  - name: Baggage Car as a Panic!
    players:
      ann: {role: sheriff, table: [baggage-car]}
      bob: {hand: [beer]}
      cat: {role: renegade, hand: [duel]}
      dan: {}
    steps:
      - ann cannot use baggage-car.as-panic on cat
      - ann uses baggage-car.as-panic on bob
      - expect: {ann: {hand: [beer], table: []}}

  - name: Baggage Car as a Cat Balou
    players:
      ann: {role: sheriff, table: [baggage-car]}
      bob: {}
      cat: {role: renegade, hand: [duel]}
      dan: {}
    steps:
      - ann uses baggage-car.as-cat-balou on cat
      - expect: {discard: [duel]}

  - name: Baggage Car shoots outside the limit
    players:
      ann: {role: sheriff, hand: [bang], table: [baggage-car]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - ann uses baggage-car.as-shot on bob
      - expect: {bob: {life: 2}}

  - name: Baggage Car as a miss
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {table: [baggage-car]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob uses baggage-car
      - expect: {bob: {life: 4, table: []}}

  - name: Caboose takes blue cards from hand and from play
    note: Ruling 20
    players:
      ann: {role: sheriff, character: slab-the-killer, hand: [bang]}
      bob: {hand: [mustang], table: [caboose, mail-car]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob uses caboose
      - bob discards mustang
      - bob uses caboose
      - bob chooses mail-car
      - expect: {bob: {life: 4, table: [caboose]}}

  - name: Cattle Truck takes one of the top three discards
    players:
      ann: {role: sheriff, table: [cattle-truck]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    discard: [beer, duel, panic, saloon]
    steps:
      - ann uses cattle-truck
      - ann cannot choose saloon
      - ann chooses panic
      - expect: {ann: {hand: [panic], table: []}}

  - name: Circus Wagon costs each other player a card in play
    players:
      ann: {role: sheriff, table: [circus-wagon, barrel]}
      bob: {table: [scope, mustang]}
      cat: {role: renegade, hand: [beer]}
      dan: {}
    steps:
      - ann uses circus-wagon
      - bob chooses scope
      - expect: {ann: {table: [barrel]}, bob: {table: [mustang]}, cat: {hand: 1}}

  - name: Coal Hopper draws and discards a railcar
    players:
      ann: {role: sheriff, table: [coal-hopper]}
      bob: {}
      cat: {role: renegade, table: [caboose, barrel]}
      dan: {}
    steps:
      - ann cannot use coal-hopper on cat's barrel
      - ann uses coal-hopper on cat's caboose
      - expect: {ann: {hand: 1}, cat: {table: [barrel]}}

  - name: Dining Car checks after Jail
    note: Ruling 18
    players:
      ann: {role: sheriff}
      bob: {life: 2, table: [dining-car, jail]}
      cat: {role: renegade}
      dan: {}
    deck: [missed/2S, beer/6H]
    steps:
      - ann ends turn
      - expect: {bob: {life: 3, hand: []}, turn: cat}

  - name: Express Car discards the hand and gives another turn
    players:
      ann: {role: sheriff, hand: [beer, duel], table: [express-car]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 0
    deck: [panic, bang]
    steps:
      - ann uses express-car
      - expect: {turn: ann, ann: {hand: [panic, bang]}, train_position: 0}
      - ann ends turn
      - expect: {turn: bob}

  - name: Express Car gives no second extra turn
    note: Ruling 8
    players:
      ann: {role: sheriff, table: [express-car]}
      bob: {table: [lounge-car, caboose, cattle-truck, circus-wagon, coal-hopper, baggage-car, observation-car]}
      cat: {role: renegade, table: [prisoner-car, private-car, dining-car, sleeper-car, mail-car, lumber-flatcar]}
      dan: {table: [passenger-car]}
    deck: [water-tower]
    steps:
      - ann uses express-car
      - ann plays water-tower on express-car
      - ann cannot use express-car
      - expect: {ann: {in_effect: [express-car]}}
      - ann ends turn
      - expect: {turn: bob, ann: {in_effect: []}}

  - name: Lounge Car is outside the one railcar a turn
    note: Ruling 7
    players:
      ann: {role: sheriff, table: [lounge-car]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 1
    railcars: [coal-hopper, private-car]
    steps:
      - ann uses lounge-car
      - ann chooses private-car
      - ann chooses cat
      - ann uses tombrock on caboose
      - expect: {ann: {table: [private-car, caboose]}, cat: {table: [coal-hopper]}}

  - name: A Sheriff gives away the Ghost Car of his Lounge Car
    note: Ruling 7
    players:
      ann: {role: sheriff, table: [lounge-car]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 1
    railcars: [ghost-car, private-car]
    steps:
      - ann uses lounge-car
      - ann cannot choose ghost-car
      - ann chooses private-car
      - ann chooses bob
      - expect: {bob: {table: [ghost-car]}}

  - name: Lumber Flatcar goes on any player and lengthens his distances
    players:
      ann: {role: sheriff}
      bob: {hand: [bang]}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [lumber-flatcar]
    locomotive: ironhorse
    train_position: 1
    deck: [beer, duel]
    steps:
      - ann uses tombrock on lumber-flatcar
      - ann chooses bob
      - ann ends turn
      - bob cannot play bang
      - expect: {bob: {table: [lumber-flatcar]}}

  - name: Mail Car draws three and gives one of them
    players:
      ann: {role: sheriff, hand: [saloon], table: [mail-car]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    deck: [beer, duel, panic]
    steps:
      - ann uses mail-car
      - ann cannot choose saloon
      - ann chooses duel
      - ann chooses cat
      - expect: {ann: {hand: [saloon, beer, panic]}, cat: {hand: [duel]}}

  - name: Observation Car works both ways
    players:
      ann: {role: sheriff, hand: [bang], table: [observation-car]}
      bob: {hand: [bang]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on cat
      - ann ends turn
      - bob cannot play bang on ann

  - name: Passenger Car takes from any distance
    players:
      ann: {role: sheriff, table: [passenger-car]}
      bob: {}
      cat: {role: renegade, hand: [beer]}
      dan: {}
    steps:
      - ann uses passenger-car on cat
      - expect: {ann: {hand: [beer]}}

  - name: Prisoner Car stops Duel and Indians!
    players:
      ann: {role: sheriff, hand: [duel, indians]}
      bob: {table: [prisoner-car]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays duel on bob
      - ann plays indians
      - expect: {bob: {life: 4}, cat: {life: 3}}

  - name: Private Car stops only BANG! cards
    note: Ruling 8
    players:
      ann: {role: sheriff, hand: [bang, gatling, knife-revolver]}
      bob: {table: [private-car]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann cannot play bang on bob
      - ann plays gatling
      - ann plays knife-revolver on bob
      - expect: {bob: {life: 2}}

  - name: Private Car needs an empty hand
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {hand: [duel], table: [private-car]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - expect: {bob: {life: 3}}

  - name: Sleeper Car shoots once a turn, outside the limit
    note: Ruling 20
    players:
      ann: {role: sheriff, hand: [bang, barrel, scope], table: [sleeper-car]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann uses sleeper-car
      - ann discards barrel
      - ann uses bang on bob
      - ann cannot use sleeper-car
      - ann plays bang on bob
      - expect: {bob: {life: 2}}

  - name: Sleeper Car answers once a turn
    note: Ruling 8
    players:
      ann: {role: sheriff, hand: [duel, indians]}
      bob: {table: [sleeper-car, barrel, scope]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays indians
      - bob uses sleeper-car
      - bob chooses barrel
      - expect: {bob: {life: 4}}
      - ann plays duel on bob
      - bob cannot use sleeper-car
      - expect: {bob: {life: 3}}

  - name: The Caboose cannot pay with itself, but with another railcar
    note: Ruling 20
    players:
      ann: {role: sheriff, hand: [bang, gatling]}
      bob: {table: [caboose, dining-car]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob uses caboose
      - bob chooses dining-car
      - ann plays gatling
      - bob cannot use caboose
      - expect: {bob: {life: 3, table: [caboose]}}

with: [great-train-robbery]
scenarios:
  - name: Benny Brawler buys many railcars with one free advance
    note: Ruling 1
    players:
      ann: {role: sheriff, character: benny-brawler}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 0
    steps:
      - ann uses tombrock on caboose
      - ann cannot use tombrock on dining-car
      - ann uses tombrock on mail-car
      - expect: {ann: {life: 3, table: [caboose, mail-car]}, train_position: 1}

  - name: Evan Babbit passes a BANG! on, and it stays the shooter's
    note: Ruling 2
    players:
      ann: {role: sheriff, hand: [bang/2C]}
      bob: {character: evan-babbit, hand: [missed/10C, beer]}
      cat: {role: outlaw, life: 1}
      dan: {role: renegade}
    steps:
      - ann plays bang on bob
      - bob cannot use evan-babbit on ann
      - bob cannot use evan-babbit on dan
      - bob uses evan-babbit on cat
      - bob cannot discard beer
      - bob discards missed
      - expect: {bob: {life: 4}, cat: {alive: false}, ann: {hand: 3}}

  - name: Private Car does not stop a BANG! that is passed on
    note: Ruling 8
    players:
      ann: {role: sheriff, hand: [bang/2C]}
      bob: {character: evan-babbit, hand: [missed/10C]}
      cat: {role: renegade, table: [private-car]}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob uses evan-babbit on cat
      - expect: {cat: {life: 3}}

  - name: Jimmy Texas and Strongbox draw in a turn lost to Jail
    note: Ruling 3
    players:
      ann: {role: sheriff}
      bob: {character: jimmy-texas, table: [jail, strongbox]}
      cat: {role: renegade}
      dan: {}
    deck: [missed/2S]
    steps:
      - ann ends turn
      - expect: {turn: cat, bob: {hand: 2}}

  - name: Manuelita draws before Ironhorse shoots
    note: Ruling 4
    players:
      ann: {role: sheriff, character: zippy-roy}
      bob: {character: manuelita}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 3
    deck: [missed, duel]
    steps:
      - ann uses zippy-roy
      - bob plays missed
      - expect: {bob: {life: 4, hand: [duel]}}

  - name: Sancho takes any railcar for free, as his one for the turn
    note: Ruling 9
    players:
      ann: {role: sheriff, character: sancho}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 1
    steps:
      - ann uses sancho.no-advance on dining-car
      - expect: {ann: {life: 4, table: [dining-car]}}
      - ann cannot use tombrock
      - ann cannot use sancho

  - name: Sancho may advance first
    note: Ruling 1
    players:
      ann: {role: sheriff, character: sancho}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 1
    steps:
      - ann uses sancho.with-advance on caboose
      - expect: {train_position: 2, ann: {table: [caboose]}}

  - name: Sgt. Blaze leaves a player out of a Gatling
    players:
      ann: {role: sheriff, character: sgt-blaze, hand: [gatling]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays gatling
      - ann chooses cat
      - expect: {bob: {life: 3}, cat: {life: 4}, dan: {life: 3}}

  - name: Sgt. Blaze's General Store turns up one card fewer
    note: Ruling 19
    players:
      ann: {role: sheriff, character: sgt-blaze, hand: [general-store]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    deck: [beer, duel, panic, saloon]
    steps:
      - ann plays general-store
      - ann chooses bob
      - ann chooses beer
      - cat chooses duel
      - expect: {bob: {hand: []}, dan: {hand: [panic]}, deck: [saloon]}

  - name: Sgt. Blaze spares a player from the locomotive
    note: Ruling 19
    players:
      ann: {role: sheriff, character: sgt-blaze, hand: [next-stop]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 3
    steps:
      - ann plays next-stop
      - ann chooses ann
      - expect: {ann: {life: 6}, bob: {life: 3}}

  - name: Sgt. Blaze leaves a player out of a borrowed Gatling
    players:
      ann: {role: sheriff, character: sgt-blaze, hand: [money-bag]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    discard: [gatling]
    steps:
      - ann plays money-bag
      - ann chooses cat
      - expect: {bob: {life: 3}, cat: {life: 4}, dan: {life: 3}}

  - name: Shade O'Connor trades a card before Ironhorse shoots
    note: Ruling 4
    players:
      ann: {role: sheriff, character: zippy-roy}
      bob: {character: shade-oconnor, hand: [duel]}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 3
    deck: [missed]
    steps:
      - ann uses zippy-roy
      - bob uses shade-oconnor
      - bob discards duel
      - bob plays missed
      - expect: {bob: {life: 4}}

  - name: Shade O'Connor does nothing in his own turn
    players:
      ann: {role: sheriff, character: shade-oconnor, hand: [next-stop, duel]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 0
    steps:
      - ann plays next-stop
      - ann cannot use shade-oconnor

  - name: Zippy Roy advances once a turn
    players:
      ann: {role: sheriff, character: zippy-roy}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 0
    steps:
      - ann uses zippy-roy
      - expect: {train_position: 1}
      - ann cannot use zippy-roy

  - name: Evan Babbit cannot pass a BANG! back with two players left
    note: Ruling 2
    players:
      ann: {role: sheriff, hand: [bang/AS]}
      bob: {character: evan-babbit, hand: [missed/2S]}
      cat: {role: renegade, alive: false}
      dan: {alive: false}
    steps:
      - ann plays bang on bob
      - bob cannot use evan-babbit

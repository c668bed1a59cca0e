with: [great-train-robbery]
scenarios:
  - name: Boom Town takes bang and not missed
    players:
      ann: {role: sheriff, hand: [bang, missed]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [boom-town, tombrock]
    train: [caboose]
    train_position: 1
    steps:
      - ann uses boom-town on caboose
      - ann cannot discard missed
      - ann discards bang
      - expect: {ann: {hand: [missed], table: [caboose]}, train_position: 1}

  - name: Catico takes cat-balou and not bang
    players:
      ann: {role: sheriff, hand: [cat-balou, bang]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [catico, tombrock]
    train: [caboose]
    train_position: 1
    steps:
      - ann uses catico on caboose
      - ann cannot discard bang
      - ann discards cat-balou
      - expect: {ann: {hand: [bang], table: [caboose]}, train_position: 1}

  - name: Creepy Creek takes missed/2S and not missed/10C
    players:
      ann: {role: sheriff, hand: [missed/2S, missed/10C]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [creepy-creek, tombrock]
    train: [caboose]
    train_position: 1
    steps:
      - ann uses creepy-creek on caboose
      - ann cannot discard missed/10C
      - ann discards missed/2S
      - expect: {ann: {hand: [missed/10C], table: [caboose]}, train_position: 1}

  - name: Crowns Hole takes beer and not saloon
    players:
      ann: {role: sheriff, hand: [beer, saloon]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [crowns-hole, tombrock]
    train: [caboose]
    train_position: 1
    steps:
      - ann uses crowns-hole on caboose
      - ann cannot discard saloon
      - ann discards beer
      - expect: {ann: {hand: [saloon], table: [caboose]}, train_position: 1}

  - name: Deathwood takes barrel and not bang
    players:
      ann: {role: sheriff, hand: [barrel, bang]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [deathwood, tombrock]
    train: [caboose]
    train_position: 1
    steps:
      - ann uses deathwood on caboose
      - ann cannot discard bang
      - ann discards barrel
      - expect: {ann: {hand: [bang], table: [caboose]}, train_position: 1}

  - name: Dodgeville takes missed and not evaded
    players:
      ann: {role: sheriff, hand: [missed, evaded]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [dodgeville, tombrock]
    train: [caboose]
    train_position: 1
    steps:
      - ann uses dodgeville on caboose
      - ann cannot discard evaded
      - ann discards missed
      - expect: {ann: {hand: [evaded], table: [caboose]}, train_position: 1}

  - name: Fort Wroth takes bang/10D and not bang/9D
    players:
      ann: {role: sheriff, hand: [bang/10D, bang/9D]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [fort-wroth, tombrock]
    train: [caboose]
    train_position: 1
    steps:
      - ann uses fort-wroth on caboose
      - ann cannot discard bang/9D
      - ann discards bang/10D
      - expect: {ann: {hand: [bang/9D], table: [caboose]}, train_position: 1}

  - name: Frisco takes missed/10C and not missed/2S
    players:
      ann: {role: sheriff, hand: [missed/10C, missed/2S]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [frisco, tombrock]
    train: [caboose]
    train_position: 1
    steps:
      - ann uses frisco on caboose
      - ann cannot discard missed/2S
      - ann discards missed/10C
      - expect: {ann: {hand: [missed/2S], table: [caboose]}, train_position: 1}

  - name: Miners Oath takes bang/2D and not beer
    players:
      ann: {role: sheriff, hand: [bang/2D, beer]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [miners-oath, tombrock]
    train: [caboose]
    train_position: 1
    steps:
      - ann uses miners-oath on caboose
      - ann cannot discard beer
      - ann discards bang/2D
      - expect: {ann: {hand: [beer], table: [caboose]}, train_position: 1}

  - name: San Tafe takes beer and not bang/2D
    players:
      ann: {role: sheriff, hand: [beer, bang/2D]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [san-tafe, tombrock]
    train: [caboose]
    train_position: 1
    steps:
      - ann uses san-tafe on caboose
      - ann cannot discard bang/2D
      - ann discards beer
      - expect: {ann: {hand: [bang/2D], table: [caboose]}, train_position: 1}

  - name: Yooma takes bang/9D and not bang/10D
    players:
      ann: {role: sheriff, hand: [bang/9D, bang/10D]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [yooma, tombrock]
    train: [caboose]
    train_position: 1
    steps:
      - ann uses yooma on caboose
      - ann cannot discard bang/10D
      - ann discards bang/9D
      - expect: {ann: {hand: [bang/10D], table: [caboose]}, train_position: 1}

  - name: Tombrock never takes the last life
    players:
      ann: {role: sheriff, life: 1}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 1
    steps:
      - ann cannot use tombrock

  - name: Virginia Town takes any two cards, railcars too
    note: Ruling 20
    players:
      ann: {role: sheriff, hand: [bang], table: [private-car]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [virginia-town, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 1
    steps:
      - ann uses virginia-town on caboose
      - ann discards bang
      - ann chooses private-car
      - expect: {ann: {hand: [], table: [caboose]}}

  - name: A railcar pays at Deathwood
    note: Ruling 20
    players:
      ann: {role: sheriff, table: [private-car]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [deathwood, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 1
    steps:
      - ann uses deathwood on caboose
      - ann chooses private-car
      - expect: {ann: {table: [caboose]}}

  - name: Calamity Janet pays with a Missed! at Boom Town
    note: Ruling 21
    players:
      ann: {role: sheriff, character: calamity-janet, hand: [missed]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [boom-town, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 1
    steps:
      - ann uses boom-town on caboose
      - ann discards missed
      - expect: {ann: {table: [caboose]}}

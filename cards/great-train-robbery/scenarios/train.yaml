with: [great-train-robbery]
scenarios:
  - name: Nothing is at a station at first, but the free advance brings a railcar
    players:
      ann: {role: sheriff}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 0
    railcars: [private-car]
    steps:
      - ann cannot use tombrock on mail-car
      - ann uses tombrock on caboose
      - expect: {train_position: 1, ann: {life: 4, table: [caboose]}, train: [mail-car, dining-car, private-car]}

  - name: Each railcar is sold by the station that it stands at, once a turn
    players:
      ann: {role: sheriff, hand: [missed/10C, missed/2S]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 2
    steps:
      - ann cannot use tombrock on caboose
      - ann uses frisco on caboose
      - ann discards missed/10C
      - expect: {train_position: 2}
      - ann cannot use tombrock

  - name: The train advances when the Sheriff begins a turn
    players:
      ann: {role: sheriff}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 1
    turn: dan
    steps:
      - dan ends turn
      - expect: {turn: ann, train_position: 2}
      - ann ends turn
      - expect: {turn: bob, train_position: 2}

  - name: Ironhorse shoots everybody, and the line is laid anew
    players:
      ann: {role: sheriff, hand: [next-stop], table: [private-car]}
      bob: {hand: [missed]}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 3
    deck: [beer]
    steps:
      - ann plays next-stop
      - bob plays missed
      - expect: {ann: {life: 4, table: [private-car]}, bob: {life: 4}, cat: {life: 3}, dan: {life: 3}}
      - expect: {train_position: 0, locomotive: leland, stations: 4, train: 3}

  - name: Leland opens a General Store from the turn player
    players:
      ann: {role: sheriff}
      bob: {character: zippy-roy}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: leland
    train_position: 3
    turn: bob
    deck: [beer, duel, panic, saloon]
    steps:
      - bob uses zippy-roy
      - bob chooses beer
      - cat chooses duel
      - dan chooses panic
      - expect: {ann: {hand: [saloon]}, bob: {hand: [beer]}, locomotive: ironhorse}

  - name: Nobody earns a reward from Ironhorse
    note: Ruling 5
    players:
      ann: {role: sheriff, character: zippy-roy}
      bob: {life: 1}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 3
    steps:
      - ann uses zippy-roy
      - expect: {bob: {alive: false}, ann: {hand: []}}

  - name: The Outlaws win if Ironhorse eliminates everybody
    note: Ruling 5
    players:
      ann: {role: sheriff, life: 1}
      bob: {life: 1}
      cat: {role: renegade, life: 1, character: zippy-roy}
      dan: {life: 1}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 3
    turn: cat
    steps:
      - cat uses zippy-roy
      - expect: {winners: [bob, dan]}

  - name: There is a station for each seat, also of those who are out
    note: Ruling 10
    players:
      ann: {role: sheriff, character: zippy-roy}
      bob: {}
      cat: {role: renegade}
      dan: {}
      eve: {alive: false}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 3
    steps:
      - ann uses zippy-roy
      - expect: {stations: 5}

  - name: A free advance to the End of the Line completes the purchase first
    note: Ruling 11
    players:
      ann: {role: sheriff, hand: [panic, barrel]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 3
    steps:
      - ann uses catico on caboose
      - ann discards panic
      - ann uses caboose
      - ann discards barrel
      - expect: {ann: {life: 5, table: [caboose]}, bob: {life: 3}, train_position: 0}

  - name: A stolen railcar goes into play
    players:
      ann: {role: sheriff, hand: [panic]}
      bob: {table: [caboose]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays panic on bob
      - ann chooses caboose
      - expect: {ann: {hand: [], table: [caboose]}}

  - name: Vulture Sam puts inherited railcars in play
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1, table: [caboose, scope], role: deputy}
      cat: {role: renegade, character: vulture-sam}
      dan: {}
    steps:
      - ann plays bang on bob
      - expect: {cat: {hand: [scope], table: [caboose]}}

  - name: A discarded railcar goes under its deck
    players:
      ann: {role: sheriff, hand: [cat-balou]}
      bob: {table: [private-car]}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 0
    railcars: [coal-hopper]
    steps:
      - ann plays cat-balou on bob
      - ann chooses private-car
      - expect: {discard: [cat-balou], railcars: [coal-hopper], bob: {table: []}}
      - expect: {railcars: 13}

  - name: A discarded railcar joins a train that is short
    note: Ruling 22
    players:
      ann: {role: sheriff, table: [cattle-truck, circus-wagon, coal-hopper, express-car, baggage-car]}
      bob: {table: [lounge-car, ghost-car, lumber-flatcar, observation-car, passenger-car]}
      cat: {role: renegade, table: [prisoner-car, private-car, dining-car, sleeper-car]}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car]
    locomotive: ironhorse
    train_position: 0
    discard: [beer]
    steps:
      - ann uses cattle-truck
      - expect: {train: [caboose, mail-car, cattle-truck]}

  - name: The event comes first, then the train, then the checks
    note: Ruling 23
    with: [great-train-robbery, high-noon]
    players:
      ann: {role: sheriff, life: 2, table: [dining-car]}
      bob: {life: 2}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose]
    locomotive: ironhorse
    train_position: 3
    turn: dan
    events: [the-doctor]
    deck: [beer/6H]
    steps:
      - dan ends turn
      - expect: {ann: {life: 3}, bob: {life: 2}, cat: {life: 3}, train_position: 0}

  - name: The Judge stops purchases
    with: [great-train-robbery, fistful-of-cards]
    players:
      ann: {role: sheriff}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 1
    event: the-judge
    steps:
      - ann cannot use tombrock

  - name: The Sheriff's extra turn does not move the train
    players:
      ann: {role: sheriff, table: [express-car]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    train_position: 1
    steps:
      - ann uses express-car
      - expect: {turn: ann, ann: {hand: 2}, train_position: 1}

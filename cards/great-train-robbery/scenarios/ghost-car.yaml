with: [great-train-robbery]
scenarios:
  - name: Ghost Car keeps its holder in, with no reward and no life to gain or lose
    note: Ruling 6
    players:
      ann: {role: sheriff, hand: [bang, gatling, saloon]}
      bob: {life: 1, table: [ghost-car, scope]}
      cat: {role: renegade}
      dan: {alive: false}
    steps:
      - ann plays bang on bob
      - ann plays gatling
      - ann plays saloon
      - expect: {bob: {alive: true, life: 0, table: [ghost-car, scope]}, ann: {hand: []}}

  - name: Ghost Car brings back a player who is out, and he keeps no hand
    note: Ruling 6
    players:
      ann: {role: sheriff}
      bob: {alive: false}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [ghost-car]
    locomotive: ironhorse
    train_position: 1
    deck: [beer, duel]
    steps:
      - ann uses tombrock on ghost-car
      - ann cannot choose ann
      - ann chooses bob
      - ann ends turn
      - expect: {turn: bob, bob: {hand: 2, life: 0}}
      - bob ends turn
      - bob discards beer
      - expect: {turn: cat, bob: {alive: true, hand: []}}

  - name: Losing Ghost Car is no kill
    note: Ruling 6
    players:
      ann: {role: sheriff, hand: [cat-balou]}
      bob: {life: 0, table: [ghost-car], hand: [beer]}
      cat: {role: renegade, character: vulture-sam}
      dan: {}
    lifeless: [bob]
    steps:
      - ann plays cat-balou on bob
      - ann chooses ghost-car
      - expect: {bob: {alive: false}, ann: {hand: []}, cat: {hand: []}}

  - name: The rider holds up victory until he loses the car
    note: Ruling 6
    players:
      ann: {role: sheriff, hand: [bang, panic]}
      bob: {life: 1, table: [ghost-car]}
      cat: {role: renegade, alive: false}
      dan: {alive: false}
    steps:
      - ann plays bang on bob
      - expect: {winners: []}
      - ann plays panic on bob
      - ann chooses ghost-car
      - expect: {winners: [ann], ann: {table: []}}

  - name: The Sheriff cannot switch for Ghost Car or Jail
    note: Ruling 7
    players:
      ann: {role: sheriff, hand: [switch], table: [barrel]}
      bob: {table: [ghost-car, jail]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann cannot play switch

  - name: A rider who loses the car to Switch is out
    note: Ruling 16
    players:
      ann: {role: sheriff}
      bob: {life: 0, table: [ghost-car]}
      cat: {role: renegade, hand: [switch], table: [barrel]}
      dan: {}
    lifeless: [bob]
    turn: cat
    steps:
      - cat plays switch on bob's ghost-car
      - expect: {bob: {alive: false, table: []}, cat: {table: [ghost-car]}}

  - name: A Sheriff who steals the Ghost Car discards it
    note: Ruling 7
    players:
      ann: {role: sheriff, hand: [panic]}
      bob: {table: [ghost-car]}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    steps:
      - ann plays panic on bob
      - ann chooses ghost-car
      - expect: {ann: {hand: [], table: []}, bob: {table: []}}

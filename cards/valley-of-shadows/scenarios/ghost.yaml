# Ghost.
with: [valley-of-shadows]
scenarios:
  - name: Ghost brings an eliminated player back, and he counts for distance
    note: Rulings 8 and 9
    players: {ann: {role: sheriff, hand: [ghost, bang]}, bob: {alive: false}, cat: {}, dan: {}}
    steps:
      - ann cannot play ghost on dan
      - ann plays ghost on bob
      - ann cannot play bang on cat
      - expect: {bob: {alive: true, life: 0, table: [ghost]}}

  - name: A ghost neither loses nor gains life
    note: Ruling 8
    players: {ann: {role: sheriff, hand: [bang, saloon]}, bob: {table: [ghost]}, cat: {}, dan: {}}
    steps:
      - ann plays bang on bob
      - ann plays saloon
      - expect: {bob: {alive: true, life: 0}}

  - name: A ghost takes turns, keeps his cards in play and discards his hand
    note: Rulings 8 and 9
    players: {ann: {role: sheriff}, bob: {table: [ghost]}, cat: {}, dan: {}}
    deck: [barrel, beer]
    steps:
      - ann ends turn
      - bob plays barrel
      - bob ends turn
      - expect: {turn: cat, bob: {alive: true, hand: [], table: [ghost, barrel]}}

  - name: A ghost blocks victory until his card goes
    note: Ruling 9
    players:
      ann: {role: sheriff, hand: [bang, cat-balou]}
      bob: {table: [ghost]}
      cat: {alive: false}
      dan: {life: 1}
    steps:
      - ann plays bang on dan
      - expect: {winners: []}
      - ann plays cat-balou on bob
      - expect: {winners: [ann]}

  - name: A ghost Renegade can win
    note: Ruling 9
    players:
      ann: {role: sheriff, life: 1}
      bob: {role: renegade, hand: [bang], table: [ghost]}
      cat: {alive: false}
      dan: {alive: false}
    turn: bob
    steps:
      - bob plays bang on ann
      - expect: {winners: [bob]}

  - name: Losing the Ghost is no kill
    note: Ruling 9
    players:
      ann: {role: sheriff, hand: [panic]}
      bob: {table: [ghost, barrel]}
      cat: {character: vulture-sam}
      dan: {}
    steps:
      - ann plays panic on bob
      - ann chooses ghost
      - expect: {ann: {hand: [ghost]}, bob: {alive: false, table: []}, cat: {hand: []}}

  - name: Bill Noface draws five as a ghost
    note: Ruling 9
    players: {ann: {role: sheriff}, bob: {character: bill-noface, table: [ghost]}, cat: {}, dan: {}}
    with: [valley-of-shadows, dodge-city]
    turn: bob
    phase: start
    steps:
      - expect: {bob: {hand: 5}}

  - name: Chuck Wengam cannot pay as a ghost
    note: Ruling 9
    players: {ann: {role: sheriff}, bob: {character: chuck-wengam, table: [ghost]}, cat: {}, dan: {}}
    with: [valley-of-shadows, dodge-city]
    turn: bob
    steps:
      - bob cannot use chuck-wengam

  - name: Lasso puts a ghost out
    note: Ruling 9
    players: {ann: {role: sheriff}, bob: {table: [ghost]}, cat: {}, dan: {}}
    with: [valley-of-shadows, fistful-of-cards]
    turn: dan
    events: [lasso]
    steps:
      - dan ends turn
      - expect: {bob: {alive: false, table: []}}

  - name: Belle Star does not put a ghost out
    note: Ruling 10
    players:
      ann: {role: sheriff, character: belle-star, hand: [bang]}
      bob: {table: [ghost]}
      cat: {}
      dan: {}
    with: [valley-of-shadows, dodge-city]
    steps:
      - ann plays bang on bob
      - expect: {bob: {alive: true, life: 0}}

  - name: New Identity gives a ghost no life
    players: {ann: {role: sheriff}, bob: {table: [ghost]}, cat: {}, dan: {}}
    with: [valley-of-shadows, high-noon]
    event: [new-identity]
    turn: bob
    phase: start
    steps:
      - bob uses new-identity
      - expect: {bob: {alive: true, life: 0}}

  - name: Even Sean Mallory keeps no hand as a ghost
    note: Ruling 8
    players:
      ann: {role: sheriff}
      bob: {character: sean-mallory, hand: [beer], table: [ghost]}
      cat: {}
      dan: {}
    with: [valley-of-shadows, dodge-city]
    turn: bob
    steps:
      - bob ends turn
      - expect: {bob: {hand: []}}

# Fine points, and rules that meet. ../README.md lists the ids in the notes, or links to them.
with: [promos]
scenarios:
  - name: Uncle Will's store is shut outside his play phase, and open again in his next turn
    note: E39
    players:
      ann: {role: sheriff, character: uncle-will, hand: [dynamite, missed]}
      bob: {hand: [bang/2C]}
      cat: {alive: false}
      dan: {alive: false}
    deck: [duel, duel, panic, panic, bang, bang, beer, beer]
    steps:
      - ann plays dynamite as general-store
      - ann chooses duel
      - ann ends turn
      - bob plays bang/2C on ann
      - ann cannot play duel
      - bob ends turn
      - ann plays duel as general-store
      - ann chooses beer
      - expect: {ann: {hand: [missed, bang, bang, beer], table: []}}

  - name: As Uncle Will, Vera Custer opens one store a turn, and he still has his own
    note: E39, D33
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: vera-custer}
      bob: {character: uncle-will}
      cat: {alive: false}
      dan: {alive: false}
    phase: start
    deck: [missed, missed, beer, beer, duel, duel, bang, bang]
    steps:
      - ann chooses bob
      - ann plays missed as general-store
      - ann chooses beer
      - ann cannot play missed
      - ann ends turn
      - bob plays duel as general-store
      - bob chooses bang
      - expect: {ann: {hand: [missed, beer, bang]}, bob: {hand: [beer, duel, bang]}}

  - name: Johnny Kisch's Dynamite removes the other one
    note: E40
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: johnny-kisch, hand: [dynamite/2H]}
      bob: {table: [dynamite/10C]}
      cat: {}
      dan: {}
    steps:
      - ann plays dynamite
      - expect: {ann: {table: [dynamite/2H]}, bob: {table: []}, discard: [dynamite/10C]}

  - name: Using a green card is not putting it in play, so Johnny Kisch leaves its twin alone
    note: E40
    with: [dodge-city]
    players:
      ann: {role: sheriff, hand: [bang], table: [iron-plate/AD]}
      bob: {character: johnny-kisch, table: [iron-plate/QS]}
      cat: {}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob uses iron-plate
      - expect: {ann: {table: [iron-plate/AD]}, bob: {life: 4, table: []}}

  - name: Under Train Arrival Claus keeps three
    note: E41
    with: [high-noon]
    players:
      ann: {role: sheriff, character: claus-the-saint}
      bob: {}
      cat: {}
      dan: {}
    phase: start
    events: [train-arrival]
    deck: [bang, bang, bang, beer, duel, panic, saloon]
    steps:
      - ann chooses beer
      - ann chooses duel
      - ann chooses panic
      - expect: {ann: {hand: [bang, bang, bang]}, dan: {hand: [panic]}, deck: [saloon]}

  - name: In the Abandoned Mine Claus deals out the discards first, and then the deck
    note: E22, E41
    with: [fistful-of-cards]
    players:
      ann: {role: sheriff, character: claus-the-saint}
      bob: {}
      cat: {}
      dan: {}
    phase: start
    events: [abandoned-mine]
    deck: [bang, panic, saloon]
    discard: [beer, duel, scope]
    steps:
      - ann chooses beer
      - ann chooses bang
      - ann chooses duel
      - expect: {ann: {hand: [scope, panic]}, cat: {hand: [bang]}, deck: [saloon], discard: 0}

  - name: With Peyote Claus gives nothing away
    note: E27, E41
    with: [fistful-of-cards]
    players:
      ann: {role: sheriff, character: claus-the-saint}
      bob: {}
      cat: {}
      dan: {}
    phase: start
    events: [peyote]
    deck: [beer/7H, missed/2S, duel]
    steps:
      - ann chooses red
      - ann chooses red
      - expect: {ann: {hand: [beer]}, bob: {hand: []}, deck: [duel]}

  - name: With Hard Liquor Claus gives nothing away
    note: E27, E41
    with: [fistful-of-cards]
    players:
      ann: {role: sheriff, character: claus-the-saint, life: 2}
      bob: {}
      cat: {}
      dan: {}
    phase: start
    events: [hard-liquor]
    steps:
      - ann uses hard-liquor
      - expect: {ann: {life: 3, hand: []}, bob: {hand: []}}

  - name: By the Law of the West Claus owes the second of the two cards that he keeps
    note: E30, E31, E41
    with: [fistful-of-cards]
    players:
      ann: {role: sheriff, character: claus-the-saint}
      bob: {}
      cat: {}
      dan: {}
    phase: start
    events: [law-of-the-west]
    deck: [scope, duel, beer, barrel, panic]
    steps:
      - ann chooses duel
      - ann chooses beer
      - ann chooses panic
      - ann cannot end turn
      - ann plays barrel
      - ann ends turn
      - expect: {turn: bob, ann: {hand: [scope]}}

  - name: Emiliano gets the Missed! although Suzy's draw reshuffles
    with: [promos, dodge-city]
    players:
      ann: {role: sheriff, character: emiliano, hand: [bang]}
      bob: {character: suzy-lafayette, hand: [missed/2S]}
      cat: {role: renegade}
      dan: {}
    deck: []
    rest: discard
    steps:
      - ann plays bang on bob
      - bob plays missed
      - expect: {ann: {hand: [missed/2S]}}

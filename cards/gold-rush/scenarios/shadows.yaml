# Gold and equipment with shadow gunslingers.
with: [gold-rush, shadow-gunslingers]
scenarios:
  - name: A shadow keeps, earns and spends gold, but keeps no equipment
    note: Ruling 15
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1, gold: 2}
      cat: {role: renegade}
      dan: {}
    shop: [boots]
    deck: [beer, beer, beer, bang, mustang]
    steps:
      - ann plays bang on bob
      - expect: {bob: {alive: false, gold: 2}}
      - ann ends turn
      - bob plays bang on cat
      - bob uses buy on boots
      - bob plays mustang
      - bob ends turn
      - expect: {turn: cat, bob: {alive: false, gold: 0, gear: []}, equipment_discard: [boots]}

  - name: A shadow's gold lasts beyond his turn, and his Wanted pays nobody as he leaves
    players:
      ann: {role: sheriff}
      bob: {alive: false, gold: 3}
      cat: {role: renegade}
      dan: {}
    shop: [wanted]
    deck: [mustang, barrel]
    steps:
      - ann ends turn
      - bob uses buy on wanted
      - bob uses wanted on bob
      - bob plays mustang
      - bob plays barrel
      - bob ends turn
      - expect: {turn: cat, bob: {gold: 1, gear: []}, ann: {hand: 0, gold: 0}, cat: {hand: 2, gold: 0}}

  - name: A shadow Don Bell loses his cards and then takes his extra turn
    players:
      ann: {role: sheriff}
      bob: {alive: false, character: don-bell}
      cat: {role: renegade}
      dan: {}
    deck: [mustang, barrel, beer/6H, bang, duel]
    steps:
      - ann ends turn
      - bob plays mustang
      - bob plays barrel
      - bob ends turn
      - expect: {turn: bob, bob: {life: 0, table: [], hand: [bang, duel]}}

# Each character.
with: [gold-rush]
scenarios:
  - name: Don Bell takes one extra turn on a red card, and does not check after it
    note: Ruling 10
    players:
      ann: {role: sheriff, character: don-bell}
      bob: {}
      cat: {role: renegade}
      dan: {}
    deck: [bang/2D, missed, duel, beer/6H, panic]
    steps:
      - ann ends turn
      - expect: {turn: ann, ann: {hand: [missed, duel]}}
      - ann ends turn
      - expect: {turn: bob, bob: {hand: [beer/6H, panic]}}

  - name: Don Bell's turn passes on a black card
    players:
      ann: {role: sheriff, character: don-bell}
      bob: {}
      cat: {role: renegade}
      dan: {}
    deck: [missed/2S]
    steps:
      - ann ends turn
      - expect: {turn: bob, discard: [missed/2S]}

  - name: Don Bell gets both Gold Rush's turn and his own
    players:
      ann: {role: sheriff, character: don-bell, gold: 5}
      bob: {}
      cat: {role: renegade}
      dan: {}
    shop: [gold-rush-equipment]
    deck: [missed, missed, beer/6H, bang, bang]
    steps:
      - ann uses buy on gold-rush-equipment
      - ann ends turn
      - expect: {turn: ann, ann: {hand: 4}}
      - ann ends turn
      - expect: {turn: bob}

  - name: Dutch Will discards one of the two cards that he draws, for one gold
    players:
      ann: {role: sheriff, character: dutch-will, hand: [beer]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    phase: start
    deck: [bang, duel]
    steps:
      - ann cannot discard beer
      - ann discards duel
      - expect: {ann: {hand: [beer, bang], gold: 1}, discard: [duel]}

  - name: Jacky Murieta buys shots within reach, outside the limit
    players:
      ann: {role: sheriff, character: jacky-murieta, gold: 3, hand: [bang]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann cannot use jacky-murieta on cat
      - ann uses jacky-murieta on bob
      - ann uses jacky-murieta on bob
      - ann cannot use jacky-murieta
      - ann plays bang on bob
      - expect: {ann: {gold: 2}, bob: {life: 1}}

  - name: Josh McCloud buys from the equipment deck
    note: Ruling 11
    players:
      ann: {role: sheriff, character: josh-mccloud, gold: 4}
      bob: {}
      cat: {role: renegade}
      dan: {}
    shop: [shot, rhum, boots]
    equipment_deck: [pickaxe, union-pacific]
    steps:
      - ann uses josh-mccloud
      - ann uses josh-mccloud
      - expect: {ann: {gold: 0, gear: [pickaxe], hand: 4}}
      - expect: {shop: [shot, rhum, boots], equipment_discard: [union-pacific]}

  - name: Madam Yto draws for any Beer, drunk or sold, her own included
    note: Ruling 9
    players:
      ann: {role: sheriff, hand: [beer, beer, saloon]}
      bob: {character: madam-yto}
      cat: {role: renegade}
      dan: {}
    deck: [beer, duel]
    steps:
      - ann plays beer
      - ann plays beer.sell
      - ann plays saloon
      - expect: {bob: {hand: [beer, duel]}}
      - ann ends turn
      - bob plays beer
      - expect: {bob: {hand: 4}}

  - name: Pretty Luzena pays one less for one purchase, even nothing, and the full cost to remove
    players:
      ann: {role: sheriff, character: pretty-luzena, gold: 2}
      bob: {gear: [gun-belt]}
      cat: {role: renegade}
      dan: {}
    shop: [shot, horseshoe, boots]
    steps:
      - ann cannot use remove-equipment
      - ann uses buy on shot
      - ann uses shot on ann
      - expect: {ann: {gold: 2}}
      - ann cannot use buy on boots
      - ann uses buy on horseshoe
      - expect: {ann: {gold: 0}}

  - name: Raddie Snake draws twice a turn, apart from a Gold Pan
    players:
      ann: {role: sheriff, character: raddie-snake, gold: 4, gear: [gold-pan]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann uses raddie-snake
      - ann uses raddie-snake
      - ann cannot use raddie-snake
      - ann uses gold-pan
      - expect: {ann: {gold: 1, hand: 3}}

  - name: Simeon Picos gains gold for each life lost
    note: Ruling 2
    players:
      ann: {role: sheriff, character: simeon-picos, table: [dynamite]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    phase: start
    deck: [missed/2S]
    steps:
      - expect: {ann: {life: 2, gold: 3}}

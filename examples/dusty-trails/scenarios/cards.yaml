with: [..]
scenarios:
  - name: A Campfire heals or draws
    players:
      ann: {role: sheriff, life: 2, hand: [campfire, campfire]}
      bob: {hand: [bang]}
      cat: {}
      dan: {hand: [bang]}
    deck: [beer, duel, panic]
    steps:
      - ann plays campfire
      - ann chooses rest
      - expect: {ann: {life: 3}}
      - ann plays campfire
      - ann chooses stories
      - expect: {ann: {hand: [beer, duel]}, bob: {hand: 1}, cat: {hand: [panic]}}

  - name: A Toll Bridge charges only those with more cards than life
    players:
      ann: {role: sheriff, hand: [toll-bridge]}
      bob: {life: 1, hand: [bang, beer]}
      cat: {life: 1, hand: [missed]}
      dan: {}
    steps:
      - ann plays toll-bridge
      - bob chooses bang
      - expect: {ann: {hand: [bang]}, bob: {hand: [beer]}, cat: {hand: [missed]}}

  - name: A Horse Trade pays two cards for one in play
    players:
      ann: {role: sheriff, hand: [horse-trade]}
      bob: {}
      cat: {table: [mustang]}
      dan: {}
    deck: [beer, duel]
    steps:
      - ann plays horse-trade on cat's mustang
      - expect: {ann: {hand: [mustang]}, cat: {hand: [beer, duel], table: []}}

  - name: Both Barrels costs a card and takes two life
    players:
      ann: {role: sheriff, hand: [both-barrels, both-barrels, beer]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann cannot play both-barrels on cat
      - ann plays both-barrels on bob
      - ann discards beer
      - expect: {bob: {life: 2}}
      - ann cannot play both-barrels

  - name: Kick Up Dust stops a shot and costs the shooter a card
    players:
      ann: {role: sheriff, hand: [bang, beer]}
      bob: {hand: [kick-up-dust]}
      cat: {}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob plays kick-up-dust
      - expect: {ann: {hand: []}, bob: {life: 4}}

  - name: A Bedroll rewards only a turn with no shot
    players:
      ann: {role: sheriff, table: [bedroll]}
      bob: {}
      cat: {}
      dan: {}
    deck: [beer]
    steps:
      - ann ends turn
      - expect: {ann: {hand: [beer]}}

  - name: A Bedroll gives nothing after a shot
    players:
      ann: {role: sheriff, hand: [bang], table: [bedroll]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann plays bang on bob
      - ann ends turn
      - expect: {ann: {hand: []}}

  - name: A Lame Horse stays on a black check
    players:
      ann: {role: sheriff, hand: [lame-horse]}
      bob: {hand: [bang]}
      cat: {}
      dan: {}
    deck: [missed/2S]
    steps:
      - ann cannot play lame-horse on ann
      - ann plays lame-horse on bob
      - ann ends turn
      - expect: {turn: bob, bob: {table: [lame-horse]}}
      - bob cannot play bang on ann

  - name: A Lame Horse goes on a red check
    players:
      ann: {role: sheriff}
      bob: {table: [lame-horse]}
      cat: {}
      dan: {}
    deck: [beer/6H]
    steps:
      - ann ends turn
      - expect: {turn: bob, bob: {table: []}}

  - name: A Coyote Rifle draws on a hit at distance 2
    players:
      ann: {role: sheriff, hand: [bang], table: [coyote-rifle]}
      bob: {}
      cat: {}
      dan: {}
    deck: [beer]
    steps:
      - ann plays bang on cat
      - expect: {ann: {hand: [beer]}, cat: {life: 3}}

  - name: A Coyote Rifle draws on a hit that eliminates
    players:
      ann: {role: sheriff, hand: [bang], table: [coyote-rifle]}
      bob: {}
      cat: {role: renegade, life: 1}
      dan: {}
    deck: [beer]
    steps:
      - ann plays bang on cat
      - expect: {ann: {hand: [beer]}, cat: {alive: false}}

  - name: A Water Skin gives one sip a turn
    players:
      ann: {role: sheriff, life: 2, hand: [water-skin]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann plays water-skin
      - ann uses water-skin
      - expect: {ann: {life: 3, table: [{card: water-skin, sips: 1}]}}
      - ann cannot use water-skin

  - name: The last sip empties a Water Skin
    players:
      ann: {role: sheriff, life: 2, table: [{card: water-skin, sips: 1}]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann uses water-skin
      - expect: {ann: {life: 3, table: []}}

  - name: An Iron Chest keeps a card out of the hand
    players:
      ann: {role: sheriff, hand: [beer, bang], table: [iron-chest]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann uses iron-chest
      - ann chooses beer
      - expect: {ann: {hand: [bang], stash: [beer]}}
      - ann cannot use iron-chest

  - name: An Iron Chest opens as its holder's turn starts
    players:
      ann: {role: sheriff}
      bob: {table: [iron-chest], stash: [beer]}
      cat: {}
      dan: {}
    deck: [bang, duel]
    steps:
      - ann ends turn
      - expect: {bob: {hand: [beer, bang, duel], stash: []}}

  - name: The cards in an Iron Chest are lost with it
    players:
      ann: {role: sheriff, hand: [panic]}
      bob: {table: [iron-chest], stash: [beer]}
      cat: {}
      dan: {}
    steps:
      - ann plays panic on bob
      - ann chooses iron-chest
      - expect: {bob: {stash: []}, discard: [beer]}

  - name: The cards in an Iron Chest are lost with its holder
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1, table: [iron-chest], stash: [duel]}
      cat: {}
      dan: {}
    steps:
      - ann plays bang on bob
      - expect: {bob: {alive: false, stash: []}}

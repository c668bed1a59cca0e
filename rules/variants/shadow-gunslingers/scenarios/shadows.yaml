# Shadow turns and the Shadow Renegade.
with: [shadow-gunslingers]
scenarios:
  - name: An elimination is resolved in full, and the shadow's leaving is not one
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1, hand: [duel]}
      cat: {role: renegade}
      dan: {character: vulture-sam}
    deck: [beer, beer, beer, mustang, barrel]
    steps:
      - ann plays bang on bob
      - expect: {ann: {hand: 3}, dan: {hand: [duel]}}
      - ann ends turn
      - expect: {turn: bob, bob: {alive: true, life: 0, hand: [mustang, barrel]}}
      - bob plays mustang
      - bob ends turn
      - expect: {turn: cat, bob: {alive: false, hand: [], table: []}, ann: {hand: 3}, dan: {hand: [duel]}}

  - name: Greg Digger and Herb Hunter get nothing from a shadow
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: greg-digger, life: 1}
      bob: {alive: false}
      cat: {role: renegade}
      dan: {character: herb-hunter}
    deck: [mustang, barrel]
    steps:
      - ann ends turn
      - bob plays mustang
      - bob plays barrel
      - bob ends turn
      - expect: {turn: cat, ann: {life: 1}, dan: {hand: 0}}

  - name: A shadow has his ability, and neither gains nor loses life
    players:
      ann: {role: sheriff}
      bob: {alive: false, character: black-jack}
      cat: {role: renegade, hand: [bang]}
      dan: {}
    deck: [duel, beer/6H, scope]
    steps:
      - ann ends turn
      - bob plays beer
      - bob plays duel on cat
      - cat discards bang
      - expect: {turn: bob, bob: {alive: true, life: 0, hand: [scope]}}

  - name: Outside his turn he has no seat, no General Store card and no Dynamite
    players:
      ann: {role: sheriff, hand: [bang, general-store], table: [dynamite]}
      bob: {alive: false}
      cat: {role: renegade}
      dan: {}
    phase: start
    deck: [beer/6H, missed, missed, duel, panic, scope]
    steps:
      - ann plays bang on cat
      - ann plays general-store
      - ann chooses duel
      - cat chooses panic
      - expect: {bob: {hand: []}, cat: {life: 3, table: [dynamite]}, dan: {hand: [scope]}}

  - name: A shadow counts as alive when he kills the Sheriff
    players:
      ann: {role: sheriff, life: 1}
      bob: {alive: false}
      cat: {role: renegade}
      dan: {alive: false}
    deck: [bang]
    steps:
      - ann ends turn
      - bob plays bang on ann
      - expect: {winners: [bob, dan]}

  - name: The law's victory waits until a shadow Outlaw has left
    players:
      ann: {role: sheriff}
      bob: {alive: false}
      cat: {role: renegade, life: 1}
      dan: {alive: false}
    deck: [bang, mustang]
    steps:
      - ann ends turn
      - bob plays bang on cat
      - expect: {winners: []}
      - bob plays mustang
      - bob ends turn
      - expect: {winners: [ann]}

  - name: On a tie the Shadow Renegade joins the Outlaws, and wins with them
    players:
      ann: {role: sheriff, life: 1}
      bob: {role: renegade, alive: false}
      cat: {role: outlaw}
      dan: {alive: false}
    deck: [bang]
    steps:
      - ann ends turn
      - expect: {bob: {shadow_side: outlaws}}
      - bob plays bang on ann
      - expect: {winners: [bob, cat, dan]}

  - name: With more of the law face up he joins the law, and holds that side until his next turn
    players:
      ann: {role: sheriff}
      bob: {role: renegade, alive: false}
      cat: {role: outlaw, life: 1}
      dan: {role: deputy}
    deck: [bang]
    steps:
      - ann ends turn
      - expect: {bob: {shadow_side: law}}
      - bob plays bang on cat
      - expect: {winners: [ann, bob, dan]}

  - name: He counts again at each of his turns
    players:
      ann: {role: sheriff}
      bob: {role: renegade, alive: false, shadow_side: law}
      cat: {role: outlaw}
      dan: {alive: false}
    steps:
      - ann ends turn
      - expect: {bob: {shadow_side: outlaws}}

  - name: Before his first shadow turn he has no side
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1}
      cat: {role: renegade, alive: false}
      dan: {alive: false}
    steps:
      - ann plays bang on bob
      - expect: {winners: [ann]}

  - name: Another Shadow Renegade counts for his side
    players:
      ann: {role: sheriff}
      bob: {role: renegade, alive: false}
      cat: {role: renegade, alive: false, shadow_side: outlaws}
      dan: {}
    steps:
      - ann ends turn
      - expect: {bob: {shadow_side: outlaws}}

  - name: Another Renegade who has no side yet is not counted
    players:
      ann: {role: sheriff}
      bob: {role: renegade, alive: false}
      cat: {role: renegade, alive: false}
      dan: {}
    steps:
      - ann ends turn
      - expect: {bob: {shadow_side: law}}

  - name: Ghost Town brings a player back as a ghost rather than a shadow
    with: [high-noon]
    players:
      ann: {role: sheriff}
      bob: {alive: false}
      cat: {role: renegade}
      dan: {}
    event: ghost-town
    steps:
      - ann ends turn
      - expect: {bob: {hand: 3, is_shadow: false}}

  - name: The Dead Man comes back for good
    with: [fistful-of-cards]
    players:
      ann: {role: sheriff}
      bob: {alive: false}
      cat: {role: renegade}
      dan: {}
    event: dead-man
    steps:
      - ann ends turn
      - expect: {bob: {life: 2, hand: 4, is_shadow: false}}

  - name: Shadows go on while only the Sheriff and a Renegade are alive
    note: Ruling 19
    players:
      ann: {role: sheriff}
      bob: {alive: false}
      cat: {role: renegade}
      dan: {alive: false}
    steps:
      - ann ends turn
      - expect: {turn: bob}

  - name: With the option, they do not
    note: Ruling 19
    with: [./no-shadows-at-showdown.yaml]
    players:
      ann: {role: sheriff}
      bob: {alive: false}
      cat: {role: renegade}
      dan: {alive: false}
    steps:
      - ann ends turn
      - expect: {turn: cat}

  - name: A New Identity gives a shadow no life
    with: [high-noon]
    players:
      ann: {role: sheriff}
      bob: {alive: false, character: black-jack}
      cat: {role: renegade}
      dan: {}
    event: new-identity
    steps:
      - ann ends turn
      - bob uses new-identity
      - expect: {turn: bob, bob: {life: 0}}

  - name: A role stays face up when its holder is brought back
    with: [valley-of-shadows]
    players:
      ann: {role: sheriff, hand: [ghost]}
      bob: {role: renegade, alive: false}
      cat: {}
      dan: {alive: false}
    steps:
      - ann plays ghost on dan
      - ann ends turn
      - expect: {bob: {shadow_side: outlaws}}

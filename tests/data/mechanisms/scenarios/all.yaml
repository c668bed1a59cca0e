with: [..]
scenarios:
  - name: A ban reads the cards that pay, and only lawful payments are offered
    players: {ann: {role: sheriff, hand: [two-for-one, beer, duel, bang]}, bob: {table: [no-beer-as-pay]}, cat: {}}
    steps:
      - ann plays two-for-one
      - ann cannot discard beer
      - ann discards duel
      - expect: {ann: {hand: 2}, discard: [bang, duel]}

  - name: A play with no lawful payment is not offered
    players: {ann: {role: sheriff, hand: [two-for-one, beer, duel]}, bob: {table: [no-beer-as-pay]}, cat: {}}
    steps: [ann cannot play two-for-one]

  - name: A ban reads all targets, and whether the play is hostile
    players: {ann: {role: sheriff, hand: [gatling, saloon, bang]}, bob: {life: 3, table: [no-war]}, cat: {}}
    steps:
      - ann cannot play gatling
      - ann cannot play bang on bob
      - ann plays bang on cat
      - ann plays saloon
      - expect: {bob: {life: 4}}

  - name: A ban reads the card that is aimed at
    players: {ann: {role: sheriff, hand: [snipe]}, bob: {table: [no-aiming-at-barrels, barrel, scope]}, cat: {}}
    steps: [ann cannot play snipe on bob's barrel, ann plays snipe on bob's scope]

  - name: A further target is judged too
    players: {ann: {role: sheriff, hand: [double-shot]}, bob: {table: [no-war]}, cat: {}, dan: {}, eve: {}}
    steps:
      - ann plays double-shot on cat
      - ann cannot choose bob
      - ann chooses dan
      - expect: {cat: {life: 3}, dan: {life: 3}}

  - name: A call with a list reads its other parts once
    players: {ann: {role: sheriff, hand: [even-draw, beer]}, bob: {}, cat: {}}
    steps: [ann plays even-draw, expect: {ann: {hand: 2}, bob: {hand: 1}, cat: {hand: 1}}]

  - name: A line can have an else if
    players: {ann: {role: sheriff, life: 2, hand: [three-ways]}, bob: {}, cat: {}}
    steps: [ann plays three-ways, expect: {ann: {hand: 2}}]

  - name: A card can be like another, and differ in a key
    players: {ann: {role: sheriff, hand: [second-bang, bang], table: [fat-scope]}, bob: {}, cat: {table: [mustang]}, dan: {}}
    steps: [ann plays second-bang on cat, ann cannot play bang, expect: {cat: {life: 3}}]

  - name: An action is redone as it began, without its before abilities running twice
    players:
      ann: {role: sheriff, character: slab-the-killer, hand: [bang], table: [second-chance]}
      bob: {hand: [missed, missed, missed]}
      cat: {}
    steps:
      - ann plays bang on bob
      - bob plays missed
      - bob plays missed
      - ann uses second-chance
      - bob plays missed
      - expect: {bob: {life: 3}}

  - name: A card is played instead of an action
    players: {ann: {role: sheriff, hand: [stagecoach]}, bob: {hand: [nothing-doing]}, cat: {}}
    steps: [ann plays stagecoach, bob plays nothing-doing, expect: {ann: {hand: 0}, bob: {hand: 1}}]

  - name: A card is played before a play, and cancels it
    players: {ann: {role: sheriff, hand: [bang]}, bob: {}, cat: {hand: [veto]}}
    steps: [ann plays bang on bob, cat plays veto, expect: {bob: {life: 4}, discard: [veto, bang]}]

  - name: Cards of two packs share one window
    with: [valley-of-shadows]
    players: {ann: {role: sheriff, hand: [bang]}, bob: {}, cat: {hand: [shield]}, dan: {hand: [saved]}}
    steps:
      - ann plays bang on bob
      - cat plays shield
      - dan plays saved
      - expect: {bob: {life: 4}, cat: {life: 4}, dan: {hand: 2}}

  - name: A card is played from the discard pile
    players: {ann: {role: sheriff}, bob: {}, cat: {}}
    discard: [beer, grave-gift]
    steps: [ann plays grave-gift, expect: {ann: {hand: 1}, discard: 1}]

  - name: A card works while it lies in the discard pile
    players: {ann: {role: sheriff, hand: [weight]}, bob: {}, cat: {}}
    steps: [expect: {ann: {cards_to_draw: 2}}, ann plays weight, ann ends turn, expect: {bob: {hand: 3}}]

  - name: The hand limit and a cost pass over a card that cannot be discarded
    players: {ann: {role: sheriff, life: 1, hand: [albatross, two-for-one, beer]}, bob: {}, cat: {}}
    audit: true
    steps:
      - ann cannot play two-for-one
      - ann ends turn
      - ann cannot discard albatross
      - ann discards beer
      - expect: {ann: {hand: [albatross]}}

  - name: A weapon that cannot be discarded is not replaced
    players: {ann: {role: sheriff, hand: [schofield], table: [stuck-gun]}, bob: {}, cat: {}}
    steps: [ann cannot play schofield]

  - name: A player may be allowed two cards of a name
    players: {ann: {role: sheriff, hand: [mustang], table: [mustang, stable]}, bob: {}, cat: {}}
    audit: true
    steps: [ann plays mustang, expect: {ann: {table: 3}}]

  - name: Two effects of one card each remember their own names, from turn to turn
    players: {ann: {role: sheriff, hand: [promise, promise]}, bob: {}, cat: {}}
    steps:
      - ann plays promise on bob
      - ann chooses 2
      - ann plays promise on cat
      - ann chooses 1
      - ann ends turn
      - bob cannot use promise
      - bob ends turn
      - cat ends turn
      - ann uses promise
      - ann uses promise
      - ann cannot use promise
      - expect: {bob: {hand: 4}, cat: {hand: 3}}

  - name: An effect is set up for each target
    players: {ann: {role: sheriff, hand: [slow-burn]}, bob: {}, cat: {}}
    steps:
      - ann plays slow-burn
      - ann ends turn
      - expect: {bob: {life: 3}, cat: {life: 4}}
      - bob ends turn
      - expect: {cat: {life: 3}}

  - name: Victory is tested though retire is replaced
    players: {ann: {role: sheriff, hand: [bang]}, bob: {life: 1, table: [quiet-exit]}, cat: {role: deputy}}
    steps: [ann plays bang on bob, expect: {winners: [ann, cat]}]

  - name: A pack says who sees a dead player's role
    players: {ann: {life: 1, table: [mask]}, bob: {role: sheriff, hand: [bang]}, cat: {}, dan: {}}
    steps:
      - ann uses mask
      - ann ends turn
      - bob plays bang on ann
      - expect: {bob: {sees: {ann: {role: outlaw}}}, cat: {sees: {ann: {role: []}}}}

  - name: An eliminated player chooses
    players: {ann: {role: sheriff, hand: [bang]}, bob: {life: 1, table: [last-words]}, cat: {}, dan: {}}
    steps: [ann plays bang on bob, bob chooses dan, expect: {bob: {alive: false}, dan: {life: 3}}]

  - name: A role that has been shown can be aimed at
    players: {ann: {role: sheriff, hand: [hunch, confess]}, bob: {}, cat: {}}
    steps:
      - ann cannot play hunch
      - ann plays confess on cat
      - ann cannot play hunch on bob
      - ann plays hunch on cat

  - name: A secret condition still decides whether the ability can be used
    players: {ann: {role: sheriff}, bob: {character: thirsty}, cat: {character: thirsty, hand: [beer]}}
    steps: [ann ends turn, bob cannot use thirsty, bob ends turn, cat uses thirsty, expect: {cat: {hand: 4}}]

  - name: An extra cannot add a target that the play may not have
    players: {ann: {role: sheriff, hand: [bang, more-targets]}, bob: {}, cat: {table: [white-flag]}, dan: {}, eve: {}}
    steps: [ann plays bang on bob, ann plays more-targets, ann cannot choose cat, ann chooses dan]

  - name: Leaving the table only puts off a fatal wound
    players: {ann: {role: sheriff, hand: [bang]}, bob: {life: 1, hand: [bolt-hole]}, cat: {}, dan: {}}
    steps:
      - ann plays bang on bob
      - bob plays bolt-hole
      - ann ends turn
      - expect: {bob: {alive: false}, turn: cat}

  - name: A temporary ability answers the event that ends it
    players: {ann: {role: sheriff, hand: [one-lesson, duel, duel]}, bob: {hand: [bang, bang]}, cat: {}}
    deck: [beer, missed]
    steps:
      - ann plays one-lesson
      - ann plays duel on bob
      - bob discards bang
      - ann plays duel on bob
      - bob discards bang
      - expect: {ann: {life: 3, hand: [beer]}}

  - name: What lasts until his next turn ends when he is eliminated
    players:
      ann: {life: 1, hand: [long-shadow, duel]}
      bob: {role: sheriff, life: 2, hand: [bang, beer]}
      cat: {}
      dan: {}
    turn: ann
    steps: [ann plays long-shadow, ann plays duel on bob, bob discards bang, bob plays beer, expect: {bob: {life: 3}}]

  - name: A card that is like the Dynamite passes over a player who has one
    players: {ann: {role: sheriff, table: [keg]}, bob: {table: [keg]}, cat: {}}
    phase: start
    deck: [beer/6H]
    steps: [expect: {cat: {table: [keg]}}]

with: [probes.yaml]
scenarios:
  - name: An action that lacks what it needs does not happen
    players:
      ann: {role: sheriff, hand: [futile]}
      bob: {life: 1}
      cat: {role: renegade}
      dan: {alive: false}
    steps:
      - ann plays futile
      - expect: {answer: 0, dan: {hand: []}}

  - name: Healing stops at the maximum
    players:
      ann: {role: sheriff, life: 3, hand: [big-heal]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays big-heal
      - expect: {ann: {life: 5}}

  - name: A shot says that it hit
    players:
      ann: {role: sheriff, hand: [marksman]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays marksman on bob
      - expect: {answer: 1}

  - name: A shot says that it missed
    players:
      ann: {role: sheriff, hand: [marksman]}
      bob: {hand: [missed]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays marksman on bob
      - bob plays missed
      - expect: {answer: 2}

  - name: Another player is never nearer than 1
    players:
      ann: {role: sheriff, hand: [rangefinder], table: [scope]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays rangefinder on bob
      - expect: {answer: 11}

  - name: A player is at 0 from himself
    players:
      ann: {role: sheriff, hand: [rangefinder], table: [mustang]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays rangefinder on ann
      - expect: {answer: 10}

  - name: A new character takes the place of the old one
    players:
      ann: {role: sheriff, character: kit-carlson, life: 2, hand: [disguise]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays disguise
      - expect: {ann: {character: paul-regret, life: 2}, characters: [kit-carlson]}

  - name: Nobody chooses among the cards of a larger check
    players:
      ann: {role: sheriff, hand: [double-check]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    deck: [beer, duel]
    steps:
      - ann plays double-check
      - ann cannot choose beer
      - expect: {discard: [duel, beer, double-check]}

  - name: Nobody chooses the one card of a check
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {table: [barrel]}
      cat: {role: renegade}
      dan: {}
    deck: [beer]
    steps:
      - ann plays bang on bob
      - bob uses barrel
      - bob cannot choose beer

  - name: A card with no suit has no color
    players:
      ann: {role: sheriff, hand: [palette]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays palette
      - expect: {answer: 2}

  - name: An eliminated player shows his role, and is counted
    players:
      ann: {role: sheriff, hand: [bang, census]}
      bob: {life: 1}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - ann plays census
      - expect: {answer: 1, cat: {sees: {bob: {role: [outlaw]}}}}

  - name: Two heirs pick in turn until nothing is left
    players:
      ann: {role: sheriff, hand: [bang], table: [heirloom]}
      bob: {role: renegade, life: 1, table: [jail, schofield, scope, dynamite]}
      cat: {character: vulture-sam}
      dan: {}
    steps:
      - ann plays bang on bob
      - cat chooses scope
      - ann chooses jail
      - cat chooses dynamite
      - expect: {ann: {hand: [jail, schofield]}, cat: {hand: [scope, dynamite]}}

  - name: The game ends when its winning team has no member
    players:
      ann: {role: sheriff, life: 1}
      bob: {role: deputy, hand: [bang]}
      cat: {role: renegade}
    turn: bob
    steps:
      - bob plays bang on ann
      - expect: {winners: []}
      - bob cannot end turn

  - name: A blue card that is stopped goes to the discard pile
    players:
      ann: {role: sheriff, hand: [jail]}
      bob: {}
      cat: {role: renegade, table: [veto]}
      dan: {}
    steps:
      - ann plays jail on bob
      - expect: {ann: {hand: []}, bob: {table: []}, discard: [jail]}

  - name: What nobody takes from a General Store is discarded
    players:
      ann: {role: sheriff, hand: [general-store]}
      bob: {}
      cat: {role: renegade, table: [veto]}
      dan: {}
    steps:
      - ann plays general-store
      - expect: {store: [], discard: 5}

  - name: Only a card that is against its targets is hostile
    players:
      ann: {role: sheriff, hand: [jail, saloon, mustang, general-store]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays jail on bob
      - expect: {hostility: 1}
      - ann plays saloon
      - expect: {hostility: 2}
      - ann plays mustang
      - expect: {hostility: 2}
      - ann plays general-store
      - expect: {hostility: 2}

  - name: Of two wounds from one card, the one that takes the last life earns the reward
    players:
      ann: {role: sheriff, hand: [crossfire]}
      bob: {}
      cat: {role: renegade}
      dan: {life: 2}
    steps:
      - ann plays crossfire on dan
      - expect: {dan: {alive: false}, ann: {hand: 3}, bob: {hand: 0}}

  - name: The late abilities run before the game ends
    players:
      ann: {role: sheriff, hand: [bang], table: [straggler]}
      bob: {life: 1}
      cat: {role: renegade, alive: false}
      dan: {alive: false}
    steps:
      - ann plays bang on bob
      - expect: {winners: [ann], answer: 5}

  - name: The late abilities run before the Dynamite
    players:
      ann: {role: sheriff}
      bob: {table: [dynamite, straggler]}
      cat: {role: renegade}
      dan: {}
    deck: [missed/2S]
    steps:
      - ann ends turn
      - expect: {bob: {life: 1}, answer: 4}

  - name: Only the wound that takes the last life gives a last chance
    players:
      ann: {role: sheriff, hand: [crossfire]}
      bob: {}
      cat: {role: renegade}
      dan: {life: 2}
    steps:
      - ann plays crossfire on dan
      - expect: {dan: {alive: false}, last_chances: 1}

  - name: An Outlaw gets no reward for himself, even if he is back at once
    players:
      ann: {role: sheriff, table: [healer]}
      bob: {life: 1, hand: [misfire]}
      cat: {role: renegade}
      dan: {}
    turn: bob
    steps:
      - bob plays misfire
      - expect: {bob: {alive: true, hand: []}}

  - name: El Gringo does not take from his own hand
    players:
      ann: {role: sheriff, character: el-gringo, life: 3, hand: [misfire, bang]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - expect: {happened: 1}  # the play phase
      - ann plays misfire
      - expect: {ann: {life: 2}, happened: 2}

with: [armed-and-dangerous]
scenarios:
  - name: The Bomb is checked before a Rattlesnake
    note: Ruling 7
    with: [armed-and-dangerous, valley-of-shadows]
    players: {ann: {role: sheriff, table: [rattlesnake, {card: bomb, cubes: 3}]}, bob: {}, cat: {}, dan: {}}
    phase: start
    deck: [missed/2S, beer]
    steps:
      - expect: {ann: {life: 5, table: [rattlesnake, {card: bomb, cubes: 1}]}}
  - name: The Tumbleweed redoes a Rhum
    note: Ruling 12
    with: [armed-and-dangerous, gold-rush]
    players: {ann: {role: sheriff, life: 1, gold: 3}, bob: {table: [{card: tumbleweed, cubes: 1}]}, cat: {}, dan: {}}
    shop: [rhum]
    deck: [beer, beer, beer, beer, missed/2S, missed/3S, missed/4S, missed/10C]
    steps:
      - ann uses buy on rhum
      - bob uses tumbleweed
      - expect: {ann: {life: 3}}
  - name: Whip and Squaw cannot reach equipment
    note: Ruling 21
    with: [armed-and-dangerous, gold-rush]
    players:
      ann: {role: sheriff, hand: [squaw], table: [{card: whip, cubes: 3}]}
      bob: {gear: [boots]}
      cat: {}
      dan: {}
    steps:
      - ann cannot use whip on bob
      - ann cannot play squaw on bob
  - name: A repeated Caravan is upgraded afresh
    note: Ruling 23
    with: [armed-and-dangerous, wild-west-show]
    players:
      ann: {role: sheriff, character: {card: lee-van-kliff, cubes: 4}, hand: [caravan, bang]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann plays caravan
      - ann uses upgrade
      - ann uses lee-van-kliff
      - ann discards bang
      - ann uses upgrade
      - expect: {ann: {hand: 6, character: [{card: lee-van-kliff, cubes: 0}]}}
  - name: A repeated Flintlock does not come back
    note: Ruling 23
    with: [armed-and-dangerous, wild-west-show]
    players:
      ann: {role: sheriff, character: {card: lee-van-kliff, cubes: 4}, hand: [flintlock, bang]}
      bob: {hand: [missed]}
      cat: {}
      dan: {}
    steps:
      - ann plays flintlock on bob
      - ann uses lee-van-kliff on bob
      - ann discards bang
      - bob plays missed
      - ann cannot use upgrade
      - expect: {ann: {hand: []}, bob: {life: 3}}
  - name: An orange weapon is not blue for José Delgado
    note: Ruling 19
    with: [dodge-city]
    players: {ann: {role: sheriff, character: jose-delgado, hand: [thunderer]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann cannot use jose-delgado
  - name: The Daltons leave an orange weapon
    note: Ruling 19
    with: [high-noon]
    players: {ann: {role: sheriff}, bob: {table: [{card: thunderer, cubes: 3}]}, cat: {}, dan: {}}
    turn: dan
    events: [the-daltons]
    steps:
      - dan ends turn
      - expect: {event: the-daltons, bob: {table: [thunderer]}}
  - name: A New Identity keeps the character's cubes
    note: Ruling 22
    with: [high-noon]
    players: {ann: {role: sheriff, character: {card: red-ringo, cubes: 3}}, bob: {}, cat: {}, dan: {}}
    phase: start
    event: new-identity
    characters: [paul-regret]
    steps:
      - ann uses new-identity
      - expect: {ann: {character: [{card: paul-regret, cubes: 3}]}}
  - name: A new legend keeps his cubes
    note: Ruling 22
    with: [legends]
    players: {ann: {role: sheriff, character: {card: paul-regret, cubes: 2}, fame: 2}, bob: {}, cat: {}, dan: {}}
    feats: [borderlands]
    steps:
      - ann uses borderlands
      - expect: {ann: {character: [{card: legend-paul-regret, cubes: 2}]}}
  - name: A character's check stays out of legendary Lucky Duke's hands, also when it is redone
    note: Ruling 12
    with: [legends]
    players:
      ann: {role: sheriff, character: legend-lucky-duke, hand: [bang]}
      bob: {character: jourdonnais}
      cat: {table: [{card: tumbleweed, cubes: 2}]}
      dan: {}
    deck: [missed/2S, beer/6H, missed/3S]
    steps:
      - ann plays bang on bob
      - bob uses jourdonnais
      - cat uses tumbleweed
      - expect: {ann: {hand: []}, bob: {life: 4}, deck: [missed/3S]}
  - name: Legendary Lucky Duke decides a redone Barrel, and takes only the card that counts
    note: Ruling 12
    with: [legends]
    players:
      ann: {role: sheriff, character: legend-lucky-duke, hand: [bang]}
      bob: {table: [barrel]}
      cat: {table: [{card: tumbleweed, cubes: 1}]}
      dan: {}
    deck: [missed/2S, missed/3S, beer/6H, beer/7H]
    steps:
      - ann plays bang on bob
      - bob uses barrel
      - ann chooses missed/2S
      - cat uses tumbleweed
      - ann chooses beer/7H
      - expect: {ann: {hand: [beer/7H]}, bob: {life: 4}}
  - name: John Pain takes the voided card too
    note: Ruling 12
    with: [wild-west-show]
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {table: [barrel, {card: tumbleweed, cubes: 1}]}
      cat: {character: john-pain}
      dan: {}
    deck: [missed/2S, beer/6H]
    steps:
      - ann plays bang on bob
      - bob uses barrel
      - bob uses tumbleweed
      - expect: {cat: {hand: [missed/2S, beer/6H]}}
  - name: An orange weapon meets Fifty Guns, and not The Last Hero
    note: Ruling 19
    with: [legends]
    players:
      ann: {role: sheriff, hand: [cat-balou]}
      bob: {table: [{card: thunderer, cubes: 3}]}
      cat: {}
      dan: {}
    feats: [fifty-guns, the-last-hero]
    steps:
      - ann cannot use the-last-hero
      - ann plays cat-balou on bob
      - ann uses fifty-guns
      - expect: {ann: {fame: 3}}
  - name: Ms. Abigail may ignore a BANG! that Evan Babbit passes on
    note: Ruling 18
    with: [great-train-robbery]
    players:
      ann: {role: sheriff, hand: [bang/AS]}
      bob: {character: evan-babbit, hand: [missed/2S]}
      cat: {role: renegade, character: ms-abigail}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob uses evan-babbit on cat
      - bob discards missed
      - cat uses ms-abigail
      - expect: {bob: {life: 4}, cat: {life: 4}}
  - name: Ms. Abigail may ignore a high blue card that is played as a BANG!
    note: Ruling 18
    with: [valley-of-shadows]
    players:
      ann: {role: sheriff, hand: [barrel/KS], table: [lemat]}
      bob: {character: ms-abigail}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays barrel as bang on bob
      - bob uses ms-abigail
      - expect: {bob: {life: 4}}
  - name: The Tumbleweed redoes Helena Zontero's check
    note: Ruling 12
    with: [wild-west-show]
    players:
      ann: {role: sheriff, hand: [stagecoach]}
      bob: {table: [{card: tumbleweed, cubes: 3}]}
      cat: {role: renegade}
      dan: {}
    shows: [helena-zontero]
    deck: [bang, bang, beer/6H, missed/2S]
    steps:
      - ann plays stagecoach
      - bob uses tumbleweed
      - expect: {discard: [missed/2S, beer/6H], cat: {role: renegade}}

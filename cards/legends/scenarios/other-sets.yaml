with: [legends]
scenarios:
  - name: Wilhelm Scream goes by the distance when the BANG! is played
    note: Ruling 9
    with: [great-train-robbery]
    players:
      ann: {role: sheriff, hand: [bang], table: [schofield]}
      bob: {table: [mustang, caboose]}
      cat: {role: renegade}
      dan: {}
    feats: [wilhelm-scream]
    steps:
      - ann plays bang on bob
      - bob uses caboose
      - bob chooses mustang
      - ann uses wilhelm-scream
      - expect: {ann: {fame: 3}}
  - name: From the Bell Tower nobody is far enough for Wilhelm Scream
    note: Ruling 9
    with: [armed-and-dangerous]
    players:
      ann: {role: sheriff, hand: [bang], table: [{card: bell-tower, cubes: 3}]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    feats: [wilhelm-scream]
    steps:
      - ann uses bell-tower
      - ann plays bang on cat
      - ann cannot use wilhelm-scream
  - name: A weapon's extra does not part Good Company
    note: Ruling 7
    with: [armed-and-dangerous]
    players:
      ann: {role: sheriff, hand: [bang, bang], table: [{card: big-fifty, cubes: 3}]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    feats: [good-company]
    steps:
      - ann plays bang on bob
      - ann uses big-fifty
      - ann uses good-company
      - ann discards bang
      - expect: {ann: {fame: 3}}
  - name: A feat met by Vendetta's check comes before the boast, and rules it out
    note: Ruling 1
    with: [fistful-of-cards]
    players:
      ann: {role: sheriff}
      bob: {}
      cat: {role: renegade}
      dan: {}
    event: vendetta
    feats: [3-15-to-yooma]
    deck: [missed/2S]
    steps:
      - ann ends turn
      - ann uses 3-15-to-yooma
      - ann cannot use boast
      - expect: {ann: {fame: 3}}
  - name: Legendary Vulture Sam gets no more than his maximum
    note: Ruling 12
    with: [short-game]
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {character: legend-vulture-sam, life: 1}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - expect: {bob: {life: 3, character: vulture-sam}}
  - name: Legendary Vulture Sam does not come back to life from Ghost Town
    note: Ruling 12
    with: [high-noon]
    players:
      ann: {role: sheriff}
      bob: {character: legend-vulture-sam, alive: false}
      cat: {role: renegade}
      dan: {}
    event: ghost-town
    deck: [mustang, barrel, scope]
    steps:
      - ann ends turn
      - bob plays mustang
      - bob plays barrel
      - bob plays scope
      - bob ends turn
      - expect: {turn: cat, bob: {alive: false}}
  - name: Legendary Vulture Sam turns back before he needs the Ghost Car
    note: Ruling 12
    with: [great-train-robbery]
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {character: legend-vulture-sam, life: 1, table: [ghost-car]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - expect: {bob: {life: 4, character: vulture-sam, table: [ghost-car]}}
  - name: A claim earns gold
    note: Ruling 4
    with: [gold-rush]
    players:
      ann: {role: sheriff, character: legend-bart-cassidy}
      bob: {}
      cat: {role: renegade, character: legend-paul-regret}
      dan: {}
    feats: [borderlands]
    steps:
      - ann uses borderlands
      - ann chooses cat
      - expect: {ann: {gold: 1}, cat: {life: 2}}

  - name: A Quick Death counts a hit that Saved! softens
    with: [valley-of-shadows, legends]
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {}
      cat: {role: renegade, hand: [saved]}
      dan: {}
    feats: [a-quick-death]
    steps:
      - ann plays bang on bob
      - cat plays saved
      - ann uses a-quick-death
      - expect: {ann: {fame: 3}}

  - name: Aim cannot use up the card owed to legendary Paul
    with: [valley-of-shadows, legends]
    players:
      ann: {role: sheriff, hand: [bang, aim], table: [schofield]}
      bob: {character: legend-paul-regret}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - ann cannot play aim

  - name: A Sleeper Car's BANG! needs a hand card against legendary Paul
    with: [great-train-robbery, legends]
    players:
      ann: {role: sheriff, table: [sleeper-car, barrel, schofield]}
      bob: {character: legend-paul-regret}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann uses sleeper-car
      - ann chooses barrel
      - ann cannot use bang on bob

  - name: Legendary El Gringo gets the Derringer whose draw reshuffled
    with: [legends, dodge-city]
    players:
      ann: {role: sheriff, table: [derringer]}
      bob: {character: legend-el-gringo}
      cat: {role: renegade}
      dan: {}
    deck: []
    rest: discard
    steps:
      - ann uses derringer on bob
      - expect: {bob: {hand: 2}}

  - name: Good Company offers no discard whose partner cannot follow
    with: [legends, valley-of-shadows]
    players:
      ann: {role: sheriff, hand: [missed/2S, missed/3S], table: [lemat]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    feats: [good-company]
    steps:
      - ann cannot use good-company

  - name: Good Company's discard is not spent on another feat
    with: [legends]
    players:
      ann: {role: sheriff, hand: [bang/2C, bang/3C]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    feats: [good-company, the-chuck-a-luck]
    steps:
      - ann uses good-company
      - ann discards bang/2C
      - ann cannot use the-chuck-a-luck

  - name: Legendary Rose cannot pay her only card to rob herself
    with: [legends]
    players:
      ann: {role: sheriff, character: legend-rose-doolan, table: [barrel]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann cannot use legend-rose-doolan.panic on ann

  - name: A play that he is ordered to make wins him no feat
    with: [legends, wild-west-show]
    players:
      ann: {role: sheriff}
      bob: {hand: [bang]}
      cat: {role: renegade}
      dan: {}
    show: dorothy-rage
    feats: [a-quick-death]
    steps:
      - ann uses dorothy-rage on bob
      - ann chooses bang
      - ann chooses cat
      - bob plays bang on cat
      - bob cannot use a-quick-death

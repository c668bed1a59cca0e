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

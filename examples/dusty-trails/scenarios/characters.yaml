with: [..]
scenarios:
  - name: Tumbleweed Tess draws when hurt from afar
    players:
      ann: {role: sheriff, hand: [bang], table: [schofield]}
      bob: {}
      cat: {character: tumbleweed-tess}
      dan: {}
    deck: [beer, duel]
    steps:
      - ann plays bang on cat
      - expect: {cat: {life: 3, hand: [beer, duel]}}

  - name: Tumbleweed Tess draws nothing when hurt by a neighbour
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {character: tumbleweed-tess}
      cat: {}
      dan: {}
    steps:
      - ann plays bang on bob
      - expect: {bob: {life: 3, hand: []}}

  - name: Tinker Amos scraps one blue card a turn
    players:
      ann: {role: sheriff, character: tinker-amos, hand: [scope], table: [barrel]}
      bob: {}
      cat: {}
      dan: {}
    deck: [beer, duel, bang]
    steps:
      - ann uses tinker-amos
      - ann chooses barrel
      - expect: {ann: {hand: [scope, beer, duel, bang], table: []}}
      - ann cannot use tinker-amos

  - name: Tinker Amos scraps a weapon
    players:
      ann: {role: sheriff, character: tinker-amos, hand: [volcanic]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann uses tinker-amos
      - expect: {ann: {hand: 3}}

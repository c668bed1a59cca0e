# yaml-language-server: $schema=../../../schema/scenario.schema.json
with: [..]
scenarios:
  - name: Moonshine trades a life for three cards
    players:
      ann: {role: sheriff, life: 2, hand: [moonshine, moonshine]}
      bob: {}
      cat: {}
      dan: {}
    deck: [beer, bang, duel]
    steps:
      - ann plays moonshine
      - expect: {ann: {life: 1, hand: [moonshine, beer, bang, duel]}}
      - ann cannot play moonshine

  - name: Night Owl draws when his shot misses
    players:
      ann: {role: sheriff, character: night-owl, hand: [bang]}
      bob: {hand: [missed]}
      cat: {}
      dan: {}
    deck: [beer]
    steps:
      - ann plays bang on bob
      - bob plays missed
      - expect: {ann: {hand: [beer]}, bob: {life: 4}}

# Hard cases, each settled by the printed cards or a rulebook.
with: [gold-rush]
scenarios:
  - name: Boots and Lucky Charm pay nothing for a last life point that a Beer restores
    note: 'No card and no gold. Source: rulebook: neither applies to the last life point you lose.'
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1, hand: [beer], gear: [boots, lucky-charm]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob plays beer
      - expect: {bob: {life: 1, hand: [], gold: 0}}

  - name: Gold Rush heals after Miss Susanna's loss
    note: 'The extra turn starts at full life. Source: printed Gold Rush: the turn ends, then all life is regained.'
    with: [gold-rush, wild-west-show]
    players:
      ann: {role: sheriff, life: 3, gold: 5}
      bob: {}
      cat: {role: renegade}
      dan: {}
    shop: [gold-rush-equipment]
    show: miss-susanna
    steps:
      - ann uses buy on gold-rush-equipment
      - expect: {turn: ann, ann: {life: 5}}

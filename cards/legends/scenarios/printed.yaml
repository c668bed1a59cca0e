# Hard cases, each settled by the printed cards or a rulebook.
with: [legends]
scenarios:
  - name: Good Company's free discard must be followed by the matching play
    note: 'Having discarded a BANG! for the feat, he must play the other. Source: card text: discard a card, then play one of the same name.'
    players:
      ann: {role: sheriff, hand: [bang/2D, bang/3D]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    feats: [good-company]
    steps:
      - ann uses good-company
      - ann discards bang/2D
      - ann cannot end turn
      - ann plays bang on bob
      - ann uses good-company
      - ann ends turn
      - expect: {ann: {fame: 3}, turn: bob}

  - name: Legendary Lucky Duke turns up five for Rhum
    note: 'The fifth card''s suit counts. Source: card text: if a card requires a check; Gold Rush FAQ Q05 for his normal side.'
    with: [legends, gold-rush]
    players:
      ann: {role: sheriff, character: legend-lucky-duke, life: 1, gold: 3}
      bob: {}
      cat: {role: renegade}
      dan: {}
    shop: [rhum]
    deck: [beer/6H, beer/7H, beer/8H, beer/9H, missed/5S]
    steps:
      - ann uses buy on rhum
      - expect: {ann: {life: 3}}

  - name: A Duel lost under Saved! is still Scrugs' Ballad
    note: 'The feat is offered. Source: card text: lose a Duel.'
    with: [legends, valley-of-shadows]
    players:
      ann: {role: sheriff, hand: [duel]}
      bob: {hand: [bang]}
      cat: {role: renegade, hand: [saved]}
      dan: {}
    feats: [scrugs-ballad]
    steps:
      - ann plays duel on bob
      - bob discards bang
      - cat plays saved
      - ann uses scrugs-ballad
      - expect: {ann: {fame: 3, life: 5}}

# Hard cases, each settled by the printed cards or a rulebook.
with: [armed-and-dangerous]
scenarios:
  - name: The Big Fifty beats the Private Car
    note: 'The BANG! is legal with the extra paid, and hits. Source: printed Big Fifty: cancels the target''s cards in play; rulebook counts Mustang, which also bars targeting.'
    with: [armed-and-dangerous, great-train-robbery]
    players:
      ann: {role: sheriff, hand: [bang], table: [{card: big-fifty, cubes: 2}]}
      bob: {table: [private-car]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - expect: {bob: {life: 3}, ann: {table: [{card: big-fifty, cubes: 1}]}}

  - name: The Big Fifty gives a Flintlock no more than reach 6
    note: 'A target at distance 7 is out of reach. Source: rulebook: a weapon''s extra is for BANG! cards only.'
    with: [armed-and-dangerous, dodge-city, great-train-robbery]
    players:
      ann: {role: sheriff, hand: [flintlock], table: [{card: big-fifty, cubes: 2}, lumber-flatcar]}
      bob: {}
      cat: {role: renegade, character: paul-regret, table: [mustang, hideout, observation-car]}
      dan: {}
    steps:
      - ann cannot play flintlock on cat

  - name: Ms. Abigail ignores the return shot of the Backfire, a queen
    note: 'She is unhurt. Source: printed Ms. Abigail and Backfire (a brown Q, of which she is the only target).'
    with: [armed-and-dangerous, valley-of-shadows]
    players:
      ann: {role: sheriff, character: ms-abigail, hand: [bang]}
      bob: {hand: [backfire]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob plays backfire
      - ann uses ms-abigail
      - expect: {ann: {life: 5}}

  - name: A Bell Tower cube is used up by the Sleeper Car's shot
    note: 'The next BANG! has ordinary range. Source: printed Bell Tower: only the next card.'
    with: [armed-and-dangerous, great-train-robbery]
    players:
      ann: {role: sheriff, hand: [bang, barrel], table: [{card: bell-tower, cubes: 2}, sleeper-car]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann uses bell-tower
      - ann uses sleeper-car
      - ann uses bang on cat
      - ann cannot play bang on cat

  - name: A missed Flintlock can be bought back although a Dodge reshuffled the deck
    note: 'The upgrade is offered. Source: rulebook on Flintlock: however the shot is cancelled.'
    with: [armed-and-dangerous, dodge-city]
    players:
      ann: {role: sheriff, character: {card: red-ringo, cubes: 2}, hand: [flintlock]}
      bob: {hand: [dodge]}
      cat: {role: renegade}
      dan: {}
    deck: []
    rest: discard
    steps:
      - ann plays flintlock on bob
      - bob plays dodge
      - ann uses upgrade
      - expect: {ann: {hand: [flintlock]}}

# Hard cases, each settled by the printed cards or a rulebook.
with: [great-train-robbery]
scenarios:
  - name: Sgt. Blaze's copied General Store turns up one card fewer
    note: 'Three cards leave the deck. Source: ruling 19 of The Great Train Robbery.'
    players:
      ann: {role: sheriff, character: sgt-blaze, hand: [money-bag]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    discard: [general-store]
    deck: [beer, duel, panic, saloon]
    steps:
      - ann plays money-bag
      - ann chooses bob
      - ann cannot choose saloon

  - name: Sgt. Blaze exempts the second target of his Fanning
    note: 'Only the first target is shot. Source: printed Sgt. Blaze: a card that targets multiple players.'
    with: [great-train-robbery, valley-of-shadows]
    players:
      ann: {role: sheriff, character: sgt-blaze, hand: [fanning]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays fanning on bob
      - ann chooses cat
      - ann chooses cat
      - expect: {bob: {life: 3}, cat: {life: 4}}

  - name: Evaded! takes the Backfire whose shot it stops
    note: 'The Backfire goes to his hand. Source: printed Evaded!: draw the card you just missed.'
    with: [great-train-robbery, valley-of-shadows]
    players:
      ann: {role: sheriff, hand: [bang, evaded]}
      bob: {hand: [backfire]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob plays backfire
      - ann plays evaded
      - expect: {ann: {life: 5, hand: [backfire]}}

  - name: Refund pays nothing for a gift to Youl Grinner
    note: 'The giver draws no card. Source: printed Refund (another player draws or discards); staff ruling that Youl''s card is given.'
    with: [great-train-robbery, wild-west-show]
    players:
      ann: {role: sheriff}
      bob: {character: youl-grinner}
      cat: {role: renegade, hand: [duel], table: [refund]}
      dan: {}
    steps:
      - ann ends turn
      - expect: {bob: {hand: 3}, cat: {hand: []}}

  - name: Aim is played before Evan Babbit decides
    note: 'The aimed BANG! is passed on and takes 2. Source: printed Aim: played together with the BANG!.'
    with: [great-train-robbery, valley-of-shadows]
    players:
      ann: {role: sheriff, hand: [bang/2C, aim]}
      bob: {character: evan-babbit, hand: [missed/10C]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - ann plays aim
      - bob uses evan-babbit on cat
      - expect: {cat: {life: 2}, bob: {life: 4}}

  - name: The Sleeper Car is not spent on a shot with no target
    note: 'Paying with the only weapon that reaches anybody must still give a shot, or be refused. Source: printed Sleeper Car; ruling 20 of Armed & Dangerous (targets are fixed before payment).'
    players:
      ann: {role: sheriff, table: [sleeper-car, schofield]}
      bob: {table: [mustang]}
      cat: {role: renegade}
      dan: {character: paul-regret}
    steps:
      - ann uses sleeper-car
      - ann uses bang on cat
      - expect: {cat: {life: 3}}

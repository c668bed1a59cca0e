# Hard cases, each settled by the printed cards or a rulebook.
with: [valley-of-shadows]
scenarios:
  - name: The Shotgun forces a discard after a Tomahawk's hit
    note: 'He discards a card. Source: printed international Shotgun: each time you hit a player; the rule sheet limits only effects that name a BANG! card.'
    players:
      ann: {role: sheriff, hand: [tomahawk], table: [shotgun]}
      bob: {hand: [duel]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays tomahawk on bob
      - expect: {bob: {life: 3, hand: []}}

  - name: The Sermon stops Der Spot from using a BANG! card
    note: 'The play is illegal. Source: printed Sermon and Der Spot (both say use a BANG! card); designer''s High Noon FAQ D2.'
    with: [valley-of-shadows, high-noon]
    players:
      ann: {role: sheriff, character: der-spot-burst-ringer, hand: [bang]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    event: the-sermon
    steps:
      - ann cannot play bang as gatling

  - name: Escape avoids the return shot of a Backfire
    note: 'The shooter is unhurt. Source: printed Escape and Backfire: a brown card, not a BANG!, that makes him a target.'
    players:
      ann: {role: sheriff, hand: [bang, escape]}
      bob: {hand: [backfire]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob plays backfire
      - ann plays escape
      - expect: {ann: {life: 5}}

  - name: The blind card is drawn from Henry Block only after his shot
    note: 'The thief gets the card that Henry still holds. Source: dV rule sheet: the card is drawn only after the automatic BANG! is resolved.'
    players:
      ann: {role: sheriff, hand: [panic, backfire]}
      bob: {character: henry-block, hand: [missed, duel]}
      cat: {role: renegade}
      dan: {}
    seed: 0
    steps:
      - ann plays panic on bob
      - ann plays backfire
      - bob plays missed
      - expect: {ann: {hand: [duel]}, bob: {hand: []}}

  - name: Escape avoids the Duel of a Pardner, a brown card
    note: 'He is unhurt. Source: printed Escape (a brown card); Gold Rush rulebook calls the Pardner brown-bordered.'
    with: [valley-of-shadows, gold-rush]
    players:
      ann: {role: sheriff, gold: 2}
      bob: {hand: [escape]}
      cat: {role: renegade}
      dan: {}
    shop: [pardner]
    steps:
      - ann uses buy on pardner
      - ann chooses duel
      - ann uses duel on bob
      - bob plays escape
      - expect: {bob: {life: 4}}

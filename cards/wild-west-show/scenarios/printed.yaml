# Hard cases, each settled by the printed cards or a rulebook.
with: [wild-west-show]
scenarios:
  - name: Lee Van Kliff cannot heal by repeating a Beer that he sold
    note: 'The sale healed nothing, so its repeat heals nothing. Source: printed Lee Van Kliff (repeat the effect); Gold Rush rulebook (gold instead of life).'
    with: [wild-west-show, gold-rush]
    players:
      ann: {role: sheriff, character: lee-van-kliff, life: 2, hand: [beer, bang]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays beer.sell
      - ann uses lee-van-kliff
      - expect: {ann: {life: 2}}

  - name: Dorothy Rage's user picks the card that a forced Cat Balou removes
    note: 'The turn player names the card in play. Source: official rules on Dorothy Rage: you choose any targets; FAQ Q04.'
    players:
      ann: {role: sheriff}
      bob: {hand: [cat-balou]}
      cat: {role: renegade, table: [barrel, mustang]}
      dan: {}
    show: dorothy-rage
    steps:
      - ann uses dorothy-rage on bob
      - ann chooses cat-balou
      - ann chooses cat
      - bob plays cat-balou on cat
      - bob cannot choose mustang
      - ann chooses mustang
      - expect: {cat: {table: [barrel]}, turn: ann}

  - name: Dorothy Rage's user picks the second target of a forced Fanning
    note: 'The forced player has no say in it. Source: official rules on Dorothy Rage: you choose any targets.'
    with: [wild-west-show, valley-of-shadows]
    players:
      ann: {role: sheriff}
      bob: {hand: [fanning], table: [schofield]}
      cat: {role: renegade}
      dan: {}
    show: dorothy-rage
    steps:
      - ann uses dorothy-rage on bob
      - ann chooses fanning
      - ann chooses dan
      - bob plays fanning on dan
      - bob cannot choose ann
      - ann chooses cat
      - expect: {cat: {life: 3}, dan: {life: 3}}

  - name: Belle Star, forced by Dorothy Rage, shoots past a Barrel
    note: 'The Barrel is off, as in her own turn. Source: official rules: he plays it as if it was his turn; FAQ Q05.'
    with: [wild-west-show, dodge-city]
    players:
      ann: {role: sheriff}
      bob: {character: belle-star, hand: [bang]}
      cat: {role: renegade, table: [barrel]}
      dan: {}
    show: dorothy-rage
    steps:
      - ann uses dorothy-rage on bob
      - ann chooses bang
      - ann chooses cat
      - bob plays bang on cat
      - cat cannot use barrel

  - name: John Pain gets a checked card although the deck is reshuffled and drawn
    note: 'The checked card is his, and the Dodge draws another. Source: printed John Pain: he adds the card just drawn.'
    with: [wild-west-show, dodge-city]
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {hand: [dodge], table: [barrel]}
      cat: {role: renegade, character: john-pain}
      dan: {}
    deck: [missed/5S]
    rest: out
    seed: 0
    steps:
      - ann plays bang on bob
      - bob uses barrel
      - bob plays dodge
      - expect: {cat: {hand: [missed/5S]}}

  - name: Dorothy Rage's forced Beer is drunk, not sold
    note: 'The forced player cannot turn the order into a sale. Source: official FAQ Q04: the order describes the whole action.'
    with: [wild-west-show, gold-rush]
    players:
      ann: {role: sheriff}
      bob: {life: 2, hand: [beer]}
      cat: {role: renegade}
      dan: {}
    show: dorothy-rage
    steps:
      - ann uses dorothy-rage on bob
      - ann chooses beer
      - bob cannot play beer.sell
      - bob plays beer
      - expect: {bob: {life: 3, gold: 0}}

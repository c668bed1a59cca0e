# Each card of equipment.
with: [gold-rush]
scenarios:
  - name: Shot heals any player, the buyer included
    players:
      ann: {role: sheriff, life: 2, gold: 2}
      bob: {}
      cat: {role: renegade, life: 2}
      dan: {}
    shop: [shot, shot]
    steps:
      - ann uses buy on shot
      - ann uses shot on cat
      - ann uses buy on shot
      - ann uses shot on ann
      - expect: {ann: {life: 3, gold: 0}, cat: {life: 3}, equipment_discard: [shot, shot]}

  - name: Bottle steals at distance 1, whatever the weapon
    players:
      ann: {role: sheriff, gold: 2, table: [winchester]}
      bob: {hand: [duel]}
      cat: {role: renegade, hand: [beer]}
      dan: {}
    shop: [bottle]
    steps:
      - ann uses buy on bottle
      - ann cannot use bottle.steal on cat
      - ann uses bottle.steal on bob
      - expect: {ann: {hand: [duel], gold: 0}, bob: {hand: []}}

  - name: Bottle shoots within reach, after the turn's BANG!
    note: Ruling 1
    players:
      ann: {role: sheriff, gold: 1, hand: [bang]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    shop: [bottle]
    steps:
      - ann plays bang on bob
      - ann uses buy on bottle
      - ann cannot use bottle.shot on cat
      - ann uses bottle.shot on bob
      - expect: {ann: {gold: 1}, bob: {life: 2}}

  - name: Pardner is a General Store
    players:
      ann: {role: sheriff, gold: 2}
      bob: {}
      cat: {role: renegade}
      dan: {}
    shop: [pardner]
    deck: [bang, beer, missed, duel]
    steps:
      - ann uses buy on pardner
      - ann chooses general-store
      - ann chooses duel
      - bob chooses beer
      - cat chooses bang
      - expect: {ann: {hand: [duel]}, bob: {hand: [beer]}, cat: {hand: [bang]}, dan: {hand: [missed]}}

  - name: Pardner is a Duel
    players:
      ann: {role: sheriff, gold: 2}
      bob: {}
      cat: {role: renegade}
      dan: {}
    shop: [pardner]
    steps:
      - ann uses buy on pardner
      - ann cannot choose cat-balou
      - ann chooses duel
      - ann uses duel on cat
      - expect: {ann: {gold: 1}, cat: {life: 3}}

  - name: Pardner is a Cat Balou
    players:
      ann: {role: sheriff, gold: 2}
      bob: {}
      cat: {role: renegade, table: [mustang]}
      dan: {}
    shop: [pardner]
    steps:
      - ann uses buy on pardner
      - ann chooses cat-balou
      - ann uses cat-balou on cat
      - expect: {cat: {table: []}, discard: [mustang], equipment_discard: [pardner]}

  - name: Rhum heals one life for each suit of four cards, and all are discarded
    note: Ruling 7
    players:
      ann: {role: sheriff, life: 1, gold: 3}
      bob: {}
      cat: {role: renegade}
      dan: {}
    shop: [rhum]
    deck: [beer/6H, beer/7H, bang/2D, missed/2S, bang/2C]
    steps:
      - ann uses buy on rhum
      - expect: {ann: {life: 4, hand: []}, discard: 4, deck: [bang/2C]}

  - name: Union Pacific draws four
    players:
      ann: {role: sheriff, gold: 4}
      bob: {}
      cat: {role: renegade}
      dan: {}
    shop: [union-pacific]
    steps:
      - ann uses buy on union-pacific
      - expect: {ann: {gold: 0, hand: 4}}

  - name: Gold Rush has you discard at your old life, then heals you and gives a whole new turn
    note: Ruling 14
    players:
      ann: {role: sheriff, life: 1, gold: 5, hand: [bang, duel], table: [dynamite]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    shop: [gold-rush-equipment]
    deck: [beer/6H, missed, panic]
    steps:
      - ann uses buy on gold-rush-equipment
      - ann discards duel
      - expect: {turn: ann, ann: {life: 5, hand: [bang, missed, panic]}, bob: {table: [dynamite]}}

  - name: Gold Rush heals only once
    players:
      ann: {role: sheriff, life: 1, gold: 5}
      bob: {hand: [bang]}
      cat: {role: renegade}
      dan: {}
    shop: [gold-rush-equipment]
    deck: [duel, missed]
    steps:
      - ann uses buy on gold-rush-equipment
      - ann plays duel on bob
      - bob discards bang
      - ann ends turn
      - expect: {turn: bob, ann: {life: 4}}

  - name: Boots draw a card for each life lost
    players:
      ann: {role: sheriff, gear: [boots], table: [dynamite]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    phase: start
    deck: [missed/2S]
    steps:
      - expect: {ann: {life: 2, hand: 5}}

  - name: Calumet stops diamonds, and only diamonds
    players:
      ann: {role: sheriff, character: willy-the-kid, hand: [bang/2D, bang/2C, indians]}
      bob: {gear: [calumet]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang/2D on bob
      - ann plays indians
      - expect: {bob: {life: 4}}
      - ann plays bang/2C on bob
      - expect: {bob: {life: 3}}

  - name: Gold Pan draws twice a turn
    players:
      ann: {role: sheriff, gold: 3, gear: [gold-pan]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann uses gold-pan
      - ann uses gold-pan
      - ann cannot use gold-pan
      - expect: {ann: {gold: 1, hand: 2}}

  - name: A Gold Pan works as soon as it is bought, and only when it is used
    players:
      ann: {role: sheriff, gold: 4}
      bob: {}
      cat: {role: renegade}
      dan: {}
    shop: [gold-pan]
    steps:
      - ann uses buy on gold-pan
      - expect: {ann: {gold: 1, hand: 0}}
      - ann uses gold-pan
      - expect: {ann: {gold: 0, hand: 1}}

  - name: Gun Belt keeps eight cards
    players:
      ann: {role: sheriff, life: 1, gear: [gun-belt], hand: [bang, bang, bang, bang, bang, bang, bang, bang, duel]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann ends turn
      - ann discards duel
      - expect: {turn: bob, ann: {hand: 8}}

  - name: Horseshoe picks one of two cards, and both are discarded
    note: Ruling 7
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {gear: [horseshoe], table: [barrel]}
      cat: {role: renegade}
      dan: {}
    deck: [missed/2S, beer/6H]
    steps:
      - ann plays bang on bob
      - bob uses barrel
      - bob chooses beer/6H
      - expect: {bob: {life: 4}, discard: 3}

  - name: Lucky Charm's gold comes from the supply
    note: Ruling 2
    players:
      ann: {role: sheriff, gold: 1, hand: [bang]}
      bob: {gear: [lucky-charm]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - expect: {ann: {gold: 2}, bob: {gold: 1}}

  - name: Pickaxe draws a third card
    players:
      ann: {role: sheriff, gear: [pickaxe]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    phase: start
    steps:
      - expect: {ann: {hand: 3}}

  - name: Rucksack heals for two gold, as often as you can pay
    players:
      ann: {role: sheriff, life: 1, gold: 5, gear: [rucksack]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann uses rucksack
      - ann uses rucksack
      - ann cannot use rucksack
      - expect: {ann: {life: 3, gold: 1}}

  - name: Wanted is placed as it is bought, on anybody who has none
    note: Ruling 5
    players:
      ann: {role: sheriff, gold: 4}
      bob: {gear: [wanted]}
      cat: {role: renegade}
      dan: {}
    shop: [wanted, wanted]
    steps:
      - ann uses buy on wanted
      - ann cannot use wanted on bob
      - ann uses wanted on cat
      - ann uses buy on wanted
      - ann uses wanted on ann
      - expect: {ann: {gold: 0, gear: [wanted]}, bob: {gear: [wanted]}, cat: {gear: [wanted]}}

  - name: Wanted pays nobody for a death that is nobody's doing
    players:
      ann: {role: sheriff}
      bob: {life: 1, gear: [wanted], table: [dynamite]}
      cat: {role: renegade}
      dan: {}
    deck: [missed/2S]
    steps:
      - ann ends turn
      - expect: {bob: {alive: false}, ann: {hand: 0, gold: 0}, cat: {hand: 2, gold: 0}, equipment_discard: [wanted]}

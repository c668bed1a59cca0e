# The fine points, alone and with the earlier sets.
with: [gold-rush]
scenarios:
  - name: A Bottle is no Beer for Tequila Joe or Madam Yto, and heals with two players left
    note: Ruling 1
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: tequila-joe, life: 1, gold: 2}
      bob: {character: madam-yto}
      cat: {role: renegade, alive: false}
      dan: {alive: false}
    shop: [bottle]
    steps:
      - ann uses buy on bottle
      - ann uses bottle.drink
      - expect: {ann: {life: 2}, bob: {hand: 0}}

  - name: One miss stops Slab's Bottle
    note: Ruling 1
    players:
      ann: {role: sheriff, character: slab-the-killer, gold: 2}
      bob: {hand: [missed]}
      cat: {role: renegade}
      dan: {}
    shop: [bottle]
    steps:
      - ann uses buy on bottle
      - ann uses bottle.shot on bob
      - bob plays missed
      - expect: {bob: {life: 4}}

  - name: Boots and Lucky Charm give nothing for the last life
    note: Ruling 2
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1, gold: 1, gear: [boots, lucky-charm, rucksack]}
      cat: {role: renegade}
      dan: {}
    deck: [beer, duel, panic]
    steps:
      - ann plays bang on bob
      - bob cannot use rucksack
      - expect: {bob: {alive: false, gold: 0}, ann: {hand: [beer, duel, panic]}}

  - name: Of a Dynamite's three points, Boots and Lucky Charm pay for those before the last
    note: Ruling 2
    players:
      ann: {role: sheriff}
      bob: {life: 3, hand: [beer], table: [dynamite], gear: [boots, lucky-charm]}
      cat: {role: renegade}
      dan: {}
    deck: [missed/2S]
    steps:
      - ann ends turn
      - bob plays beer
      - expect: {bob: {life: 1, hand: 4, gold: 2}}

  - name: Diamonds count against Calumet within a Duel
    note: Ruling 3
    players:
      ann: {role: sheriff, hand: [duel/8C, bang/2D]}
      bob: {hand: [bang], gear: [calumet]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays duel on bob
      - bob discards bang
      - ann discards bang
      - expect: {bob: {life: 3}}

  - name: Rucksack saves its owner out of turn, with two players left
    note: Ruling 4
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1, gold: 2, gear: [rucksack]}
      cat: {role: renegade, alive: false}
      dan: {alive: false}
    steps:
      - ann plays bang on bob
      - bob uses rucksack
      - expect: {bob: {life: 1, gold: 0}, winners: []}

  - name: A Wanted Outlaw is worth five cards and two gold
    note: Ruling 5
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1, gear: [wanted]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - expect: {ann: {hand: 5, gold: 2}, equipment_discard: [wanted]}

  - name: The Sheriff draws for a Wanted Deputy, then loses all but his gold
    note: Rulings 5 and 6
    players:
      ann: {role: sheriff, gold: 1, hand: [bang], gear: [pickaxe]}
      bob: {role: deputy, life: 1, gear: [wanted]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - expect: {ann: {hand: 0, gear: [], gold: 3}, discard: 3, equipment_discard: [pickaxe, wanted]}

  - name: Lucky Duke turns up five cards for Rhum
    note: Ruling 7
    players:
      ann: {role: sheriff, character: lucky-duke, life: 1, gold: 3}
      bob: {}
      cat: {role: renegade}
      dan: {}
    shop: [rhum]
    deck: [beer/6H, beer/7H, beer/8H, beer/9H, missed/2S]
    steps:
      - ann uses buy on rhum
      - expect: {ann: {life: 3}, discard: 5}

  - name: Horseshoe adds a card to Rhum
    note: Ruling 7
    players:
      ann: {role: sheriff, life: 1, gold: 3, gear: [horseshoe]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    shop: [rhum]
    deck: [beer/6H, beer/7H, beer/8H, beer/9H, missed/2S]
    steps:
      - ann uses buy on rhum
      - expect: {ann: {life: 3}, discard: 5}

  - name: Lucky Duke with a Horseshoe picks among three
    note: Ruling 7
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {character: lucky-duke, gear: [horseshoe], table: [barrel]}
      cat: {role: renegade}
      dan: {}
    deck: [missed/2S, missed/3S, beer/6H]
    steps:
      - ann plays bang on bob
      - bob uses barrel
      - bob chooses beer/6H
      - expect: {bob: {life: 4}, discard: 4}

  - name: Nobody removes his own equipment, not even Wanted
    note: Ruling 8
    players:
      ann: {role: sheriff, gold: 9, gear: [wanted, boots]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann cannot use remove-equipment

  - name: Tequila Joe sells a Beer for one gold, also with two players left
    note: Ruling 9
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: tequila-joe, life: 1, hand: [beer]}
      bob: {}
      cat: {role: renegade, alive: false}
      dan: {alive: false}
    steps:
      - ann plays beer.sell
      - expect: {ann: {gold: 1, life: 1}}

  - name: The Reverend forbids a sale, but not a Bottle
    note: Rulings 1 and 9
    with: [high-noon]
    players:
      ann: {role: sheriff, life: 1, gold: 2, hand: [beer]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    event: the-reverend
    shop: [bottle]
    steps:
      - ann cannot play beer.sell
      - ann uses buy on bottle
      - ann uses bottle.drink
      - expect: {ann: {life: 2}}

  - name: Don Bell does not check after a turn lost in Jail
    note: Ruling 10
    players:
      ann: {role: sheriff}
      bob: {character: don-bell, table: [jail]}
      cat: {role: renegade}
      dan: {}
    deck: [missed/2S, beer/6H, duel]
    steps:
      - ann ends turn
      - expect: {turn: cat, cat: {hand: [beer/6H, duel]}}

  - name: Don Bell does not check as a ghost
    note: Ruling 10
    with: [high-noon]
    players:
      ann: {role: sheriff}
      bob: {character: don-bell, alive: false}
      cat: {role: renegade}
      dan: {}
    event: ghost-town
    deck: [mustang, barrel, scope, beer/6H, duel]
    steps:
      - ann ends turn
      - bob plays mustang
      - bob plays barrel
      - bob plays scope
      - bob ends turn
      - expect: {turn: cat, cat: {hand: [beer/6H, duel]}}

  - name: Josh McCloud loses a black card that he may not lay down
    note: Rulings 11 and 18
    with: [fistful-of-cards]
    players:
      ann: {role: sheriff, character: josh-mccloud, gold: 2}
      bob: {}
      cat: {role: renegade}
      dan: {}
    event: the-judge
    equipment_deck: [boots]
    steps:
      - ann uses josh-mccloud
      - expect: {ann: {gold: 0, gear: []}, equipment_discard: [boots]}

  - name: Josh McCloud must put a second Wanted on somebody else
    note: Ruling 11
    players:
      ann: {role: sheriff, character: josh-mccloud, gold: 2, gear: [wanted]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    equipment_deck: [wanted]
    steps:
      - ann uses josh-mccloud
      - ann cannot pass
      - ann cannot use wanted on ann
      - ann uses wanted on bob
      - expect: {bob: {gear: [wanted]}}

  - name: Dynamite and a wound to oneself earn nothing
    note: Ruling 12
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: chuck-wengam, table: [dynamite]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    phase: start
    deck: [missed/2S]
    steps:
      - ann uses chuck-wengam
      - expect: {ann: {life: 1, gold: 0}, bob: {gold: 0}, dan: {gold: 0}}

  - name: A Duel lost by the player who began it earns nobody gold
    note: Ruling 13
    players:
      ann: {role: sheriff, hand: [duel]}
      bob: {hand: [bang]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays duel on bob
      - bob discards bang
      - expect: {ann: {life: 4, gold: 0}, bob: {gold: 0}}

  - name: Dutch Will with a Pickaxe discards one of three
    note: Ruling 16
    players:
      ann: {role: sheriff, character: dutch-will, gear: [pickaxe]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    phase: start
    deck: [bang, duel, beer]
    steps:
      - ann discards beer
      - expect: {ann: {hand: [bang, duel], gold: 1}}

  - name: Dutch Will under Thirst discards his one card
    note: Ruling 16
    with: [high-noon]
    players:
      ann: {role: sheriff}
      bob: {character: dutch-will}
      cat: {role: renegade}
      dan: {}
    event: thirst
    steps:
      - ann ends turn
      - expect: {bob: {hand: 0, gold: 1}, discard: 1}

  - name: Gun Belt does not lower Sean Mallory's limit
    note: Ruling 17
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: sean-mallory, gear: [gun-belt]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - expect: {ann: {hand_limit: 10}}

  - name: Lasso switches black equipment off
    note: Ruling 18
    with: [fistful-of-cards]
    players:
      ann: {role: sheriff, gold: 1, hand: [bang/2D], gear: [gold-pan]}
      bob: {gear: [calumet, boots]}
      cat: {role: renegade}
      dan: {}
    event: lasso
    steps:
      - ann cannot use gold-pan
      - ann plays bang on bob
      - expect: {bob: {life: 3, hand: 0}}

  - name: Belle Star switches off the others' Rucksack and Wanted
    note: Ruling 18
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: belle-star, hand: [bang]}
      bob: {life: 1, gold: 2, gear: [rucksack, wanted]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob cannot use rucksack
      - expect: {ann: {hand: 3, gold: 1}}

  - name: The Judge forbids buying black equipment, but not brown
    note: Ruling 18
    with: [fistful-of-cards]
    players:
      ann: {role: sheriff, gold: 4}
      bob: {}
      cat: {role: renegade}
      dan: {}
    event: the-judge
    shop: [boots, wanted, union-pacific]
    steps:
      - ann cannot use buy on boots
      - ann cannot use buy on wanted
      - ann uses buy on union-pacific
      - expect: {ann: {hand: 4}}

# Earning gold, buying, removing and selling.
with: [gold-rush]
scenarios:
  - name: Each wound that a card deals earns one gold
    players:
      ann: {role: sheriff, hand: [gatling]}
      bob: {hand: [missed]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays gatling
      - bob plays missed
      - expect: {ann: {gold: 2}, bob: {gold: 0}, cat: {gold: 0}}

  - name: A purchase is paid for, and its slot is refilled at once
    players:
      ann: {role: sheriff, gold: 6}
      bob: {}
      cat: {role: renegade}
      dan: {}
    shop: [boots, pickaxe, shot]
    equipment_deck: [gun-belt, rhum]
    steps:
      - ann uses buy on boots
      - expect: {ann: {gold: 3, gear: [boots], table: []}, shop: [gun-belt, pickaxe, shot]}
      - ann cannot use buy on pickaxe
      - ann uses buy on gun-belt
      - expect: {ann: {gold: 1, gear: [boots, gun-belt]}, shop: [rhum, pickaxe, shot]}

  - name: Used equipment restocks the shop when its deck is empty
    players:
      ann: {role: sheriff, gold: 4}
      bob: {}
      cat: {role: renegade}
      dan: {}
    shop: [union-pacific, boots, pickaxe]
    equipment_discard: [calumet]
    out: [shot, shot, shot, bottle, bottle, bottle, pardner, pardner, pardner, rhum, rhum, gold-rush-equipment,
          gold-pan, gun-belt, horseshoe, lucky-charm, rucksack, wanted, wanted, wanted]
    steps:
      - ann uses buy on union-pacific
      - expect: {shop: [calumet, boots, pickaxe], equipment_discard: [union-pacific]}

  - name: Removing a card costs its price and one more
    players:
      ann: {role: sheriff, gold: 4}
      bob: {}
      cat: {role: renegade, gear: [boots, pickaxe]}
      dan: {}
    steps:
      - ann cannot use remove-equipment on cat's pickaxe
      - ann uses remove-equipment on cat's boots
      - expect: {ann: {gold: 0}, cat: {gold: 0, gear: [pickaxe]}, equipment_discard: [boots]}

  - name: A Beer is sold for gold or drunk for life, and a Saloon earns nothing
    players:
      ann: {role: sheriff, life: 2, hand: [beer, beer, saloon]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays beer.sell
      - expect: {ann: {gold: 1, life: 2}, discard: [beer]}
      - ann plays beer
      - expect: {ann: {gold: 1, life: 3}}
      - ann plays saloon
      - expect: {ann: {gold: 1, life: 4}}

  - name: A dying player cannot sell a Beer
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1, hand: [beer]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob cannot play beer.sell

  - name: Panic!, Cat Balou and Pat Brennan cannot reach equipment
    with: [dodge-city]
    players:
      ann: {role: sheriff, hand: [panic, cat-balou]}
      bob: {character: pat-brennan, gear: [boots]}
      cat: {role: renegade, gear: [pickaxe], table: [mustang]}
      dan: {}
    steps:
      - ann cannot play panic on bob
      - ann cannot play cat-balou on bob
      - ann ends turn
      - bob cannot use pat-brennan on cat's pickaxe
      - bob uses pat-brennan on cat's mustang

  - name: Vulture Sam inherits neither equipment nor gold
    note: Ruling 15
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1, gold: 1, hand: [duel], gear: [pickaxe]}
      cat: {role: renegade, character: vulture-sam}
      dan: {}
    steps:
      - ann plays bang on bob
      - expect: {bob: {alive: false, gold: 0, gear: []}, cat: {hand: [duel], gold: 0, gear: []}}
      - expect: {equipment_discard: [pickaxe]}

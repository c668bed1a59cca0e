with: [armed-and-dangerous]
scenarios:
  - name: An orange card comes with three cubes, earns no other, and works at once
    note: Ruling 19
    players:
      ann: {role: sheriff, character: {card: willy-the-kid, cubes: 4}, hand: [ace-up-the-sleeve]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann plays ace-up-the-sleeve
      - ann cannot choose willy-the-kid
      - expect: {ann: {table: [{card: ace-up-the-sleeve, cubes: 3}]}}
      - ann uses ace-up-the-sleeve
      - expect: {ann: {hand: 1, table: [{card: ace-up-the-sleeve, cubes: 1}]}}
      - ann cannot use ace-up-the-sleeve
  - name: An orange weapon earns no cube, and replaces a blue one
    note: Ruling 19
    players: {ann: {role: sheriff, hand: [thunderer], table: [volcanic]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann plays thunderer
      - ann cannot choose thunderer
      - expect: {ann: {table: [{card: thunderer, cubes: 3}], reach: 3}}
  - name: A blue weapon replaces an orange one
    players: {ann: {role: sheriff, hand: [volcanic], table: [{card: thunderer, cubes: 3}]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann plays volcanic
      - expect: {ann: {table: [volcanic]}, discard: [{card: thunderer, cubes: 0}]}
  - name: With two cubes in the supply an orange card stays in the hand
    players:
      ann: {role: sheriff, hand: [bandolier, thunderer]}
      bob: {character: {card: bart-cassidy, cubes: 4}, table: [{card: crate, cubes: 4}, {card: whip, cubes: 4}]}
      cat: {character: {card: black-jack, cubes: 4}, table: [{card: lock-pick, cubes: 4}, {card: beer-keg, cubes: 4}]}
      dan: {character: {card: el-gringo, cubes: 4}, table: [{card: bell-tower, cubes: 2}]}
    steps:
      - ann cannot play bandolier
      - ann cannot play thunderer
  - name: A short supply gives what is left
    note: Ruling 22
    players:
      ann: {role: sheriff, character: {card: willy-the-kid, cubes: 0}, hand: [reloading]}
      bob: {character: {card: bart-cassidy, cubes: 4}, table: [{card: crate, cubes: 4}, {card: whip, cubes: 4}]}
      cat: {character: {card: black-jack, cubes: 4}, table: [{card: lock-pick, cubes: 4}, {card: beer-keg, cubes: 4}]}
      dan: {character: {card: el-gringo, cubes: 4}, table: [{card: bell-tower, cubes: 3}]}
    steps:
      - ann plays reloading
      - ann chooses willy-the-kid
      - ann cannot choose willy-the-kid
      - expect: {ann: {character: [{card: willy-the-kid, cubes: 1}]}}
  - name: An eliminated player keeps no cubes
    note: Ruling 22
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {character: {card: bart-cassidy, cubes: 3}, life: 1}
      cat: {}
      dan: {}
    steps:
      - ann plays bang on bob
      - expect: {bob: {alive: false, character: [{card: bart-cassidy, cubes: 0}]}}
  - name: A blue card earns a cube, even on another player
    players: {ann: {role: sheriff, hand: [jail], table: [{card: crate, cubes: 1}]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann plays jail on bob
      - ann chooses crate
      - expect: {ann: {table: [{card: crate, cubes: 2}]}}
  - name: A passed Dynamite earns nothing
    players: {ann: {role: sheriff, table: [dynamite]}, bob: {table: [{card: crate, cubes: 1}]}, cat: {}, dan: {}}
    phase: start
    deck: [beer]
    steps:
      - bob cannot choose crate
      - expect: {bob: {table: [{card: crate, cubes: 1}, dynamite]}}
  - name: A cube may be declined
    note: Ruling 24
    players:
      ann: {role: sheriff, character: {card: willy-the-kid, cubes: 0}, hand: [barrel]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann plays barrel
      - ann passes
      - expect: {ann: {character: [{card: willy-the-kid, cubes: 0}]}}
  - name: A full card takes no cube
    players:
      ann: {role: sheriff, character: {card: willy-the-kid, cubes: 0}, hand: [barrel], table: [{card: crate, cubes: 4}]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann plays barrel
      - ann cannot choose crate
  - name: Each excess card earns a cube
    players:
      ann: {role: sheriff, character: {card: willy-the-kid, cubes: 0}, life: 1, hand: [bang, beer, duel], table: [{card:
        crate, cubes: 1}]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann ends turn
      - ann discards bang
      - ann chooses crate
      - ann discards beer
      - ann chooses willy-the-kid
      - expect: {ann: {character: [{card: willy-the-kid, cubes: 1}], table: [{card: crate, cubes: 2}]}}
  - name: An excess card earns its cube in the Abandoned Mine too
    with: [armed-and-dangerous, fistful-of-cards]
    players:
      ann: {role: sheriff, life: 1, hand: [bang, beer], table: [{card: crate, cubes: 1}]}
      bob: {}
      cat: {}
      dan: {}
    event: [abandoned-mine]
    steps:
      - ann ends turn
      - ann discards bang
      - ann chooses crate
      - expect: {ann: {table: [{card: crate, cubes: 2}]}}
  - name: A stolen orange card leaves its cubes behind
    players: {ann: {role: sheriff, hand: [panic]}, bob: {table: [{card: crate, cubes: 4}]}, cat: {}, dan: {}}
    steps:
      - ann plays panic on bob
      - ann chooses crate
      - expect: {ann: {hand: [{card: crate, cubes: 0}]}}
  - name: An orange card is not blue for José Delgado
    note: Ruling 19
    with: [armed-and-dangerous, dodge-city]
    players: {ann: {role: sheriff, character: jose-delgado, hand: [crate]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann cannot use jose-delgado
  - name: An orange card is a card in play for Belle Star
    note: Ruling 19
    with: [armed-and-dangerous, dodge-city]
    players:
      ann: {role: sheriff, character: belle-star, hand: [bang]}
      bob: {table: [{card: crate, cubes: 3}]}
      cat: {}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob cannot use crate
      - expect: {bob: {life: 3}}
  - name: Vulture Sam inherits an orange card without its cubes
    note: Ruling 22
    players:
      ann: {role: sheriff, character: vulture-sam, hand: [bang]}
      bob: {character: {card: black-jack, cubes: 2}, life: 1, table: [{card: crate, cubes: 4}]}
      cat: {role: renegade}
      dan: {}
    audit: true
    steps:
      - ann plays bang on bob
      - ann plays crate
      - ann ends turn
      - expect: {turn: cat, ann: {table: [{card: crate, cubes: 3}]}, bob: {character: [{card: black-jack, cubes: 0}]}}

# Rulings that involve the other later sets.
with: [valley-of-shadows]
scenarios:
  - name: Big Fifty does not put a ghost out
    note: Ruling 10
    players:
      ann: {role: sheriff, hand: [bang], table: [{card: big-fifty, cubes: 3}]}
      bob: {table: [ghost]}
      cat: {}
      dan: {}
    with: [valley-of-shadows, armed-and-dangerous]
    steps:
      - ann plays bang on bob
      - ann uses big-fifty
      - expect: {bob: {alive: true, table: [ghost]}}

  - name: Henry Block does not answer Flint Westwood
    note: Ruling 20
    players:
      ann: {role: sheriff, character: flint-westwood, hand: [beer]}
      bob: {character: henry-block, hand: [duel]}
      cat: {}
      dan: {}
    with: [valley-of-shadows, wild-west-show]
    steps:
      - ann uses flint-westwood on bob
      - expect: {ann: {life: 5, hand: [duel]}, bob: {hand: [beer]}}

  - name: Henry Block does not answer Youl Grinner
    note: Ruling 20
    players:
      ann: {role: sheriff, character: youl-grinner}
      bob: {character: henry-block, hand: [duel]}
      cat: {}
      dan: {}
    with: [valley-of-shadows, wild-west-show]
    phase: start
    steps:
      - expect: {ann: {life: 5, hand: 3}, bob: {hand: []}}

  - name: Bone Orchard passes a ghost by
    note: Ruling 9
    players: {ann: {role: sheriff}, bob: {table: [ghost]}, cat: {}, dan: {}}
    with: [valley-of-shadows, wild-west-show]
    show: [bone-orchard]
    steps:
      - ann ends turn
      - expect: {turn: bob, bob: {life: 0, role: [outlaw]}}

  - name: Lemonade Jim answers a Beer that is sold
    note: Ruling 25
    players:
      ann: {role: sheriff, hand: [beer]}
      bob: {character: lemonade-jim, life: 1, hand: [duel]}
      cat: {}
      dan: {}
    with: [valley-of-shadows, gold-rush]
    steps:
      - ann plays beer.sell
      - bob uses lemonade-jim
      - bob discards duel
      - expect: {ann: {gold: 1}, bob: {life: 2}}

  - name: An orange card leaves Tuco his extra cards
    note: Ruling 24
    players:
      ann: {role: sheriff, character: tuco-franziskaner, table: [{card: crate, cubes: 3}]}
      bob: {}
      cat: {}
      dan: {}
    with: [valley-of-shadows, armed-and-dangerous]
    phase: start
    steps:
      - expect: {ann: {hand: 4}}

  - name: Henry Block answers the Panic! of the legendary Rose Doolan
    note: Ruling 20
    players:
      ann: {role: sheriff, character: legend-rose-doolan, hand: [barrel]}
      bob: {character: henry-block, hand: [duel]}
      cat: {}
      dan: {}
    with: [valley-of-shadows, legends]
    steps:
      - ann uses legend-rose-doolan on bob
      - ann discards barrel
      - expect: {ann: {life: 4, hand: [duel]}}

  - name: Mick Defender answers a Pardner
    note: Ruling 5
    players:
      ann: {role: sheriff, gold: 2}
      bob: {character: mick-defender, hand: [missed]}
      cat: {}
      dan: {}
    with: [gold-rush]
    shop: [pardner]
    steps:
      - ann uses buy on pardner
      - ann chooses duel
      - ann uses duel on bob
      - bob plays missed as escape
      - expect: {bob: {life: 4}}

  - name: By the Law of the West Black Flower must fire the club that she owes
    note: E42
    with: [fistful-of-cards]
    players: {ann: {role: sheriff, character: black-flower}, bob: {}, cat: {}, dan: {}}
    event: law-of-the-west
    phase: start
    deck: [beer, missed/10C]
    steps:
      - ann cannot end turn
      - ann plays missed as bang on bob
      - ann ends turn
      - expect: {turn: bob}

  - name: Miss Susanna counts Der Spot's Gatling
    with: [wild-west-show]
    players:
      ann: {role: sheriff, character: der-spot-burst-ringer, hand: [bang, bang, beer]}
      bob: {}
      cat: {}
      dan: {}
    show: miss-susanna
    steps:
      - ann plays bang as gatling
      - ann plays bang on bob
      - ann plays beer
      - ann ends turn
      - expect: {ann: {life: 5}}

  - name: Hangover stops Black Flower and Mick Defender
    note: E6
    with: [high-noon]
    players:
      ann: {role: sheriff, character: black-flower, hand: [bang/AS, bang/2C, missed/10C, indians]}
      bob: {character: mick-defender, hand: [missed]}
      cat: {}
      dan: {}
    event: hangover
    steps:
      - ann cannot play missed
      - ann plays bang/AS on dan
      - ann cannot play bang
      - ann plays indians
      - bob cannot play missed
      - expect: {bob: {life: 3}}

  - name: As Black Flower, Vera Custer has an extra club
    with: [dodge-city]
    players: {ann: {role: sheriff, character: vera-custer}, bob: {character: black-flower}, cat: {}, dan: {}}
    phase: start
    deck: [bang/AS, duel/8C]
    steps:
      - ann chooses bob
      - ann plays bang on bob
      - ann plays duel as bang on bob
      - expect: {bob: {life: 2}}

  - name: Der Spot's diamond does nothing to Apache Kid, and nor does Bandidos
    note: D16
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: der-spot-burst-ringer, hand: [bang/2D, bandidos]}
      bob: {character: apache-kid}
      cat: {}
      dan: {}
    steps:
      - ann plays bang as gatling
      - ann plays bandidos
      - expect: {bob: {life: 3}, cat: {life: 2}}

  - name: Molly Stark draws for Bandidos, but not for what Tornado and Shotgun force from her
    note: D27
    with: [dodge-city]
    players:
      ann: {role: sheriff, hand: [tornado, bang, bandidos, beer], table: [shotgun]}
      bob: {character: molly-stark, hand: [duel, panic]}
      cat: {}
      dan: {}
    deck: [missed, missed, jail, scope]
    steps:
      - ann plays tornado
      - ann discards beer
      - bob discards duel
      - expect: {bob: {hand: 3}}
      - ann plays bang on bob
      - bob discards panic
      - expect: {bob: {hand: [jail, scope]}}
      - ann plays bandidos
      - bob discards jail
      - expect: {bob: {hand: 2, life: 3}}

  - name: The Doctor passes over a ghost
    note: E8
    with: [high-noon]
    players: {ann: {role: sheriff}, bob: {table: [ghost]}, cat: {life: 2}, dan: {}}
    phase: start
    events: [the-doctor]
    steps:
      - expect: {bob: {life: 0}, cat: {life: 3}}

  - name: A Blood Brother cannot give life to a ghost
    note: E25
    with: [fistful-of-cards]
    players: {ann: {role: sheriff}, bob: {table: [ghost]}, cat: {life: 2}, dan: {}}
    phase: start
    event: blood-brothers
    steps:
      - ann cannot use blood-brothers on bob
      - ann uses blood-brothers on cat
      - expect: {cat: {life: 3}}

  - name: The Daltons can take a Ghost
    note: Ruling 9
    with: [high-noon]
    players: {ann: {role: sheriff}, bob: {table: [ghost], hand: [beer]}, cat: {}, dan: {}}
    phase: start
    events: [the-daltons]
    steps:
      - expect: {bob: {alive: false, hand: []}}

  - name: Johnny Kisch's Ghost ends the other one
    note: E40
    with: [promos]
    players:
      ann: {role: sheriff, character: johnny-kisch, hand: [ghost]}
      bob: {table: [ghost]}
      cat: {alive: false}
      dan: {}
    steps:
      - ann plays ghost on cat
      - expect: {bob: {alive: false}, cat: {alive: true}}

  - name: The Judge allows no Ghost
    note: E36
    with: [fistful-of-cards]
    players: {ann: {role: sheriff, hand: [ghost]}, bob: {alive: false}, cat: {}, dan: {}}
    event: the-judge
    steps:
      - ann cannot play ghost

  - name: Ghost Town passes a ghost by
    note: Ruling 9
    with: [high-noon]
    players: {ann: {role: sheriff}, bob: {table: [ghost]}, cat: {}, dan: {}}
    event: ghost-town
    deck: [beer, duel]
    steps:
      - ann ends turn
      - expect: {bob: {hand: [beer, duel]}}
      - bob ends turn
      - bob discards beer
      - expect: {turn: cat, bob: {alive: true}}

  - name: Belle Star collects no Bounty
    note: D21
    with: [dodge-city]
    players: {ann: {role: sheriff, character: belle-star, hand: [bang]}, bob: {table: [bounty]}, cat: {}, dan: {}}
    steps:
      - ann plays bang on bob
      - expect: {ann: {hand: []}, bob: {life: 3}}

  - name: Henry Block answers a Ricochet that hits
    note: Ruling 20
    with: [fistful-of-cards]
    players: {ann: {role: sheriff, hand: [bang]}, bob: {character: henry-block, table: [scope]}, cat: {}, dan: {}}
    event: ricochet
    steps:
      - ann uses ricochet on bob's scope
      - expect: {ann: {life: 4}, bob: {table: []}}

  - name: Saved! pays when Teren Kill's check does the rest
    note: Ruling 16
    with: [wild-west-show]
    players:
      ann: {role: sheriff, hand: [bang, aim]}
      bob: {character: teren-kill, life: 1}
      cat: {hand: [saved]}
      dan: {}
    deck: [beer]
    steps:
      - ann plays bang on bob
      - ann plays aim
      - cat plays saved
      - cat chooses deck
      - expect: {bob: {life: 1, hand: 1}, cat: {hand: 2}}

  - name: Henry Block, felled by the Backfire, may drink before his card is taken
    with: [valley-of-shadows]
    players:
      ann: {role: sheriff, hand: [panic, backfire]}
      bob: {character: henry-block, life: 1, hand: [beer]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays panic on bob
      - ann plays backfire
      - bob plays beer
      - expect: {bob: {alive: true, life: 1}}

  - name: Bounty pays for a hit that Saved! softens
    with: [valley-of-shadows]
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {table: [bounty]}
      cat: {role: renegade, hand: [saved]}
      dan: {}
    steps:
      - ann plays bang on bob
      - cat plays saved
      - expect: {ann: {hand: 1}, bob: {life: 4}}

  - name: Bounty pays for a hit on a ghost
    with: [valley-of-shadows]
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {table: [bounty, ghost]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - expect: {ann: {hand: 1}}

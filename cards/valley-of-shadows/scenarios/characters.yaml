# The eight characters.
with: [valley-of-shadows]
scenarios:
  - name: Black Flower fires one club a turn on top of her BANG!
    note: Ruling 23
    players:
      ann: {role: sheriff, character: black-flower, hand: [missed/10C, duel/8C, beer, bang/AS]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann cannot play beer as bang
      - ann plays missed as bang on bob
      - ann cannot play duel as bang
      - ann plays bang on bob
      - expect: {ann: {max_life: 5}, bob: {life: 2}}

  - name: Black Flower's club is a BANG! card
    note: Ruling 23
    players:
      ann: {role: sheriff, character: black-flower, hand: [duel/8C, aim]}
      bob: {table: [bounty]}
      cat: {}
      dan: {}
    steps:
      - ann plays duel as bang on bob
      - ann plays aim
      - expect: {ann: {hand: 1}, bob: {life: 2}}

  - name: The Sermon stops Black Flower
    note: Ruling 23
    players: {ann: {role: sheriff, character: black-flower, hand: [duel/8C]}, bob: {}, cat: {}, dan: {}}
    with: [valley-of-shadows, high-noon]
    event: [the-sermon]
    steps:
      - ann cannot play duel as bang

  - name: Nothing stops Colorado Bill's spade, but a Beer still rescues
    note: Ruling 18
    players:
      ann: {role: sheriff, character: colorado-bill, hand: [bang]}
      bob: {character: jourdonnais, life: 1, hand: [missed, beer], table: [barrel]}
      cat: {}
      dan: {}
    deck: [missed/2S]
    steps:
      - ann plays bang on bob
      - bob cannot use barrel
      - bob cannot use jourdonnais
      - bob cannot play missed
      - bob plays beer
      - expect: {bob: {life: 1, hand: [missed]}}

  - name: Saved! works against Colorado Bill's spade
    note: Ruling 18
    players: {ann: {role: sheriff, character: colorado-bill, hand: [bang]}, bob: {}, cat: {hand: [saved]}, dan: {}}
    deck: [missed/2S]
    steps:
      - ann plays bang on bob
      - cat plays saved
      - expect: {bob: {life: 4}}

  - name: Without a spade Colorado Bill's shot is ordinary
    players: {ann: {role: sheriff, character: colorado-bill, hand: [bang]}, bob: {hand: [missed]}, cat: {}, dan: {}}
    deck: [beer]
    steps:
      - ann plays bang on bob
      - bob plays missed
      - expect: {ann: {max_life: 5}, bob: {life: 4}}

  - name: Colorado Bill does not check for Fanning
    note: Ruling 7
    players: {ann: {role: sheriff, character: colorado-bill, hand: [fanning]}, bob: {hand: [missed]}, cat: {}, dan: {}}
    deck: [bang/AS]
    steps:
      - ann plays fanning on bob
      - bob plays missed
      - expect: {deck: [bang/AS]}

  - name: Der Spot has one Gatling a turn on top of his BANG!
    note: Ruling 23
    players: {ann: {role: sheriff, character: der-spot-burst-ringer, hand: [bang, bang]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann plays bang as gatling
      - ann cannot play bang as gatling
      - ann plays bang on bob
      - expect: {ann: {life: 5}, bob: {life: 2}, cat: {life: 3}, dan: {life: 3}}

  - name: Evelyn trades one draw for a shot, outside the limit
    note: Ruling 19
    players: {ann: {role: sheriff, character: evelyn-shebang}, bob: {}, cat: {}, dan: {}}
    phase: start
    deck: [bang]
    steps:
      - ann cannot use evelyn-shebang on cat
      - ann uses evelyn-shebang on bob
      - ann passes
      - expect: {ann: {life: 5, hand: [bang]}}
      - ann plays bang on bob
      - expect: {bob: {life: 2}}

  - name: Evelyn trades both draws, never for one player twice
    note: Ruling 19
    players: {ann: {role: sheriff, character: evelyn-shebang}, bob: {}, cat: {}, dan: {}}
    phase: start
    steps:
      - ann uses evelyn-shebang on bob
      - ann cannot choose bob
      - ann chooses dan
      - expect: {ann: {hand: []}, bob: {life: 3}, dan: {life: 3}}

  - name: Thirst leaves Evelyn one draw to trade
    note: Ruling 19
    players: {ann: {role: sheriff, character: evelyn-shebang}, bob: {}, cat: {}, dan: {}}
    with: [valley-of-shadows, high-noon]
    event: [thirst]
    turn: ann
    phase: start
    steps:
      - ann uses evelyn-shebang on bob
      - ann cannot choose dan
      - expect: {ann: {hand: []}}

  - name: Train Arrival gives Evelyn three
    note: Ruling 19
    players: {ann: {role: sheriff, character: evelyn-shebang, table: [schofield]}, bob: {}, cat: {}, dan: {}}
    with: [valley-of-shadows, high-noon]
    event: [train-arrival]
    phase: start
    steps:
      - ann uses evelyn-shebang on bob
      - ann chooses cat
      - ann chooses dan
      - expect: {ann: {hand: []}, dan: {life: 3}}

  - name: Henry Block shoots before his card moves
    note: Ruling 20
    players: {ann: {role: sheriff, hand: [panic]}, bob: {character: henry-block, hand: [missed]}, cat: {}, dan: {}}
    steps:
      - ann plays panic on bob
      - ann cannot play missed
      - expect: {ann: {life: 4, hand: [missed]}, bob: {life: 4}}

  - name: Henry Block keeps the card if the thief dies
    note: Ruling 20
    players:
      ann: {role: sheriff}
      bob: {character: henry-block, table: [barrel]}
      cat: {}
      dan: {life: 1, hand: [cat-balou]}
    turn: dan
    steps:
      - dan plays cat-balou on bob
      - expect: {bob: {table: [barrel], hand: 3}, dan: {alive: false}}

  - name: A Jesse Jones whom Henry Block kills draws nothing
    note: Ruling 20
    players:
      ann: {role: sheriff}
      bob: {character: henry-block, hand: [beer]}
      cat: {}
      dan: {character: jesse-jones, life: 1}
    turn: dan
    phase: start
    steps:
      - dan uses jesse-jones on bob
      - expect: {bob: {hand: 4}, dan: {alive: false, hand: []}}

  - name: Henry Block answers Pat Brennan
    note: Ruling 20
    players:
      ann: {role: sheriff, character: pat-brennan}
      bob: {character: henry-block, table: [barrel]}
      cat: {}
      dan: {}
    with: [valley-of-shadows, dodge-city]
    phase: start
    steps:
      - ann uses pat-brennan on bob's barrel
      - expect: {ann: {life: 4, hand: [barrel]}}

  - name: Henry Block does not answer El Gringo
    note: Ruling 20
    players:
      ann: {role: sheriff, character: henry-block, hand: [bang, beer]}
      bob: {character: el-gringo}
      cat: {}
      dan: {}
    steps:
      - ann plays bang on bob
      - expect: {bob: {life: 2, hand: [beer]}}

  - name: Henry Block answers a Brawl
    note: Ruling 20
    players: {ann: {role: sheriff, hand: [brawl, beer]}, bob: {character: henry-block, hand: [duel]}, cat: {}, dan: {}}
    with: [valley-of-shadows, dodge-city]
    steps:
      - ann plays brawl
      - ann discards beer
      - expect: {ann: {life: 4}, bob: {hand: []}}

  - name: Henry Block does not answer what he discards himself
    note: Ruling 20
    players:
      ann: {role: sheriff, hand: [indians, poker, bandidos, tornado]}
      bob: {character: henry-block, hand: [bang, beer, duel]}
      cat: {}
      dan: {}
    steps:
      - ann plays indians
      - bob discards bang
      - ann plays poker
      - bob discards beer
      - ann chooses beer
      - ann plays bandidos
      - ann discards beer
      - ann discards tornado
      - bob discards duel
      - expect: {ann: {life: 5}}

  - name: Henry Block does not answer a Tornado
    note: Ruling 20
    players: {ann: {role: sheriff, hand: [tornado]}, bob: {character: henry-block, hand: [duel]}, cat: {}, dan: {}}
    steps:
      - ann plays tornado
      - expect: {ann: {life: 5}, bob: {hand: 2}}

  - name: Lemonade Jim drinks along once for each Beer
    note: Ruling 25
    players:
      ann: {role: sheriff, life: 3, hand: [beer]}
      bob: {character: lemonade-jim, life: 1, hand: [duel, bang]}
      cat: {}
      dan: {}
    steps:
      - ann plays beer
      - bob uses lemonade-jim
      - bob discards duel
      - bob cannot use lemonade-jim
      - expect: {bob: {life: 2, max_life: 4, hand: [bang]}}

  - name: Lemonade Jim ignores his own Beer
    note: Ruling 25
    players: {ann: {role: sheriff, character: lemonade-jim, life: 1, hand: [beer, duel]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann plays beer
      - ann cannot use lemonade-jim
      - expect: {ann: {life: 2}}

  - name: Lemonade Jim ignores Last Call
    note: Ruling 11
    players:
      ann: {role: sheriff, life: 3, hand: [last-call]}
      bob: {character: lemonade-jim, life: 1, hand: [duel]}
      cat: {}
      dan: {}
    steps:
      - ann plays last-call
      - bob cannot use lemonade-jim

  - name: Mick Defender's Missed! spares only him from Indians!
    note: Ruling 4
    players: {ann: {role: sheriff, hand: [indians]}, bob: {character: mick-defender, hand: [missed]}, cat: {}, dan: {}}
    steps:
      - ann plays indians
      - bob plays missed as escape
      - expect: {bob: {life: 4}, cat: {life: 3}}

  - name: Mick Defender may spend a Backfire, which fires nothing
    players: {ann: {role: sheriff, hand: [duel]}, bob: {character: mick-defender, hand: [backfire]}, cat: {}, dan: {}}
    steps:
      - ann plays duel on bob
      - bob plays backfire as escape
      - expect: {ann: {life: 5}, bob: {life: 4}}

  - name: Mick Defender does not stop a Jail
    players: {ann: {role: sheriff, hand: [jail]}, bob: {character: mick-defender, hand: [missed]}, cat: {}, dan: {}}
    steps:
      - ann plays jail on bob
      - bob cannot play missed
      - expect: {bob: {table: [jail]}}

  - name: Tuco draws four once his Dynamite has moved on
    note: Ruling 24
    players: {ann: {role: sheriff, character: tuco-franziskaner, table: [dynamite]}, bob: {}, cat: {}, dan: {}}
    phase: start
    deck: [beer]
    steps:
      - expect: {ann: {life: 6, hand: 4}}

  - name: A weapon costs Tuco his extra cards
    players: {ann: {role: sheriff, character: tuco-franziskaner, table: [schofield]}, bob: {}, cat: {}, dan: {}}
    phase: start
    steps:
      - expect: {ann: {hand: 2}}

  - name: A green card does not
    note: Ruling 24
    players: {ann: {role: sheriff, character: tuco-franziskaner, table: [knife]}, bob: {}, cat: {}, dan: {}}
    with: [valley-of-shadows, dodge-city]
    phase: start
    steps:
      - expect: {ann: {hand: 4}}

  - name: Black Flower's club may follow her BANG!, and nothing else may
    note: Ruling 23
    players:
      ann: {role: sheriff, character: black-flower, hand: [bang/AS, bang/2D, fanning, duel/8C, bang/2C]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann plays bang/AS on bob
      - ann cannot play bang/2D
      - ann cannot play fanning
      - ann plays duel as bang on bob
      - ann cannot play bang/2C
      - expect: {bob: {life: 2}}

  - name: A real BANG! of clubs can be Black Flower's extra one, or her usual one
    note: Ruling 23
    players:
      ann: {role: sheriff, character: black-flower, hand: [bang/2C, duel/8C, bang/3C]}
      bob: {}
      cat: {}
      dan: {}
    audit: true
    steps:
      - ann plays bang/2C on bob
      - ann plays duel as bang on bob
      - ann cannot play bang
      - expect: {bob: {life: 2}}

  - name: A Volcanic gives Black Flower no second club
    note: Ruling 23
    players:
      ann: {role: sheriff, character: black-flower, hand: [duel/8C, missed/10C, bang/AS], table: [volcanic]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann plays duel as bang on bob
      - ann cannot play missed
      - ann plays bang on bob
      - expect: {bob: {life: 2}}

  - name: Black Flower's club is no answer in a Duel
    players: {ann: {role: sheriff, hand: [duel]}, bob: {character: black-flower, hand: [missed/10C]}, cat: {}, dan: {}}
    steps:
      - ann plays duel on bob
      - bob cannot discard missed
      - expect: {bob: {life: 3}}

  - name: A real Gatling leaves Der Spot his own
    note: Ruling 23
    players: {ann: {role: sheriff, character: der-spot-burst-ringer, hand: [gatling, bang]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann plays gatling
      - ann plays bang as gatling
      - expect: {cat: {life: 2}}

  - name: Suzy Lafayette draws nothing while her last card robs Henry Block
    note: B46
    players:
      ann: {role: sheriff, character: suzy-lafayette, hand: [panic]}
      bob: {character: henry-block, hand: [duel]}
      cat: {}
      dan: {}
    steps:
      - ann plays panic on bob
      - expect: {ann: {life: 4, hand: [duel]}}

  - name: Henry Block collects the reward for the thief
    note: Ruling 20
    players:
      ann: {role: sheriff, character: henry-block, hand: [duel]}
      bob: {life: 1, hand: [cat-balou]}
      cat: {}
      dan: {}
    turn: bob
    steps:
      - bob plays cat-balou on ann
      - expect: {bob: {alive: false}, ann: {hand: 4}, turn: cat}

  - name: Mick Defender slips a Panic!, but against a BANG! has only the plain Missed!
    note: Ruling 4
    players:
      ann: {role: sheriff, hand: [panic, bang]}
      bob: {character: mick-defender, hand: [missed, missed], table: [scope]}
      cat: {}
      dan: {}
    steps:
      - ann plays panic on bob
      - bob plays missed as escape
      - ann plays bang on bob
      - bob cannot play missed as escape
      - bob plays missed
      - expect: {bob: {life: 4, hand: [], table: [scope]}}

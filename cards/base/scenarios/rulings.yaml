# Fine points, and rules that meet. The ids in the notes are listed in ../README.md.
scenarios:
  # Shots and Duels

  - name: A character is not a card to take, nor is the Barrel or Mustang built into it
    note: B2, B3
    players:
      ann: {role: sheriff, hand: [cat-balou, cat-balou]}
      bob: {character: jourdonnais, table: [scope]}
      cat: {character: paul-regret}
      dan: {}
    steps:
      - ann cannot play cat-balou on cat
      - ann plays cat-balou on bob
      - ann cannot choose jourdonnais
      - ann chooses scope
      - ann cannot play cat-balou on bob

  - name: BANG! cards spent in a Duel leave the turn's BANG! free, and a cancelled one uses it up
    note: B10, B11
    players:
      ann: {role: sheriff, hand: [duel, bang, bang, bang]}
      bob: {hand: [bang, missed]}
      cat: {}
      dan: {}
    steps:
      - ann plays duel on bob
      - bob discards bang
      - ann discards bang
      - ann plays bang on bob
      - bob plays missed
      - ann cannot play bang
      - expect: {ann: {hand: [bang]}, bob: {life: 3}, discard: [missed, bang, bang, bang, duel]}

  - name: Two hearts stop Slab's BANG! for Jourdonnais with a Barrel, and one heart does not
    note: B14, B15, B16
    players:
      slab: {role: sheriff, character: slab-the-killer, hand: [bang, bang], table: [volcanic]}
      jo: {character: jourdonnais, table: [barrel]}
      cat: {}
      dan: {}
    deck: [beer/6H, beer/7H, beer/8H, duel/8C]
    steps:
      - slab plays bang on jo
      - jo uses barrel
      - jo uses jourdonnais
      - expect: {jo: {life: 4}}
      - slab plays bang on jo
      - jo uses barrel
      - jo uses jourdonnais
      - jo cannot use barrel
      - expect: {jo: {life: 3}}

  - name: One BANG! answers Slab's Indians! and Slab's Duel
    note: B17
    players:
      slab: {role: sheriff, character: slab-the-killer, hand: [indians, duel]}
      bob: {hand: [bang, bang]}
      cat: {}
      dan: {}
    steps:
      - slab plays indians
      - bob discards bang
      - slab plays duel on bob
      - bob discards bang
      - expect: {slab: {life: 4}, bob: {life: 4}}

  - name: Calamity Janet fires any number of Missed! cards with a Volcanic, and they count once it is gone
    note: B19, B27
    players:
      cal: {role: sheriff, character: calamity-janet, hand: [missed, missed, missed, bang, schofield], table: [volcanic]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - cal cannot play missed as bang on cat
      - cal plays missed as bang on bob
      - cal plays missed as bang on bob
      - cal plays schofield
      - cal cannot play bang
      - cal cannot play missed as bang
      - expect: {bob: {life: 2}}

  - name: Calamity Janet swaps cards against Indians!, Gatling and Slab, and still has her BANG!
    note: B20
    players:
      slab: {role: sheriff, character: slab-the-killer, hand: [indians, gatling, bang]}
      cal: {character: calamity-janet, hand: [missed, missed, bang, bang, bang]}
      cat: {}
      dan: {}
    steps:
      - slab plays indians
      - cal discards missed
      - slab plays gatling
      - cal plays bang as missed
      - slab plays bang on cal
      - cal plays bang as missed
      - cal plays missed
      - expect: {cal: {life: 4, hand: [bang]}}
      - slab ends turn
      - cal plays bang on cat
      - expect: {cat: {life: 1}}

  - name: A Missed! that Calamity Janet spends in her own Duel is not her BANG!, and one taken from her is only a Missed!
    note: B10, B20
    players:
      cal: {role: sheriff, character: calamity-janet, hand: [duel, missed, missed, missed]}
      gringo: {character: el-gringo, hand: [bang]}
      cat: {}
      dan: {}
    deck: [beer, beer]
    steps:
      - cal plays duel on gringo
      - gringo discards bang
      - cal discards missed
      - cal plays missed as bang on dan
      - expect: {gringo: {life: 2, hand: [missed]}, dan: {life: 3}}
      - cal ends turn
      - gringo cannot play missed as bang

  - name: A Deputy who challenges the Sheriff and dies costs him nothing
    note: B22, B23
    players:
      ann: {role: deputy, life: 1, hand: [duel]}
      bob: {role: sheriff, hand: [bang, saloon], table: [barrel]}
      cat: {}
      dan: {}
    deck: [beer, beer]
    steps:
      - ann plays duel on bob
      - bob discards bang
      - expect: {ann: {alive: false}, bob: {hand: [saloon, beer, beer], table: [barrel]}, turn: bob}

  - name: A Sheriff who kills his Deputy in a Duel loses everything, his Dynamite too
    note: B23, B35
    players:
      ann: {role: sheriff, hand: [duel, beer], table: [dynamite, winchester]}
      bob: {role: deputy, life: 1}
      cat: {}
      dan: {}
    steps:
      - ann plays duel on bob
      - expect: {ann: {hand: [], table: []}, bob: {alive: false}, discard: 4, waiting: ann}

  # Blue cards

  - name: A weapon cannot replace its namesake, and a Volcanic lifts the limit only while it is in play
    note: B26, B27
    players:
      ann: {role: sheriff, hand: [bang, bang, bang, volcanic, volcanic, winchester]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann plays bang on bob
      - ann plays volcanic
      - ann cannot play volcanic
      - ann plays bang on bob
      - ann plays winchester
      - ann cannot play bang
      - ann plays volcanic
      - ann plays bang on bob
      - expect: {bob: {life: 1}}

  - name: Dynamite passes over the dead to a jailed player, who checks it before his Jail
    note: B29, B30, B31, B34
    players:
      ann: {role: sheriff, table: [dynamite]}
      bob: {alive: false}
      cat: {hand: [scope, mustang], table: [jail]}
      dan: {}
    phase: start
    deck: [bang/2C, beer, beer, missed/5S, duel/8C]
    steps:
      - expect: {cat: {table: [jail, dynamite]}}
      - ann ends turn
      - expect:
          cat: {life: 1, hand: [scope, mustang], table: []}
          discard: [jail, duel/8C, dynamite, missed/5S, bang/2C]
          turn: dan

  - name: A jailed player drinks to survive Dynamite, and no further Beer in the turn that he loses
    note: B29, B33, B40
    players:
      ann: {life: 3, hand: [beer, beer], table: [jail, dynamite]}
      bob: {role: sheriff}
      cat: {}
      dan: {}
    phase: start
    deck: [missed/2S, bang/2C]
    steps:
      - ann plays beer
      - ann cannot play beer
      - expect: {ann: {life: 1, hand: [beer], table: []}, turn: bob}

  - name: Vulture Sam gets the Jail of a player killed by Dynamite, but no Dynamite and no reward
    note: B32, B35, B61
    players:
      ann: {life: 3, hand: [duel], table: [dynamite, jail]}
      bob: {role: sheriff}
      sam: {character: vulture-sam}
      dan: {}
    phase: start
    deck: [missed/3S, beer, beer]
    steps:
      - expect:
          bob: {hand: [beer, beer]}
          sam: {hand: [duel, jail], table: []}
          discard: [dynamite, missed/3S]
          turn: bob

  - name: The Sheriff pays nothing when the Dynamite that he passes on kills his Deputy
    note: B32
    players:
      ann: {role: sheriff, table: [dynamite, barrel]}
      bob: {role: deputy, life: 3}
      cat: {}
      dan: {}
    phase: start
    deck: [bang/2C, beer, beer, missed/4S]
    steps:
      - ann ends turn
      - expect: {ann: {hand: [beer, beer], table: [barrel]}, bob: {alive: false}, turn: cat}

  - name: A player takes his own Dynamite back with Panic!, and moves another's Jail
    note: B35, B37
    players:
      ann: {role: sheriff, hand: [panic, panic], table: [dynamite]}
      bob: {table: [jail]}
      cat: {}
      dan: {}
    steps:
      - ann plays panic on ann
      - ann cannot choose hand
      - ann chooses dynamite
      - ann plays panic on bob
      - ann cannot choose hand
      - ann chooses jail
      - ann plays jail on cat
      - expect: {ann: {hand: [dynamite], table: []}, bob: {table: []}, cat: {table: [jail]}}

  - name: A Mustang keeps Panic! away from its owner's cards, but not its owner's own Panic!
    note: B28, B37
    players:
      paul: {role: sheriff, character: paul-regret, hand: [panic], table: [mustang, winchester]}
      bob: {hand: [beer], table: [mustang]}
      cat: {}
      dan: {}
    steps:
      - paul cannot play panic on bob
      - paul plays panic on paul
      - paul chooses mustang
      - expect: {paul: {hand: [mustang], table: [winchester]}}

  # Dying

  - name: A player dying in his own Duel may drink a Beer and play on, but may not play Saloon
    note: B40, B41
    players:
      ann: {role: sheriff, life: 1, hand: [duel, saloon, beer]}
      bob: {hand: [bang]}
      cat: {}
      dan: {}
    steps:
      - ann plays duel on bob
      - bob discards bang
      - ann cannot play saloon
      - ann plays beer
      - ann plays saloon
      - expect: {ann: {life: 2}, turn: ann}

  - name: Sid Ketchum mixes Beers and his ability against Dynamite
    note: B40, B51
    players:
      sid: {role: sheriff, character: sid-ketchum, life: 1, hand: [beer, beer, beer, duel, scope], table: [dynamite]}
      bob: {}
      cat: {}
      dan: {}
    phase: start
    deck: [missed/8S, bang, bang]
    steps:
      - sid plays beer
      - sid uses sid-ketchum
      - sid discards duel
      - sid discards scope
      - sid plays beer
      - expect: {sid: {life: 1, hand: [beer, bang, bang]}, waiting: sid}

  - name: With two players left a dying Sid Ketchum is saved by two cards, and not by one
    note: B39, B51
    players:
      ann: {role: sheriff, hand: [bang, duel]}
      sid: {role: renegade, character: sid-ketchum, life: 1, hand: [beer, beer, scope]}
      cat: {alive: false}
      dan: {alive: false}
    steps:
      - ann plays bang on sid
      - sid uses sid-ketchum
      - sid discards beer
      - sid discards beer
      - expect: {sid: {life: 1}, winners: []}
      - ann plays duel on sid
      - sid cannot use sid-ketchum
      - expect: {winners: [ann]}

  # Bart Cassidy, El Gringo and Suzy Lafayette

  - name: Bart Cassidy, saved from Dynamite by two Beers, draws all three cards before he checks his Jail
    note: B29, B42, B43
    players:
      bart: {character: bart-cassidy, life: 2, hand: [beer, beer], table: [dynamite, jail]}
      bob: {role: sheriff}
      cat: {}
      dan: {}
    phase: start
    deck: [missed/2S, saloon/5H, gatling/10H, wells-fargo/3H, bang/2C]
    steps:
      - bart plays beer
      - bart plays beer
      - expect: {bart: {life: 1, hand: [saloon, gatling, wells-fargo], table: []}, turn: bob}

  - name: Bart Cassidy draws for losing his own Duel
    note: B43
    players:
      bart: {role: sheriff, character: bart-cassidy, hand: [duel]}
      bob: {hand: [bang]}
      cat: {}
      dan: {}
    deck: [scope]
    steps:
      - bart plays duel on bob
      - bob discards bang
      - expect: {bart: {life: 4, hand: [scope]}}

  - name: El Gringo, saved by his own Beer, then robs the player of Indians!
    note: B42, B44
    players:
      ann: {role: sheriff, hand: [indians, scope], table: [barrel]}
      bob: {}
      gringo: {character: el-gringo, life: 1, hand: [beer]}
      dan: {}
    steps:
      - ann plays indians
      - gringo plays beer
      - expect: {ann: {hand: [], table: [barrel]}, gringo: {life: 1, hand: [scope]}}

  - name: El Gringo robs after the reward is drawn, though he was hit first
    note: B44, B58
    players:
      ann: {role: sheriff, hand: [gatling]}
      gringo: {character: el-gringo}
      cat: {life: 1}
      dan: {}
    deck: [beer, scope, duel]
    blind: [scope]
    steps:
      - ann plays gatling
      - expect: {ann: {hand: [beer, duel]}, gringo: {life: 2, hand: [scope]}}

  - name: The Sheriff's penalty leaves El Gringo nothing to take
    note: B44, B58
    players:
      ann: {role: sheriff, hand: [indians, scope]}
      gringo: {character: el-gringo}
      cat: {role: deputy, life: 1}
      dan: {}
    steps:
      - ann plays indians
      - expect: {ann: {hand: []}, gringo: {life: 2, hand: []}, discard: [scope, indians]}

  - name: Bart Cassidy draws after the reward, though he was hit first
    note: B57, B58
    players:
      ann: {role: sheriff, hand: [gatling]}
      bart: {character: bart-cassidy}
      cat: {life: 1}
      dan: {}
    deck: [beer, beer, beer, scope]
    steps:
      - ann plays gatling
      - expect: {ann: {hand: [beer, beer, beer]}, bart: {hand: [scope]}}

  - name: Suzy Lafayette, challenged, draws only when the Duel is lost
    note: B45
    players:
      ann: {role: sheriff, hand: [duel, bang]}
      suzy: {character: suzy-lafayette, hand: [bang/2C]}
      cat: {}
      dan: {}
    deck: [bang/AS]
    steps:
      - ann plays duel on suzy
      - suzy discards bang
      - ann discards bang
      - suzy cannot discard bang
      - expect: {suzy: {life: 3, hand: [bang/AS]}}

  - name: Suzy Lafayette empties her hand to beat El Gringo in a Duel, draws, is robbed and draws again
    note: B45, B47
    players:
      suzy: {role: sheriff, character: suzy-lafayette, hand: [duel, bang]}
      gringo: {character: el-gringo, hand: [bang]}
      cat: {}
      dan: {}
    deck: [beer, scope]
    steps:
      - suzy plays duel on gringo
      - gringo discards bang
      - suzy discards bang
      - expect: {suzy: {hand: [scope]}, gringo: {life: 2, hand: [beer]}}

  - name: Suzy Lafayette's last card kills an Outlaw, and the reward is all that she draws
    note: B46, B57
    players:
      suzy: {role: sheriff, character: suzy-lafayette, hand: [bang]}
      bob: {life: 1}
      cat: {}
      dan: {}
    steps:
      - suzy plays bang on bob
      - expect: {suzy: {hand: 3}}

  - name: Suzy Lafayette draws nothing extra for Panic! as her last card, but does for Cat Balou
    note: B46
    players:
      suzy: {role: sheriff, character: suzy-lafayette, hand: [panic]}
      bob: {hand: [cat-balou], table: [barrel]}
      cat: {}
      dan: {}
    deck: [scope]
    steps:
      - suzy plays panic on bob
      - suzy chooses hand
      - expect: {suzy: {hand: [cat-balou]}}
      - suzy plays cat-balou on bob
      - expect: {suzy: {hand: [scope]}, bob: {table: []}}

  - name: Against Slab, Suzy Lafayette draws for her last Missed! before she checks her Barrel
    note: B15, B48
    players:
      slab: {role: sheriff, character: slab-the-killer, hand: [bang]}
      suzy: {character: suzy-lafayette, hand: [missed], table: [barrel]}
      cat: {}
      dan: {}
    deck: [duel/8C, beer/6H]
    steps:
      - slab plays bang on suzy
      - suzy plays missed
      - suzy uses barrel
      - expect: {suzy: {life: 4, hand: [duel/8C]}}

  - name: A Beer that Suzy Lafayette draws between Slab's two misses can save her, and then she draws again
    note: B48, B49
    players:
      slab: {role: sheriff, character: slab-the-killer, hand: [bang]}
      suzy: {character: suzy-lafayette, life: 1, hand: [missed]}
      cat: {}
      dan: {}
    deck: [beer, scope]
    steps:
      - slab plays bang on suzy
      - suzy plays missed
      - suzy plays beer
      - expect: {suzy: {life: 1, hand: [scope]}}

  - name: Suzy Lafayette draws no second Beer while she is dying
    note: B40, B49
    players:
      suzy: {character: suzy-lafayette, life: 2, hand: [beer/6H], table: [dynamite]}
      bob: {role: sheriff}
      cat: {}
      dan: {}
    phase: start
    deck: [missed/2S, beer/7H, scope]
    steps:
      - suzy plays beer
      - expect: {suzy: {alive: false, hand: []}, bob: {hand: [beer/7H, scope]}}

  - name: Suzy Lafayette draws each time she is robbed
    note: B50
    players:
      ann: {role: sheriff, hand: [panic, cat-balou]}
      suzy: {character: suzy-lafayette, hand: [duel]}
      cat: {}
      dan: {}
    deck: [beer, scope]
    steps:
      - ann plays panic on suzy
      - ann plays cat-balou on suzy
      - expect: {ann: {hand: [duel]}, suzy: {hand: [scope]}, discard: [beer, cat-balou, panic]}

  - name: Suzy Lafayette as Sheriff kills her Deputy with her last card, and draws after the penalty
    note: B46, B50
    players:
      suzy: {role: sheriff, character: suzy-lafayette, hand: [bang], table: [barrel]}
      bob: {role: deputy, life: 1}
      cat: {}
      dan: {}
    deck: [beer, scope]
    steps:
      - suzy plays bang on bob
      - expect: {suzy: {hand: [beer], table: []}, deck: [scope]}

  - name: Suzy Lafayette's last Missed! against Slab's Gatling draws only after the reward
    note: B17, B46, B48
    players:
      slab: {role: sheriff, character: slab-the-killer, hand: [gatling]}
      suzy: {character: suzy-lafayette, hand: [missed]}
      cat: {life: 1}
      dan: {}
    deck: [beer, beer, beer, scope]
    steps:
      - slab plays gatling
      - suzy plays missed
      - expect: {slab: {hand: [beer, beer, beer]}, suzy: {life: 4, hand: [scope]}}

  - name: Suzy Lafayette, saved from Dynamite by her last card, draws before she checks her Jail
    note: B29, B49
    players:
      suzy: {character: suzy-lafayette, life: 3, hand: [beer], table: [dynamite, jail]}
      bob: {role: sheriff}
      cat: {}
      dan: {}
    phase: start
    deck: [missed/2S, saloon/5H, bang/2C]
    steps:
      - suzy plays beer
      - expect: {suzy: {life: 1, hand: [saloon], table: []}, turn: bob}

  # The draw phase

  - name: Black Jack and Kit Carlson draw for a Stagecoach like anybody else
    note: B55
    players:
      jack: {role: sheriff, character: black-jack, hand: [stagecoach]}
      kit: {character: kit-carlson, hand: [stagecoach]}
      cat: {}
      dan: {}
    deck: [beer, beer, duel, duel, scope, panic, saloon]
    steps:
      - jack plays stagecoach
      - jack ends turn
      - kit chooses duel
      - kit chooses duel
      - kit plays stagecoach
      - expect: {jack: {hand: [beer, beer]}, kit: {hand: [duel, duel, scope, panic]}, deck: [saloon]}

  - name: Jesse Jones and Pedro Ramirez draw for a Stagecoach from the deck only
    note: B55
    players:
      jess: {role: sheriff, character: jesse-jones, hand: [stagecoach]}
      pete: {character: pedro-ramirez, hand: [stagecoach]}
      cat: {}
      dan: {}
    deck: [beer, beer, duel, duel, scope, panic]
    steps:
      - jess plays stagecoach
      - jess cannot use jesse-jones
      - jess ends turn
      - pete plays stagecoach
      - pete cannot use pedro-ramirez
      - expect: {jess: {hand: [beer, beer]}, pete: {hand: [duel, duel, scope, panic]}}

  - name: Pedro Ramirez, freed from Jail, draws that Jail
    note: B34, B55
    players:
      pete: {character: pedro-ramirez, table: [jail]}
      bob: {role: sheriff}
      cat: {}
      dan: {}
    phase: start
    deck: [beer/6H, scope]
    steps:
      - pete uses pedro-ramirez
      - expect: {pete: {hand: [jail, scope], table: []}, discard: [beer/6H]}

  - name: Jesse Jones robs nobody in a turn lost to Jail
    note: B33, B55
    players:
      jess: {character: jesse-jones, table: [jail]}
      bob: {role: sheriff, hand: [beer]}
      cat: {}
      dan: {}
    phase: start
    deck: [bang/2C]
    steps:
      - jess cannot use jesse-jones
      - expect: {jess: {hand: []}, bob: {hand: 3}, turn: bob}

  # Several deaths from one card

  - name: Vulture Sam collects from both Outlaws whom his Gatling kills, and plays a card of the reward
    note: B21, B54, B57, B59
    players:
      sam: {role: sheriff, character: vulture-sam, hand: [gatling]}
      bob: {life: 1, hand: [duel], table: [mustang]}
      cat: {role: renegade}
      dan: {life: 1, table: [dynamite]}
    deck: [beer, beer, beer, panic, panic, scope]
    steps:
      - sam plays gatling
      - sam plays scope
      - expect: {sam: {hand: [duel, mustang, dynamite, beer, beer, beer, panic, panic], table: [scope]}}

  - name: A Beer saves the second of two dying players, though the first leaves only two
    note: B39, B60
    players:
      ann: {role: sheriff, hand: [indians]}
      bob: {life: 1}
      cat: {role: renegade, life: 1, hand: [beer]}
      dan: {alive: false}
    steps:
      - ann plays indians
      - cat plays beer
      - expect: {bob: {alive: false}, cat: {life: 1}, winners: []}

  - name: Vulture Sam collects nothing from the card that kills him, whether the victim sits before or after him
    note: B60
    players:
      ann: {role: sheriff, hand: [indians]}
      bob: {role: renegade, life: 1, hand: [beer]}
      sam: {character: vulture-sam, life: 1}
      dan: {life: 1, table: [scope]}
      eve: {}
    steps:
      - ann plays indians
      - sam cannot play beer
      - expect: {ann: {hand: 6}, sam: {alive: false, hand: []}, discard: 3}

  - name: Vulture Sam, saved by his own Beer, collects from the others whom the card kills
    note: B58, B60
    players:
      ann: {role: sheriff, hand: [gatling]}
      bob: {life: 1, hand: [duel]}
      sam: {character: vulture-sam, life: 1, hand: [beer]}
      dan: {life: 1, table: [scope]}
    steps:
      - ann plays gatling
      - sam plays beer
      - expect: {sam: {life: 1, hand: [duel, scope]}}

  - name: A Sheriff who kills a Deputy and then an Outlaw with one card loses the reward too
    note: B60
    players:
      ann: {role: sheriff, hand: [gatling, duel], table: [barrel]}
      bob: {role: deputy, life: 1}
      cat: {life: 1}
      dan: {role: renegade}
    steps:
      - ann plays gatling
      - expect: {ann: {hand: [], table: []}, discard: 6}

  - name: Vulture Sam as Sheriff kills a Deputy and an Outlaw with one card, and keeps nothing of either
    note: B54, B60
    players:
      sam: {role: sheriff, character: vulture-sam, hand: [indians]}
      bob: {role: deputy, life: 1, hand: [duel]}
      cat: {life: 1, table: [scope]}
      dan: {role: renegade}
    steps:
      - sam plays indians
      - expect: {sam: {hand: [], table: []}, discard: 6}

  # Too few cards

  - name: Kit Carlson sees the last two cards and one of the new deck, and his spare goes on top of it
    note: B63
    players:
      kit: {role: sheriff, character: kit-carlson}
      bob: {}
      cat: {}
      dan: {}
    phase: start
    deck: [scope, duel]
    discard: [beer, beer, beer]
    rest: out
    steps:
      - kit chooses duel
      - kit chooses beer
      - expect: {kit: {hand: [duel, beer]}, deck: [scope, beer, beer], discard: 0}

  - name: Kit Carlson keeps both cards when only two exist
    note: B63, B64
    players:
      kit: {role: sheriff, character: kit-carlson}
      bob: {}
      cat: {}
      dan: {}
    phase: start
    deck: [scope]
    discard: [beer]
    rest: out
    steps:
      - expect: {kit: {hand: [scope, beer]}, deck: 0, discard: 0, waiting: kit}

  - name: Lucky Duke's first card stays out of the reshuffle that gives him his second
    note: B53, B63
    players:
      ann: {role: sheriff, hand: [bang/AH]}
      luke: {character: lucky-duke, table: [barrel]}
      cat: {}
      dan: {}
    deck: [duel/8C]
    rest: out
    steps:
      - ann plays bang on luke
      - luke uses barrel
      - luke chooses bang/AH
      - expect: {luke: {life: 4}, deck: 0, discard: 2}

  - name: Lucky Duke must go by the only card there is, for Dynamite and again for Jail
    note: B62, B63, B64
    players:
      luke: {character: lucky-duke, table: [dynamite, jail]}
      bob: {role: sheriff}
      cat: {}
      dan: {}
    phase: start
    deck: [beer/6H]
    rest: out
    steps:
      - expect: {luke: {life: 4, hand: [beer, jail], table: []}, bob: {table: [dynamite]}, turn: luke}

  - name: A General Store short of cards offers itself, and the last player gets nothing
    note: B62, B63, B64
    players:
      ann: {role: sheriff, hand: [general-store]}
      bob: {}
      cat: {}
      dan: {}
    deck: [scope]
    discard: [beer]
    rest: out
    steps:
      - ann plays general-store
      - ann chooses general-store
      - bob chooses scope
      - expect: {ann: {hand: [general-store]}, cat: {hand: [beer]}, dan: {hand: []}, deck: 0, discard: 0, waiting: ann}

  - name: With no card to check, Jail holds
    note: B64
    players:
      ann: {table: [jail]}
      bob: {role: sheriff}
      cat: {}
      dan: {}
    phase: start
    rest: out
    steps:
      - expect: {ann: {hand: [], table: []}, bob: {hand: [jail]}, turn: bob}

  - name: With an empty deck the reward is drawn from the Outlaw's own cards and the BANG! that killed him
    note: B57, B62
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1, hand: [duel], table: [scope]}
      cat: {}
      dan: {}
    rest: out
    steps:
      - ann plays bang on bob
      - expect: {ann: {hand: [bang, duel, scope]}, deck: 0, discard: 0}

  - name: Suzy Lafayette, left with no card to draw, takes the next one that is discarded
    note: B50, B62, B64
    players:
      suzy: {role: sheriff, character: suzy-lafayette, hand: [barrel]}
      bob: {hand: [beer]}
      cat: {}
      dan: {}
    rest: out
    steps:
      - suzy plays barrel
      - suzy ends turn
      - bob plays beer
      - expect: {suzy: {hand: [beer]}, deck: 0, discard: 0}

  # The end of the game

  - name: A Renegade whose Gatling kills everybody wins, though the Sheriff is hit first
    note: B58, B59
    players:
      ann: {role: renegade, hand: [gatling]}
      bob: {role: sheriff, life: 1}
      cat: {role: deputy, life: 1}
      dan: {life: 1}
    steps:
      - ann plays gatling
      - expect: {winners: [ann]}

  - name: One Deputy's Beer turns the Renegade's win into that of the dead Outlaws
    note: B59, B60, B65
    players:
      ann: {role: renegade, hand: [indians]}
      bob: {role: sheriff, life: 1}
      cat: {life: 1}
      dan: {role: deputy, life: 1, hand: [beer]}
    steps:
      - ann plays indians
      - dan plays beer
      - expect: {winners: [cat]}

  - name: A Deputy whose Gatling kills the last Outlaw and then the Sheriff loses
    note: B58, B66
    players:
      ann: {role: deputy, hand: [gatling]}
      bob: {life: 1}
      cat: {role: sheriff, life: 1}
      dan: {role: renegade, alive: false}
    steps:
      - ann plays gatling
      - expect: {winners: [bob]}

  - name: The Renegade wins when Dynamite kills the Sheriff and only they are left
    note: B39, B66
    players:
      ann: {role: sheriff, life: 3, hand: [beer], table: [dynamite]}
      bob: {role: renegade}
      cat: {alive: false}
      dan: {alive: false}
    phase: start
    deck: [missed/7S]
    steps:
      - expect: {winners: [bob]}

  - name: The Renegade wins when the Sheriff dies in his own Duel and only they are left
    note: B66
    players:
      ann: {role: sheriff, life: 1, hand: [duel]}
      bob: {role: renegade, hand: [bang]}
      cat: {alive: false}
      dan: {alive: false}
    steps:
      - ann plays duel on bob
      - bob discards bang
      - expect: {winners: [bob]}

  - name: The Law wins when the last Outlaw dies in his own Duel, and nobody draws or plays after that
    note: B22, B61
    players:
      ann: {life: 1, hand: [duel]}
      bob: {role: sheriff, hand: [bang, saloon]}
      cat: {role: deputy, alive: false}
      dan: {role: renegade, alive: false}
    steps:
      - ann plays duel on bob
      - bob discards bang
      - bob cannot play saloon
      - expect: {bob: {hand: [saloon]}, winners: [bob, cat]}

  - name: A Winchester reaches 5 and no further
    players:
      ann: {role: sheriff, hand: [bang], table: [winchester]}
      bob: {}
      cat: {role: renegade}
      dan: {}
      eve: {}
      fay: {}
      gus: {}
      hal: {}
      ida: {}
      joe: {}
      kim: {}
      lou: {}
    steps:
      - ann cannot play bang on gus
      - ann plays bang on fay
      - expect: {fay: {life: 3}}

  - name: Everybody sees Black Jack's second card, and not his first
    note: B55
    players:
      ann: {role: sheriff, character: black-jack}
      bob: {}
      cat: {role: renegade}
      dan: {}
    phase: start
    deck: [beer, missed/2S]
    steps:
      - expect: {bob: {sees: {ann: {hand: [missed/2S]}}}}

  - name: Calamity Janet swaps only BANG! and Missed!
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {character: calamity-janet, hand: [beer]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob cannot play beer as missed
      - ann ends turn
      - bob cannot play beer as bang

  - name: Jourdonnais's heart is only one of the two misses that Slab demands
    note: B15
    players:
      ann: {role: sheriff, character: slab-the-killer, hand: [bang]}
      bob: {character: jourdonnais}
      cat: {role: renegade}
      dan: {}
    deck: [beer]
    steps:
      - ann plays bang on bob
      - bob uses jourdonnais
      - expect: {bob: {life: 3}}

with: [legends]
scenarios:
  - name: Bart Cassidy draws two for each life
    note: Ruling 15
    players:
      ann: {role: sheriff, character: legend-bart-cassidy, table: [dynamite]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    phase: start
    deck: [missed/2S]
    steps:
      - expect: {ann: {life: 2, hand: 8}}
  - name: Black Jack goes on at exactly 21
    note: Ruling 16
    players: {ann: {role: sheriff, character: legend-black-jack}, bob: {}, cat: {role: renegade}, dan: {}}
    phase: start
    deck: [bang/AS, bang/KH, missed/2S]
    steps:
      - ann uses legend-black-jack
      - expect: {ann: {hand: [bang/AS, bang/KH, missed/2S]}}
  - name: Calamity Janet shoots and dodges with any card
    players:
      ann: {role: sheriff, character: legend-calamity-janet, hand: [beer, saloon]}
      bob: {character: legend-calamity-janet, hand: [panic]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays beer as bang on bob
      - bob plays panic as missed
      - ann cannot play saloon as bang
      - expect: {bob: {life: 4}}
  - name: El Gringo takes a card from the hand, and the card that hit
    note: Ruling 17
    players:
      ann: {role: sheriff, hand: [bang, beer]}
      bob: {character: legend-el-gringo}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - expect: {bob: {hand: [bang, beer]}}
  - name: Jesse Jones picks from a hand that he sees
    players:
      ann: {role: sheriff, character: legend-jesse-jones}
      bob: {hand: [bang, beer, missed]}
      cat: {role: renegade}
      dan: {}
    phase: start
    deck: [panic]
    steps:
      - ann uses legend-jesse-jones on bob
      - ann chooses beer
      - expect: {ann: {hand: [beer, panic]}, bob: {hand: [bang, missed]}}
  - name: Jourdonnais escapes Indians! on a jack
    note: Ruling 13
    players:
      ann: {role: sheriff, hand: [indians]}
      bob: {character: legend-jourdonnais}
      cat: {role: renegade}
      dan: {}
    deck: [missed/JC]
    steps:
      - ann plays indians
      - bob uses legend-jourdonnais
      - expect: {bob: {life: 4}, cat: {life: 3}}
  - name: Jourdonnais checks once, and a real Barrel still works
    note: Ruling 13
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {character: legend-jourdonnais, table: [barrel]}
      cat: {role: renegade}
      dan: {}
    deck: [beer/10H, beer/6H]
    steps:
      - ann plays bang on bob
      - bob uses legend-jourdonnais
      - bob cannot use legend-jourdonnais
      - bob uses barrel
      - expect: {bob: {life: 4}, discard: 3}
  - name: Kit Carlson draws three and may give one
    players:
      ann: {role: sheriff, character: legend-kit-carlson, hand: [missed]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    phase: start
    deck: [bang, beer, panic]
    steps:
      - ann uses legend-kit-carlson on cat
      - ann cannot choose missed
      - ann chooses beer
      - expect: {ann: {hand: 3}, cat: {hand: [beer]}}
  - name: Lucky Duke picks for another's Barrel, and keeps the card in his turn
    note: Ruling 11
    players:
      ann: {role: sheriff, character: legend-lucky-duke, hand: [bang]}
      bob: {table: [barrel]}
      cat: {role: renegade}
      dan: {}
    deck: [beer, missed]
    steps:
      - ann plays bang on bob
      - bob uses barrel
      - ann chooses missed
      - expect: {bob: {life: 3}, ann: {hand: [missed]}}
  - name: Outside his turn Lucky Duke keeps nothing
    note: Ruling 11
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {character: legend-lucky-duke, table: [barrel]}
      cat: {role: renegade}
      dan: {}
    deck: [missed, beer]
    steps:
      - ann plays bang on bob
      - bob uses barrel
      - bob chooses beer
      - expect: {bob: {life: 4, hand: []}}
  - name: Lucky Duke has no say in an ability's check
    note: Ruling 11
    players:
      ann: {role: sheriff, character: legend-lucky-duke, hand: [bang]}
      bob: {character: jourdonnais}
      cat: {role: renegade}
      dan: {}
    deck: [beer, missed]
    steps:
      - ann plays bang on bob
      - bob uses jourdonnais
      - expect: {ann: {hand: []}, deck: [missed]}
  - name: A Horseshoe gives Lucky Duke a third card
    note: Ruling 11
    with: [legends, gold-rush]
    players:
      ann: {role: sheriff, character: legend-lucky-duke, hand: [bang]}
      bob: {table: [barrel], gear: [horseshoe]}
      cat: {role: renegade}
      dan: {}
    deck: [beer, missed, panic]
    steps:
      - ann plays bang on bob
      - bob uses barrel
      - ann chooses panic
      - expect: {ann: {hand: [panic]}}
  - name: A BANG! at Paul Regret costs a second card
    players:
      ann: {role: sheriff, hand: [bang, beer], table: [schofield]}
      bob: {character: legend-paul-regret}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - ann discards beer
      - expect: {ann: {hand: []}, bob: {life: 2}}
  - name: Paul Regret is safe from a lone BANG!
    note: Ruling 17
    players:
      ann: {role: sheriff, hand: [bang], table: [schofield]}
      bob: {character: legend-paul-regret}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann cannot play bang on bob
      - ann plays bang on cat
  - name: Pedro Ramirez also takes the top discard
    players: {ann: {role: sheriff, character: legend-pedro-ramirez}, bob: {}, cat: {role: renegade}, dan: {}}
    phase: start
    deck: [bang, panic]
    discard: [beer, missed]
    steps:
      - expect: {ann: {hand: [bang, panic, beer]}}
  - name: Rose Doolan reaches anybody, and has one Panic! a turn
    note: Ruling 17
    players:
      ann: {role: sheriff, character: legend-rose-doolan, hand: [scope, bang], table: [barrel]}
      bob: {}
      cat: {role: renegade, character: paul-regret, table: [mustang]}
      dan: {}
    steps:
      - ann uses legend-rose-doolan on cat
      - ann chooses barrel
      - ann chooses mustang
      - ann cannot use legend-rose-doolan
      - ann plays bang on cat
      - expect: {ann: {hand: [scope, mustang], table: []}}
  - name: Sid Ketchum shoots once a turn on regaining life
    players:
      ann: {role: sheriff, character: legend-sid-ketchum, life: 1, hand: [beer, missed, panic, bang]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays beer
      - ann uses legend-sid-ketchum on bob
      - ann uses legend-sid-ketchum
      - ann discards missed
      - ann discards panic
      - ann cannot use legend-sid-ketchum on bob
      - ann plays bang on bob
      - expect: {ann: {life: 3}, bob: {life: 2}}
  - name: No miss stops Slab's BANG!, but one stops his Gatling
    players:
      ann: {role: sheriff, character: legend-slab-the-killer, hand: [bang, gatling]}
      bob: {hand: [missed]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob cannot play missed
      - ann plays gatling
      - bob plays missed
      - expect: {bob: {life: 3}}
  - name: Suzy Lafayette draws up to two
    players:
      ann: {role: sheriff, character: legend-suzy-lafayette, hand: [bang, beer]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    deck: [panic]
    steps:
      - ann plays bang on bob
      - expect: {ann: {hand: [beer, panic]}}
  - name: Vulture Sam inherits
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1, hand: [panic]}
      cat: {role: renegade, character: legend-vulture-sam}
      dan: {}
    steps:
      - ann plays bang on bob
      - expect: {cat: {hand: [panic]}}
  - name: Vulture Sam turns back for good, and nobody is rewarded
    note: Ruling 12
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {character: legend-vulture-sam, life: 1, hand: [beer]}
      cat: {role: renegade}
      dan: {}
    feats: [borderlands]
    steps:
      - ann plays bang on bob
      - bob passes
      - bob passes
      - expect: {bob: {character: vulture-sam, life: 4, fame: 0, hand: [beer]}, ann: {hand: []}}
      - ann ends turn
      - bob cannot use borderlands
  - name: Vulture Sam may try Beer first
    note: Ruling 12
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {character: legend-vulture-sam, life: 1, hand: [beer]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob plays beer
      - expect: {bob: {character: legend-vulture-sam, life: 1}}
  - name: As Sheriff too he gets four life
    note: Ruling 12
    players:
      ann: {role: sheriff, character: legend-vulture-sam, life: 1}
      bob: {hand: [bang]}
      cat: {role: renegade}
      dan: {}
    turn: bob
    steps:
      - bob plays bang on ann
      - expect: {ann: {life: 4}, winners: []}
  - name: Willy the Kid's shot uses up his claim
    note: Ruling 14
    players:
      ann: {role: sheriff, character: legend-willy-the-kid, hand: [bang, bang]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    feats: [borderlands]
    steps:
      - ann plays bang on bob
      - ann plays bang on bob
      - ann uses legend-willy-the-kid on bob
      - ann cannot use legend-willy-the-kid
      - ann cannot use borderlands
      - expect: {bob: {life: 1}}
  - name: Only Jesse Jones sees the hand
    players:
      ann: {role: sheriff, character: legend-jesse-jones}
      bob: {hand: [bang, beer, missed]}
      cat: {role: renegade}
      dan: {}
    phase: start
    steps:
      - ann uses legend-jesse-jones on bob
      - ann chooses beer
      - expect: {ann: {sees: {bob: {hand: [bang, missed]}}}, cat: {sees: {ann: {hand: []}, bob: {hand: []}}}}
  - name: Jourdonnais checks against a Pardner, which is a brown card
    note: Ruling 13
    with: [gold-rush]
    players: {ann: {role: sheriff, gold: 2}, bob: {character: legend-jourdonnais}, cat: {role: renegade}, dan: {}}
    shop: [pardner]
    deck: [bang/AS]
    steps:
      - ann uses buy on pardner
      - ann chooses duel
      - ann uses duel on bob
      - bob uses legend-jourdonnais
      - expect: {bob: {life: 4}}
  - name: Sid Ketchum has no shot for life regained out of turn
    players:
      ann: {role: sheriff, hand: [saloon]}
      bob: {character: legend-sid-ketchum, life: 2}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays saloon
      - bob cannot use legend-sid-ketchum
      - expect: {bob: {life: 3}}
  - name: Rose Doolan reaches past Mustang and Paul Regret
    note: Ruling 17
    players:
      ann: {role: sheriff, character: legend-rose-doolan, hand: [bang]}
      bob: {}
      cat: {role: renegade, character: paul-regret, table: [mustang]}
      dan: {}
    steps:
      - ann plays bang on cat
      - expect: {cat: {life: 2}}

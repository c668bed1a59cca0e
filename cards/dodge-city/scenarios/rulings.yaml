# Fine points, and rules that meet. ../README.md lists the ids in the notes, or links to them.
with: [dodge-city]
scenarios:
  # Cards

  - name: Whisky, Tequila and Canteen may be wasted at full life, and Brawl on players with no cards
    note: D36
    players:
      ann: {role: sheriff, hand: [whisky, tequila, brawl, bang, bang, bang], table: [canteen]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann plays whisky
      - ann discards bang
      - ann plays tequila on bob
      - ann discards bang
      - ann uses canteen
      - ann plays brawl
      - ann discards bang
      - expect: {ann: {life: 5, hand: [], table: []}, bob: {life: 4}, discard: 7}

  - name: Green shots in play or in the hand are no answer to Indians!
    note: D5
    players:
      ann: {role: sheriff, hand: [indians]}
      bob: {hand: [knife, bang], table: [pepperbox]}
      cat: {}
      dan: {}
    steps:
      - ann plays indians
      - bob cannot discard knife
      - bob cannot use pepperbox
      - bob passes
      - expect: {bob: {life: 3, hand: [knife, bang], table: [pepperbox]}}

  - name: Two Dynamites leapfrog each other, and one explodes without the other
    note: D14
    players:
      ann: {role: sheriff, table: [dynamite/2H]}
      bob: {table: [dynamite/10C]}
      cat: {}
      dan: {}
    phase: start
    deck: [beer/7H, bang, bang, beer/8H, panic, panic, missed/2S]
    steps:
      - ann ends turn
      - expect: {bob: {table: []}, cat: {table: [dynamite/2H]}, dan: {table: [dynamite/10C]}}
      - bob ends turn
      - expect: {cat: {life: 1, table: []}, dan: {life: 4, table: [dynamite/10C]}}

  # Characters

  - name: A Brawl paid with a diamond reaches Apache Kid, and so does Johnny Kisch's diamond
    note: D19, D36
    with: [promos]
    players:
      ann: {role: sheriff, character: johnny-kisch, hand: [brawl, bang/2D, remington/6D]}
      bob: {character: apache-kid, table: [remington/KC, barrel]}
      cat: {}
      dan: {}
    steps:
      - ann plays brawl
      - ann discards bang
      - ann chooses barrel
      - ann plays remington
      - expect: {ann: {table: [remington/6D]}, bob: {table: []}}

  - name: Apache Kid is not asked to answer a diamond shot, and his own diamond works on himself
    note: D16, D36
    players:
      ann: {role: sheriff, character: calamity-janet, hand: [missed/8D]}
      bob: {character: apache-kid, hand: [missed/2S, panic/8D], table: [scope]}
      cat: {}
      dan: {}
    steps:
      - ann plays missed as bang on bob
      - bob cannot play missed
      - ann ends turn
      - bob plays panic/8D on bob
      - bob chooses scope
      - expect: {bob: {life: 3, hand: 4, table: []}}

  - name: Doc Holyday is the source of his shot
    note: D20
    players:
      ann: {role: sheriff, character: doc-holyday, hand: [beer, duel]}
      bob: {life: 1, table: [barrel]}
      cat: {}
      dan: {}
    deck: [missed/2S, bang, bang, panic]
    steps:
      - ann uses doc-holyday on bob
      - ann discards beer
      - ann discards duel
      - bob uses barrel
      - expect: {ann: {hand: [bang, bang, panic]}, bob: {alive: false}}

  - name: Belle Star stops a Barrel and a Mustang for her turn only, and never Jourdonnais or Paul Regret
    note: D21
    players:
      ann: {role: sheriff, character: belle-star, hand: [bang, gatling]}
      bob: {character: jourdonnais, hand: [bang], table: [barrel, mustang]}
      cat: {table: [barrel]}
      dan: {character: paul-regret}
    deck: [beer/7H, duel, duel, beer/8H]
    steps:
      - ann cannot play bang on dan
      - ann plays bang on bob
      - bob cannot use barrel
      - bob uses jourdonnais
      - ann ends turn
      - bob plays bang on cat
      - cat uses barrel
      - expect: {bob: {life: 4}, cat: {life: 4}}

  - name: A Dodge that Elena Fuente plays as a Missed! draws nothing
    note: D24
    players:
      ann: {role: sheriff, character: slab-the-killer, hand: [bang]}
      bob: {character: elena-fuente, hand: [dodge, stagecoach]}
      cat: {}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob plays dodge as missed
      - bob plays stagecoach as missed
      - expect: {bob: {life: 3, hand: []}}

  - name: Another's death by the same Gatling saves neither Greg Digger nor Herb Hunter
    note: D26
    players:
      ann: {role: sheriff, hand: [gatling]}
      bob: {role: deputy, life: 1}
      cat: {role: deputy, character: greg-digger, life: 1}
      dan: {role: deputy, character: herb-hunter, life: 1}
      eve: {}
    deck: [beer/7H, beer/8H]
    steps:
      - ann plays gatling
      - dan cannot play beer
      - expect: {cat: {alive: false}, dan: {alive: false}, deck: [beer/7H, beer/8H]}

  - name: Greg Digger, saved by his own Beer, then heals for each player whom the Gatling killed
    note: D25, D26
    players:
      ann: {role: sheriff, hand: [gatling]}
      bob: {role: renegade, life: 1}
      cat: {character: greg-digger, life: 1, hand: [beer]}
      dan: {role: renegade, life: 1}
    steps:
      - ann plays gatling
      - cat plays beer
      - expect: {cat: {life: 4, hand: []}}

  - name: Molly Stark draws nothing for Brawl or Can Can, and one card for each BANG! of a Duel
    note: D27
    players:
      ann: {role: sheriff, hand: [brawl, missed, duel, bang], table: [can-can]}
      bob: {character: molly-stark, hand: [scope, barrel, bang, bang]}
      cat: {}
      dan: {}
    deck: [beer, panic, saloon]
    blind: [scope, barrel]
    steps:
      - ann plays brawl
      - ann discards missed
      - ann chooses hand
      - ann uses can-can on bob
      - ann chooses hand
      - ann plays duel on bob
      - bob discards bang
      - ann discards bang
      - bob discards bang
      - expect: {ann: {life: 4}, bob: {hand: [beer, panic]}, deck: [saloon]}

  - name: The card that Molly Stark draws for one Beer can be the second Beer that she needs
    note: D28
    with: [fistful-of-cards]
    players:
      ann: {role: sheriff, hand: [missed]}
      bob: {character: molly-stark, life: 1, hand: [beer/7H]}
      cat: {}
      dan: {}
    phase: start
    events: [russian-roulette]
    deck: [beer/8H, duel]
    steps:
      - ann plays missed
      - bob plays beer/7H
      - bob plays beer/8H
      - expect: {bob: {life: 1, hand: [duel]}}

  - name: Molly Stark draws neither for a Beer against her own Dynamite nor for her hand limit
    note: D36
    players:
      ann: {role: sheriff, character: molly-stark, life: 3, hand: [beer], table: [dynamite]}
      bob: {}
      cat: {}
      dan: {}
    phase: start
    deck: [missed/2S, duel, panic, bang, bang, saloon]
    steps:
      - ann plays beer
      - ann ends turn
      - ann discards duel
      - expect: {ann: {life: 1, hand: [panic]}, bob: {hand: [bang, bang]}, deck: [saloon]}

  - name: Pat Brennan cannot take his way out of Jail
    note: D29
    players:
      ann: {role: sheriff, table: [barrel]}
      bob: {character: pat-brennan, table: [jail]}
      cat: {}
      dan: {}
    deck: [missed/2S]
    steps:
      - ann ends turn
      - bob cannot use pat-brennan
      - expect: {turn: cat, bob: {hand: [], table: []}}

  - name: A Beer takes Tequila Joe from 0 to 2, and gives him nothing with two players left
    note: D30
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {character: tequila-joe, life: 1, hand: [beer/7H, beer/8H, punch]}
      cat: {role: renegade, life: 1}
      dan: {alive: false}
    steps:
      - ann plays bang on bob
      - bob plays beer/7H
      - ann ends turn
      - bob plays punch on cat
      - bob plays beer/8H
      - expect: {bob: {life: 2}, cat: {alive: false}}

  # Vera Custer

  - name: Vera Custer has no ability before she first chooses, and may choose the same player twice
    note: D33
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {character: vera-custer}
      cat: {character: paul-regret}
      dan: {alive: false}
    deck: [barrel, scope, duel, duel, bang, panic]
    steps:
      - ann plays bang on bob
      - ann ends turn
      - bob chooses cat
      - bob ends turn
      - cat ends turn
      - ann cannot play bang on bob
      - ann ends turn
      - bob chooses cat
      - expect: {bob: {life: 2, max_life: 3, hand: 4}}

  - name: A turn lost in Jail ends Vera Custer's copy and gives her no new one
    note: D32
    players:
      ann: {character: vera-custer}
      bob: {role: sheriff, character: paul-regret, hand: [jail, bang/2C]}
      cat: {}
      dan: {alive: false}
    phase: start
    deck: [beer, beer, duel, duel, panic, panic, missed/2S]
    steps:
      - ann chooses bob
      - ann ends turn
      - bob cannot play bang on ann
      - bob plays jail on ann
      - bob ends turn
      - cat ends turn
      - ann cannot choose bob
      - bob plays bang/2C on ann
      - expect: {ann: {life: 2, hand: [beer, beer]}}

  - name: As Doc Holyday, Vera Custer shoots once, and two diamonds do nothing to Apache Kid
    note: D20, D33
    players:
      ann: {role: sheriff, character: vera-custer, hand: [bang/2D, bang/3D]}
      bob: {character: apache-kid}
      cat: {character: doc-holyday}
      dan: {}
    phase: start
    steps:
      - ann chooses cat
      - ann uses doc-holyday on bob
      - ann discards bang/2D
      - ann discards bang/3D
      - ann cannot use doc-holyday
      - expect: {ann: {hand: 2}, bob: {life: 3}}

  - name: As Apache Kid, Vera Custer is immune to his diamonds
    note: D16, D33
    players:
      ann: {role: sheriff, character: vera-custer}
      bob: {character: apache-kid, hand: [indians/KD]}
      cat: {}
      dan: {}
    phase: start
    steps:
      - ann chooses bob
      - ann ends turn
      - bob plays indians/KD
      - ann cannot discard bang
      - expect: {ann: {life: 4}, cat: {life: 3}}

  - name: As Belle Star, Vera Custer switches off Belle's own cards, and loses hers in Belle's turn
    note: D21, D33
    players:
      ann: {role: sheriff, character: vera-custer, hand: [bang/2C], table: [mustang]}
      bob: {character: belle-star, hand: [bang/3C], table: [hideout]}
      cat: {}
      dan: {}
    phase: start
    deck: [beer, beer]
    steps:
      - ann chooses bob
      - ann plays bang on bob
      - ann ends turn
      - bob plays bang/3C on ann
      - expect: {ann: {life: 3}, bob: {life: 3}}

  - name: As Calamity Janet, Vera Custer fires a Missed! and dodges with a BANG!
    note: D33
    players:
      ann: {role: sheriff, character: vera-custer}
      bob: {character: calamity-janet, hand: [punch]}
      cat: {}
      dan: {}
    phase: start
    deck: [missed, bang]
    steps:
      - ann chooses bob
      - ann plays missed as bang on dan
      - ann ends turn
      - bob plays punch on ann
      - ann plays bang as missed
      - expect: {ann: {life: 4, hand: []}, dan: {life: 3}}

  - name: As Kit Carlson, Vera Custer keeps two of three
    note: D32
    players:
      ann: {role: sheriff, character: vera-custer}
      bob: {character: kit-carlson}
      cat: {}
      dan: {}
    phase: start
    deck: [beer, duel, panic]
    steps:
      - ann chooses bob
      - ann chooses panic
      - ann chooses beer
      - expect: {ann: {hand: [beer, panic]}, deck: [duel]}

  - name: As Bill Noface, Vera Custer counts wounds from her own maximum
    note: D22, D33
    players:
      ann: {character: vera-custer, life: 1}
      bob: {role: sheriff, character: bill-noface}
      cat: {}
      dan: {}
    phase: start
    steps:
      - ann chooses bob
      - expect: {ann: {max_life: 3, hand: 3}}

  - name: As Herb Hunter, Vera Custer draws for an elimination just as he does
    note: D25, D33
    players:
      ann: {role: sheriff, character: vera-custer, hand: [bang/2C]}
      bob: {role: renegade, life: 1}
      cat: {character: herb-hunter}
      dan: {}
    phase: start
    steps:
      - ann chooses cat
      - ann plays bang/2C on bob
      - expect: {ann: {hand: 4}, cat: {hand: 2}}

  - name: As Herb Hunter, Vera Custer gets nothing for the Gatling that kills her too
    note: D26, D33
    players:
      ann: {character: vera-custer, life: 1}
      bob: {role: sheriff, character: herb-hunter, hand: [gatling]}
      cat: {role: renegade, life: 1}
      dan: {}
    phase: start
    deck: [barrel, scope, bang, bang, panic, panic, panic, duel, duel, duel, missed, saloon]
    steps:
      - ann chooses bob
      - ann plays barrel
      - ann ends turn
      - bob plays gatling
      - ann passes
      - expect: {ann: {alive: false, hand: []}, bob: {hand: 9}, deck: [saloon]}

  - name: As Vulture Sam, Vera Custer inherits all that Sam himself leaves
    note: D31, D33
    players:
      ann: {role: sheriff, character: vera-custer, hand: [bang]}
      bob: {role: renegade, character: vulture-sam, life: 1, hand: [duel], table: [scope]}
      cat: {}
      dan: {}
    phase: start
    deck: [missed, missed]
    steps:
      - ann chooses bob
      - ann plays bang on bob
      - expect: {ann: {hand: [missed, missed, duel, scope]}, discard: 1}

  - name: Vera Custer, sitting first after the victim, picks before Vulture Sam
    note: D31, D36
    players:
      ann: {role: sheriff, character: vera-custer, hand: [bang]}
      bob: {}
      cat: {character: vulture-sam}
      dan: {role: deputy, life: 1, table: [scope, schofield, knife]}
    phase: start
    steps:
      - ann chooses cat
      - ann plays bang on dan
      - ann chooses scope
      - cat chooses knife
      - expect: {ann: {hand: []}, cat: {hand: [knife]}, dan: {table: []}}

  - name: As Suzy Lafayette, an empty-handed Vera Custer draws one card at once, and then her two
    note: D32, B50
    players:
      ann: {role: sheriff, character: vera-custer}
      bob: {character: suzy-lafayette, hand: [duel]}
      cat: {}
      dan: {}
    phase: start
    steps:
      - ann chooses bob
      - expect: {ann: {hand: 3}}

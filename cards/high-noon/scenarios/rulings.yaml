# Fine points, and rules that meet. ../README.md lists the ids in the notes, or links to them.
with: [high-noon]
scenarios:
  # Suits, and the lack of abilities

  - name: Under Blessing no diamond is left to shield Apache Kid, not even Doc Holyday's two
    note: E4, D20
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: doc-holyday, hand: [bang/2D, bang/3D], table: [conestoga]}
      bob: {character: apache-kid, table: [scope]}
      cat: {}
      dan: {}
    event: blessing
    steps:
      - ann uses doc-holyday on bob
      - ann discards bang
      - ann discards bang
      - ann uses conestoga on bob
      - expect: {ann: {hand: [scope]}, bob: {life: 2}}

  - name: Hangover stops Belle Star, Apache Kid, Elena Fuente and Molly Stark
    note: E6
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: belle-star, hand: [bang/2D, gatling]}
      bob: {character: apache-kid, table: [sombrero]}
      cat: {character: elena-fuente, hand: [panic, missed]}
      dan: {character: molly-stark, hand: [missed]}
    event: hangover
    steps:
      - ann plays bang on bob
      - bob passes
      - ann plays gatling
      - bob uses sombrero
      - cat cannot play panic
      - cat plays missed
      - dan plays missed
      - expect: {bob: {life: 2}, cat: {hand: [panic]}, dan: {life: 4, hand: []}}

  - name: Under Hangover Kit Carlson, Claus, Black Jack and Pat Brennan draw a plain two
    note: E6
    with: [dodge-city, promos]
    players:
      ann: {role: sheriff, character: kit-carlson, table: [scope]}
      bob: {character: claus-the-saint}
      cat: {character: black-jack}
      dan: {character: pat-brennan}
    phase: start
    events: [hangover]
    deck: [duel, duel, bang, bang, beer/7H, beer/8H, panic, panic]
    steps:
      - ann ends turn
      - bob ends turn
      - cat ends turn
      - dan cannot use pat-brennan
      - expect: {ann: {hand: [duel, duel]}, bob: {hand: [bang, bang]}, cat: {hand: 2}, dan: {hand: [panic, panic]}}

  - name: Vera Custer has no copy left when Hangover ends
    note: E6, D32
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: paul-regret, hand: [bang/2C]}
      bob: {character: vera-custer}
      cat: {alive: false}
      dan: {alive: false}
    turn: bob
    phase: start
    events: [hangover, shootout]
    deck: [barrel, scope, duel, duel, mustang, panic]
    steps:
      - bob chooses ann
      - bob plays scope
      - bob ends turn
      - ann ends turn
      - bob ends turn
      - ann plays bang/2C on bob
      - expect: {event: shootout, bob: {life: 2}}

  # One-off events and bans

  - name: The Doctor gives Tequila Joe one life, also with two players left
    note: E8
    with: [dodge-city]
    players:
      ann: {role: sheriff, life: 3}
      bob: {character: tequila-joe, life: 1}
      cat: {alive: false}
      dan: {alive: false}
    phase: start
    events: [the-doctor]
    steps:
      - expect: {ann: {life: 3}, bob: {life: 2}}

  - name: Under The Reverend a Beer may be played as another card, or be part of Sid Ketchum's rescue
    note: E9, E42
    with: [dodge-city, promos]
    players:
      ann: {role: sheriff, character: uncle-will, hand: [gatling, beer]}
      bob: {character: elena-fuente, hand: [beer]}
      cat: {character: sid-ketchum, life: 1, hand: [beer, beer]}
      dan: {}
    event: the-reverend
    deck: [bang, bang, bang, bang]
    steps:
      - ann plays gatling
      - bob plays beer as missed
      - cat uses sid-ketchum
      - cat discards beer
      - cat discards beer
      - ann plays beer as general-store
      - ann chooses bang
      - bob chooses bang
      - cat chooses bang
      - expect: {ann: {hand: [bang]}, bob: {life: 3}, cat: {life: 1}}

  - name: Under The Sermon a BANG! may pay a cost, or be played as another card
    note: E42
    with: [dodge-city, promos]
    players:
      ann: {role: sheriff, character: uncle-will, hand: [springfield, bang, bang]}
      bob: {}
      cat: {}
      dan: {}
    event: the-sermon
    deck: [beer, beer, beer, beer]
    steps:
      - ann plays springfield on cat
      - ann discards bang
      - ann plays bang as general-store
      - ann chooses beer
      - bob chooses beer
      - cat chooses beer
      - expect: {ann: {hand: [beer]}, cat: {life: 3}}

  - name: Under The Sermon Calamity Janet has no Missed! for her own Duel, but has one for another's
    note: E10
    players:
      ann: {role: sheriff, character: calamity-janet, hand: [duel, missed]}
      bob: {hand: [bang, duel]}
      cat: {}
      dan: {}
    event: the-sermon
    steps:
      - ann plays duel on bob
      - bob discards bang
      - ann cannot discard missed
      - ann ends turn
      - bob plays duel on ann
      - ann discards missed
      - expect: {ann: {life: 4, hand: []}, bob: {life: 3}}

  - name: Handcuffs go by a card's own suit when it is played as another, and come off with the turn
    note: E19
    players:
      ann: {role: sheriff, character: calamity-janet}
      bob: {hand: [bang/2D]}
      cat: {}
      dan: {}
    phase: start
    events: [handcuffs]
    deck: [missed/2S, missed/10C]
    steps:
      - ann chooses clubs
      - ann cannot play missed/2S
      - ann plays missed/10C as bang on bob
      - ann ends turn
      - bob chooses diamonds
      - bob plays bang/2D on ann
      - ann plays missed/2S
      - expect: {ann: {life: 5, hand: []}, bob: {life: 3}}

  # Drawing

  - name: Train Arrival's card comes on top of what Black Jack, Jesse Jones and Pedro Ramirez draw
    note: E13, B55
    players:
      ann: {role: sheriff, character: black-jack}
      bob: {character: jesse-jones}
      cat: {character: pedro-ramirez}
      dan: {hand: [duel]}
    phase: start
    events: [train-arrival]
    deck: [missed/2S, beer/7H, missed/3S, missed/4S, bang, bang, panic, panic]
    discard: [saloon]
    steps:
      - ann ends turn
      - bob uses jesse-jones on dan
      - bob ends turn
      - cat uses pedro-ramirez
      - expect: {ann: {hand: 4}, bob: {hand: [duel, bang, bang]}, cat: {hand: [saloon, panic, panic]}}

  - name: Under Train Arrival a red third card earns Black Jack nothing
    note: E13, B55
    players:
      ann: {role: sheriff, character: black-jack}
      bob: {}
      cat: {}
      dan: {}
    phase: start
    events: [train-arrival]
    deck: [beer/7H, missed/2S, beer/8H]
    steps:
      - expect: {ann: {hand: 3}}

  - name: Under Thirst Pat Brennan still takes his card, and Vera Custer as Pixie Pete draws two
    note: E13, E14
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: pat-brennan}
      bob: {character: vera-custer}
      cat: {character: pixie-pete, table: [scope]}
      dan: {}
    phase: start
    events: [thirst]
    steps:
      - ann uses pat-brennan on cat's scope
      - ann ends turn
      - bob chooses cat
      - expect: {ann: {hand: [scope]}, bob: {hand: 2}}

  # Ghost Town

  - name: As a ghost Kit Carlson takes three, and Black Jack may get a fourth
    note: E15
    players:
      ann: {role: sheriff}
      bob: {character: kit-carlson, alive: false}
      cat: {character: black-jack, alive: false}
      dan: {}
    event: ghost-town
    deck: [barrel, scope, mustang, missed/2S, beer/7H, duel, panic]
    steps:
      - ann ends turn
      - bob plays barrel
      - bob plays scope
      - bob plays mustang
      - bob ends turn
      - expect: {turn: cat, cat: {hand: [missed/2S, beer/7H, duel, panic]}}

  - name: A ghost makes a third player, so his Beer works, and no wound puts him in debt
    note: E17, E42
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {alive: false}
      cat: {role: renegade}
      dan: {alive: false}
    event: ghost-town
    deck: [duel, beer, missed]
    steps:
      - ann ends turn
      - bob plays duel on ann
      - ann discards bang
      - bob plays beer
      - expect: {turn: bob, bob: {life: 1, hand: [missed]}}

  - name: The ghost of Vera Custer copies a living player
    note: E15
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: willy-the-kid}
      bob: {character: vera-custer, alive: false}
      cat: {}
      dan: {}
    event: ghost-town
    deck: [bang, bang, bang]
    steps:
      - ann ends turn
      - bob chooses ann
      - bob plays bang on cat
      - bob plays bang on cat
      - expect: {cat: {life: 2}}

  - name: A ghost Deputy's exit costs the Sheriff nothing, and a ghost Herb Hunter draws nothing for it
    note: E16
    with: [dodge-city]
    players:
      ann: {role: sheriff, hand: [duel]}
      bob: {role: deputy, character: herb-hunter, alive: false}
      cat: {}
      dan: {}
    event: ghost-town
    deck: [barrel, scope, mustang, bang, bang]
    steps:
      - ann ends turn
      - bob plays barrel
      - bob plays scope
      - bob plays mustang
      - bob ends turn
      - expect: {ann: {hand: [duel]}, bob: {alive: false, hand: []}, cat: {hand: [bang, bang]}}

  - name: The ghost of Suzy Lafayette leaves with no cards
    note: E15, E16
    players:
      ann: {role: sheriff}
      bob: {character: suzy-lafayette, alive: false}
      cat: {}
      dan: {}
    event: ghost-town
    deck: [bang, bang, bang, bang]
    steps:
      - ann ends turn
      - expect: {bob: {hand: 4}}
      - bob ends turn
      - bob discards bang
      - bob discards bang
      - bob discards bang
      - bob discards bang
      - expect: {turn: cat, bob: {alive: false, hand: []}}

  - name: A ghost Renegade who kills the last living player wins
    note: E18
    players:
      ann: {role: sheriff, life: 1}
      bob: {role: renegade, alive: false}
      cat: {life: 1}
      dan: {alive: false}
    event: ghost-town
    deck: [gatling, missed, missed]
    steps:
      - ann ends turn
      - bob plays gatling
      - expect: {winners: [bob]}

  - name: A ghost Deputy who kills the Sheriff hands the game to the Outlaws, not to the living Renegade
    note: E18
    players:
      ann: {role: sheriff, life: 1}
      bob: {role: deputy, alive: false}
      cat: {role: renegade}
      dan: {alive: false}
    event: ghost-town
    deck: [bang, missed, missed]
    steps:
      - ann ends turn
      - bob plays bang on ann
      - expect: {winners: [dan]}

  - name: When a ghost Outlaw kills the last Renegade, the Sheriff wins only as the ghost leaves
    note: E18
    players:
      ann: {role: sheriff}
      bob: {alive: false}
      cat: {role: renegade, life: 1}
      dan: {alive: false}
    event: ghost-town
    deck: [bang, barrel, scope]
    steps:
      - ann ends turn
      - bob plays bang on cat
      - expect: {cat: {alive: false}, winners: []}
      - bob plays barrel
      - bob plays scope
      - bob ends turn
      - expect: {winners: [ann]}

  # New Identity

  - name: A New Identity is no wound for Bart Cassidy, and its ability works in the same turn
    note: E20
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: bart-cassidy}
      bob: {character: lucky-duke}
      cat: {}
      dan: {}
    phase: start
    events: [new-identity]
    characters: [pixie-pete, rose-doolan]
    deck: [bang, beer, beer]
    steps:
      - ann uses new-identity
      - ann ends turn
      - ann discards bang
      - bob uses new-identity
      - expect: {ann: {character: pixie-pete, life: 2, max_life: 4, hand: [beer, beer]}, bob: {character: rose-doolan}}

  - name: A spare character that one player declines is not offered to the next
    note: E20
    players:
      ann: {role: sheriff, character: bart-cassidy}
      bob: {character: lucky-duke}
      cat: {}
      dan: {}
    phase: start
    events: [new-identity]
    characters: [el-gringo, rose-doolan]
    steps:
      - ann passes
      - ann ends turn
      - bob uses new-identity
      - expect: {ann: {character: bart-cassidy}, bob: {character: rose-doolan}}

  - name: Vera Custer keeps the ability that she copied when its owner takes a New Identity
    note: E20, D33
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: vera-custer}
      bob: {character: paul-regret, hand: [bang/2C]}
      cat: {}
      dan: {}
    phase: start
    events: [new-identity]
    characters: [el-gringo, willy-the-kid]
    steps:
      - ann chooses bob
      - ann ends turn
      - bob uses new-identity
      - expect: {bob: {character: willy-the-kid}}
      - bob cannot play bang on ann

  # Three players

  - name: Of three, a death at High Noon wins nothing and pays nothing
    note: E2, D35
    with: [dodge-city]
    players:
      ann: {role: deputy}
      bob: {role: renegade, life: 1}
      cat: {role: outlaw}
    event: high-noon
    steps:
      - ann ends turn
      - expect: {ann: {hand: []}, bob: {alive: false}, cat: {life: 3, hand: 2}, winners: []}

  - name: Of three, a ghost who kills his old target wins nothing, and the survivor wins as he leaves
    note: E18, D35
    with: [dodge-city]
    players:
      ann: {role: deputy}
      bob: {role: renegade, alive: false}
      cat: {role: outlaw, life: 1}
    event: ghost-town
    deck: [bang, barrel, scope, mustang, schofield, dynamite]
    steps:
      - ann ends turn
      - bob plays bang on cat
      - expect: {bob: {hand: 5}, winners: []}
      - bob plays barrel
      - bob plays scope
      - bob plays mustang
      - bob plays schofield
      - bob ends turn
      - expect: {winners: [ann]}

  - name: Of three, an event lasts its round though the Deputy dies in the turn that brought it
    note: E3
    with: [dodge-city]
    players:
      ann: {role: deputy, life: 1, table: [dynamite]}
      bob: {role: renegade}
      cat: {role: outlaw}
    phase: start
    events: [thirst, train-arrival]
    deck: [missed/2S]
    steps:
      - expect: {ann: {alive: false}, turn: bob, event: thirst}

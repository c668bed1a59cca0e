# Fine points, and rules that meet. ../README.md lists the ids in the notes, or links to them.
with: [fistful-of-cards]
scenarios:
  # Drawing

  - name: In the Abandoned Mine Black Jack's bonus, and the second card of Jesse and Pedro, are discards too
    note: E22
    players:
      ann: {role: sheriff, character: black-jack}
      bob: {character: jesse-jones}
      cat: {character: pedro-ramirez}
      dan: {hand: [duel]}
    phase: start
    events: [abandoned-mine]
    discard: [missed/2S, beer/7H, scope, barrel, panic, saloon, gatling]
    steps:
      - ann ends turn
      - bob uses jesse-jones on dan
      - bob ends turn
      - cat uses pedro-ramirez
      - expect: {ann: {hand: [missed, beer, scope]}, bob: {hand: [duel, barrel]}, cat: {hand: [panic, saloon]}}

  - name: Peyote replaces the draw of Kit Carlson, Black Jack, Pedro Ramirez and Pat Brennan
    note: E27
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: kit-carlson, table: [scope]}
      bob: {character: black-jack}
      cat: {character: pedro-ramirez}
      dan: {character: pat-brennan}
    phase: start
    events: [peyote]
    deck: [missed/2S, beer/7H, beer/8H, missed/3S, missed/4S, missed/5S, duel]
    steps:
      - ann chooses red
      - ann ends turn
      - bob chooses red
      - bob chooses red
      - bob chooses red
      - bob ends turn
      - cat cannot use pedro-ramirez
      - cat chooses red
      - cat ends turn
      - dan cannot use pat-brennan
      - dan chooses red
      - expect: {ann: {hand: []}, bob: {hand: [beer, beer]}, cat: {hand: []}, dan: {hand: []}, deck: [duel]}

  - name: Hard Liquor and an ability of the draw phase exclude each other
    note: E27
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: jesse-jones, life: 3}
      bob: {character: pat-brennan, life: 3}
      cat: {character: tequila-joe, life: 1, table: [scope]}
      dan: {character: black-jack, hand: [duel]}
    phase: start
    events: [hard-liquor]
    steps:
      - ann uses jesse-jones on dan
      - ann cannot use hard-liquor
      - ann ends turn
      - bob uses hard-liquor
      - bob cannot use pat-brennan
      - bob ends turn
      - cat uses hard-liquor
      - expect: {ann: {life: 3, hand: 2}, bob: {life: 4, hand: []}, cat: {life: 2, hand: []}}

  - name: Hard Liquor may be drunk at full life
    note: E42
    players:
      ann: {role: sheriff, character: black-jack}
      bob: {}
      cat: {}
      dan: {}
    phase: start
    events: [hard-liquor]
    steps:
      - ann uses hard-liquor
      - expect: {ann: {life: 5, hand: []}}

  - name: Suzy Lafayette swaps her whole hand at the Ranch for as many cards, and no more
    note: E38, B46
    players:
      ann: {role: sheriff, character: suzy-lafayette, hand: [missed]}
      bob: {}
      cat: {}
      dan: {}
    phase: start
    events: [ranch]
    deck: [beer, duel, bang, bang, bang, panic]
    steps:
      - ann uses ranch
      - ann discards missed
      - ann discards beer
      - ann discards duel
      - expect: {ann: {hand: [bang, bang, bang]}, deck: [panic]}

  # Law of the West

  - name: Calamity Janet must fire the Missed! that she owes, unless her BANG! is spent
    note: E31, E42
    players:
      ann: {role: sheriff, character: calamity-janet}
      bob: {}
      cat: {}
      dan: {}
    phase: start
    events: [law-of-the-west]
    deck: [bang, missed]
    steps:
      - ann cannot end turn
      - ann plays bang on bob
      - ann ends turn
      - expect: {turn: bob, ann: {hand: [missed]}}

  - name: Uncle Will must open a store with the Missed! that he owes
    note: E42
    with: [promos]
    players:
      ann: {role: sheriff, character: uncle-will}
      bob: {}
      cat: {}
      dan: {}
    phase: start
    events: [law-of-the-west]
    deck: [duel, missed, beer, beer, beer, beer]
    steps:
      - ann cannot end turn
      - ann plays missed as general-store
      - ann chooses beer
      - bob chooses beer
      - cat chooses beer
      - ann ends turn
      - expect: {turn: bob, ann: {hand: [duel, beer]}}

  - name: A card with a cost is owed only while it can be paid for, and an owed card may itself be the payment
    note: E31
    with: [dodge-city]
    players:
      ann: {role: sheriff}
      bob: {}
      cat: {}
      dan: {}
    phase: start
    events: [law-of-the-west]
    deck: [barrel, springfield, whisky, duel]
    steps:
      - ann cannot end turn
      - ann plays barrel
      - ann ends turn
      - bob cannot end turn
      - bob plays whisky
      - bob discards duel
      - bob ends turn
      - expect: {turn: cat, ann: {hand: [springfield]}, bob: {hand: []}}

  - name: The Law of the West wants that very copy, and wants it again when it becomes playable
    note: E42
    players:
      ann: {role: sheriff, hand: [volcanic]}
      bob: {}
      cat: {}
      dan: {}
    phase: start
    events: [law-of-the-west]
    deck: [bang/2C, bang/3C]
    steps:
      - ann plays bang/2C on bob
      - ann plays volcanic
      - ann cannot end turn
      - ann plays bang/3C on bob
      - ann ends turn
      - expect: {turn: bob, bob: {life: 2}}

  - name: An owed card that was played is not owed again when it comes back to the hand
    note: E31
    players:
      ann: {role: sheriff}
      bob: {}
      cat: {}
      dan: {}
    phase: start
    events: [law-of-the-west]
    deck: [panic, barrel]
    steps:
      - ann plays barrel
      - ann plays panic on ann
      - ann chooses barrel
      - ann ends turn
      - expect: {turn: bob, ann: {hand: [barrel]}}

  - name: Jesse Jones and Pedro Ramirez owe the card from the deck, and Black Jack owes nothing for his third
    note: E31
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: jesse-jones}
      bob: {character: pedro-ramirez}
      cat: {character: black-jack}
      dan: {hand: [duel]}
    phase: start
    events: [law-of-the-west]
    deck: [knife, barrel, panic, mustang/8H, scope]
    discard: [saloon]
    steps:
      - ann uses jesse-jones on dan
      - ann cannot end turn
      - ann plays knife
      - ann ends turn
      - bob uses pedro-ramirez
      - bob cannot end turn
      - bob plays barrel
      - bob ends turn
      - cat cannot end turn
      - cat plays mustang
      - cat ends turn
      - expect: {turn: dan, ann: {hand: [duel]}, bob: {hand: [saloon]}, cat: {hand: [panic, scope]}}

  # Dead Man and Blood Brothers

  - name: The Dead Man pays a second reward, and does not return a second time
    note: E26, E42
    players:
      ann: {role: sheriff}
      bob: {alive: false}
      cat: {hand: [bang/2C, gatling]}
      dan: {}
    event: dead-man
    deck: [barrel, scope, mustang, schofield, duel, duel]
    steps:
      - ann ends turn
      - bob plays scope
      - bob plays schofield
      - bob ends turn
      - cat plays bang/2C on bob
      - cat plays gatling
      - expect: {bob: {alive: false}, cat: {hand: 5}}
      - cat ends turn
      - cat discards duel
      - dan ends turn
      - ann ends turn
      - expect: {turn: cat, bob: {alive: false}}

  - name: Dead Man passes by a first victim whose seat has already had its turn
    note: E26
    players:
      ann: {role: sheriff}
      bob: {role: renegade, life: 1}
      cat: {hand: [bang]}
      dan: {}
    turn: cat
    event: dead-man
    events: [ambush]
    steps:
      - cat plays bang on bob
      - cat ends turn
      - dan ends turn
      - ann ends turn
      - expect: {turn: cat, bob: {alive: false}}

  - name: A turn as a ghost does not use up the Dead Man's return
    note: E26
    with: [high-noon]
    players:
      ann: {role: sheriff}
      bob: {alive: false}
      cat: {}
      dan: {alive: false}
    event: ghost-town
    events: [dead-man]
    deck: [barrel, scope, mustang, bang, bang, barrel, schofield, mustang]
    steps:
      - ann ends turn
      - bob plays barrel
      - bob plays scope
      - bob plays mustang
      - bob ends turn
      - cat ends turn
      - dan plays barrel
      - dan plays schofield
      - dan plays mustang
      - dan ends turn
      - ann ends turn
      - expect: {event: dead-man, turn: bob, bob: {alive: true, life: 2, hand: 4}}

  - name: Of three, the Dead Man has lost his target, and killing it only pays three cards
    note: E26, D35
    with: [dodge-city]
    players:
      ann: {role: deputy}
      bob: {role: renegade, alive: false}
      cat: {role: outlaw, life: 1}
    event: dead-man
    deck: [bang/2C]
    steps:
      - ann ends turn
      - bob plays bang/2C on cat
      - expect: {bob: {hand: 6}, cat: {alive: false}, winners: []}

  - name: A Blood Brother gives Tequila Joe one life, also with two players left
    note: E25
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: el-gringo}
      bob: {character: tequila-joe, life: 1, hand: [duel]}
      cat: {alive: false}
      dan: {alive: false}
    phase: start
    events: [blood-brothers]
    steps:
      - ann uses blood-brothers on bob
      - expect: {ann: {life: 3, hand: 2}, bob: {life: 2, hand: [duel]}}

  # Cards in play

  - name: In an Ambush a Hideout and a Binocular still count
    note: E24
    with: [dodge-city]
    players:
      ann: {role: sheriff, hand: [punch, binocular]}
      bob: {}
      cat: {table: [hideout]}
      dan: {}
    event: ambush
    steps:
      - ann cannot play punch on cat
      - ann plays binocular
      - ann plays punch on cat
      - expect: {cat: {life: 3}}

  - name: Lasso leaves Vera Custer her copy, and Johnny Kisch's ability with it
    note: E29, E40
    with: [dodge-city, promos]
    players:
      ann: {role: sheriff, character: vera-custer, hand: [barrel/QS]}
      bob: {character: johnny-kisch, table: [barrel/KS]}
      cat: {}
      dan: {}
    phase: start
    events: [lasso]
    steps:
      - ann chooses bob
      - ann plays barrel/QS
      - expect: {ann: {table: [barrel]}, bob: {table: []}}

  - name: Vendetta's extra turn checks a new Dynamite, readies a green card and renews an ability
    note: E37, D1
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: doc-holyday, hand: [dynamite, knife, duel, duel]}
      bob: {}
      cat: {}
      dan: {}
    event: vendetta
    deck: [beer/7H, beer/8H, panic, panic]
    steps:
      - ann plays dynamite
      - ann plays knife
      - ann uses doc-holyday on bob
      - ann discards duel
      - ann discards duel
      - ann ends turn
      - ann uses knife on bob
      - ann uses doc-holyday on bob
      - ann discards panic
      - ann discards panic
      - expect: {turn: ann, bob: {life: 1, table: [dynamite]}}

  # Shots

  - name: A Ricochet that hits gives Bart Cassidy and El Gringo nothing, and a green card can stop one aimed at itself
    note: E32, E34
    with: [dodge-city]
    players:
      ann: {role: sheriff, hand: [bang, bang, bang, duel]}
      bob: {character: bart-cassidy, table: [scope]}
      cat: {character: el-gringo, table: [mustang]}
      dan: {table: [bible]}
    event: ricochet
    steps:
      - ann uses ricochet on bob's scope
      - ann discards bang
      - ann uses ricochet on cat's mustang
      - ann discards bang
      - ann uses ricochet on dan's bible
      - ann discards bang
      - dan uses bible
      - expect:
          ann: {hand: [duel]}
          bob: {hand: [], table: []}
          cat: {hand: [], table: []}
          dan: {hand: 1}
          discard: 6

  - name: Russian Roulette is part of the turn of a Belle Star who is Sheriff
    note: E3, E35, D21
    with: [dodge-city]
    players:
      ann: {role: sheriff, character: belle-star, table: [sombrero]}
      bob: {character: bart-cassidy, table: [iron-plate]}
      cat: {}
      dan: {}
    phase: start
    events: [russian-roulette]
    steps:
      - ann uses sombrero
      - bob cannot use iron-plate
      - expect: {ann: {life: 5}, bob: {life: 2, hand: 2}}

  - name: Suzy Lafayette draws between the rounds of Russian Roulette
    note: E42
    players:
      ann: {role: sheriff, character: suzy-lafayette, hand: [missed/2S]}
      bob: {hand: [missed]}
      cat: {alive: false}
      dan: {alive: false}
    phase: start
    events: [russian-roulette]
    deck: [missed/3S]
    steps:
      - ann plays missed/2S
      - bob plays missed
      - ann plays missed/3S
      - expect: {ann: {life: 5, hand: 3}, bob: {life: 2}}

  - name: The card that Suzy Lafayette draws after one of the Fistful's shots brings no further shot
    note: E21, E42
    players:
      ann: {role: sheriff}
      bob: {character: suzy-lafayette, hand: [missed/2S]}
      cat: {}
      dan: {}
    event: a-fistful-of-cards
    deck: [missed/3S, duel, panic, panic]
    steps:
      - ann ends turn
      - bob plays missed/2S
      - bob cannot play missed
      - expect: {bob: {life: 4, hand: [missed/3S, duel, panic]}}

  - name: The card that Bart Cassidy draws for one of the Fistful's shots can stop the next
    note: E2, E21
    players:
      ann: {role: sheriff}
      bob: {character: bart-cassidy, hand: [duel, duel]}
      cat: {}
      dan: {}
    event: a-fistful-of-cards
    deck: [missed, panic, panic]
    steps:
      - ann ends turn
      - bob plays missed
      - expect: {bob: {life: 3, hand: [duel, duel, panic, panic]}}

  - name: The Fistful stops at a death, which pays no reward and comes before the Dynamite
    note: E1, E2, E21
    players:
      ann: {role: sheriff}
      bob: {life: 1, hand: [duel, duel, duel], table: [dynamite]}
      cat: {}
      dan: {}
    event: a-fistful-of-cards
    deck: [bang, bang, panic]
    steps:
      - ann ends turn
      - expect: {turn: cat, ann: {hand: []}, bob: {alive: false}, cat: {hand: [bang, bang], table: []}, deck: [panic]}

  - name: A visit to the Ranch ends with a pass, also when the hand is empty
    note: E38
    players: {ann: {role: sheriff}, bob: {}, cat: {}, dan: {}}
    event: ranch
    phase: start
    deck: [beer, duel, panic, saloon]
    steps:
      - ann uses ranch
      - ann discards beer
      - ann discards duel
      - ann passes
      - expect: {ann: {hand: [panic, saloon]}}

  - name: Nobody sees a card that goes back into the Abandoned Mine
    note: E22
    players: {ann: {role: sheriff, life: 1, hand: [beer, duel]}, bob: {}, cat: {}, dan: {}}
    event: abandoned-mine
    discard: [bang, bang]
    steps:
      - ann ends turn
      - ann discards duel
      - expect: {deck: [duel], cat: {sees: {deck: []}}}

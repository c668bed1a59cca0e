with: [great-train-robbery]
scenarios:
  - name: Cactus heals on a diamond
    note: Ruling 12
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 2, hand: [cactus]}
      cat: {role: renegade}
      dan: {}
    deck: [bang/2D]
    steps:
      - ann plays bang on bob
      - bob plays cactus
      - expect: {bob: {life: 3}}

  - name: Cactus is just a miss on a black card
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 2, hand: [cactus]}
      cat: {role: renegade}
      dan: {}
    deck: [missed/2S]
    steps:
      - ann plays bang on bob
      - bob plays cactus
      - expect: {bob: {life: 2}}

  - name: Evaded! takes the BANG!
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {hand: [evaded]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob plays evaded
      - expect: {bob: {life: 4, hand: [bang]}}

  - name: Evaded! takes nothing from Ironhorse
    note: Ruling 14
    players:
      ann: {role: sheriff, hand: [next-stop]}
      bob: {hand: [evaded]}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 3
    steps:
      - ann plays next-stop
      - bob plays evaded
      - expect: {bob: {life: 4, hand: []}}

  - name: Evaded! takes a Knife Revolver that did not return
    note: Ruling 14
    players:
      ann: {role: sheriff, hand: [knife-revolver, bang]}
      bob: {hand: [evaded]}
      cat: {role: renegade}
      dan: {}
    deck: [bang/10D]
    steps:
      - ann plays knife-revolver on bob
      - bob plays evaded
      - expect: {bob: {hand: [knife-revolver]}}
      - ann cannot play bang

  - name: Knife Revolver returns on a Jack, ahead of Evaded!
    note: Ruling 14
    players:
      ann: {role: sheriff, hand: [knife-revolver]}
      bob: {hand: [evaded]}
      cat: {role: renegade}
      dan: {}
    deck: [bang/JD]
    steps:
      - ann plays knife-revolver on bob
      - bob plays evaded
      - expect: {ann: {hand: [knife-revolver]}, bob: {hand: []}}
      - ann cannot play knife-revolver

  - name: Full Steam runs the locomotive twice, and Manuelita draws once
    note: Ruling 4
    players:
      ann: {role: sheriff, hand: [full-steam]}
      bob: {character: manuelita}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 1
    steps:
      - ann plays full-steam
      - ann chooses 2
      - expect: {bob: {life: 2, hand: 2}, train_position: 0}

  - name: Full Steam can silence the locomotive
    note: Ruling 4
    players:
      ann: {role: sheriff, hand: [full-steam]}
      bob: {character: manuelita}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 1
    steps:
      - ann plays full-steam
      - ann chooses 0
      - expect: {bob: {life: 4, hand: 2}, locomotive: leland}

  - name: Money Bag copies a BANG! outside the limit
    note: Ruling 17
    players:
      ann: {role: sheriff, hand: [bang, money-bag]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - ann plays money-bag
      - ann uses bang on dan
      - expect: {dan: {life: 3}, discard: [money-bag, bang]}

  - name: Money Bag needs a brown card
    players:
      ann: {role: sheriff, hand: [money-bag]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    discard: [barrel, beer]
    steps:
      - ann cannot play money-bag

  - name: Money Bag is no answer
    note: Ruling 17
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {hand: [money-bag, missed], character: willy-the-kid}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob cannot play money-bag

  - name: Money Bag pays no extra cost
    note: Ruling 17
    with: [great-train-robbery, dodge-city]
    players:
      ann: {role: sheriff, life: 1, hand: [money-bag]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    discard: [whisky]
    steps:
      - ann plays money-bag
      - expect: {ann: {life: 3}}

  - name: Most Wanted draws, and then hurts on spades in its player's name
    note: Ruling 13
    players:
      ann: {role: sheriff, hand: [most-wanted]}
      bob: {life: 1}
      cat: {role: renegade}
      dan: {}
    deck: [duel, missed/2S, missed/3S, bang/2D, bang/2C]
    steps:
      - ann plays most-wanted
      - expect: {ann: {life: 4, hand: 4}, bob: {alive: false}, cat: {life: 4}, dan: {life: 4}}

  - name: The Outlaws win if Most Wanted eliminates everybody
    note: Ruling 5
    players:
      ann: {role: sheriff, life: 1}
      bob: {alive: false}
      cat: {role: renegade, life: 1, hand: [most-wanted]}
      dan: {alive: false}
    turn: cat
    deck: [duel, missed/2S, missed/3S]
    steps:
      - cat plays most-wanted
      - expect: {winners: [bob, dan]}

  - name: Next Stop draws and advances
    players:
      ann: {role: sheriff, hand: [next-stop]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 0
    steps:
      - ann plays next-stop
      - expect: {ann: {hand: 1}, train_position: 1}

  - name: A switched weapon replaces the one held
    note: Ruling 16
    players:
      ann: {role: sheriff, hand: [switch], table: [barrel, volcanic]}
      bob: {}
      cat: {role: renegade, table: [winchester]}
      dan: {}
    steps:
      - ann plays switch on cat's winchester
      - ann chooses barrel
      - expect: {ann: {table: [winchester]}, cat: {table: [barrel]}}

  - name: Switch makes no duplicates
    note: Ruling 16
    players:
      ann: {role: sheriff, hand: [switch], table: [barrel]}
      bob: {table: [barrel, scope]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann cannot play switch on bob's scope

  - name: Train Robbery asks about each card, and Refund pays nothing
    note: Ruling 15
    players:
      ann: {role: sheriff, hand: [train-robbery, bang]}
      bob: {}
      cat: {role: renegade, hand: [missed], table: [refund, scope, mustang]}
      dan: {}
    steps:
      - ann plays train-robbery on cat
      - cat chooses scope
      - cat chooses scope
      - cat chooses refund
      - cat passes
      - cat plays missed
      - cat chooses mustang
      - cat passes
      - expect: {cat: {life: 3, hand: [], table: [refund, mustang]}}
      - ann cannot play bang

  - name: Water Tower takes any railcar, outside the one a turn
    note: Ruling 9
    players:
      ann: {role: sheriff, hand: [water-tower]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    locomotive: ironhorse
    train_position: 0
    steps:
      - ann plays water-tower on dining-car
      - ann uses tombrock on caboose
      - expect: {ann: {table: [dining-car, caboose]}}

  - name: Dragoon allows two BANG! cards at reach 2
    players:
      ann: {role: sheriff, hand: [bang, bang, bang], table: [dragoon]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on cat
      - ann plays bang on cat
      - ann cannot play bang

  - name: Map may discard one of the top two
    players:
      ann: {role: sheriff}
      bob: {table: [map]}
      cat: {role: renegade}
      dan: {}
    deck: [beer, duel, panic]
    steps:
      - ann ends turn
      - bob chooses beer
      - expect: {bob: {hand: [duel, panic]}, discard: [beer]}

  - name: Map keeps the order, and comes before a changed draw
    note: Ruling 18
    players:
      ann: {role: sheriff}
      bob: {character: pedro-ramirez, table: [map]}
      cat: {role: renegade}
      dan: {}
    deck: [beer, duel]
    discard: [saloon]
    steps:
      - ann ends turn
      - bob passes
      - bob uses pedro-ramirez
      - expect: {bob: {hand: [saloon, beer]}, deck: [duel]}

  - name: Refund pays for other cards, not for itself
    players:
      ann: {role: sheriff, hand: [panic, cat-balou]}
      bob: {table: [refund, caboose]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays panic on bob
      - ann chooses caboose
      - expect: {bob: {hand: 1}}
      - ann plays cat-balou on bob
      - ann chooses refund
      - expect: {bob: {hand: 1}}

  - name: Strongbox draws after the discard phase
    players:
      ann: {role: sheriff, life: 1, hand: [beer], table: [strongbox]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann ends turn
      - expect: {ann: {hand: 2}}

  - name: Only the Map's holder sees the two cards
    players: {ann: {role: sheriff, table: [map]}, bob: {}, cat: {role: renegade}, dan: {}}
    phase: start
    deck: [beer, duel, panic]
    event: thirst
    with: [high-noon]
    steps:
      - ann passes
      - expect: {ann: {hand: [beer], sees: {deck: [duel]}}, bob: {sees: {deck: [], ann: {hand: []}}}}

  - name: A Money Bag that copies the Knife Revolver does not come back
    note: Ruling 17
    players:
      ann: {role: sheriff, hand: [money-bag]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    discard: [knife-revolver]
    deck: [bang/AS]
    steps:
      - ann plays money-bag
      - ann uses knife-revolver on bob
      - expect: {bob: {life: 3}, ann: {hand: []}}

  - name: Refund pays when El Gringo takes a card
    players:
      ann: {role: sheriff, hand: [bang, beer], table: [refund]}
      bob: {character: el-gringo}
      cat: {role: renegade}
      dan: {}
    deck: [duel]
    steps:
      - ann plays bang on bob
      - expect: {ann: {hand: [duel]}, bob: {hand: [beer]}}

  - name: Knife Revolver and Train Robbery share the limit with a BANG!
    players:
      ann: {role: sheriff, hand: [bang, knife-revolver, train-robbery], table: [dragoon]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    deck: [beer/6H]
    steps:
      - ann plays knife-revolver on cat
      - ann plays train-robbery on bob
      - ann cannot play bang

  - name: One miss stops Slab's Knife Revolver
    note: Ruling 14
    players:
      ann: {role: sheriff, character: slab-the-killer, hand: [knife-revolver]}
      bob: {hand: [missed]}
      cat: {role: renegade}
      dan: {}
    deck: [beer/6H]
    steps:
      - ann plays knife-revolver on bob
      - bob plays missed
      - expect: {bob: {life: 4}}

  - name: Evaded! leaves a Baggage Car under its deck
    note: Ruling 14
    players:
      ann: {role: sheriff, table: [baggage-car]}
      bob: {hand: [evaded]}
      cat: {role: renegade}
      dan: {}
    stations: [tombrock, frisco, yooma, catico]
    train: [caboose, mail-car, dining-car]
    steps:
      - ann uses baggage-car.as-shot on bob
      - bob plays evaded
      - expect: {bob: {life: 4, hand: [], table: []}}

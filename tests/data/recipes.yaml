# Scenarios for the recipes of docs/cookbook.md. Each `note` is the heading of its recipe.
scenarios:
  - name: Only the next shot takes more
    note: An effect that lasts
    players:
      ann: {role: sheriff, hand: [steady-hand, bang, gatling]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays steady-hand
      - expect: {ann: {in_effect: [steady-hand]}}
      - ann plays bang on bob
      - ann plays gatling
      - expect: {bob: {life: 1}, dan: {life: 3}, ann: {in_effect: []}}

  - name: It ends with the turn
    note: An effect that lasts
    players:
      ann: {role: sheriff, hand: [steady-hand]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays steady-hand
      - ann ends turn
      - expect: {ann: {in_effect: []}}

  - name: It is spent where the shot needs it
    note: A card that goes with another
    players:
      ann: {role: sheriff, hand: [bang, long-barrel]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on cat
      - expect: {cat: {life: 3}, ann: {hand: [], reach: 1}}

  - name: It is kept where the shot does not
    note: A card that goes with another
    players:
      ann: {role: sheriff, hand: [bang, long-barrel]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - expect: {bob: {life: 3}, ann: {hand: [long-barrel]}}

  - name: Dan takes the wound
    note: Take a wound in another's place
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {}
      cat: {role: renegade}
      dan: {hand: [human-shield]}
    steps:
      - ann plays bang on bob
      - dan plays human-shield
      - expect: {bob: {life: 4}, dan: {life: 3, hand: 2}}

  - name: Nobody shields himself
    note: Take a wound in another's place
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {hand: [human-shield]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob cannot play human-shield
      - expect: {bob: {life: 3}}

  - name: It stings the thief
    note: A card that answers being stolen
    players:
      ann: {role: sheriff, hand: [panic]}
      bob: {hand: [scorpion]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays panic on bob
      - expect: {ann: {life: 4, hand: [scorpion]}, dan: {sees: {ann: {hand: [scorpion]}}}}

  - name: The BANG! is measured from Bob, and the Panic! is not
    note: Measure range from a chosen player's seat
    players:
      ann: {role: sheriff, hand: [lookout, bang, panic]}
      bob: {}
      cat: {role: renegade, hand: [beer]}
      dan: {hand: [duel]}
    steps:
      - ann plays lookout on bob
      - ann cannot play bang on dan
      - ann cannot play panic on cat
      - ann plays bang on cat
      - ann plays panic on dan
      - expect: {cat: {life: 3}, ann: {hand: [duel]}}

  - name: Bob can only go for Ann, and only for one turn
    note: Play only cards that touch a given player
    players:
      ann: {role: sheriff, hand: [grudge]}
      bob: {hand: [bang, gatling, stagecoach]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays grudge on bob
      - ann ends turn
      - bob cannot play bang on cat
      - bob cannot play stagecoach
      - bob plays bang on ann
      - bob plays gatling
      - bob ends turn
      - expect: {ann: {life: 3}, bob: {in_effect: []}}

  - name: She keeps two, and picks the one that a third replaces
    note: Two weapons at once
    players:
      ann: {role: sheriff, character: two-gun-tess, hand: [volcanic, schofield, bang, bang], table: [remington]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays volcanic
      - ann plays bang on cat
      - ann plays bang on cat
      - ann plays schofield
      - ann chooses remington
      - expect: {ann: {table: [volcanic, schofield], reach: 2}, cat: {life: 2}}

  - name: One of two comes back
    note: Played cards are set aside and may come back
    players:
      ann: {role: sheriff, character: thrifty-tom, hand: [bang, saloon]}
      bob: {}
    steps:
      - ann plays bang on bob
      - ann plays saloon
      - expect: {ann: {saddlebag: [bang, saloon]}, discard: []}
      - ann ends turn
      - bob ends turn
      - ann chooses bang
      - expect: {ann: {saddlebag: [], hand: 3}, discard: [saloon]}

  - name: Bob, who is dead, chills Cat
    note: The dead play from a deck of their own
    players:
      ann: {role: sheriff}
      bob: {alive: false}
      cat: {role: renegade, hand: [beer]}
      dan: {}
    seed: 1
    steps:
      - ann ends turn
      - bob plays chill on cat
      - expect: {turn: cat, discard: [beer], spirits: 6, bob: {alive: false}}

  - name: A Cat Balou cannot pick it
    note: A card that cannot be discarded
    players:
      ann: {role: sheriff, hand: [cat-balou]}
      bob: {table: [ball-and-chain, barrel, scope]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays cat-balou on bob
      - ann cannot choose ball-and-chain
      - ann chooses barrel
      - expect: {bob: {table: [ball-and-chain, scope]}}

  - name: It leaves with its holder
    note: A card that cannot be discarded
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1, table: [ball-and-chain]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - expect: {bob: {alive: false, table: []}}

  - name: The Sheriff is away for a round, and the game goes on
    note: Sit out a round
    players:
      ann: {role: sheriff, hand: [lie-low, beer]}
      bob: {hand: [gatling]}
      cat: {role: renegade}
      dan: {life: 1}
    deck: [duel, bang, bang, bang, bang, bang, bang]
    steps:
      - ann plays lie-low
      - bob plays gatling
      - expect: {away: [ann], dan: {alive: false}, winners: []}
      - bob ends turn
      - bob discards duel
      - cat ends turn
      - expect: {turn: ann, away: [], ann: {life: 5, hand: 3}}

  - name: Ann heals as Sid Ketchum, once
    note: Use another's ability once
    players:
      ann: {role: sheriff, life: 2, hand: [disguise, bang, bang, duel, duel]}
      bob: {character: sid-ketchum}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays disguise on bob
      - ann uses sid-ketchum
      - ann discards bang
      - ann discards bang
      - ann cannot use sid-ketchum
      - expect: {ann: {life: 3}}

  - name: It is loaded in secret, and unloaded
    note: A card that holds cards
    players:
      ann: {role: sheriff, hand: [beer, duel], table: [wagon]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann uses wagon.load
      - ann chooses beer
      - expect: {ann: {hand: [duel], table: [{card: wagon, cargo: [beer]}]}}
      - ann uses wagon.unload
      - expect: {ann: {hand: [duel, beer], table: [{card: wagon, cargo: 0}]}}

  - name: Its load is discarded with it
    note: A card that holds cards
    players:
      ann: {role: sheriff, hand: [cat-balou]}
      bob: {table: [{card: wagon, cargo: [beer, duel]}]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays cat-balou on bob
      - expect: {discard: [duel, beer, wagon, cat-balou]}

  - name: The highest bidder pays and heals
    note: A sealed bid
    players:
      ann: {role: sheriff, life: 3, hand: [auction, beer]}
      bob: {life: 2, hand: [bang, duel]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays auction
      - ann chooses 1
      - expect: {waiting: bob, ann: {bid: 0}}
      - bob chooses 2
      - bob discards bang
      - expect: {ann: {bid: 1, life: 3, hand: 1}, bob: {life: 3, hand: []}}

  - name: Partners win together
    note: Two against two
    players:
      ann: {role: sheriff, hand: [gatling]}
      bob: {life: 1}
      cat: {role: renegade}
      dan: {life: 1}
    steps:
      - expect: {bob: {sees: {cat: {role: renegade}}}}
      - ann plays gatling
      - expect: {winners: [ann, cat]}

  - name: He wins once he is alone with the Sheriff
    note: A changed victory rule for the Renegade
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1}
      cat: {role: renegade}
      dan: {alive: false}
    steps:
      - ann plays bang on bob
      - expect: {winners: [cat]}

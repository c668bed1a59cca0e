with: [armed-and-dangerous]
scenarios:
  - name: Al Preacher may draw once for each blue or orange card
    note: Ruling 15
    players:
      ann: {role: sheriff, hand: [barrel, ace-up-the-sleeve]}
      bob: {character: {card: al-preacher, cubes: 4}}
      cat: {}
      dan: {}
    steps:
      - ann plays barrel
      - bob uses al-preacher
      - ann plays ace-up-the-sleeve
      - bob uses al-preacher
      - expect: {bob: {hand: 2, character: [{card: al-preacher, cubes: 0}]}}
  - name: Al Preacher gets nothing when an orange card is only used
    note: Ruling 15
    players:
      ann: {role: sheriff, table: [{card: ace-up-the-sleeve, cubes: 3}]}
      bob: {character: {card: al-preacher, cubes: 4}}
      cat: {}
      dan: {}
    steps:
      - ann uses ace-up-the-sleeve
      - bob cannot use al-preacher
  - name: Bass Greeves puts both cubes on one card, once
    note: Ruling 16
    players:
      ann: {role: sheriff, character: bass-greeves, hand: [beer, duel], table: [{card: crate, cubes: 3}]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann uses bass-greeves on ann's crate
      - ann discards beer
      - expect: {ann: {table: [{card: crate, cubes: 4}], character: [{card: bass-greeves, cubes: 0}]}}
      - ann cannot use bass-greeves
  - name: Bass Greeves loads himself
    players: {ann: {role: sheriff, character: bass-greeves, hand: [beer]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann uses bass-greeves on ann's bass-greeves
      - expect: {ann: {character: [{card: bass-greeves, cubes: 2}], hand: []}}
  - name: Bloody Mary draws for a missed BANG!, not for a hit
    players:
      ann: {role: sheriff, character: bloody-mary, hand: [bang, bang], table: [volcanic]}
      bob: {hand: [missed]}
      cat: {}
      dan: {}
    steps:
      - ann plays bang on bob
      - expect: {ann: {hand: 1}}
      - ann plays bang on bob
      - bob plays missed
      - expect: {ann: {hand: 1}}
  - name: Frankie Canton takes a last cube, once
    note: Ruling 16
    players:
      ann: {role: sheriff, character: frankie-canton}
      bob: {character: {card: willy-the-kid, cubes: 2}}
      cat: {table: [{card: crate, cubes: 1}]}
      dan: {}
    steps:
      - ann uses frankie-canton on cat's crate
      - expect: {ann: {character: [{card: frankie-canton, cubes: 1}]}, cat: {table: []}}
      - ann cannot use frankie-canton
  - name: Frankie Canton takes from a character
    players:
      ann: {role: sheriff, character: frankie-canton}
      bob: {character: {card: willy-the-kid, cubes: 2}}
      cat: {}
      dan: {}
    steps:
      - ann uses frankie-canton on bob's willy-the-kid
      - expect: {bob: {character: [{card: willy-the-kid, cubes: 1}]}}
  - name: Julie Cutter shoots back on red, at any distance
    players: {ann: {role: sheriff, hand: [arrow, duel]}, bob: {}, cat: {character: julie-cutter}, dan: {}}
    deck: [beer, missed]
    steps:
      - ann plays arrow on cat
      - expect: {ann: {life: 4}}
      - ann plays duel on cat
      - expect: {ann: {life: 4}, cat: {life: 2}}
  - name: Julie Cutter's shot can be missed
    note: Ruling 17
    players: {ann: {role: sheriff, hand: [bang, missed]}, bob: {character: julie-cutter}, cat: {}, dan: {}}
    deck: [beer]
    steps:
      - ann plays bang on bob
      - ann plays missed
      - expect: {ann: {life: 5}}
  - name: Julie Cutter must survive
    note: Ruling 17
    players: {ann: {role: sheriff, hand: [bang]}, bob: {character: julie-cutter, life: 1}, cat: {}, dan: {}}
    deck: [beer, beer, beer, beer]
    steps:
      - ann plays bang on bob
      - expect: {ann: {life: 5}, bob: {alive: false}}
  - name: Julie Cutter does not check for a Bomb
    note: Ruling 6
    players:
      ann: {role: sheriff, hand: [rust]}
      bob: {character: julie-cutter, table: [{card: bomb, cubes: 1}]}
      cat: {}
      dan: {}
    deck: [beer]
    steps:
      - ann plays rust
      - expect: {ann: {life: 5}, bob: {life: 2}, deck: [beer]}
  - name: Mexicali Kid shoots once, beside his BANG!, with no extra
    note: Ruling 13
    players:
      ann: {role: sheriff, character: {card: mexicali-kid, cubes: 4}, hand: [bang], table: [{card: thunderer, cubes:
        3}]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann plays bang on bob
      - ann passes
      - ann uses mexicali-kid on cat
      - ann chooses mexicali-kid
      - ann chooses mexicali-kid
      - ann cannot use thunderer
      - ann cannot use mexicali-kid
      - expect: {bob: {life: 3}, cat: {life: 3}}
  - name: Mexicali Kid's shot does not answer Indians!
    note: Ruling 13
    players: {ann: {role: sheriff, hand: [indians]}, bob: {character: {card: mexicali-kid, cubes: 4}}, cat: {}, dan: {}}
    steps:
      - ann plays indians
      - bob cannot use mexicali-kid
      - expect: {bob: {life: 3}}
  - name: Ms. Abigail may ignore a high BANG!, but not a low one
    note: Ruling 18
    players:
      ann: {role: sheriff, hand: [bang/JD, bang/AS, bang/10D], table: [volcanic]}
      bob: {character: ms-abigail}
      cat: {}
      dan: {}
    steps:
      - ann plays bang/JD on bob
      - bob uses ms-abigail
      - ann plays bang/AS on bob
      - bob passes
      - ann plays bang/10D on bob
      - bob cannot use ms-abigail
      - expect: {bob: {life: 2}}
  - name: Ms. Abigail cannot ignore Indians!, even as the last rival
    note: Ruling 18
    players:
      ann: {role: sheriff, hand: [indians/AD]}
      bob: {character: ms-abigail}
      cat: {alive: false}
      dan: {alive: false}
    steps:
      - ann plays indians/AD
      - bob cannot use ms-abigail
      - expect: {bob: {life: 3}}
  - name: Ms. Abigail cannot ignore a Jail
    players: {ann: {role: sheriff, hand: [jail/JS]}, bob: {character: ms-abigail}, cat: {}, dan: {}}
    steps:
      - ann plays jail/JS on bob
      - bob cannot use ms-abigail
      - expect: {bob: {table: [jail]}}
  - name: Red Ringo splits two cubes, once, and never takes them back
    note: Ruling 16
    players:
      ann: {role: sheriff, character: {card: red-ringo, cubes: 4}, table: [{card: crate, cubes: 1}, {card: whip, cubes:
        1}]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann uses red-ringo
      - ann cannot choose red-ringo
      - ann chooses crate
      - ann chooses whip
      - expect: {ann: {character: [{card: red-ringo, cubes: 2}],
                      table: [{card: crate, cubes: 2}, {card: whip, cubes: 2}]}}
      - ann cannot use red-ringo
  - name: Vera Custer gets no cubes from copying Red Ringo
    note: Ruling 22
    with: [armed-and-dangerous, dodge-city]
    players:
      ann: {role: sheriff, character: vera-custer}
      bob: {character: {card: red-ringo, cubes: 4}}
      cat: {}
      dan: {}
    phase: start
    steps:
      - ann chooses bob
      - expect: {ann: {character: [{card: vera-custer, cubes: 0}]}}
  - name: Ms. Abigail is not asked about a card of her own
    note: Ruling 18
    players:
      ann: {role: sheriff, character: ms-abigail, hand: [panic/AH], table: [dynamite]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays panic on ann
      - ann cannot use ms-abigail

# The other brown and blue cards, but for Ghost.
with: [valley-of-shadows]
scenarios:
  - name: Bandidos takes two cards, a last card, or a life
    note: Ruling 3
    players:
      ann: {role: sheriff, hand: [bandidos, beer, duel, panic]}
      bob: {hand: [bang]}
      cat: {hand: [missed]}
      dan: {}
    steps:
      - ann plays bandidos
      - ann discards beer
      - ann discards duel
      - bob discards bang
      - cat passes
      - expect: {ann: {life: 5, hand: [panic]}, bob: {life: 4, hand: []}, cat: {life: 3, hand: 1}, dan: {life: 3}}

  - name: A death by Bandidos is its player's kill
    note: Ruling 3
    players: {ann: {role: sheriff, hand: [bandidos]}, bob: {life: 1}, cat: {}, dan: {}}
    steps:
      - ann plays bandidos
      - expect: {ann: {life: 4, hand: 3}, bob: {alive: false}}

  - name: Fanning fires its second shot though the first is stopped
    note: Ruling 6
    players: {ann: {role: sheriff, hand: [fanning, bang]}, bob: {hand: [missed]}, cat: {}, dan: {}}
    steps:
      - ann plays fanning on bob
      - ann cannot pass
      - ann chooses cat
      - bob plays missed
      - ann cannot play bang
      - expect: {ann: {life: 5}, bob: {life: 4}, cat: {life: 3}}

  - name: Fanning cannot follow the turn's BANG!
    players: {ann: {role: sheriff, hand: [fanning, bang]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann plays bang on bob
      - ann cannot play fanning

  - name: A Mustang keeps Fanning's second shot away
    note: Ruling 7
    players: {ann: {role: sheriff, hand: [fanning]}, bob: {table: [winchester]}, cat: {table: [mustang]}, dan: {}}
    steps:
      - ann plays fanning on bob
      - expect: {ann: {life: 5}, bob: {life: 3}, cat: {life: 4}, dan: {life: 4}}

  - name: Slab and Bounty ignore Fanning
    note: Rulings 7 and 13
    players:
      ann: {role: sheriff, character: slab-the-killer, hand: [fanning]}
      bob: {hand: [missed]}
      cat: {table: [bounty]}
      dan: {}
    steps:
      - ann plays fanning on bob
      - bob plays missed
      - expect: {ann: {hand: []}, bob: {life: 4}, cat: {life: 3}}

  - name: Fanning's second target may Escape
    note: Ruling 4
    players: {ann: {role: sheriff, hand: [fanning]}, bob: {}, cat: {hand: [escape]}, dan: {}}
    steps:
      - ann plays fanning on bob
      - cat plays escape
      - expect: {bob: {life: 3}, cat: {life: 4}}

  - name: Last Call works with two players left
    note: Ruling 11
    players: {ann: {role: sheriff, life: 2, hand: [last-call]}, bob: {}, cat: {alive: false}, dan: {alive: false}}
    steps:
      - ann plays last-call
      - expect: {ann: {life: 3}}

  - name: Last Call rescues nobody
    note: Ruling 11
    players: {ann: {role: sheriff, hand: [bang]}, bob: {life: 1, hand: [last-call]}, cat: {}, dan: {}}
    steps:
      - ann plays bang on bob
      - bob cannot play last-call
      - expect: {bob: {alive: false}}

  - name: Poker without an Ace wins two cards
    players:
      ann: {role: sheriff, hand: [poker]}
      bob: {hand: [beer, bang]}
      cat: {hand: [duel]}
      dan: {hand: [saloon]}
    steps:
      - ann plays poker
      - bob discards beer
      - cat discards duel
      - dan discards saloon
      - ann chooses beer
      - ann chooses duel
      - expect: {ann: {hand: [beer, duel]}, bob: {hand: [bang]}, discard: [saloon, poker]}

  - name: An Ace spoils Poker
    players: {ann: {role: sheriff, hand: [poker]}, bob: {hand: [beer]}, cat: {hand: [bang/AS]}, dan: {}}
    steps:
      - ann plays poker
      - ann cannot choose beer
      - expect: {ann: {hand: []}, bob: {hand: []}, discard: 3}

  - name: Tomahawk reaches distance 1, outside the limit
    note: Ruling 17
    players: {ann: {role: sheriff, hand: [bang, tomahawk]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann plays bang on bob
      - ann plays tomahawk on bob
      - expect: {bob: {life: 2}}

  - name: Tomahawk reaches distance 2, whatever the weapon
    players: {ann: {role: sheriff, hand: [tomahawk], table: [winchester]}, bob: {}, cat: {}, dan: {}, eve: {}, fay: {}}
    steps:
      - ann cannot play tomahawk on dan
      - ann plays tomahawk on cat
      - expect: {cat: {life: 3}}

  - name: Tornado gives two cards, also to an empty hand
    note: Ruling 17
    players: {ann: {role: sheriff, hand: [tornado]}, bob: {hand: [beer, bang]}, cat: {}, dan: {}}
    steps:
      - ann plays tornado
      - bob discards beer
      - expect: {ann: {hand: 2}, bob: {hand: 3}, cat: {hand: 2}, discard: [beer, tornado]}

  - name: Bounty pays one card for an aimed hit, and stays
    note: Ruling 13
    players: {ann: {role: sheriff, hand: [bounty, bang, aim]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann plays bounty on bob
      - ann plays bang on bob
      - ann plays aim
      - expect: {ann: {hand: 1}, bob: {life: 2, table: [bounty]}}

  - name: Bounty pays for a killing hit
    note: Ruling 13
    players: {ann: {role: sheriff, hand: [bang]}, bob: {life: 1, table: [bounty]}, cat: {}, dan: {}}
    steps:
      - ann plays bang on bob
      - expect: {ann: {hand: 4}}

  - name: Bounty pays nothing for Gatling or Tomahawk
    note: Ruling 13
    players: {ann: {role: sheriff, hand: [gatling, tomahawk]}, bob: {table: [bounty]}, cat: {}, dan: {}}
    steps:
      - ann plays gatling
      - ann plays tomahawk on bob
      - expect: {ann: {hand: []}, bob: {life: 2}}

  - name: A card played through LeMat is the turn's BANG!
    note: Ruling 12
    players: {ann: {role: sheriff, hand: [beer, bang], table: [lemat]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann plays beer as bang on bob
      - ann cannot play bang
      - expect: {bob: {life: 3}}

  - name: LeMat is no help in a Duel
    note: Ruling 12
    players: {ann: {role: sheriff, hand: [duel, beer], table: [lemat]}, bob: {hand: [bang]}, cat: {}, dan: {}}
    steps:
      - ann plays duel on bob
      - bob discards bang
      - ann cannot discard beer
      - expect: {ann: {life: 4}}

  - name: Willy the Kid fires LeMat at will
    note: Ruling 12
    players:
      ann: {role: sheriff, character: willy-the-kid, hand: [beer, missed], table: [lemat]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann plays beer as bang on bob
      - ann plays missed as bang on bob
      - expect: {bob: {life: 2}}

  - name: LeMat makes Colorado Bill check
    note: Ruling 12
    players:
      ann: {role: sheriff, character: colorado-bill, hand: [beer], table: [lemat]}
      bob: {hand: [missed]}
      cat: {}
      dan: {}
    deck: [bang/AS]
    steps:
      - ann plays beer as bang on bob
      - bob cannot play missed
      - expect: {bob: {life: 3}}

  - name: LeMat does not feed Der Spot
    note: Ruling 12
    players:
      ann: {role: sheriff, character: der-spot-burst-ringer, hand: [beer], table: [lemat]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann cannot play beer as gatling

  - name: Rattlesnake bites on a spade as nobody's doing, and stays
    note: Ruling 14
    players:
      ann: {role: sheriff, hand: [rattlesnake, beer]}
      bob: {character: el-gringo, hand: [missed]}
      cat: {}
      dan: {}
    deck: [bang/AS]
    steps:
      - ann plays rattlesnake on bob
      - ann ends turn
      - bob cannot play missed
      - expect: {ann: {hand: [beer]}, bob: {life: 2, table: [rattlesnake]}}

  - name: Rattlesnake is checked after Dynamite and Jail
    players: {ann: {role: sheriff}, bob: {table: [rattlesnake, jail, dynamite]}, cat: {}, dan: {}}
    turn: bob
    phase: start
    deck: [bang/AS, beer/6H, bang/2C]
    steps:
      - expect: {bob: {life: 4}, discard: [bang/2C, jail, beer/6H, bang/AS]}

  - name: Rattlesnake sleeps through a turn lost in Jail
    note: Ruling 14
    players: {ann: {role: sheriff}, bob: {table: [rattlesnake, jail]}, cat: {}, dan: {}}
    turn: bob
    phase: start
    deck: [bang/2C, bang/AS]
    steps:
      - expect: {turn: cat, bob: {life: 4}, discard: 2}

  - name: Shotgun costs a card for a hit, and not for a lost Duel
    note: Ruling 21
    players:
      ann: {role: sheriff, hand: [bang, duel/QD], table: [shotgun]}
      bob: {hand: [beer, duel]}
      cat: {}
      dan: {}
    steps:
      - ann plays duel on bob
      - expect: {bob: {hand: 2}}
      - ann plays bang on bob
      - bob discards duel
      - expect: {bob: {life: 2, hand: [beer]}}

  - name: El Gringo steals after Shotgun and Bounty
    note: Ruling 22
    players:
      ann: {role: sheriff, hand: [bang], table: [shotgun]}
      bob: {character: el-gringo, hand: [duel], table: [bounty]}
      cat: {}
      dan: {}
    deck: [beer]
    steps:
      - ann plays bang on bob
      - expect: {ann: {hand: []}, bob: {hand: [beer]}, discard: [duel, bang]}

  - name: A dying player drinks before the Shotgun's discard
    players: {ann: {role: sheriff, hand: [bang], table: [shotgun]}, bob: {life: 1, hand: [beer]}, cat: {}, dan: {}}
    steps:
      - ann plays bang on bob
      - bob plays beer
      - expect: {bob: {life: 1}}

  - name: Bounty's draw waits for the Shotgun's discard
    note: Ruling 22
    players:
      ann: {role: sheriff, hand: [bang], table: [shotgun]}
      bob: {character: el-gringo, hand: [duel, panic], table: [bounty]}
      cat: {}
      dan: {}
    deck: [beer]
    steps:
      - ann plays bang on bob
      - expect: {waiting: bob, ann: {hand: []}, deck: [beer]}
      - bob discards duel
      - expect: {ann: {hand: []}, bob: {hand: [panic, beer]}}

  - name: Poker's stakes are hidden until all are in
    players:
      ann: {role: sheriff, hand: [poker]}
      bob: {hand: [beer, bang/2C]}
      cat: {hand: [duel, panic/8D]}
      dan: {}
    steps:
      - ann plays poker
      - bob discards beer
      - expect: {waiting: cat, bob: {aside: [beer]}, cat: {sees: {bob: {aside: []}}}, ann: {sees: {bob: {aside: []}}}}
      - cat discards duel
      - ann chooses beer
      - expect: {dan: {sees: {ann: {hand: [beer]}, discard: [duel], bob: {hand: []}}}}

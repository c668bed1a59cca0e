# Aim, Backfire, Escape and Saved!.
with: [valley-of-shadows]
scenarios:
  - name: Aim makes a hit take two life, and its BANG! is the turn's
    note: Ruling 1
    players: {ann: {role: sheriff, hand: [bang, bang, aim]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann plays bang on bob
      - ann plays aim
      - ann cannot play bang
      - expect: {bob: {life: 2}}

  - name: One Missed! stops an aimed shot, and Escape does not
    note: Ruling 1
    players: {ann: {role: sheriff, hand: [bang, aim]}, bob: {hand: [missed, escape]}, cat: {}, dan: {}}
    steps:
      - ann plays bang on bob
      - ann plays aim
      - bob cannot play escape
      - bob plays missed
      - expect: {bob: {life: 4}}

  - name: Aim is not played alone or with a Tomahawk
    players: {ann: {role: sheriff, hand: [tomahawk, aim]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann cannot play aim
      - ann plays tomahawk on bob
      - ann cannot play aim
      - expect: {bob: {life: 3}}

  - name: Backfire stops a shot and returns it at any distance
    players: {ann: {role: sheriff, hand: [bang], table: [schofield]}, bob: {}, cat: {hand: [backfire]}, dan: {}}
    steps:
      - ann plays bang on cat
      - cat plays backfire
      - expect: {ann: {life: 4}, cat: {life: 4}}

  - name: Backfire alone neither stops Slab nor fires back
    note: Ruling 2
    players: {ann: {role: sheriff, character: slab-the-killer, hand: [bang]}, bob: {hand: [backfire]}, cat: {}, dan: {}}
    steps:
      - ann plays bang on bob
      - bob plays backfire
      - expect: {ann: {life: 5}, bob: {life: 3}}

  - name: Backfire and then a Missed! stop Slab and fire back
    note: Ruling 2
    players:
      ann: {role: sheriff, character: slab-the-killer, hand: [bang]}
      bob: {hand: [backfire, missed]}
      cat: {}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob plays backfire
      - bob plays missed
      - expect: {ann: {life: 4}, bob: {life: 4}}

  - name: Slab's return shot is no BANG! card
    note: Ruling 2
    players:
      ann: {role: sheriff, hand: [bang, missed]}
      bob: {character: slab-the-killer, hand: [backfire]}
      cat: {}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob plays backfire
      - ann plays missed
      - expect: {ann: {life: 5}}

  - name: Backfire is a plain Missed! when nobody shoots
    note: Ruling 2
    players: {ann: {role: sheriff, hand: [backfire]}, bob: {}, cat: {}, dan: {}}
    with: [valley-of-shadows, fistful-of-cards]
    event: [a-fistful-of-cards]
    phase: start
    steps:
      - ann plays backfire
      - expect: {ann: {life: 5}, bob: {life: 4}, waiting: ann}

  - name: Calamity Janet plays Backfire as a BANG!
    players: {ann: {role: sheriff, character: calamity-janet, hand: [backfire]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann plays backfire as bang on bob
      - expect: {bob: {life: 3}}

  - name: Escape spares only its user from a Gatling
    note: Ruling 4
    players: {ann: {role: sheriff, hand: [gatling]}, bob: {}, cat: {hand: [escape]}, dan: {}}
    steps:
      - ann plays gatling
      - cat plays escape
      - expect: {bob: {life: 3}, cat: {life: 4}, dan: {life: 3}}

  - name: Escape stops a Panic!
    players: {ann: {role: sheriff, hand: [panic]}, bob: {hand: [escape], table: [barrel]}, cat: {}, dan: {}}
    steps:
      - ann plays panic on bob
      - bob plays escape
      - expect: {ann: {hand: []}, bob: {table: [barrel]}}

  - name: Escape stops a Duel at its start
    note: Ruling 5
    players: {ann: {role: sheriff, hand: [duel]}, bob: {hand: [escape]}, cat: {}, dan: {}}
    steps:
      - ann plays duel on bob
      - bob plays escape
      - expect: {bob: {life: 4}}

  - name: Escape is too late once the Duel is under way
    note: Ruling 5
    players: {ann: {role: sheriff, hand: [duel, bang]}, bob: {hand: [escape, bang]}, cat: {}, dan: {}}
    steps:
      - ann plays duel on bob
      - bob discards bang
      - ann discards bang
      - bob cannot play escape
      - expect: {bob: {life: 3}}

  - name: Escape works on Der Spot's Gatling
    note: Ruling 5
    players:
      ann: {role: sheriff, character: der-spot-burst-ringer, hand: [bang]}
      bob: {hand: [escape]}
      cat: {}
      dan: {}
    steps:
      - ann plays bang as gatling
      - bob plays escape
      - expect: {bob: {life: 4}, cat: {life: 3}}

  - name: Escape does not answer blue or green cards
    note: Ruling 5
    players: {ann: {role: sheriff, hand: [jail], table: [knife]}, bob: {hand: [escape]}, cat: {}, dan: {}}
    with: [valley-of-shadows, dodge-city]
    steps:
      - ann plays jail on bob
      - bob cannot play escape
      - ann uses knife on bob
      - bob cannot play escape
      - expect: {bob: {life: 3, table: [jail]}}

  - name: Escape does not answer a character
    note: Ruling 5
    players: {ann: {role: sheriff, character: evelyn-shebang}, bob: {hand: [escape]}, cat: {}, dan: {}}
    phase: start
    steps:
      - ann uses evelyn-shebang on bob
      - bob cannot play escape
      - expect: {bob: {life: 3}}

  - name: Saved! prevents your own damage, for two cards of his hand
    note: Ruling 15
    players: {ann: {role: sheriff, hand: [bang, saved]}, bob: {hand: [beer, duel]}, cat: {}, dan: {}}
    steps:
      - ann plays bang on bob
      - ann plays saved
      - ann chooses hand
      - expect: {ann: {hand: [beer, duel]}, bob: {life: 4, hand: []}}

  - name: Saved! never saves its holder
    note: Ruling 15
    players: {ann: {role: sheriff, hand: [bang]}, bob: {hand: [saved]}, cat: {}, dan: {}}
    steps:
      - ann plays bang on bob
      - bob cannot play saved
      - expect: {bob: {life: 3}}

  - name: The reward for Saved! comes too late for the same Gatling
    note: Ruling 15
    players: {ann: {role: sheriff, hand: [gatling]}, bob: {hand: [beer]}, cat: {hand: [saved]}, dan: {}}
    deck: [missed, missed]
    steps:
      - ann plays gatling
      - cat plays saved
      - cat cannot play missed
      - cat chooses deck
      - expect: {bob: {life: 4}, cat: {life: 3, hand: [missed, missed]}}

  - name: Saved! pays nothing if he dies anyway
    note: Ruling 16
    players: {ann: {role: sheriff, hand: [bang, aim]}, bob: {life: 1}, cat: {hand: [saved]}, dan: {}}
    steps:
      - ann plays bang on bob
      - ann plays aim
      - cat plays saved
      - expect: {bob: {alive: false}, cat: {hand: []}}

  - name: Saved! pays if a Beer does the rest
    note: Ruling 16
    players: {ann: {role: sheriff, life: 2, hand: [beer], table: [dynamite]}, bob: {}, cat: {hand: [saved]}, dan: {}}
    phase: start
    deck: [missed/2S]
    steps:
      - cat plays saved
      - ann plays beer
      - expect: {ann: {life: 1}, cat: {hand: 2}}

  - name: Saved! takes one life off a Dynamite
    note: Ruling 15
    players: {ann: {role: sheriff, table: [dynamite]}, bob: {hand: [saved]}, cat: {}, dan: {}}
    phase: start
    deck: [missed/2S]
    steps:
      - bob plays saved
      - expect: {ann: {life: 3}, bob: {hand: 2}}

  - name: Escape keeps a player out of Poker
    note: Ruling 5
    players: {ann: {role: sheriff, hand: [poker]}, bob: {hand: [escape, beer]}, cat: {hand: [duel/8C]}, dan: {}}
    steps:
      - ann plays poker
      - bob plays escape
      - ann chooses duel
      - expect: {ann: {hand: [duel]}, bob: {hand: [beer]}}

  - name: A Backfire that kills the shooter earns the reward
    note: Ruling 2
    players: {ann: {role: sheriff, hand: [backfire]}, bob: {life: 1, hand: [gatling]}, cat: {}, dan: {}}
    turn: bob
    steps:
      - bob plays gatling
      - ann plays backfire
      - expect: {bob: {alive: false}, ann: {life: 5, hand: 3}, cat: {life: 3}}

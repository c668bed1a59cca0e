with: [armed-and-dangerous]
scenarios:
  - name: The Bandolier gives one more BANG!, once, even with its last cube
    note: Ruling 3
    players:
      ann: {role: sheriff, hand: [bang, bang, bang], table: [{card: bandolier, cubes: 1}, {card: thunderer, cubes: 2}]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann plays bang on bob
      - ann cannot play bang
      - ann uses bandolier
      - ann plays bang on bob
      - ann uses thunderer
      - ann cannot play bang
      - expect: {bob: {life: 2}, ann: {hand: 2, table: [{card: thunderer, cubes: 1}]}}
  - name: The Bandolier works once a turn
    players: {ann: {role: sheriff, table: [{card: bandolier, cubes: 3}]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann uses bandolier
      - ann cannot use bandolier
  - name: The Beer Keg heals with two players left
    note: Ruling 1
    players:
      ann: {role: sheriff, life: 1, table: [{card: beer-keg, cubes: 3}]}
      bob: {}
      cat: {alive: false}
      dan: {alive: false}
    steps:
      - ann uses beer-keg
      - expect: {ann: {life: 2, table: []}}
  - name: Neither Beer Keg nor A Little Nip saves a dying player
    note: Ruling 1
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {life: 1, hand: [a-little-nip], table: [{card: beer-keg, cubes: 3}]}
      cat: {}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob passes
      - bob cannot use beer-keg
      - bob cannot play a-little-nip
      - expect: {bob: {alive: false}}
  - name: The Bell Tower beats a Mustang, for one card a cube
    note: Ruling 4
    players:
      ann: {role: sheriff, hand: [bang, panic, panic], table: [{card: bell-tower, cubes: 2}]}
      bob: {}
      cat: {table: [mustang, barrel]}
      dan: {}
    steps:
      - ann uses bell-tower
      - ann plays bang on cat
      - ann cannot play panic on cat
      - ann uses bell-tower
      - ann plays panic on cat
      - ann chooses mustang
      - ann cannot play panic on cat
      - expect: {cat: {life: 3, table: [barrel]}, ann: {table: []}}
  - name: The Bomb goes on anybody
    players: {ann: {role: sheriff, hand: [bomb]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann plays bomb on cat
      - expect: {cat: {table: [{card: bomb, cubes: 3}]}}
  - name: A red check must pass the Bomb, with its cubes
    note: Ruling 7
    players: {ann: {role: sheriff, table: [{card: bomb, cubes: 3}]}, bob: {}, cat: {}, dan: {}}
    phase: start
    deck: [beer]
    steps:
      - ann cannot choose ann
      - ann chooses cat
      - expect: {ann: {table: []}, cat: {table: [{card: bomb, cubes: 3}]}}
  - name: A black check takes two cubes off the Bomb
    players: {ann: {role: sheriff, table: [{card: bomb, cubes: 3}]}, bob: {}, cat: {}, dan: {}}
    phase: start
    deck: [missed]
    steps:
      - expect: {ann: {life: 5, table: [{card: bomb, cubes: 1}]}}
  - name: The Bomb explodes when it runs out, and nobody is rewarded
    note: Ruling 6
    players: {ann: {role: sheriff}, bob: {life: 2, table: [{card: bomb, cubes: 1}]}, cat: {}, dan: {}}
    turn: bob
    phase: start
    deck: [missed]
    steps:
      - expect: {bob: {alive: false}, ann: {hand: 0}, dan: {hand: 0}}
  - name: The Bomb is checked after Dynamite and Jail
    note: Ruling 6
    players: {ann: {role: sheriff}, bob: {table: [{card: bomb, cubes: 3}, jail, dynamite]}, cat: {}, dan: {}}
    turn: bob
    phase: start
    deck: [beer/6H, beer/7H, missed/2S]
    steps:
      - expect: {bob: {life: 4, table: [{card: bomb, cubes: 1}]}, discard: [missed/2S, jail, beer/7H, beer/6H]}
  - name: A turn lost in Jail has no Bomb check
    note: Ruling 6
    players: {ann: {role: sheriff}, bob: {table: [{card: bomb, cubes: 3}, jail]}, cat: {}, dan: {}}
    turn: bob
    phase: start
    deck: [missed, missed]
    steps:
      - expect: {bob: {table: [{card: bomb, cubes: 3}]}, turn: cat}
  - name: Rust sets off the Bomb
    note: Ruling 6
    players:
      ann: {role: sheriff, character: {card: willy-the-kid, cubes: 0}, hand: [rust]}
      bob: {table: [{card: bomb, cubes: 1}]}
      cat: {}
      dan: {}
    steps:
      - ann plays rust
      - expect: {bob: {life: 2, table: []}}
  - name: Frankie Canton sets off the Bomb
    note: Ruling 6
    players: {ann: {role: sheriff, character: frankie-canton}, bob: {table: [{card: bomb, cubes: 1}]}, cat: {}, dan: {}}
    steps:
      - ann uses frankie-canton on bob's bomb
      - expect: {bob: {life: 2, table: []}}
  - name: A Whip discards your own Bomb, which does not explode
    note: Rulings 6 and 21
    players: {ann: {role: sheriff, table: [{card: bomb, cubes: 1}, {card: whip, cubes: 3}]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann uses whip on ann's bomb
      - expect: {ann: {life: 5, table: []}}
  - name: The holder may load the Bomb and pay from it
    note: Ruling 8
    players: {ann: {role: sheriff, hand: [barrel, caravan], table: [{card: bomb, cubes: 1}]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann plays barrel
      - ann chooses bomb
      - ann plays caravan
      - ann uses upgrade
      - expect: {ann: {life: 3, hand: 3, table: [barrel]}}
  - name: The Crate may come after the Barrel
    note: Ruling 11
    players: {ann: {role: sheriff, hand: [bang]}, bob: {table: [barrel, {card: crate, cubes: 3}]}, cat: {}, dan: {}}
    deck: [missed]
    steps:
      - ann plays bang on bob
      - bob uses barrel
      - bob uses crate
      - expect: {bob: {life: 4, table: [barrel, {card: crate, cubes: 1}]}}
  - name: The Crate may come before the Barrel
    note: Ruling 11
    players:
      ann: {role: sheriff, character: slab-the-killer, hand: [bang]}
      bob: {table: [barrel, {card: crate, cubes: 2}]}
      cat: {}
      dan: {}
    deck: [beer]
    steps:
      - ann plays bang on bob
      - bob uses crate
      - bob uses barrel
      - expect: {bob: {life: 4, table: [barrel]}}
  - name: The Lock Pick takes a hand card at any distance
    players:
      ann: {role: sheriff, table: [{card: lock-pick, cubes: 3}]}
      bob: {table: [barrel]}
      cat: {hand: [beer]}
      dan: {}
    steps:
      - ann cannot use lock-pick on bob
      - ann uses lock-pick on cat
      - expect: {ann: {hand: [beer], table: []}}
  - name: The Tumbleweed voids another player's check
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {table: [barrel]}
      cat: {table: [{card: tumbleweed, cubes: 1}]}
      dan: {}
    deck: [beer, missed]
    steps:
      - ann plays bang on bob
      - bob uses barrel
      - cat uses tumbleweed
      - expect: {bob: {life: 3}, cat: {table: []}}
  - name: The Tumbleweed redoes your own check, again and again
    note: Ruling 12
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {table: [barrel, {card: tumbleweed, cubes: 3}]}
      cat: {}
      dan: {}
    deck: [missed, missed, beer]
    steps:
      - ann plays bang on bob
      - bob uses barrel
      - bob uses tumbleweed
      - bob uses tumbleweed
      - expect: {bob: {life: 4, table: [barrel, {card: tumbleweed, cubes: 1}]}}
  - name: After a Tumbleweed, Lucky Duke turns up two new cards
    note: Ruling 12
    players:
      ann: {role: sheriff, hand: [bang], table: [{card: tumbleweed, cubes: 1}]}
      bob: {character: lucky-duke, table: [barrel]}
      cat: {}
      dan: {}
    deck: [beer/6H, missed/2S, missed/3S, beer/7H]
    steps:
      - ann plays bang on bob
      - bob uses barrel
      - bob chooses beer/6H
      - ann uses tumbleweed
      - bob chooses beer/7H
      - expect: {bob: {life: 4}, discard: 6}
  - name: The Whip reaches any card in play
    players: {ann: {role: sheriff, table: [{card: whip, cubes: 4}]}, bob: {}, cat: {table: [mustang]}, dan: {}}
    steps:
      - ann uses whip on cat's mustang
      - expect: {cat: {table: []}, ann: {table: [{card: whip, cubes: 1}]}}
  - name: The Bomb and the orange weapons have no use of their own
    players:
      ann: {role: sheriff, table: [{card: bomb, cubes: 3}, {card: buntline-special, cubes: 3}]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann cannot use bomb
      - ann cannot use buntline-special
  - name: Two Crate misses stop Slab, and the empty Crate goes
    players:
      ann: {role: sheriff, character: slab-the-killer, hand: [bang]}
      bob: {table: [{card: crate, cubes: 4}]}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob uses crate
      - bob uses crate
      - expect: {bob: {life: 4, table: []}}
  - name: The Ace up the Sleeve draws for two cubes, and only its own
    players:
      ann: {role: sheriff, character: {card: black-jack, cubes: 4}, table: [{card: ace-up-the-sleeve, cubes: 3}]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann uses ace-up-the-sleeve
      - ann cannot use ace-up-the-sleeve
      - expect: {ann: {hand: 1}}

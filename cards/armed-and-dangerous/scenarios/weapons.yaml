with: [armed-and-dangerous]
scenarios:
  - name: The Big Fifty switches off Barrel and Julie Cutter
    note: Ruling 5
    players:
      ann: {role: sheriff, hand: [bang], table: [{card: big-fifty, cubes: 3}]}
      bob: {character: julie-cutter, table: [barrel]}
      cat: {}
      dan: {}
    deck: [beer, beer]
    steps:
      - ann plays bang on bob
      - ann uses big-fifty
      - bob cannot use barrel
      - expect: {bob: {life: 3}, ann: {life: 5, table: [{card: big-fifty, cubes: 2}]}}
  - name: A Missed! still stops the Big Fifty
    note: Ruling 5
    players:
      ann: {role: sheriff, hand: [bang], table: [{card: big-fifty, cubes: 3}]}
      bob: {hand: [missed]}
      cat: {}
      dan: {}
    steps:
      - ann plays bang on bob
      - ann uses big-fifty
      - bob plays missed
      - expect: {bob: {life: 4}}
  - name: The Big Fifty's last cube serves for one shot, and no longer
    note: Rulings 5 and 20
    players:
      ann: {role: sheriff, hand: [bang, gatling], table: [{card: big-fifty, cubes: 1}]}
      bob: {}
      cat: {character: bart-cassidy, table: [barrel]}
      dan: {}
    deck: [beer]
    steps:
      - ann plays bang on cat
      - ann uses big-fifty
      - cat cannot use barrel
      - expect: {cat: {life: 3, hand: 0}, ann: {table: [], reach: 1}}
      - ann plays gatling
      - cat uses barrel
      - expect: {cat: {life: 3}}
  - name: The Big Fifty switches off Apache Kid
    note: Ruling 5
    with: [armed-and-dangerous, dodge-city]
    players:
      ann: {role: sheriff, hand: [bang/4D], table: [{card: big-fifty, cubes: 3}]}
      bob: {character: apache-kid}
      cat: {}
      dan: {}
    steps:
      - ann plays bang/4D on bob
      - ann uses big-fifty
      - expect: {bob: {life: 2}}
  - name: The Big Fifty reaches past distance bonuses, and then the cube is owed
    note: Ruling 5
    with: [armed-and-dangerous, dodge-city]
    players:
      ann: {role: sheriff, hand: [bang], table: [{card: big-fifty, cubes: 3}]}
      bob: {}
      cat: {}
      dan: {}
      eve: {character: paul-regret, table: [mustang, hideout]}
      fay: {}
      gus: {}
      hal: {}
    steps:
      - ann plays bang on eve
      - expect: {eve: {life: 2}, ann: {table: [{card: big-fifty, cubes: 2}]}}
  - name: An extra is optional
    players:
      ann: {role: sheriff, hand: [bang], table: [{card: big-fifty, cubes: 3}]}
      bob: {table: [barrel]}
      cat: {}
      dan: {}
    deck: [beer]
    steps:
      - ann plays bang on bob
      - ann passes
      - bob uses barrel
      - expect: {bob: {life: 4}, ann: {table: [{card: big-fifty, cubes: 3}]}}
  - name: The Buntline Special punishes a Barrel too, even with its last cube
    note: Rulings 9 and 20
    players:
      ann: {role: sheriff, hand: [bang], table: [{card: buntline-special, cubes: 1}]}
      bob: {}
      cat: {hand: [duel, panic], table: [barrel]}
      dan: {}
    deck: [beer]
    steps:
      - ann plays bang on cat
      - ann uses buntline-special
      - cat uses barrel
      - cat discards duel
      - expect: {cat: {life: 4, hand: [panic]}}
  - name: The Buntline Special adds nothing to a hit
    players:
      ann: {role: sheriff, hand: [bang], table: [{card: buntline-special, cubes: 3}]}
      bob: {hand: [duel]}
      cat: {}
      dan: {}
    steps:
      - ann plays bang on bob
      - ann uses buntline-special
      - expect: {bob: {life: 3, hand: [duel]}}
  - name: A diamond from the Double Barrel beats Barrel and Missed!
    note: Ruling 9
    players:
      ann: {role: sheriff, hand: [bang/4D], table: [{card: double-barrel, cubes: 1}]}
      bob: {hand: [missed], table: [barrel]}
      cat: {}
      dan: {}
    steps:
      - ann plays bang/4D on bob
      - ann uses double-barrel
      - bob cannot use barrel
      - expect: {bob: {life: 3, hand: [missed]}}
  - name: The Double Barrel does nothing for a club
    players:
      ann: {role: sheriff, hand: [bang/4C], table: [{card: double-barrel, cubes: 3}]}
      bob: {hand: [missed]}
      cat: {}
      dan: {}
    steps:
      - ann plays bang/4C on bob
      - bob plays missed
      - expect: {bob: {life: 4}, ann: {table: [{card: double-barrel, cubes: 3}]}}
  - name: The Thunderer returns the BANG!, and the limit is used
    note: Ruling 10
    players:
      ann: {role: sheriff, hand: [bang], table: [{card: thunderer, cubes: 1}]}
      bob: {}
      cat: {hand: [missed]}
      dan: {}
    steps:
      - ann plays bang on cat
      - ann uses thunderer
      - cat plays missed
      - expect: {ann: {hand: [bang], table: []}}
      - ann cannot play bang
  - name: The Big Fifty keeps Bart Cassidy from drawing
    note: Ruling 5
    players:
      ann: {role: sheriff, hand: [bang], table: [{card: big-fifty, cubes: 3}]}
      bob: {character: bart-cassidy}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on bob
      - ann uses big-fifty
      - expect: {bob: {life: 3, hand: 0}}
  - name: The Bandolier's BANG! can have an extra, and the Thunderer's comes back for it
    note: Ruling 3; Ruling 10
    players:
      ann: {role: sheriff, hand: [bang], table: [{card: thunderer, cubes: 2}, {card: bandolier, cubes: 3}]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays bang on cat
      - ann uses thunderer
      - ann cannot play bang
      - ann uses bandolier
      - ann plays bang on cat
      - ann uses thunderer
      - expect: {cat: {life: 2}, ann: {hand: [bang], table: [bandolier]}}
  - name: Calamity Janet's Missed! can have an extra
    players:
      ann: {role: sheriff, character: calamity-janet, hand: [missed], table: [{card: thunderer, cubes: 3}]}
      bob: {}
      cat: {role: renegade}
      dan: {}
    steps:
      - ann plays missed as bang on cat
      - ann uses thunderer
      - expect: {cat: {life: 3}, ann: {hand: [missed]}}

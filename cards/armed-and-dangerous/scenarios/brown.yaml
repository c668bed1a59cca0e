with: [armed-and-dangerous]
scenarios:
  - name: A Little Nip heals one more for three cubes from any mix
    players:
      ann: {role: sheriff, character: {card: willy-the-kid, cubes: 3}, life: 1, hand: [a-little-nip], table: [{card:
        crate, cubes: 1}]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann plays a-little-nip
      - ann uses upgrade
      - ann chooses crate
      - ann chooses willy-the-kid
      - ann chooses willy-the-kid
      - expect: {ann: {life: 3, table: [], character: [{card: willy-the-kid, cubes: 1}]}}
  - name: A Little Nip heals with two players left
    note: Ruling 1
    players: {ann: {role: sheriff, life: 1, hand: [a-little-nip]}, bob: {}, cat: {alive: false}, dan: {alive: false}}
    steps:
      - ann plays a-little-nip
      - expect: {ann: {life: 2}}
  - name: The Arrow adds a different target for a cube
    players:
      ann: {role: sheriff, character: {card: willy-the-kid, cubes: 1}, hand: [arrow]}
      bob: {}
      cat: {hand: [bang]}
      dan: {}
    steps:
      - ann plays arrow on cat
      - ann uses upgrade
      - ann chooses willy-the-kid
      - ann cannot choose cat
      - ann chooses bob
      - cat discards bang
      - expect: {bob: {life: 3}, cat: {life: 4}, dan: {life: 4}}
  - name: Only a BANG! card answers the Arrow
    note: Ruling 2
    players:
      ann: {role: sheriff, hand: [arrow]}
      bob: {hand: [flintlock, gatling, missed], table: [barrel]}
      cat: {}
      dan: {}
    steps:
      - ann plays arrow on bob
      - bob cannot discard flintlock
      - bob cannot discard gatling
      - bob cannot play missed
      - bob cannot use barrel
      - expect: {bob: {life: 3}}
  - name: The Caravan can be upgraded twice
    players:
      ann: {role: sheriff, character: {card: willy-the-kid, cubes: 4}, hand: [caravan]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann plays caravan
      - ann uses upgrade
      - ann uses upgrade
      - expect: {ann: {hand: 4, character: [{card: willy-the-kid, cubes: 0}]}}
  - name: An upgrade needs its whole price
    players:
      ann: {role: sheriff, character: {card: willy-the-kid, cubes: 1}, hand: [caravan]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann plays caravan
      - ann cannot use upgrade
      - expect: {ann: {hand: 2}}
  - name: An upgraded Duck! comes back
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {character: {card: willy-the-kid, cubes: 2}, hand: [duck]}
      cat: {}
      dan: {}
    steps:
      - ann plays bang on bob
      - bob plays duck
      - bob uses upgrade
      - expect: {bob: {life: 4, hand: [duck]}}
  - name: A missed Flintlock can be bought back and played again
    note: Ruling 14
    players:
      ann: {role: sheriff, hand: [bang, flintlock], table: [{card: crate, cubes: 4}]}
      bob: {hand: [missed]}
      cat: {}
      dan: {}
    steps:
      - ann plays bang on bob
      - ann cannot play flintlock on cat
      - ann plays flintlock on bob
      - bob plays missed
      - ann uses upgrade
      - ann plays flintlock on bob
      - ann cannot use upgrade
      - expect: {bob: {life: 2}, ann: {hand: []}}
  - name: The Quick Shot keeps the reach of the weapon that it empties
    note: Ruling 20
    players: {ann: {role: sheriff, hand: [quick-shot], table: [{card: thunderer, cubes: 1}]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann plays quick-shot on bob
      - ann uses upgrade
      - ann chooses cat
      - expect: {bob: {life: 3}, cat: {life: 3}, ann: {table: []}}
  - name: Flintlock and Quick Shot are no BANG! cards
    note: Ruling 13
    players:
      ann: {role: sheriff, character: bloody-mary, hand: [flintlock, quick-shot], table: [{card: thunderer, cubes: 3}]}
      bob: {hand: [missed, duck]}
      cat: {}
      dan: {}
    steps:
      - ann plays flintlock on bob
      - bob plays missed
      - ann passes
      - ann plays quick-shot on bob
      - ann cannot use thunderer
      - bob plays duck
      - expect: {bob: {life: 4}, ann: {hand: [], table: [{card: thunderer, cubes: 3}]}}
  - name: Reloading spreads three cubes
    players:
      ann: {role: sheriff, character: {card: willy-the-kid, cubes: 0}, hand: [reloading], table: [{card: crate, cubes:
        1}]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann plays reloading
      - ann chooses crate
      - ann chooses crate
      - ann chooses willy-the-kid
      - expect: {ann: {table: [{card: crate, cubes: 3}], character: [{card: willy-the-kid, cubes: 1}]}}
  - name: Rust takes a cube from every card, and the excess goes to the supply
    players:
      ann: {role: sheriff, character: {card: willy-the-kid, cubes: 2}, hand: [rust], table: [{card: lock-pick, cubes:
        1}]}
      bob: {character: {card: bart-cassidy, cubes: 2}, table: [{card: crate, cubes: 3}]}
      cat: {table: [{card: whip, cubes: 1}]}
      dan: {}
    steps:
      - ann plays rust
      - expect: {ann: {character: [{card: willy-the-kid, cubes: 4}], table: [{card: lock-pick, cubes: 1}]}}
      - expect: {bob: {character: [{card: bart-cassidy, cubes: 1}], table: [{card: crate, cubes: 2}]}, cat: {table: []}}
  - name: The Squaw discards your own Dynamite
    note: Ruling 21
    players: {ann: {role: sheriff, hand: [squaw], table: [dynamite]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann plays squaw on ann's dynamite
      - expect: {ann: {table: [], hand: []}}
  - name: An upgraded Squaw takes the card
    players:
      ann: {role: sheriff, character: {card: willy-the-kid, cubes: 2}, hand: [squaw]}
      bob: {}
      cat: {table: [barrel]}
      dan: {}
    steps:
      - ann plays squaw on cat's barrel
      - ann uses upgrade
      - expect: {ann: {hand: [barrel]}}

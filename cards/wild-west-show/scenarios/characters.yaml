with: [wild-west-show]
scenarios:
  - name: Big Spencer cannot play a Missed!, but his Barrel and Dodge work
    note: Ruling 15
    with: [wild-west-show, dodge-city]
    players:
      ann: {role: sheriff, hand: [bang, gatling]}
      bob: {character: big-spencer, hand: [missed, dodge], table: [barrel]}
      cat: {}
      dan: {}
    deck: [beer]
    steps:
      - ann plays bang on bob
      - bob cannot play missed
      - bob uses barrel
      - ann plays gatling
      - bob plays dodge
      - expect: {bob: {life: 9}}

  - name: Big Spencer as Sheriff has ten life and starts with five cards
    note: Ruling 15
    players: {ann: {role: sheriff, character: big-spencer}, bob: {}, cat: {}, dan: {}}
    steps:
      - expect: {ann: {life: 10, starting_hand: 5}}

  - name: Flint Westwood trades one card for two, once a turn
    note: Ruling 16
    players:
      ann: {role: sheriff, character: flint-westwood, hand: [beer]}
      bob: {hand: [bang, duel]}
      cat: {}
      dan: {}
    steps:
      - ann cannot use flint-westwood on cat
      - ann uses flint-westwood on bob
      - ann chooses beer
      - expect: {ann: {hand: [bang, duel]}, bob: {hand: [beer]}}
      - ann cannot use flint-westwood

  - name: Flint Westwood gets one card from Suzy Lafayette's hand of one
    note: Ruling 16
    players:
      ann: {role: sheriff, character: flint-westwood, hand: [beer]}
      bob: {character: suzy-lafayette, hand: [bang]}
      cat: {}
      dan: {}
    steps:
      - ann uses flint-westwood on bob
      - expect: {ann: {hand: [bang]}, bob: {hand: [beer]}}

  - name: Gary Looter takes the excess of others, and not his own
    note: Ruling 17
    players:
      ann: {role: sheriff, life: 1, hand: [beer, duel]}
      bob: {character: gary-looter, life: 2}
      cat: {}
      dan: {}
    steps:
      - ann ends turn
      - ann discards duel
      - expect: {bob: {hand: 3}}
      - bob ends turn
      - bob discards duel
      - expect: {bob: {hand: 2}, discard: [duel]}

  - name: Of two Gary Looters the first after the discarder takes the card
    note: Ruling 17
    players:
      ann: {role: sheriff, character: gary-looter}
      bob: {life: 1, hand: [beer, duel]}
      cat: {}
      dan: {character: gary-looter}
    turn: bob
    steps:
      - bob ends turn
      - bob discards duel
      - expect: {dan: {hand: [duel]}, ann: {hand: []}}

  - name: Greygory Deck may keep his pair, and has both abilities but his own life
    note: Ruling 18
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {character: greygory-deck, borrowed: [willy-the-kid, paul-regret], hand: [bang, bang]}
      cat: {}
      dan: {}
    steps:
      - ann cannot play bang on bob
      - ann ends turn
      - bob passes
      - bob plays bang on cat
      - bob plays bang on cat
      - expect: {cat: {life: 2}, bob: {max_life: 4}}

  - name: Greygory Deck changes both for spare base characters
    note: Ruling 18
    players:
      ann: {role: sheriff, character: greygory-deck, borrowed: [willy-the-kid, paul-regret]}
      bob: {}
      cat: {}
      dan: {}
    phase: start
    steps:
      - ann uses greygory-deck
      - expect: {ann: {borrowed: [lucky-duke, bart-cassidy]}}

  - name: Greygory Deck picks one of two ways to draw
    note: Ruling 18
    players:
      ann: {role: sheriff, character: greygory-deck, borrowed: [jesse-jones, pedro-ramirez]}
      bob: {hand: [duel]}
      cat: {}
      dan: {}
    phase: start
    discard: [beer]
    deck: [panic]
    steps:
      - ann uses pedro-ramirez
      - ann cannot use jesse-jones
      - expect: {ann: {hand: [beer, panic]}}

  - name: A Hangover stops the borrowed abilities, and he keeps the pair
    with: [wild-west-show, high-noon]
    players:
      ann: {role: sheriff, character: greygory-deck, borrowed: [willy-the-kid, paul-regret], hand: [bang, bang]}
      bob: {}
      cat: {}
      dan: {}
    event: hangover
    phase: start
    steps:
      - ann plays bang on bob
      - ann cannot play bang
      - expect: {ann: {borrowed: [willy-the-kid, paul-regret]}}

  - name: Vera Custer draws a pair of her own
    with: [wild-west-show, dodge-city]
    players:
      ann: {role: sheriff, character: vera-custer}
      bob: {character: greygory-deck, borrowed: [willy-the-kid, paul-regret]}
      cat: {}
      dan: {}
    phase: start
    steps:
      - ann chooses bob
      - expect: {ann: {borrowed: 2}, bob: {borrowed: [willy-the-kid, paul-regret]}}

  - name: Vera Custer gives her pair back when she copies another
    with: [wild-west-show, dodge-city]
    players:
      ann: {role: sheriff, character: vera-custer, borrowed: [willy-the-kid, paul-regret]}
      bob: {}
      cat: {}
      dan: {}
    phase: start
    steps:
      - ann chooses cat
      - expect: {ann: {borrowed: 0}}

  - name: John Pain takes a checked card once the shot is over
    note: Ruling 19
    players: {ann: {role: sheriff, hand: [bang]}, bob: {character: john-pain, table: [barrel]}, cat: {}, dan: {}}
    deck: [missed/2S]
    steps:
      - ann plays bang on bob
      - bob uses barrel
      - expect: {bob: {life: 3, hand: [missed/2S]}}

  - name: John Pain cannot drink the Beer of the check that he dies in
    note: Ruling 19
    with: [wild-west-show, dodge-city]
    players: {ann: {role: sheriff}, bob: {character: john-pain, life: 1, table: [dynamite]}, cat: {}, dan: {}}
    deck: [beer/6S]
    steps:
      - ann ends turn
      - bob cannot play beer
      - expect: {bob: {alive: false}}

  - name: John Pain takes Lucky Duke's cards in order, up to six
    note: Ruling 19
    players:
      ann: {role: sheriff, character: lucky-duke, table: [dynamite]}
      bob: {character: john-pain, hand: [bang, bang, bang, bang, bang]}
      cat: {}
      dan: {}
    phase: start
    deck: [beer, duel/QD]
    steps:
      - ann chooses duel
      - expect: {bob: {hand: [bang, bang, bang, bang, bang, beer]}, discard: [duel]}

  - name: Of two John Pains the first after the checker takes the card
    note: Ruling 19
    players:
      ann: {role: sheriff, character: john-pain, hand: [bang]}
      bob: {table: [barrel]}
      cat: {}
      dan: {character: john-pain}
    deck: [beer]
    steps:
      - ann plays bang on bob
      - bob uses barrel
      - expect: {dan: {hand: [beer]}, ann: {hand: []}}

  - name: Lee Van Kliff repeats a BANG! once, on a new target
    note: Ruling 20
    players: {ann: {role: sheriff, character: lee-van-kliff, hand: [bang, bang, bang]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann cannot use lee-van-kliff
      - ann plays bang on bob
      - ann uses lee-van-kliff on dan
      - ann discards bang
      - expect: {bob: {life: 3}, dan: {life: 3}}
      - ann cannot use lee-van-kliff

  - name: A repeated Stagecoach brings no second show
    note: Ruling 1
    players: {ann: {role: sheriff, character: lee-van-kliff, hand: [stagecoach, bang]}, bob: {}, cat: {}, dan: {}}
    shows: [gag, showdown]
    steps:
      - ann plays stagecoach
      - ann uses lee-van-kliff
      - ann discards bang
      - expect: {ann: {hand: 4}, show: gag}

  - name: Another card ends Lee Van Kliff's chance, and a blue one gives none
    note: Ruling 20
    players: {ann: {role: sheriff, character: lee-van-kliff, hand: [beer, barrel, bang]}, bob: {}, cat: {}, dan: {}}
    steps:
      - ann plays beer
      - ann plays barrel
      - ann cannot use lee-van-kliff

  - name: A repeat has no extra cost and leaves the turn's BANG!
    note: Ruling 20
    with: [wild-west-show, dodge-city]
    players:
      ann: {role: sheriff, character: lee-van-kliff, hand: [springfield, beer, bang, bang]}
      bob: {}
      cat: {}
      dan: {}
    steps:
      - ann plays springfield on cat
      - ann discards beer
      - ann uses lee-van-kliff on cat
      - ann discards bang
      - ann plays bang on bob
      - expect: {cat: {life: 2}, bob: {life: 3}}

  - name: A repeat has the suit of the first card
    note: Ruling 20
    with: [wild-west-show, dodge-city]
    players:
      ann: {role: sheriff, character: lee-van-kliff, hand: [bang/2D, bang/AS]}
      bob: {character: apache-kid}
      cat: {}
      dan: {}
    steps:
      - ann plays bang/2D on dan
      - ann uses lee-van-kliff on bob
      - ann discards bang
      - expect: {bob: {life: 3}}

  - name: One check saves Teren Kill from a whole Dynamite
    note: Ruling 21
    players: {ann: {role: sheriff, character: teren-kill, life: 1, table: [dynamite]}, bob: {}, cat: {}, dan: {}}
    phase: start
    deck: [missed/2S, beer, duel, panic, saloon]
    steps:
      - expect: {ann: {life: 1, hand: [duel, panic, saloon]}}

  - name: After a spade it is too late for Teren Kill's Beer
    note: Ruling 21
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {character: teren-kill, life: 1, hand: [beer]}
      cat: {}
      dan: {}
    deck: [missed/2S]
    steps:
      - ann plays bang on bob
      - expect: {bob: {alive: false}, ann: {hand: 3}}

  - name: Teren Kill neither checks nor draws after a Beer
    note: Ruling 21
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {character: teren-kill, life: 1, hand: [beer]}
      cat: {}
      dan: {}
    deck: [duel]
    steps:
      - ann plays bang on bob
      - bob plays beer
      - expect: {bob: {life: 1, hand: []}, deck: [duel]}

  - name: Teren Kill's ghost leaves without a check
    with: [wild-west-show, high-noon]
    players: {ann: {role: sheriff}, bob: {character: teren-kill, alive: false}, cat: {}, dan: {}}
    event: ghost-town
    deck: [bang, duel, panic, beer]
    steps:
      - ann ends turn
      - bob ends turn
      - bob discards bang
      - bob discards duel
      - bob discards panic
      - expect: {bob: {alive: false}, turn: cat}

  - name: Youl Grinner is paid by all who held more before any gift
    note: Ruling 22
    players:
      ann: {role: sheriff, character: youl-grinner, hand: [bang]}
      bob: {hand: [beer, duel]}
      cat: {hand: [panic, missed]}
      dan: {hand: [saloon]}
    phase: start
    deck: [barrel, mustang]
    steps:
      - bob chooses duel
      - cat chooses panic
      - expect: {ann: {hand: [bang, duel, panic, barrel, mustang]}, dan: {hand: 1}}

  - name: Suzy Lafayette replaces her gift before Youl Grinner draws
    note: Ruling 22
    players:
      ann: {role: sheriff, character: youl-grinner}
      bob: {character: suzy-lafayette, hand: [duel]}
      cat: {}
      dan: {}
    phase: start
    deck: [beer, panic, saloon]
    steps:
      - expect: {ann: {hand: [duel, panic, saloon]}, bob: {hand: [beer]}}

  - name: Lee Van Kliff's repeat keeps the card's range
    note: Ruling 20
    players:
      ann: {role: sheriff, character: lee-van-kliff, hand: [panic, bang]}
      bob: {hand: [beer]}
      cat: {hand: [duel]}
      dan: {table: [scope]}
    steps:
      - ann plays panic on bob
      - ann cannot use lee-van-kliff on cat
      - ann uses lee-van-kliff on dan
      - ann discards bang
      - expect: {ann: {hand: [beer, scope]}}

  - name: John Pain takes a checked card that a draw has shuffled into the deck
    note: Ruling 19
    with: [dodge-city]
    players:
      ann: {role: sheriff, hand: [bang]}
      bob: {hand: [dodge], table: [barrel]}
      cat: {character: john-pain}
      dan: {}
    deck: [missed/2S]
    rest: discard
    steps:
      - ann plays bang on bob
      - bob uses barrel
      - bob plays dodge
      - expect: {cat: {hand: [missed/2S]}}

with: [wild-west-show]
scenarios:
  - name: Bone Orchard brings a player back for good, with one life and his usual draw
    note: Ruling 3
    players: {ann: {role: sheriff}, bob: {alive: false}, cat: {}, dan: {}}
    show: bone-orchard
    deck: [beer, duel]
    steps:
      - ann ends turn
      - expect: {turn: bob, bob: {alive: true, life: 1, hand: 2, role: outlaw}}
      - bob ends turn
      - bob discards beer
      - expect: {turn: cat, bob: {alive: true}}

  - name: Bone Orchard brings the same player back twice
    note: Ruling 3
    players: {ann: {role: sheriff}, bob: {alive: false}, cat: {hand: [bang]}, dan: {}}
    show: bone-orchard
    deck: [duel, panic, missed]
    steps:
      - ann ends turn
      - bob ends turn
      - bob discards duel
      - cat plays bang on bob
      - expect: {bob: {alive: false}}
      - cat ends turn
      - cat discards missed
      - dan ends turn
      - ann ends turn
      - expect: {turn: bob, bob: {alive: true, life: 1}}

  - name: Bone Orchard can give him another dead player's role
    note: Ruling 3
    players: {ann: {role: sheriff}, bob: {alive: false}, cat: {role: deputy, alive: false}, dan: {}}
    show: bone-orchard
    seed: 1
    steps:
      - ann ends turn
      - expect: {bob: {role: deputy}, cat: {role: outlaw, alive: false}}

  - name: Under Bone Orchard a ghost town has no ghosts
    with: [wild-west-show, high-noon]
    players: {ann: {role: sheriff}, bob: {alive: false}, cat: {}, dan: {}}
    show: bone-orchard
    event: ghost-town
    steps:
      - ann ends turn
      - expect: {bob: {life: 1, hand: 2, haunting: false}}

  - name: Darling Valentine renews the hand after the hazards and before the draw
    note: Ruling 4
    players: {ann: {role: sheriff, hand: [bang, missed], table: [dynamite]}, bob: {}, cat: {}, dan: {}}
    show: darling-valentine
    phase: start
    deck: [beer, duel, panic, saloon, gatling]
    steps:
      - expect: {ann: {hand: [duel, panic, saloon, gatling]}, discard: [missed, bang, beer]}

  - name: Darling Valentine is lost with a turn in Jail
    note: Ruling 4
    players: {ann: {role: sheriff}, bob: {hand: [bang], table: [jail]}, cat: {}, dan: {}}
    show: darling-valentine
    deck: [missed/2S]
    steps:
      - ann ends turn
      - expect: {turn: cat, bob: {hand: [bang]}}

  - name: Dorothy Rage forces a BANG! at the forced player's distances, outside the limit
    note: Rulings 5 and 6
    players: {ann: {role: sheriff, hand: [bang]}, bob: {hand: [bang, beer]}, cat: {}, dan: {}}
    show: dorothy-rage
    steps:
      - ann uses dorothy-rage on bob
      - ann chooses bang
      - ann cannot choose dan
      - ann chooses cat
      - bob cannot pass
      - bob cannot play beer
      - bob cannot play bang on ann
      - bob plays bang on cat
      - expect: {cat: {life: 3}}
      - ann cannot use dorothy-rage
      - ann plays bang on dan
      - expect: {dan: {life: 3}}

  - name: An order for a card that he lacks does nothing more than show his hand
    note: Ruling 5
    players: {ann: {role: sheriff}, bob: {hand: [beer]}, cat: {}, dan: {}}
    show: dorothy-rage
    steps:
      - ann uses dorothy-rage on bob
      - ann cannot choose missed
      - ann chooses gatling
      - expect: {waiting: ann, bob: {hand: [beer]}}
      - ann cannot use dorothy-rage

  - name: The forced player runs the risk of his Duel
    note: Ruling 5
    players: {ann: {role: sheriff}, bob: {hand: [duel, bang]}, cat: {hand: [bang, bang]}, dan: {}}
    show: dorothy-rage
    steps:
      - ann uses dorothy-rage on bob
      - ann chooses duel
      - ann chooses cat
      - bob plays duel on cat
      - cat discards bang
      - bob discards bang
      - cat discards bang
      - expect: {bob: {life: 3}, ann: {life: 5}}

  - name: A forced Stagecoach draws for its player and replaces Dorothy Rage
    note: Ruling 5
    players: {ann: {role: sheriff}, bob: {hand: [stagecoach]}, cat: {}, dan: {}}
    shows: [gag]
    show: dorothy-rage
    steps:
      - ann uses dorothy-rage on bob
      - ann chooses stagecoach
      - bob plays stagecoach
      - expect: {bob: {hand: 2}, show: gag, waiting: ann}

  - name: An order can put a card in play, but not a second of its name
    note: Ruling 5
    players: {ann: {role: sheriff}, bob: {hand: [jail, barrel], table: [barrel]}, cat: {}, dan: {}}
    show: dorothy-rage
    steps:
      - ann uses dorothy-rage on bob
      - ann cannot choose barrel
      - ann chooses jail
      - ann cannot choose ann
      - ann chooses dan
      - bob plays jail on dan
      - expect: {dan: {table: [jail]}}

  - name: The forced player pays the extra cost
    note: Ruling 6
    with: [wild-west-show, dodge-city]
    players: {ann: {role: sheriff}, bob: {hand: [springfield, beer, duel]}, cat: {}, dan: {}}
    show: dorothy-rage
    steps:
      - ann uses dorothy-rage on bob
      - ann chooses springfield
      - ann chooses dan
      - bob plays springfield on dan
      - bob discards duel
      - expect: {bob: {hand: [beer]}, dan: {life: 3}}

  - name: Gag costs a speaker one life
    players: {ann: {role: sheriff}, bob: {}, cat: {}, dan: {}}
    show: gag
    steps:
      - bob signals speak
      - expect: {bob: {life: 3}, waiting: ann}

  - name: A speaker may save himself, and his death rewards nobody
    players: {ann: {role: sheriff}, bob: {life: 1, hand: [beer]}, cat: {}, dan: {}}
    show: gag
    steps:
      - bob signals speak
      - bob plays beer
      - expect: {bob: {life: 1}}
      - bob signals speak
      - expect: {bob: {alive: false}, ann: {hand: 0}}

  - name: Without Gag talk is free
    players: {ann: {role: sheriff}, bob: {}, cat: {}, dan: {}}
    steps:
      - bob signals speak
      - expect: {bob: {life: 4}}

  - name: A red check for Helena Zontero deals the living players' roles again
    players:
      ann: {role: sheriff, hand: [stagecoach]}
      bob: {role: deputy}
      cat: {role: renegade}
      dan: {alive: false}
    shows: [helena-zontero]
    deck: [bang, bang, beer]
    seed: 5
    steps:
      - ann plays stagecoach
      - expect: {ann: {role: sheriff}, bob: {role: renegade}, cat: {role: deputy}, dan: {role: outlaw}}

  - name: Helena Zontero's check is nobody's, and a black one changes nothing
    note: Ruling 8
    players:
      ann: {role: sheriff, character: lucky-duke, hand: [stagecoach]}
      bob: {role: deputy, character: john-pain}
      cat: {}
      dan: {}
    shows: [helena-zontero]
    deck: [bang, bang, missed/2S, beer]
    seed: 5
    steps:
      - ann plays stagecoach
      - expect: {bob: {role: deputy, hand: []}, discard: [missed/2S], deck: [beer]}

  - name: Lady Rose trades seats once a turn, and the neighbor skips one turn
    note: Ruling 9
    players: {ann: {role: sheriff, hand: [bang]}, bob: {}, cat: {}, dan: {}}
    show: lady-rose-of-texas
    steps:
      - ann uses lady-rose-of-texas
      - ann cannot use lady-rose-of-texas
      - ann cannot play bang on bob
      - ann plays bang on cat
      - ann ends turn
      - expect: {turn: bob, dan: {hand: 0}}
      - bob ends turn
      - cat ends turn
      - ann ends turn
      - expect: {turn: dan}

  - name: The skip outlasts Lady Rose
    players: {ann: {role: sheriff, hand: [stagecoach]}, bob: {}, cat: {}, dan: {}}
    shows: [gag]
    show: lady-rose-of-texas
    steps:
      - ann uses lady-rose-of-texas
      - ann plays stagecoach
      - ann ends turn
      - expect: {turn: bob}

  - name: Lady Rose is used in at most as many turns in a row as there are players
    note: Ruling 9
    players: {ann: {role: sheriff}, bob: {}, cat: {}, dan: {}}
    show: lady-rose-of-texas
    steps:
      - ann uses lady-rose-of-texas
      - ann ends turn
      - bob uses lady-rose-of-texas
      - bob ends turn
      - cat uses lady-rose-of-texas
      - cat ends turn
      - ann uses lady-rose-of-texas
      - ann ends turn
      - bob cannot use lady-rose-of-texas
      - bob ends turn
      - cat uses lady-rose-of-texas
      - expect: {turn: cat}

  - name: Miss Susanna takes a life for two cards, and a cost is not a card played
    note: Ruling 10
    with: [wild-west-show, dodge-city]
    players: {ann: {role: sheriff, hand: [barrel, whisky, bang]}, bob: {}, cat: {}, dan: {}}
    show: miss-susanna
    steps:
      - ann plays barrel
      - ann plays whisky
      - ann discards bang
      - ann ends turn
      - expect: {ann: {life: 4}}

  - name: Miss Susanna counts the cards played before she came
    note: Ruling 10
    players: {ann: {role: sheriff, hand: [barrel, mustang, stagecoach]}, bob: {}, cat: {}, dan: {}}
    shows: [miss-susanna]
    steps:
      - ann plays barrel
      - ann plays mustang
      - ann plays stagecoach
      - ann ends turn
      - expect: {ann: {life: 5}, show: miss-susanna}

  - name: Miss Susanna spares a player in Jail
    note: Ruling 10
    players: {ann: {role: sheriff}, bob: {table: [jail]}, cat: {}, dan: {}}
    deck: [missed/2S]
    show: miss-susanna
    steps:
      - ann ends turn
      - expect: {turn: cat, ann: {life: 4}, bob: {life: 4}}

  - name: Miss Susanna counts a repeat as a card
    note: Ruling 10
    players: {ann: {role: sheriff, character: lee-van-kliff, hand: [barrel, beer, bang]}, bob: {}, cat: {}, dan: {}}
    show: miss-susanna
    steps:
      - ann plays barrel
      - ann plays beer
      - ann uses lee-van-kliff
      - ann discards bang
      - ann ends turn
      - expect: {ann: {life: 5}}

  - name: Under Sacagaway a pick from a hand is still blind
    note: Ruling 12
    players: {ann: {role: sheriff, hand: [stagecoach, panic]}, bob: {hand: [beer, duel]}, cat: {}, dan: {}}
    shows: [sacagaway]
    blind: [duel]
    steps:
      - ann plays stagecoach
      - ann plays panic on bob
      - ann cannot choose beer
      - ann chooses hand
      - expect: {bob: {hand: [beer]}}

  - name: Under Showdown other cards shoot or do their own job, and a BANG! only misses
    note: Ruling 13
    players: {ann: {role: sheriff, hand: [bang, beer, barrel]}, bob: {hand: [bang]}, cat: {}, dan: {}}
    show: showdown
    steps:
      - ann cannot play bang on bob
      - ann plays beer as bang on bob
      - bob plays bang as missed
      - ann cannot play barrel as bang
      - ann plays barrel
      - expect: {bob: {life: 4}, ann: {table: [barrel]}}

  - name: Under Showdown any card answers a Duel
    note: Ruling 13
    players: {ann: {role: sheriff, hand: [duel]}, bob: {hand: [barrel]}, cat: {}, dan: {}}
    show: showdown
    steps:
      - ann plays duel on bob
      - bob discards barrel
      - expect: {ann: {life: 4}}

  - name: Under Showdown Big Spencer misses with a BANG! and Lee Van Kliff pays with anything
    note: Ruling 14
    players:
      ann: {role: sheriff, character: lee-van-kliff, hand: [beer, barrel]}
      bob: {character: big-spencer, hand: [bang, missed]}
      cat: {}
      dan: {}
    show: showdown
    steps:
      - ann plays beer as bang on bob
      - bob plays bang as missed
      - ann uses lee-van-kliff on bob
      - ann discards barrel
      - expect: {bob: {life: 8}}

  - name: Under Wild West Show the game outlasts the Sheriff and one player wins
    note: Ruling 11
    players: {ann: {role: sheriff, life: 1}, bob: {hand: [bang, duel]}, cat: {life: 1}, dan: {alive: false}}
    turn: bob
    show: wild-west-show
    steps:
      - bob plays bang on ann
      - expect: {winners: []}
      - bob plays duel on cat
      - expect: {winners: [bob]}

  - name: Under Wild West Show the roles keep their rewards and penalties
    note: Ruling 11
    players:
      ann: {role: sheriff, hand: [bang, duel], table: [barrel]}
      bob: {life: 1}
      cat: {role: deputy, life: 1}
      dan: {role: deputy}
    show: wild-west-show
    steps:
      - ann plays bang on bob
      - expect: {ann: {hand: 4}}
      - ann plays duel on cat
      - expect: {ann: {hand: 0, table: 0}}

  - name: The Sheriff does not win with a Deputy, and still cannot be jailed
    note: Ruling 11
    players: {ann: {role: sheriff}, bob: {role: deputy, hand: [jail, bang]}, cat: {life: 1}, dan: {alive: false}}
    turn: bob
    show: wild-west-show
    steps:
      - bob cannot play jail on ann
      - bob plays bang on cat
      - expect: {winners: []}

  - name: The next player turns the dead Sheriff's events
    note: Ruling 11
    with: [wild-west-show, high-noon]
    players: {ann: {role: sheriff, alive: false}, bob: {}, cat: {}, dan: {}}
    turn: dan
    events: [thirst]
    show: wild-west-show
    steps:
      - dan ends turn
      - expect: {turn: bob, event: thirst}

  - name: Of three under Wild West Show, killing one's quarry does not win
    note: Ruling 11
    with: [wild-west-show, dodge-city]
    players: {ann: {role: deputy, hand: [bang, duel]}, bob: {role: renegade, life: 1}, cat: {life: 1}}
    show: wild-west-show
    steps:
      - ann plays bang on bob
      - expect: {winners: []}
      - ann plays duel on cat
      - expect: {winners: [ann]}

  - name: Of three, Helena Zontero deals every role again
    with: [wild-west-show, dodge-city]
    players: {ann: {role: deputy, hand: [stagecoach]}, bob: {role: renegade}, cat: {}}
    shows: [helena-zontero]
    deck: [bang, bang, beer]
    seed: 5
    steps:
      - ann plays stagecoach
      - expect: {ann: {role: renegade}}

  - name: Sacagaway shows every hand, and the cards drawn later
    players: {ann: {role: sheriff, hand: [stagecoach]}, bob: {hand: [duel]}, cat: {}, dan: {}}
    shows: [sacagaway]
    deck: [beer, missed, panic, saloon]
    steps:
      - expect: {cat: {sees: {bob: {hand: []}}}}
      - ann plays stagecoach
      - expect: {cat: {sees: {ann: {hand: [beer, missed]}, bob: {hand: [duel]}}}}
      - ann ends turn
      - expect: {dan: {sees: {bob: {hand: [duel, panic, saloon]}}}}

  - name: A player who cannot obey Dorothy Rage shows his hand
    note: Ruling 5
    players: {ann: {role: sheriff}, bob: {hand: [beer]}, cat: {hand: [duel, missed]}, dan: {}}
    show: dorothy-rage
    steps:
      - ann uses dorothy-rage on cat
      - ann chooses beer
      - expect: {dan: {sees: {cat: {hand: [duel, missed]}, bob: {hand: []}}}}

  - name: A player who obeys Dorothy Rage shows nothing else
    note: Ruling 5
    players: {ann: {role: sheriff}, bob: {hand: [beer, duel]}, cat: {}, dan: {}}
    show: dorothy-rage
    steps:
      - ann uses dorothy-rage on bob
      - ann chooses beer
      - bob plays beer
      - expect: {ann: {sees: {bob: {hand: []}}}}

  - name: After Helena Zontero each knows only his new role and the public ones
    players:
      ann: {role: sheriff, hand: [stagecoach]}
      bob: {role: deputy}
      cat: {role: renegade}
      dan: {}
    shows: [helena-zontero]
    deck: [bang, bang, beer]
    steps:
      - ann plays stagecoach
      - expect:
          bob: {sees: {ann: {role: sheriff}, bob: {role: 1}, cat: {role: []}, dan: {role: []}}}
          cat: {sees: {bob: {role: []}, cat: {role: 1}, dan: {role: []}}}

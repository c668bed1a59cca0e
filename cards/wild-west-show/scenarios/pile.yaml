with: [wild-west-show]
scenarios:
  - name: A Stagecoach and a Wells Fargo each bring the next show
    note: Ruling 1
    players: {ann: {role: sheriff, hand: [stagecoach, wells-fargo]}, bob: {}, cat: {}, dan: {}}
    shows: [gag, showdown]
    steps:
      - expect: {show: []}
      - ann plays stagecoach
      - expect: {show: gag}
      - ann plays wells-fargo
      - expect: {show: showdown, out: [gag], ann: {hand: 5}}

  - name: A Pony Express brings no show
    note: Ruling 1
    with: [wild-west-show, dodge-city]
    players: {ann: {role: sheriff, table: [pony-express]}, bob: {}, cat: {}, dan: {}}
    shows: [gag]
    steps:
      - ann uses pony-express
      - expect: {show: [], ann: {hand: 3}}

  - name: The draw comes before the show
    note: Ruling 2
    players: {ann: {role: sheriff, hand: [stagecoach]}, bob: {}, cat: {}, dan: {}}
    shows: [helena-zontero]
    deck: [beer, duel, missed/2S]
    steps:
      - ann plays stagecoach
      - expect: {ann: {hand: [beer, duel]}, discard: [missed/2S, stagecoach]}

  - name: The last show stays
    players: {ann: {role: sheriff, hand: [stagecoach]}, bob: {}, cat: {}, dan: {}}
    show: wild-west-show
    steps:
      - ann plays stagecoach
      - expect: {show: wild-west-show}

  - name: A show and an event hold together
    with: [wild-west-show, high-noon]
    players: {ann: {role: sheriff, hand: [stagecoach]}, bob: {}, cat: {}, dan: {}}
    event: thirst
    shows: [gag]
    steps:
      - ann plays stagecoach
      - expect: {show: gag, event: thirst}

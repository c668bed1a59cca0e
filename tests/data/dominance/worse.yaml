# Model-written cards that are each strictly worse than an official one. The `flavor` names that one.
pack: {id: worse}
actions:
  stock_up:
    form: stock_up {player = you} by {amount = 1}
    do: repeat amount do draw player
values:
  nearby: {form: "nearby of {player}", is: others of player where 2 > distance from player to it}
cards:
  two-lines:
    type: brown
    copies: [2C]
    flavor: stagecoach
    do: |
      draw you
      draw you
      damage you from nobody
  wrapped: {type: brown, copies: [2C], flavor: stagecoach, if: 3 > life of you, do: stock_up you by 1 + 1}
  paid-first:
    type: brown
    copies: [2C]
    flavor: stagecoach
    do: |
      let price = choose you from hand of you to discard, gain = 2
      discard price
      draw you by gain
  thin-mail: {type: brown, copies: [2C], flavor: stagecoach, do: draw you}
  coin-toss: {type: brown, copies: [2C], flavor: stagecoach, do: if color of check is red then draw you by 2 else draw you}
  hung-over: {type: brown, copies: [2C], flavor: stagecoach, do: draw you by 2, then: {modify: hand_limit of you, add: -2}}
  loud-volley:
    type: brown
    copies: [2C]
    flavor: gatling
    cost: discard 1 from hand of you
    do: for player in others do shoot player
  wild-volley: {type: brown, copies: [2C], flavor: gatling, targets: players, do: shoot target}
  near-wreck:
    type: brown
    copies: [2C]
    flavor: cat-balou
    target: others where 2 >= distance to it and life of it > 2
    do: |
      let card = pick_card from target
      discard card
  blind-grab: {type: brown, copies: [2C], flavor: panic, target: nearby of you where any hand of it, do: take random of hand of target}
  kind-miss:
    type: brown
    copies: [2C]
    flavor: missed
    during: shoot you
    do: |
      draw source
      misses = misses - 1
  late-beer: {like: beer, copies: [2C], flavor: beer, during: dying you}
  dear-duel: {like: duel, copies: [2C], flavor: duel, cost: discard 2 from hand of you}
  leaky-cask:
    type: blue
    copies: [2C]
    flavor: barrel
    during: shoot you
    limit: 1
    do: |
      let card = check
      if rank of card > 12 and suit of card is hearts then misses -= 1
  tired-horse: {type: blue, copies: [2C], flavor: mustang, modify: distance to you, if: life of you <= 2, add: 1}
  heavy-rifle:
    type: weapon
    copies: [2C]
    flavor: remington
    reach: 3
    abilities:
      - {id: kick, after: shoot from you, do: discard random of hand of you}
  twin-derringer: {type: weapon, copies: [2C], flavor: volcanic, reach: 1, modify: bang_limit of you, add: 1}
  brief-glass: {like: scope, copies: [2C], flavor: scope, expires: end_turn you}
characters:
  frail-willy: {life: 3, flavor: willy-the-kid, modify: bang_limit of you, set: unlimited}
  slow-bart: {life: 4, flavor: bart-cassidy, after: damage, if: victim is you and life of you is 1, do: repeat amount do draw victim}
  dear-sid: {life: 4, flavor: sid-ketchum, during: play_phase, cost: discard 3 from hand of you, do: heal you}

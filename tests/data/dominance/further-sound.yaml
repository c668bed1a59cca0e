# More model-written cards that come close to an official one, and are not strictly worse. The `flavor` says why.
pack: {id: further-sound, requires: [dodge-city]}
cards:
  free-cure:
    type: brown
    copies: [2C]
    flavor: With an empty hand it is free.
    do: |
      discard (choose you from hand of you to discard)
      heal you by 2
  blood-mail: {type: brown, copies: [2C], flavor: It draws more., if: life of you > 1, cost: damage you from nobody, do: draw you by 4}
  crowd-mail: {type: brown, copies: [2C], flavor: It may draw more., do: draw you by count of others}
  refill: {type: brown, copies: [2C], flavor: It may draw more., do: draw you by 5 - count of hand of you}
  gambler-mail:
    type: brown
    copies: [2C]
    flavor: It beats two plain draws.
    do: |
      draw you by 2
      if suit of check is hearts then draw you
  hurt-mail: {type: brown, copies: [2C], flavor: It beats two plain draws., do: "draw you by max of [2, min of [3, life of you]]"}
  neighbourly-mail:
    type: brown
    copies: [2C]
    flavor: The neighbour may be a friend.
    do: |
      draw you by 2
      heal first of others
  mid-shot: {type: brown, copies: [2C], flavor: It beats a punch., target: others where distance to it <= 2, do: shoot target}
  heavy-jab: {type: brown, copies: [2C], flavor: It hits harder., cost: discard 1 from hand of you, target: others where distance to it <= 1, do: shoot target by 2}
  sure-jab: {type: brown, copies: [2C], flavor: It cannot be missed., cost: discard 1 from hand of you, target: others where distance to it <= 1, do: damage target}
  fair-trade:
    type: brown
    copies: [2C]
    flavor: It is good for a friend.
    target: card_holders where distance to it <= 1
    do: |
      take (pick_card from target)
      draw target by 3
  hurt-club: {type: brown, copies: [2C], flavor: It may leave out foes., targets: players where life of it <= 2, hostile: false, do: heal target}
  boomerang: {type: brown, copies: [2C], flavor: It comes back., limit: 1, cost: discard 1 from hand of you, do: draw you, finish: take this}
  double-duck: {type: brown, copies: [2C], flavor: It is two misses., during: shoot you, cost: discard 1 from hand of you, do: misses -= 2}
  slow-duck: {type: green, copies: [2C], flavor: It equals an official card., during: shoot you, do: misses = misses - 1}
  slow-pair: {type: green, copies: [2C], flavor: It beats a canteen., do: heal you by 2}
  red-cask: {type: blue, copies: [2C], flavor: It beats a barrel., during: shoot you, limit: 1, do: if color of check is red then misses -= 1}
  spade-cask: {type: blue, copies: [2C], flavor: It needs another suit., during: shoot you, limit: 1, do: if suit of check is spades then misses -= 1}
  last-horse: {type: blue, copies: [2C], flavor: It may add more., modify: distance to you, if: life of you is 1, add: 2}
  long-volcano: {type: weapon, copies: [2C], flavor: It reaches further., reach: 2, modify: bang_limit of you, add: 1}
  mid-gun: {type: weapon, copies: [2C], flavor: It equals an official card., reach: 3}
  scaling-gun: {type: weapon, copies: [2C], flavor: It beats the shortest gun., reach: 2, modify: reach of you, if: life of you is 1, add: 1}
  parting-glass:
    type: blue
    copies: [2C]
    flavor: It draws when it goes.
    expires: end_turn you
    abilities:
      - {id: see, modify: distance from you, add: -1}
      - {id: gift, after: discard this, do: draw you by 2}
  gift-mail: {type: brown, copies: [2C], flavor: It can help a friend., target: players, hostile: false, do: draw target}
characters:
  cheap-sid: {life: 3, flavor: He pays less., during: play_phase, cost: discard 1 from hand of you, do: heal you}
  double-bart: {life: 3, flavor: He draws more., after: damage you, do: draw you by 2 * amount}
  tireless-doc: {life: 4, flavor: He has no limit., during: play_phase, cost: discard 3 from hand of you, target: in_reach of you, do: shoot target}

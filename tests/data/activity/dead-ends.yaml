# Model-written. Each card and character here has an ability that never works, and `bang check` accepts them all.
pack: {id: dead-ends}
counters:
  notches: {per: player}
  tallies: {per: player}
values:
  luck: {form: "luck of {player}", is: 0, shown: true}
cards:
  only-costs:
    type: brown
    copies: [2C]
    cost: discard 1 from hand of you
    do: if life of you > 9 then draw you by 3
  no-target: {type: brown, copies: [3C], target: others where distance to it > 20, do: damage target}
  too-dear: {type: brown, copies: [4C], cost: discard 2 from (hand of you where it is gatling), do: heal you}
  never-true: {type: blue, copies: [5C], after: damage you, if: amount > 5, do: draw you}
  idle-ban: {type: blue, copies: [6C], forbid: swap}
  too-brief: {type: brown, copies: [7C], then: {modify: distance from others to you, add: 2}}
  unread: {type: blue, copies: [8C], modify: luck of you, add: 1}
  off-turn: {type: blue, copies: [9C], modify: hand_limit of you, if: turn is not you, add: 2}
  same-again: {type: blue, copies: [10C], before: shoot from you, if: misses is 1, do: misses = 1}
  score-keeper: {type: blue, copies: [JC], after: damage from you, do: notches of you += 1}
  half-alive:
    type: blue
    copies: [QC]
    abilities:
      - {id: sound, after: equip this, do: draw you}
      - {id: broken, after: start_turn you, if: count of players > 8, do: heal you}
  far-goal:
    type: blue
    copies: [KC]
    after: start_turn you
    do: |
      tallies of you += 1
      if tallies of you > 500 then draw you
  no-more: {type: blue, copies: [AC], modify: bang_limit of you, at_least: 1}
  brim: {type: blue, copies: [2D], after: heal you, if: life of you > max_life of you, do: draw you}
  charm:
    type: blue
    copies: [3D]
    after: start_turn
    do: |
      let card = check
      if suit of card is hearts and color of card is black then heal you
characters:
  sleeper: {life: 4, after: end_turn you, if: life of you > max_life of you, do: draw you}

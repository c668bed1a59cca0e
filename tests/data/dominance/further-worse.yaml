# More model-written cards that are each strictly worse than the official one in its `flavor`. Load Dodge City too.
pack: {id: further-worse, requires: [dodge-city]}
actions:
  pay_up: {form: "pay_up {player = you}", do: discard (choose player from hand of player to discard) by player}
  patch_up:
    form: patch_up {player = you}
    do: |
      heal player
      heal player
cards:
  rotgut:
    type: brown
    copies: [2C]
    flavor: whisky
    cost: discard 2 from hand of you
    do: patch_up
  tithe-coach:
    type: brown
    copies: [2C]
    flavor: stagecoach
    do: |
      pay_up
      for step in [1, 2] do draw you
  closing-time:
    type: brown
    copies: [2C]
    flavor: stagecoach
    do: |
      draw you by 2
      play_over = true
  round-of-cards:
    type: brown
    copies: [2C]
    flavor: stagecoach
    do: |
      draw others
      draw you by 4 - 2
  pacifist-mail: {type: brown, copies: [2C], flavor: stagecoach, do: draw you by 2, then: {forbid: play as bang by you}}
  early-out:
    type: brown
    copies: [2C]
    flavor: wells-fargo
    do: |
      if not (count of hand of you < 2) then return
      draw you by 3
  weak-jab: {type: brown, copies: [2C], flavor: punch, target: players where it is not you and not (distance to it > 1), if: life of target >= life of you, do: shoot target}
  telegraphed-jab:
    type: brown
    copies: [2C]
    flavor: punch
    target: others where distance to it < 2
    do: |
      draw target
      shoot target
  one-jab: {type: brown, copies: [2C], flavor: punch, limit: 1, target: others where distance to it <= 1, do: shoot target}
  pricey-raid:
    type: brown
    copies: [2C]
    flavor: indians
    if: life of you > 1
    cost: damage you from nobody
    do: |
      for foe in others
        let paid_up = give_up bang by foe
        if not paid_up then damage foe
  table-sweep: {type: brown, copies: [2C], flavor: cat-balou, target: table of others, do: discard target}
  cover-charge: {type: brown, copies: [2C], flavor: saloon, cost: discard 1 from hand of you, do: heal players}
  costly-duck: {type: brown, copies: [2C], flavor: missed, during: shoot you, cost: discard 1 from hand of you, do: misses += -1}
  members-store: {like: general-store, copies: [2C], flavor: general-store, if: no table of you}
  stiff-cell: {like: jail, copies: [2C], flavor: jail, abilities: [{id: play, target: others where role of it is not sheriff and distance to it <= 1, hostile: true}]}
  slow-mail: {type: green, copies: [2C], flavor: pony-express, do: draw you by 2}
  loud-glass:
    type: blue
    copies: [2C]
    flavor: scope
    abilities:
      - {id: seen, modify: distance to you, add: -1}
      - {id: see, modify: distance from you, set: value - 1}
  hungry-horse:
    type: blue
    copies: [2C]
    flavor: mustang
    abilities:
      - {id: far, modify: distance from others to you, add: 1}
      - {id: feed, modify: cards_to_draw of you, add: -1}
  paper-cask: {like: barrel, copies: [2C], flavor: barrel, cost: discard this}
  thirsty-gun: {type: weapon, copies: [2C], flavor: winchester, reach: 5, forbid: heal you}
  pop-gun: {type: weapon, copies: [2C], flavor: schofield, reach: 1}
  dear-gun: {type: weapon, copies: [2C], flavor: rev-carabine, reach: 4, before: play as bang by you, cost: discard 1 from hand of you}
characters:
  small-herb: {life: 4, flavor: herb-hunter, after: eliminate, do: draw you}
  sleepy-rose: {life: 4, flavor: rose-doolan, modify: distance from you, if: count of hand of you >= 3, add: -1}
  once-jose: {life: 4, flavor: jose-delgado, during: play_phase, limit: 1, per: turn, cost: discard 1 from hand of you where it is blue, do: repeat 2 do draw you}
  frail-duke: {life: 3, flavor: lucky-duke, before: check you, do: extra = extra + 1}
  picky-slab: {life: 4, flavor: slab-the-killer, before: shoot from you, if: life of victim >= 3 and play.name is bang, do: misses = 2}

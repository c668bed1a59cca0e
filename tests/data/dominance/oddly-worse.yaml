# Model-written cards that are strictly worse than the official one in their `flavor`, in less usual ways.
pack: {id: oddly-worse}
values:
  ration: {is: 2}
cards:
  short-bang:
    flavor: bang
    type: brown
    copies: [2C]
    limit: bang_limit of you
    tally: bang
    target: others where distance to it <= 1
    do: shoot target
  dear-bang:
    flavor: bang
    type: brown
    copies: [2C]
    limit: bang_limit of you
    tally: bang
    cost: discard 1 from hand of you
    target: in_reach of you
    do: shoot target
  day-beer:
    flavor: beer
    type: brown
    copies: [2C]
    if: count of survivors >= 3
    do: heal you
  dear-beer:
    flavor: beer
    type: brown
    copies: [2C]
    during: [play_phase, dying you]
    cost: discard 1 from hand of you
    do: if 2 < count of survivors then heal you
  shiny-gun:
    flavor: remington
    like: remington
    copies: [2C]
    modify: distance to you
    add: -1
  rationed:
    flavor: stagecoach
    type: brown
    copies: [2C]
    if: no table of you
    do: draw you by ration
  clean-slate:
    flavor: stagecoach
    type: brown
    copies: [2C]
    do: |-
      discard hand of you
      draw you by 2
  far-duck:
    flavor: missed
    type: brown
    copies: [2C]
    during: shoot you
    if: distance from source to you >= 2
    do: misses -= 1
  last-duck:
    flavor: missed
    type: brown
    copies: [2C]
    during: shoot you
    if: life of you <= 2
    do: misses -= 1
  dear-grab:
    flavor: panic
    type: brown
    copies: [2C]
    cost: discard 1 from hand of you
    target: card_holders where 1 >= distance to it
    do: take (pick_card from target)
  near-duel:
    flavor: duel
    like: duel
    copies: [2C]
    target: others where distance to it is 1
  three-blocks:
    flavor: stagecoach
    type: brown
    copies: [2C]
    begin: draw you
    do: draw you
    finish: discard random of hand of you
  counted:
    flavor: stagecoach
    type: brown
    copies: [2C]
    cost: discard 1 from hand of you
    do: |-
      let n = 0
      while n < 2
        draw you
        n += 1
  off-the-top:
    flavor: stagecoach
    type: brown
    copies: [2C]
    cost: discard 1 from hand of you
    do: take (top 2 from deck)
  all-but-you:
    flavor: gatling
    type: brown
    copies: [2C]
    cost: discard 1 from hand of you
    do: shoot (players - you)
  deposit-gun:
    flavor: remington
    type: weapon
    copies: [2C]
    reach: 3
    after: equip this
    do: discard (choose you from hand of you to discard)
  rusty-gun:
    flavor: rev-carabine
    type: weapon
    copies: [2C]
    reach: 4
    after: start_turn you
    if: life of you > 1
    do: damage you from nobody
  glass-gun:
    flavor: schofield
    type: weapon
    copies: [2C]
    reach: 2
    before: damage you
    do: amount += 1
  loud-mail:
    flavor: wells-fargo
    type: brown
    copies: [2C]
    do: draw you by 3
    then: {modify: distance to you, add: -1, until: start_turn you}
  bribe:
    flavor: missed
    type: brown
    copies: [2C]
    during: shoot you
    cost: give 1 from hand of you to source
    do: misses -= 1
  narrow-duck:
    flavor: missed
    type: brown
    copies: [2C]
    during: shoot you
    if: play.name is bang
    do: misses -= 1
  jammed-gun:
    flavor: schofield
    type: weapon
    copies: [2C]
    reach: 2
    modify: bang_limit of you
    set: 0
characters:
  frail-suzy: {flavor: suzy-lafayette, life: 3, whenever: no hand of you and you not in mid_card, do: draw you}
  once-bart: {flavor: bart-cassidy, life: 4, after: damage you, limit: 1, do: draw you}
  flat-bart: {flavor: bart-cassidy, life: 4, after: damage you, do: draw you}

# Cards that only exist to try the language's mechanisms.
pack: {id: mechanisms}

cards:
  more-targets: {type: brown, copies: 1, during: play as bang by you, do: targets += extra_target among (others - targets)}
  white-flag: {type: blue, copies: 1, forbid: play as bang on you}
  bolt-hole: {type: brown, copies: 1, during: dying you, do: step_out you}
  one-lesson: {type: brown, copies: 1, then: {after: damage you, until: damage you, do: draw you}}
  long-shadow: {type: brown, copies: 1, then: {forbid: heal, until: start_turn you}}
  keg: {like: dynamite, copies: 2}
  no-beer-as-pay: {type: blue, copies: 1, forbid: play, if: beer in paid}
  no-war: {type: blue, copies: 1, forbid: play, if: hostile and you in targets}
  no-aiming-at-barrels: {type: blue, copies: 1, forbid: play, if: target_card is barrel}
  two-for-one: {type: brown, copies: 1, cost: discard 2 from hand of you, do: draw you}
  snipe: {type: brown, copies: 1, target: table of others, do: discard target}
  double-shot:
    type: brown
    copies: 1
    target: others
    declare: targets += extra_target among (others - targets)
    do: shoot target
  even-draw: {type: brown, copies: 1, do: draw players by count of hand of you}
  three-ways:
    type: brown
    copies: 1
    do: if life of you is 1 then draw you by 3 else if life of you is 2 then draw you by 2 else draw you
  second-bang: {like: bang, copies: 2, tally: bang}
  fat-scope: {like: scope, copies: 1, add: -2}
  second-chance: {type: blue, copies: 1, upon: shoot from you, if: not result, optional: true, limit: 1, per: turn, do: redo}
  nothing-doing: {type: brown, copies: 1, instead: draw others, do: draw you}
  shield: {type: brown, copies: 1, before: damage others, do: victim = you}
  veto: {type: brown, copies: 1, before: play by others, if: hostile, do: cancel}
  grave-gift: {type: brown, copies: 1, from: discard, do: draw you, finish: move this to out}
  weight: {type: brown, copies: 1, do: nothing, abilities: [{from: discard, modify: cards_to_draw, add: 1}]}
  albatross: {type: brown, copies: 1, do: nothing, abilities: [{from: hand, forbid: discard this}]}
  stuck-gun: {type: weapon, copies: 1, reach: 1, forbid: discard this}
  stable: {type: blue, copies: 1, modify: namesake_limit mustang to you, set: 2}
  promise:
    type: brown
    copies: 2
    target: others
    do: let amount = choose you from [1, 2]
    then: {during: play_phase, once: true, do: draw target by amount}
  slow-burn:
    type: brown
    copies: 1
    targets: others
    then: {after: start_turn target, once: true, do: damage target}
  quiet-exit: {type: blue, copies: 1, instead: retire you, do: leave you}
  mask: {type: blue, copies: 1, do: nothing, during: play_phase, then: {instead: show_role you, lasts: game, do: reveal role of you to turn}}
  last-words: {type: blue, copies: 1, before: eliminate you, then: {after: eliminate you, once: true, do: damage (choose you from others)}}
  hunch: {type: brown, copies: 1, target: others where outlaw in revealed of role of it, do: shoot target}
  confess: {type: brown, copies: 1, target: others, do: reveal role of target}

characters:
  thirsty: {life: 4, after: start_turn you, optional: true, if: beer in hand of you, do: draw you}

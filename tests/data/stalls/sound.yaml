# Packs that come near to a stall, and have none. They are model-written.
slow-recovery:
  pack:
    characters:
      old-oak: {life: 3, after: start_turn you, if: life of you is 1, do: heal you}
one-free-miss:
  pack:
    cards:
      tin-plate: {type: blue, copies: [3C, 4C], during: shoot you, do: "misses -= 1\ndiscard this"}
one-truce:
  pack:
    cards:
      parley: {type: brown, copies: [5H, 6H], then: {forbid: damage, until: start_turn you}}
passing-event:
  with: [high-noon]
  pack:
    events:
      sunday: {type: event, forbid: damage}
big-man:
  pack:
    characters:
      big-jim: {life: 6, modify: hand_limit of you, at_most: 3}
strong-and-quick:
  pack:
    characters:
      butcher: {life: 5, before: shoot from you, do: "amount = 3\nmisses = 2"}
loops:
  pack:
    cards:
      mill: {type: blue, copies: [2C, 3C], during: play_phase, do: nothing}
      encore: {type: blue, copies: [4C, 5C], after: end_turn you, do: another_turn = true}
      echo: {type: brown, copies: [6C], do: while true do draw you by 0}
      treadmill:
        type: blue
        copies: [7C]
        abilities:
          - {id: step, during: play_phase, do: nothing}
          - {id: stay, modify: may_end_turn you, set: false}
one-more-life:
  pack:
    rules:
      hardy: {modify: max_life, add: 1}
further-away:
  pack:
    characters:
      scout: {life: 3, modify: distance to you, add: 2}
one-lost-turn:
  pack:
    cards:
      lasso: {type: brown, copies: [8D, 9D, 10D], target: others, then: {after: start_turn target, once: true, lasts: game, do: turn_lost = true}}
removable-shield:
  pack:
    cards:
      bunker:
        type: blue
        copies: [2S, 3S]
        abilities:
          - {id: safe, forbid: damage you}
          - {id: crumble, after: start_turn you, do: discard this}
coin-flip-rescue:
  pack:
    characters:
      lucky-lou: {life: 3, before: dying you, do: if suit of check is hearts then heal you by 1 - life of you}
strong-beer:
  pack:
    cards:
      moonshine: {type: brown, copies: [2H, 3H, 4H], do: heal you by 3}
two-defences:
  pack:
    cards:
      sandbags: {type: blue, copies: [4D, 5D], during: shoot you, limit: 1, do: if suit of check is diamonds then misses -= 1}
    characters:
      dodger: {life: 3, during: shoot you, limit: 1, do: if color of check is red then misses -= 1}
paid-misses:
  pack:
    characters:
      acrobat: {life: 3, during: shoot you, cost: discard 1 from hand of you, do: misses -= 1}
slow-start:
  pack:
    rules:
      empty-pockets: {modify: starting_hand, set: 1}
vampire:
  pack:
    characters:
      leech: {life: 4, after: damage others from you, do: heal you}
round-of-drinks:
  pack:
    cards:
      feast: {type: brown, copies: [7H], do: for player in players do heal player by 2}
rescues-that-end:
  pack:
    counters:
      rescues: {per: player}
    cards:
      used-up: {type: blue, copies: [2H], instead: damage you, if: amount >= life of you, do: discard this}
      once-a-game: {type: blue, copies: [6H], instead: damage you, if: amount >= life of you and rescues of you is 0, do: rescues of you += 1}
      mostly: {type: blue, copies: [7H], before: damage you, if: amount >= life of you, do: if suit of check is not spades then cancel}
      three-times:
        type: blue
        copies: [8H]
        before: dying you
        do: |
          heal you by 2 - life of you
          rescues of you += 1
          if rescues of you >= 3 then discard this

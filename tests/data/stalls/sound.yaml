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

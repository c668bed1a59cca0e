pack: {id: harder}
cards:
  one: {type: brown, copies: [2C], text: Take Two from the discard pile., do: take discard where it is two}
  two: {type: brown, copies: [3C], text: Take Three from the discard pile., do: take discard where it is three}
  three:
    type: brown
    copies: [4C]
    text: Take One from the discard pile, and draw a card.
    do: |
      take discard where it is one
      draw you
  again:
    type: blue
    copies: [5C]
    text: Discard a card to take another turn.
    during: play_phase
    if: not another_turn
    cost: discard 1 from hand of you
    do: another_turn = true
  sifter: {type: blue, copies: [6C], text: Discard a card to draw a card., during: play_phase, cost: discard 1 from hand of you, do: draw you}
  floor: {type: blue, copies: [7C], text: Your reach is at least 1., modify: reach of you, at_least: 1}
  reworded: {type: brown, copies: [9C], text: Discard another card to draw a card twice., cost: discard 1 from hand of you, do: repeat 2 do draw you}
  relic: {type: blue, copies: [10C, JC, QC], text: You may keep one more card., modify: hand_limit of you, add: 1}
characters:
  monk: {life: 4, text: Nobody loses life while a Relic is in play., forbid: damage, if: relic in table of players}

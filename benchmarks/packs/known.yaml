pack: {id: known, name: Known answers, text: Cards and characters whose order is plain., requires: [base]}

cards:
  blank: {type: brown, copies: [2H], text: It does nothing., do: nothing}
  draw-1: {type: brown, copies: [3H], text: Draw a card., do: draw you}
  draw-2: {type: brown, copies: [9S], text: Draw two cards., do: draw you by 2}
  draw-3: {type: brown, copies: [4H], text: Draw three cards., do: draw you by 3}
  draw-4: {type: brown, copies: [5H], text: Draw four cards., do: draw you by 4}

characters:
  plain-3: {life: 3, text: No ability.}
  plain-4: {life: 4, text: No ability.}
  plain-5: {life: 5, text: No ability.}

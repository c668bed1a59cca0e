pack: {id: sundown, name: Sundown, text: The healthiest player wins at a deadline.}
rules:
  sundown:
    text: When a turn ends with fewer than five cards in the deck, whoever has most life wins.
    after: end_turn
    if: count of deck < 5
    do: finish players where life of it is max of life of players

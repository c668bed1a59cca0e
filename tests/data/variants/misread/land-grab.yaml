pack: {id: land-grab, name: Land Grab, text: A win is written as damage.}
rules:
  land-grab:
    text: End your turn with two cards in play, and every other player loses 9 life.
    upon: end_turn you
    if: count of table of you >= 2
    do: damage others by 9

pack:
  id: valley-of-shadows
  name: The Valley of Shadows
  text: 16 cards, among them Ghosts and new ways to answer an attack, and 8 characters.
  help: >-
    Some cards are played outside your turn, even to help another player, so you are asked more often whether you
    respond. A Ghost lets an eliminated player play on without life, for as long as he keeps that card.

exports: []

pack:
  id: base
  name: BANG!
  text: The base game, for 4 to 7 players.

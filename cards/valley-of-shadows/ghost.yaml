cards:
  ghost:
    type: blue
    copies: [9S, 10S]
    text: Goes on an eliminated player. He is back in the game while he has it, and neither gains nor loses life.
    # In this layer an event switches it off, but a character or a card does not.
    layer: characters
    abilities:
      - id: play
        target: fallen
        do: |
          enter target
          ghost_riders += target
          equip this to target

rules:
  ghost-riders:
    abilities:
      - {id: lifeless, forbid: [damage ghost_riders, heal ghost_riders]}
      # New Identity sets life without healing.
      - id: no-life
        whenever: any ghost_riders where life of it > 0
        do: for player in ghost_riders do life of player = 0
      - id: fade
        whenever: any fading_ghosts
        priority: elimination
        do: lay_to_rest fading_ghosts
      - {id: gone, upon: retire ghost_riders, do: ghost_riders -= player}

actions:
  lay_to_rest:
    form: lay_to_rest {player}
    text: A ghost is out again. That is no kill, so nobody inherits and nobody is rewarded.
    announce: "{player} is a ghost no more, and leaves the game."
    do: |
      retire player
      discard_all player

values:
  fading_ghosts:
    text: The ghosts whose card is gone or switched off.
    is: ghost_riders where not has_ghost it
  has_ghost:
    form: has_ghost {player}
    is: any table of player where it is ghost and active it by player

counters:
  ghost_riders: {name: Ghosts, type: players, text: The players who are in the game only through a Ghost card.}

invariants:
  ghosts-present:
    text: Every ghost is in the game.
    holds: no (ghost_riders - players)
  ghosts-lifeless:
    text: A ghost ends his turn with no life, and with his card.
    upon: end_turn ghost_riders
    holds: life of player is 0 and has_ghost player

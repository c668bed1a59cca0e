cards:
  ghost:
    type: blue
    copies: [9S, 10S]
    text: Goes on an eliminated player. He is back in the game while he has it, and neither gains nor loses life.
    abilities:
      - id: play
        target: fallen
        do: |
          enter target
          ghosts += target
          equip this to target

rules:
  ghost-state:
    abilities:
      - {id: lifeless, forbid: [damage ghosts, heal ghosts]}
      - {id: no-hand, modify: hand_limit of ghosts, at_most: 0}
      # New Identity sets life without healing.
      - id: no-life
        whenever: any ghosts where life of it > 0
        do: for player in ghosts do life of player = 0
      - id: fade
        whenever: any fading_ghosts
        priority: elimination
        do: lay_to_rest fading_ghosts
      - {id: gone, upon: retire ghosts, do: ghosts -= player}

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
    is: ghosts where not has_ghost it
  has_ghost:
    form: has_ghost {player}
    # Asked for nobody: Lasso, which holds for all, ends a ghost, but Belle Star does not.
    is: any table of player where it is ghost and active it by nobody

counters:
  ghosts: {name: Ghosts, type: players, text: The players who are in the game only through a Ghost card.}

invariants:
  ghosts-present:
    text: Every ghost is in the game.
    holds: no (ghosts - players)
  ghosts-lifeless:
    text: A ghost ends his turn with no life, and with his card.
    upon: end_turn ghosts
    holds: life of player is 0 and has_ghost player

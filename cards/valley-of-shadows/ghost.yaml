cards:
  ghost:
    type: blue
    copies: [9S, 10S]
    text: Goes on an eliminated player. He is back in the game while he has it, and neither gains nor loses life.
    abilities:
      - id: play
        target: fallen
        do: |
          stay_on target
          equip this to target

rules:
  ghost-state:
    name: Ghost
    type: afterlife
    abilities:
      # Asked for nobody: Lasso, which holds for all, ends a ghost, but Belle Star does not.
      - {id: stay, modify: sustained, if: any table of player where it is ghost and active it by nobody, set: true}
      # For a scenario whose table starts with a Ghost in play.
      - {id: staged, upon: stage, do: stay_on players where ghost in table of it}

invariants:
  ghosts-lifeless:
    text: A ghost ends his turn with no life, and with something that keeps him in.
    upon: end_turn lifeless
    holds: life of player is 0 and sustained player

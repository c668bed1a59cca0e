# A deadline. If the game lasts thirty turns, the healthiest players win.
pack: {id: sundown}
counters:
  hours: {}
rules:
  sundown:
    abilities:
      - id: tick
        upon: start_turn
        do: hours += 1
      - id: nightfall
        whenever: hours > 30
        priority: victory
        do: finish players where life of it is max of life of players

cards:
  ghost-car:
    type: railcar
    text: Goes in front of anybody but the Sheriff, even one who is out. With no life, he stays in while he has it.
    instead: eliminate you
    do: ride_ghost_car you

counters:
  ghost_rider: {name: Ghost Car rider, type: player, text: Only the Ghost Car keeps him in the game.}

actions:
  ride_ghost_car:
    form: ride_ghost_car {player}
    text: He is in the game, with no life.
    announce: "{player} rides on in the Ghost Car."
    do: |
      enter player
      life of player = 0
      ghost_rider = player
  leave_ghost_car:
    form: leave_ghost_car {player}
    text: He is out, with no loot and no reward.
    announce: "{player} has lost the Ghost Car, and is out of the game."
    do: |
      retire player
      discard_all player

# A rule and not the card's own ability, as it must outlast the card and work while cards are switched off.
rules:
  ghost-rider:
    abilities:
      - {id: board, upon: place_railcar ghost-car, if: player in fallen, do: ride_ghost_car player}
      - {id: lifeless, forbid: [damage ghost_rider, heal ghost_rider, dying ghost_rider, eliminate ghost_rider]}
      - {id: stay-lifeless, whenever: ghost_rider and life of ghost_rider > 0, do: life of ghost_rider = 0}
      - {id: empty-hand, modify: hand_limit of ghost_rider, at_most: 0}
      - id: fall
        whenever: ghost_rider and ghost-car not in table of ghost_rider
        priority: elimination
        do: leave_ghost_car ghost_rider
      - {id: gone, upon: retire ghost_rider, do: ghost_rider = nobody}

invariants:
  sheriff-no-ghost-car:
    text: The Sheriff never has the Ghost Car.
    holds: no players where role of it is sheriff and ghost-car in table of it
  ghost-rider-in-game:
    text: The Ghost Car's rider is in the game.
    holds: not ghost_rider or ghost_rider in players

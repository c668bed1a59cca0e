cards:
  ghost-car:
    type: railcar
    text: Goes in front of anybody but the Sheriff, even one who is out. With no life, he stays in while he has it.
    instead: eliminate you
    do: stay_on you

# A rule and not the card's own ability, as it must work while cards are switched off.
rules:
  ghost-rider:
    name: Ghost Car
    type: afterlife
    abilities:
      - {id: board, upon: place_railcar ghost-car, if: player in fallen, do: stay_on player}
      - {id: ride, modify: sustained, if: ghost-car in table of player, set: true}

invariants:
  sheriff-no-ghost-car:
    text: The Sheriff never has the Ghost Car.
    holds: no players where role of it is sheriff and ghost-car in table of it

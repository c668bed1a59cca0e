pack: {id: grudge, name: The Grudge, text: One role has a secret target.}
counters:
  enemy: {type: player, visible: nobody}
rules:
  grudge:
    text: The Renegade draws a secret enemy at the start, and wins if he outlives him.
    abilities:
      - {id: draw-lots, upon: set_up, do: enemy = random of (everyone where role of it is not renegade)}
      - {id: revenge, modify: winning_team, if: enemy in fallen and renegade in role of survivors, set: renegade}

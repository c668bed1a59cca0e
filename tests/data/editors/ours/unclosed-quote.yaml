roles:
  drifter:
    text: "Wins alone.
    abilities:
      - {after: damage you, do: draw you}

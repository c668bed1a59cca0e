pack: {id: last-shot, name: The Last Shot, text: The last hit decides.}
counters:
  last-shooter: {type: player}
rules:
  last-shot:
    text: The game ends as usual, but whoever dealt the last wound wins alone.
    abilities:
      - {id: note, upon: damage, if: source, do: last-shooter = source}
      - {id: win, modify: winners, if: winning_team and last-shooter, set: last-shooter}

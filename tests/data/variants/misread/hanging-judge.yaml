pack: {id: hanging-judge, name: Hanging Judge, text: A deadline is written as an elimination.}
counters:
  days: {}
rules:
  hanging-judge:
    text: The Sheriff is eliminated as the fourth round starts.
    after: start_round
    do: |
      days += 1
      if days >= 3 then eliminate (players where role of it is sheriff) by nobody

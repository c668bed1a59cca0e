pack: {id: cavalry, name: The Cavalry, text: One team wins at a deadline.}
counters:
  days: {}
rules:
  cavalry:
    text: The Law wins as the sixth round starts.
    after: start_round
    do: |
      days += 1
      if days >= 5 then finish everyone where team of it is law

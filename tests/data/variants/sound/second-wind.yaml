pack: {id: second-wind, name: Second Wind, text: Everybody comes back once.}
counters:
  winded: {per: player, type: truth}
rules:
  second-wind:
    text: The first time that you would be eliminated, you have one life instead.
    instead: eliminate you
    if: not winded of you
    do: |
      winded of you = true
      life of you = 1

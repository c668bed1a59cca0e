# Model-written. Each card and character here does several things at once, all of which must be told.
pack: {id: deeds}
counters:
  grudges: {per: player, visible: nobody}
cards:
  overtime:
    type: brown
    copies: [2C]
    if: not extra_turn and not another_turn
    do: |
      gain_turn
      grudges of you += 2
      draw you
  fresh-start:
    type: brown
    copies: [3C]
    if: count of hand of you is 3
    do: |
      discard hand of you
      draw you by 3
  wages: {type: brown, copies: [4C], cost: discard 1 from hand of you, do: draw you by 4}
  round: {type: brown, copies: [5C], hostile: false, targets: players, do: draw target, finish: heal you}
characters:
  undertaker: {life: 4, after: eliminate, do: draw you}
  mourner: {life: 4, before: eliminate, do: draw you}
  tinker: {life: 4, after: play as weapon by you, do: draw you}

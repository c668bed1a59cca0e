# It matters who kills. A player's second kill wins for him alone.
pack: {id: notches}
counters:
  notches: {per: player}
rules:
  notches:
    upon: eliminate
    if: killer and killer is not victim
    do: |
      notches of killer += 1
      if notches of killer >= 2 then finish [killer]

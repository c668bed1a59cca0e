pack: {id: ambush, name: Ambush, text: A win needs a kill out of one's own turn.}
rules:
  ambush:
    text: A Renegade who eliminates the Sheriff in another player's turn wins.
    upon: eliminate
    if: role of victim is sheriff and role of killer is renegade and killer is not turn
    do: finish [killer]

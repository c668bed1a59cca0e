pack: {id: next-of-kin, name: Next of Kin, text: "The seating decides, and nothing else that a reading could find."}
rules:
  next-of-kin:
    text: When the Sheriff falls, the next player to his left wins alone.
    after: eliminate
    priority: late
    if: role of victim is sheriff
    do: finish [first of (players from victim)]

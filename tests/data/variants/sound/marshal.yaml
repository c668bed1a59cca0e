pack: {id: marshal, name: The Marshal, text: "A new role wins by the survivors alone, through an action of its own."}
words: {marshals: the Marshal}
roles:
  marshal:
    team: marshals
    text: You win alone if you are one of the last two players.
    after: eliminate
    priority: late
    if: you in survivors and count of survivors <= 2
    do: crown you
actions:
  crown:
    form: crown {player}
    do: finish [player]
change:
  tables.5: [sheriff, deputy, outlaw, outlaw, marshal]

pack: {id: martyr, name: The Martyr, text: A new role wins by falling to the Sheriff.}
words: {martyrs: the Martyr}
roles:
  martyr:
    team: martyrs
    text: You win alone if the Sheriff eliminates you.
    after: eliminate you
    if: role of killer is sheriff
    do: finish [you]
change:
  tables.5: [sheriff, deputy, outlaw, outlaw, martyr]

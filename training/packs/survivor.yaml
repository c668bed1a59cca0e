# A role that wins by outliving others, whoever they are.
pack: {id: survivor}
words: {survivors-guild: the Survivor}
roles:
  survivor:
    team: survivors-guild
    after: eliminate
    priority: late
    if: you in players and count of players <= 3
    do: finish [you]
change:
  tables.6: [sheriff, deputy, outlaw, outlaw, renegade, survivor]
  tables.7: [sheriff, deputy, outlaw, outlaw, outlaw, renegade, survivor]

pack: {id: pretender, name: The Pretender, text: "A new role takes the star by a kill in his own turn, at two sizes."}
words: {pretenders: the Pretender}
roles:
  pretender: {team: pretenders, text: "Eliminate the Sheriff in your own turn, and you are the Sheriff."}
change:
  tables.6: [sheriff, deputy, outlaw, outlaw, renegade, pretender]
  tables.7: [sheriff, deputy, outlaw, outlaw, outlaw, renegade, pretender]
rules:
  coup:
    upon: eliminate
    if: role of victim is sheriff and role of killer is pretender and killer is turn
    do: |
      let star = first of role of victim, mask = first of role of killer
      move mask to role of victim
      move star to role of killer
      reveal role of [killer, victim]

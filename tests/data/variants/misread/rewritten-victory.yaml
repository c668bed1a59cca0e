pack: {id: rewritten-victory, name: Rewritten Victory, text: "The core's formula is replaced, with no new rule."}
change:
  values.winners.is: if winning_team then players where life of it is max of life of players else none

pack: {id: jester, name: The Jester, text: A new role wins by falling first.}
words: {jesters: the Jester}
roles:
  jester:
    team: jesters
    text: You win alone if you are the first to be eliminated.
    modify: winning_team
    if: you in fallen and count of fallen is 1
    set: jesters
change:
  tables.5: [sheriff, deputy, outlaw, outlaw, jester]

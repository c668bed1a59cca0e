pack: {id: undertaker, name: The Undertaker}

roles:
  undertaker:
    team: undertaker
    text: You win alone, at once, if you are alive when the fourth player has been eliminated.
    # `if` is tested at the elimination. `late` comes after the loot, and ahead of every other victory.
    after: eliminate
    priority: late
    if: you in players and count of fallen >= 4
    do: finish [you]

# With fewer players, the game would be over before a fourth elimination.
change:
  tables.6: [sheriff, renegade, outlaw, outlaw, deputy, undertaker]
  tables.7: [sheriff, renegade, outlaw, outlaw, outlaw, deputy, undertaker]

words:
  undertaker: the Undertaker

translations:
  pt-BR:
    roles:
      undertaker:
        name: Coveiro
        text: Você vence sozinho, na hora, se estiver vivo quando o quarto jogador for eliminado.
    words:
      undertaker: o Coveiro

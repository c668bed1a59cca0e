fault-endless:
  en: Some effects set each other off without end, so the game cannot go on.
  pt-BR: Alguns efeitos disparam uns aos outros sem fim, e o jogo não pode continuar.
fault-error:
  en: "The game stops with a fault: {message}"
  pt-BR: "O jogo para com uma falha: {message}"
fault-running:
  en: "Of this pack, {names} took part."
  pt-BR: "Deste pacote, participou: {names}."

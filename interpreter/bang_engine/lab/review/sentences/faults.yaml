fault-endless:
  en: Some effects set each other off without end, so the game cannot go on.
  pt-BR: Alguns efeitos disparam uns aos outros sem fim, e o jogo não pode continuar.
fault-error:
  en: "The game stops with a fault: {message}"
  pt-BR: "O jogo para com uma falha: {message}"
fault-running:
  en: "Of this pack, {names} took part."
  pt-BR: "Deste pacote, participou: {names}."
fault-scenario:
  en: The scenario fails as the game did, and names the lines that were running.
  pt-BR: O cenário falha como o jogo falhou, e indica as linhas que estavam em execução.
fault-unfinished:
  en: "{count} of {games} random games had not ended after 5,000 decisions."
  pt-BR: "{count} de {games} partidas aleatórias não tinham acabado após 5.000 decisões."
fault-searched:
  en: "{count} random games at tables of {sizes}, with every invariant checked after every move."
  pt-BR: "{count} partidas aleatórias em mesas de {sizes}, com cada invariante conferido a cada jogada."

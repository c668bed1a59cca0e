dominance-found:
  en: "{worse} is strictly worse than {better}: {ways}."
  pt-BR: "{worse} é estritamente pior que {better}: {ways}."
dominance-evidence:
  en: The scenario tries {better} first, sets the same table again, and then tries {worse}.
  pt-BR: O cenário testa primeiro {better}, monta a mesma mesa de novo e depois testa {worse}.
dominance-at-times:
  en: "in some cases {way}"
  pt-BR: "em alguns casos {way}"

dominance-way-condition: {en: it needs a further condition, pt-BR: exige uma condição a mais}
dominance-way-targets: {en: it has fewer targets to choose from, pt-BR: tem menos alvos para escolher}
dominance-way-limit: {en: it can be used less often, pt-BR: permite menos usos}
dominance-way-windows: {en: it can be used at fewer moments, pt-BR: serve em menos momentos}
dominance-way-printed-life: {en: it has less life, pt-BR: tem menos vida}
dominance-way-more-cards: {en: it brings fewer cards, pt-BR: rende menos cartas}
dominance-way-less-cards: {en: it costs more cards, pt-BR: custa mais cartas}
dominance-way-more-life: {en: it restores less life, pt-BR: recupera menos vida}
dominance-way-less-life: {en: it costs its player life, pt-BR: custa vida ao jogador}
dominance-way-life: {en: it leaves its player with less life, pt-BR: deixa o jogador com menos vida}
dominance-way-pick: {en: it leaves less choice of cards, pt-BR: dá menos escolha de cartas}
dominance-way-target: {en: it does less to other players, pt-BR: tem menos efeito sobre os outros jogadores}
dominance-way-gift: {en: it helps an opponent, pt-BR: ajuda um adversário}
dominance-way-leaving: {en: it leaves play sooner, pt-BR: sai de jogo mais cedo}
dominance-way-turn: {en: it cuts its player's turn short, pt-BR: encurta o turno do jogador}
dominance-way-protection: {en: it leaves its player less protected, pt-BR: deixa o jogador menos protegido}
dominance-way-strength: {en: it leaves what its player does weaker, pt-BR: deixa mais fraco o que o jogador faz}
dominance-way-ban: {en: it forbids its player something, pt-BR: proíbe algo ao jogador}
dominance-way-toll: {en: it makes its player pay for other plays, pt-BR: faz o jogador pagar por outras jogadas}
dominance-way-uses: {en: its ability applies less widely, pt-BR: sua habilidade vale em menos situações}
dominance-way-reach: {en: it has less reach, pt-BR: tem menos alcance}
dominance-way-distance: {en: it gives its player worse distances, pt-BR: dá distâncias piores ao jogador}
dominance-way-hand-limit: {en: it gives a lower hand limit, pt-BR: dá um limite de mão menor}
dominance-way-max-life: {en: it gives a lower maximum life, pt-BR: dá uma vida máxima menor}
dominance-way-bang-limit: {en: it allows fewer BANG! cards in a turn, pt-BR: permite menos cartas BANG! por turno}
dominance-way-cards-to-draw:
  en: it gives fewer cards in the draw phase
  pt-BR: dá menos cartas na fase de compra
dominance-way-other: {en: it changes a rule for the worse, pt-BR: muda uma regra para pior}

dominance-searched:
  en: The code of {count} cards and characters was compared with that of {officials} official ones.
  pt-BR: O código de {count} cartas e personagens foi comparado com o de {officials} oficiais.
dominance-searched-one:
  en: The code of one card or character was compared with that of {officials} official ones.
  pt-BR: O código de uma carta ou personagem foi comparado com o de {officials} oficiais.
dominance-no-cards:
  en: The pack has no card or character to compare with the official ones.
  pt-BR: O pacote não tem cartas nem personagens para comparar com os oficiais.
dominance-no-officials:
  en: This game has no official card to compare the pack's cards with.
  pt-BR: Este jogo não tem cartas oficiais com as quais comparar as do pacote.

dominance-blind-spot:
  en: >-
    A card that is merely weak is not found. It must be the same as an official card of its type, apart from things
    that are known to be bad for its player.
  pt-BR: >-
    Uma carta que é apenas fraca não é encontrada. Ela precisa ser igual a uma carta oficial do mesmo tipo, exceto por
    coisas sabidamente ruins para o jogador.
dominance-unshown:
  en: The code of {cards} reads as worse than that of an official card, but no sample table that was tried showed it.
  pt-BR: O código de {cards} parece pior que o de uma carta oficial, mas nenhuma mesa de exemplo testada mostrou isso.
dominance-unread:
  en: The code of {cards} is too involved to be compared with the official cards.
  pt-BR: O código de {cards} é complexo demais para ser comparado com as cartas oficiais.
dominance-unreached:
  en: No effort was left to compare {cards} with the official cards.
  pt-BR: Não sobrou esforço para comparar {cards} com as cartas oficiais.

dominance-found:
  en: "{worse} is strictly worse than {better}: {ways}."
  pt-BR: "{worse} é estritamente pior que {better}: {ways}."
dominance-evidence:
  en: The scenario shows {better} and then {worse} in the same situation.
  pt-BR: O cenário mostra {better} e depois {worse} na mesma situação.
dominance-at-times:
  en: "in some cases {way}"
  pt-BR: "em alguns casos {way}"

dominance-way-condition: {en: it has an extra condition, pt-BR: tem uma condição a mais}
dominance-way-targets: {en: it has fewer possible targets, pt-BR: tem menos alvos possíveis}
dominance-way-limit: {en: it can be used less often, pt-BR: permite menos usos}
dominance-way-windows: {en: it can be used on fewer occasions, pt-BR: serve em menos ocasiões}
dominance-way-printed-life: {en: it has less life, pt-BR: tem menos vida}
dominance-way-more-cards: {en: it gives fewer cards, pt-BR: rende menos cartas}
dominance-way-less-cards: {en: it costs more cards, pt-BR: custa mais cartas}
dominance-way-more-life: {en: it heals less, pt-BR: cura menos}
dominance-way-less-life: {en: it costs more life, pt-BR: custa mais vida}
dominance-way-life: {en: it leaves its player with less life, pt-BR: deixa o jogador com menos vida}
dominance-way-pick: {en: it gives less choice of cards, pt-BR: dá menos opções de carta}
dominance-way-target: {en: it does less to other players, pt-BR: afeta menos os outros jogadores}
dominance-way-gift: {en: it helps an opponent, pt-BR: ajuda um adversário}
dominance-way-leaving: {en: it leaves play sooner, pt-BR: sai de jogo mais cedo}
dominance-way-turn: {en: it cuts its player's turn short, pt-BR: encurta o turno do jogador}
dominance-way-protection: {en: it gives less protection, pt-BR: protege menos}
dominance-way-strength: {en: it has a weaker effect, pt-BR: tem um efeito mais fraco}
dominance-way-ban: {en: it restricts what its player may do, pt-BR: restringe o que o jogador pode fazer}
dominance-way-toll: {en: it makes its player pay for other plays, pt-BR: faz o jogador pagar por outras jogadas}
dominance-way-uses: {en: its ability applies in fewer cases, pt-BR: tem uma habilidade que vale em menos casos}
dominance-way-reach: {en: it has a shorter reach, pt-BR: tem alcance menor}
dominance-way-distance:
  en: it leaves its player easier to reach, or the others harder to reach
  pt-BR: deixa o jogador mais fácil de alcançar, ou os outros mais difíceis
dominance-way-hand-limit: {en: it gives a lower hand limit, pt-BR: dá um limite de mão menor}
dominance-way-max-life: {en: it gives a lower maximum life, pt-BR: deixa a vida máxima mais baixa}
dominance-way-bang-limit: {en: it allows fewer BANG! cards in a turn, pt-BR: permite menos cartas Bang! por turno}
dominance-way-cards-to-draw: {en: it gives fewer cards in the draw phase, pt-BR: rende menos cartas na fase de compra}
dominance-way-other: {en: it changes a rule for the worse, pt-BR: muda uma regra para pior}

dominance-searched:
  en: "{count} cards and characters were compared with {officials} official ones, by their code."
  pt-BR: "{count} cartas e personagens foram comparados, pelo código, com {officials} oficiais."
dominance-searched-one:
  en: One card or character was compared with {officials} official ones, by its code.
  pt-BR: Uma carta ou personagem foi comparada, pelo código, com {officials} oficiais.
dominance-no-cards:
  en: The pack has no card or character to compare with the official ones.
  pt-BR: O pacote não tem cartas nem personagens para comparar com os oficiais.
dominance-no-officials:
  en: This game has no official cards, so there is nothing to compare with.
  pt-BR: Este jogo não tem cartas oficiais, então não há com o que comparar.

dominance-blind-spot:
  en: >-
    A card is not reported just for being weak. It must be the same as an official card of its type, but with a clear
    drawback.
  pt-BR: >-
    Uma carta não é apontada só por ser fraca. Ela precisa ser igual a uma carta oficial do mesmo tipo, mas com uma
    desvantagem clara.
dominance-unshown:
  en: The code of {cards} looks worse than that of an official card, but no situation was found that shows it.
  pt-BR: O código de {cards} parece pior que o de uma carta oficial, mas não foi encontrada uma situação que mostre isso.
dominance-unread:
  en: The code of {cards} is too complex to compare with the official cards.
  pt-BR: O código de {cards} é complexo demais para ser comparado com as cartas oficiais.
dominance-unreached:
  en: No effort was left to compare {cards} with the official cards.
  pt-BR: Não sobrou esforço para comparar {cards} com as cartas oficiais.

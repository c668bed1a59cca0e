loop:
  en: "With {names}, a player can repeat the same plays without end. Each round gains {gains}."
  pt-BR: "Com {names}, um jogador pode repetir as mesmas jogadas sem fim. Cada repetição rende {gains}."
loop-until-healed:
  en: "With {names}, a player can repeat the same plays at no cost, until his life is full. Each round gains {gains}."
  pt-BR: "Com {names}, um jogador pode repetir as mesmas jogadas sem custo, até ficar com a vida cheia. Cada repetição rende {gains}."
loop-round:
  en: "A round goes through {plays}, in that order."
  pt-BR: "Uma repetição passa por {plays}, nessa ordem."
loop-answered:
  en: "It stops when the victim answers with {answer}."
  pt-BR: "Isso para quando a vítima responde com {answer}."
loop-sheds:
  en: It goes on for as long as he can play off the cards that he draws.
  pt-BR: Isso continua enquanto ele conseguir gastar as cartas que compra.
loop-retries:
  en: "Against one {attack}, a player can use {names} again and again at no cost. Each round gains another try."
  pt-BR: "Contra um só {attack}, um jogador pode usar {names} quantas vezes quiser, sem custo. Cada repetição rende mais uma tentativa."
loop-needs-limit:
  en: "Does it lack `limit: 1`?"
  pt-BR: "Será que falta `limit: 1`?"
loop-searched:
  en: "One player's turn, at a table of {players}. {counts}"
  pt-BR: "O turno de um jogador, em uma mesa de {players}. {counts}"
loop-left-out:
  en: Rounds that gain nothing, that need luck, or that need a second player's help are not reported.
  pt-BR: Repetições que não rendem nada, que dependem de sorte ou que precisam da ajuda de outro jogador não são relatadas.

gain-turns-one: {en: another turn, pt-BR: mais um turno}
gain-cards: {en: "{count} cards", pt-BR: "{count} cartas"}
gain-cards-one: {en: a card, pt-BR: uma carta}
gain-exchanges: {en: "{count} old cards swapped for fresh ones", pt-BR: "a troca de {count} cartas velhas por novas"}
gain-exchanges-one: {en: an old card swapped for a fresh one, pt-BR: a troca de uma carta velha por uma nova}
gain-life: {en: "{count} life", pt-BR: "+{count} de vida"}
gain-effects: {en: "{count} more effects in force", pt-BR: "mais {count} efeitos em vigor"}
gain-effects-one: {en: one more effect in force, pt-BR: mais um efeito em vigor}
gain-wounds: {en: "{count} life taken from the others", pt-BR: "{count} de vida tirada dos outros"}
gain-losses: {en: "{count} cards that the others lose", pt-BR: "{count} cartas que os outros perdem"}
gain-losses-one: {en: a card that another player loses, pt-BR: uma carta que outro jogador perde}
gain-tokens: {en: "+{count} on the counter “{name}”", pt-BR: "+{count} no contador “{name}”"}

kill-defended:
  en: "{names} together take a player from his full {life} life to eliminated in one turn, though he holds {usual}."
  pt-BR: "{names}, juntos, levam um jogador de {life} de vida à eliminação em um só turno, mesmo que ele tenha {usual} na mão."
kill-defended-one:
  en: "{names} takes a player from his full {life} life to eliminated in one turn, though he holds {usual}."
  pt-BR: "{names} leva um jogador de {life} de vida à eliminação em um só turno, mesmo que ele tenha {usual} na mão."
kill-defenceless:
  en: "{names} takes a player who holds no cards from his full {life} life to eliminated in one blow."
  pt-BR: "{names} leva um jogador sem cartas na mão de {life} de vida à eliminação em um só golpe."
kill-lucky:
  en: "With luck, {names} takes a player who holds no cards from his full {life} life to eliminated in one blow."
  pt-BR: "Com sorte, {names} leva um jogador sem cartas na mão de {life} de vida à eliminação em um só golpe."
kill-rescues:
  en: "Any one of these saves him: {ways}."
  pt-BR: "Qualquer um destes o salva: {ways}."
kill-rescues-one:
  en: "Only this saves him: {ways}."
  pt-BR: "Só isto o salva: {ways}."
kill-no-rescue:
  en: No single card or character saves him.
  pt-BR: Nenhuma carta ou personagem, sozinho, o salva.
rescue-hand: {en: "{count} of {name} in his hand", pt-BR: "{count} de {name} na mão"}
rescue-hand-one: {en: "{name} in his hand", pt-BR: "{name} na mão"}
rescue-table: {en: "{name} in play", pt-BR: "{name} em jogo"}
rescue-character: {en: "being {name}", pt-BR: "ser {name}"}
rescue-with-luck: {en: "{way} (with luck)", pt-BR: "{way} (com sorte)"}
kill-searched:
  en: "One turn of an unhurt player with three spare cards, against a victim with no character, at a table of {players}. {counts}"
  pt-BR: "Um turno de um jogador ileso com três cartas de sobra, contra uma vítima sem personagem, em uma mesa de {players}. {counts}"
kill-left-out:
  en: >-
    A combination is not reported if a hand of {usual} stops it, or if it needs luck or more than one turn.
  pt-BR: >-
    Uma combinação não é relatada se uma mão de {usual} a impede, ou se ela depende de sorte ou de mais de um turno.

copies: {en: "{count} copies of {name}", pt-BR: "{count} cópias de {name}"}
combos-counts:
  en: "Tried alone: {singles}; in pairs: {pairs}; in threes: {triples}; in fours: {larger}."
  pt-BR: "Testados sozinhos: {singles}; em pares: {pairs}; em trios: {triples}; em quartetos: {larger}."
combos-no-table:
  en: Some or all of the tables could not be set, since the rules failed there or began by asking another player.
  pt-BR: Algumas ou todas as mesas não puderam ser montadas, pois as regras falharam nelas ou começaram perguntando a outro jogador.
combos-some-triples:
  en: Of the larger combinations, only the most promising were tried.
  pt-BR: Das combinações maiores, só as mais promissoras foram testadas.
combos-untried:
  en: "The effort ran out before these were tried beside every other card: {names}."
  pt-BR: "O esforço acabou antes de estes serem testados ao lado de todas as outras cartas: {names}."
combos-unshown:
  en: "{count} more combinations did the same and are not shown, such as {example}. Mend those above, and review again."
  pt-BR: "Outras {count} combinações fizeram o mesmo e não são mostradas, como {example}. Corrija as de cima e revise de novo."
combos-unshown-one:
  en: "One more combination did the same and is not shown: {example}."
  pt-BR: "Mais uma combinação fez o mesmo e não é mostrada: {example}."

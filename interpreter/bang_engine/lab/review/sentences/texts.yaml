texts-difference:
  en: "The text of {name} says {quotes}, but its code {code}."
  pt-BR: "O texto de {name} diz {quotes}, mas o código {code}."
texts-quote: {en: "“{quote}”", pt-BR: "“{quote}”"}
texts-quote-translated: {en: "“{quote}” ({lang})", pt-BR: "“{quote}” ({lang})"}
texts-omission:
  en: "The code of {name} {code}, but its text does not say so."
  pt-BR: "O código de {name} {code}, mas o texto não diz isso."
texts-omission-translated:
  en: "The code of {name} {code}, but its {lang} text does not say so."
  pt-BR: "O código de {name} {code}, mas o texto em {lang} não diz isso."
texts-question: {en: "Which is meant?", pt-BR: "Qual dos dois vale?"}

texts-no-example:
  en: No scenario was found that shows what this code does, so the question rests on reading it.
  pt-BR: Não foi encontrado um cenário que mostre o que esse código faz, então a dúvida vem só da leitura dele.

texts-searched:
  en: "The numbers, targets and effects in {count} texts were compared with the code, counting each translation."
  pt-BR: "Os números, alvos e efeitos de {count} textos foram comparados com o código, contando cada tradução."
texts-searched-one:
  en: The numbers, targets and effects in one text were compared with the code.
  pt-BR: Os números, alvos e efeitos de um texto foram comparados com o código.
texts-limits:
  en: Only the usual phrases of a text are read, so the rest of it may still be wrong. The texts of roles and rules are not read.
  pt-BR: Só as expressões mais comuns de um texto são lidas, então o resto ainda pode estar errado. Os textos de objetivos e de regras não são lidos.
texts-not-compared:
  en: "The text of {names} could not be compared with the code."
  pt-BR: "Não foi possível comparar o texto de {names} com o código."
texts-not-compared-translated:
  en: "The {lang} text of {names} could not be compared with the code."
  pt-BR: "Não foi possível comparar o texto em {lang} de {names} com o código."
texts-without-text:
  en: "There is no text to compare for {names}."
  pt-BR: "Não há texto para comparar em {names}."
texts-not-reached:
  en: "No effort was left to read the text of {names}."
  pt-BR: "Não sobrou esforço para ler o texto de {names}."

# The rest goes on from "but its code".
texts-instead: {en: "{does} and {lacks}", pt-BR: "{does} e {lacks}"}
texts-outright:
  en: "{does} outright, with no shot that could be missed"
  pt-BR: "{does} direto, sem um tiro que se possa evitar"
texts-for-each: {en: "{does} for each one that it counts", pt-BR: "{does} para cada unidade contada"}
texts-has-number: {en: "has the number {number}", pt-BR: "usa o número {number}"}
texts-has-numbers: {en: "has the numbers {numbers}", pt-BR: "usa os números {numbers}"}
texts-has-term: {en: "refers to {term}", pt-BR: "menciona {term}"}
texts-counts: {en: "has {count} for {counter}", pt-BR: "usa {count} para {counter}"}

texts-does-draw: {en: "draws {count} cards", pt-BR: "compra {count} cartas"}
texts-does-draw-one: {en: "draws one card", pt-BR: "compra uma carta"}
texts-does-heal: {en: "heals {count} life", pt-BR: "cura {count} de vida"}
texts-does-damage: {en: "takes {count} life", pt-BR: "tira {count} de vida"}
texts-does-shoot: {en: "shoots for {count} life", pt-BR: "dá um tiro que tira {count} de vida"}
texts-does-shoot-one: {en: "shoots for one life", pt-BR: "dá um tiro que tira 1 de vida"}
texts-does-discard: {en: "discards {count} cards", pt-BR: "descarta {count} cartas"}
texts-does-discard-one: {en: "discards one card", pt-BR: "descarta uma carta"}
texts-does-take: {en: "takes {count} cards", pt-BR: "pega {count} cartas"}
texts-does-take-one: {en: "takes one card", pt-BR: "pega uma carta"}
texts-does-give: {en: "gives {count} cards", pt-BR: "dá {count} cartas"}
texts-does-give-one: {en: "gives one card", pt-BR: "dá uma carta"}
texts-does-move: {en: "moves {count} cards", pt-BR: "move {count} cartas"}
texts-does-move-one: {en: "moves one card", pt-BR: "move uma carta"}
texts-does-deal: {en: "uses {count} cards of a pile", pt-BR: "usa {count} cartas de uma pilha"}
texts-does-deal-one: {en: "uses one card of a pile", pt-BR: "usa uma carta de uma pilha"}
texts-does-check: {en: "checks with {count} cards", pt-BR: "checa com {count} cartas"}
texts-does-check-one: {en: "checks with one card", pt-BR: "checa com uma carta"}

texts-changes-reach: {en: "sets the reach to {count}", pt-BR: "define o alcance como {count}"}
texts-changes-hand_limit: {en: "sets the hand limit to {count}", pt-BR: "define o limite de mão como {count}"}
texts-changes-cards_to_draw:
  en: "sets the cards of the draw phase to {count}"
  pt-BR: "define as cartas da fase de compra como {count}"
texts-changes-misses: {en: "sets the misses needed to {count}", pt-BR: "define as esquivas necessárias como {count}"}
texts-raises-misses: {en: "raises the misses needed by {count}", pt-BR: "aumenta em {count} as esquivas necessárias"}
texts-lowers-misses: {en: "counts as {count} misses", pt-BR: "vale {count} esquivas"}
texts-lowers-misses-one: {en: "counts as one miss", pt-BR: "vale uma esquiva"}
texts-raises-distance: {en: "raises the distance by {count}", pt-BR: "aumenta a distância em {count}"}
texts-lowers-distance: {en: "lowers the distance by {count}", pt-BR: "diminui a distância em {count}"}
texts-raises-reach: {en: "raises the reach by {count}", pt-BR: "aumenta o alcance em {count}"}
texts-lowers-reach: {en: "lowers the reach by {count}", pt-BR: "diminui o alcance em {count}"}
texts-raises-hand_limit: {en: "raises the hand limit by {count}", pt-BR: "aumenta o limite de mão em {count}"}
texts-lowers-hand_limit: {en: "lowers the hand limit by {count}", pt-BR: "diminui o limite de mão em {count}"}
texts-raises-cards_to_draw:
  en: "adds {count} to the cards of the draw phase"
  pt-BR: "soma {count} às cartas da fase de compra"
texts-lowers-cards_to_draw:
  en: "takes {count} from the cards of the draw phase"
  pt-BR: "tira {count} das cartas da fase de compra"
texts-raises-bang_limit:
  en: "raises the limit of BANG! cards by {count}"
  pt-BR: "aumenta o limite de cartas Bang! em {count}"
texts-lowers-bang_limit:
  en: "lowers the limit of BANG! cards by {count}"
  pt-BR: "diminui o limite de cartas Bang! em {count}"
texts-raises-damage: {en: "raises the life lost by {count}", pt-BR: "aumenta a vida perdida em {count}"}
texts-lowers-damage: {en: "lowers the life lost by {count}", pt-BR: "diminui a vida perdida em {count}"}
texts-raises-shoot:
  en: "raises the life that a shot takes by {count}"
  pt-BR: "aumenta em {count} a vida que um tiro tira"
texts-lowers-shoot:
  en: "lowers the life that a shot takes by {count}"
  pt-BR: "diminui em {count} a vida que um tiro tira"
texts-raises-heal: {en: "raises the life regained by {count}", pt-BR: "aumenta a vida recuperada em {count}"}
texts-lowers-heal: {en: "lowers the life regained by {count}", pt-BR: "diminui a vida recuperada em {count}"}

texts-at-least: {en: "asks for {count} or more", pt-BR: "exige {count} ou mais"}
texts-at-most: {en: "asks for {count} or less", pt-BR: "exige {count} ou menos"}
texts-tests-distance: {en: "compares the distance with {count}", pt-BR: "compara a distância com {count}"}
texts-tests-life: {en: "compares the life with {count}", pt-BR: "compara a vida com {count}"}
texts-tests-held: {en: "compares a number of cards with {count}", pt-BR: "compara um número de cartas com {count}"}
texts-tests-rank: {en: "compares the rank with {count}", pt-BR: "compara o valor da carta com {count}"}
texts-tests-limit: {en: "allows {count} uses", pt-BR: "permite {count} usos"}
texts-tests-limit-one: {en: "allows one use", pt-BR: "permite um uso"}

texts-some-draw: {en: "draws cards", pt-BR: "compra cartas"}
texts-some-heal: {en: "heals", pt-BR: "cura"}
texts-some-damage: {en: "takes life", pt-BR: "tira vida"}
texts-some-shoot: {en: "shoots", pt-BR: "atira"}
texts-some-discard: {en: "discards cards", pt-BR: "descarta cartas"}
texts-some-take: {en: "takes cards", pt-BR: "pega cartas"}
texts-some-check: {en: "makes a check", pt-BR: "faz uma checagem"}
texts-some-misses: {en: "changes the misses needed", pt-BR: "muda as esquivas necessárias"}
texts-some-eliminate: {en: "eliminates a player", pt-BR: "elimina um jogador"}
texts-some-gain_turn: {en: "gives another turn", pt-BR: "dá outro turno"}

texts-no-draw: {en: "draws no card", pt-BR: "não compra nenhuma carta"}
texts-no-heal: {en: "heals nobody", pt-BR: "não cura ninguém"}
texts-no-damage: {en: "takes no life", pt-BR: "não tira vida de ninguém"}
texts-no-shoot: {en: "shoots at nobody", pt-BR: "não atira em ninguém"}
texts-no-discard: {en: "discards no card", pt-BR: "não descarta nenhuma carta"}
texts-no-take: {en: "takes no card", pt-BR: "não pega nenhuma carta"}
texts-no-check: {en: "makes no check", pt-BR: "não faz nenhuma checagem"}
texts-no-misses: {en: "stops no shot", pt-BR: "não evita nenhum tiro"}
texts-no-eliminate: {en: "eliminates nobody", pt-BR: "não elimina ninguém"}
texts-no-gain_turn: {en: "gives no further turn", pt-BR: "não dá outro turno"}
texts-no-limit: {en: "has no limit", pt-BR: "não tem limite de usos"}

texts-happens-to: {en: "does that to {whom}", pt-BR: "faz isso com {whom}"}
texts-aims-at: {en: "aims at {whom}", pt-BR: "tem como alvo {whom}"}
texts-party-you: {en: "the card's own player", pt-BR: "o próprio dono da carta"}
texts-party-one:
  en: "any one player, who may be the card's own"
  pt-BR: "um jogador qualquer, que pode ser o dono da carta"
texts-party-another: {en: "one other player", pt-BR: "um só dos outros jogadores"}
texts-party-someone: {en: "just one player", pt-BR: "um só jogador"}
texts-party-some: {en: "each player who meets a condition", pt-BR: "cada jogador que cumpre uma condição"}
texts-party-others: {en: "every other player", pt-BR: "cada um dos outros jogadores"}
texts-party-all: {en: "every player, the card's own too", pt-BR: "todos os jogadores, inclusive o dono da carta"}
texts-set-off-by-you:
  en: "answers only when that is the card's own player"
  pt-BR: "só reage quando se trata do dono da carta"
texts-set-off-by-another:
  en: "answers only when that is another player"
  pt-BR: "só reage quando se trata de outro jogador"
texts-set-off-by-one: {en: "answers whichever player that is", pt-BR: "reage seja qual for o jogador"}
texts-in-reach: {en: "goes by the weapon's reach", pt-BR: "segue o alcance da arma"}
texts-anywhere: {en: "works at any distance", pt-BR: "funciona a qualquer distância"}

texts-term-hearts: {en: "hearts", pt-BR: "copas"}
texts-term-diamonds: {en: "diamonds", pt-BR: "ouros"}
texts-term-clubs: {en: "clubs", pt-BR: "paus"}
texts-term-spades: {en: "spades", pt-BR: "espadas"}
texts-term-start_turn: {en: "the start of the turn", pt-BR: "o início do turno"}
texts-term-end_turn: {en: "the end of the turn", pt-BR: "o fim do turno"}
texts-term-damage: {en: "a loss of life", pt-BR: "uma perda de vida"}
texts-term-heal: {en: "a gain of life", pt-BR: "uma recuperação de vida"}
texts-term-eliminate: {en: "an elimination", pt-BR: "uma eliminação"}
texts-term-deck: {en: "the deck", pt-BR: "o baralho"}
texts-term-discard_pile: {en: "the discard pile", pt-BR: "a pilha de descarte"}
texts-term-player: {en: "a player's cards", pt-BR: "as cartas de um jogador"}
texts-term-hand_limit: {en: "the hand limit", pt-BR: "o limite de mão"}
texts-term-reach: {en: "the reach", pt-BR: "o alcance"}
texts-term-distance: {en: "the distance", pt-BR: "a distância"}
texts-term-cards_to_draw: {en: "the cards of the draw phase", pt-BR: "as cartas da fase de compra"}
texts-term-viewer:
  en: "the distance at which its player sees the others"
  pt-BR: "a distância a que o dono vê os outros"
texts-term-other:
  en: "the distance at which the others see its player"
  pt-BR: "a distância a que os outros veem o dono"
texts-term-first: {en: "the player on the left", pt-BR: "o jogador à esquerda"}
texts-term-last: {en: "the player on the right", pt-BR: "o jogador à direita"}

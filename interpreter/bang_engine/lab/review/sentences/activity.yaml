# What was searched
activity-searched:
  en: "Quick bots, which play at random and seldom pass, played {count} games at a table of {players}. Up to four of the pack's items were dealt into each, and dealt in again after they had gone, so they came up more often than they will between people."
  pt-BR: "Bots rápidos, que jogam ao acaso e raramente passam, jogaram {count} partidas numa mesa de {players}. Até quatro itens do pacote entraram em cada uma, e entraram de novo depois de sair, por isso apareceram mais do que vão aparecer entre pessoas."
activity-searched-arranged:
  en: "{count} further games were arranged for the abilities that had shown no effect, with the cards that their code names, and with other lives, hands and table sizes. Each time that one acted, the game was also played on without it."
  pt-BR: "Outras {count} partidas foram armadas para as habilidades que não tinham mostrado efeito, com as cartas que o código delas cita, e com outras vidas, mãos e tamanhos de mesa. Sempre que uma delas agiu, a partida também foi continuada sem ela."
activity-searched-arranged-one:
  en: One further game was arranged for the abilities that had shown no effect, with the cards that their code names, and with other lives and hands.
  pt-BR: Mais uma partida foi armada para as habilidades que não tinham mostrado efeito, com as cartas que o código delas cita, e com outras vidas e mãos.
activity-searched-nothing:
  en: The pack has no card, character, role, event or rule to watch in games.
  pt-BR: O pacote não tem carta, personagem, papel, evento nem regra para observar em partidas.
activity-left-out-parts:
  en: An ability counts as working if any part of it has an effect, so one dead step among working ones is not found.
  pt-BR: Uma habilidade conta como funcionando se qualquer parte dela tem efeito, por isso um passo morto entre outros que funcionam não é encontrado.
activity-left-out-unseen:
  en: "An ability of each of these was not seen to have an effect, but it had too few chances to be called dead: {names}."
  pt-BR: "Não se viu efeito de uma habilidade de cada um destes, mas ela teve poucas chances para ser dada como morta: {names}."
activity-left-out-excused:
  en: "These have an ability that did nothing with the packs that are loaded. That is no finding, since a rule or a part of an official card may be meant for other packs: {names}."
  pt-BR: "Estes têm uma habilidade que não fez nada com os pacotes carregados. Isso não é um achado, porque uma regra ou uma parte de uma carta oficial pode ser destinada a outros pacotes: {names}."
activity-then: {en: "{first} {second}", pt-BR: "{first} {second}"}

# How a sentence about an ability begins. In Portuguese all four are feminine.
activity-the-card: {en: The card, pt-BR: A carta}
activity-the-ability: {en: The ability, pt-BR: A habilidade}
activity-the-named-ability: {en: "The ability `{id}`", pt-BR: "A habilidade `{id}`"}
activity-the-temporary-ability: {en: The temporary ability, pt-BR: A habilidade temporária}

# What never works
activity-dead:
  en: "{name} never has any effect with the packs that are loaded."
  pt-BR: "{name} nunca tem efeito com os pacotes carregados."
activity-partly-dead:
  en: "{name} has {count} abilities that never have any effect with the packs that are loaded."
  pt-BR: "{name} tem {count} habilidades que nunca têm efeito com os pacotes carregados."
activity-partly-dead-one:
  en: "{name} has an ability that never has any effect with the packs that are loaded."
  pt-BR: "{name} tem uma habilidade que nunca tem efeito com os pacotes carregados."
activity-dead-idle:
  en: "{it} acted in {turns} turns, and each time the game went on just as it would have without its effect."
  pt-BR: "{it} agiu em {turns} turnos, e todas as vezes a partida seguiu exatamente como seguiria sem o efeito dela."
activity-dead-unnoticed:
  en: "{it} changed `{code}` in {turns} turns, and that never changed what anybody could do, nor what happened."
  pt-BR: "{it} alterou `{code}` em {turns} turnos, e isso nunca mudou o que alguém podia fazer, nem o que aconteceu."
activity-dead-needless:
  en: "{it} forbade `{code}` in {turns} turns, and that never changed what anybody could do, nor what happened."
  pt-BR: "{it} proibiu `{code}` em {turns} turnos, e isso nunca mudou o que alguém podia fazer, nem o que aconteceu."
activity-dead-unchanged:
  en: "{it} applied to `{code}` in {turns} turns, and always left the value as it was."
  pt-BR: "{it} se aplicou a `{code}` em {turns} turnos, e sempre deixou o valor como estava."
activity-dead-condition:
  en: "{it} needs `{code}`. That was tested in {turns} turns, and it never held."
  pt-BR: "{it} precisa de `{code}`. Isso foi testado em {turns} turnos, e nunca foi verdade."
activity-dead-moment:
  en: "{it} waits for `{code}`. That pattern was tested in {turns} turns, and it never matched."
  pt-BR: "{it} espera por `{code}`. Esse padrão foi testado em {turns} turnos, e nunca correspondeu."
activity-dead-target:
  en: "{it} needs a target from `{code}`. That was tested in {turns} turns, and there never was one."
  pt-BR: "{it} precisa de um alvo de `{code}`. Isso foi testado em {turns} turnos, e nunca houve um."
activity-dead-cost:
  en: "{it} costs `{code}`. That was tested in {turns} turns, and it could never be paid."
  pt-BR: "{it} custa `{code}`. Isso foi testado em {turns} turnos, e nunca pôde ser pago."
activity-dead-limit:
  en: "{it} has the limit `{code}`. That was tested in {turns} turns, and it never left a use."
  pt-BR: "{it} tem o limite `{code}`. Isso foi testado em {turns} turnos, e nunca sobrou um uso."
activity-dead-off:
  en: "{it} was switched off in each of the {turns} turns in which its moment came."
  pt-BR: "{it} estava desligada em cada um dos {turns} turnos em que o momento dela chegou."
activity-dead-unplayable:
  en: "{it} was at hand in {turns} play phases, and it was never a legal move."
  pt-BR: "{it} esteve à disposição em {turns} fases de jogo, e nunca foi uma jogada permitida."
activity-dead-waiting:
  en: "{it} was in force in {turns} turns, and `{code}` never came up while it was."
  pt-BR: "{it} esteve em vigor em {turns} turnos, e `{code}` nunca aconteceu enquanto esteve."
activity-dead-unread:
  en: "{it} was in force in {turns} turns, and nothing read `{code}` while it was."
  pt-BR: "{it} esteve em vigor em {turns} turnos, e nada leu `{code}` enquanto esteve."
activity-dead-lasts-turn:
  en: It ends with the turn in which it is set up.
  pt-BR: Ela acaba com o turno em que é criada.
activity-dead-lasts-play:
  en: It ends with the play that sets it up.
  pt-BR: Ela acaba com a jogada que a cria.

# The summary of an item
activity-summary:
  en: "{name} was dealt into {count} games."
  pt-BR: "{name} entrou em {count} partidas."
activity-summary-one:
  en: "{name} was dealt into one game."
  pt-BR: "{name} entrou em uma partida."
activity-summary-rule:
  en: "{name} was watched in {count} games."
  pt-BR: "A regra {name} foi observada em {count} partidas."
activity-summary-rule-one:
  en: "{name} was watched in one game."
  pt-BR: "A regra {name} foi observada em uma partida."
activity-summary-blank:
  en: "{name} has no ability of its own."
  pt-BR: "{name} não tem habilidade própria."
activity-summary-unreached:
  en: "{name} was in no game, since the effort ran out."
  pt-BR: "{name} não entrou em nenhuma partida, porque o esforço acabou."
activity-summary-arranged:
  en: "What those did not show is counted from {count} games that were arranged for it."
  pt-BR: "O que elas não mostraram foi contado em {count} partidas armadas para isso."
activity-summary-arranged-one:
  en: What those did not show is counted from one game that was arranged for it.
  pt-BR: O que elas não mostraram foi contado numa partida armada para isso.
activity-summary-placed:
  en: It was put in play {times}.
  pt-BR: A carta foi posta em jogo {times}.
activity-summary-idle:
  en: It was not seen to do anything.
  pt-BR: Não se viu nenhum efeito.
activity-summary-unseen:
  en: "{it} was not seen to do anything."
  pt-BR: "{it} não foi vista fazendo nada."
activity-summary-more:
  en: "{count} rarer kinds of occasion are not listed."
  pt-BR: "{count} tipos mais raros de ocasião não estão listados."
activity-summary-more-one:
  en: One rarer kind of occasion is not listed.
  pt-BR: Um tipo mais raro de ocasião não está listado.

# One kind of occasion
activity-played:
  en: "{it} was played {times} {moment}{turns}: {results}."
  pt-BR: "{it} foi jogada {times} {moment}{turns}: {results}."
activity-used:
  en: "{it} was used {times} {moment}{turns}: {results}."
  pt-BR: "{it} foi usada {times} {moment}{turns}: {results}."
activity-triggered:
  en: "{it} was set off {times} {moment}{turns}: {results}."
  pt-BR: "{it} foi disparada {times} {moment}{turns}: {results}."
activity-allowed:
  en: "{it} {act}, which allowed a move with {plays} {often}{turns}."
  pt-BR: "{it} {act}, o que permitiu uma jogada com {plays} {often}{turns}."
activity-ruled-out:
  en: "{it} {act}, which ruled out a move with {plays} {often}{turns}."
  pt-BR: "{it} {act}, o que impediu uma jogada com {plays} {often}{turns}."
activity-mattered:
  en: "{it} {act}, which changed what happened {often}{turns}."
  pt-BR: "{it} {act}, o que mudou o que aconteceu {often}{turns}."
activity-act-modify: {en: "modified `{about}`", pt-BR: "modificou `{about}`"}
activity-act-forbid: {en: "forbade `{about}`", pt-BR: "proibiu `{about}`"}
activity-times: {en: "{count} times", pt-BR: "{count} vezes"}
activity-times-one: {en: once, pt-BR: uma vez}
activity-each-time: {en: each time, pt-BR: todas as vezes}
activity-in-turns: {en: "in {count} turns", pt-BR: "em {count} turnos"}
activity-in-turns-one: {en: in one turn, pt-BR: em um turno}
activity-turns-own: {en: ", only in his own turn", pt-BR: ", só no próprio turno"}
activity-turns-other: {en: ", only in another player's turn", pt-BR: ", só no turno de outro jogador"}
activity-turns-mixed:
  en: ", {own} in his own turn and {other} in another player's"
  pt-BR: ", {own} no próprio turno e {other} no de outro jogador"
activity-the-rules: {en: the turn itself, pt-BR: o próprio turno}
activity-moment-condition: {en: by its condition, pt-BR: pela sua condição}
activity-moment-play-phase: {en: in the play phase, pt-BR: na fase de jogo}
activity-moment-trigger: {en: "by `{action}`", pt-BR: "por `{action}`"}
activity-moment-trigger-for: {en: "by `{action}` for {sources}", pt-BR: "por `{action}` de {sources}"}
activity-moment-trigger-play: {en: "by a move with {sources}", pt-BR: "por uma jogada com {sources}"}
activity-moment-window: {en: "during `{action}`", pt-BR: "durante `{action}`"}
activity-moment-window-for: {en: "during `{action}` for {sources}", pt-BR: "durante `{action}` de {sources}"}
activity-moment-window-play: {en: "during a move with {sources}", pt-BR: "durante uma jogada com {sources}"}

# What came of it
activity-result: {en: "{result} ({often})", pt-BR: "{result} ({often})"}
activity-range: {en: "{low} to {high}", pt-BR: "{low} a {high}"}
activity-cards: {en: "{count} cards", pt-BR: "{count} cartas"}
activity-cards-one: {en: 1 card, pt-BR: 1 carta}
activity-result-hand-up-own: {en: "he got {cards}", pt-BR: "ele ganhou {cards}"}
activity-result-hand-up-others: {en: "others got {cards}", pt-BR: "outros ganharam {cards}"}
activity-result-hand-down-own: {en: "he lost {cards} from his hand", pt-BR: "ele perdeu {cards} da mão"}
activity-result-hand-down-others: {en: "others lost {cards} from their hands", pt-BR: "outros perderam {cards} da mão"}
activity-result-front-up-own: {en: "he got {cards} in play", pt-BR: "ele ganhou {cards} em jogo"}
activity-result-front-up-others: {en: "others got {cards} in play", pt-BR: "outros ganharam {cards} em jogo"}
activity-result-front-down-own: {en: "he lost {cards} from play", pt-BR: "ele perdeu {cards} em jogo"}
activity-result-front-down-others: {en: "others lost {cards} from play", pt-BR: "outros perderam {cards} em jogo"}
activity-result-life-up-own: {en: "he regained {count} life", pt-BR: "ele recuperou {count} de vida"}
activity-result-life-up-others: {en: "others regained {count} life", pt-BR: "outros recuperaram {count} de vida"}
activity-result-life-down-own: {en: "he lost {count} life", pt-BR: "ele perdeu {count} de vida"}
activity-result-life-down-others: {en: "others lost {count} life", pt-BR: "outros perderam {count} de vida"}
activity-result-left-own: {en: he left the game, pt-BR: ele saiu da partida}
activity-result-left-others: {en: another player left the game, pt-BR: outro jogador saiu da partida}
activity-result-counter-up: {en: "the counter {about} rose by {count}", pt-BR: "o contador {about} subiu {count}"}
activity-result-counter-down: {en: "the counter {about} fell by {count}", pt-BR: "o contador {about} caiu {count}"}
activity-result-counter-set: {en: "the counter {about} changed", pt-BR: "o contador {about} mudou"}
activity-result-entered: {en: a player came back into the game, pt-BR: um jogador voltou à partida}
activity-result-finished: {en: the game ended, pt-BR: a partida acabou}
activity-result-shown: {en: cards were shown, pt-BR: cartas foram mostradas}
activity-result-field: {en: "it changed `{about}`", pt-BR: "ela alterou `{about}`"}
activity-result-cancelled: {en: it cancelled what was happening, pt-BR: ela cancelou o que estava acontecendo}
activity-result-replaced: {en: it replaced what was happening, pt-BR: ela substituiu o que estava acontecendo}
activity-result-temporary: {en: it set up a temporary ability, pt-BR: ela criou uma habilidade temporária}
activity-result-answered: {en: it was answered and came to nothing, pt-BR: ela foi respondida e não deu em nada}
activity-result-prevented: {en: another card prevented its effect, pt-BR: outra carta impediu o efeito dela}
activity-result-moved: {en: it only turned up or moved cards, pt-BR: ela só virou ou moveu cartas}
activity-result-paid: {en: its cost was all that it did, pt-BR: o custo foi tudo o que ela fez}
activity-result-other: {en: it changed something that is not shown, pt-BR: ela mudou algo que não é mostrado}
activity-result-nothing: {en: nothing came of it, pt-BR: não deu em nada}

# Examples
activity-example-untold:
  en: "{cause} The players are told nothing more of what it does for {player}."
  pt-BR: "{cause} Nada mais é dito aos jogadores sobre o que isso faz para {player}."
activity-example-silent:
  en: It runs for {player}, and the players are told nothing.
  pt-BR: Ela age para {player}, e nada é dito aos jogadores.
activity-example-passive: {en: "{act} {outcome}", pt-BR: "{act} {outcome}"}
activity-example-held: {en: "{player} has it", pt-BR: "{player} a tem"}
activity-example-in-force: {en: It is in force, pt-BR: Ela está em vigor}
activity-example-modifier:
  en: "{whose}, and `{about}` is {after} instead of {before}."
  pt-BR: "{whose}, e `{about}` é {after} em vez de {before}."
activity-example-ban:
  en: "{whose}, and `{about}` is forbidden."
  pt-BR: "{whose}, e `{about}` está proibido."
activity-example-allowed:
  en: So {player} can choose “{option}”.
  pt-BR: Por isso {player} pode escolher “{option}”.
activity-example-ruled-out:
  en: So {player} cannot choose “{option}”.
  pt-BR: Por isso {player} não pode escolher “{option}”.
activity-example-without: {en: "Without it: {told}", pt-BR: "Sem ela: {told}"}
activity-example-with: {en: "Only with it: {told}", pt-BR: "Só com ela: {told}"}
activity-example-otherwise:
  en: The game then goes another way than it would without it.
  pt-BR: A partida então toma outro rumo do que tomaria sem ela.

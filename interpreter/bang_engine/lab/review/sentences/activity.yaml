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
  pt-BR: O pacote não tem carta, personagem, objetivo, evento nem regra para observar em partidas.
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
activity-dead-turns-up:
  en: "{it} acted in {turns} turns, and all that it ever did was to turn up cards. It never got as far as `{code}`."
  pt-BR: "{it} agiu em {turns} turnos, e tudo o que fez foi virar cartas. Ela nunca chegou a `{code}`."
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

# What to see in the scenario of such a finding
activity-see-acted:
  en: In the scenario it acts, and nothing comes of that.
  pt-BR: No cenário ela age, e isso não dá em nada.
activity-see-tested:
  en: In the scenario that test is made and fails, so nothing comes of it.
  pt-BR: No cenário esse teste é feito e falha, por isso não dá em nada.
activity-see-waiting:
  en: In the scenario the turn goes by, and nothing comes of it.
  pt-BR: No cenário o turno passa, e ela não dá em nada.
activity-see-unplayable:
  en: In the scenario {player} has it in the play phase, and cannot play it.
  pt-BR: No cenário {player} a tem na fase de jogo, e não pode jogá-la.
activity-see-value:
  en: In the scenario {player} has it, and {about} is {number}, just as without it.
  pt-BR: No cenário {player} a tem, e {about} é {number}, como seria sem ela.
activity-see-nearest:
  en: Of the tables that were tried, this one comes nearest to passing the test, which here compares {left} with {right}.
  pt-BR: Das mesas testadas, esta é a que chega mais perto de passar no teste, que aqui compara {left} com {right}.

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
  en: "{it} {act}, which let {plays} be played {often}{turns}."
  pt-BR: "{it} {act}, o que permitiu jogar {plays} {often}{turns}."
activity-ruled-out:
  en: "{it} {act}, which kept {plays} from being played {often}{turns}."
  pt-BR: "{it} {act}, o que impediu de jogar {plays} {often}{turns}."
activity-mattered:
  en: "{it} {act}, which changed what happened {often}{turns}."
  pt-BR: "{it} {act}, o que mudou o que aconteceu {often}{turns}."
activity-act-modify: {en: "changed {about}", pt-BR: "alterou {about}"}
activity-act-forbid: {en: "forbade {about}", pt-BR: "proibiu {about}"}
activity-times: {en: "{count} times", pt-BR: "{count} vezes"}
activity-times-one: {en: once, pt-BR: uma vez}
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
activity-moment-trigger: {en: "by {action}", pt-BR: "por {action}"}
activity-moment-window: {en: "during {action}", pt-BR: "durante {action}"}
activity-moment-played: {en: "when {sources} were played", pt-BR: "quando alguém jogou {sources}"}
activity-moment-played-one: {en: "when {sources} was played", pt-BR: "quando alguém jogou {sources}"}
activity-moment-used: {en: "when {sources} were used", pt-BR: "quando alguém usou {sources}"}
activity-moment-used-one: {en: "when {sources} was used", pt-BR: "quando alguém usou {sources}"}
activity-aside: {en: "{text} ({aside})", pt-BR: "{text} ({aside})"}

# The core's commonest actions, by their names in the code. In Portuguese none begins with "o" or "a", since "por" comes first.
activity-term-affect: {en: a card's effect on a player, pt-BR: um efeito de carta sobre um jogador}
activity-term-check: {en: a check, pt-BR: uma checagem}
activity-term-damage: {en: a wound, pt-BR: um ferimento}
activity-term-discard: {en: a discard, pt-BR: um descarte}
activity-term-discard_all: {en: the loss of all a player's cards, pt-BR: uma perda de todas as cartas}
activity-term-discard_phase: {en: a discard phase, pt-BR: uma fase de descarte}
activity-term-draw: {en: a draw, pt-BR: uma compra}
activity-term-draw_phase: {en: a draw phase, pt-BR: uma fase de compra}
activity-term-dying: {en: a dying player's last chance, pt-BR: uma última chance de quem está morrendo}
activity-term-eliminate: {en: an elimination, pt-BR: uma eliminação}
activity-term-end_turn: {en: the end of a turn, pt-BR: um fim de turno}
activity-term-equip: {en: a card coming into play, pt-BR: uma entrada de carta em jogo}
activity-term-give: {en: the giving of a card, pt-BR: uma entrega de carta}
activity-term-hazards: {en: the checks that open a turn, pt-BR: uma fase de checagens do início do turno}
activity-term-heal: {en: a cure, pt-BR: uma cura}
activity-term-phase_draw: {en: the draw of a draw phase, pt-BR: uma compra da fase de compra}
activity-term-play: {en: a play, pt-BR: uma jogada}
activity-term-play_phase: {en: a play phase, pt-BR: uma fase de jogo}
activity-term-reshuffle: {en: a reshuffle, pt-BR: um reembaralhamento}
activity-term-retire: {en: a player leaving the game, pt-BR: uma saída da partida}
activity-term-shoot: {en: a shot, pt-BR: um tiro}
activity-term-start_turn: {en: the start of a turn, pt-BR: um início de turno}
activity-term-take: {en: the taking of a card, pt-BR: uma tomada de carta}
# Its commonest values, and fields of actions
activity-term-amount: {en: the amount, pt-BR: a quantidade}
activity-term-bang_limit: {en: the limit of BANG! cards, pt-BR: o limite de cartas Bang!}
activity-term-cards_to_draw: {en: the number of cards to draw, pt-BR: o número de cartas a comprar}
activity-term-counts_as: {en: what a card counts as, pt-BR: o que uma carta vale}
activity-term-distance: {en: the distance, pt-BR: a distância}
activity-term-hand_limit: {en: the hand limit, pt-BR: o limite de mão}
activity-term-max_life: {en: the maximum life, pt-BR: a vida máxima}
activity-term-misses: {en: the number of misses needed, pt-BR: o número de esquivas necessárias}
activity-term-reach: {en: the reach, pt-BR: o alcance}
activity-term-suit: {en: the suit, pt-BR: o naipe}

# What came of it
activity-as-its-cost: {en: "{result} as its cost", pt-BR: "{result} como custo"}
activity-range: {en: "{low} to {high}", pt-BR: "{low} a {high}"}
activity-cards: {en: "{count} cards", pt-BR: "{count} cartas"}
activity-cards-one: {en: 1 card, pt-BR: 1 carta}
activity-result-hand-up-own: {en: "he got {cards}", pt-BR: "o jogador ganhou {cards}"}
activity-result-hand-up-others: {en: "others got {cards}", pt-BR: "outros ganharam {cards}"}
activity-result-hand-down-own: {en: "he lost {cards} from his hand", pt-BR: "o jogador perdeu {cards} da mão"}
activity-result-hand-down-others: {en: "others lost {cards} from their hands", pt-BR: "outros perderam {cards} da mão"}
activity-result-front-up-own: {en: "he got {cards} in play", pt-BR: "o jogador ganhou {cards} em jogo"}
activity-result-front-up-others: {en: "others got {cards} in play", pt-BR: "outros ganharam {cards} em jogo"}
activity-result-front-down-own: {en: "he lost {cards} from play", pt-BR: "o jogador perdeu {cards} em jogo"}
activity-result-front-down-others: {en: "others lost {cards} from play", pt-BR: "outros perderam {cards} em jogo"}
activity-result-life-up-own: {en: "he regained {count} life", pt-BR: "o jogador recuperou {count} de vida"}
activity-result-life-up-others: {en: "others regained {count} life", pt-BR: "outros recuperaram {count} de vida"}
activity-result-life-down-own: {en: "he lost {count} life", pt-BR: "o jogador perdeu {count} de vida"}
activity-result-life-down-others: {en: "others lost {count} life", pt-BR: "outros perderam {count} de vida"}
activity-result-left-own: {en: he left the game, pt-BR: o jogador saiu da partida}
activity-result-left-others: {en: another player left the game, pt-BR: outro jogador saiu da partida}
activity-result-counter-up: {en: "the counter {about} rose by {count}", pt-BR: "o contador {about} subiu {count}"}
activity-result-counter-down: {en: "the counter {about} fell by {count}", pt-BR: "o contador {about} caiu {count}"}
activity-result-counter-set: {en: "the counter {about} changed", pt-BR: "o contador {about} mudou"}
activity-result-another_turn: {en: it gave an extra turn, pt-BR: ela deu um turno extra}
activity-result-further_turns: {en: it gave yet another extra turn, pt-BR: ela deu mais um turno extra}
activity-result-turn_lost: {en: the rest of the turn was lost, pt-BR: o resto do turno foi perdido}
activity-result-play_over: {en: it ended the play phase, pt-BR: ela encerrou a fase de jogo}
activity-result-spent: {en: the card itself left play, pt-BR: a própria carta saiu de jogo}
activity-result-rarer: {en: rarer things happened too, pt-BR: houve também resultados mais raros}
activity-result-entered: {en: a player came back into the game, pt-BR: um jogador voltou à partida}
activity-result-finished: {en: the game ended, pt-BR: a partida acabou}
activity-result-shown: {en: cards were shown, pt-BR: cartas foram mostradas}
activity-result-field: {en: "it changed {about}", pt-BR: "ela alterou {about}"}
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
  en: The players are not told what it does for {player}.
  pt-BR: Os jogadores não são informados do que isso faz para {player}.
activity-example-coming: {en: "This is about to happen: “{told}”", pt-BR: "Isto está para acontecer: “{told}”"}
activity-example-occasion: {en: "The occasion is {action}.", pt-BR: "A ocasião é {action}."}
activity-example-passive: {en: "{act} {outcome}", pt-BR: "{act} {outcome}"}
activity-example-held: {en: "{player} has it", pt-BR: "{player} a tem"}
activity-example-in-force: {en: It is in force, pt-BR: Ela está em vigor}
activity-example-modifier:
  en: "{whose}, and {about} is {after} instead of {before}."
  pt-BR: "{whose}, e {about} é {after} em vez de {before}."
activity-example-ban:
  en: "{whose}, and it forbids {about}."
  pt-BR: "{whose}, e ela proíbe {about}."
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

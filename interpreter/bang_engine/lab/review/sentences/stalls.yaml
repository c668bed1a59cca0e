stalls-finding:
  en: >-
    {culprit}, games last {times} as long: {turns} turns on average, against {usual_turns} {without}, in {games}
    games of {players} bots that play every card they can, where {dealing}.
  pt-BR: >-
    {culprit}, as partidas duram {times} o normal: {turns} turnos em média, contra {usual_turns} {without}, em
    {games} partidas de {players} bots que jogam todas as cartas que podem, nas quais {dealing}.
stalls-times:
  en: "{ratio} times"
  pt-BR: "{ratio} vezes"
stalls-times-one:
  en: "{ratio} times"
  pt-BR: "{ratio} vez"
stalls-with:
  en: With {names}
  pt-BR: Com {names}
stalls-with-changes:
  en: With the pack's rules and changes
  pt-BR: Com as regras e as mudanças do pacote
stalls-with-the-pack:
  en: With the pack as a whole
  pt-BR: Com o pacote inteiro
stalls-without:
  en: without that pair
  pt-BR: sem esse par
stalls-without-one:
  en: without it
  pt-BR: sem isso
stalls-without-the-pack:
  en: without the pack
  pt-BR: sem o pacote
stalls-dealt-as-usual:
  en: the cards were dealt as usual
  pt-BR: as cartas foram distribuídas como de costume
stalls-one-holder:
  en: one player started with {names}
  pt-BR: um jogador começou com {names}
stalls-two-holders:
  en: both characters sat at the table
  pt-BR: os dois personagens estavam à mesa
stalls-rest-left-out:
  en: "{dealing} and the pack's other new cards and characters were left out"
  pt-BR: "{dealing} e as outras cartas e personagens novos do pacote ficaram de fora"
stalls-cut-off:
  en: "{count} of those games had not ended after {turns} turns, and were cut off there."
  pt-BR: "{count} dessas partidas não tinham terminado após {turns} turnos e foram interrompidas ali."
stalls-cut-off-one:
  en: One of those games had not ended after {turns} turns, and was cut off there.
  pt-BR: Uma dessas partidas não tinha terminado após {turns} turnos e foi interrompida ali.
stalls-survivor-share:
  en: That player is hard to eliminate. He was eliminated in only {share}% of the games, against the usual {usual_share}%.
  pt-BR: >-
    Esse jogador é difícil de eliminar. Ele foi eliminado em só {share}% das partidas, contra os {usual_share}% de costume.
stalls-immortal:
  en: A player was never eliminated while he had {names} in play, and he nearly always kept it unless it was taken away.
  pt-BR: >-
    Um jogador nunca foi eliminado enquanto tinha {names} em jogo, e quase sempre ficou com a carta, a menos que a
    tirassem dele.
stalls-immortal-share:
  en: >-
    That player was eliminated in {share}% of the games, each time without the card in play, against the usual
    {usual_share}%.
  pt-BR: >-
    Esse jogador foi eliminado em {share}% das partidas, sempre sem a carta em jogo, contra os {usual_share}% de costume.
stalls-takers:
  en: >-
    {names} can still take the card from him. They were left out of the games with it and without it, so real games
    suffer less.
  pt-BR: >-
    {names} ainda podem tirar a carta dele. Ficaram de fora das partidas com e sem ela, então o efeito é menor em partidas
    reais.
stalls-takers-one:
  en: >-
    {names} can still take the card from him. That was left out of the games with it and without it, so real games
    suffer less.
  pt-BR: >-
    {names} ainda pode tirar a carta dele. Ficou de fora das partidas com e sem ela, então o efeito é menor em partidas
    reais.
stalls-long-game:
  en: The game to watch lasts {turns} turns.
  pt-BR: A partida para assistir dura {turns} turnos.
stalls-endless-game:
  en: The game to watch is still going after {turns} turns.
  pt-BR: A partida para assistir ainda continua após {turns} turnos.

stalls-searched:
  en: To find stalls, {players} bots that play every card they can played {games} games.
  pt-BR: Para achar o que arrasta o jogo, {players} bots que jogam todas as cartas que podem jogaram {games} partidas.
stalls-whole-pack:
  en: >-
    With the whole pack, {games} games lasted {times} as long as without it (between {low} and {high}): {turns} turns on
    average, against {usual_turns}.
  pt-BR: >-
    Com o pacote inteiro, {games} partidas duraram {times} o que duram sem ele (entre {low} e {high}): {turns} turnos em
    média, contra {usual_turns}.
stalls-whole-pack-alike:
  en: >-
    In {games} games with the whole pack, no difference in length could be told from chance: {turns} turns on average,
    against {usual_turns} without it.
  pt-BR: >-
    Em {games} partidas com o pacote inteiro, não se notou diferença de duração além do acaso: {turns} turnos em média,
    contra {usual_turns} sem ele.
stalls-whole-game:
  en: With all the cards, {games} games lasted {turns} turns on average.
  pt-BR: Com todas as cartas, {games} partidas duraram {turns} turnos em média.
stalls-singles:
  en: Each of {count} cards and characters was given to one player from the start, to see if games grew longer.
  pt-BR: Cada uma das {count} cartas e personagens foi dada a um jogador desde o início, para ver se o jogo se alongava.
stalls-singles-one:
  en: One card or character was given to one player from the start, to see if games grew longer.
  pt-BR: Uma carta ou um personagem foi dado a um jogador desde o início, para ver se o jogo se alongava.
stalls-standing:
  en: Its rules, roles, events and other piles were tried for a stall together, as they come up in ordinary games.
  pt-BR: Suas regras, objetivos, eventos e outras pilhas foram testados juntos, como aparecem em partidas comuns.
stalls-pairs:
  en: Of the {pairs} pairs that the pack makes with itself and with the other loaded cards, {tried} were dealt together.
  pt-BR: >-
    Dos {pairs} pares que o pacote forma consigo mesmo e com as outras cartas carregadas, {tried} foram distribuídos
    juntos.

stalls-limits:
  en: >-
    Stalls were looked for only at a table of {players}. The bots do not plan, so they miss a stall that needs careful
    play.
  pt-BR: >-
    O que arrasta o jogo só foi procurado em uma mesa de {players}. Os bots não planejam, então não acham o que exige
    jogadas cuidadosas.
stalls-not-dealt:
  en: A table of {players} does not deal {names}, so it is not known whether games are longer with that.
  pt-BR: Uma mesa de {players} não distribui {names}, então não se sabe se o jogo se alonga com isso.
stalls-unblamed:
  en: The effort ran out before it was known which part of the pack makes games longer.
  pt-BR: O esforço acabou antes de se saber que parte do pacote alonga o jogo.
stalls-no-games:
  en: Too few games could be played to compare their lengths, so no card was tried for a stall.
  pt-BR: Não foi possível jogar partidas suficientes para comparar a duração, então nenhuma carta foi testada nisso.
stalls-all-too-long:
  en: Games are so long even without the pack's new cards that those were not tried for a stall.
  pt-BR: As partidas são tão longas mesmo sem as cartas novas do pacote que não se testou se elas arrastam o jogo.
stalls-staples:
  en: So much of the deck is {names} that it was not tried whether games are shorter without those cards.
  pt-BR: Uma parte tão grande do baralho é de {names} que não se testou se o jogo fica mais curto sem essas cartas.
stalls-untried:
  en: The effort ran out, or the games kept failing, before it was known whether games are longer with {names}.
  pt-BR: O esforço acabou, ou as partidas falharam, antes de se saber se o jogo se alonga com {names}.
stalls-pairs-untried:
  en: "{count} pairs were not tried for a stall."
  pt-BR: Não se testou se {count} pares arrastam o jogo.
stalls-pairs-untried-one:
  en: One pair was not tried for a stall.
  pt-BR: Não se testou se um dos pares arrasta o jogo.
stalls-failures:
  en: "{count} games ran into a fault, an endless loop or very slow cards, so their lengths were not counted."
  pt-BR: "{count} partidas deram em uma falha, um ciclo sem fim ou cartas muito lentas, e sua duração não foi contada."
stalls-failures-one:
  en: One game ran into a fault, an endless loop or very slow cards, so its length was not counted.
  pt-BR: Uma partida deu em uma falha, um ciclo sem fim ou cartas muito lentas, e sua duração não foi contada.
stalls-no-evidence:
  en: Games seem far longer with {names}, but no game was found that shows it, so it is not a finding.
  pt-BR: As partidas parecem bem mais longas com {names}, mas não se achou uma que mostre isso, então não é um achado.
stalls-whole-pack-unknown:
  en: Too few games with the whole pack could be played to say how long they last.
  pt-BR: Não foi possível jogar partidas suficientes com o pacote inteiro para dizer quanto elas duram.
stalls-standing-untried:
  en: >-
    There is no game without this pack to compare with, so its rules, roles and other piles were not tried for a stall.
  pt-BR: >-
    Não há um jogo sem este pacote para comparar, então não se testou se suas regras, objetivos e outras pilhas arrastam o
    jogo.

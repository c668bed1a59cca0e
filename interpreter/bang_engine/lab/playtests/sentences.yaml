# A key with `-one` at its end is taken when `count` is 1. A key that the lab also has takes the place of the lab's.

# Titles
playtests: {en: Games that were played, pt-BR: Partidas jogadas}
the-games: {en: The games, pt-BR: As partidas}
wins-beside: {en: Wins beside the lab's, pt-BR: Vitórias ao lado das do laboratório}
feel-beside: {en: "How the games felt, beside the lab's", pt-BR: "Como foram as partidas, ao lado das do laboratório"}
by-occupant: {en: Wins of people and of bots, pt-BR: Vitórias de pessoas e de robôs}
unplayed: {en: Cards that people held and did not play, pt-BR: Cartas que as pessoas tinham e não jogaram}
unplayed-by-anybody: {en: Cards that were held and not played, pt-BR: Cartas que ficaram na mão sem ser jogadas}
first-of: {en: "{title} (the first {shown} of {count})", pt-BR: "{title} (as {shown} primeiras de {count})"}
not-counted: {en: What is not in the figures, pt-BR: O que não entra nos números}
version-number: {en: "Version {number}", pt-BR: "Versão {number}"}
sample: {en: "{version}, {company}", pt-BR: "{version}, {company}"}
company-people: {en: People only, pt-BR: Só pessoas}
company-mixed: {en: People with bots, pt-BR: Pessoas com robôs}
company-bots: {en: Bots only, pt-BR: Só robôs}
company-unknown: {en: Unknown players, pt-BR: Jogadores desconhecidos}

# Columns and cells
who-played: {en: Who played, pt-BR: Quem jogou}
finished: {en: Finished, pt-BR: Terminadas}
unfinished: {en: Unfinished, pt-BR: Inacabadas}
table-sizes: {en: Finished by table size, pt-BR: Terminadas por tamanho de mesa}
at-table: {en: "{count} with {size} players", pt-BR: "{count} com {size} jogadores"}
these-games: {en: These games, pt-BR: Estas partidas}
lab-bots: {en: The lab's bots, pt-BR: Robôs do laboratório}
played-by: {en: Played by, pt-BR: Jogado por}
occupant-person: {en: A person, pt-BR: Uma pessoa}
occupant-bot: {en: A bot, pt-BR: Um robô}
occupant-shared: {en: A person and a stand-in, pt-BR: Uma pessoa e um substituto}
times-held: {en: Held, pt-BR: Guardada}
playable: {en: "Held, though playable", pt-BR: "Guardada, podendo ser jogada"}
discarded: {en: Discarded, pt-BR: Descartada}
source: {en: Source, pt-BR: Origem}
why: {en: Why, pt-BR: Motivo}
and-more: {en: "{count} more", pt-BR: "mais {count}"}

# Keys to the tables
beside-key:
  en: >-
    The dot is the win rate in these games and the bar its 95% interval. The ring is the rate of the lab's bots, and the
    upright line the fair share. Only a highlighted row clearly differs from the lab's.
  pt-BR: >-
    O ponto é a taxa de vitórias nestas partidas e a barra, o seu intervalo de 95%. O anel é a taxa dos robôs do
    laboratório, e o traço vertical, a parcela justa. Só uma linha em destaque difere claramente do laboratório.
by-occupant-key:
  en: A game counts once in a row, with the share of those seats that won. Bars are 95% intervals.
  pt-BR: Uma partida conta uma vez em cada linha, com a fração desses lugares que venceu. As barras são intervalos de 95%.
unplayed-key:
  en: >-
    These are totals over the finished games, without the moves of bots. A card is held each time that it is in the hand as
    its holder ends his play phase, and playable if he could have played it just then, unless its option said that it
    would do nothing. Only discards for the hand limit count.
  pt-BR: >-
    São totais das partidas terminadas, sem as jogadas dos robôs. Uma carta conta como guardada cada vez que está na mão
    quando o jogador encerra a sua fase de jogo. Ela não conta como jogável se a opção dizia que não teria efeito.
    Só contam os descartes por limite de mão.
not-people:
  en: These are the results of the games that were given. Only the figures that are called the lab's are simulated.
  pt-BR: Estes são os resultados das partidas fornecidas. Só os números atribuídos ao laboratório são simulados.

# How little the games show
none-finished:
  en: No game here is finished and whole, so there is no figure.
  pt-BR: Nenhuma partida aqui está terminada e íntegra, então não há números.
few-games:
  en: "{count} finished games can show only very large differences."
  pt-BR: "{count} partidas terminadas só podem mostrar diferenças muito grandes."
few-games-one:
  en: One finished game shows what can happen, and not how often it does.
  pt-BR: Uma partida terminada mostra o que pode acontecer, e não com que frequência.
many-games:
  en: "Even {count} finished games cannot show small differences."
  pt-BR: "Nem {count} partidas terminadas podem mostrar diferenças pequenas."
kept-apart:
  en: "At most {count} of them have the same rules, table size and kind of players."
  pt-BR: "No máximo {count} delas têm as mesmas regras, o mesmo tamanho de mesa e o mesmo tipo de jogadores."
kept-apart-one:
  en: No two of them have the same rules, table size and kind of players.
  pt-BR: Não há duas com as mesmas regras, o mesmo tamanho de mesa e o mesmo tipo de jogadores.
margin:
  en: "A win rate may be off by {points} points or more."
  pt-BR: "Uma taxa de vitórias pode errar por {points} pontos ou mais."
games-needed:
  en: "It takes about {count} such games to come within 10 points."
  pt-BR: "São precisas cerca de {count} partidas assim para errar por no máximo 10 pontos."
same-people:
  en: The intervals cover chance alone, and other people may play otherwise.
  pt-BR: Os intervalos cobrem só o acaso, e outras pessoas podem jogar de outro jeito.

# What is left out
left-out: {en: "{source} is left out. {why}", pt-BR: "{source} ficou de fora. {why}"}
more-left-out:
  en: "{count} more are left out for such faults. The last table names them."
  pt-BR: "Mais {count} ficaram de fora por falhas assim. A última tabela diz quais."
more-left-out-one:
  en: One more is left out for such a fault. The last table names it.
  pt-BR: Mais uma ficou de fora por uma falha assim. A última tabela diz qual.
fault-no-save: {en: This is not a saved game., pt-BR: Isto não é uma partida salva.}
fault-cut-short: {en: This saved game is cut short or damaged., pt-BR: Esta partida salva está incompleta ou danificada.}
fault-damaged:
  en: This saved game is damaged, or was changed after it was written. Try another copy of it.
  pt-BR: Esta partida salva está danificada, ou foi alterada depois de gravada. Tente outra cópia dela.
fault-bad-packs:
  en: The packs in this saved game do not load. `bang play --resume` with its file says why.
  pt-BR: Os pacotes desta partida salva não carregam. `bang play --resume` com o arquivo dela diz por quê.
fault-newer-save:
  en: A later release saved this game. Upgrade bang-engine.
  pt-BR: Uma versão mais nova do programa salvou esta partida. Atualize o bang-engine.
fault-too-large: {en: It is too large to be a saved game., pt-BR: O arquivo é grande demais para ser uma partida salva.}
fault-no-ordinary-file: {en: It is not an ordinary file., pt-BR: Não é um arquivo comum.}
fault-forbidden: {en: You have no permission to read it., pt-BR: Você não tem permissão para ler o arquivo.}
fault-system: {en: "The system cannot read it ({detail}).", pt-BR: "O sistema não consegue ler o arquivo ({detail})."}
fault-foreign-database:
  en: It is another program's database. Name the one that `bang serve` made.
  pt-BR: É o banco de dados de outro programa. Indique o que `bang serve` criou.
fault-newer-database:
  en: A later release made this database. Upgrade bang-engine.
  pt-BR: Uma versão mais nova do programa criou este banco de dados. Atualize o bang-engine.
fault-database:
  en: The database is damaged, empty or locked. Try again, or try a backup of it.
  pt-BR: O banco de dados está danificado, vazio ou bloqueado. Tente de novo, ou tente uma cópia de segurança dele.
fault-table:
  en: A part of this table's record is lost or damaged. Try a backup of the database.
  pt-BR: Uma parte do registro desta mesa está perdida ou danificada. Tente uma cópia de segurança do banco de dados.
why-goes-differently:
  en: Its rules fail when its moves are made again.
  pt-BR: As regras falham quando as jogadas são refeitas.
why-move-differs:
  en: "Its moves do not lead to the saved game, which shows at move {move}. It is damaged, or the engine has been corrected since."
  pt-BR: "As jogadas não levam à partida salva, como se vê na jogada {move}. Ela está danificada, ou o motor foi corrigido desde então."
why-scenario: {en: It began at a scenario's table., pt-BR: Ela começou na mesa de um cenário.}
why-copy: {en: "It is the same game as {detail}.", pt-BR: "É a mesma partida que {detail}."}
why-unfinished: {en: It is not finished., pt-BR: Ela não terminou.}
scenarios:
  en: "{count} games began at a scenario's table and not with a deal, so they are left out."
  pt-BR: "{count} partidas começaram na mesa de um cenário, e não com as cartas dadas, então ficaram de fora."
scenarios-one:
  en: One game began at a scenario's table and not with a deal, so it is left out.
  pt-BR: Uma partida começou na mesa de um cenário, e não com as cartas dadas, então ficou de fora.
copies-given:
  en: "{count} records are copies or earlier saves of other games here. Each game counts once."
  pt-BR: "{count} registros são cópias ou gravações anteriores de outras partidas daqui. Cada partida conta uma vez."
copies-given-one:
  en: One record is a copy or an earlier save of another game here. That game counts once.
  pt-BR: Um registro é uma cópia ou uma gravação anterior de outra partida daqui. Essa partida conta uma vez.

# Caveats on one group of games
some-unfinished:
  en: >-
    {count} more games are unfinished, and in no figure. People give up games that go badly, so the win rates' intervals at
    their table sizes are widened to cover however they might end.
  pt-BR: >-
    Mais {count} partidas estão inacabadas, e não entram em nenhum número. As pessoas desistem das que vão mal, então os
    intervalos das vitórias nessas mesas foram alargados para cobrir qualquer final.
some-unfinished-one:
  en: >-
    One more game is unfinished, and in no figure. People give up games that go badly, so the win rates' intervals at its
    table size are widened to cover however it might end.
  pt-BR: >-
    Mais uma partida está inacabada, e não entra em nenhum número. As pessoas desistem das que vão mal, então os intervalos
    das vitórias nessa mesa foram alargados para cobrir qualquer final.
only-unfinished:
  en: "{count} games are unfinished, and no finished one has their rules and kind of players. They are in no figure."
  pt-BR: "{count} partidas estão inacabadas, e nenhuma terminada tem as mesmas regras e o mesmo tipo de jogadores. Elas não entram em nenhum número."
only-unfinished-one:
  en: One game is unfinished, and no finished one has its rules and kind of players. It is in no figure.
  pt-BR: Uma partida está inacabada, e nenhuma terminada tem as mesmas regras e o mesmo tipo de jogadores. Ela não entra em nenhum número.
players-unknown:
  en: These records do not say who made all their moves. Any seat may have been a person's or a bot's.
  pt-BR: Estes registros não dizem quem fez todas as jogadas. Qualquer lugar pode ter sido de uma pessoa ou de um robô.
only-holders:
  en: "An earlier release stored {count} of these games. It noted who held each seat last, and not whether a seat changed hands."
  pt-BR: "Uma versão anterior do programa gravou {count} destas partidas. Ela anotava quem ocupou cada lugar por último, e não se um lugar mudou de mãos."
repeated-deals:
  en: "In {count} of these games the deal is that of another, so the intervals are too narrow."
  pt-BR: "Em {count} destas partidas, as cartas dadas são as de outra, então os intervalos estão estreitos demais."
pinned:
  en: "In {count} of these games a role or a character was chosen and not dealt. In the lab's games all are dealt."
  pt-BR: "Em {count} destas partidas, um papel ou um personagem foi escolhido, e não sorteado. No laboratório, todos são sorteados."

# Versions
version-plain: {en: The rules are those of the base game., pt-BR: As regras são as do jogo básico.}
version-with: {en: "The rules include {packs}.", pt-BR: "As regras incluem {packs}."}
flags: {en: changes that were made as the game was started, pt-BR: mudanças feitas ao iniciar a partida}
differs-in:
  en: "They differ from version {number} in: {changes}."
  pt-BR: "Elas diferem da versão {number} em: {changes}."
changed-in:
  en: "{name} (changed in {paths}; `--html` shows how)"
  pt-BR: "{name} (mudou em {paths}; `--html` mostra como)"
by-file-times:
  en: >-
    The order of versions {numbers} rests on the times of their files, which copying changes, so it may be wrong. A
    `version` in your pack would settle it for future games.
  pt-BR: >-
    A ordem das versões {numbers} depende das datas dos arquivos, que mudam com uma cópia, então pode estar errada. Um
    `version` no seu pacote resolveria isso nas próximas partidas.
differs-within:
  en: "They differ from version {number} not in any card, but in the actions or values that the packs declare."
  pt-BR: "Elas diferem da versão {number} não em cartas, mas nas ações ou nos valores que os pacotes declaram."

# The lab
lab-doubted:
  en: >-
    The lab's bots do not understand these rules, so do not rely on the lab's figures here. {reasons}
    With `--practice 2` they practise first.
  pt-BR: >-
    Os robôs do laboratório não entendem estas regras, então não confie nos números do laboratório daqui. {reasons}
    Com `--practice 2`, eles treinam antes.
lab-cut-off:
  en: "Of the lab's {games} games, {count} did not end. Its intervals allow for that."
  pt-BR: "Das {games} partidas do laboratório, {count} ficaram sem terminar. Os intervalos dele levam isso em conta."
lab-failed:
  en: "The lab could not play these rules. {reason}"
  pt-BR: "O laboratório não conseguiu jogar com estas regras. {reason}"
beyond-the-lab:
  en: "The lab played only the latest versions, and left out {count}. With `--lab-games` it plays them all."
  pt-BR: "O laboratório jogou só as versões mais recentes, e deixou {count} de fora. Com `--lab-games`, ele joga todas."
differs-in-wins:
  en: "At {size} players, the wins of {name} clearly differ from the lab's: {played} here, and {lab} there."
  pt-BR: "Com {size} jogadores, as vitórias de {name} diferem claramente das do laboratório: {played} aqui, e {lab} lá."
differs-in-feel:
  en: "At {size} players, “{name}” clearly differs from the lab's: {played} here, and {lab} there."
  pt-BR: "Com {size} jogadores, “{name}” difere claramente do laboratório: {played} aqui, e {lab} lá."
like-the-lab:
  en: No figure clearly differs from the lab's. That does not show that they are alike.
  pt-BR: Nenhum número difere claramente dos do laboratório. Isso não mostra que sejam iguais.

# Findings
too-few:
  en: "{count} games are too few for a verdict, which takes at least {fewest}."
  pt-BR: "{count} partidas são poucas para um veredito, que exige pelo menos {fewest}."
too-few-one:
  en: "One game is too few for a verdict, which takes at least {fewest}."
  pt-BR: "Uma partida é pouco para um veredito, que exige pelo menos {fewest}."
too-few-at:
  en: "At {sizes} players the games are too few for a verdict on who wins, which takes at least {fewest} at one table size."
  pt-BR: "Com {sizes} jogadores, as partidas são poucas para um veredito sobre quem vence, que exige pelo menos {fewest} de um mesmo tamanho de mesa."
bare-wins:
  en: "The wins in {count} games of {size} players were: {wins}."
  pt-BR: "As vitórias em {count} partidas de {size} jogadores foram: {wins}."
bare-wins-one:
  en: "The wins in one game of {size} players were: {wins}."
  pt-BR: "As vitórias em uma partida de {size} jogadores foram: {wins}."
bare-length: {en: "They took {turns} turns on average.", pt-BR: "Elas duraram em média {turns} turnos."}
bare-lengths: {en: "They took {turns} turns.", pt-BR: "Elas duraram {turns} turnos."}
bare-lengths-one: {en: "It took {turns} turns.", pt-BR: "Ela durou {turns} turnos."}
bare-lab:
  en: "At {size} players the lab's bots win: {wins}. It takes {fewest} games to compare with that."
  pt-BR: "Com {size} jogadores, os robôs do laboratório vencem: {wins}. São precisas {fewest} partidas para comparar."
other-sizes:
  en: "No game of {sizes} players is among them, and the rules may play quite otherwise there."
  pt-BR: "Não há entre elas partida de {sizes} jogadores, e as regras podem funcionar de modo bem diferente nessas mesas."
bots-seated: {en: "The bots in these games were {bots}.", pt-BR: "Os robôs destas partidas eram {bots}."}
stand-ins:
  en: "In {count} of these games, a bot made some of the choices of a person's seat."
  pt-BR: "Em {count} destas partidas, um robô fez algumas das escolhas do lugar de uma pessoa."
passed-up:
  en: "Most often held though they could have been played: {cards}."
  pt-BR: "Mais vezes guardadas quando podiam ser jogadas: {cards}."
never-played: {en: "Held and never played: {cards}.", pt-BR: "Guardadas e nunca jogadas: {cards}."}

# The method
replayed:
  en: Each game was replayed from its deal, under the rules that it carries.
  pt-BR: Cada partida foi refeita desde o início, com as regras que ela traz.
lab-stopped:
  en: The lab was stopped early, so some of its figures are missing or rest on fewer games.
  pt-BR: O laboratório foi interrompido, então faltam alguns dos seus números, ou eles vêm de menos partidas.
lab-played:
  en: "For version {number}, the lab played {count} games of {sizes} players; bots {bots}; seed {seed}."
  pt-BR: "Para a versão {number}, o laboratório jogou {count} partidas de {sizes} jogadores; robôs {bots}; semente {seed}."

# The command
reading: {en: Replaying the games, pt-BR: Refazendo as partidas}
none-kept:
  en: >-
    The terminal has kept no game yet in {folder}. Finish one with `bang play`, or name saved games, a folder of them, or a
    server's database.
  pt-BR: >-
    O terminal ainda não guardou nenhuma partida em {folder}. Termine uma com `bang play`, ou indique partidas salvas, uma
    pasta com elas, ou o banco de dados de um servidor.
database-hint:
  en: "For your server's games, run: {command}"
  pt-BR: "Para as partidas do seu servidor, execute: {command}"
no-such-path:
  en: "There is no file or folder {path}. Name saved games, a folder of them, or a server's database."
  pt-BR: "Não existe o arquivo nem a pasta {path}. Indique partidas salvas, uma pasta com elas, ou o banco de dados de um servidor."
none-found:
  en: "There is no game in {paths}. From a folder, only files that end in {suffixes} are taken."
  pt-BR: "Não há nenhuma partida em {paths}. De uma pasta, só são lidos os arquivos que terminam em {suffixes}."
needs-lab-games:
  en: "`--practice` is for the lab's bots, so it does not go with `--lab-games 0`."
  pt-BR: "`--practice` é para os robôs do laboratório, então não combina com `--lab-games 0`."
output-holds-games:
  en: "{path} is a saved game or a database, so the report is not written over it. Give another name."
  pt-BR: "{path} é uma partida salva ou um banco de dados, então o relatório não é gravado por cima. Dê outro nome."

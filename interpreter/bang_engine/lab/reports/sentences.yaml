# Each sentence in English and in Brazilian Portuguese.
# Figures
span: ["{middle} ({low} to {high})", "{middle} ({low} a {high})"]
points: ["{middle} points ({low} to {high})", "{middle} pontos ({low} a {high})"]
range: ["{low} to {high}", "{low} a {high}"]
range-of-points: ["between {low} and {high} points", "entre {low} e {high} pontos"]
range-of-turns: ["between {low} and {high} turns", "entre {low} e {high} turnos"]
with-bots: ["{value} with `{bots}`", "{value} com `{bots}`"]
either: ["{first} or {second}", "{first} ou {second}"]
both: ["{first} and {second}", "{first} e {second}"]
all: [All, Todas]
nobody: [Nobody, Ninguém]
no-role: [No role, Sem papel]
no-card: [No card, Nenhuma carta]
no-edge: [nothing to compare with, sem termo de comparação]
average-card: [A card from the deck, Uma carta do baralho]
average-of-cards: [an average card, uma carta média]
average-of-characters: [an average character, um personagem médio]
seat-number: ["Seat {number}", "Lugar {number}"]
the-team: ["the {name} team", "a equipe {name}"]
the-role: ["the {name} role", "o papel {name}"]
the-seat: ["seat {name}", "o lugar {name}"]
at-size: ["{group} at {size} players", "{group} com {size} jogadores"]
without-variant: [Without the variant, Sem a variante]
as-they-are: [As they are, Como estão]

# Titles
simulation: [Who wins, Quem vence]
comparison: ["{name}: what it changes", "{name}: o que muda"]
comparisons: [What the variants change, O que as variantes mudam]
rating: ["How strong is {name}?", "Qual é a força de {name}?"]
ratings: ["How strong are they?", "Qual é a força de cada um?"]
target: ["Which value balances {name}?", "Que valor equilibra {name}?"]
verdict: [Verdict, Veredito]
tried: [What was tried, O que foi testado]
method: [How this was measured, Como isto foi medido]
by-size: [Win rates by table size, Vitórias por tamanho de mesa]
by-size-of: ["{name}: win rates by table size", "{name}: vitórias por tamanho de mesa"]
by-bots: ["{name}: is it the rule or the bots?", "{name}: é a regra ou são os robôs?"]
roles: [Roles, Papéis]
characters: [Characters, Personagens]
cards: ["Cards, times a game", "Cartas, vezes por partida"]
ladder-of-cards: [The ladder of cards, A escada das cartas]
ladder-of-characters: [The ladder of characters, A escada dos personagens]
by-role: [By the holder's role, Conforme o papel de quem tem]
misses: [How far each value is from the target, A distância de cada valor até a meta]
counts: ["Counted: {pattern}", "Contagem: {pattern}"]
kills-by-role: ["Who eliminates whom, in 100 games", "Quem elimina quem, em 100 partidas"]
kills-by-card: ["Eliminations by card, in 100 games", "Eliminações por carta, em 100 partidas"]
feel: [How a game feels, Como é jogar uma partida]
feel-of: ["{name}: how a game feels", "{name}: como é jogar uma partida"]
extremes: [The extreme games, As partidas extremas]
extremes-of: ["{name}: the extreme games", "{name}: as partidas extremas"]
ranking: ["Ranked by {figure}, at {sizes} players", "Classificação por {figure}, com {sizes} jogadores"]
examples: [Games to watch, Partidas para assistir]

# Columns
players: [Players, Jogadores]
team: [Team, Equipe]
who: [Who, Quem]
role: [Role, Papel]
character: [Character, Personagem]
card: [Card, Carta]
name: [Name, Nome]
rules: [Rules, Regras]
value: [Value, Valor]
bots: [Bots, Robôs]
games: [Games, Partidas]
trials: [Trials, Ensaios]
win-rate: [Win rate, Vitórias]
fair: [Fair share, Parcela justa]
without: [Without, Sem]
with: [With, Com]
change: [Change in points, Mudança em pontos]
gain: [Gain in points, Ganho em pontos]
miss: [Points off, Pontos de distância]
edge: [Points over his roles, Pontos acima dos seus papéis]
eliminated: [Eliminated, Eliminado]
median-turn: [Median turn, Turno mediano]
played: [Played, Jogada]
used: [Used in play, Usada em jogo]
held: [Held unused, Guardada]
had-effect: [Had an effect, Teve efeito]
killer: [By, Por]
victim: [Victim, Vítima]
per-game: [Times a game, Vezes por partida]
at-all: [Games with any, Partidas com alguma]
count-change: [Change, Mudança]
winners: [Winners, Vencedores]
turns: [Turns, Turnos]
command: [Command, Comando]
figure: [Figure, Medida]
wait-head: [Wait as a share, Espera em fração]
wait_turns-head: [Wait in turns, Espera em turnos]
early-head: [Out before a first turn, Eliminado antes de jogar]
length-head: [Length in turns, Duração em turnos]
evenness-head: [Gap in points, Desvio em pontos]
team-head: ["Wins of {team}", "Vitórias de {team}"]
wait-column: [Wait share, Espera em fração]
wait_turns-column: [Wait turns, Espera em turnos]
early-column: [Early, Cedo]
length-column: [Length, Duração]
evenness-column: [Gap, Desvio]
ties-column: [Ties, Empates]
feel-change: [Change in points or turns, Mudança em pontos ou turnos]
held-bots: ["{bots}, play held", "{bots}, jogo mantido"]

# Keys to the charts
rate-key:
  - The dot is the win rate and the bar its 95% interval. The upright line is the team's fair share, its share of the seats.
  - O ponto é a taxa de vitórias e a barra, o seu intervalo de 95%. O traço vertical é a parcela justa da equipe, a sua fração dos lugares.
seat-key:
  - The dot is the share of the wins and the bar its 95% interval. Seat 1 plays first, and a tie splits a win. The upright line is an equal share.
  - O ponto é a parcela das vitórias e a barra, o seu intervalo de 95%. O lugar 1 joga primeiro, e um empate divide a vitória. O traço vertical é a parcela igual.
roles-key:
  - Each figure is that of one player who was dealt the role, and a shared win counts in full. The turn is that of his first elimination.
  - Cada número é o de um jogador que recebeu o papel no início, e uma vitória dividida conta por inteiro. O turno é o da sua primeira eliminação.
edges-key:
  - Only a highlighted character is clearly strong or weak. Among so many, another's interval may miss 0 by chance.
  - Só um personagem em destaque é claramente forte ou fraco. Entre tantos, o intervalo de outro pode excluir o 0 por acaso.
ladder-key: [Rows whose intervals overlap may belong in either order., Linhas cujos intervalos se sobrepõem podem estar em qualquer ordem.]
range-key:
  - Where a figure is a range, the bar is that range, and the dot and any single rates are only those of the first bots.
  - Onde um número é uma faixa, a barra é essa faixa, e o ponto e as taxas isoladas são só os dos primeiros robôs.
ring-key: [The ring is the rate without the variant., O anel é a taxa sem a variante.]
cards-key:
  - A card's gain is what one more of it in the hand adds to that player's chance of winning. Bars are 95% intervals.
  - O ganho de uma carta é o que uma a mais na mão soma à chance de vitória do jogador. As barras são intervalos de 95%.
characters-key:
  - A character's gain is how much more often a seat wins with him than with another. Bars are 95% intervals.
  - O ganho de um personagem é o quanto um lugar vence mais com ele do que com outro. As barras são intervalos de 95%.
misses-key:
  - The upright line is the target. Values that were clearly far from it got fewer games.
  - O traço vertical é a meta. Os valores claramente distantes dela receberam menos partidas.
feel-key:
  - >-
    The wait is what the first player out sits through, as a share of the game and in turns. It is 0 if nobody is eliminated.
    The next figure is the share of the games in which somebody is out before his first turn. Turns are those of the
    finished games. Brackets hold 95% intervals.
  - >-
    A espera é o que o primeiro eliminado passa de fora, em fração da partida e em turnos. Ela é 0 se ninguém é eliminado.
    A medida seguinte é a fração das partidas em que alguém sai antes do seu primeiro turno. Os turnos são os das partidas
    terminadas. Os parênteses trazem intervalos de 95%.
feel-range-key:
  - A figure with no middle is a range, which covers bots that disagree or are still learning.
  - Um número sem valor central é uma faixa, que cobre robôs que discordam ou ainda estão aprendendo.
ranking-key:
  - >-
    The gap is how many points the furthest team or seat is from its fair share, at any table size that was played.
    The wait is what the first player out sits through, as a share of the game and in turns. “Early” counts the games in
    which somebody is out before his first turn. The length is in turns. The ties are the rows that these games cannot tell from this one.
  - >-
    O desvio é a quantos pontos da sua parcela justa fica a equipe ou o lugar mais distante dela, em qualquer mesa jogada.
    A espera é o que o primeiro eliminado passa de fora, em fração da partida e em turnos. “Cedo” conta as partidas em que
    alguém sai antes do seu primeiro turno. A duração é em turnos. Os empates são as linhas que estas partidas não distinguem desta.

# What a variant is
new: [New, Novo]
changed: [Changed, Alterado]
removed: [Removed, Removido]
gone: ["No {name}", "Sem {name}"]
was: ["It was: {text}", "Era: {text}"]
no-difference: [It differs in nothing from the rules., Ela não difere em nada das regras.]
table-of: ["The table of {size}", "A mesa de {size}"]
copies: ["Copies: {count}", "Cópias: {count}"]
life: ["Life: {count}", "Vida: {count}"]

# Caveats
doubted:
  - >-
    These bots do not understand the rules, so do not rely on any figure here. {reasons}
    Leave out `--bots`, and they will practise first.
  - >-
    Estes robôs não entendem as regras, então não confie em nenhum número daqui. {reasons}
    Tire `--bots`, e eles treinam antes.
practised-because:
  - "{reasons} So these bots practised the rules first."
  - "{reasons} Por isso, estes robôs treinaram as regras antes."
unsettled:
  - >-
    The bots may have more to learn than their practice taught them, so the findings are ranges. A range covers all the bots that
    played, and reaches as far again as the figure moved in the second half of the practice.
    `--practice {more}` lets them go on for longer.
  - >-
    Os robôs talvez ainda tenham o que aprender além deste treino, então os resultados são faixas. Uma faixa cobre todos os
    robôs que jogaram, e avança mais tanto quanto o número andou na segunda metade do treino.
    `--practice {more}` deixa que treinem por mais tempo.
either-way:
  - "For the {team} team it could go either way: {change}."
  - "Para a equipe {team}, pode ir para qualquer lado: {change}."
disagree:
  - "The bots disagree about {name}, so only a range can be given: {range}. It is {each}."
  - "Os robôs discordam sobre {name}, então só é possível dar uma faixa: {range}. O valor é {each}."
miss-of: ["how far {value} is from the target", "a distância de {value} até a meta"]
all-cut-off:
  - "Every game was cut off unfinished ({unfinished} of {games}), so nothing can be said about who wins. Check that a game can end."
  - "Todas as partidas foram interrompidas sem terminar ({unfinished} de {games}), então nada se pode dizer sobre quem vence. Verifique se uma partida pode acabar."
many-cut-off:
  - "Many games were cut off unfinished: {unfinished} of {games}. The figures are those of the rest, and each interval is widened to cover however those games might have ended."
  - "Muitas partidas foram interrompidas sem terminar: {unfinished} de {games}. Os números são os das demais, e cada intervalo foi alargado para cobrir qualquer final que elas pudessem ter."
cut-off:
  - "Some games were cut off unfinished: {unfinished} of {games}. The intervals allow for that."
  - "Houve partidas interrompidas sem terminar: {unfinished} de {games}. Os intervalos levam isso em conta."
no-pair:
  - No deal was finished both with and without the variant, so nothing can be said about what it changes.
  - Nenhuma distribuição terminou tanto com a variante quanto sem ela, então nada se pode dizer sobre o que ela muda.
values-cut-off:
  - "With {values}, every game was cut off unfinished, so nothing can be said there."
  - "Com {values}, todas as partidas foram interrompidas sem terminar, então nada se pode dizer nesse caso."

# Who wins
favours:
  - "At {size} players the game favours {group}, which wins {rate} where its fair share is {fair}."
  - "Com {size} jogadores, o jogo favorece {group}, que vence {rate} quando a sua parcela justa é {fair}."
even-teams:
  - At {size} players no team clearly wins more than its share of the seats.
  - Com {size} jogadores, nenhuma equipe vence claramente mais do que a sua fração dos lugares.
even-seats:
  - At {size} players no place in the order of play is clearly favoured.
  - Com {size} jogadores, nenhum lugar na ordem de jogo é claramente favorecido.
unequal-roles:
  - "The dealt role matters: {best} wins {most}, and {worst} only {least}."
  - "O papel recebido faz diferença: {best} vence {most}, e {worst}, só {least}."
all-rates: ["Wins: {rates}.", "Vitórias: {rates}."]
win-alone:
  - At {sizes} players, each plays for himself. Wins go by seat, and seat 1 plays first.
  - Com {sizes} jogadores, cada um joga por si. As vitórias são contadas por lugar, e o lugar 1 joga primeiro.
length:
  - A game takes about {turns} turns, and four in five take {least} to {most}.
  - Uma partida dura cerca de {turns} turnos, e quatro em cada cinco duram de {least} a {most}.
roles-changed:
  - In {share} of the games, somebody ended with another role or side. His result counts for the role that he was dealt.
  - Em {share} das partidas, alguém terminou com outro papel ou de outro lado. O resultado conta para o papel que ele recebeu no início.
lone-wins:
  - In {share} of the games, only some of the {team} team's players won. That counts as a win for it.
  - Em {share} das partidas, só parte dos jogadores da equipe {team} venceu. Isso conta como vitória dela.
no-winner: ["Nobody wins {share} of the games.", "Ninguém vence em {share} das partidas."]
no-ties: [No game ended in a tie., Nenhuma partida terminou empatada.]
ties: ["Several players share the win in {share} of the games.", "Vários jogadores dividem a vitória em {share} das partidas."]
strong-characters: ["Clearly stronger than the average character: {names}.", "Claramente acima do personagem médio: {names}."]
weak-characters: ["Clearly weaker than the average character: {names}.", "Claramente abaixo do personagem médio: {names}."]
no-standout-characters:
  - None of the {count} characters is clearly strong or weak in these games.
  - Nenhum dos {count} personagens é claramente forte ou fraco nestas partidas.
strong-cards: ["Clearly stronger than the average of these cards: {names}.", "Claramente acima da média destas cartas: {names}."]
weak-cards: ["Clearly weaker than the average of these cards: {names}.", "Claramente abaixo da média destas cartas: {names}."]
no-standout-cards:
  - None of the {count} cards is clearly above or below their average in these trials.
  - Nenhuma das {count} cartas fica claramente acima ou abaixo da média delas nestes ensaios.

# What a variant changes
same: ["No game went differently, so every difference is exactly 0.", "Nenhuma partida foi diferente, então toda diferença é exatamente 0."]
alone-with-it:
  - With this variant each player plays for himself, so the games are compared by seat. Seat 1 plays first.
  - Com esta variante, cada um joga por si, então as partidas são comparadas por lugar. O lugar 1 joga primeiro.
alone-without-it:
  - Without this variant each player plays for himself, so the games are compared by seat. Seat 1 plays first.
  - Sem esta variante, cada um joga por si, então as partidas são comparadas por lugar. O lugar 1 joga primeiro.
alone-in-both:
  - Each player plays for himself, so the games are compared by seat. Seat 1 plays first.
  - Cada um joga por si, então as partidas são comparadas por lugar. O lugar 1 joga primeiro.
no-team-change:
  - No team clearly gains or loses. Any change is likely to be under {most} points.
  - Nenhuma equipe ganha ou perde claramente. Qualquer mudança deve ser menor que {most} pontos.
no-seat-change:
  - No seat clearly gains or loses. Any change is likely to be under {most} points.
  - Nenhum lugar ganha ou perde claramente. Qualquer mudança deve ser menor que {most} pontos.
new-team: ["The new {team} team wins {rate}.", "A nova equipe {team} vence {rate}."]
more: ["{group} wins more often: {change}, from {before} to {after}.", "{group} vence mais: {change}, de {before} para {after}."]
less: ["{group} wins less often: {change}, from {before} to {after}.", "{group} vence menos: {change}, de {before} para {after}."]
more-by-range: ["{group} wins more often with all these bots: {change}.", "{group} vence mais com todos estes robôs: {change}."]
less-by-range: ["{group} wins less often with all these bots: {change}.", "{group} vence menos com todos estes robôs: {change}."]
noise: ["For the {team} team, {change} could be noise.", "Para a equipe {team}, {change} pode ser acaso."]
settle: ["About {games} games would settle a change of that size.", "Cerca de {games} partidas decidiriam uma mudança desse tamanho."]
settle-tiny: ["About {games} games would settle a change of half a point.", "Cerca de {games} partidas decidiriam uma mudança de meio ponto."]
still-favours:
  - "At {size} players the game still favours {group}, which wins {rate} where its fair share is {fair}."
  - "Com {size} jogadores, o jogo ainda favorece {group}, que vence {rate} quando a sua parcela justa é {fair}."
now-favours:
  - "At {size} players the variant favours {group}, which wins {rate} where its fair share is {fair}."
  - "Com {size} jogadores, a variante favorece {group}, que vence {rate} quando a sua parcela justa é {fair}."
no-longer-favours:
  - At {size} players the game favoured {group}. With the variant, it does not clearly favour anybody.
  - Com {size} jogadores, o jogo favorecia {group}. Com a variante, ele não favorece claramente ninguém.
longer: ["Games are longer: {now} turns, against {before}.", "As partidas ficam mais longas: {now} turnos, contra {before}."]
shorter: ["Games are shorter: {now} turns, against {before}.", "As partidas ficam mais curtas: {now} turnos, contra {before}."]
as-long:
  - "Games are not clearly longer or shorter: {now} turns, against {before}."
  - "As partidas não ficam claramente mais longas nem mais curtas: {now} turnos, contra {before}."
by-size-differs:
  - "For {group} it depends on the table: {least} points at {low} players, and {most} at {high}."
  - "Para {group}, depende da mesa: {least} pontos com {low} jogadores e {most} com {high}."
adapting:
  - "Part of this comes from how the bots adapt: for {name} it is {own} points, but {other} with their play held as it was."
  - "Parte disto vem de como os robôs se adaptam: para {name} são {own} pontos, mas {other} com o jogo deles mantido como era."
holds: ["The finding holds with other bots: {checks}.", "O resultado se mantém com outros robôs: {checks}."]
unconfirmed:
  - Other bots ({checks}) find the same within chance, but their games were too few to confirm all of it.
  - Outros robôs ({checks}) acham o mesmo dentro do acaso, mas jogaram partidas de menos para confirmar tudo.
agrees: ["Other bots ({checks}) find the same within chance.", "Outros robôs ({checks}) acham o mesmo dentro do acaso."]
card-use:
  - "{name} is played {times} times a game. `bang rate` says how strong it is."
  - "{name} é jogada {times} vezes por partida. `bang rate` diz qual é a sua força."
strong: ["{name} is strong: {edge} against others in the same role.", "{name} é forte: {edge} diante de outros no mesmo papel."]
weak: ["{name} is weak: {edge} against others in the same role.", "{name} é fraco: {edge} diante de outros no mesmo papel."]
middling:
  - "{name} is not clearly strong or weak: {edge} against others in the same role."
  - "{name} não é claramente forte nem fraco: {edge} diante de outros no mesmo papel."
incomparable:
  - "There is nothing to compare {name} with: no game had his role without him."
  - "Não há com o que comparar {name}: nenhuma partida teve o seu papel sem ele."
hardly-used:
  - The bots hardly used {names} (less than once in {games} games), so these figures say little of that.
  - Os robôs quase não usaram {names} (menos de uma vez a cada {games} partidas), então estes números dizem pouco a respeito.
warning: ["Warning: {text}", "Atenção: {text}"]

# How a game feels
wait:
  - "The first player out sits through {wait} of the game."
  - "O primeiro eliminado fica de fora durante {wait} da partida."
wait_turns: ["His mean wait is {turns} turns.", "A sua espera média é de {turns} turnos."]
wait-by-size:
  - "That is {least} at {low} players, and {most} at {high}."
  - "São {least} com {low} jogadores e {most} com {high}."
without-falls:
  - "Nobody is eliminated in {share} of the games, and those count as no wait."
  - "Ninguém é eliminado em {share} das partidas, que contam como espera nenhuma."
no-falls:
  - Nobody was eliminated in any finished game, so nobody had to wait for its end.
  - Ninguém foi eliminado em nenhuma partida terminada, então ninguém teve de esperar pelo fim.
early:
  - "In {share} of the games, somebody is eliminated before his first turn."
  - "Em {share} das partidas, alguém é eliminado antes do seu primeiro turno."
never-early:
  - "Nobody was eliminated before his first turn. That is likely to happen in under {most} of all games."
  - "Ninguém foi eliminado antes do seu primeiro turno. Isso deve acontecer em menos de {most} das partidas."
the-wait: [the wait of the first player out as a share of the game, a espera do primeiro eliminado em fração da partida]
the-wait_turns: [the wait of the first player out in turns, a espera do primeiro eliminado em turnos]
the-early: [eliminations before a first turn, as eliminações antes do primeiro turno]
the-length: [the length of a game, a duração da partida]
the-change: ["what happens to {figure}", "o que acontece com {figure}"]
wait-more:
  - "The first player out waits for a larger share of the game: {now}, against {before}."
  - "O primeiro eliminado espera por uma fração maior da partida: {now}, contra {before}."
wait-less:
  - "The first player out waits for a smaller share of the game: {now}, against {before}."
  - "O primeiro eliminado espera por uma fração menor da partida: {now}, contra {before}."
wait-same:
  - "The share of the game that the first player out waits does not clearly change: {now}, against {before}."
  - "A fração da partida que o primeiro eliminado espera não muda claramente: {now}, contra {before}."
wait_turns-more:
  - "In turns, the wait is longer: {now}, against {before}."
  - "Em turnos, a espera é maior: {now}, contra {before}."
wait_turns-less:
  - "In turns, the wait is shorter: {now}, against {before}."
  - "Em turnos, a espera é menor: {now}, contra {before}."
wait_turns-same:
  - "In turns, the wait does not clearly change: {now}, against {before}."
  - "Em turnos, a espera não muda claramente: {now}, contra {before}."
early-more:
  - "Somebody is eliminated before his first turn more often: in {now} of the games, against {before}."
  - "Alguém é eliminado antes do seu primeiro turno mais vezes: em {now} das partidas, contra {before}."
early-less:
  - "Somebody is eliminated before his first turn less often: in {now} of the games, against {before}."
  - "Alguém é eliminado antes do seu primeiro turno menos vezes: em {now} das partidas, contra {before}."
feel-by-range: ["For {figure}, the change is {change}.", "Para {figure}, a mudança fica {change}."]

# The extreme games
longest_game: ["The longest game took {turns} turns.", "A partida mais longa durou {turns} turnos."]
longest_game-cut-off:
  - "The longest game was cut off unfinished in turn {turns}."
  - "A partida mais longa foi interrompida sem terminar no turno {turns}."
longest_turn:
  - "The longest turn took {decisions} decisions. It was turn {turn} of its game, and was played by {player}."
  - "O turno mais longo teve {decisions} decisões. Foi o turno {turn} da sua partida, e quem o jogou foi {player}."
earliest_elimination:
  - "The earliest elimination was that of {player}, in turn {turn} of {turns}."
  - "A eliminação mais precoce foi a de {player}, no turno {turn} de {turns}."
earliest_elimination-in-set-up:
  - "The earliest elimination was that of {player}, during the set-up."
  - "A eliminação mais precoce foi a de {player}, durante a preparação."
had-no-turn: [He had not yet had a turn., Ele ainda não tinha tido um turno.]

# Rankings
by-evenness: ["evenness, the most even first", "equilíbrio, do mais equilibrado ao menos"]
by-wait:
  - the share of the game that the first player out waits, the smallest first
  - fração da partida que o primeiro eliminado espera, da menor à maior
by-wait_turns:
  - the turns that the first player out waits, the fewest first
  - número de turnos que o primeiro eliminado espera, do menor ao maior
by-early:
  - eliminations before a first turn, the fewest first
  - eliminações antes do primeiro turno, das mais raras às mais comuns
by-length: ["length, the shortest first", "duração, da menor à maior"]
by-team: ["the wins of the {team} team, the most first", "vitórias da equipe {team}, da maior taxa à menor"]
the-plain-rules: [the rules as they are, as regras como estão]
first-by-evenness: ["The game is most even with {name}.", "O jogo fica mais equilibrado com {name}."]
first-by-wait:
  - "As a share of the game, the first player out waits least with {name}: {value}."
  - "Em fração da partida, o primeiro eliminado espera menos com {name}: {value}."
first-by-wait_turns:
  - "In turns, the first player out waits least with {name}: {value}."
  - "Em turnos, o primeiro eliminado espera menos com {name}: {value}."
first-by-early:
  - "Eliminations before a first turn are rarest with {name}: {value} of the games."
  - "As eliminações antes do primeiro turno são mais raras com {name}: {value} das partidas."
first-by-length: ["Games are shortest with {name}: {value} turns.", "As partidas são mais curtas com {name}: {value} turnos."]
first-by-team: ["The {team} team wins most with {name}: {value}.", "A equipe {team} vence mais com {name}: {value}."]
gap-above:
  - "Even there, {group} is {distance} points above its fair share."
  - "Mesmo ali, {group} fica {distance} pontos acima da sua parcela justa."
gap-below:
  - "Even there, {group} is {distance} points below its fair share."
  - "Mesmo ali, {group} fica {distance} pontos abaixo da sua parcela justa."
other-first-by-wait:
  - "As a share of the game, the wait is lowest with {name}: {least}, against {first}. `--rank wait` says whether that is clear."
  - "Em fração da partida, a espera é menor com {name}: {least}, contra {first}. `--rank wait` diz se a diferença é clara."
other-first-by-wait_turns:
  - "In turns, the wait is lowest with {name}: {least}, against {first}. `--rank wait_turns` says whether that is clear."
  - "Em turnos, a espera é menor com {name}: {least}, contra {first}. `--rank wait_turns` diz se a diferença é clara."
ranked-at: ["The ranking was made at {sizes} players only.", "A classificação foi feita só com {sizes} jogadores."]
ranked-over:
  - "The ranking was made over the games of {sizes} players together."
  - "A classificação foi feita com as partidas de {sizes} jogadores em conjunto."
first-is-clear: [That is clearly ahead of all the others., Isso fica claramente à frente de todo o resto.]
first-is-tied: ["These games cannot tell that from {names}.", "Estas partidas não distinguem esse resultado do obtido com {names}."]
all-tied:
  - "Ranked by {figure}, no row can be told from any other, so their order may be chance. More `--games` may settle it."
  - "Na ordem por {figure}, nenhuma linha se distingue das outras, então a ordem pode ser acaso. Mais `--games` talvez a decidam."
tied-neighbours:
  - "These neighbours in the ranking cannot be told apart: {pairs}."
  - "Estes vizinhos na classificação não podem ser distinguidos: {pairs}."
clear-neighbours: [Each row of the ranking is clearly ahead of the next., Cada linha da classificação fica claramente à frente da seguinte.]
unranked:
  - "Not ranked, since too many games were cut off to give that figure: {names}."
  - "Sem classificação, pois houve partidas interrompidas demais para dar essa medida: {names}."
unranked-by-team:
  - "Not ranked, since no finished game there had that team: {names}."
  - "Sem classificação, pois ali nenhuma partida terminada teve essa equipe: {names}."

# Table sizes
untried:
  - >-
    Only tables of {tried} players were played. Those of {untried} were not tried, and the findings may not hold there.
    `--players {sizes}` tries them too.
  - >-
    Só foram jogadas mesas de {tried} jogadores. As de {untried} não foram testadas, e os resultados podem não valer nelas.
    `--players {sizes}` também as testa.
untried-fix: ["Change `--fix` as well, since it does not fit them all.", "Mude também `--fix`, pois ele não serve para todas."]
unplayed:
  - "No game was played at {sizes} players, so nothing is known there. Give more `--games`."
  - "Nenhuma partida foi jogada com {sizes} jogadores, então nada se sabe nesse caso. Peça mais `--games`."

# Ratings
worth: ["{name} is worth {gain}.", "{name} vale {gain}."]
between: ["That is clearly above {weaker} and clearly below {stronger}.", "Isso fica claramente acima de {weaker} e claramente abaixo de {stronger}."]
above: ["That is clearly above {weaker}.", "Isso fica claramente acima de {weaker}."]
below: ["That is clearly below {stronger}.", "Isso fica claramente abaixo de {stronger}."]
top: ["That is clearly above all of the base game, even {weaker}.", "Isso fica claramente acima de todo o jogo básico, até de {weaker}."]
bottom: ["That is clearly below all of the base game, even {stronger}.", "Isso fica claramente abaixo de todo o jogo básico, até de {stronger}."]
alike:
  - These trials cannot tell it from {alike} of the base game's {count}.
  - Estes ensaios não distinguem esse valor de {alike} dos {count} do jogo básico.
unplaced:
  - These trials cannot tell it from any of the base game's.
  - Estes ensaios não distinguem esse valor de nenhum dos do jogo básico.
for-role: ["For the {role} it is worth {gain}.", "Para o papel {role}, vale {gain}."]
usage:
  - It was played in {played} of the trials, and {changed} of those plays changed something.
  - Foi jogada em {played} dos ensaios, e {changed} dessas jogadas mudaram alguma coisa.
never-played:
  - The bots never played it, so this is only what holding it is worth.
  - Os robôs nunca a jogaram, então isto é só o valor de tê-la na mão.
planning:
  - "{name} rewards planning: it is worth {gain} more to `expert`."
  - "{name} recompensa o planejamento: vale {gain} a mais para `expert`."
no-planning:
  - "`expert` makes no clearly better use of {name}: {gain}."
  - "`expert` não faz um uso claramente melhor de {name}: {gain}."
unmeasured:
  - "Not rated, since no trial was finished: {names}."
  - "Sem avaliação, pois nenhum ensaio terminou: {names}."
unratable:
  - "Not rated, since no player draws them from the deck or is dealt them: {names}."
  - "Sem avaliação, pois ninguém os compra do baralho nem os recebe: {names}."

# Targets
aim-rate: ["{rate} of wins for the {team} team", "{rate} de vitórias para a equipe {team}"]
aim-even: ["an even game between {teams}, for their shares of the seats", "um jogo equilibrado entre {teams}, dadas as suas parcelas dos lugares"]
aim-like: ["{name} as strong as {like}", "{name} com a força de {like}"]
with-value: ["With {value}", "Com {value}"]
aim: ["The target is {aim}.", "A meta é {aim}."]
best: ["Use {value}. It is off the target by {miss}.", "Use {value}. A distância até a meta é de {miss}."]
best-between:
  - Use {value}. No value hits the target exactly, and this one is the nearest, off by {miss}.
  - Use {value}. Nenhum valor acerta a meta em cheio, e este é o mais próximo, a {miss}.
best-disputed:
  - With `{bots}` the nearest value is {value}, but other players may need another.
  - Com `{bots}`, o valor mais próximo é {value}, mas outros jogadores podem precisar de outro.
as-good: ["These games cannot tell it from {values}.", "Estas partidas não o distinguem de {values}."]
unreached:
  - None of these values reaches it. The nearest is {value}, off by {miss}.
  - Nenhum destes valores a alcança. O mais próximo é {value}, a {miss}.

# Notes
played-games:
  - "{games} games of {sizes} players, with {decisions} decisions each; {unfinished} cut off unfinished."
  - "{games} partidas de {sizes} jogadores, com {decisions} decisões cada; {unfinished} interrompidas sem terminar."
tables: ["Tables of {sizes} players.", "Mesas de {sizes} jogadores."]
stand-in:
  - A card's trial lasts until the card is spent and a round has passed. A learned chance of winning stands in for the rest.
  - O ensaio de uma carta dura até ela ser gasta e passar uma rodada. Uma chance de vitória aprendida substitui o resto.
stopped: [It was stopped early., O estudo foi interrompido antes do fim.]
facts: ["Bots {bots}; seed {seed}; packs {packs} ({rules}).", "Robôs {bots}; semente {seed}; pacotes {packs} ({rules})."]
not-people: ["These are bots' results, not people's.", "Estes resultados são de robôs, não de pessoas."]

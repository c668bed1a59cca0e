# Each sentence in English and in Brazilian Portuguese.
# Figures
span: ["{middle} ({low} to {high})", "{middle} ({low} a {high})"]
points: ["{middle} points ({low} to {high})", "{middle} pontos ({low} a {high})"]
both: ["{first} and {second}", "{first} e {second}"]
all: [All, Todas]
nobody: [Nobody, Ninguém]
no-card: [No card, Nenhuma carta]
no-edge: [nothing to compare with, sem termo de comparação]
average-card: [A card from the deck, Uma carta do baralho]
average-of-cards: [an average card, uma carta média]
average-of-characters: [an average character, um personagem médio]
as-they-are: [As they are, Como estão]

# Titles
simulation: [Who wins, Quem vence]
comparison: ["{name}: what it changes", "{name}: o que muda"]
comparisons: [What the variants change, O que as variantes mudam]
rating: ["How strong is {name}?", "Qual é a força de {name}?"]
ratings: ["How strong are they?", "Qual é a força de cada um?"]
target: ["Which value balances {name}?", "Que valor equilibra {name}?"]
verdict: [Verdict, Veredito]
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
examples: [Games to watch, Partidas para assistir]

# Columns
players: [Players, Jogadores]
team: [Team, Equipe]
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
adapted-bots: ["{bots}, adapted", "{bots}, adaptados"]
held-bots: ["{bots}, play held", "{bots}, jogo mantido"]

# Keys to the charts
rate-key:
  - The dot is the win rate and the bar its 95% interval. The upright line is the team's fair share, its share of the seats.
  - O ponto é a taxa de vitórias e a barra, o seu intervalo de 95%. O traço vertical é a parcela justa da equipe, a sua fração dos lugares.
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

# Verdicts
wins-most:
  - "At {size} players, the {team} team is furthest above its fair share: it wins {rate} with {fair} of the seats."
  - "Com {size} jogadores, a equipe {team} é a que mais supera a parcela justa: vence {rate} com {fair} dos lugares."
same: ["No game went differently, so every difference is exactly 0.", "Nenhuma partida foi diferente, então toda diferença é exatamente 0."]
no-change:
  - No team clearly gains or loses. Any change is likely to be under {most} points.
  - Nenhuma equipe ganha ou perde claramente. Qualquer mudança deve ser menor que {most} pontos.
same-play:
  - It changes nothing that the bots measure, so they do not adapt to it, as people might.
  - Ela não muda nada do que os robôs medem, então eles não se adaptam a ela, como pessoas poderiam.
more: ["The {team} team wins more often: {change}.", "A equipe {team} vence mais: {change}."]
less: ["The {team} team wins less often: {change}.", "A equipe {team} vence menos: {change}."]
noise:
  - For the {team} team, {change} could be noise. About {games} games would settle a change of that size.
  - Para a equipe {team}, {change} pode ser acaso. Cerca de {games} partidas decidiriam uma mudança desse tamanho.
tiny:
  - For the {team} team, {change} could be noise. About {games} games would settle a change of half a point.
  - Para a equipe {team}, {change} pode ser acaso. Cerca de {games} partidas decidiriam uma mudança de meio ponto.
by-size-differs:
  - "For the {team} team it depends on the table: {least} points at {small} players, and {most} at {large}."
  - "Para a equipe {team}, depende da mesa: {least} pontos com {small} jogadores e {most} com {large}."
disagree:
  - "The bots disagree about {name}: {own} points with {bots}, but {other} with {check}, so do not rely on that figure."
  - "Os robôs discordam sobre {name}: {own} pontos com {bots}, mas {other} com {check}; não confie nesse número."
adapting:
  - "Part of this comes from how the bots adapt: for {name} it is {own} points, but {other} with their play held as it was."
  - "Parte disto vem de como os robôs se adaptam: para {name} são {own} pontos, mas {other} com o jogo deles mantido como era."
holds: ["The finding holds with {checks}.", "O resultado se mantém com {checks}."]
unconfirmed:
  - With {checks} it is the same within noise, but those games were too few to confirm it.
  - Com {checks}, o resultado é igual dentro do acaso, mas as partidas foram poucas para confirmá-lo.
nothing-either: ["Nothing else is found with {checks}.", "Nada diferente aparece com {checks}."]
held-play: [the bots' play held as it was, o jogo dos robôs mantido como era]
card-use:
  - "{name} is played {times} times a game. `bang rate` says how strong it is."
  - "{name} é jogada {times} vezes por partida. `bang rate` diz qual é a sua força."
strong: ["{name} is strong: {edge} against others in the same role.", "{name} é forte: {edge} diante de outros no mesmo papel."]
weak: ["{name} is weak: {edge} against others in the same role.", "{name} é fraco: {edge} diante de outros no mesmo papel."]
middling:
  - "{name} is not clearly strong or weak: {edge} against others in the same role."
  - "{name} não é claramente forte nem fraco: {edge} diante de outros no mesmo papel."
incomparable:
  - "There is nothing to compare {name} with: no game had his role without him. Go by the teams."
  - "Não há com o que comparar {name}: nenhuma partida teve o seu papel sem ele. Guie-se pelas equipes."
length-change: ["A game takes {now} turns, against {before} without it.", "Uma partida dura {now} turnos, contra {before} sem ela."]
hardly-used:
  - The bots hardly used {name} ({times} times a game), so these figures say little of it.
  - Os robôs quase não usaram {name} ({times} vezes por partida), então estes números dizem pouco sobre ela.
cut-off:
  - "{games} games were cut off unfinished, and count as nobody's win."
  - "{games} partidas foram interrompidas sem terminar, e não contam como vitória de ninguém."
warning: ["Warning: {text}", "Atenção: {text}"]
worth: ["{name} is worth {gain}: {place}.", "{name} vale {gain}: {place}."]
worth-alone: ["{name} is worth {gain}.", "{name} vale {gain}."]
between: ["between {below} and {above}", "entre {below} e {above}"]
top: ["above {below}, the best of the base game", "acima de {below}, o topo do jogo básico"]
bottom: ["below {above}, the weakest of the base game", "abaixo de {above}, o último do jogo básico"]
for-role: ["For the {role} it is worth {gain}.", "Para o papel {role}, vale {gain}."]
for-role-placed: ["For the {role} it is worth {gain}: {place}.", "Para o papel {role}, vale {gain}: {place}."]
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
extremes:
  - The strongest is {best}, at {most}. The weakest is {worst}, at {least}.
  - No topo está {best}, com {most}. Em último está {worst}, com {least}.
unrated:
  - "Not rated, since no player draws them from the deck or is dealt them: {names}."
  - "Sem avaliação, pois ninguém os compra do baralho nem os recebe: {names}."
aim-rate: ["{rate} of wins for the {team} team", "{rate} de vitórias para a equipe {team}"]
aim-even: ["an even game between {teams}, for their shares of the seats", "um jogo equilibrado entre {teams}, dadas as suas parcelas dos lugares"]
aim-like: ["{name} as strong as {like}", "{name} com a força de {like}"]
aim: ["The target is {aim}.", "A meta é {aim}."]
best: ["Use {value}. It is off the target by {miss}.", "Use {value}. A distância até a meta é de {miss}."]
best-between:
  - Use {value}. No value hits the target exactly, and this one is the nearest, off by {miss}.
  - Use {value}. Nenhum valor acerta a meta em cheio, e este é o mais próximo, a {miss}.
as-good: ["These games cannot tell it from {values}.", "Estas partidas não o distinguem de {values}."]
unreached:
  - None of these values reaches it. The nearest is {value}, off by {miss}.
  - Nenhum destes valores a alcança. O mais próximo é {value}, a {miss}.

# Notes
played-games:
  - "{games} games of {sizes} players; {unfinished} cut off unfinished."
  - "{games} partidas de {sizes} jogadores; {unfinished} interrompidas sem terminar."
length:
  - A game takes {turns} turns (80% take {least} to {most}) and {decisions} decisions.
  - Uma partida dura {turns} turnos (80% duram de {least} a {most}) e {decisions} decisões.
tables: ["Tables of {sizes} players.", "Mesas de {sizes} jogadores."]
stand-in:
  - A card's trial lasts until the card is spent and a round has passed. A learned chance of winning stands in for the rest.
  - O ensaio de uma carta dura até ela ser gasta e passar uma rodada. Uma chance de vitória aprendida substitui o resto.
stopped: [It was stopped early., O estudo foi interrompido antes do fim.]
facts: ["Bots {bots}; seed {seed}; packs {packs} ({rules}).", "Robôs {bots}; semente {seed}; pacotes {packs} ({rules})."]
not-people: ["These are bots' results, not people's.", "Estes resultados são de robôs, não de pessoas."]

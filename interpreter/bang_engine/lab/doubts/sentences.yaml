# The kinds of doubt
victory:
  en: With {players} players, “{source}” makes victory depend on {depends_on}. The usual bots plan only for who survives.
  pt-BR: Com {players} jogadores, “{source}” faz a vitória depender {depends_on}. Os robôs de sempre só levam em conta quem sobrevive.
role-change:
  en: With {players} players, “{source}” can change a player's role. The usual bots play as if everybody kept his own.
  pt-BR: Com {players} jogadores, “{source}” pode trocar o papel de um jogador. Os robôs de sempre jogam como se cada um ficasse com o seu.
killer:
  en: >-
    With {players} players, it matters who makes a kill, as when a player whose role is {killer} eliminates one
    whose role is {victim}. The usual bots care only about who falls.
  pt-BR: >-
    Com {players} jogadores, faz diferença quem elimina quem, como quando quem tem o papel de {killer} elimina quem tem
    o de {victim}. Para os robôs de sempre, só importa quem cai.
order:
  en: >-
    With {players} players, the surviving roles do not tell who has won, as when the {victim} falls.
    The usual bots plan as if they did.
  pt-BR: >-
    Com {players} jogadores, os papéis que sobrevivem não bastam para dizer quem venceu, como quando cai quem tem
    o papel de {victim}. Os robôs de sempre jogam como se bastassem.
own-fall:
  en: With {players} players, the {victim} can gain by being eliminated. The usual bots always try to stay alive.
  pt-BR: >-
    Com {players} jogadores, quem tem o papel de {victim} pode lucrar com a própria eliminação.
    Os robôs de sempre sempre tentam sobreviver.
endings:
  en: With {players} players, {count} of {out_of} trial games had other winners than the usual bots expected.
  pt-BR: Com {players} jogadores, {count} de {out_of} partidas de teste não tiveram os vencedores que os robôs de sempre esperavam.
knockout:
  en: >-
    With {players} players, {count} of {out_of} trial games ended when “{source}” eliminated a player outright.
    The usual bots expect players to lose their life bit by bit.
  pt-BR: >-
    Com {players} jogadores, {count} de {out_of} partidas de teste acabaram quando “{source}” eliminou um jogador
    diretamente. Os robôs de sempre esperam que os jogadores percam a vida aos poucos.
endless:
  en: With {players} players, {count} of {out_of} trial games went on so long that they were cut off.
  pt-BR: Com {players} jogadores, {count} de {out_of} partidas de teste se arrastaram tanto que foram interrompidas.
challenger:
  en: >-
    With {players} players, a bot that simply {style} won {count} of {out_of} trial games.
    In the same seats, the usual bot won {usual_wins}.
  pt-BR: >-
    Com {players} jogadores, um robô que simplesmente {style} venceu {count} de {out_of} partidas de teste.
    Nos mesmos lugares, o robô de sempre venceu {usual_wins}.

# What victory depends on
both: {en: "{first} and {last}", pt-BR: "{first} e {last}"}
on-counter: {en: "the counter “{name}”", pt-BR: "do contador “{name}”"}
on-zone: {en: "the cards in “{name}”", pt-BR: "das cartas em “{name}”"}
on-killer: {en: who makes a kill, pt-BR: de quem elimina}
on-turn: {en: whose turn it is, pt-BR: de quem está na vez}
on-moment: {en: "the moment of `{name}`", pt-BR: "do momento de `{name}`"}
on-choice: {en: a player's choice, pt-BR: da escolha de um jogador}
on-chance: {en: chance, pt-BR: da sorte}
on-card: {en: "who has “{name}”", pt-BR: "de quem tem “{name}”"}
on-play: {en: the course of play, pt-BR: do andamento da partida}

# The challengers' styles
style-attack: {en: attacks more, pt-BR: ataca mais}
style-hold-fire: {en: holds its fire, pt-BR: evita atacar}
style-attack-leader: {en: attacks whoever is ahead, pt-BR: ataca quem está na frente}
style-kill-vital: {en: hunts the player whom the others would spare, pt-BR: caça o jogador que os outros poupariam}
style-play-out: {en: plays all that it can, pt-BR: joga tudo o que pode}
style-hoard: {en: ends its turn early, pt-BR: encerra o turno mais cedo}
style-use-new: {en: uses the new cards and abilities more, pt-BR: usa mais as cartas e habilidades novas}
style-shun-new: {en: shuns the new cards and abilities, pt-BR: evita as cartas e habilidades novas}

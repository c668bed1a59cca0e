translations:
  pt-BR:
    packs:
      shadow-gunslingers:
        name: Pistoleiros das sombras
        text: Os eliminados voltam a cada turno seu, e um Renegado eliminado se junta ao lado que está perdendo.
    rules:
      shadow-turn:
        name: Turno de sombra
        text: Um eliminado joga seus turnos como sombra. Não ganha nem perde vida, e não fica com nenhuma carta.
      shadow-renegade:
        name: Renegado das sombras
        text: A cada turno de sombra, ele vai para o lado com mais objetivos à mostra; no empate, os Foras da Lei.
    counters:
      is_shadow: {name: Sombra, text: Está no jogo só durante este turno.}
      shadow_side: {name: Lado, text: O lado com que este Renegado das sombras vence.}
    actions:
      join_side: {announce: "{player} escolhe um lado: {side}."}

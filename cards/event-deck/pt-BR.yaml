translations:
  pt-BR:
    packs:
      event-deck:
        name: O baralho de eventos
        text: A pilha comum a Meio-Dia e Por um Punhado de Cartas. Da segunda rodada em diante, cada rodada tem um evento.
        help: >-
          Da segunda rodada em diante, um novo evento entra em vigor no início de cada rodada e vale para todos. Você
          pode ver qual é o próximo. O último fica até o fim do jogo.
    types:
      event:
        name: Evento
        text: Vale para todos os jogadores por uma rodada.
      finale:
        name: Evento final
        text: Vem por último e fica até o fim do jogo.
    zones:
      event: {name: Evento em vigor}
      events: {name: Próximos eventos}
      spare_events: {name: Eventos de reserva}
      spare_finales: {name: Eventos finais de reserva}
    actions:
      new_event: {announce: "O evento agora é {card}."}
    rules:
      event-deck: {name: Nova rodada}

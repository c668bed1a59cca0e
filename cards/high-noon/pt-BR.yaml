translations:
  pt-BR:
    packs:
      high-noon:
        name: Meio-Dia
        text: 15 eventos, um para cada rodada.
    events:
      blessing:
        name: Bênção
        text: Todas as cartas são de copas.
      curse:
        name: Maldição
        text: Todas as cartas são de espadas.
      ghost-town:
        name: Cidade Fantasma
        text: Cada eliminado joga seu turno como fantasma. Compra três cartas, não pode morrer e sai de novo no fim do turno.
      gold-rush:
        name: Corrida do Ouro
        text: A vez passa em sentido anti-horário. Os efeitos das cartas seguem em sentido horário.
      hangover:
        name: Ressaca
        text: Os personagens ficam sem poderes.
      shootout:
        name: Tiroteio
        text: Cada um pode jogar um Bang! a mais no seu turno.
      the-daltons:
        name: Os Dalton
        text: Quando este evento sai, quem tem cartas azuis em jogo descarta uma delas.
      the-doctor:
        name: O Doutor
        text: Quando este evento sai, todos os que têm menos vida recuperam 1.
      the-reverend:
        name: O Reverendo
        text: Ninguém pode jogar Cerveja.
      the-sermon:
        name: O Sermão
        text: Ninguém pode usar cartas Bang! no próprio turno.
      thirst:
        name: Sede
        text: Compre uma carta a menos na sua fase de compra.
      train-arrival:
        name: Chegada do Trem
        text: Compre uma carta a mais na sua fase de compra.
      handcuffs:
        name: Algemas
        text: Após sua fase de compra, declare um naipe. Neste turno, você só pode jogar cartas desse naipe.
      new-identity:
        name: Nova Identidade
        text: No início do seu turno, olhe um personagem de reserva. Você pode assumi-lo de vez, com 2 de vida.
      high-noon:
        name: Meio-Dia
        text: Perca 1 de vida no início do seu turno.
    counters:
      haunting:
        name: Fantasma
        text: Está no jogo só por este turno.
      named_suit:
        name: Naipe declarado
        text: O único naipe que o jogador da vez pode jogar.
    actions:
      meet_stranger: {ask: "Torne-se {stranger}, com 2 de vida, ou passe."}
    prompts:
      name_suit: Declare o naipe que você vai jogar neste turno.

translations:
  pt-BR:
    packs:
      promos:
        name: Personagens promocionais
        text: Os três personagens de The Bullet, Annie Versary e Emiliano.
    characters:
      uncle-will:
        name: Uncle Will
        text: Uma vez na sua fase de jogo, jogue qualquer carta como Empório.
      johnny-kisch:
        name: Johnny Kisch
        text: Quando você coloca uma carta em jogo, todas as outras de mesmo nome em jogo são descartadas.
      claus-the-saint:
        name: Claus "The Saint"
        text: Na sua fase de compra, compre uma carta a mais para cada um dos outros jogadores e dê uma a cada um.
      annie-versary:
        name: Annie Versary
        text: Qualquer carta da sua mão vale como Bang!.
      emiliano:
        name: Emiliano
        text: Pegue a Esquiva que anular um Bang! seu, e todo Bang! que você anular.

translations:
  pt-BR:
    packs:
      fistful-of-cards:
        name: Por um Punhado de Cartas
        text: 15 eventos, um para cada rodada.
    events:
      abandoned-mine:
        name: Mina Abandonada
        text: Na fase de compra, compre da pilha de descartes enquanto ela durar. Suas cartas em excesso vão para o topo do baralho, viradas para baixo.
      ambush:
        name: Emboscada
        text: Todos ficam a distância 1 uns dos outros. Cartas e personagens ainda alteram isso.
      blood-brothers:
        name: Irmãos de Sangue
        text: No início do seu turno, você pode perder 1 ponto de vida (nunca o último) para outro jogador recuperar 1.
      dead-man:
        name: Morto-Vivo
        text: O primeiro jogador eliminado volta na vez dele, com 2 de vida e duas cartas.
      hard-liquor:
        name: Aguardente
        text: Você pode pular sua fase de compra para recuperar 1 de vida.
      lasso:
        name: Laço
        text: As cartas em jogo não fazem efeito.
      law-of-the-west:
        name: Lei do Oeste
        text: Mostre a segunda carta da sua fase de compra. Você deve jogá-la neste turno, se puder.
      peyote:
        name: Peiote
        text: Em vez de comprar, adivinhe a cor da carta do topo. Se acertar, fique com ela e continue; senão, descarte-a.
      ranch:
        name: Rancho
        text: Após sua fase de compra, você pode descartar quantas cartas quiser e comprar a mesma quantidade.
      ricochet:
        name: Ricochete
        text: Descarte um Bang! para atirar em uma carta que outro jogador tenha em jogo. Sem uma esquiva, ela é descartada.
      russian-roulette:
        name: Roleta-Russa
        text: Quando este evento sai, todos devem se esquivar, um por vez, volta após volta. O primeiro que falhar perde 2 de vida.
      sniper:
        name: Franco-Atirador
        text: Descarte dois Bang! para dar um tiro ao seu alcance que exige duas esquivas.
      the-judge:
        name: O Juiz
        text: Nenhuma carta pode ser colocada em jogo diante de um jogador.
      vendetta:
        name: Vingança
        text: No fim do seu turno, cheque. Se sair copas, jogue mais um turno.
      a-fistful-of-cards:
        name: Por um Punhado de Cartas
        text: No início do seu turno, você é alvo de um tiro para cada carta na sua mão.
    counters:
      must_play:
        name: Carta obrigatória
        text: Quem a tem não pode encerrar o turno enquanto puder jogá-la.
    prompts:
      guess_color: Adivinhe a cor da carta do topo.
      discard_any: Descarte uma carta, ou passe para parar.
    rules:
      first-dead: {name: Primeiro a cair}

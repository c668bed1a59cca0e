translations:
  pt-BR:
    cards:
      campfire:
        name: Fogueira
        text: Escolha um. Recupere 1 de vida, ou compre duas cartas e cada outro jogador sem cartas na mão compra uma.
      toll-bridge:
        name: Pedágio
        text: Cada outro jogador com mais cartas na mão do que vida escolhe uma e a entrega a você.
      horse-trade:
        name: Barganha
        text: Pegue uma carta que outro jogador tenha em jogo. Ele compra duas cartas.
      both-barrels:
        name: Cano Duplo
        text: Descarte outra carta para atirar em um jogador à distância 1. O tiro tira 2 de vida.
      kick-up-dust:
        name: Levantar Poeira
        text: Vale uma esquiva contra um tiro em você. Quem atirou descarta uma carta ao acaso.
      bedroll:
        name: Saco de Dormir
        text: No fim do seu turno, compre uma carta se você não atirou em ninguém.
      lame-horse:
        name: Cavalo Manco
        text: Vai em outro jogador, que vê os demais a +1. Antes de comprar, ele testa. Vermelho a descarta.
      coyote-rifle:
        name: Rifle Coiote
        text: Alcance 2. Compre uma carta quando seu tiro acertar um jogador à distância 2.
      water-skin:
        name: Odre
        text: Tem dois goles. Uma vez por turno, tome um para recuperar 1 de vida. Descarte-o quando esvaziar.
      iron-chest:
        name: Cofre
        text: Uma vez por turno, guarde nele uma carta da mão. Retome-as no início do turno. Somem com ele.
    characters:
      tumbleweed-tess:
        text: Quando um jogador à distância 2 ou mais ferir você, compre duas cartas.
      tinker-amos:
        text: Uma vez por turno, descarte uma carta azul da mão ou em jogo para comprar três cartas.
    rules:
      lost-stash:
        name: Cofre perdido
        text: As cartas de um Cofre são descartadas quando ele sai de jogo.
    words:
      rest: Recuperar 1 de vida
      stories: Comprar cartas
    counters:
      sips: {name: goles}
    zones:
      stash: {name: cofre}

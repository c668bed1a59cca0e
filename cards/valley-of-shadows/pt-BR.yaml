translations:
  pt-BR:
    packs:
      valley-of-shadows:
        name: O Vale das Sombras
        text: 16 cartas, entre elas Fantasmas e novas formas de responder a um ataque, e 8 personagens.
        help: >-
          Algumas cartas são jogadas fora do seu turno, até para ajudar outro jogador, então o jogo pergunta mais vezes
          se você responde. Um Fantasma deixa um eliminado jogar sem vida, enquanto ele tiver essa carta.
    cards:
      aim:
        name: Pontaria
        text: Jogue junto com uma carta Bang!. Se ela acertar, tira 2 de vida.
      backfire:
        name: Tiro pela Culatra
        text: Conta como Esquiva. Se o tiro for evitado, você atira de volta, a qualquer distância.
      bandidos:
        name: Bandidos
        text: Cada um, começando por você, descarta duas cartas da mão (uma, se for a última) ou perde 1 de vida.
      bounty:
        name: Recompensa
        text: Vai em qualquer jogador. Quem o acertar com uma carta Bang! compra uma carta.
      escape:
        name: Fuga
        text: Jogue quando for alvo de uma carta marrom que não seja Bang!. Ela não afeta você.
      fanning:
        name: Rajada
        text: Como seu Bang! do turno, atire em um jogador ao seu alcance e depois em outro a distância 1 dele.
      ghost:
        name: Fantasma
        text: Vai em um jogador eliminado. Ele fica no jogo enquanto a tiver, e não ganha nem perde vida.
      last-call:
        name: Saideira
        text: Recupere 1 de vida.
      lemat:
        name: LeMat
        text: Alcance 1. No seu turno, jogue qualquer carta como Bang!.
      poker:
        name: Pôquer
        text: Cada um dos outros aposta em segredo uma carta da mão. Sem nenhum Ás, pegue até duas. Descarte o resto.
      rattlesnake:
        name: Cascavel
        text: Vai em qualquer jogador. Antes de comprar, ele checa. Com espadas, perde 1 de vida.
      saved:
        name: Salvo!
        text: Outro perde 1 de vida a menos. Se sobreviver, pegue duas cartas da mão dele (às cegas) ou do baralho.
      shotgun:
        name: Escopeta
        text: Alcance 1. Quem você acertar com um tiro descarta uma carta da mão.
      tomahawk:
        name: Machadinha
        text: Atire em um jogador a distância 1 ou 2.
      tornado:
        name: Tornado
        text: Cada um, começando por você, descarta uma carta da mão, se tiver, e compra duas.
    characters:
      black-flower:
        name: Black Flower
        text: Uma vez na sua fase de jogo, jogue uma carta de paus como um Bang! extra.
      colorado-bill:
        name: Colorado Bill
        text: Quando jogar uma carta Bang!, cheque. Com espadas, nada evita o tiro.
      der-spot-burst-ringer:
        name: Der Spot - Burst Ringer
        text: Uma vez na sua fase de jogo, jogue uma carta Bang! como Metralhadora.
      evelyn-shebang:
        name: Evelyn Shebang
        text: Para cada carta de que abrir mão na sua fase de compra, atire em um jogador diferente ao seu alcance.
      henry-block:
        name: Henry Block
        text: Atire em quem pegar ou descartar uma carta sua, antes que ela saia do lugar.
      lemonade-jim:
        name: Lemonade Jim
        text: Quando outro jogador jogar Cerveja, você pode descartar uma carta para recuperar 1 de vida.
      mick-defender:
        name: Mick Defender
        text: Jogue uma Esquiva como Fuga, para que uma carta marrom que não seja Bang! não afete você.
      tuco-franziskaner:
        name: Tuco Franziskaner
        text: Na sua fase de compra, compre duas cartas a mais se não tiver cartas azuis em jogo.
    actions:
      save_life: {announce: "{helper} poupa 1 de vida a {victim}."}
    words:
      hand: A mão dele
      deck: O baralho
    prompts:
      discard_to_bandidos: Descarte a primeira de duas cartas, ou passe para perder 1 de vida.
      discard_to_poker: Escolha a carta que você vai apostar.
      fanning_target: Escolha o alvo do segundo tiro.
      saved_source: Escolha de onde vêm as suas duas cartas.
      shebang_target: Abra mão de outra carta para atirar em mais um jogador, ou passe.
    rules:
      ghost-state: {name: Fantasma}
      backfire-is-missed: {name: Tiro pela Culatra}

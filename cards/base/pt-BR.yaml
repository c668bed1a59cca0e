translations:
  pt-BR:
    packs:
      base:
        name: BANG!
        text: O jogo base, para 4 a 7 jogadores.
    cards:
      bang:
        name: Bang!
        text: Atire em um jogador ao seu alcance. Um por turno.
      missed:
        name: Esquiva
        text: Vale uma esquiva contra um tiro em você.
      beer:
        name: Cerveja
        text: Recupere 1 de vida, mesmo se estiver morrendo. Não faz efeito se restarem só dois jogadores.
      saloon:
        name: Saloon
        text: Todos recuperam 1 de vida.
      stagecoach:
        name: Carruagem
        text: Compre duas cartas.
      wells-fargo:
        name: Transporte
        text: Compre três cartas.
      panic:
        name: Pânico
        text: Pegue uma carta de um jogador a distância 1, da mão (às cegas) ou em jogo.
      cat-balou:
        name: Cat Ballou
        text: Descarte uma carta de qualquer jogador, da mão (às cegas) ou em jogo.
      gatling:
        name: Metralhadora
        text: Um tiro em cada um dos outros jogadores.
      indians:
        name: Índios
        text: Cada um dos outros jogadores descarta um Bang! ou perde 1 de vida.
      general-store:
        name: Empório
        text: Vire uma carta por jogador. Cada um pega uma, começando por você.
      duel:
        name: Duelo
        text: Outro jogador e você se alternam descartando Bang!, a começar por ele. Quem parar perde 1 de vida.
      barrel:
        name: Barril
        text: Quando atirarem em você, você pode checar. Copas vale uma esquiva.
      scope:
        name: Mira
        text: Você vê os outros a uma distância 1 menor.
      mustang:
        name: Mustang
        text: Os outros veem você a uma distância 1 maior.
      jail:
        name: Prisão
        text: Prenda qualquer um, menos o Xerife. Antes de comprar, ele checa e a descarta. Se não sair copas, perde o turno.
      dynamite:
        name: Dinamite
        text: Antes de comprar, cheque. Com 2 a 9 de espadas, ela explode e tira 3 de vida; senão, passe-a para a esquerda.
      volcanic:
        name: Volcanic
        text: Alcance 1. Jogue quantos Bang! quiser.
      schofield:
        name: Schofield
        text: Alcance 2.
      remington:
        name: Remington
        text: Alcance 3.
      rev-carabine:
        name: Rev. Carabine
        text: Alcance 4.
      winchester:
        name: Winchester
        text: Alcance 5.
    characters:
      bart-cassidy:
        name: Bart Cassidy
        text: Compre uma carta para cada ponto de vida que perder.
      black-jack:
        name: Black Jack
        text: Mostre a segunda carta da sua fase de compra. Se for vermelha, compre mais uma.
      calamity-janet:
        name: Calamity Janet
        text: Suas cartas Bang! valem como Esquiva, e vice-versa.
      el-gringo:
        name: El Gringo
        text: Para cada ponto de vida que outro jogador tirar de você, pegue às cegas uma carta da mão dele.
      jesse-jones:
        name: Jesse Jones
        text: A primeira carta da sua fase de compra pode vir, às cegas, da mão de outro jogador.
      jourdonnais:
        name: Jourdonnais
        text: Quando atirarem em você, você pode checar como se tivesse um Barril.
      kit-carlson:
        name: Kit Carlson
        text: Na sua fase de compra, olhe as três cartas do topo. Fique com duas e devolva a outra.
      lucky-duke:
        name: Lucky Duke
        text: Ao checar, vire duas cartas e escolha qual vale.
      paul-regret:
        name: Paul Regret
        text: Os outros veem você a uma distância 1 maior.
      pedro-ramirez:
        name: Pedro Ramirez
        text: A primeira carta da sua fase de compra pode ser a do topo da pilha de descartes.
      rose-doolan:
        name: Rose Doolan
        text: Você vê os outros a uma distância 1 menor.
      sid-ketchum:
        name: Sid Ketchum
        text: Na sua fase de jogo, ou se estiver morrendo, descarte duas cartas para recuperar 1 de vida.
      slab-the-killer:
        name: Slab the Killer
        text: São necessárias duas esquivas para evitar cada Bang! seu.
      suzy-lafayette:
        name: Suzy Lafayette
        text: Sempre que sua mão estiver vazia, compre uma carta.
      vulture-sam:
        name: Vulture Sam
        text: As cartas de cada jogador eliminado vão para a sua mão.
      willy-the-kid:
        name: Willy the Kid
        text: Jogue quantos Bang! quiser.

translations:
  pt-BR:
    packs:
      great-train-robbery:
        name: O Grande Assalto ao Trem
        text: Um trem cujos 16 vagões são comprados em 13 estações; 16 cartas de jogo; e 8 personagens.
        help: >-
          O trem avança uma estação por rodada. Uma vez no seu turno, pague o que uma estação pede para pegar o vagão
          que está nela, ou o que vem logo atrás, o que faz o trem avançar. O vagão fica em jogo à sua frente. No fim da
          linha, a locomotiva age sobre todos e uma nova linha é montada.
    types:
      locomotive-side: {name: Locomotiva, text: Age no Fim da Linha.}
      railcar-purchase: {name: Compra, text: "Pega um vagão do trem, uma vez na sua fase de jogo."}
      station:
        name: Estação
        text: Uma vez no seu turno, pague aqui pelo vagão desta estação, ou pelo seguinte, o que avança o trem.
      railcar:
        name: Vagão
        text: Conta como carta azul, mas nunca vai para a mão. Descartado, vai para baixo do baralho de vagões.
      one-use-railcar:
        name: Vagão de uso único
        text: Um vagão que você descarta para obter o efeito, mesmo no turno em que o recebe.
    cards:
      ironhorse:
        name: Ironhorse
        text: No Fim da Linha, todos levam um tiro, que não é de ninguém.
      leland:
        name: Leland
        text: No Fim da Linha, abre-se um Empório. O jogador da vez escolhe primeiro.
      boom-town:
        name: Boom Town
        text: Descarte um Bang!.
      catico:
        name: Catico
        text: Descarte uma carta Cat Ballou ou Pânico.
      creepy-creek:
        name: Creepy Creek
        text: Descarte uma carta de espadas.
      crowns-hole:
        name: Crown's Hole
        text: Descarte uma Cerveja.
      deathwood:
        name: Deathwood
        text: Descarte uma carta azul ou um vagão.
      dodgeville:
        name: Dodgeville
        text: Descarte uma carta Esquiva.
      fort-wroth:
        name: Fort Wroth
        text: Descarte um 10, J, Q, K ou A.
      frisco:
        name: Frisco
        text: Descarte uma carta de paus.
      miners-oath:
        name: Miner's Oath
        text: Descarte uma carta de ouros.
      san-tafe:
        name: San Tafe
        text: Descarte uma carta de copas.
      tombrock:
        name: Tombrock
        text: Perca 1 de vida, nunca o último.
      virginia-town:
        name: Virginia Town
        text: Descarte duas cartas.
      yooma:
        name: Yooma
        text: Descarte uma carta de 2 a 9.
      baggage-car:
        name: Vagão de Bagagem
        text: Descarte-o como Pânico, como Cat Ballou, por um tiro ao seu alcance ou por uma esquiva.
      caboose:
        name: Vagão de Cauda
        text: Contra um tiro, descarte outra carta azul ou vagão seu por uma esquiva, quantas vezes quiser.
      cattle-truck:
        name: Vagão de Gado
        text: Pegue uma das três cartas do topo da pilha de descartes.
      circus-wagon:
        name: Vagão do Circo
        text: Cada um dos outros jogadores escolhe e descarta uma carta que tenha em jogo.
      coal-hopper:
        name: Vagão de Carvão
        text: Compre uma carta e descarte um vagão que qualquer jogador tenha em jogo.
      dining-car:
        name: Vagão-Restaurante
        text: No início do seu turno, após as outras checagens, cheque. Com copas, recupere 1 de vida.
      express-car:
        name: Vagão Expresso
        text: Descarte sua mão e encerre o turno. Depois jogue mais um, e nenhum outro em seguida.
      ghost-car:
        name: Vagão Fantasma
        text: Vai diante de qualquer um, até eliminado, menos o Xerife. Sem vida, ele joga enquanto o tiver.
      lounge-car:
        name: Vagão-Salão
        text: Compre dois vagões do baralho deles. Ponha um à sua frente e o outro diante de outro jogador.
      lumber-flatcar:
        name: Vagão de Madeira
        text: Vai diante de qualquer jogador. Ele vê os outros a 1 de distância a mais.
      mail-car:
        name: Vagão Postal
        text: Compre três cartas e dê uma delas a outro jogador.
      observation-car:
        name: Vagão Panorâmico
        text: Você vê os outros a 1 de distância a menos, e eles veem você a 1 a mais.
      passenger-car:
        name: Vagão de Passageiros
        text: Pegue uma carta de qualquer outro jogador, da mão (às cegas) ou em jogo.
      prisoner-car:
        name: Vagão de Presos
        text: As cartas Duelo e Índios dos outros jogadores não afetam você.
      private-car:
        name: Vagão Particular
        text: Enquanto sua mão estiver vazia, nenhuma carta Bang! pode ser jogada em você.
      sleeper-car:
        name: Vagão-Leito
        text: Uma vez por turno, descarte outra carta azul ou vagão seu como um Bang! fora do limite.
      cactus:
        name: Cacto
        text: "Vale uma esquiva contra um tiro em você. Depois cheque: com carta vermelha, recupere 1 de vida."
      evaded:
        name: Escapei!
        text: Vale uma esquiva contra um tiro em você, e você pega a carta que o disparou.
      full-steam:
        name: A Todo Vapor
        text: Leve o trem ao Fim da Linha. A locomotiva age duas vezes ou nenhuma, à sua escolha.
      knife-revolver:
        name: Revólver-Faca
        text: "Conta como o Bang! do turno. Atire ao seu alcance e cheque: com J, Q, K ou A, pegue-a de volta."
      money-bag:
        name: Saco de Dinheiro
        text: Tem o efeito da carta marrom que está no topo da pilha de descartes.
      most-wanted:
        name: Mais Procurados
        text: Compre uma carta. Depois todos checam, você primeiro, e perdem 1 de vida com espadas.
      next-stop:
        name: Próxima Parada
        text: Compre uma carta e avance o trem uma estação.
      switch:
        name: Troca
        text: Troque uma carta sua em jogo por uma que qualquer outro jogador tenha em jogo.
      train-robbery:
        name: Assalto ao Trem
        text: Conta como o Bang! do turno. Para cada carta que o alvo tem em jogo, ele a descarta ou leva um tiro.
      water-tower:
        name: Caixa-d'Água
        text: Pegue qualquer vagão do trem, de graça.
      dragoon:
        name: Dragoon
        text: Alcance 2. Jogue um Bang! a mais no seu turno.
      map:
        name: Mapa
        text: Antes da sua fase de compra, olhe as duas cartas do topo do baralho. Você pode descartar uma delas.
      refund:
        name: Reembolso
        text: Compre uma carta quando outro jogador pegar ou descartar uma carta sua que não seja esta.
      strongbox:
        name: Cofre
        text: Compre uma carta no fim do seu turno.
    characters:
      benny-brawler:
        name: Benny Brawler
        text: Compre quantos vagões quiser no seu turno.
      evan-babbit:
        name: Evan Babbit
        text: Descarte uma carta do mesmo naipe para passar um Bang! a alguém a distância 1, menos o atirador.
      jimmy-texas:
        name: Jimmy Texas
        text: Compre uma carta no fim do seu turno.
      manuelita:
        name: Manuelita
        text: Compre duas cartas quando o trem chegar ao Fim da Linha.
      sancho:
        name: Sancho
        text: Seu vagão do turno pode ser qualquer um do trem, de graça. Você pode avançar o trem antes.
      sgt-blaze:
        name: Sgt. Blaze
        text: Quando uma carta ou efeito seu atingir vários jogadores, você pode deixar um deles de fora.
      shade-oconnor:
        name: Shade O'Connor
        text: Quando o trem avançar no turno de outro jogador, você pode descartar uma carta e comprar outra.
      zippy-roy:
        name: Zippy Roy
        text: Uma vez na sua fase de jogo, avance o trem uma estação.
    zones:
      stations: {name: Estações, text: "A linha, a partir da primeira parada."}
      train: {name: Trem, text: "Os vagões à venda, da locomotiva para trás."}
      locomotive: {name: Locomotiva, text: Age no Fim da Linha.}
      railcars: {name: Baralho de vagões}
      spare_stations: {name: Estações de reserva}
      locomotive_back: {name: Verso da locomotiva}
    counters:
      train_position: {name: Posição do trem, text: Quantas estações a locomotiva já deixou para trás.}
    actions:
      advance_train: {tell: "O trem avança {amount}."}
      end_of_the_line: {announce: O trem chega ao Fim da Linha.}
      place_railcar: {tell: "{card} fica diante de {player}."}
    prompts:
      railcar_host: Escolha o jogador que fica com o vagão.
      locomotive_runs: Escolha quantas vezes a locomotiva age.
      robbed_card: Escolha a próxima carta a entregar ou defender.
      robbed_or_shot: Escolha a carta para descartá-la, ou passe para mantê-la e levar um tiro.
      map_discard: Escolha uma carta para descartar, ou passe para deixar as duas.
      leave_out: Escolha um jogador para deixar de fora, ou passe.
    words:
      as-panic: como Pânico
      as-cat-balou: como Cat Ballou
      as-shot: como tiro
      no-advance: sem avançar
      with-advance: avançando antes
    rules:
      railway: {name: Ferrovia}
      railcar-handling: {name: Vagões}
      ghost-rider: {name: Vagão Fantasma}

translations:
  pt-BR:
    packs:
      armed-and-dangerous:
        name: Armados e Perigosos
        text: 28 cartas, incluindo laranja e com melhorias; 8 personagens; e os 32 cubos que pagam por elas.
        help: >-
          Uma carta laranja fica em jogo e vem com três cubos, que pagam pelo seu efeito. Ela é descartada com o último
          cubo. Você ganha um cubo por carta azul que joga e por carta que descarta acima do limite de mão. Os cubos
          também melhoram algumas cartas marrons.
    types:
      orange:
        name: Carta laranja
        text: Entra em jogo com três cubos, que pagam o seu uso. É descartada quando fica sem nenhum.
      orange-weapon:
        name: Arma laranja
        text: Uma arma que vem com três cubos. Quando você joga um Bang!, um deles paga o efeito extra.
    cards:
      ace-up-the-sleeve: {name: Ás na Manga, text: Gaste dois cubos para comprar uma carta.}
      bandolier: {name: Bandoleira, text: "Uma vez no seu turno, gaste um cubo para poder jogar mais um Bang!."}
      beer-keg: {name: Barril de Cerveja, text: "Na sua fase de jogo, gaste três cubos para recuperar 1 de vida."}
      bell-tower: {name: Campanário, text: Gaste um cubo para ver todos a distância 1 na próxima carta que jogar.}
      bomb:
        name: Bomba
        text: Quem a recebe checa antes de comprar. Vermelho a passa; preto tira dois cubos. Vazia, tira 2 de vida.
      crate: {name: Caixote, text: Gaste dois cubos por uma esquiva contra um tiro em você.}
      lock-pick: {name: Gazua, text: "Gaste três cubos para pegar, às cegas, uma carta da mão de qualquer jogador."}
      tumbleweed: {name: Bola de Feno, text: Gaste um cubo para que a checagem de qualquer jogador seja refeita.}
      whip: {name: Chicote, text: Gaste três cubos para descartar uma carta que qualquer jogador tenha em jogo.}
      big-fifty:
        name: Big Fifty
        text: Alcance 6. Gaste um cubo em um Bang!, e o poder e as cartas em jogo do alvo não valem contra ele.
      buntline-special:
        name: Buntline Special
        text: Alcance 2. Gaste um cubo em um Bang!; se houver esquiva, o alvo descarta uma carta à escolha dele.
      double-barrel:
        name: Cano Duplo
        text: Alcance 1. Gaste um cubo em um Bang! de ouros, e não há esquiva contra ele.
      thunderer: {name: Thunderer, text: Alcance 3. Gaste um cubo em um Bang! para pegá-lo de volta.}
      a-little-nip: {name: Golinho, text: "Recupere 1 de vida, e mais 1 a cada três cubos que pagar."}
      arrow:
        name: Flecha
        text: Um jogador qualquer descarta um Bang! ou perde 1 de vida. Cada cubo pago acrescenta outro jogador.
      caravan: {name: Caravana, text: "Compre duas cartas, e mais uma a cada dois cubos que pagar."}
      duck: {name: Abaixe-se!, text: Vale uma esquiva contra um tiro em você. Pague dois cubos para pegá-la de volta.}
      flintlock:
        name: Pederneira
        text: Atire em um jogador ao seu alcance. Se houver esquiva, você pode pagar dois cubos para pegá-la de volta.
      quick-shot:
        name: Tiro Rápido
        text: Atire em um jogador ao seu alcance. Cada cubo pago acrescenta outro jogador ao seu alcance.
      reloading: {name: Recarga, text: Distribua três cubos entre suas cartas laranja e seu personagem.}
      rust: {name: Ferrugem, text: Passe para o seu personagem um cubo de cada carta laranja e personagem dos outros.}
      squaw:
        name: Squaw
        text: Descarte uma carta que qualquer jogador tenha em jogo. Pague dois cubos para pegá-la em vez disso.
    characters:
      al-preacher:
        name: Al Preacher
        text: Quando outro jogador joga uma carta azul ou laranja, você pode pagar dois cubos para comprar uma carta.
      bass-greeves:
        name: Bass Greeves
        text: Uma vez na sua fase de jogo, descarte uma carta para pôr dois cubos em uma carta laranja sua ou em você.
      bloody-mary: {name: Bloody Mary, text: Compre uma carta quando alguém se esquivar de um Bang! seu.}
      frankie-canton:
        name: Frankie Canton
        text: Uma vez na sua fase de jogo, passe para você um cubo de qualquer carta laranja ou de outro personagem.
      julie-cutter:
        name: Julie Cutter
        text: Quando outro jogador fizer você perder vida, cheque. Se sair vermelho, atire nele.
      mexicali-kid:
        name: Mexicali Kid
        text: Uma vez na sua fase de jogo, pague dois cubos para atirar em um jogador ao seu alcance.
      ms-abigail: {name: Ms. Abigail, text: "Você pode ignorar uma carta marrom J, Q, K ou A que mire só em você."}
      red-ringo:
        name: Red Ringo
        text: Comece com quatro cubos. Uma vez na sua fase de jogo, passe até dois deles para suas cartas laranja.
    rules:
      upgrade: {name: Melhoria, text: Pague cubos para reforçar a carta marrom que você está jogando.}
      cube-rules:
        name: Cubos
        text: Uma carta laranja vem com três cubos. Você ganha um por carta azul que joga e por carta em excesso.
    counters:
      cubes: {name: Cubos, text: "As cargas de uma carta laranja ou de um personagem, no máximo quatro."}
    values:
      cube_supply: {name: Reserva de cubos, text: Os cubos que não estão em nenhuma carta.}
    actions:
      load_cubes: {tell: "Cubos postos em {card}: {amount}."}
      spend_cubes: {announce: "Cubos tirados de {card}: {amount}."}
      buy_upgrade: {ask: "Melhore {card}, ou passe. Cubos a pagar: {price}."}
    prompts:
      place_cube: Escolha uma carta para receber um cubo, ou passe.
      pay_cube: Escolha a carta de onde sai um cubo.
      pass_bomb: Escolha o jogador que recebe a Bomba.
      added_target: Escolha mais um alvo.

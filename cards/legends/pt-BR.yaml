translations:
  pt-BR:
    packs:
      legends:
        name: Lendas
        text: 16 façanhas que dão fama e um lado lendário para cada um dos 16 personagens básicos.
        help: >-
          Você tem cinco fichas de fama para colocar. Uma vez no seu turno, faça o que uma façanha aberta pede para pôr
          duas nela; se não, você pode se gabar e pôr uma. Com as cinco colocadas, seu personagem vira para o lado
          lendário. Uma lenda reivindica façanhas, o que pode ferir outras lendas.
        note: Só os 16 personagens básicos são distribuídos, pois nenhum outro tem lado lendário.
    types:
      feat:
        name: Façanha
        text: Cumpra a condição no seu turno para pôr duas fichas nela ou, se for uma lenda, reivindicá-la.
      plain-feat:
        name: Façanha simples
        text: É oferecida a você logo depois que você cumpre a condição.
      crossroads:
        name: Encruzilhada
        text: Você pode fazer o que ela pede só pela façanha.
      legend:
        name: Lenda
        text: O outro lado de um personagem básico, para quem já colocou toda a sua fama.
    rules:
      legends-table: {name: Lendas}
      become-legend: {name: Virar lenda}
      heart-bail:
        name: Fiança
        text: Em vez de checar pela Prisão, descarte uma carta de copas da mão e fique livre.
      boast:
        name: Gabar-se
        text: No fim de um turno sem façanha, revele uma nova e ponha uma ficha em uma que não tenha ficha sua.
    cards:
      3-15-to-yooma:
        name: "3:15 para Yooma"
        text: Faça uma checagem ou leve outro jogador a fazer uma.
      a-quick-death:
        name: Uma Morte Rápida
        text: Acerte com uma carta Bang! um jogador que esteja com a vida cheia.
      a-thousand-ways-to-die:
        name: Mil Maneiras de Morrer
        text: Mostre da sua mão uma Esquiva e outra carta do mesmo naipe.
      borderlands:
        name: Terras de Fronteira
        text: Descarte toda a sua mão, mesmo que esteja vazia.
      bottleneck:
        name: Gargalo
        text: Descarte uma Cerveja.
      fifty-guns:
        name: Cinquenta Armas
        text: Descarte uma arma ou pegue uma de um jogador.
      for-a-few-cards-more:
        name: Por Umas Cartas a Mais
        text: Descarte ao menos uma carta que passe do seu limite de mão.
      good-company:
        name: Boa Companhia
        text: Jogue uma carta e descarte outra de mesmo nome, uma logo após a outra, em qualquer ordem.
      old-west-gang:
        name: Bando do Velho Oeste
        text: Faça dois ou mais outros jogadores perderem vida no mesmo turno.
      scrugs-ballad:
        name: A Balada de Scrugs
        text: Perca um Duelo.
      the-chuck-a-luck:
        name: O Chuck-a-Luck
        text: Descarte uma carta Bang!.
      the-last-hero:
        name: O Último Herói
        text: Descarte uma carta azul que qualquer jogador tenha em jogo.
      the-man-with-no-name:
        name: O Homem sem Nome
        text: Perca 1 de vida, desde que não seja o último ponto.
      the-oregon-trail:
        name: A Trilha do Oregon
        text: Abra mão da primeira carta da sua fase de compra.
      wilhelm-scream:
        name: Grito Wilhelm
        text: Jogue uma carta Bang! em um jogador a distância 2 ou mais.
      wounded-pride:
        name: Orgulho Ferido
        text: Tenha uma carta Bang! sua anulada por outro jogador.
    characters:
      legend-bart-cassidy:
        name: Bart Cassidy Lendário
        text: Compre duas cartas para cada ponto de vida que perder.
      legend-black-jack:
        name: Black Jack Lendário
        text: Sua compra pode ser revelar cartas até a soma passar de 21 e ficar com todas. O ás vale 11.
      legend-calamity-janet:
        name: Calamity Janet Lendária
        text: Qualquer carta da sua mão serve como Bang! ou como Esquiva.
      legend-el-gringo:
        name: El Gringo Lendário
        text: Para cada vida que outro jogador lhe tirar, pegue às cegas uma carta da mão dele. Pegue também a usada.
      legend-jesse-jones:
        name: Jesse Jones Lendário
        text: Como primeira carta da fase de compra, você pode olhar a mão de outro jogador e escolher uma.
      legend-jourdonnais:
        name: Jourdonnais Lendário
        text: Quando jogarem uma carta marrom contra você, você pode checar. Com J, Q, K ou A, ela não o afeta.
      legend-kit-carlson:
        name: Kit Carlson Lendário
        text: Na sua fase de compra, compre três cartas. Você pode dar uma delas a outro jogador.
      legend-lucky-duke:
        name: Lucky Duke Lendário
        text: Toda checagem de uma carta de jogo revela duas, e você diz qual vale. No seu turno, fique com ela.
      legend-paul-regret:
        name: Paul Regret Lendário
        text: Os outros o veem a 1 a mais de distância. Para jogar um Bang! em você, devem descartar outra carta.
      legend-pedro-ramirez:
        name: Pedro Ramirez Lendário
        text: Na sua fase de compra, pegue também a carta do topo da pilha de descartes.
      legend-rose-doolan:
        name: Rose Doolan Lendária
        text: Você vê todos a distância 1. Uma vez na sua fase de jogo, descarte uma carta azul sua por um Pânico.
      legend-sid-ketchum:
        name: Sid Ketchum Lendário
        text: Descarte duas cartas para recuperar 1 de vida. Uma vez no seu turno, ao se curar, pode atirar no alcance.
      legend-slab-the-killer:
        name: Slab the Killer Lendário
        text: Nenhuma esquiva detém seus Bang!. Suas reivindicações podem tirar a última vida de uma lenda.
      legend-suzy-lafayette:
        name: Suzy Lafayette Lendária
        text: Sempre que tiver menos de duas cartas na mão, compre até ter duas.
      legend-vulture-sam:
        name: Vulture Sam Lendário
        text: Você fica com as cartas de cada eliminado. Em vez de morrer, volte ao lado normal com 4 de vida.
      legend-willy-the-kid:
        name: Willy the Kid Lendário
        text: Jogue quantos Bang! quiser. Em vez da reivindicação do turno, você pode atirar dentro do seu alcance.
    zones:
      feats:
        name: Façanhas
        text: As façanhas que o jogador da vez pode realizar ou reivindicar.
      feat_deck:
        name: Baralho de façanhas
      feat_discard:
        name: Façanhas descartadas
        text: Viram o baralho de façanhas quando ele acaba.
      reverse_sides:
        name: Versos
        text: Os lados das cartas de personagem que não estão à mostra.
    counters:
      fame:
        name: Fama
        text: As fichas que o jogador ainda precisa colocar para virar uma lenda.
      fame_tokens:
        name: Fichas de fama
        text: O dono de cada ficha nesta façanha.
    actions:
      turn_up_feat: {tell: "Uma nova façanha é revelada: {result}."}
      drop_feat: {announce: "A façanha {card} é descartada."}
      place_fame: {tell: "{player} põe {amount} de fama em {card}."}
      claim_feat: {announce: "{player} reivindica {card}."}
    words:
      panic: como Pânico
      waive: distâncias reais
    prompts:
      wound_legend: Escolha uma lenda para perder 1 de vida, ou passe.
      drop_feat: Escolha a façanha a descartar.
      boast_of: Escolha a façanha que recebe a sua ficha.
      show_suit_mate: Mostre outra carta desse naipe.
      show_weapon: Se você pegou uma arma, pode mostrá-la por Cinquenta Armas.

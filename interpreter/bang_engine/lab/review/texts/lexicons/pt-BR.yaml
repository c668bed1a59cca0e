# How Brazilian Portuguese card texts say things. `en.yaml` explains the notation and the sections.

numbers: {dois: 2, duas: 2, três: 3, quatro: 4, cinco: 5, seis: 6, sete: 7, oito: 8, nove: 9, dez: 10, onze: 11, doze: 12}
articles: {um: 1, uma: 1, outra: 1}
multiples: {}
ordinals: {primeira: 1, primeiro: 1, segunda: 2, segundo: 2, terceira: 3, terceiro: 3, quarta: 4, quinta: 5, ambos: 2,
  ambas: 2, par: 2, dobro: 2, dobra: 2, dobrado: 2, dobrada: 2, metade: 2, triplo: 3, último: 1, figura: 11, a: 14, as: 14}
ranks: {j: 11, valete: 11, q: 12, dama: 12, k: 13, rei: 13, ás: 14}
endings: [s, es, l>is, m>ns, ao>oes]
orders: [compre, saque, puxe, pesque, recupere, ganhe, perca, sofra, leve, tome]

parts:
  more: a mais|a menos|extra|extras|adicional|adicionais
  cards: carta|cartas
  before: até|exatamente|só|apenas|somente|mais|as|+|-
  n_cards: "[{before}] {n} [outras|outra|novas|nova|primeiras] {cards}"
  bare: "[{before}] {n} [{more}] (.|,|;|!|e|ou|delas|das)"
  life: (ponto|pontos) de vida|de vida|vida|vidas|pv|pvs|hp|de hp|bala|balas
  n_life: "[{before}] {n} ({life})"
  n_harm: "[{before}] {n} [ponto|pontos] [de] (dano|danos)"
  player: jogador|oponente|adversário|inimigo
  players: jogadores|oponentes|adversários|inimigos
  turn: turno|vez|rodada
  draw: compre|compra|compram|comprar|saque|saca|sacam|sacar|puxe|puxa|puxam|puxar|pesque|pesca
  regain: recupere|recupera|recuperam|recuperar
  gain: ganhe|ganha|ganham|ganhar
  lose: perca|perde|perdem|perder
  take: pegue|pega|pegam|pegar
  changed_by: "(aument*|diminu*|reduz*) em"
  when: quando|sempre que|(cada|toda) vez que
  gets: "({draw}|{take}|roube|rouba|roubar) {n_cards}"

plain: >-
  o a os as um uma uns umas de do da dos das em no na nos nas ao aos por pelo pela para pra com e ou mas que se quando
  sempre enquanto você vc seu sua seus suas ele ela eles dele dela deles delas lhe este esta esse essa isso cada todo
  toda todos todas outro outra outros outras qualquer pode deve podem devem é for tem tiver tenha carta cartas jogador
  jogadores turno fase jogo jogue joga jogar mão baralho monte pilha topo escolha acaso cegas início começo fim final
  durante vez vezes até só apenas mais menos também então depois imediatamente vida ponto pontos não

topics:
  draw:
    does: ["({draw}) ({n_cards}|{bare})"]
    causes: ["({take}) {n_cards} do (baralho|monte|deck|topo do baralho)"]
    hints: [compr*, saq*, saca*, pux*, pesc*, pesq*, baralho, monte, deck, "(ganh*|receb*|peg*) ... {cards}", recompensa*]
  heal:
    does:
      - "({regain}|{gain}) {n_life}"
      - "({regain}) {n} (.|,|;|!|e|ou)"
      - "({regain}) [toda] [a] [sua] vida"
    causes: ["(cure|cura|curam|curar|restaure|restaura) ({n_life}|{bare})"]
    hints: [recuper*, cur*, restaur*, regener*, reviv*, volt*, "(ganh*|receb*|dá|dê|roub*|dren*|+) ... ({life})"]
  damage:
    does: ["({lose}) {n_life}", "(sofra|sofre|sofrem|leve|leva|levam|tome|toma|tomam|recebe|recebem) {n_harm}"]
    causes: ["(cause|causa|causam|causar|dá|dê) {n_harm}", "(tire|tira|tirar|pague|pagar|sacrifique) {n_life}"]
    hints: [perd*, perc*, dano*, fer*, fira, machuc*, explod*, sofr*, sacrifi*, acert*, ating*,
      "(pag*|cust*|tir*|roub*|dren*|-) ... ({life})"]
  shoot:
    causes:
      - "(atire|atira|atirar|dispare|dispara) (em|contra|no|nos|num) (um|qualquer|cada|todos|outro|outros|alguém|jogador)"
      - "um tiro em (um|qualquer|cada|todos|outro|alguém)"
    hints: [atir*, tiro*, dispar*, atac*, ataq*, acert*, bang*]
  discard:
    causes: ["(descarte|descarta|descartam|descartar) ({n_cards}|{bare})"]
    hints: [descart*, destr*, fora, pag*, cust*, remov*, queim*, gast*, sacrifi*, tro*, somem, fiq*, fic*, "(perd*|perc*) ... ({cards}|mão)"]
  take:
    causes: ["({take}|roube|rouba|roubam|roubar) ({n_cards}|{bare})"]
    hints: [peg*, roub*, dá, dê, dar, dão, entreg*, receb*, fic*, fiq*, volt*, devolv*, retom*, compr*, mão, tro*, pass*,
      tom*, tir*, recuper*, ganh*]
  give:
    causes: ["(dê|dá|dar|entregue|entrega) ({n_cards}|{bare})"]
  deal:
    causes: ["(olhe|olha|revele|revela|vire|vira|viram) ({n_cards}|{bare})"]
  check:
    causes: ["(saque|sacar|compre|comprar) !", "(cheque|checa) com {n_cards}", "(cheque|checa|checar) (.|,|:)", pode checar, (faça|faz) (uma checagem|um teste)]
    hints: [chec*, cheq*, test*, saq*, saca*, compr*, vir*, revel*, pux*, sorte]
  misses:
    causes: ["{n} (esquiva|esquivas)"]
    hints: [esquiv*, err*, anul*, cancel*, evit*, desvi*, bloque*, defe*, imped*, ignor*, proteg*, det*]
  eliminate:
    causes: ["(elimine|mate) (um|qualquer|outro) [outro] ({player})"]
    hints: [elimin*, mat*, morr*, mort*, sai*, fora]
  gain_turn:
    causes: ["(jogue|joga|jogar|ganhe|ganha) (outro turno|mais um turno|um turno extra)"]
    hints: ["(outro|outra|mais um|mais uma|novo|nova) ({turn})", "({turn}) (extra|adicional)", de novo, novamente]
  reach:
    causes: ["alcance [de|é|é de|:] [pelo menos|no máximo|{changed_by}] [+|-] {n}", "(+|-) {n} de alcance"]
  distance:
    causes:
      - "distância [de|é] [até|exatamente|pelo menos] [{changed_by}] [+|-] ({figure}|{n} (.|,))"
      - "[+|-] {n} [a mais|a menos] de distância"
    hints: [dist*, alcan*, perto, longe, próxim*, adjacente*, vizinh*, lado*, esquerda, direita, vê, veem, arma*, mira]
  at_distance:
    causes: ["(a|na|até) [uma] distância [de] [até] {figure}", "a [até] {n} de distância"]
  in_reach:
    causes: ["(ao|no|dentro do|em|a) [seu] alcance", alcançável]
  neighbors:
    causes: ["(um|seu|seus|cada|qualquer) (vizinho|vizinhos)", "({player}|{players}) (adjacente*|ao seu lado)"]
  anywhere:
    causes: [qualquer distância, (independente|independentemente) (da|de) distância, (sem importar|ignorando) a distância]
  any_target:
    causes: ["qualquer [outro] ({player})"]
  hand_limit:
    causes:
      - "limite de (mão|cartas) [na mão] [é] [de] [pelo menos|no máximo] [{changed_by}] [+|-] {n}"
      - "(manter|mantenha|mantém|segurar) {n_cards}"
  limit:
    causes: ["{n} (vez|vezes) (por|na|no|em|a cada|durante)", "(até|no máximo|só|apenas) {n} (vez|vezes)"]
  period:
    hints: [turno*, fase, rodada, sua vez]

units:
  cards: ["{n_cards}", "{n} ou (mais|menos) {cards}", "{figure} NAME"]
  life: ["{n_life}", "{n_harm}", "{n} ou (mais|menos) ({life}|de dano)"]
  times: ["{n} (vez|vezes)"]
  counter: ["{n} [de] COUNTER"]

occasions:
  damage: ["(perde|perder) ... ({life})", (é|for) ferido, (sofre|sofrer|leva|levar|toma|tomar) ... dano]
  heal: ["(recupera|recuperar|ganha|ganhar) ... ({life})"]
  play: [(joga|jogar) (um|uma|qualquer|NAME)]
  eliminate: [(é|for) (eliminado|morto), morre, morrer]
  shoot: [(leva|levar) um tiro]

parties:
  some: ["qualquer [outro] ({player}|um) (que|com|sem|a|ao|no)", "um ({player}) que"]
  others:
    - "(cada um dos|todos os|cada|todos) (outros|outro|demais) [{player}|{players}]"
    - "(cada um dos|todos os|cada) [seus] (oponente|oponentes|adversário|adversários|inimigo|inimigos)"
    - "(todos [os jogadores]|cada jogador|todo mundo) [,] (menos|exceto) (você|vc)"
  all: [todos os jogadores, cada jogador, todo mundo, todos]
  another: ["[um|qualquer] outro ({player})", "(um|qualquer) (oponente|adversário|inimigo)"]
  one: [(um|qualquer) jogador, qualquer um, alguém, o jogador (alvo|escolhido)]
  you: [você, vc]
  unknown: [ele, ela, eles, quem, cada um, "os (outros|demais) [{players}]", "({player}|{players})", alvo, atirador, atacante, vítima,
    dono, vizinh*, ninguém]

terms:
  suit:
    hearts: [copas, ♥]
    diamonds: [ouros, ♦]
    clubs: [paus, ♣]
    spades: [espadas, ♠]
  color: {hearts: [vermelh*], diamonds: [vermelh*], clubs: [preta*, preto*], spades: [preta*, preto*]}
  source:
    deck: ["{gets} do (baralho|deck|monte de compra*)"]
    discard_pile: ["{gets} (do|da pilha de|do monte de) descarte*"]
    player: ["{gets} [da mão] de (um|qualquer|outro|cada) [outro] ({player})"]
  value:
    hand_limit: [limite de mão, "(manter|segurar) {n_cards} ({more})"]
    cards_to_draw: [fase de compra, fase 1, "({draw}) {n_cards} ({more})"]
    reach: [seu alcance]
    distance: ["(vê|veem) ... (a|à) [uma] distância"]
  moment:
    start_turn: ["(no|ao) (início|começo) (do|de|da) ... ({turn})"]
    end_turn: ["(no|ao) (fim|final) (do|de|da) ... ({turn})", "ao (terminar|encerrar) ... ({turn})", "quando ... ({turn}) (termin*|acab*)"]
    damage: ["({when}) ... (perde|perder) ... ({life})"]
    heal: ["({when}) ... (recupera|recuperar) ... ({life})"]
    eliminate: ["({when}) ... ((é|for) eliminado|morre|morrer)"]
  sight:
    viewer: [(você|vc) (vê|enxerga) (os|todos|todo|cada)]
    other: [(veem|vê|enxergam) (você|vc), (o|te) (veem|enxergam), você é visto]
  side:
    first: ["(à|da) [sua] esquerda"]
    last: ["(à|da) [sua] direita"]

grammar:
  conditions: [quando, sempre que, se, caso, enquanto, até que, após, depois (de|que), antes, (cada|toda|primeira|próxima) vez,
    (para|por|a) cada, ao (perder|recuperar|comprar|descartar|ganhar|atirar|pegar|jogar|ser|sofrer|levar|tomar)]
  relatives: [que, cujo, cuja]
  free_relatives: [quem]
  pronouns: [ele, ela, eles]
  denials: [não, nunca, ninguém, nenhum, nenhuma, sem, (em vez|ao invés|no lugar) (de|da|do|das|dos), evit*, imped*, imune,
    ignor*, exceto, como se, iria, fosse]
  reminders: [normalmente, normal, normais, de costume, como sempre, ainda, por exemplo, total, além (de|da|das|do|dos)]
  rates: [(cada|toda) vez, (para|por|a) cada, por, tantas, quantas]
  more: [mais, extra, extras, adicional, adicionais, maior, aument*, +]
  fewer: [a menos, menor, diminu*, reduz*, mais perto, "-"]
  bounds: [ou (mais|menos|maior|menor), "(mais|menos) (de {n}|que|do que)"]
  lower_bounds: ["{n} [{life}|{cards}] ou (mais|maior)", "(pelo menos|ao menos|no mínimo) {n}"]
  upper_bounds: ["{n} [{life}|{cards}] ou (menos|menor)", "(no máximo|a até) {n}"]
  alternatives: [a menos que, até que, senão, contrário, (outro|outros) (naipe|naipes), mas, nada, salvo, falh*]
  aiming: [vai (em|para), "(jogue|coloque) [a|o|esta carta] (em|na frente de|diante de)", escolha]
  the_others: ["os (outros|demais)"]
  limits: [acima, abaixo, além, superior, inferior, maior, menor, pass*, exced*, a menos que, até que, pelo menos, no máximo]
  arithmetic: [pares, dúzia*]
  auxiliaries: [pode, podem, deve, devem, então, também, imediatamente, à sua escolha]
  joiners: [e, ou, então, depois, para, pra, mas]
  exceptions: [exceto, menos, outr*, demais, inclu*, também]

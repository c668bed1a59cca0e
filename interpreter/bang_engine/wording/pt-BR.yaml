# All that the engine itself says, in Brazilian Portuguese. en.yaml explains the notation.

# What all the other sections use.
general:
  thousands-separator: .
  decimal-separator: ","
  both: "{first} e {second}"
  either: "{first} ou {second}"
  sequence: "{first} {second}"
  verbatim: "{text}"
  did-you-mean: Você quis dizer `{name}`?
  unknown-name: Nada aqui se chama `{name}`.
  no-such-language: "Não existe o idioma `{name}`. Os idiomas são: {languages}."

# The words of a typed move, with commas between them. The first is the usual one. Accents do not matter.
typed-moves:
  play: jogar, joga, jogo
  use: usar, usa, uso
  discard: descartar, descarta, descarto
  choose: escolher, escolhe, escolho
  pass: passar, passa, passo
  end: encerrar, encerra, terminar, fim

  # As in `play CARD as CARD on CARD of PLAYER`, and `end turn`. Each is a single word
  as: como
  on: em, no, na, contra, com
  of: de, do, da
  turn: turno, vez

  # Words that are passed over
  filler: eu, o, um, uma, meu, minha, por, favor

# Why a move was not made.
moves:
  game-over: O jogo terminou.
  not-an-option: "`{move}` não é uma opção agora."
  another-decision: "`{move}` pertence a outra decisão."
  with-options: "{problem} As opções são: {options}."
  may-mean: "`{move}` pode significar: {options}."
  nothing-to-cancel: "Não há jogada para cancelar: só é possível cancelar uma que ainda está sendo paga."
  nothing-to-undo: Não há jogada para desfazer.
  no-such-signal: "`{name}` não é um sinal. Os sinais são: {signals}."
  no-signals: "`{name}` não é um sinal. Este jogo não tem sinais."

  # A typed move
  which: "Qual você quer dizer: {options}?"
  only: Você quer dizer {options}?
  range: As opções vão de 1 a {last}.
  typed-form: "Uma jogada é assim: `jogar CARTA em JOGADOR`."

  # The move notation, whose own words are English in every language
  forms: >-
    Uma jogada tem uma destas formas: J plays CARTA [as CARTA] [on ALVO], J uses ORIGEM [on ALVO], J discards CARTA, J
    chooses COISA, J passes, J ends turn.
  not-a-thing: "`{word}` não é uma carta nem um jogador."
  quote-names: "Um nome com espaços vai entre aspas duplas: \"Ana Maria\"."
  not-a-face: "`{word}` não é o valor e o naipe de uma carta."
  write-a-face: >-
    Escreva um valor (2 a 10, J, Q, K, A) e um naipe (H para copas, D para ouros, C para paus, S para espadas), como em
    `bang/AS`.
  must-follow: Falta algo depois de `{word}`.
  too-short: Uma jogada começa com um jogador e um verbo.
  no-player: Uma jogada começa com o nome do jogador.
  not-a-verb: "`{word}` não é o verbo de uma jogada."
  does-not-fit: "`{word}` não cabe aqui."
  hyphens: Um id tem hífens, e não espaços.

# Why a table cannot be set as it was asked for.
seating:
  bad-name: >-
    {name} não pode ser o nome de um jogador. Use de 1 a {longest} caracteres visíveis, sem aspas duplas e sem espaço no
    começo ou no fim.
  same-name: Dois jogadores têm o mesmo nome.
  no-such-player: "Não existe o jogador {name}. Os jogadores são: {players}."
  no-table: Os pacotes carregados não têm mesa para {players} jogadores. Eles servem para {sizes} jogadores.
  no-table-at-all: Os pacotes carregados não têm mesa para {players} jogadores, nem para nenhum outro número.
  pack-with-table: O pacote `{pack}`, que vem com o programa, tem uma mesa para {players}.
  no-such-bot: Não existe o robô `{name}`.
  the-bots: "Os robôs são: {bots}, ou um seu, como `module:Class`."

# Why a server refuses a request.
refusals:
  # The message itself
  not-json: Isto não é JSON.
  message-too-large: Uma mensagem pode ter no máximo {most:,} bytes.
  batch-size: Um lote tem de 1 a {most} pedidos.
  not-a-request: Um pedido é um objeto cujo `id` é um texto ou um número.
  incomplete-request: 'Um pedido precisa de `"jsonrpc": "2.0"` e de um `method`.'
  no-such-method: Esse método não existe.
  known-methods: "Os métodos são: {methods}."
  too-many-messages: Uma conexão pode enviar {rate} mensagens por segundo. Vá mais devagar e envie de novo.
  server-failed: O servidor falhou; o log dele diz por quê.

  # Who may do what
  needs-key: >-
    Só o anfitrião pode abrir mesas aqui. Informe a `key` que o `bang serve` mostra quando roda com --public-url ou
    --host.
  pack-needs-trust: "Só o programa do próprio anfitrião pode acrescentar um pacote: use --stdio ou --trust."
  seed-needs-trust: >-
    Quem conhece a semente conhece todas as cartas, então ela exige --stdio ou --trust, e uma mesa sem sala de espera.
  wrong-token: Esse não é o token de um lugar desta mesa.
  wrong-host-token: Esse não é o token do anfitrião desta mesa.
  not-invited: Este link não dá lugar à mesa, ou já não dá. Peça outro ao anfitrião.

  # Packs and bots
  no-such-pack: Este servidor não tem o pacote `{name}`.
  offered-packs: "Ele oferece: {packs}."
  pack-already-there: Este servidor já tem esse pacote.
  packs-conflict: "Estes pacotes não funcionam juntos:\n{faults}"
  no-such-bot: "Não existe o robô `{name}`. Os robôs são: {bots}."

  # Seats
  no-such-seat: "Não há o lugar `{name}`. Os lugares são: {seats}."
  seat-taken: O lugar de {player} está ocupado.
  named-seat-taken: O lugar de {player} está ocupado. Se ele é seu, peça ao anfitrião que o libere.
  every-seat-taken: Todos os lugares estão ocupados.
  named-seat-is-out: "{player} está fora do jogo. Escolha um lugar com `player`: {seats}."
  no-seat-of-that-name: >-
    As cartas já foram dadas, e nenhum lugar livre tem esse nome. Escolha um lugar com `player`: {seats}.
  names-are-fixed: As cartas já foram dadas, então os lugares ficam com os nomes que têm.
  connected-and-not-idle: >-
    {player} está na mesa, então um robô só pode assumir o lugar depois de {seconds} segundos de espera pela sua jogada.
  away-and-not-idle: >-
    {player} está ausente, então um robô só pode assumir o lugar depois de {seconds} segundos de espera pela sua jogada.
  nothing-to-say: A mensagem está vazia.

  # The game
  no-such-table: Essa mesa não existe neste servidor.
  table-closed: O anfitrião encerrou esta mesa.
  not-dealt: As cartas ainda não foram dadas. O anfitrião começa o jogo com `table.start`.
  game-over: O jogo acabou.
  not-your-decision: Quem decide agora é {player}.
  stale-decision: A decisão em aberto é a de número {open}, e não a {given}.
  rematch-too-early: A revanche precisa esperar o fim deste jogo.
  secrets-too-early: Isso mostraria todos os segredos, então precisa esperar o fim do jogo.
  no-such-step: Este jogo tem os passos de 0 a {last}.

  # Limits
  server-full: Este servidor comporta no máximo {most} mesas em jogo. Tente de novo quando uma terminar.
  connection-has-its-share: >-
    Uma conexão pode ter no máximo {most} das mesas em jogo neste servidor. Encerre ou termine uma delas.
  address-has-its-share: >-
    Um endereço pode ter no máximo {most} das mesas em jogo neste servidor. Encerre ou termine uma delas.
  too-many-watched: Uma conexão pode acompanhar no máximo {most} lugares. Chame `table.unwatch` antes.
  too-much-chat: Cada lugar pode enviar {most} mensagens em {seconds} segundos. Espere um pouco e tente de novo.
  too-many-seat-changes: >-
    Um lugar pode mudar de dono ou de nome {most} vezes em {seconds} segundos. Espere um pouco e tente de novo.
  too-many-practices: >-
    `{bot}` ainda não treinou com estas regras e este número de jogadores, e o limite de treinos por hora deste servidor
    é {most}. Escolha outro robô, ou tente de novo em {minutes} min.

  # The database. {why} is a whole sentence.
  database-failed: "O banco de dados do servidor falhou, então nada mudou: {error}."
  table-in-use: Outro `bang serve` está com esta mesa aberta. Use aquele, ou encerre-o.
  table-damaged: Não é possível abrir esta mesa. {why} Talvez o dono do servidor a tenha em um backup.
  cannot-replay: Não é possível rever este jogo. {why}

# What a whole table is told about its seats.
announcements:
  seated: "{player} sentou-se à mesa."
  taken-over: Alguém ocupou o lugar de {player} e pode ver o papel e as cartas desse lugar.
  renamed: "{earlier} agora se chama {player}."
  left: "{player} saiu da mesa."
  returned: "{player} retomou o lugar."
  freed: O anfitrião liberou o lugar de {player} e tem um novo link para ele.
  handed-to-bot: Um bot agora joga por {player}.
  timed-out: O tempo de {player} acabou, e um bot fez a jogada.

# What keeps a hosted table from going on, and what has been damaged in the server's database.
table-problems:
  cut-off: Os robôs pararam, pois esta partida parece não ter fim. Eles continuam quando alguém jogar ou se sentar.
  bot-failed: Um robô falhou; o log do servidor diz por quê.
  bot-cannot-move: "Um robô não consegue jogar: {fault}"
  bots-wait-for-database: Os robôs esperam até poderem guardar as suas jogadas. {why}

  # Why a table cannot be opened
  packs-do-not-load: Os pacotes dela não carregam.
  packs-changed: Os pacotes dela foram alterados depois de guardados.
  deal-damaged: O registro da distribuição das cartas está danificado.
  seats-damaged: O registro dos lugares está danificado.
  moves-lost: Algumas das jogadas se perderam ou estão danificadas.

  early-move-missing: A jogada {number} sumiu do banco de dados do servidor, então não é possível rever este jogo.

  move-no-longer-fits: A jogada {number} já não é válida, então o jogo voltou até ela.
  move-missing: A jogada {number} se perdeu, então o jogo voltou até ela.
  move-damaged: A jogada {number} ou uma posterior está danificada, então o jogo voltou até ela.
  move-kept: Essa jogada fica guardada no banco de dados do servidor.
  move-and-later-kept: Essa jogada e mais {count} depois dela ficam guardadas no banco de dados do servidor.
  later-kept: O que veio depois dela fica guardado no banco de dados do servidor.

# When an ability fired and why it did not, for the studio's Why? and for `bang test --why`.
firing:
  fired: Ela agiu para {player}.
  modified: Ela mudou `{value}` de {old} para {new}.
  offered: "{player} podia usá-la."
  forbidden: "`{ability}` a proibiu."
  off: Ela foi desligada por `{ability}`.
  condition: "Esta parte da condição dela era falsa: `{text}`."
  condition-for-target: "Esta parte da condição dela era falsa para o alvo {target}: `{text}`."
  limit: O limite dela, de `{text}`, já tinha sido atingido.
  cost: "O custo dela não podia ser pago: `{text}`."
  target: "Ela não tinha alvo, pois isto não deu nenhum: `{text}`."
  own-event: Ela não responde ao que ela mesma fez, nem ao evento que a pôs em jogo.

  # Its pattern
  no-match: O padrão dela, `{pattern}`, não correspondeu a `{event}`.
  no-match-at-all: O padrão dela, `{pattern}`, não correspondeu ao que aconteceu.
  another-asked: A pergunta foi feita a {player}, então o padrão dela, `{pattern}`, não correspondeu.
  not-asked: Quem a tem não foi consultado durante `{event}`, então `{pattern}` não correspondeu.
  you-is: Aqui, `you` é {player}.
  not-set-up: Ela ainda não tinha sido criada em nenhum momento de `{pattern}`.
  unfinished: O momento dela nunca chegou. `{event}` começou, mas foi cancelado ou não terminou.
  never: O momento dela nunca chegou. Nada como `{pattern}` aconteceu.

  # How `bang test --why` lists them
  after-move: "depois de `{move}`: {finding}"
  at-the-start: "no começo: {finding}"
  without-its-card: Em {count:,} cenários sem a carta dela
  without-its-card-one: Em 1 cenário sem a carta dela

  # Where its card was. One of the last two ends each of the first two
  wrong-zone: "Ela funciona a partir de `{zone}`: {whereabouts}."
  inactive-zone: "Ela não estava em uma zona ativa: {whereabouts}."
  lay-in: a carta dela estava em {zone}
  no-copy: a carta dela não tem nenhuma cópia neste jogo

# The game in a terminal.
terminal:
  welcome: Digite um número para escolher, ou `ajuda`.
  learning: Aprendendo as regras
  practising: Treinando
  will-practise: >-
    Os bots antes treinam com estas regras, por até cerca de {minutes} min em um núcleo. O resultado é guardado.
  practice-failed: Um processo morreu enquanto os bots treinavam. Se falta memória, diminua --jobs.
  you-are: Você é {name}.
  player: Jogador
  you: você
  out: fora
  turn-of: "Turno: {name}"
  your-turn: Seu turno
  table: A mesa
  your-hand: Sua mão
  empty: nenhuma carta
  on-top: "{card} no topo"
  unseen: "{count} sem revelar"
  you-won: Você venceu!
  you-lost: Você perdeu.
  you-are-out: Você está fora. Tecle Enter para assistir ao resto, ou digite `desfazer`.
  seed: Semente {seed}.
  cut-off: Interrompido após {count:,} decisões.
  type-a-number: Digite um número de 1 a {count}, uma jogada, ou `ajuda`.
  type-one: Digite 1 ou tecle Enter, ou digite `ajuda`.
  hint: "Dica: {number}. {option}"
  hint-chance: Sua chance de vencer fica em cerca de {chance}.
  hint-other: "Ou {number}. {option}: {chance}"
  hint-roles: "{name} pode ser: {roles}"
  weighs: "{name} avalia a sua chance de vencer: {options}"
  allowed: Essa jogada é permitida.
  undone: Sua última jogada foi desfeita.
  nothing-to-cancel: Você não está pagando por nenhuma jogada.
  nothing-to-undo: Você não tem jogada para desfazer.
  cannot-undo: "Não é possível desfazer a jogada: {reason}"
  signals: "Os sinais deste jogo: {names}."
  no-signals: Este jogo não tem sinais.
  faulty-card: "As regras de uma carta falharam, e a jogada não foi feita:"
  faulty-bot: "Um robô fez uma jogada ilegal: {reason}"
  output-closed: A saída foi fechada.
  kept: "O jogo foi salvo. Para continuar:"
  finished-kept: "A partida foi guardada, e `bang playtests` vai contá-la:"
  finished-not-kept: "A partida não foi guardada para `bang playtests`. Não é possível gravar {file}: {reason}."
  taken: "{file} já existe. Escolha outro nome."
  cannot-write: "Não é possível gravar {file}: {reason}."
  not-saved: O jogo não foi salvo, então você continua nele. Digite `salvar ARQUIVO`, ou `sair mesmo assim`.
  no-autosave: "Não é possível salvar o jogo automaticamente: {reason}. Digite `salvar ARQUIVO` para usar outro lugar."
  went-further: "Este jogo foi mais longe antes de ser interrompido. Para continuar de lá:"
  cannot-open: "Não é possível abrir {file}: {reason}"
  no-finished-table: >-
    É preciso indicar uma só mesa, cuja partida terminou. `bang playtests` com esse banco de dados diz quais são.
  none-kept: Não há jogo salvo para continuar. Comece um com `bang play`.
  file-needs-resume: Escreva `--resume {file}` para um jogo salvo, ou `--with {file}` para um pacote.
  set-by-save: Um jogo salvo já tem a sua mesa, então `--resume` não combina com `{flag}`.
  no-such-seat: "Este jogo não tem o jogador `{name}`. Os jogadores são: {names}."

# What `help` lists in the terminal: how each thing is typed, and what it does.
terminal-help:
  number-form: "3"
  number: escolhe a opção 3
  play-form: jogar CARTA [como CARTA] [em ALVO]
  play: uma jogada por extenso
  other-moves-form: usar, descartar, escolher
  other-moves: outras jogadas
  pass-form: passar, encerrar
  pass: recusa; encerra o seu turno
  why-form: porque JOGADA
  why: por que ela não é permitida
  own-cards-form: carta
  own-cards: os textos das suas cartas
  card-form: carta NOME
  card: de uma carta, jogador, pilha ou opção
  table-form: mesa
  table: a mesa inteira, com todas as pilhas
  log-form: histórico
  log: tudo o que você viu acontecer
  hint-form: dica
  hint: o que um robô faria, e por quê
  cancel-form: cancelar
  cancel: desiste da jogada que você está pagando
  undo-form: desfazer
  undo: desfaz a sua última jogada
  save-form: salvar [ARQUIVO]
  save: salva e continua
  quit-form: sair
  quit: salva e sai, como Ctrl-C
  signal-form: sinal NOME
  signal: avisa o jogo do que você fez

# The terminal's commands, with commas between their words. The first is the usual one.
typed-commands:
  help: ajuda
  card: carta, cartas
  table: mesa
  log: historico
  hint: dica
  why: porque, por que
  undo: desfazer
  cancel: cancelar
  signal: sinal
  save: salvar
  quit: sair

  # As in `quit anyway`
  anyway: mesmo assim

# Why a saved game or a server's database cannot be read.
unreadable-games:
  no-save: Isto não é uma partida salva.
  cut-short: Esta partida salva está incompleta ou danificada.
  damaged: Esta partida salva está danificada, ou foi alterada depois de gravada. Tente outra cópia dela.
  bad-packs: Os pacotes desta partida salva não carregam. `bang play --resume` com o arquivo dela diz por quê.
  newer-save: Uma versão mais nova do programa salvou esta partida. Atualize o bang-engine.
  too-large: O arquivo é grande demais para ser uma partida salva.
  no-ordinary-file: Não é um arquivo comum.
  forbidden: Você não tem permissão para ler o arquivo.
  system: O sistema não consegue ler o arquivo ({detail}).
  foreign-database: É o banco de dados de outro programa. Indique o que `bang serve` criou.
  newer-database: Uma versão mais nova do programa criou este banco de dados. Atualize o bang-engine.
  database: O banco de dados está danificado, vazio ou bloqueado. Tente de novo, ou tente uma cópia de segurança dele.
  table: Uma parte do registro desta mesa está perdida ou danificada. Tente uma cópia de segurança do banco de dados.

# The reports of `bang simulate`, `compare`, `rate` and `sweep`.
lab:
  # Figures
  span: "{middle} ({low} a {high})"
  points: "{middle} pontos ({low} a {high})"
  range: "{low} a {high}"
  range-of-points: entre {low} e {high} pontos
  range-of-turns: entre {low} e {high} turnos
  with-bots: "{value} com `{bots}`"
  all: Todas
  nobody: Ninguém
  no-role: Sem papel
  no-card: Nenhuma carta
  no-edge: sem termo de comparação
  average-card: Uma carta do baralho
  average-of-cards: uma carta média
  average-of-characters: um personagem médio
  seat-number: Lugar {number}
  the-team: a equipe {name}
  the-role: o papel {name}
  the-seat: o lugar {name}
  at-size: "{group} com {size} jogadores"
  without-variant: Sem a variante
  as-they-are: Como estão

  # Titles
  simulation: Quem vence
  comparison: "{name}: o que muda"
  comparisons: O que as variantes mudam
  rating: Qual é a força de {name}?
  ratings: Qual é a força de cada um?
  target: Que valor equilibra {name}?
  verdict: Veredito
  tried: O que foi testado
  method: Como isto foi medido
  by-size: Vitórias por tamanho de mesa
  by-size-of: "{name}: vitórias por tamanho de mesa"
  by-bots: "{name}: é a regra ou são os robôs?"
  roles: Papéis
  characters: Personagens
  cards: Cartas, vezes por partida
  ladder-of-cards: A escada das cartas
  ladder-of-characters: A escada dos personagens
  by-role: Conforme o papel de quem tem
  misses: A distância de cada valor até a meta
  counts: "Contagem: {pattern}"
  kills-by-role: Quem elimina quem, em 100 partidas
  kills-by-card: Eliminações por carta, em 100 partidas
  feel: Como é jogar uma partida
  feel-of: "{name}: como é jogar uma partida"
  extremes: As partidas extremas
  extremes-of: "{name}: as partidas extremas"
  ranking: Classificação por {figure}, com {sizes} jogadores
  examples: Partidas para assistir

  # Columns
  players: Jogadores
  team: Equipe
  who: Quem
  role: Papel
  character: Personagem
  card: Carta
  name: Nome
  rules: Regras
  value: Valor
  bots: Robôs
  games: Partidas
  trials: Ensaios
  win-rate: Vitórias
  fair: Parcela justa
  without: Sem
  with: Com
  change: Mudança em pontos
  gain: Ganho em pontos
  miss: Pontos de distância
  edge: Pontos acima dos seus papéis
  eliminated: Eliminado
  median-turn: Turno mediano
  played: Jogada
  used: Usada em jogo
  held: Guardada
  had-effect: Teve efeito
  killer: Por
  victim: Vítima
  per-game: Vezes por partida
  at-all: Partidas com alguma
  count-change: Mudança
  winners: Vencedores
  turns: Turnos
  command: Comando
  figure: Medida
  wait-head: Espera em fração
  wait_turns-head: Espera em turnos
  early-head: Eliminado antes de jogar
  length-head: Duração em turnos
  evenness-head: Desvio em pontos
  team-head: Vitórias de {team}
  wait-column: Espera em fração
  wait_turns-column: Espera em turnos
  early-column: Cedo
  length-column: Duração
  evenness-column: Desvio
  ties-column: Empates
  feel-change: Mudança em pontos ou turnos
  held-bots: "{bots}, jogo mantido"

  # Keys to the charts
  rate-key: >-
    O ponto é a taxa de vitórias e a barra, o seu intervalo de 95%. O traço vertical é a parcela justa da equipe, a sua
    fração dos lugares.
  seat-key: >-
    O ponto é a parcela das vitórias e a barra, o seu intervalo de 95%. O lugar 1 joga primeiro, e um empate divide a
    vitória. O traço vertical é a parcela igual.
  roles-key: >-
    Cada número é o de um jogador que recebeu o papel no início, e uma vitória dividida conta por inteiro. O turno é o
    da sua primeira eliminação.
  edges-key: >-
    Só um personagem em destaque é claramente forte ou fraco. Entre tantos, o intervalo de outro pode excluir o 0 por
    acaso.
  ladder-key: Linhas cujos intervalos se sobrepõem podem estar em qualquer ordem.
  range-key: >-
    Onde um número é uma faixa, a barra é essa faixa, e o ponto e as taxas isoladas são só os dos primeiros robôs.
  ring-key: O anel é a taxa sem a variante.
  cards-key: >-
    O ganho de uma carta é o que uma a mais na mão soma à chance de vitória do jogador. As barras são intervalos de 95%.
  characters-key: >-
    O ganho de um personagem é o quanto um lugar vence mais com ele do que com outro. As barras são intervalos de 95%.
  misses-key: O traço vertical é a meta. Os valores claramente distantes dela receberam menos partidas.
  feel-key: >-
    A espera é o que o primeiro eliminado passa de fora, em fração da partida e em turnos. Ela é 0 se ninguém é
    eliminado. A medida seguinte é a fração das partidas em que alguém sai antes do seu primeiro turno. Os turnos são os
    das partidas terminadas. Os parênteses trazem intervalos de 95%.
  feel-range-key: Um número sem valor central é uma faixa, que cobre robôs que discordam ou ainda estão aprendendo.
  ranking-key: >-
    O desvio é a quantos pontos da sua parcela justa fica a equipe ou o lugar mais distante dela, em qualquer mesa
    jogada. A espera é o que o primeiro eliminado passa de fora, em fração da partida e em turnos. “Cedo” conta as
    partidas em que alguém sai antes do seu primeiro turno. A duração é em turnos. Os empates são as linhas que estas
    partidas não distinguem desta.

  # What a variant is
  new: Novo
  changed: Alterado
  removed: Removido
  gone: Sem {name}
  was: "Era: {text}"
  no-difference: Ela não difere em nada das regras.
  table-of: A mesa de {size}
  copies: "Cópias: {count}"
  life: "Vida: {count}"

  # Caveats
  doubted: >-
    Estes robôs não entendem as regras, então não confie em nenhum número daqui. {reasons} Tire `--bots`, e eles treinam
    antes.
  practised-because: "{reasons} Por isso, estes robôs treinaram as regras antes."
  unsettled: >-
    Os robôs talvez ainda tenham o que aprender além deste treino, então os resultados são faixas. Uma faixa cobre todos
    os robôs que jogaram, e avança mais tanto quanto o número andou na segunda metade do treino. `--practice {more}`
    deixa que treinem por mais tempo.
  either-way: "Para a equipe {team}, pode ir para qualquer lado: {change}."
  disagree: "Os robôs discordam sobre {name}, então só é possível dar uma faixa: {range}. O valor é {each}."
  miss-of: a distância de {value} até a meta
  all-cut-off: >-
    Todas as partidas foram interrompidas sem terminar ({unfinished} de {games}), então nada se pode dizer sobre quem
    vence. Verifique se uma partida pode acabar.
  many-cut-off: >-
    Muitas partidas foram interrompidas sem terminar: {unfinished} de {games}. Os números são os das demais, e cada
    intervalo foi alargado para cobrir qualquer final que elas pudessem ter.
  cut-off: "Houve partidas interrompidas sem terminar: {unfinished} de {games}. Os intervalos levam isso em conta."
  no-pair: >-
    Nenhuma distribuição terminou tanto com a variante quanto sem ela, então nada se pode dizer sobre o que ela muda.
  values-cut-off: Com {values}, todas as partidas foram interrompidas sem terminar, então nada se pode dizer nesse caso.

  # Who wins
  favours: Com {size} jogadores, o jogo favorece {group}, que vence {rate} quando a sua parcela justa é {fair}.
  even-teams: Com {size} jogadores, nenhuma equipe vence claramente mais do que a sua fração dos lugares.
  even-seats: Com {size} jogadores, nenhum lugar na ordem de jogo é claramente favorecido.
  unequal-roles: "O papel recebido faz diferença: {best} vence {most}, e {worst}, só {least}."
  all-rates: "Vitórias: {rates}."
  win-alone: Com {sizes} jogadores, cada um joga por si. As vitórias são contadas por lugar, e o lugar 1 joga primeiro.
  length: Uma partida dura cerca de {turns} turnos, e quatro em cada cinco duram de {least} a {most}.
  roles-changed: >-
    Em {share} das partidas, alguém terminou com outro papel ou de outro lado. O resultado conta para o papel que ele
    recebeu no início.
  lone-wins: Em {share} das partidas, só parte dos jogadores da equipe {team} venceu. Isso conta como vitória dela.
  no-winner: Ninguém vence em {share} das partidas.
  no-ties: Nenhuma partida terminou empatada.
  ties: Vários jogadores dividem a vitória em {share} das partidas.
  strong-characters: "Claramente acima do personagem médio: {names}."
  weak-characters: "Claramente abaixo do personagem médio: {names}."
  no-standout-characters: Nenhum dos {count} personagens é claramente forte ou fraco nestas partidas.
  strong-cards: "Claramente acima da média destas cartas: {names}."
  weak-cards: "Claramente abaixo da média destas cartas: {names}."
  no-standout-cards: Nenhuma das {count} cartas fica claramente acima ou abaixo da média delas nestes ensaios.

  # What a variant changes
  same: Nenhuma partida foi diferente, então toda diferença é exatamente 0.
  alone-with-it: >-
    Com esta variante, cada um joga por si, então as partidas são comparadas por lugar. O lugar 1 joga primeiro.
  alone-without-it: >-
    Sem esta variante, cada um joga por si, então as partidas são comparadas por lugar. O lugar 1 joga primeiro.
  alone-in-both: Cada um joga por si, então as partidas são comparadas por lugar. O lugar 1 joga primeiro.
  no-team-change: Nenhuma equipe ganha ou perde claramente. Qualquer mudança deve ser menor que {most} pontos.
  no-seat-change: Nenhum lugar ganha ou perde claramente. Qualquer mudança deve ser menor que {most} pontos.
  new-team: A nova equipe {team} vence {rate}.
  more: "{group} vence mais: {change}, de {before} para {after}."
  less: "{group} vence menos: {change}, de {before} para {after}."
  more-by-range: "{group} vence mais com todos estes robôs: {change}."
  less-by-range: "{group} vence menos com todos estes robôs: {change}."
  noise: Para a equipe {team}, {change} pode ser acaso.
  settle: Cerca de {games} partidas decidiriam uma mudança desse tamanho.
  settle-tiny: Cerca de {games} partidas decidiriam uma mudança de meio ponto.
  still-favours: >-
    Com {size} jogadores, o jogo ainda favorece {group}, que vence {rate} quando a sua parcela justa é {fair}.
  now-favours: Com {size} jogadores, a variante favorece {group}, que vence {rate} quando a sua parcela justa é {fair}.
  no-longer-favours: >-
    Com {size} jogadores, o jogo favorecia {group}. Com a variante, ele não favorece claramente ninguém.
  longer: "As partidas ficam mais longas: {now} turnos, contra {before}."
  shorter: "As partidas ficam mais curtas: {now} turnos, contra {before}."
  as-long: "As partidas não ficam claramente mais longas nem mais curtas: {now} turnos, contra {before}."
  by-size-differs: "Para {group}, depende da mesa: {least} pontos com {low} jogadores e {most} com {high}."
  adapting: >-
    Parte disto vem de como os robôs se adaptam: para {name} são {own} pontos, mas {other} com o jogo deles mantido como
    era.
  holds: "O resultado se mantém com outros robôs: {checks}."
  unconfirmed: Outros robôs ({checks}) acham o mesmo dentro do acaso, mas jogaram partidas de menos para confirmar tudo.
  agrees: Outros robôs ({checks}) acham o mesmo dentro do acaso.
  card-use: "{name} é jogada {times} vezes por partida. `bang rate` diz qual é a sua força."
  strong: "{name} é forte: {edge} diante de outros no mesmo papel."
  weak: "{name} é fraco: {edge} diante de outros no mesmo papel."
  middling: "{name} não é claramente forte nem fraco: {edge} diante de outros no mesmo papel."
  incomparable: "Não há com o que comparar {name}: nenhuma partida teve o seu papel sem ele."
  hardly-used: >-
    Os robôs quase não usaram {names} (menos de uma vez a cada {games} partidas), então estes números dizem pouco a
    respeito.
  warning: "Atenção: {text}"

  # How a game feels
  wait: O primeiro eliminado fica de fora durante {wait} da partida.
  wait_turns: A sua espera média é de {turns} turnos.
  wait-by-size: São {least} com {low} jogadores e {most} com {high}.
  without-falls: Ninguém é eliminado em {share} das partidas, que contam como espera nenhuma.
  no-falls: Ninguém foi eliminado em nenhuma partida terminada, então ninguém teve de esperar pelo fim.
  early: Em {share} das partidas, alguém é eliminado antes do seu primeiro turno.
  never-early: Ninguém foi eliminado antes do seu primeiro turno. Isso deve acontecer em menos de {most} das partidas.
  the-wait: a espera do primeiro eliminado em fração da partida
  the-wait_turns: a espera do primeiro eliminado em turnos
  the-early: as eliminações antes do primeiro turno
  the-length: a duração da partida
  the-change: o que acontece com {figure}
  wait-more: "O primeiro eliminado espera por uma fração maior da partida: {now}, contra {before}."
  wait-less: "O primeiro eliminado espera por uma fração menor da partida: {now}, contra {before}."
  wait-same: "A fração da partida que o primeiro eliminado espera não muda claramente: {now}, contra {before}."
  wait_turns-more: "Em turnos, a espera é maior: {now}, contra {before}."
  wait_turns-less: "Em turnos, a espera é menor: {now}, contra {before}."
  wait_turns-same: "Em turnos, a espera não muda claramente: {now}, contra {before}."
  early-more: "Alguém é eliminado antes do seu primeiro turno mais vezes: em {now} das partidas, contra {before}."
  early-less: "Alguém é eliminado antes do seu primeiro turno menos vezes: em {now} das partidas, contra {before}."
  feel-by-range: Para {figure}, a mudança fica {change}.

  # The extreme games
  longest_game: A partida mais longa durou {turns} turnos.
  longest_game-cut-off: A partida mais longa foi interrompida sem terminar no turno {turns}.
  longest_turn: >-
    O turno mais longo teve {decisions} decisões. Foi o turno {turn} da sua partida, e quem o jogou foi {player}.
  earliest_elimination: A eliminação mais precoce foi a de {player}, no turno {turn} de {turns}.
  earliest_elimination-in-set-up: A eliminação mais precoce foi a de {player}, durante a preparação.
  had-no-turn: Ele ainda não tinha tido um turno.

  # Rankings
  by-evenness: equilíbrio, do mais equilibrado ao menos
  by-wait: fração da partida que o primeiro eliminado espera, da menor à maior
  by-wait_turns: número de turnos que o primeiro eliminado espera, do menor ao maior
  by-early: eliminações antes do primeiro turno, das mais raras às mais comuns
  by-length: duração, da menor à maior
  by-team: vitórias da equipe {team}, da maior taxa à menor
  the-plain-rules: as regras como estão
  first-by-evenness: O jogo fica mais equilibrado com {name}.
  first-by-wait: "Em fração da partida, o primeiro eliminado espera menos com {name}: {value}."
  first-by-wait_turns: "Em turnos, o primeiro eliminado espera menos com {name}: {value}."
  first-by-early: "As eliminações antes do primeiro turno são mais raras com {name}: {value} das partidas."
  first-by-length: "As partidas são mais curtas com {name}: {value} turnos."
  first-by-team: "A equipe {team} vence mais com {name}: {value}."
  gap-above: Mesmo ali, {group} fica {distance} pontos acima da sua parcela justa.
  gap-below: Mesmo ali, {group} fica {distance} pontos abaixo da sua parcela justa.
  other-first-by-wait: >-
    Em fração da partida, a espera é menor com {name}: {least}, contra {first}. `--rank wait` diz se a diferença é
    clara.
  other-first-by-wait_turns: >-
    Em turnos, a espera é menor com {name}: {least}, contra {first}. `--rank wait_turns` diz se a diferença é clara.
  ranked-at: A classificação foi feita só com {sizes} jogadores.
  ranked-over: A classificação foi feita com as partidas de {sizes} jogadores em conjunto.
  first-is-clear: Isso fica claramente à frente de todo o resto.
  first-is-tied: Estas partidas não distinguem esse resultado do obtido com {names}.
  all-tied: >-
    Na ordem por {figure}, nenhuma linha se distingue das outras, então a ordem pode ser acaso. Mais `--games` talvez a
    decidam.
  tied-neighbours: "Estes vizinhos na classificação não podem ser distinguidos: {pairs}."
  clear-neighbours: Cada linha da classificação fica claramente à frente da seguinte.
  unranked: "Sem classificação, pois houve partidas interrompidas demais para dar essa medida: {names}."
  unranked-by-team: "Sem classificação, pois ali nenhuma partida terminada teve essa equipe: {names}."

  # Table sizes
  untried: >-
    Só foram jogadas mesas de {tried} jogadores. As de {untried} não foram testadas, e os resultados podem não valer
    nelas. `--players {sizes}` também as testa.
  untried-fix: Mude também `--fix`, pois ele não serve para todas.
  unplayed: Nenhuma partida foi jogada com {sizes} jogadores, então nada se sabe nesse caso. Peça mais `--games`.

  # Ratings
  worth: "{name} vale {gain}."
  between: Isso fica claramente acima de {weaker} e claramente abaixo de {stronger}.
  above: Isso fica claramente acima de {weaker}.
  below: Isso fica claramente abaixo de {stronger}.
  top: Isso fica claramente acima de todo o jogo básico, até de {weaker}.
  bottom: Isso fica claramente abaixo de todo o jogo básico, até de {stronger}.
  alike: Estes ensaios não distinguem esse valor de {alike} dos {count} do jogo básico.
  unplaced: Estes ensaios não distinguem esse valor de nenhum dos do jogo básico.
  for-role: Para o papel {role}, vale {gain}.
  usage: Foi jogada em {played} dos ensaios, e {changed} dessas jogadas mudaram alguma coisa.
  never-played: Os robôs nunca a jogaram, então isto é só o valor de tê-la na mão.
  planning: "{name} recompensa o planejamento: vale {gain} a mais para `expert`."
  no-planning: "`expert` não faz um uso claramente melhor de {name}: {gain}."
  unmeasured: "Sem avaliação, pois nenhum ensaio terminou: {names}."
  unratable: "Sem avaliação, pois ninguém os compra do baralho nem os recebe: {names}."

  # Targets
  aim-rate: "{rate} de vitórias para a equipe {team}"
  aim-even: um jogo equilibrado entre {teams}, dadas as suas parcelas dos lugares
  aim-like: "{name} com a força de {like}"
  with-value: Com {value}
  aim: A meta é {aim}.
  best: Use {value}. A distância até a meta é de {miss}.
  best-between: Use {value}. Nenhum valor acerta a meta em cheio, e este é o mais próximo, a {miss}.
  best-disputed: Com `{bots}`, o valor mais próximo é {value}, mas outros jogadores podem precisar de outro.
  as-good: Estas partidas não o distinguem de {values}.
  unreached: Nenhum destes valores a alcança. O mais próximo é {value}, a {miss}.

  # Notes
  played-games: >-
    {games} partidas de {sizes} jogadores, com {decisions} decisões cada; {unfinished} interrompidas sem terminar.
  tables: Mesas de {sizes} jogadores.
  stand-in: >-
    O ensaio de uma carta dura até ela ser gasta e passar uma rodada. Uma chance de vitória aprendida substitui o resto.
  stopped: O estudo foi interrompido antes do fim.
  facts: Robôs {bots}; semente {seed}; pacotes {packs} ({rules}).
  not-people: Estes resultados são de robôs, não de pessoas.

# Why the lab doubts that its bots understand a variant.
doubts:
  # The kinds of doubt
  victory: >-
    Com {players} jogadores, “{source}” faz a vitória depender {depends_on}. Os robôs de sempre só levam em conta quem
    sobrevive.
  role-change: >-
    Com {players} jogadores, “{source}” pode trocar o papel de um jogador. Os robôs de sempre jogam como se cada um
    ficasse com o seu.
  killer: >-
    Com {players} jogadores, faz diferença quem elimina quem, como quando quem tem o papel de {killer} elimina quem tem
    o de {victim}. Para os robôs de sempre, só importa quem cai.
  order: >-
    Com {players} jogadores, os papéis que sobrevivem não bastam para dizer quem venceu, como quando cai quem tem o
    papel de {victim}. Os robôs de sempre jogam como se bastassem.
  own-fall: >-
    Com {players} jogadores, quem tem o papel de {victim} pode lucrar com a própria eliminação. Os robôs de sempre
    sempre tentam sobreviver.
  endings: >-
    Com {players} jogadores, {count} de {out_of} partidas de teste não tiveram os vencedores que os robôs de sempre
    esperavam.
  knockout: >-
    Com {players} jogadores, {count} de {out_of} partidas de teste acabaram quando “{source}” eliminou um jogador
    diretamente. Os robôs de sempre esperam que os jogadores percam a vida aos poucos.
  endless: Com {players} jogadores, {count} de {out_of} partidas de teste se arrastaram tanto que foram interrompidas.
  challenger: >-
    Com {players} jogadores, um robô que simplesmente {style} venceu {count} de {out_of} partidas de teste. Nos mesmos
    lugares, o robô de sempre venceu {usual_wins}.

  # What victory depends on
  on-counter: do contador “{name}”
  on-zone: das cartas em “{name}”
  on-killer: de quem elimina
  on-turn: de quem está na vez
  on-moment: do momento de `{name}`
  on-choice: da escolha de um jogador
  on-chance: da sorte
  on-card: de quem tem “{name}”
  on-play: do andamento da partida

  # The challengers' styles
  style-attack: ataca mais
  style-hold-fire: evita atacar
  style-attack-leader: ataca quem está na frente
  style-kill-vital: caça o jogador que os outros poupariam
  style-play-out: joga tudo o que pode
  style-hoard: encerra o turno mais cedo
  style-use-new: usa mais as cartas e habilidades novas
  style-shun-new: evita as cartas e habilidades novas

# The report of `bang playtests`. It also uses the section `lab`, and a key that both have is taken from here.
playtests:
  # Titles
  playtests: Partidas jogadas
  the-games: As partidas
  wins-beside: Vitórias ao lado das do laboratório
  feel-beside: Como foram as partidas, ao lado das do laboratório
  by-occupant: Vitórias de pessoas e de robôs
  unplayed: Cartas que as pessoas tinham e não jogaram
  unplayed-by-anybody: Cartas que ficaram na mão sem ser jogadas
  first-of: "{title} (as {shown} primeiras de {count:,})"
  not-counted: O que não entra nos números
  version-number: Versão {number}
  sample: "{version}, {company}"
  company-people: Só pessoas
  company-mixed: Pessoas com robôs
  company-bots: Só robôs
  company-unknown: Jogadores desconhecidos

  # Columns and cells
  who-played: Quem jogou
  finished: Terminadas
  unfinished: Inacabadas
  table-sizes: Terminadas por tamanho de mesa
  at-table: "{count:,} com {size} jogadores"
  these-games: Estas partidas
  lab-bots: Robôs do laboratório
  played-by: Jogado por
  occupant-person: Uma pessoa
  occupant-bot: Um robô
  occupant-shared: Uma pessoa e um substituto
  times-held: Guardada
  playable: Guardada, podendo ser jogada
  discarded: Descartada
  source: Origem
  why: Motivo
  and-more: mais {count:,}

  # Keys to the tables
  beside-key: >-
    O ponto é a taxa de vitórias nestas partidas e a barra, o seu intervalo de 95%. O anel é a taxa dos robôs do
    laboratório, e o traço vertical, a parcela justa. Só uma linha em destaque difere claramente do laboratório.
  by-occupant-key: >-
    Uma partida conta uma vez em cada linha, com a fração desses lugares que venceu. As barras são intervalos de 95%.
  unplayed-key: >-
    São totais das partidas terminadas, sem as jogadas dos robôs. Uma carta conta como guardada cada vez que está na mão
    quando o jogador encerra a sua fase de jogo. Ela não conta como jogável se a opção dizia que não teria efeito. Só
    contam os descartes por limite de mão.
  not-people: Estes são os resultados das partidas fornecidas. Só os números atribuídos ao laboratório são simulados.

  # How little the games show
  none-finished: Nenhuma partida aqui está terminada e íntegra, então não há números.
  few-games: "{count:,} partidas terminadas só podem mostrar diferenças muito grandes."
  few-games-one: Uma partida terminada mostra o que pode acontecer, e não com que frequência.
  many-games: Nem {count:,} partidas terminadas podem mostrar diferenças pequenas.
  kept-apart: No máximo {count:,} delas têm as mesmas regras, o mesmo tamanho de mesa e o mesmo tipo de jogadores.
  kept-apart-one: Não há duas com as mesmas regras, o mesmo tamanho de mesa e o mesmo tipo de jogadores.
  margin: Uma taxa de vitórias pode errar por {points} pontos ou mais.
  games-needed: São precisas cerca de {count:,} partidas assim para errar por no máximo 10 pontos.
  same-people: Os intervalos cobrem só o acaso, e outras pessoas podem jogar de outro jeito.

  # What is left out
  left-out: "{source} ficou de fora. {why}"
  more-left-out: Mais {count:,} ficaram de fora por falhas assim. A última tabela diz quais.
  more-left-out-one: Mais uma ficou de fora por uma falha assim. A última tabela diz qual.
  why-goes-differently: As regras falham quando as jogadas são refeitas.
  why-move-differs: >-
    As jogadas não levam à partida salva, como se vê na jogada {move}. Ela está danificada, ou o motor foi corrigido
    desde então.
  why-scenario: Ela começou na mesa de um cenário.
  why-copy: É a mesma partida que {detail}.
  why-unfinished: Ela não terminou.
  scenarios: "{count:,} partidas começaram na mesa de um cenário, e não com as cartas dadas, então ficaram de fora."
  scenarios-one: Uma partida começou na mesa de um cenário, e não com as cartas dadas, então ficou de fora.
  copies-given: >-
    {count:,} registros são cópias ou gravações anteriores de outras partidas daqui. Cada partida conta uma vez.
  copies-given-one: Um registro é uma cópia ou uma gravação anterior de outra partida daqui. Essa partida conta uma vez.

  # Caveats on one group of games
  some-unfinished: >-
    Mais {count:,} partidas estão inacabadas, e não entram em nenhum número. As pessoas desistem das que vão mal, então
    os intervalos das vitórias nessas mesas foram alargados para cobrir qualquer final.
  some-unfinished-one: >-
    Mais uma partida está inacabada, e não entra em nenhum número. As pessoas desistem das que vão mal, então os
    intervalos das vitórias nessa mesa foram alargados para cobrir qualquer final.
  only-unfinished: >-
    {count:,} partidas estão inacabadas, e nenhuma terminada tem as mesmas regras e o mesmo tipo de jogadores. Elas não
    entram em nenhum número.
  only-unfinished-one: >-
    Uma partida está inacabada, e nenhuma terminada tem as mesmas regras e o mesmo tipo de jogadores. Ela não entra em
    nenhum número.
  players-unknown: >-
    Estes registros não dizem quem fez todas as jogadas. Qualquer lugar pode ter sido de uma pessoa ou de um robô.
  only-holders: >-
    Uma versão anterior do programa gravou {count:,} destas partidas. Ela anotava quem ocupou cada lugar por último, e
    não se um lugar mudou de mãos.
  repeated-deals: >-
    Em {count:,} destas partidas, as cartas dadas são as de outra, então os intervalos estão estreitos demais.
  pinned: >-
    Em {count:,} destas partidas, um papel ou um personagem foi escolhido, e não sorteado. No laboratório, todos são
    sorteados.

  # Versions
  version-plain: As regras são as do jogo básico.
  version-with: As regras incluem {packs}.
  flags: mudanças feitas ao iniciar a partida
  differs-in: "Elas diferem da versão {number} em: {changes}."
  changed-in: "{name} (mudou em {paths}; `--html` mostra como)"
  by-file-times: >-
    A ordem das versões {numbers} depende das datas dos arquivos, que mudam com uma cópia, então pode estar errada. Um
    `version` no seu pacote resolveria isso nas próximas partidas.
  differs-within: Elas diferem da versão {number} não em cartas, mas nas ações ou nos valores que os pacotes declaram.

  # The lab
  lab-doubted: >-
    Os robôs do laboratório não entendem estas regras, então não confie nos números do laboratório daqui. {reasons} Com
    `--practice 2`, eles treinam antes.
  lab-cut-off: >-
    Das {games} partidas do laboratório, {count:,} ficaram sem terminar. Os intervalos dele levam isso em conta.
  lab-failed: O laboratório não conseguiu jogar com estas regras. {reason}
  beyond-the-lab: >-
    O laboratório jogou só as versões mais recentes, e deixou {count:,} de fora. Com `--lab-games`, ele joga todas.
  differs-in-wins: >-
    Com {size} jogadores, as vitórias de {name} diferem claramente das do laboratório: {played} aqui, e {lab} lá.
  differs-in-feel: "Com {size} jogadores, “{name}” difere claramente do laboratório: {played} aqui, e {lab} lá."
  like-the-lab: Nenhum número difere claramente dos do laboratório. Isso não mostra que sejam iguais.

  # Findings
  too-few: "{count:,} partidas são poucas para um veredito, que exige pelo menos {fewest}."
  too-few-one: Uma partida é pouco para um veredito, que exige pelo menos {fewest}.
  too-few-at: >-
    Com {sizes} jogadores, as partidas são poucas para um veredito sobre quem vence, que exige pelo menos {fewest} de um
    mesmo tamanho de mesa.
  bare-wins: "As vitórias em {count:,} partidas de {size} jogadores foram: {wins}."
  bare-wins-one: "As vitórias em uma partida de {size} jogadores foram: {wins}."
  bare-length: Elas duraram em média {turns} turnos.
  bare-lengths: Elas duraram {turns} turnos.
  bare-lengths-one: Ela durou {turns} turnos.
  bare-lab: >-
    Com {size} jogadores, os robôs do laboratório vencem: {wins}. São precisas {fewest} partidas para comparar.
  other-sizes: >-
    Não há entre elas partida de {sizes} jogadores, e as regras podem funcionar de modo bem diferente nessas mesas.
  bots-seated: Os robôs destas partidas eram {bots}.
  stand-ins: Em {count:,} destas partidas, um robô fez algumas das escolhas do lugar de uma pessoa.
  passed-up: "Mais vezes guardadas quando podiam ser jogadas: {cards}."
  never-played: "Guardadas e nunca jogadas: {cards}."

  # The method
  replayed: Cada partida foi refeita desde o início, com as regras que ela traz.
  lab-stopped: O laboratório foi interrompido, então faltam alguns dos seus números, ou eles vêm de menos partidas.
  lab-played: >-
    Para a versão {number}, o laboratório jogou {count:,} partidas de {sizes} jogadores; robôs {bots}; semente {seed}.

  # The command
  reading: Refazendo as partidas
  none-kept: >-
    O terminal ainda não guardou nenhuma partida em {folder}. Termine uma com `bang play`, ou indique partidas salvas,
    uma pasta com elas, ou o banco de dados de um servidor.
  database-hint: "Para as partidas do seu servidor, execute: {command}"
  no-such-path: >-
    Não existe o arquivo nem a pasta {path}. Indique partidas salvas, uma pasta com elas, ou o banco de dados de um
    servidor.
  none-found: Não há nenhuma partida em {paths}. De uma pasta, só são lidos os arquivos que terminam em {suffixes}.
  needs-lab-games: "`--practice` é para os robôs do laboratório, então não combina com `--lab-games 0`."
  output-holds-games: >-
    {path} é uma partida salva ou um banco de dados, então o relatório não é gravado por cima. Dê outro nome.

# The report of `bang review`.
review:
  # The report
  title: Revisão de {name}
  progress: Revisando {name}
  verdict-nothing: Nada foi encontrado. Isso não é uma prova, por isso veja o que não foi examinado.
  verdict-nothing-else: >-
    Nada foi encontrado além do que está marcado como intencional. Isso não é uma prova, por isso veja o que não foi
    examinado.
  verdict-serious: Há {count} achados, todos graves.
  verdict-serious-one: Há um achado grave.
  verdict-mild: Há {count} achados, e nenhum é grave.
  verdict-mild-one: Há um achado, e ele não é grave.
  verdict-mixed: Há {findings} achados, dos quais {count} são graves.
  verdict-mixed-one: Há {findings} achados, dos quais um é grave.
  kind-fault: Falha
  kind-loop: Ciclo sem fim
  kind-sudden_kill: Eliminação súbita
  kind-stall: Partida travada
  kind-never_works: Nunca funciona
  kind-dominated: Estritamente pior
  kind-text_mismatch: Texto e código diferem
  serious: grave
  and-more: mais {count}
  the-scenario: O cenário
  section-intended: Marcado como intencional
  section-unused: Marcas que não correspondem a nenhum achado
  section-doubts: Dúvidas sobre os bots
  doubts-lead: >-
    Os bots comuns podem jogar mal este pacote, por isso o laboratório os fará treinar antes de medir qualquer coisa.
  section-activity: O que cada carta fez
  occasion: "{told} Por exemplo: {example}"
  section-searched: O que foi examinado
  section-left-out: O que não foi examinado
  search-loops: Ciclos
  search-kills: Eliminações súbitas
  search-stalls: Partidas travadas
  search-activity: Efeitos
  search-dominance: Cartas mais fracas
  search-texts: Textos
  search-faults: Falhas
  search-bots: Bots
  search-sets: Outras expansões
  search-drafts: Rascunhos
  sets-loaded: O pacote só foi testado ao lado de {packs}. Acrescente outra expansão com `--with`.
  drafts-left-out: "Estes ainda não fazem nada, e não entram em nenhuma partida: {names}."
  bots-searched: As verificações do laboratório sobre se os bots entendem as regras, em uma mesa de {players}.
  bots-left-out: >-
    O esforço não bastou para verificar se os bots entendem este pacote. Cada estudo do laboratório verifica isso.
  advice-studio: Para ver os cenários em uma mesa, execute `{command}`.
  advice-intended: Se um achado é o que você quer, diga isso em `pack:`, como em `{mark}`.
  advice-effort: "`{flag}` procura por cinco vezes mais tempo."

  # Faults in games
  fault-endless: Alguns efeitos disparam uns aos outros sem fim, e o jogo não pode continuar.
  fault-error: "O jogo para com uma falha: {message}"
  fault-running: "Deste pacote, participou: {names}."
  fault-scenario: O cenário falha como o jogo falhou, e indica as linhas que estavam em execução.
  fault-unfinished: "{count} de {games} partidas aleatórias não tinham acabado após {limit} decisões."
  fault-searched: "{count} partidas aleatórias em mesas de {sizes}, com cada invariante conferido a cada jogada."

  # Loops and sudden kills
  loop: Com {names}, um jogador pode repetir as mesmas jogadas sem fim. Cada repetição rende {gains}.
  loop-until-healed: >-
    Com {names}, um jogador pode repetir as mesmas jogadas sem custo, até ficar com a vida cheia. Cada repetição rende
    {gains}.
  loop-round: Uma repetição passa por {plays}, nessa ordem.
  loop-answered: Isso para quando a vítima responde com {answer}.
  loop-sheds: Isso continua enquanto ele conseguir gastar as cartas que compra.
  loop-retries: >-
    Contra um só {attack}, um jogador pode usar {names} quantas vezes quiser, sem custo. Cada repetição rende mais uma
    tentativa.
  loop-needs-limit: "Será que falta `limit: 1`?"
  loop-searched: O turno de um jogador, em uma mesa de {players}. {counts}
  loop-left-out: >-
    Repetições que não rendem nada, que dependem de sorte ou que precisam da ajuda de outro jogador não são relatadas.
  gain-turns-one: mais um turno
  gain-cards: "{count} cartas"
  gain-cards-one: uma carta
  gain-exchanges: a troca de {count} cartas velhas por novas
  gain-exchanges-one: a troca de uma carta velha por uma nova
  gain-life: +{count} de vida
  gain-effects: mais {count} efeitos em vigor
  gain-effects-one: mais um efeito em vigor
  gain-wounds: "{count} de vida tirada dos outros"
  gain-losses: "{count} cartas que os outros perdem"
  gain-losses-one: uma carta que outro jogador perde
  gain-tokens: +{count} no contador “{name}”
  kill-defended: >-
    {names}, juntos, levam um jogador de {life} de vida à eliminação em um só turno, mesmo que ele tenha {usual} na mão.
  kill-defended-one: >-
    {names} leva um jogador de {life} de vida à eliminação em um só turno, mesmo que ele tenha {usual} na mão.
  kill-defenceless: "{names} leva um jogador sem cartas na mão de {life} de vida à eliminação em um só golpe."
  kill-lucky: Com sorte, {names} leva um jogador sem cartas na mão de {life} de vida à eliminação em um só golpe.
  kill-rescues: "Qualquer um destes o salva: {ways}."
  kill-rescues-one: "Só isto o salva: {ways}."
  kill-no-rescue: Nenhuma carta ou personagem, sozinho, o salva.
  rescue-hand: "{count} de {name} na mão"
  rescue-hand-one: "{name} na mão"
  rescue-table: "{name} em jogo"
  rescue-character: ser {name}
  rescue-with-luck: "{way} (com sorte)"
  kill-searched: >-
    Um turno de um jogador ileso com três cartas de sobra, contra uma vítima sem personagem, em uma mesa de {players}.
    {counts}
  kill-left-out: >-
    Uma combinação não é relatada se uma mão de {usual} a impede, ou se ela depende de sorte ou de mais de um turno.
  copies: "{count} cópias de {name}"
  combos-counts: "Testados sozinhos: {singles}; em pares: {pairs}; em trios: {triples}; em quartetos: {larger}."
  combos-no-table: >-
    Algumas ou todas as mesas não puderam ser montadas, pois as regras falharam nelas ou começaram perguntando a outro
    jogador.
  combos-some-triples: Das combinações maiores, só as mais promissoras foram testadas.
  combos-untried: "O esforço acabou antes de estes serem testados ao lado de todas as outras cartas: {names}."
  combos-unshown: >-
    Outras {count} combinações fizeram o mesmo e não são mostradas, como {example}. Corrija as de cima e revise de novo.
  combos-unshown-one: "Mais uma combinação fez o mesmo e não é mostrada: {example}."

  # Stalls
  stalls-finding: >-
    {culprit}, as partidas duram {times} o normal: {turns} turnos em média, contra {usual_turns} {without}, em {games}
    partidas de {players} bots que jogam todas as cartas que podem, nas quais {dealing}.
  stalls-times: "{ratio} vezes"
  stalls-times-one: "{ratio} vez"
  stalls-with: Com {names}
  stalls-with-changes: Com as regras e as mudanças do pacote
  stalls-with-the-pack: Com o pacote inteiro
  stalls-without: sem esse par
  stalls-without-one: sem isso
  stalls-without-the-pack: sem o pacote
  stalls-dealt-as-usual: as cartas foram distribuídas como de costume
  stalls-one-holder: um jogador começou com {names}
  stalls-two-holders: os dois personagens estavam à mesa
  stalls-rest-left-out: "{dealing} e as outras cartas e personagens novos do pacote ficaram de fora"
  stalls-cut-off: "{count} dessas partidas não tinham terminado após {turns} turnos e foram interrompidas ali."
  stalls-cut-off-one: Uma dessas partidas não tinha terminado após {turns} turnos e foi interrompida ali.
  stalls-survivor-share: >-
    Esse jogador é difícil de eliminar. Ele foi eliminado em só {share}% das partidas, contra os {usual_share}% de
    costume.
  stalls-immortal: >-
    Um jogador nunca foi eliminado enquanto tinha {names} em jogo, e quase sempre ficou com a carta, a menos que a
    tirassem dele.
  stalls-immortal-share: >-
    Esse jogador foi eliminado em {share}% das partidas, sempre sem a carta em jogo, contra os {usual_share}% de
    costume.
  stalls-takers: >-
    {names} ainda podem tirar a carta dele. Ficaram de fora das partidas com e sem ela, então o efeito é menor em
    partidas reais.
  stalls-takers-one: >-
    {names} ainda pode tirar a carta dele. Ficou de fora das partidas com e sem ela, então o efeito é menor em partidas
    reais.
  stalls-long-game: A partida para assistir dura {turns} turnos.
  stalls-endless-game: A partida para assistir ainda continua após {turns} turnos.
  stalls-searched: >-
    Para achar o que arrasta o jogo, {players} bots que jogam todas as cartas que podem jogaram {games} partidas.
  stalls-whole-pack: >-
    Com o pacote inteiro, {games} partidas duraram {times} o que duram sem ele (entre {low} e {high}): {turns} turnos em
    média, contra {usual_turns}.
  stalls-whole-pack-alike: >-
    Em {games} partidas com o pacote inteiro, não se notou diferença de duração além do acaso: {turns} turnos em média,
    contra {usual_turns} sem ele.
  stalls-whole-game: Com todas as cartas, {games} partidas duraram {turns} turnos em média.
  stalls-singles: >-
    Cada uma das {count} cartas e personagens foi dada a um jogador desde o início, para ver se o jogo se alongava.
  stalls-singles-one: Uma carta ou um personagem foi dado a um jogador desde o início, para ver se o jogo se alongava.
  stalls-standing: >-
    Suas regras, objetivos, eventos e outras pilhas foram testados juntos, como aparecem em partidas comuns.
  stalls-pairs: >-
    Dos {pairs} pares que o pacote forma consigo mesmo e com as outras cartas carregadas, {tried} foram distribuídos
    juntos.
  stalls-limits: >-
    O que arrasta o jogo só foi procurado em uma mesa de {players}. Os bots não planejam, então não acham o que exige
    jogadas cuidadosas.
  stalls-not-dealt: Uma mesa de {players} não distribui {names}, então não se sabe se o jogo se alonga com isso.
  stalls-unblamed: O esforço acabou antes de se saber que parte do pacote alonga o jogo.
  stalls-no-games: >-
    Não foi possível jogar partidas suficientes para comparar a duração, então nenhuma carta foi testada nisso.
  stalls-all-too-long: >-
    As partidas são tão longas mesmo sem as cartas novas do pacote que não se testou se elas arrastam o jogo.
  stalls-staples: >-
    Uma parte tão grande do baralho é de {names} que não se testou se o jogo fica mais curto sem essas cartas.
  stalls-untried: O esforço acabou, ou as partidas falharam, antes de se saber se o jogo se alonga com {names}.
  stalls-pairs-untried: Não se testou se {count} pares arrastam o jogo.
  stalls-pairs-untried-one: Não se testou se um dos pares arrasta o jogo.
  stalls-failures: >-
    {count} partidas deram em uma falha, um ciclo sem fim ou cartas muito lentas, e sua duração não foi contada.
  stalls-failures-one: >-
    Uma partida deu em uma falha, um ciclo sem fim ou cartas muito lentas, e sua duração não foi contada.
  stalls-no-evidence: >-
    As partidas parecem bem mais longas com {names}, mas não se achou uma que mostre isso, então não é um achado.
  stalls-whole-pack-unknown: >-
    Não foi possível jogar partidas suficientes com o pacote inteiro para dizer quanto elas duram.
  stalls-standing-untried: >-
    Não há um jogo sem este pacote para comparar, então não se testou se suas regras, objetivos e outras pilhas arrastam
    o jogo.

  # Dominated cards
  dominance-found: "{worse} é estritamente pior que {better}: {ways}."
  dominance-evidence: O cenário mostra {better} e depois {worse} na mesma situação.
  dominance-at-times: em alguns casos {way}
  dominance-way-condition: tem uma condição a mais
  dominance-way-targets: tem menos alvos possíveis
  dominance-way-limit: permite menos usos
  dominance-way-windows: serve em menos ocasiões
  dominance-way-printed-life: tem menos vida
  dominance-way-more-cards: rende menos cartas
  dominance-way-less-cards: custa mais cartas
  dominance-way-more-life: cura menos
  dominance-way-less-life: custa mais vida
  dominance-way-life: deixa o jogador com menos vida
  dominance-way-pick: dá menos opções de carta
  dominance-way-target: afeta menos os outros jogadores
  dominance-way-gift: ajuda um adversário
  dominance-way-leaving: sai de jogo mais cedo
  dominance-way-turn: encurta o turno do jogador
  dominance-way-protection: protege menos
  dominance-way-strength: tem um efeito mais fraco
  dominance-way-ban: restringe o que o jogador pode fazer
  dominance-way-toll: faz o jogador pagar por outras jogadas
  dominance-way-uses: tem uma habilidade que vale em menos casos
  dominance-way-reach: tem alcance menor
  dominance-way-distance: deixa o jogador mais fácil de alcançar, ou os outros mais difíceis
  dominance-way-hand-limit: dá um limite de mão menor
  dominance-way-max-life: deixa a vida máxima mais baixa
  dominance-way-bang-limit: permite menos cartas Bang! por turno
  dominance-way-cards-to-draw: rende menos cartas na fase de compra
  dominance-way-other: muda uma regra para pior
  dominance-searched: "{count} cartas e personagens foram comparados, pelo código, com {officials} oficiais."
  dominance-searched-one: Uma carta ou personagem foi comparada, pelo código, com {officials} oficiais.
  dominance-no-cards: O pacote não tem cartas nem personagens para comparar com os oficiais.
  dominance-no-officials: Este jogo não tem cartas oficiais, então não há com o que comparar.
  dominance-blind-spot: >-
    Uma carta não é apontada só por ser fraca. Ela precisa ser igual a uma carta oficial do mesmo tipo, mas com uma
    desvantagem clara.
  dominance-unshown: >-
    O código de {cards} parece pior que o de uma carta oficial, mas não foi encontrada uma situação que mostre isso.
  dominance-unread: O código de {cards} é complexo demais para ser comparado com as cartas oficiais.
  dominance-unreached: Não sobrou esforço para comparar {cards} com as cartas oficiais.

  # Texts that differ from their code
  texts-difference: O texto de {name} diz {quotes}, mas o código {code}.
  texts-quote: “{quote}”
  texts-quote-translated: “{quote}” ({lang})
  texts-omission: O código de {name} {code}, mas o texto não diz isso.
  texts-omission-translated: O código de {name} {code}, mas o texto em {lang} não diz isso.
  texts-question: Qual dos dois vale?
  texts-no-example: >-
    Não foi encontrado um cenário que mostre o que esse código faz, então a dúvida vem só da leitura dele.
  texts-searched: Os números, alvos e efeitos de {count} textos foram comparados com o código, contando cada tradução.
  texts-searched-one: Os números, alvos e efeitos de um texto foram comparados com o código.
  texts-limits: >-
    Só as expressões mais comuns de um texto são lidas, então o resto ainda pode estar errado. Os textos de objetivos e
    de regras não são lidos.
  texts-not-compared: Não foi possível comparar o texto de {names} com o código.
  texts-not-compared-translated: Não foi possível comparar o texto em {lang} de {names} com o código.
  texts-without-text: Não há texto para comparar em {names}.
  texts-not-reached: Não sobrou esforço para ler o texto de {names}.

  # The rest goes on from "but its code".
  texts-instead: "{does} e {lacks}"
  texts-outright: "{does} direto, sem um tiro que se possa evitar"
  texts-for-each: "{does} para cada unidade contada"
  texts-has-number: usa o número {number}
  texts-has-numbers: usa os números {numbers}
  texts-has-term: menciona {term}
  texts-counts: usa {count} para {counter}
  texts-does-draw: compra {count} cartas
  texts-does-draw-one: compra uma carta
  texts-does-heal: cura {count} de vida
  texts-does-damage: tira {count} de vida
  texts-does-shoot: dá um tiro que tira {count} de vida
  texts-does-shoot-one: dá um tiro que tira 1 de vida
  texts-does-discard: descarta {count} cartas
  texts-does-discard-one: descarta uma carta
  texts-does-take: pega {count} cartas
  texts-does-take-one: pega uma carta
  texts-does-give: dá {count} cartas
  texts-does-give-one: dá uma carta
  texts-does-move: move {count} cartas
  texts-does-move-one: move uma carta
  texts-does-deal: usa {count} cartas de uma pilha
  texts-does-deal-one: usa uma carta de uma pilha
  texts-does-check: checa com {count} cartas
  texts-does-check-one: checa com uma carta
  texts-changes-reach: define o alcance como {count}
  texts-changes-hand_limit: define o limite de mão como {count}
  texts-changes-cards_to_draw: define as cartas da fase de compra como {count}
  texts-changes-misses: define as esquivas necessárias como {count}
  texts-raises-misses: aumenta em {count} as esquivas necessárias
  texts-lowers-misses: vale {count} esquivas
  texts-lowers-misses-one: vale uma esquiva
  texts-raises-distance: aumenta a distância em {count}
  texts-lowers-distance: diminui a distância em {count}
  texts-raises-reach: aumenta o alcance em {count}
  texts-lowers-reach: diminui o alcance em {count}
  texts-raises-hand_limit: aumenta o limite de mão em {count}
  texts-lowers-hand_limit: diminui o limite de mão em {count}
  texts-raises-cards_to_draw: soma {count} às cartas da fase de compra
  texts-lowers-cards_to_draw: tira {count} das cartas da fase de compra
  texts-raises-bang_limit: aumenta o limite de cartas Bang! em {count}
  texts-lowers-bang_limit: diminui o limite de cartas Bang! em {count}
  texts-raises-damage: aumenta a vida perdida em {count}
  texts-lowers-damage: diminui a vida perdida em {count}
  texts-raises-shoot: aumenta em {count} a vida que um tiro tira
  texts-lowers-shoot: diminui em {count} a vida que um tiro tira
  texts-raises-heal: aumenta a vida recuperada em {count}
  texts-lowers-heal: diminui a vida recuperada em {count}
  texts-at-least: exige {count} ou mais
  texts-at-most: exige {count} ou menos
  texts-tests-distance: compara a distância com {count}
  texts-tests-life: compara a vida com {count}
  texts-tests-held: compara um número de cartas com {count}
  texts-tests-rank: compara o valor da carta com {count}
  texts-tests-limit: permite {count} usos
  texts-tests-limit-one: permite um uso
  texts-some-draw: compra cartas
  texts-some-heal: cura
  texts-some-damage: tira vida
  texts-some-shoot: atira
  texts-some-discard: descarta cartas
  texts-some-take: pega cartas
  texts-some-check: faz uma checagem
  texts-some-misses: muda as esquivas necessárias
  texts-some-eliminate: elimina um jogador
  texts-some-gain_turn: dá outro turno
  texts-no-draw: não compra nenhuma carta
  texts-no-heal: não cura ninguém
  texts-no-damage: não tira vida de ninguém
  texts-no-shoot: não atira em ninguém
  texts-no-discard: não descarta nenhuma carta
  texts-no-take: não pega nenhuma carta
  texts-no-check: não faz nenhuma checagem
  texts-no-misses: não evita nenhum tiro
  texts-no-eliminate: não elimina ninguém
  texts-no-gain_turn: não dá outro turno
  texts-no-limit: não tem limite de usos
  texts-happens-to: faz isso com {whom}
  texts-aims-at: tem como alvo {whom}
  texts-party-you: o próprio dono da carta
  texts-party-one: um jogador qualquer, que pode ser o dono da carta
  texts-party-another: um só dos outros jogadores
  texts-party-someone: um só jogador
  texts-party-some: cada jogador que cumpre uma condição
  texts-party-others: cada um dos outros jogadores
  texts-party-all: todos os jogadores, inclusive o dono da carta
  texts-set-off-by-you: só reage quando se trata do dono da carta
  texts-set-off-by-another: só reage quando se trata de outro jogador
  texts-set-off-by-one: reage seja qual for o jogador
  texts-in-reach: segue o alcance da arma
  texts-anywhere: funciona a qualquer distância
  texts-term-hearts: copas
  texts-term-diamonds: ouros
  texts-term-clubs: paus
  texts-term-spades: espadas
  texts-term-start_turn: o início do turno
  texts-term-end_turn: o fim do turno
  texts-term-damage: uma perda de vida
  texts-term-heal: uma recuperação de vida
  texts-term-eliminate: uma eliminação
  texts-term-deck: o baralho
  texts-term-discard_pile: a pilha de descarte
  texts-term-player: as cartas de um jogador
  texts-term-hand_limit: o limite de mão
  texts-term-reach: o alcance
  texts-term-distance: a distância
  texts-term-cards_to_draw: as cartas da fase de compra
  texts-term-viewer: a distância a que o dono vê os outros
  texts-term-other: a distância a que os outros veem o dono
  texts-term-first: o jogador à esquerda
  texts-term-last: o jogador à direita

  # What each card does: what was searched
  activity-searched: >-
    Bots rápidos, que jogam ao acaso e raramente passam, jogaram {count} partidas numa mesa de {players}. Até quatro
    itens do pacote entraram em cada uma, e entraram de novo depois de sair, por isso apareceram mais do que vão
    aparecer entre pessoas.
  activity-searched-arranged: >-
    Outras {count} partidas foram armadas para as habilidades que não tinham mostrado efeito, com as cartas que o código
    delas cita, e com outras vidas, mãos e tamanhos de mesa. Sempre que uma delas agiu, a partida também foi continuada
    sem ela.
  activity-searched-arranged-one: >-
    Mais uma partida foi armada para as habilidades que não tinham mostrado efeito, com as cartas que o código delas
    cita, e com outras vidas e mãos.
  activity-searched-nothing: O pacote não tem carta, personagem, objetivo, evento nem regra para observar em partidas.
  activity-left-out-parts: >-
    Uma habilidade conta como funcionando se qualquer parte dela tem efeito, por isso um passo morto entre outros que
    funcionam não é encontrado.
  activity-left-out-unseen: >-
    Não se viu efeito de uma habilidade de cada um destes, mas ela teve poucas chances para ser dada como morta:
    {names}.
  activity-left-out-excused: >-
    Estes têm uma habilidade que não fez nada com os pacotes carregados. Isso não é um achado, porque uma regra ou uma
    parte de uma carta oficial pode ser destinada a outros pacotes: {names}.
  activity-then: "{first} {second}"

  # How a sentence about an ability begins. In Portuguese all four are feminine.
  activity-the-card: A carta
  activity-the-ability: A habilidade
  activity-the-named-ability: A habilidade `{id}`
  activity-the-temporary-ability: A habilidade temporária

  # What never works
  activity-dead: "{name} nunca tem efeito com os pacotes carregados."
  activity-partly-dead: "{name} tem {count} habilidades que nunca têm efeito com os pacotes carregados."
  activity-partly-dead-one: "{name} tem uma habilidade que nunca tem efeito com os pacotes carregados."
  activity-dead-idle: >-
    {it} agiu em {turns} turnos, e todas as vezes a partida seguiu exatamente como seguiria sem o efeito dela.
  activity-dead-turns-up: "{it} agiu em {turns} turnos, e tudo o que fez foi virar cartas. Ela nunca chegou a `{code}`."
  activity-dead-unnoticed: >-
    {it} alterou `{code}` em {turns} turnos, e isso nunca mudou o que alguém podia fazer, nem o que aconteceu.
  activity-dead-needless: >-
    {it} proibiu `{code}` em {turns} turnos, e isso nunca mudou o que alguém podia fazer, nem o que aconteceu.
  activity-dead-unchanged: "{it} se aplicou a `{code}` em {turns} turnos, e sempre deixou o valor como estava."
  activity-dead-condition: "{it} precisa de `{code}`. Isso foi testado em {turns} turnos, e nunca foi verdade."
  activity-dead-moment: "{it} espera por `{code}`. Esse padrão foi testado em {turns} turnos, e nunca correspondeu."
  activity-dead-target: "{it} precisa de um alvo de `{code}`. Isso foi testado em {turns} turnos, e nunca houve um."
  activity-dead-cost: "{it} custa `{code}`. Isso foi testado em {turns} turnos, e nunca pôde ser pago."
  activity-dead-limit: "{it} tem o limite `{code}`. Isso foi testado em {turns} turnos, e nunca sobrou um uso."
  activity-dead-off: "{it} estava desligada em cada um dos {turns} turnos em que o momento dela chegou."
  activity-dead-unplayable: "{it} esteve à disposição em {turns} fases de jogo, e nunca foi uma jogada permitida."
  activity-dead-waiting: "{it} esteve em vigor em {turns} turnos, e `{code}` nunca aconteceu enquanto esteve."
  activity-dead-unread: "{it} esteve em vigor em {turns} turnos, e nada leu `{code}` enquanto esteve."
  activity-dead-lasts-turn: Ela acaba com o turno em que é criada.
  activity-dead-lasts-play: Ela acaba com a jogada que a cria.

  # What to see in the scenario of such a finding
  activity-see-acted: No cenário ela age, e isso não dá em nada.
  activity-see-tested: No cenário esse teste é feito e falha, por isso não dá em nada.
  activity-see-waiting: No cenário o turno passa, e ela não dá em nada.
  activity-see-unplayable: No cenário {player} a tem na fase de jogo, e não pode jogá-la.
  activity-see-value: No cenário {player} a tem, e {about} é {number}, como seria sem ela.
  activity-see-nearest: >-
    Das mesas testadas, esta é a que chega mais perto de passar no teste, que aqui compara {left} com {right}.

  # The summary of an item
  activity-summary: "{name} entrou em {count} partidas."
  activity-summary-one: "{name} entrou em uma partida."
  activity-summary-rule: A regra {name} foi observada em {count} partidas.
  activity-summary-rule-one: A regra {name} foi observada em uma partida.
  activity-summary-blank: "{name} não tem habilidade própria."
  activity-summary-unreached: "{name} não entrou em nenhuma partida, porque o esforço acabou."
  activity-summary-arranged: O que elas não mostraram foi contado em {count} partidas armadas para isso.
  activity-summary-arranged-one: O que elas não mostraram foi contado numa partida armada para isso.
  activity-summary-placed: A carta foi posta em jogo {times}.
  activity-summary-idle: Não se viu nenhum efeito.
  activity-summary-unseen: "{it} não foi vista fazendo nada."
  activity-summary-more: "{count} tipos mais raros de ocasião não estão listados."
  activity-summary-more-one: Um tipo mais raro de ocasião não está listado.

  # One kind of occasion
  activity-played: "{it} foi jogada {times} {moment}{turns}: {results}."
  activity-used: "{it} foi usada {times} {moment}{turns}: {results}."
  activity-triggered: "{it} foi disparada {times} {moment}{turns}: {results}."
  activity-allowed: "{it} {act}, o que permitiu jogar {plays} {often}{turns}."
  activity-ruled-out: "{it} {act}, o que impediu de jogar {plays} {often}{turns}."
  activity-mattered: "{it} {act}, o que mudou o que aconteceu {often}{turns}."
  activity-act-modify: alterou {about}
  activity-act-forbid: proibiu {about}
  activity-times: "{count} vezes"
  activity-times-one: uma vez
  activity-in-turns: em {count} turnos
  activity-in-turns-one: em um turno
  activity-turns-own: ", só no próprio turno"
  activity-turns-other: ", só no turno de outro jogador"
  activity-turns-mixed: ", {own} no próprio turno e {other} no de outro jogador"
  activity-the-rules: o próprio turno
  activity-moment-condition: pela sua condição
  activity-moment-play-phase: na fase de jogo
  activity-moment-trigger: por {action}
  activity-moment-window: durante {action}
  activity-moment-played: quando alguém jogou {sources}
  activity-moment-played-one: quando alguém jogou {sources}
  activity-moment-used: quando alguém usou {sources}
  activity-moment-used-one: quando alguém usou {sources}
  activity-aside: "{text} ({aside})"

  # The core's commonest actions, by their names in the code. In Portuguese none begins with "o" or "a", since "por"
  # comes first.
  activity-term-affect: um efeito de carta sobre um jogador
  activity-term-check: uma checagem
  activity-term-damage: um ferimento
  activity-term-discard: um descarte
  activity-term-discard_all: uma perda de todas as cartas
  activity-term-discard_phase: uma fase de descarte
  activity-term-draw: uma compra
  activity-term-draw_phase: uma fase de compra
  activity-term-dying: uma última chance de quem está morrendo
  activity-term-eliminate: uma eliminação
  activity-term-end_turn: um fim de turno
  activity-term-equip: uma entrada de carta em jogo
  activity-term-give: uma entrega de carta
  activity-term-hazards: uma fase de checagens do início do turno
  activity-term-heal: uma cura
  activity-term-phase_draw: uma compra da fase de compra
  activity-term-play: uma jogada
  activity-term-play_phase: uma fase de jogo
  activity-term-reshuffle: um reembaralhamento
  activity-term-retire: uma saída da partida
  activity-term-shoot: um tiro
  activity-term-start_turn: um início de turno
  activity-term-take: uma tomada de carta

  # Its commonest values, and fields of actions
  activity-term-amount: a quantidade
  activity-term-bang_limit: o limite de cartas Bang!
  activity-term-cards_to_draw: o número de cartas a comprar
  activity-term-counts_as: o que uma carta vale
  activity-term-distance: a distância
  activity-term-hand_limit: o limite de mão
  activity-term-max_life: a vida máxima
  activity-term-misses: o número de esquivas necessárias
  activity-term-reach: o alcance
  activity-term-suit: o naipe

  # What came of it
  activity-as-its-cost: "{result} como custo"
  activity-range: "{low} a {high}"
  activity-cards: "{count} cartas"
  activity-cards-one: 1 carta
  activity-result-hand-up-own: o jogador ganhou {cards}
  activity-result-hand-up-others: outros ganharam {cards}
  activity-result-hand-down-own: o jogador perdeu {cards} da mão
  activity-result-hand-down-others: outros perderam {cards} da mão
  activity-result-front-up-own: o jogador ganhou {cards} em jogo
  activity-result-front-up-others: outros ganharam {cards} em jogo
  activity-result-front-down-own: o jogador perdeu {cards} em jogo
  activity-result-front-down-others: outros perderam {cards} em jogo
  activity-result-life-up-own: o jogador recuperou {count} de vida
  activity-result-life-up-others: outros recuperaram {count} de vida
  activity-result-life-down-own: o jogador perdeu {count} de vida
  activity-result-life-down-others: outros perderam {count} de vida
  activity-result-left-own: o jogador saiu da partida
  activity-result-left-others: outro jogador saiu da partida
  activity-result-counter-up: o contador {about} subiu {count}
  activity-result-counter-down: o contador {about} caiu {count}
  activity-result-counter-set: o contador {about} mudou
  activity-result-another_turn: ela deu um turno extra
  activity-result-further_turns: ela deu mais um turno extra
  activity-result-turn_lost: o resto do turno foi perdido
  activity-result-play_over: ela encerrou a fase de jogo
  activity-result-spent: a própria carta saiu de jogo
  activity-result-rarer: houve também resultados mais raros
  activity-result-entered: um jogador voltou à partida
  activity-result-finished: a partida acabou
  activity-result-shown: cartas foram mostradas
  activity-result-field: ela alterou {about}
  activity-result-cancelled: ela cancelou o que estava acontecendo
  activity-result-replaced: ela substituiu o que estava acontecendo
  activity-result-temporary: ela criou uma habilidade temporária
  activity-result-answered: ela foi respondida e não deu em nada
  activity-result-prevented: outra carta impediu o efeito dela
  activity-result-moved: ela só virou ou moveu cartas
  activity-result-paid: o custo foi tudo o que ela fez
  activity-result-other: ela mudou algo que não é mostrado
  activity-result-nothing: não deu em nada

  # Examples
  activity-example-untold: Os jogadores não são informados do que isso faz para {player}.
  activity-example-coming: "Isto está para acontecer: “{told}”"
  activity-example-occasion: A ocasião é {action}.
  activity-example-passive: "{act} {outcome}"
  activity-example-held: "{player} a tem"
  activity-example-in-force: Ela está em vigor
  activity-example-modifier: "{whose}, e {about} é {after} em vez de {before}."
  activity-example-ban: "{whose}, e ela proíbe {about}."
  activity-example-allowed: Por isso {player} pode escolher “{option}”.
  activity-example-ruled-out: Por isso {player} não pode escolher “{option}”.
  activity-example-without: "Sem ela: {told}"
  activity-example-with: "Só com ela: {told}"
  activity-example-otherwise: A partida então toma outro rumo do que tomaria sem ela.

studio:
  not-loaded: "O pacote ainda não foi carregado. Corrija os erros dele primeiro."
  has-a-pack: "Este estúdio já tem um pacote."
  no-such-source: "Esse arquivo não faz parte dos pacotes carregados."
  bad-pack-name: "`{folder}` não pode ser o nome de um pacote: já é o de um pacote embutido, ou não tem letras. Escolha outro."
  folder-taken: "`{folder}` já existe. Escolha outro nome, ou remova-o primeiro."
  cannot-make-folder: "Não foi possível criar {folder}: {reason}."
  cannot-write: "Não foi possível gravar {file}: {reason}."
  scenario-cannot-open: "Não é possível abrir esse cenário. Corrija os erros dele primeiro."
  step-fails: "Um dos passos falha. Corrija-o, ou volte para antes dele."
  nothing-has-happened: "Ainda não aconteceu nada. Faça uma jogada primeiro. Para testar que uma jogada é recusada, clique na carta e depois em Esperar isto."
  bot-cannot-move: "O robô não consegue jogar aqui, então o lugar volta a ser seu. {reason}"
  study-failed: "O estudo falhou. O terminal do estúdio diz por quê."

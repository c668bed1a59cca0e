# All that the engine itself says, in English. To add a language, copy this file and translate the texts;
# docs/translating.md has the steps. The names and texts of the game are in the packs.
#
# A {part} is filled in, and {part:,} is a number with its separators. An entry whose key ends with `-one` is taken
# when its {count} is 1.

# What all the other sections use.
general:
  thousands-separator: ","
  decimal-separator: .
  both: "{first} and {second}"
  either: "{first} or {second}"
  sequence: "{first} {second}"
  verbatim: "{text}"
  did-you-mean: Did you mean `{name}`?
  unknown-name: Nothing here is called `{name}`.
  no-such-language: "There is no language `{name}`. The languages are: {languages}."

# The words of a typed move, with commas between them. The first is the usual one. Accents do not matter.
typed-moves:
  play: play, plays
  use: use, uses
  discard: discard, discards
  choose: choose, chooses
  pass: pass, passes
  end: end, ends

  # As in `play CARD as CARD on CARD of PLAYER`, and `end turn`. Each is a single word
  as: as
  on: on, at, against
  of: of
  turn: turn

  # Words that are passed over
  filler: i, a, an, the, my, please

# Why a move was not made.
moves:
  game-over: The game is over.
  not-an-option: "`{move}` is not an option now."
  another-decision: "`{move}` belongs to another decision."
  with-options: "{problem} The options are: {options}."
  may-mean: "`{move}` may mean: {options}."
  nothing-to-cancel: "There is no play to take back: only one that is still being paid for can be."
  nothing-to-undo: There is no move to take back.
  no-such-signal: "`{name}` is not a signal. The signals are: {signals}."
  no-signals: "`{name}` is not a signal. The signals are: none."

  # A typed move
  which: "Which do you mean: {options}?"
  only: Do you mean {options}?
  range: The options go from 1 to {last}.
  typed-form: A move reads `play CARD on PLAYER`.

  # The move notation, whose own words are English in every language
  forms: >-
    A move is one of: P plays CARD [as CARD] [on TARGET], P uses SOURCE [on TARGET], P discards CARD, P chooses THING, P
    passes, P ends turn.
  not-a-thing: "`{word}` is not a card or a player."
  quote-names: "A name with spaces goes in double quotes: \"Big Ann\"."
  not-a-face: "`{word}` is not a card's face."
  write-a-face: Write a rank (2 to 10, J, Q, K, A) and a suit (H, D, C, S), as in `bang/AS`.
  must-follow: Something must follow `{word}`.
  too-short: A move starts with a player and a verb.
  no-player: A move starts with its player's name.
  not-a-verb: "`{word}` is not a move's verb."
  does-not-fit: "`{word}` does not fit here."
  hyphens: An id has hyphens, not spaces.

# Why a table cannot be set as it was asked for.
seating:
  bad-name: >-
    {name} cannot be a player's name. Use 1 to {longest} printable characters, with no double quote and no space at
    either end.
  same-name: Two players have the same name.
  no-such-player: "There is no player {name}. The players are: {players}."
  no-table: The loaded packs have no table for {players} players. They cover {sizes} players.
  no-table-at-all: The loaded packs have no table for {players} players. They cover no number of players.
  pack-with-table: The built-in pack `{pack}` has a table for {players}.
  no-such-bot: There is no bot `{name}`.
  the-bots: "The bots are: {bots}, or your own as `module:Class`."

# Why a server refuses a request.
refusals:
  # The message itself
  not-json: This is not JSON.
  message-too-large: A message may have at most {most:,} bytes.
  batch-size: A batch holds 1 to {most} requests.
  not-a-request: A request is an object whose `id` is text or a number.
  incomplete-request: 'A request needs `"jsonrpc": "2.0"` and a `method`.'
  no-such-method: There is no such method.
  known-methods: "The methods are: {methods}."
  too-many-messages: A connection may send {rate} messages a second. Slow down, and send it again.
  server-failed: The server failed; its log says why.

  # Who may do what
  needs-key: >-
    Only the host can open tables here. Give the `key` that `bang serve` prints when it runs with --public-url or
    --host.
  pack-needs-trust: "Only the host's own program may add a pack: use --stdio or --trust."
  seed-needs-trust: Whoever knows the seed knows every card, so it needs --stdio or --trust, and no lobby.
  wrong-token: That is not the token of a seat at this table.
  wrong-host-token: That is not the host's token for this table.
  not-invited: This link gives no seat, or no longer does. Ask the host for a new one.

  # Packs and bots
  no-such-pack: This server has no pack `{name}`.
  offered-packs: "It offers: {packs}."
  pack-already-there: This server has that pack already.
  packs-conflict: "These packs do not go together:\n{faults}"
  no-such-bot: "There is no bot `{name}`. The bots are: {bots}."

  # Seats
  no-such-seat: "There is no seat `{name}`. The seats are: {seats}."
  seat-taken: "{player}'s seat is taken."
  named-seat-taken: "{player}'s seat is taken. If it is yours, ask the host to free it."
  every-seat-taken: Every seat is taken.
  named-seat-is-out: "{player} is out of the game. Choose a seat with `player`: {seats}."
  no-seat-of-that-name: "The cards are dealt, and no open seat has that name. Choose a seat with `player`: {seats}."
  names-are-fixed: The cards are dealt, so the seats keep their names.
  connected-and-not-idle: >-
    {player} is connected, so a bot can take over only once he has kept the table waiting for {seconds} seconds.
  away-and-not-idle: >-
    {player} is away, so a bot can take over only once he has kept the table waiting for {seconds} seconds.
  nothing-to-say: There is no text to say.

  # The game
  no-such-table: There is no such table on this server.
  table-closed: The host has closed this table.
  not-dealt: The cards are not dealt yet. The host starts the game with `table.start`.
  game-over: The game is over.
  not-your-decision: The open decision is {player}'s.
  stale-decision: The open decision is number {open}, not {given}.
  rematch-too-early: A rematch must wait until this game is over.
  secrets-too-early: This would show every secret, so it must wait until the game is over.
  no-such-step: This game has steps 0 to {last}.

  # Limits
  server-full: This server holds at most {most} tables in play. Try again when one has ended.
  connection-has-its-share: One connection may have at most {most} of this server's tables in play. Close or finish one.
  address-has-its-share: One address may have at most {most} of this server's tables in play. Close or finish one.
  too-many-watched: One connection can watch at most {most} seats. Call `table.unwatch` first.
  too-much-chat: A seat may have {most} lines of chat in {seconds} seconds. Wait a moment, and try again.
  too-many-seat-changes: >-
    A seat may have {most} changes of holder or name in {seconds} seconds. Wait a moment, and try again.
  too-many-practices: >-
    `{bot}` has not practised these rules at this size, and this server's limit of practices in an hour is {most}.
    Choose another bot, or try again in {minutes} min.

  # The database. {why} is a whole sentence.
  database-failed: "The server's database failed, so nothing changed: {error}."
  table-in-use: Another `bang serve` has this table open. Use that one, or stop it.
  table-damaged: This table cannot be opened. {why} The server's owner may have it in a backup.
  cannot-replay: This game cannot be replayed. {why}

# What a whole table is told about its seats.
announcements:
  seated: "{player} has sat down."
  taken-over: Somebody has sat down as {player}, and can see that seat's role and cards.
  renamed: "{earlier} is now called {player}."
  left: "{player} has left the table."
  returned: "{player} has taken the seat back."
  freed: The host has freed {player}'s seat, and has a new link for it.
  handed-to-bot: A bot now plays for {player}.
  timed-out: "{player}'s time ran out, so a bot made that move."

# What keeps a hosted table from going on, and what has been damaged in the server's database.
table-problems:
  cut-off: The bots have stopped, since this game does not seem to end. They go on when a person moves or sits down.
  bot-failed: A bot failed; the server's log says why.
  bot-cannot-move: "A bot cannot move: {fault}"
  bots-wait-for-database: The bots wait until they can store their moves. {why}

  # Why a table cannot be opened
  packs-do-not-load: Its packs do not load.
  packs-changed: Its packs were changed after they were stored.
  deal-damaged: The record of its deal is damaged.
  seats-damaged: The record of its seats is damaged.
  moves-lost: Some of its moves are lost or damaged.

  early-move-missing: Move {number} is missing from the server's database, so this game cannot be replayed.

  # Databases hold the following in English. If that changes, what they hold is no longer translated.
  move-no-longer-fits: Move {number} no longer fits, so the game went back to it.
  move-missing: Move {number} is missing, so the game went back to it.
  move-damaged: Move {number} or a later one is damaged, so the game went back to it.
  move-kept: That move is kept in the server's database.
  move-and-later-kept: That move and the {count} after it are kept in the server's database.
  later-kept: What came after it is kept in the server's database.

# When an ability fired and why it did not, for the studio's Why? and for `bang test --why`.
firing:
  fired: It fired for {player}.
  modified: It made `{value}` {new}, from {old}.
  offered: "{player} could use it."
  forbidden: "`{ability}` forbade it."
  off: It was switched off by `{ability}`.
  condition: "This part of its condition was false: `{text}`."
  condition-for-target: "This part of its condition was false for the target {target}: `{text}`."
  limit: Its limit of `{text}` was spent.
  cost: "Its cost could not be paid: `{text}`."
  target: "It had no target, since this gave none: `{text}`."
  own-event: It does not answer what it did itself, nor the event that brought it in.

  # Its pattern
  no-match: Its pattern `{pattern}` did not match `{event}`.
  no-match-at-all: Its pattern `{pattern}` did not match what happened.
  another-asked: "{player} was asked, so its pattern `{pattern}` did not match."
  not-asked: Its holder was not asked during `{event}`, so `{pattern}` did not match.
  you-is: Here `you` is {player}.
  not-set-up: It was not set up by the time of any `{pattern}`.
  unfinished: Its moment never came. `{event}` began, but was cancelled or has not ended.
  never: Its moment never came. Nothing like `{pattern}` happened.

  # How `bang test --why` lists them
  after-move: "after `{move}`: {finding}"
  at-the-start: "at the start: {finding}"
  without-its-card: In {count:,} scenarios without its card
  without-its-card-one: In 1 scenario without its card

  # Where its card was. One of the last two ends each of the first two
  wrong-zone: "It works from `{zone}`: {whereabouts}."
  inactive-zone: "It was not in an active zone: {whereabouts}."
  lay-in: its card lay in {zone}
  no-copy: its card has no copy in this game

# The game in a terminal.
terminal:
  welcome: Type a number to choose, or `help`.
  learning: Learning the rules
  practising: Practising
  will-practise: The bots first practise these rules, for up to about {minutes} min on one core. The result is kept.
  practice-failed: A process died while the bots practised. If memory is short, lower --jobs.
  you-are: You are {name}.
  player: Player
  you: you
  out: out
  turn-of: "Turn: {name}"
  your-turn: Your turn
  table: The table
  your-hand: Your hand
  empty: no cards
  on-top: "{card} on top"
  unseen: "{count} face down"
  you-won: You win!
  you-lost: You lose.
  you-are-out: You are out. Press Enter to watch the rest, or type `undo`.
  seed: Seed {seed}.
  cut-off: Cut off after {count:,} decisions.
  type-a-number: Type a number from 1 to {count}, a move, or `help`.
  type-one: Type 1 or press Enter, or type `help`.
  hint: "Hint: {number}. {option}"
  hint-chance: Your chance of winning is then about {chance}.
  hint-other: "Or {number}. {option}: {chance}"
  hint-roles: "{name} may be: {roles}"
  weighs: "{name} weighs his chance to win: {options}"
  allowed: That move is allowed.
  undone: Your last move is taken back.
  nothing-to-cancel: You are not paying for a play.
  nothing-to-undo: You have no move to take back.
  cannot-undo: "The move cannot be taken back: {reason}"
  signals: "The signals of this game: {names}."
  no-signals: This game has no signals.
  faulty-card: "A card's rules failed, so the move was not made:"
  faulty-bot: "A bot made an illegal move: {reason}"
  output-closed: The output was closed.
  kept: "The game is saved. To go on with it:"
  finished-kept: "The game is kept, and `bang playtests` will count it:"
  finished-not-kept: "The game is not kept for `bang playtests`. Cannot write {file}: {reason}."
  taken: "{file} already exists. Choose another name."
  cannot-write: "Cannot write {file}: {reason}."
  not-saved: The game is not saved, so you are still in it. Type `save FILE` to save it elsewhere, or `quit anyway`.
  no-autosave: "The game cannot be saved as it goes: {reason}. Type `save FILE` to save it elsewhere."
  went-further: "This game went further before it was cut off. To go on from there instead:"
  cannot-open: "Cannot open {file}: {reason}"
  no-finished-table: It must name exactly one table, whose game is over. `bang playtests` with that database names them.
  none-kept: There is no saved game to resume. Start one with `bang play`.
  file-needs-resume: Write `--resume {file}` for a saved game, or `--with {file}` for a pack.
  set-by-save: A saved game has its own table, so `--resume` does not go with `{flag}`.
  no-such-seat: "This game has no player `{name}`. The players are: {names}."

# What `help` lists in the terminal: how each thing is typed, and what it does.
terminal-help:
  number-form: "3"
  number: choose option 3
  play-form: play CARD [as CARD] [on TARGET]
  play: a move in words
  other-moves-form: use, discard, choose
  other-moves: other moves
  pass-form: pass, end
  pass: decline; end your turn
  why-form: why MOVE
  why: why it is not allowed
  own-cards-form: card
  own-cards: the texts of your cards
  card-form: card NAME
  card: of a card, player, pile or option number
  table-form: table
  table: the whole table, with every pile
  log-form: log
  log: all that you saw happen
  hint-form: hint
  hint: what a bot would do, and why
  cancel-form: cancel
  cancel: take back the play that you are paying for
  undo-form: undo
  undo: take back your last move
  save-form: save [FILE]
  save: save, and play on
  quit-form: quit
  quit: save and leave, as Ctrl-C does
  signal-form: signal NAME
  signal: tell the game what you did

# The terminal's commands, with commas between their words. The first is the usual one.
typed-commands:
  help: help, h, ?
  card: card, cards
  table: table
  log: log
  hint: hint
  why: why, why not
  undo: undo
  cancel: cancel
  signal: signal
  save: save
  quit: quit, q, exit

  # As in `quit anyway`
  anyway: anyway

# Why a saved game or a server's database cannot be read.
unreadable-games:
  no-save: This is not a saved game.
  cut-short: This saved game is cut short or damaged.
  damaged: This saved game is damaged, or was changed after it was written. Try another copy of it.
  bad-packs: The packs in this saved game do not load. `bang play --resume` with its file says why.
  newer-save: A later release saved this game. Upgrade bang-engine.
  too-large: It is too large to be a saved game.
  no-ordinary-file: It is not an ordinary file.
  forbidden: You have no permission to read it.
  system: The system cannot read it ({detail}).
  foreign-database: It is another program's database. Name the one that `bang serve` made.
  newer-database: A later release made this database. Upgrade bang-engine.
  database: The database is damaged, empty or locked. Try again, or try a backup of it.
  table: A part of this table's record is lost or damaged. Try a backup of the database.

# The reports of `bang simulate`, `compare`, `rate` and `sweep`.
lab:
  # Figures
  span: "{middle} ({low} to {high})"
  points: "{middle} points ({low} to {high})"
  range: "{low} to {high}"
  range-of-points: between {low} and {high} points
  range-of-turns: between {low} and {high} turns
  with-bots: "{value} with `{bots}`"
  all: All
  nobody: Nobody
  no-role: No role
  no-card: No card
  no-edge: nothing to compare with
  average-card: A card from the deck
  average-of-cards: an average card
  average-of-characters: an average character
  seat-number: Seat {number}
  the-team: the {name} team
  the-role: the {name} role
  the-seat: seat {name}
  at-size: "{group} at {size} players"
  without-variant: Without the variant
  as-they-are: As they are

  # Titles
  simulation: Who wins
  comparison: "{name}: what it changes"
  comparisons: What the variants change
  rating: How strong is {name}?
  ratings: How strong are they?
  target: Which value balances {name}?
  verdict: Verdict
  tried: What was tried
  method: How this was measured
  by-size: Win rates by table size
  by-size-of: "{name}: win rates by table size"
  by-bots: "{name}: is it the rule or the bots?"
  roles: Roles
  characters: Characters
  cards: Cards, times a game
  ladder-of-cards: The ladder of cards
  ladder-of-characters: The ladder of characters
  by-role: By the holder's role
  misses: How far each value is from the target
  counts: "Counted: {pattern}"
  kills-by-role: Who eliminates whom, in 100 games
  kills-by-card: Eliminations by card, in 100 games
  feel: How a game feels
  feel-of: "{name}: how a game feels"
  extremes: The extreme games
  extremes-of: "{name}: the extreme games"
  ranking: Ranked by {figure}, at {sizes} players
  examples: Games to watch

  # Columns
  players: Players
  team: Team
  who: Who
  role: Role
  character: Character
  card: Card
  name: Name
  rules: Rules
  value: Value
  bots: Bots
  games: Games
  trials: Trials
  win-rate: Win rate
  fair: Fair share
  without: Without
  with: With
  change: Change in points
  gain: Gain in points
  miss: Points off
  edge: Points over his roles
  eliminated: Eliminated
  median-turn: Median turn
  played: Played
  used: Used in play
  held: Held unused
  had-effect: Had an effect
  killer: By
  victim: Victim
  per-game: Times a game
  at-all: Games with any
  count-change: Change
  winners: Winners
  turns: Turns
  command: Command
  figure: Figure
  wait-head: Wait as a share
  wait_turns-head: Wait in turns
  early-head: Out before a first turn
  length-head: Length in turns
  evenness-head: Gap in points
  team-head: Wins of {team}
  wait-column: Wait share
  wait_turns-column: Wait turns
  early-column: Early
  length-column: Length
  evenness-column: Gap
  ties-column: Ties
  feel-change: Change in points or turns
  held-bots: "{bots}, play held"

  # Keys to the charts
  rate-key: >-
    The dot is the win rate and the bar its 95% interval. The upright line is the team's fair share, its share of the
    seats.
  seat-key: >-
    The dot is the share of the wins and the bar its 95% interval. Seat 1 plays first, and a tie splits a win. The
    upright line is an equal share.
  roles-key: >-
    Each figure is that of one player who was dealt the role, and a shared win counts in full. The turn is that of his
    first elimination.
  edges-key: >-
    Only a highlighted character is clearly strong or weak. Among so many, another's interval may miss 0 by chance.
  ladder-key: Rows whose intervals overlap may belong in either order.
  range-key: >-
    Where a figure is a range, the bar is that range, and the dot and any single rates are only those of the first bots.
  ring-key: The ring is the rate without the variant.
  cards-key: >-
    A card's gain is what one more of it in the hand adds to that player's chance of winning. Bars are 95% intervals.
  characters-key: >-
    A character's gain is how much more often a seat wins with him than with another. Bars are 95% intervals.
  misses-key: The upright line is the target. Values that were clearly far from it got fewer games.
  feel-key: >-
    The wait is what the first player out sits through, as a share of the game and in turns. It is 0 if nobody is
    eliminated. The next figure is the share of the games in which somebody is out before his first turn. Turns are
    those of the finished games. Brackets hold 95% intervals.
  feel-range-key: A figure with no middle is a range, which covers bots that disagree or are still learning.
  ranking-key: >-
    The gap is how many points the furthest team or seat is from its fair share, at any table size that was played. The
    wait is what the first player out sits through, as a share of the game and in turns. “Early” counts the games in
    which somebody is out before his first turn. The length is in turns. The ties are the rows that these games cannot
    tell from this one.

  # What a variant is
  new: New
  changed: Changed
  removed: Removed
  gone: No {name}
  was: "It was: {text}"
  no-difference: It differs in nothing from the rules.
  table-of: The table of {size}
  copies: "Copies: {count}"
  life: "Life: {count}"

  # Caveats
  doubted: >-
    These bots do not understand the rules, so do not rely on any figure here. {reasons} Leave out `--bots`, and they
    will practise first.
  practised-because: "{reasons} So these bots practised the rules first."
  unsettled: >-
    The bots may have more to learn than their practice taught them, so the findings are ranges. A range covers all the
    bots that played, and reaches as far again as the figure moved in the second half of the practice. `--practice
    {more}` lets them go on for longer.
  either-way: "For the {team} team it could go either way: {change}."
  disagree: "The bots disagree about {name}, so only a range can be given: {range}. It is {each}."
  miss-of: how far {value} is from the target
  all-cut-off: >-
    Every game was cut off unfinished ({unfinished} of {games}), so nothing can be said about who wins. Check that a
    game can end.
  many-cut-off: >-
    Many games were cut off unfinished: {unfinished} of {games}. The figures are those of the rest, and each interval is
    widened to cover however those games might have ended.
  cut-off: "Some games were cut off unfinished: {unfinished} of {games}. The intervals allow for that."
  no-pair: No deal was finished both with and without the variant, so nothing can be said about what it changes.
  values-cut-off: With {values}, every game was cut off unfinished, so nothing can be said there.

  # Who wins
  favours: At {size} players the game favours {group}, which wins {rate} where its fair share is {fair}.
  even-teams: At {size} players no team clearly wins more than its share of the seats.
  even-seats: At {size} players no place in the order of play is clearly favoured.
  unequal-roles: "The dealt role matters: {best} wins {most}, and {worst} only {least}."
  all-rates: "Wins: {rates}."
  win-alone: At {sizes} players, each plays for himself. Wins go by seat, and seat 1 plays first.
  length: A game takes about {turns} turns, and four in five take {least} to {most}.
  roles-changed: >-
    In {share} of the games, somebody ended with another role or side. His result counts for the role that he was dealt.
  lone-wins: In {share} of the games, only some of the {team} team's players won. That counts as a win for it.
  no-winner: Nobody wins {share} of the games.
  no-ties: No game ended in a tie.
  ties: Several players share the win in {share} of the games.
  strong-characters: "Clearly stronger than the average character: {names}."
  weak-characters: "Clearly weaker than the average character: {names}."
  no-standout-characters: None of the {count} characters is clearly strong or weak in these games.
  strong-cards: "Clearly stronger than the average of these cards: {names}."
  weak-cards: "Clearly weaker than the average of these cards: {names}."
  no-standout-cards: None of the {count} cards is clearly above or below their average in these trials.

  # What a variant changes
  same: No game went differently, so every difference is exactly 0.
  alone-with-it: With this variant each player plays for himself, so the games are compared by seat. Seat 1 plays first.
  alone-without-it: >-
    Without this variant each player plays for himself, so the games are compared by seat. Seat 1 plays first.
  alone-in-both: Each player plays for himself, so the games are compared by seat. Seat 1 plays first.
  no-team-change: No team clearly gains or loses. Any change is likely to be under {most} points.
  no-seat-change: No seat clearly gains or loses. Any change is likely to be under {most} points.
  new-team: The new {team} team wins {rate}.
  more: "{group} wins more often: {change}, from {before} to {after}."
  less: "{group} wins less often: {change}, from {before} to {after}."
  more-by-range: "{group} wins more often with all these bots: {change}."
  less-by-range: "{group} wins less often with all these bots: {change}."
  noise: For the {team} team, {change} could be noise.
  settle: About {games} games would settle a change of that size.
  settle-tiny: About {games} games would settle a change of half a point.
  still-favours: At {size} players the game still favours {group}, which wins {rate} where its fair share is {fair}.
  now-favours: At {size} players the variant favours {group}, which wins {rate} where its fair share is {fair}.
  no-longer-favours: At {size} players the game favoured {group}. With the variant, it does not clearly favour anybody.
  longer: "Games are longer: {now} turns, against {before}."
  shorter: "Games are shorter: {now} turns, against {before}."
  as-long: "Games are not clearly longer or shorter: {now} turns, against {before}."
  by-size-differs: "For {group} it depends on the table: {least} points at {low} players, and {most} at {high}."
  adapting: >-
    Part of this comes from how the bots adapt: for {name} it is {own} points, but {other} with their play held as it
    was.
  holds: "The finding holds with other bots: {checks}."
  unconfirmed: Other bots ({checks}) find the same within chance, but their games were too few to confirm all of it.
  agrees: Other bots ({checks}) find the same within chance.
  card-use: "{name} is played {times} times a game. `bang rate` says how strong it is."
  strong: "{name} is strong: {edge} against others in the same role."
  weak: "{name} is weak: {edge} against others in the same role."
  middling: "{name} is not clearly strong or weak: {edge} against others in the same role."
  incomparable: "There is nothing to compare {name} with: no game had his role without him."
  hardly-used: The bots hardly used {names} (less than once in {games} games), so these figures say little of that.
  warning: "Warning: {text}"

  # How a game feels
  wait: The first player out sits through {wait} of the game.
  wait_turns: His mean wait is {turns} turns.
  wait-by-size: That is {least} at {low} players, and {most} at {high}.
  without-falls: Nobody is eliminated in {share} of the games, and those count as no wait.
  no-falls: Nobody was eliminated in any finished game, so nobody had to wait for its end.
  early: In {share} of the games, somebody is eliminated before his first turn.
  never-early: Nobody was eliminated before his first turn. That is likely to happen in under {most} of all games.
  the-wait: the wait of the first player out as a share of the game
  the-wait_turns: the wait of the first player out in turns
  the-early: eliminations before a first turn
  the-length: the length of a game
  the-change: what happens to {figure}
  wait-more: "The first player out waits for a larger share of the game: {now}, against {before}."
  wait-less: "The first player out waits for a smaller share of the game: {now}, against {before}."
  wait-same: "The share of the game that the first player out waits does not clearly change: {now}, against {before}."
  wait_turns-more: "In turns, the wait is longer: {now}, against {before}."
  wait_turns-less: "In turns, the wait is shorter: {now}, against {before}."
  wait_turns-same: "In turns, the wait does not clearly change: {now}, against {before}."
  early-more: "Somebody is eliminated before his first turn more often: in {now} of the games, against {before}."
  early-less: "Somebody is eliminated before his first turn less often: in {now} of the games, against {before}."
  feel-by-range: For {figure}, the change is {change}.

  # The extreme games
  longest_game: The longest game took {turns} turns.
  longest_game-cut-off: The longest game was cut off unfinished in turn {turns}.
  longest_turn: The longest turn took {decisions} decisions. It was turn {turn} of its game, and was played by {player}.
  earliest_elimination: The earliest elimination was that of {player}, in turn {turn} of {turns}.
  earliest_elimination-in-set-up: The earliest elimination was that of {player}, during the set-up.
  had-no-turn: He had not yet had a turn.

  # Rankings
  by-evenness: evenness, the most even first
  by-wait: the share of the game that the first player out waits, the smallest first
  by-wait_turns: the turns that the first player out waits, the fewest first
  by-early: eliminations before a first turn, the fewest first
  by-length: length, the shortest first
  by-team: the wins of the {team} team, the most first
  the-plain-rules: the rules as they are
  first-by-evenness: The game is most even with {name}.
  first-by-wait: "As a share of the game, the first player out waits least with {name}: {value}."
  first-by-wait_turns: "In turns, the first player out waits least with {name}: {value}."
  first-by-early: "Eliminations before a first turn are rarest with {name}: {value} of the games."
  first-by-length: "Games are shortest with {name}: {value} turns."
  first-by-team: "The {team} team wins most with {name}: {value}."
  gap-above: Even there, {group} is {distance} points above its fair share.
  gap-below: Even there, {group} is {distance} points below its fair share.
  other-first-by-wait: >-
    As a share of the game, the wait is lowest with {name}: {least}, against {first}. `--rank wait` says whether that is
    clear.
  other-first-by-wait_turns: >-
    In turns, the wait is lowest with {name}: {least}, against {first}. `--rank wait_turns` says whether that is clear.
  ranked-at: The ranking was made at {sizes} players only.
  ranked-over: The ranking was made over the games of {sizes} players together.
  first-is-clear: That is clearly ahead of all the others.
  first-is-tied: These games cannot tell that from {names}.
  all-tied: >-
    Ranked by {figure}, no row can be told from any other, so their order may be chance. More `--games` may settle it.
  tied-neighbours: "These neighbours in the ranking cannot be told apart: {pairs}."
  clear-neighbours: Each row of the ranking is clearly ahead of the next.
  unranked: "Not ranked, since too many games were cut off to give that figure: {names}."
  unranked-by-team: "Not ranked, since no finished game there had that team: {names}."

  # Table sizes
  untried: >-
    Only tables of {tried} players were played. Those of {untried} were not tried, and the findings may not hold there.
    `--players {sizes}` tries them too.
  untried-fix: Change `--fix` as well, since it does not fit them all.
  unplayed: No game was played at {sizes} players, so nothing is known there. Give more `--games`.

  # Ratings
  worth: "{name} is worth {gain}."
  between: That is clearly above {weaker} and clearly below {stronger}.
  above: That is clearly above {weaker}.
  below: That is clearly below {stronger}.
  top: That is clearly above all of the base game, even {weaker}.
  bottom: That is clearly below all of the base game, even {stronger}.
  alike: These trials cannot tell it from {alike} of the base game's {count}.
  unplaced: These trials cannot tell it from any of the base game's.
  for-role: For the {role} it is worth {gain}.
  usage: It was played in {played} of the trials, and {changed} of those plays changed something.
  never-played: The bots never played it, so this is only what holding it is worth.
  planning: "{name} rewards planning: it is worth {gain} more to `expert`."
  no-planning: "`expert` makes no clearly better use of {name}: {gain}."
  unmeasured: "Not rated, since no trial was finished: {names}."
  unratable: "Not rated, since no player draws them from the deck or is dealt them: {names}."

  # Targets
  aim-rate: "{rate} of wins for the {team} team"
  aim-even: an even game between {teams}, for their shares of the seats
  aim-like: "{name} as strong as {like}"
  with-value: With {value}
  aim: The target is {aim}.
  best: Use {value}. It is off the target by {miss}.
  best-between: Use {value}. No value hits the target exactly, and this one is the nearest, off by {miss}.
  best-disputed: With `{bots}` the nearest value is {value}, but other players may need another.
  as-good: These games cannot tell it from {values}.
  unreached: None of these values reaches it. The nearest is {value}, off by {miss}.

  # Notes
  played-games: "{games} games of {sizes} players, with {decisions} decisions each; {unfinished} cut off unfinished."
  tables: Tables of {sizes} players.
  stand-in: >-
    A card's trial lasts until the card is spent and a round has passed. A learned chance of winning stands in for the
    rest.
  stopped: It was stopped early.
  facts: Bots {bots}; seed {seed}; packs {packs} ({rules}).
  not-people: These are bots' results, not people's.

# Why the lab doubts that its bots understand a variant.
doubts:
  # The kinds of doubt
  victory: >-
    With {players} players, “{source}” makes victory depend on {depends_on}. The usual bots plan only for who survives.
  role-change: >-
    With {players} players, “{source}” can change a player's role. The usual bots play as if everybody kept his own.
  killer: >-
    With {players} players, it matters who makes a kill, as when a player whose role is {killer} eliminates one whose
    role is {victim}. The usual bots care only about who falls.
  order: >-
    With {players} players, the surviving roles do not tell who has won, as when the {victim} falls. The usual bots plan
    as if they did.
  own-fall: With {players} players, the {victim} can gain by being eliminated. The usual bots always try to stay alive.
  endings: With {players} players, {count} of {out_of} trial games had other winners than the usual bots expected.
  knockout: >-
    With {players} players, {count} of {out_of} trial games ended when “{source}” eliminated a player outright. The
    usual bots expect players to lose their life bit by bit.
  endless: With {players} players, {count} of {out_of} trial games went on so long that they were cut off.
  challenger: >-
    With {players} players, a bot that simply {style} won {count} of {out_of} trial games. In the same seats, the usual
    bot won {usual_wins}.

  # What victory depends on
  on-counter: the counter “{name}”
  on-zone: the cards in “{name}”
  on-killer: who makes a kill
  on-turn: whose turn it is
  on-moment: the moment of `{name}`
  on-choice: a player's choice
  on-chance: chance
  on-card: who has “{name}”
  on-play: the course of play

  # The challengers' styles
  style-attack: attacks more
  style-hold-fire: holds its fire
  style-attack-leader: attacks whoever is ahead
  style-kill-vital: hunts the player whom the others would spare
  style-play-out: plays all that it can
  style-hoard: ends its turn early
  style-use-new: uses the new cards and abilities more
  style-shun-new: shuns the new cards and abilities

# The report of `bang playtests`. It also uses the section `lab`, and a key that both have is taken from here.
playtests:
  # Titles
  playtests: Games that were played
  the-games: The games
  wins-beside: Wins beside the lab's
  feel-beside: How the games felt, beside the lab's
  by-occupant: Wins of people and of bots
  unplayed: Cards that people held and did not play
  unplayed-by-anybody: Cards that were held and not played
  first-of: "{title} (the first {shown} of {count:,})"
  not-counted: What is not in the figures
  version-number: Version {number}
  sample: "{version}, {company}"
  company-people: People only
  company-mixed: People with bots
  company-bots: Bots only
  company-unknown: Unknown players

  # Columns and cells
  who-played: Who played
  finished: Finished
  unfinished: Unfinished
  table-sizes: Finished by table size
  at-table: "{count:,} with {size} players"
  these-games: These games
  lab-bots: The lab's bots
  played-by: Played by
  occupant-person: A person
  occupant-bot: A bot
  occupant-shared: A person and a stand-in
  times-held: Held
  playable: Held, though playable
  discarded: Discarded
  source: Source
  why: Why
  and-more: "{count:,} more"

  # Keys to the tables
  beside-key: >-
    The dot is the win rate in these games and the bar its 95% interval. The ring is the rate of the lab's bots, and the
    upright line the fair share. Only a highlighted row clearly differs from the lab's.
  by-occupant-key: A game counts once in a row, with the share of those seats that won. Bars are 95% intervals.
  unplayed-key: >-
    These are totals over the finished games, without the moves of bots. A card is held each time that it is in the hand
    as its holder ends his play phase, and playable if he could have played it just then, unless its option said that it
    would do nothing. Only discards for the hand limit count.
  not-people: >-
    These are the results of the games that were given. Only the figures that are called the lab's are simulated.

  # How little the games show
  none-finished: No game here is finished and whole, so there is no figure.
  few-games: "{count:,} finished games can show only very large differences."
  few-games-one: One finished game shows what can happen, and not how often it does.
  many-games: Even {count:,} finished games cannot show small differences.
  kept-apart: At most {count:,} of them have the same rules, table size and kind of players.
  kept-apart-one: No two of them have the same rules, table size and kind of players.
  margin: A win rate may be off by {points} points or more.
  games-needed: It takes about {count:,} such games to come within 10 points.
  same-people: The intervals cover chance alone, and other people may play otherwise.

  # What is left out
  left-out: "{source} is left out. {why}"
  more-left-out: "{count:,} more are left out for such faults. The last table names them."
  more-left-out-one: One more is left out for such a fault. The last table names it.
  why-goes-differently: Its rules fail when its moves are made again.
  why-move-differs: >-
    Its moves do not lead to the saved game, which shows at move {move}. It is damaged, or the engine has been corrected
    since.
  why-scenario: It began at a scenario's table.
  why-copy: It is the same game as {detail}.
  why-unfinished: It is not finished.
  scenarios: "{count:,} games began at a scenario's table and not with a deal, so they are left out."
  scenarios-one: One game began at a scenario's table and not with a deal, so it is left out.
  copies-given: "{count:,} records are copies or earlier saves of other games here. Each game counts once."
  copies-given-one: One record is a copy or an earlier save of another game here. That game counts once.

  # Caveats on one group of games
  some-unfinished: >-
    {count:,} more games are unfinished, and in no figure. People give up games that go badly, so the win rates'
    intervals at their table sizes are widened to cover however they might end.
  some-unfinished-one: >-
    One more game is unfinished, and in no figure. People give up games that go badly, so the win rates' intervals at
    its table size are widened to cover however it might end.
  only-unfinished: >-
    {count:,} games are unfinished, and no finished one has their rules and kind of players. They are in no figure.
  only-unfinished-one: >-
    One game is unfinished, and no finished one has its rules and kind of players. It is in no figure.
  players-unknown: These records do not say who made all their moves. Any seat may have been a person's or a bot's.
  only-holders: >-
    An earlier release stored {count:,} of these games. It noted who held each seat last, and not whether a seat changed
    hands.
  repeated-deals: In {count:,} of these games the deal is that of another, so the intervals are too narrow.
  pinned: In {count:,} of these games a role or a character was chosen and not dealt. In the lab's games all are dealt.

  # Versions
  version-plain: The rules are those of the base game.
  version-with: The rules include {packs}.
  flags: changes that were made as the game was started
  differs-in: "They differ from version {number} in: {changes}."
  changed-in: "{name} (changed in {paths}; `--html` shows how)"
  by-file-times: >-
    The order of versions {numbers} rests on the times of their files, which copying changes, so it may be wrong. A
    `version` in your pack would settle it for future games.
  differs-within: >-
    They differ from version {number} not in any card, but in the actions or values that the packs declare.

  # The lab
  lab-doubted: >-
    The lab's bots do not understand these rules, so do not rely on the lab's figures here. {reasons} With `--practice
    2` they practise first.
  lab-cut-off: Of the lab's {games} games, {count:,} did not end. Its intervals allow for that.
  lab-failed: The lab could not play these rules. {reason}
  beyond-the-lab: The lab played only the latest versions, and left out {count:,}. With `--lab-games` it plays them all.
  differs-in-wins: >-
    At {size} players, the wins of {name} clearly differ from the lab's: {played} here, and {lab} there.
  differs-in-feel: "At {size} players, “{name}” clearly differs from the lab's: {played} here, and {lab} there."
  like-the-lab: No figure clearly differs from the lab's. That does not show that they are alike.

  # Findings
  too-few: "{count:,} games are too few for a verdict, which takes at least {fewest}."
  too-few-one: One game is too few for a verdict, which takes at least {fewest}.
  too-few-at: >-
    At {sizes} players the games are too few for a verdict on who wins, which takes at least {fewest} at one table size.
  bare-wins: "The wins in {count:,} games of {size} players were: {wins}."
  bare-wins-one: "The wins in one game of {size} players were: {wins}."
  bare-length: They took {turns} turns on average.
  bare-lengths: They took {turns} turns.
  bare-lengths-one: It took {turns} turns.
  bare-lab: "At {size} players the lab's bots win: {wins}. It takes {fewest} games to compare with that."
  other-sizes: No game of {sizes} players is among them, and the rules may play quite otherwise there.
  bots-seated: The bots in these games were {bots}.
  stand-ins: In {count:,} of these games, a bot made some of the choices of a person's seat.
  passed-up: "Most often held though they could have been played: {cards}."
  never-played: "Held and never played: {cards}."

  # The method
  replayed: Each game was replayed from its deal, under the rules that it carries.
  lab-stopped: The lab was stopped early, so some of its figures are missing or rest on fewer games.
  lab-played: For version {number}, the lab played {count:,} games of {sizes} players; bots {bots}; seed {seed}.

  # The command
  reading: Replaying the games
  none-kept: >-
    The terminal has kept no game yet in {folder}. Finish one with `bang play`, or name saved games, a folder of them,
    or a server's database.
  database-hint: "For your server's games, run: {command}"
  no-such-path: There is no file or folder {path}. Name saved games, a folder of them, or a server's database.
  none-found: There is no game in {paths}. From a folder, only files that end in {suffixes} are taken.
  needs-lab-games: "`--practice` is for the lab's bots, so it does not go with `--lab-games 0`."
  output-holds-games: "{path} is a saved game or a database, so the report is not written over it. Give another name."

# The report of `bang review`.
review:
  # The report
  title: Review of {name}
  progress: Reviewing {name}
  verdict-nothing: Nothing was found. That is no proof, so see what was not searched.
  verdict-nothing-else: >-
    Nothing was found but what is marked as intended. That is no proof, so see what was not searched.
  verdict-serious: There are {count} findings, all serious.
  verdict-serious-one: There is one serious finding.
  verdict-mild: There are {count} findings, and none is serious.
  verdict-mild-one: There is one finding, and it is not serious.
  verdict-mixed: There are {findings} findings, of which {count} are serious.
  verdict-mixed-one: There are {findings} findings, of which one is serious.
  kind-fault: Fault
  kind-loop: Endless loop
  kind-sudden_kill: Sudden kill
  kind-stall: Stall
  kind-never_works: Never works
  kind-dominated: Strictly worse
  kind-text_mismatch: Text and code differ
  serious: serious
  and-more: "{count} more"
  the-scenario: The scenario
  section-intended: Marked as intended
  section-unused: Marks that match no finding
  section-doubts: Doubts about the bots
  doubts-lead: The usual bots may misplay this pack, so the lab will have them practise before it measures anything.
  section-activity: What each card did
  occasion: "{told} For example: {example}"
  section-searched: What was searched
  section-left-out: What was not searched
  search-loops: Loops
  search-kills: Sudden kills
  search-stalls: Stalls
  search-activity: Effects
  search-dominance: Weaker cards
  search-texts: Texts
  search-faults: Faults
  search-bots: Bots
  search-sets: Other sets
  search-drafts: Drafts
  sets-loaded: The pack was tried only beside {packs}. Add another set with `--with`.
  drafts-left-out: "These do nothing yet, and are in no game: {names}."
  bots-searched: The lab's checks of whether its bots understand the rules, at a table of {players}.
  bots-left-out: >-
    The effort was too small to check whether the bots understand this pack. Each study of the lab checks that.
  advice-studio: To see the scenarios on a table, run `{command}`.
  advice-intended: If a finding is what you want, say so under `pack:`, as in `{mark}`.
  advice-effort: "`{flag}` searches five times as long."

  # Faults in games
  fault-endless: Some effects set each other off without end, so the game cannot go on.
  fault-error: "The game stops with a fault: {message}"
  fault-running: Of this pack, {names} took part.
  fault-scenario: The scenario fails as the game did, and names the lines that were running.
  fault-unfinished: "{count} of {games} random games had not ended after {limit} decisions."
  fault-searched: "{count} random games at tables of {sizes}, with every invariant checked after every move."

  # Loops and sudden kills
  loop: With {names}, a player can repeat the same plays without end. Each round gains {gains}.
  loop-until-healed: >-
    With {names}, a player can repeat the same plays at no cost, until his life is full. Each round gains {gains}.
  loop-round: A round goes through {plays}, in that order.
  loop-answered: It stops when the victim answers with {answer}.
  loop-sheds: It goes on for as long as he can play off the cards that he draws.
  loop-retries: Against one {attack}, a player can use {names} again and again at no cost. Each round gains another try.
  loop-needs-limit: "Does it lack `limit: 1`?"
  loop-searched: One player's turn, at a table of {players}. {counts}
  loop-left-out: Rounds that gain nothing, that need luck, or that need a second player's help are not reported.
  gain-turns-one: another turn
  gain-cards: "{count} cards"
  gain-cards-one: a card
  gain-exchanges: "{count} old cards swapped for fresh ones"
  gain-exchanges-one: an old card swapped for a fresh one
  gain-life: "{count} life"
  gain-effects: "{count} more effects in force"
  gain-effects-one: one more effect in force
  gain-wounds: "{count} life taken from the others"
  gain-losses: "{count} cards that the others lose"
  gain-losses-one: a card that another player loses
  gain-tokens: +{count} on the counter “{name}”
  kill-defended: >-
    {names} together take a player from his full {life} life to eliminated in one turn, though he holds {usual}.
  kill-defended-one: >-
    {names} takes a player from his full {life} life to eliminated in one turn, though he holds {usual}.
  kill-defenceless: "{names} takes a player who holds no cards from his full {life} life to eliminated in one blow."
  kill-lucky: With luck, {names} takes a player who holds no cards from his full {life} life to eliminated in one blow.
  kill-rescues: "Any one of these saves him: {ways}."
  kill-rescues-one: "Only this saves him: {ways}."
  kill-no-rescue: No single card or character saves him.
  rescue-hand: "{count} of {name} in his hand"
  rescue-hand-one: "{name} in his hand"
  rescue-table: "{name} in play"
  rescue-character: being {name}
  rescue-with-luck: "{way} (with luck)"
  kill-searched: >-
    One turn of an unhurt player with three spare cards, against a victim with no character, at a table of {players}.
    {counts}
  kill-left-out: A combination is not reported if a hand of {usual} stops it, or if it needs luck or more than one turn.
  copies: "{count} copies of {name}"
  combos-counts: "Tried alone: {singles}; in pairs: {pairs}; in threes: {triples}; in fours: {larger}."
  combos-no-table: >-
    Some or all of the tables could not be set, since the rules failed there or began by asking another player.
  combos-some-triples: Of the larger combinations, only the most promising were tried.
  combos-untried: "The effort ran out before these were tried beside every other card: {names}."
  combos-unshown: >-
    {count} more combinations did the same and are not shown, such as {example}. Mend those above, and review again.
  combos-unshown-one: "One more combination did the same and is not shown: {example}."

  # Stalls
  stalls-finding: >-
    {culprit}, games last {times} as long: {turns} turns on average, against {usual_turns} {without}, in {games} games
    of {players} bots that play every card they can, where {dealing}.
  stalls-times: "{ratio} times"
  stalls-times-one: "{ratio} times"
  stalls-with: With {names}
  stalls-with-changes: With the pack's rules and changes
  stalls-with-the-pack: With the pack as a whole
  stalls-without: without that pair
  stalls-without-one: without it
  stalls-without-the-pack: without the pack
  stalls-dealt-as-usual: the cards were dealt as usual
  stalls-one-holder: one player started with {names}
  stalls-two-holders: both characters sat at the table
  stalls-rest-left-out: "{dealing} and the pack's other new cards and characters were left out"
  stalls-cut-off: "{count} of those games had not ended after {turns} turns, and were cut off there."
  stalls-cut-off-one: One of those games had not ended after {turns} turns, and was cut off there.
  stalls-survivor-share: >-
    That player is hard to eliminate. He was eliminated in only {share}% of the games, against the usual {usual_share}%.
  stalls-immortal: >-
    A player was never eliminated while he had {names} in play, and he nearly always kept it unless it was taken away.
  stalls-immortal-share: >-
    That player was eliminated in {share}% of the games, each time without the card in play, against the usual
    {usual_share}%.
  stalls-takers: >-
    {names} can still take the card from him. They were left out of the games with it and without it, so real games
    suffer less.
  stalls-takers-one: >-
    {names} can still take the card from him. That was left out of the games with it and without it, so real games
    suffer less.
  stalls-long-game: The game to watch lasts {turns} turns.
  stalls-endless-game: The game to watch is still going after {turns} turns.
  stalls-searched: To find stalls, {players} bots that play every card they can played {games} games.
  stalls-whole-pack: >-
    With the whole pack, {games} games lasted {times} as long as without it (between {low} and {high}): {turns} turns on
    average, against {usual_turns}.
  stalls-whole-pack-alike: >-
    In {games} games with the whole pack, no difference in length could be told from chance: {turns} turns on average,
    against {usual_turns} without it.
  stalls-whole-game: With all the cards, {games} games lasted {turns} turns on average.
  stalls-singles: >-
    Each of {count} cards and characters was given to one player from the start, to see if games grew longer.
  stalls-singles-one: One card or character was given to one player from the start, to see if games grew longer.
  stalls-standing: >-
    Its rules, roles, events and other piles were tried for a stall together, as they come up in ordinary games.
  stalls-pairs: >-
    Of the {pairs} pairs that the pack makes with itself and with the other loaded cards, {tried} were dealt together.
  stalls-limits: >-
    Stalls were looked for only at a table of {players}. The bots do not plan, so they miss a stall that needs careful
    play.
  stalls-not-dealt: A table of {players} does not deal {names}, so it is not known whether games are longer with that.
  stalls-unblamed: The effort ran out before it was known which part of the pack makes games longer.
  stalls-no-games: Too few games could be played to compare their lengths, so no card was tried for a stall.
  stalls-all-too-long: Games are so long even without the pack's new cards that those were not tried for a stall.
  stalls-staples: So much of the deck is {names} that it was not tried whether games are shorter without those cards.
  stalls-untried: >-
    The effort ran out, or the games kept failing, before it was known whether games are longer with {names}.
  stalls-pairs-untried: "{count} pairs were not tried for a stall."
  stalls-pairs-untried-one: One pair was not tried for a stall.
  stalls-failures: >-
    {count} games ran into a fault, an endless loop or very slow cards, so their lengths were not counted.
  stalls-failures-one: One game ran into a fault, an endless loop or very slow cards, so its length was not counted.
  stalls-no-evidence: Games seem far longer with {names}, but no game was found that shows it, so it is not a finding.
  stalls-whole-pack-unknown: Too few games with the whole pack could be played to say how long they last.
  stalls-standing-untried: >-
    There is no game without this pack to compare with, so its rules, roles and other piles were not tried for a stall.

  # Dominated cards
  dominance-found: "{worse} is strictly worse than {better}: {ways}."
  dominance-evidence: The scenario shows {better} and then {worse} in the same situation.
  dominance-at-times: in some cases {way}
  dominance-way-condition: it has an extra condition
  dominance-way-targets: it has fewer possible targets
  dominance-way-limit: it can be used less often
  dominance-way-windows: it can be used on fewer occasions
  dominance-way-printed-life: it has less life
  dominance-way-more-cards: it gives fewer cards
  dominance-way-less-cards: it costs more cards
  dominance-way-more-life: it heals less
  dominance-way-less-life: it costs more life
  dominance-way-life: it leaves its player with less life
  dominance-way-pick: it gives less choice of cards
  dominance-way-target: it does less to other players
  dominance-way-gift: it helps an opponent
  dominance-way-leaving: it leaves play sooner
  dominance-way-turn: it cuts its player's turn short
  dominance-way-protection: it gives less protection
  dominance-way-strength: it has a weaker effect
  dominance-way-ban: it restricts what its player may do
  dominance-way-toll: it makes its player pay for other plays
  dominance-way-uses: its ability applies in fewer cases
  dominance-way-reach: it has a shorter reach
  dominance-way-distance: it leaves its player easier to reach, or the others harder to reach
  dominance-way-hand-limit: it gives a lower hand limit
  dominance-way-max-life: it gives a lower maximum life
  dominance-way-bang-limit: it allows fewer BANG! cards in a turn
  dominance-way-cards-to-draw: it gives fewer cards in the draw phase
  dominance-way-other: it changes a rule for the worse
  dominance-searched: "{count} cards and characters were compared with {officials} official ones, by their code."
  dominance-searched-one: One card or character was compared with {officials} official ones, by its code.
  dominance-no-cards: The pack has no card or character to compare with the official ones.
  dominance-no-officials: This game has no official cards, so there is nothing to compare with.
  dominance-blind-spot: >-
    A card is not reported just for being weak. It must be the same as an official card of its type, but with a clear
    drawback.
  dominance-unshown: >-
    The code of {cards} looks worse than that of an official card, but no situation was found that shows it.
  dominance-unread: The code of {cards} is too complex to compare with the official cards.
  dominance-unreached: No effort was left to compare {cards} with the official cards.

  # Texts that differ from their code
  texts-difference: The text of {name} says {quotes}, but its code {code}.
  texts-quote: “{quote}”
  texts-quote-translated: “{quote}” ({lang})
  texts-omission: The code of {name} {code}, but its text does not say so.
  texts-omission-translated: The code of {name} {code}, but its {lang} text does not say so.
  texts-question: Which is meant?
  texts-no-example: No scenario was found that shows what this code does, so the question rests on reading it.
  texts-searched: >-
    The numbers, targets and effects in {count} texts were compared with the code, counting each translation.
  texts-searched-one: The numbers, targets and effects in one text were compared with the code.
  texts-limits: >-
    Only the usual phrases of a text are read, so the rest of it may still be wrong. The texts of roles and rules are
    not read.
  texts-not-compared: The text of {names} could not be compared with the code.
  texts-not-compared-translated: The {lang} text of {names} could not be compared with the code.
  texts-without-text: There is no text to compare for {names}.
  texts-not-reached: No effort was left to read the text of {names}.

  # The rest goes on from "but its code".
  texts-instead: "{does} and {lacks}"
  texts-outright: "{does} outright, with no shot that could be missed"
  texts-for-each: "{does} for each one that it counts"
  texts-has-number: has the number {number}
  texts-has-numbers: has the numbers {numbers}
  texts-has-term: refers to {term}
  texts-counts: has {count} for {counter}
  texts-does-draw: draws {count} cards
  texts-does-draw-one: draws one card
  texts-does-heal: heals {count} life
  texts-does-damage: takes {count} life
  texts-does-shoot: shoots for {count} life
  texts-does-shoot-one: shoots for one life
  texts-does-discard: discards {count} cards
  texts-does-discard-one: discards one card
  texts-does-take: takes {count} cards
  texts-does-take-one: takes one card
  texts-does-give: gives {count} cards
  texts-does-give-one: gives one card
  texts-does-move: moves {count} cards
  texts-does-move-one: moves one card
  texts-does-deal: uses {count} cards of a pile
  texts-does-deal-one: uses one card of a pile
  texts-does-check: checks with {count} cards
  texts-does-check-one: checks with one card
  texts-changes-reach: sets the reach to {count}
  texts-changes-hand_limit: sets the hand limit to {count}
  texts-changes-cards_to_draw: sets the cards of the draw phase to {count}
  texts-changes-misses: sets the misses needed to {count}
  texts-raises-misses: raises the misses needed by {count}
  texts-lowers-misses: counts as {count} misses
  texts-lowers-misses-one: counts as one miss
  texts-raises-distance: raises the distance by {count}
  texts-lowers-distance: lowers the distance by {count}
  texts-raises-reach: raises the reach by {count}
  texts-lowers-reach: lowers the reach by {count}
  texts-raises-hand_limit: raises the hand limit by {count}
  texts-lowers-hand_limit: lowers the hand limit by {count}
  texts-raises-cards_to_draw: adds {count} to the cards of the draw phase
  texts-lowers-cards_to_draw: takes {count} from the cards of the draw phase
  texts-raises-bang_limit: raises the limit of BANG! cards by {count}
  texts-lowers-bang_limit: lowers the limit of BANG! cards by {count}
  texts-raises-damage: raises the life lost by {count}
  texts-lowers-damage: lowers the life lost by {count}
  texts-raises-shoot: raises the life that a shot takes by {count}
  texts-lowers-shoot: lowers the life that a shot takes by {count}
  texts-raises-heal: raises the life regained by {count}
  texts-lowers-heal: lowers the life regained by {count}
  texts-at-least: asks for {count} or more
  texts-at-most: asks for {count} or less
  texts-tests-distance: compares the distance with {count}
  texts-tests-life: compares the life with {count}
  texts-tests-held: compares a number of cards with {count}
  texts-tests-rank: compares the rank with {count}
  texts-tests-limit: allows {count} uses
  texts-tests-limit-one: allows one use
  texts-some-draw: draws cards
  texts-some-heal: heals
  texts-some-damage: takes life
  texts-some-shoot: shoots
  texts-some-discard: discards cards
  texts-some-take: takes cards
  texts-some-check: makes a check
  texts-some-misses: changes the misses needed
  texts-some-eliminate: eliminates a player
  texts-some-gain_turn: gives another turn
  texts-no-draw: draws no card
  texts-no-heal: heals nobody
  texts-no-damage: takes no life
  texts-no-shoot: shoots at nobody
  texts-no-discard: discards no card
  texts-no-take: takes no card
  texts-no-check: makes no check
  texts-no-misses: stops no shot
  texts-no-eliminate: eliminates nobody
  texts-no-gain_turn: gives no further turn
  texts-no-limit: has no limit
  texts-happens-to: does that to {whom}
  texts-aims-at: aims at {whom}
  texts-party-you: the card's own player
  texts-party-one: any one player, who may be the card's own
  texts-party-another: one other player
  texts-party-someone: just one player
  texts-party-some: each player who meets a condition
  texts-party-others: every other player
  texts-party-all: every player, the card's own too
  texts-set-off-by-you: answers only when that is the card's own player
  texts-set-off-by-another: answers only when that is another player
  texts-set-off-by-one: answers whichever player that is
  texts-in-reach: goes by the weapon's reach
  texts-anywhere: works at any distance
  texts-term-hearts: hearts
  texts-term-diamonds: diamonds
  texts-term-clubs: clubs
  texts-term-spades: spades
  texts-term-start_turn: the start of the turn
  texts-term-end_turn: the end of the turn
  texts-term-damage: a loss of life
  texts-term-heal: a gain of life
  texts-term-eliminate: an elimination
  texts-term-deck: the deck
  texts-term-discard_pile: the discard pile
  texts-term-player: a player's cards
  texts-term-hand_limit: the hand limit
  texts-term-reach: the reach
  texts-term-distance: the distance
  texts-term-cards_to_draw: the cards of the draw phase
  texts-term-viewer: the distance at which its player sees the others
  texts-term-other: the distance at which the others see its player
  texts-term-first: the player on the left
  texts-term-last: the player on the right

  # What each card does: what was searched
  activity-searched: >-
    Quick bots, which play at random and seldom pass, played {count} games at a table of {players}. Up to four of the
    pack's items were dealt into each, and dealt in again after they had gone, so they came up more often than they will
    between people.
  activity-searched-arranged: >-
    {count} further games were arranged for the abilities that had shown no effect, with the cards that their code
    names, and with other lives, hands and table sizes. Each time that one acted, the game was also played on without
    it.
  activity-searched-arranged-one: >-
    One further game was arranged for the abilities that had shown no effect, with the cards that their code names, and
    with other lives and hands.
  activity-searched-nothing: The pack has no card, character, role, event or rule to watch in games.
  activity-left-out-parts: >-
    An ability counts as working if any part of it has an effect, so one dead step among working ones is not found.
  activity-left-out-unseen: >-
    An ability of each of these was not seen to have an effect, but it had too few chances to be called dead: {names}.
  activity-left-out-excused: >-
    These have an ability that did nothing with the packs that are loaded. That is no finding, since a rule or a part of
    an official card may be meant for other packs: {names}.
  activity-then: "{first} {second}"

  # How a sentence about an ability begins.
  activity-the-card: The card
  activity-the-ability: The ability
  activity-the-named-ability: The ability `{id}`
  activity-the-temporary-ability: The temporary ability

  # What never works
  activity-dead: "{name} never has any effect with the packs that are loaded."
  activity-partly-dead: "{name} has {count} abilities that never have any effect with the packs that are loaded."
  activity-partly-dead-one: "{name} has an ability that never has any effect with the packs that are loaded."
  activity-dead-idle: >-
    {it} acted in {turns} turns, and each time the game went on just as it would have without its effect.
  activity-dead-turns-up: >-
    {it} acted in {turns} turns, and all that it ever did was to turn up cards. It never got as far as `{code}`.
  activity-dead-unnoticed: >-
    {it} changed `{code}` in {turns} turns, and that never changed what anybody could do, nor what happened.
  activity-dead-needless: >-
    {it} forbade `{code}` in {turns} turns, and that never changed what anybody could do, nor what happened.
  activity-dead-unchanged: "{it} applied to `{code}` in {turns} turns, and always left the value as it was."
  activity-dead-condition: "{it} needs `{code}`. That was tested in {turns} turns, and it never held."
  activity-dead-moment: "{it} waits for `{code}`. That pattern was tested in {turns} turns, and it never matched."
  activity-dead-target: "{it} needs a target from `{code}`. That was tested in {turns} turns, and there never was one."
  activity-dead-cost: "{it} costs `{code}`. That was tested in {turns} turns, and it could never be paid."
  activity-dead-limit: "{it} has the limit `{code}`. That was tested in {turns} turns, and it never left a use."
  activity-dead-off: "{it} was switched off in each of the {turns} turns in which its moment came."
  activity-dead-unplayable: "{it} was at hand in {turns} play phases, and it was never a legal move."
  activity-dead-waiting: "{it} was in force in {turns} turns, and `{code}` never came up while it was."
  activity-dead-unread: "{it} was in force in {turns} turns, and nothing read `{code}` while it was."
  activity-dead-lasts-turn: It ends with the turn in which it is set up.
  activity-dead-lasts-play: It ends with the play that sets it up.

  # What to see in the scenario of such a finding
  activity-see-acted: In the scenario it acts, and nothing comes of that.
  activity-see-tested: In the scenario that test is made and fails, so nothing comes of it.
  activity-see-waiting: In the scenario the turn goes by, and nothing comes of it.
  activity-see-unplayable: In the scenario {player} has it in the play phase, and cannot play it.
  activity-see-value: In the scenario {player} has it, and {about} is {number}, just as without it.
  activity-see-nearest: >-
    Of the tables that were tried, this one comes nearest to passing the test, which here compares {left} with {right}.

  # The summary of an item
  activity-summary: "{name} was dealt into {count} games."
  activity-summary-one: "{name} was dealt into one game."
  activity-summary-rule: "{name} was watched in {count} games."
  activity-summary-rule-one: "{name} was watched in one game."
  activity-summary-blank: "{name} has no ability of its own."
  activity-summary-unreached: "{name} was in no game, since the effort ran out."
  activity-summary-arranged: What those did not show is counted from {count} games that were arranged for it.
  activity-summary-arranged-one: What those did not show is counted from one game that was arranged for it.
  activity-summary-placed: It was put in play {times}.
  activity-summary-idle: It was not seen to do anything.
  activity-summary-unseen: "{it} was not seen to do anything."
  activity-summary-more: "{count} rarer kinds of occasion are not listed."
  activity-summary-more-one: One rarer kind of occasion is not listed.

  # One kind of occasion
  activity-played: "{it} was played {times} {moment}{turns}: {results}."
  activity-used: "{it} was used {times} {moment}{turns}: {results}."
  activity-triggered: "{it} was set off {times} {moment}{turns}: {results}."
  activity-allowed: "{it} {act}, which let {plays} be played {often}{turns}."
  activity-ruled-out: "{it} {act}, which kept {plays} from being played {often}{turns}."
  activity-mattered: "{it} {act}, which changed what happened {often}{turns}."
  activity-act-modify: changed {about}
  activity-act-forbid: forbade {about}
  activity-times: "{count} times"
  activity-times-one: once
  activity-in-turns: in {count} turns
  activity-in-turns-one: in one turn
  activity-turns-own: ", only in his own turn"
  activity-turns-other: ", only in another player's turn"
  activity-turns-mixed: ", {own} in his own turn and {other} in another player's"
  activity-the-rules: the turn itself
  activity-moment-condition: by its condition
  activity-moment-play-phase: in the play phase
  activity-moment-trigger: by {action}
  activity-moment-window: during {action}
  activity-moment-played: when {sources} were played
  activity-moment-played-one: when {sources} was played
  activity-moment-used: when {sources} were used
  activity-moment-used-one: when {sources} was used
  activity-aside: "{text} ({aside})"

  # The core's commonest actions, by their names in the code.
  activity-term-affect: a card's effect on a player
  activity-term-check: a check
  activity-term-damage: a wound
  activity-term-discard: a discard
  activity-term-discard_all: the loss of all a player's cards
  activity-term-discard_phase: a discard phase
  activity-term-draw: a draw
  activity-term-draw_phase: a draw phase
  activity-term-dying: a dying player's last chance
  activity-term-eliminate: an elimination
  activity-term-end_turn: the end of a turn
  activity-term-equip: a card coming into play
  activity-term-give: the giving of a card
  activity-term-hazards: the checks that open a turn
  activity-term-heal: a cure
  activity-term-phase_draw: the draw of a draw phase
  activity-term-play: a play
  activity-term-play_phase: a play phase
  activity-term-reshuffle: a reshuffle
  activity-term-retire: a player leaving the game
  activity-term-shoot: a shot
  activity-term-start_turn: the start of a turn
  activity-term-take: the taking of a card

  # Its commonest values, and fields of actions
  activity-term-amount: the amount
  activity-term-bang_limit: the limit of BANG! cards
  activity-term-cards_to_draw: the number of cards to draw
  activity-term-counts_as: what a card counts as
  activity-term-distance: the distance
  activity-term-hand_limit: the hand limit
  activity-term-max_life: the maximum life
  activity-term-misses: the number of misses needed
  activity-term-reach: the reach
  activity-term-suit: the suit

  # What came of it
  activity-as-its-cost: "{result} as its cost"
  activity-range: "{low} to {high}"
  activity-cards: "{count} cards"
  activity-cards-one: 1 card
  activity-result-hand-up-own: he got {cards}
  activity-result-hand-up-others: others got {cards}
  activity-result-hand-down-own: he lost {cards} from his hand
  activity-result-hand-down-others: others lost {cards} from their hands
  activity-result-front-up-own: he got {cards} in play
  activity-result-front-up-others: others got {cards} in play
  activity-result-front-down-own: he lost {cards} from play
  activity-result-front-down-others: others lost {cards} from play
  activity-result-life-up-own: he regained {count} life
  activity-result-life-up-others: others regained {count} life
  activity-result-life-down-own: he lost {count} life
  activity-result-life-down-others: others lost {count} life
  activity-result-left-own: he left the game
  activity-result-left-others: another player left the game
  activity-result-counter-up: the counter {about} rose by {count}
  activity-result-counter-down: the counter {about} fell by {count}
  activity-result-counter-set: the counter {about} changed
  activity-result-another_turn: it gave an extra turn
  activity-result-further_turns: it gave yet another extra turn
  activity-result-turn_lost: the rest of the turn was lost
  activity-result-play_over: it ended the play phase
  activity-result-spent: the card itself left play
  activity-result-rarer: rarer things happened too
  activity-result-entered: a player came back into the game
  activity-result-finished: the game ended
  activity-result-shown: cards were shown
  activity-result-field: it changed {about}
  activity-result-cancelled: it cancelled what was happening
  activity-result-replaced: it replaced what was happening
  activity-result-temporary: it set up a temporary ability
  activity-result-answered: it was answered and came to nothing
  activity-result-prevented: another card prevented its effect
  activity-result-moved: it only turned up or moved cards
  activity-result-paid: its cost was all that it did
  activity-result-other: it changed something that is not shown
  activity-result-nothing: nothing came of it

  # Examples
  activity-example-untold: The players are not told what it does for {player}.
  activity-example-coming: "This is about to happen: “{told}”"
  activity-example-occasion: The occasion is {action}.
  activity-example-passive: "{act} {outcome}"
  activity-example-held: "{player} has it"
  activity-example-in-force: It is in force
  activity-example-modifier: "{whose}, and {about} is {after} instead of {before}."
  activity-example-ban: "{whose}, and it forbids {about}."
  activity-example-allowed: So {player} can choose “{option}”.
  activity-example-ruled-out: So {player} cannot choose “{option}”.
  activity-example-without: "Without it: {told}"
  activity-example-with: "Only with it: {told}"
  activity-example-otherwise: The game then goes another way than it would without it.

# The refusals of `bang studio`, and its own messages to its page.
studio:
  not-loaded: "The pack has not loaded yet. Mend its faults first."
  has-a-pack: "This studio has a pack already."
  no-such-source: "That is not a file of the loaded packs."
  bad-pack-name: "`{folder}` cannot be a pack's name: it is built in, or has no letters. Pick another."
  folder-taken: "`{folder}` is already there. Pick another name, or remove it first."
  cannot-make-folder: "Cannot make {folder}: {reason}."
  cannot-write: "Cannot write {file}: {reason}."
  scenario-cannot-open: "That scenario cannot be opened. Mend its faults first."
  step-fails: "One of the steps fails. Mend it, or go back to before it."
  nothing-has-happened: "Nothing has happened yet. Make a move first. To test that one is refused, click its card, and then Expect this."
  bot-cannot-move: "The bot cannot move here, so the seat is yours again. {reason}"
  study-failed: "The study has failed. The studio's terminal says why."

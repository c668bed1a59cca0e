// Generated from schema/ by `npm run types`.

export type CardSection = "cards" | "characters" | "roles" | "events";
export type CardColor = "brown" | "blue" | "green" | "orange" | "black";
export type Rank = "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "10" | "J" | "Q" | "K" | "A";
export type Suit = "hearts" | "diamonds" | "clubs" | "spades";
export type HolderKind = "table" | "player" | "card";
export type ZoneVisibility = "nobody" | "owner" | "top" | "all";
export type ZoneDisplay = "open" | "pile" | "folded";
export type ValueProminence = "normal" | "high";
export type Seats = {
  player: string;
  taken: boolean;
  bot: string | null;
  connected: boolean;
  open: boolean;
  /**
   * Whether it is kept for a link from table.invite.
   */
  own_link: boolean;
  idle: boolean;
}[];
/**
 * The card or rule that led to something, and its player.
 */
export type Cause = {
  /**
   * The id of a card or rule.
   */
  source: string;
  player: string | null;
} | null;
export type Verb = "play" | "use" | "discard" | "choose" | "pass" | "end";
/**
 * Something that a viewer saw happen
 */
export type GameEvent =
  | MoveEvent
  | CountEvent
  | ActionEvent
  | PlayEvent
  | RevealEvent
  | ShuffleEvent
  | ChangeEvent
  | LeaveEvent
  | EnterEvent
  | FinishEvent;
/**
 * Null if there is no card, or the viewer did not see it.
 */
export type Seen = Card | null;
export type TableEventsResult = GameEvent[];
export type ServerTablesResult = {
  /**
   * The last of its rematches, or itself.
   */
  latest: string;
  table: string;
  players: string[];
  over: boolean;
  touched: number;
}[];

export interface Methods {
  "server.info": {
    params: ServerInfoParams;
    result: ServerInfoResult;
  };
  catalogue: {
    params: CatalogueParams;
    result: Catalogue;
  };
  "table.create": {
    params: TableCreateParams;
    result: TableCreateResult;
  };
  "table.sit": {
    params: TableSitParams;
    result: TableSitResult;
  };
  "table.fill": {
    params: TableFillParams;
    result: TableFillResult;
  };
  "table.view": {
    params: TableViewParams;
    result: View;
  };
  "table.events": {
    params: TableEventsParams;
    result: TableEventsResult;
  };
  "table.watch": {
    params: TableWatchParams;
    result: Update;
  };
  "table.unwatch": {
    params: TableUnwatchParams;
    result: TableUnwatchResult;
  };
  "table.choose": {
    params: TableChooseParams;
    result: TableChooseResult;
  };
  "table.signal": {
    params: TableSignalParams;
    result: TableSignalResult;
  };
  "table.save": {
    params: TableSaveParams;
    result: TableSaveResult;
  };
  "table.replay": {
    params: TableReplayParams;
    result: TableReplayResult;
  };
  "server.ping": {
    params: ServerPingParams;
    result: ServerPingResult;
  };
  "server.tables": {
    params: ServerTablesParams;
    result: ServerTablesResult;
  };
  "table.start": {
    params: TableStartParams;
    result: TableStartResult;
  };
  "table.invite": {
    params: TableInviteParams;
    result: TableInviteResult;
  };
  "table.close": {
    params: TableCloseParams;
    result: TableCloseResult;
  };
  "table.rematch": {
    params: TableRematchParams;
    result: TableRematchResult;
  };
  "table.leave": {
    params: TableLeaveParams;
    result: TableLeaveResult;
  };
  "table.cancel": {
    params: TableCancelParams;
    result: TableCancelResult;
  };
  "table.why_not": {
    params: TableWhyNotParams;
    result: TableWhyNotResult;
  };
  "table.say": {
    params: TableSayParams;
    result: TableSayResult;
  };
  "table.read": {
    params: TableReadParams;
    result: TableReadResult;
  };
  "pack.add": {
    params: PackAddParams;
    result: PackAddResult;
  };
  "pack.image": {
    params: PackImageParams;
    result: PackImageResult;
  };
}
export interface ServerInfoParams {
  lang?: string;
  /**
   * The host's, where other machines can reach the server.
   */
  key?: string;
}
export interface ServerInfoResult {
  protocol: number;
  version: string;
  languages: string[];
  packs: {
    id: string;
    name: string;
    text: string;
    version?: string;
    author?: string;
    license?: string;
    requires: string[];
    default: boolean;
    kind: "set" | "variant" | "supporting";
  }[];
  bots: string[];
  default_bot: string;
  /**
   * Whether this client may give seeds, add packs and save unfinished games.
   */
  trusted: boolean;
  /**
   * Those under which other machines may reach the server.
   */
  addresses: string[];
  /**
   * As given to --public-url.
   */
  public_url: string | null;
  /**
   * Whether this client, with the key that it gave, may create tables.
   */
  may_create: boolean;
  limits: {
    [k: string]: number;
  };
}
export interface CatalogueParams {
  table?: string;
  /**
   * @maxItems 100
   */
  packs?: string[];
  lang?: string;
  /**
   * The host's, where other machines can reach the server.
   */
  key?: string;
}
/**
 * The names and texts of a rule set
 */
export interface Catalogue {
  lang: string;
  languages: string[];
  packs: {
    [k: string]: PackEntry;
  };
  /**
   * The roles for each number of players.
   */
  tables: {
    [k: string]: string[];
  };
  cards: {
    [k: string]: Entry;
  };
  /**
   * Cards that have a text and do nothing, which no game has.
   */
  drafts: {
    [k: string]: Entry;
  };
  rules: {
    [k: string]: TextEntry;
  };
  types: {
    [k: string]: TextEntry;
  };
  zones: {
    [k: string]: ZoneEntry;
  };
  counters: {
    [k: string]: CounterEntry;
  };
  values: {
    [k: string]: ValueEntry;
  };
  words: {
    [k: string]: string;
  };
  signals: string[];
  abilities: string[];
  prompts: string[];
}
/**
 * A pack. What its author has not written is empty.
 */
export interface PackEntry {
  name: string;
  text: string;
  help: string;
  version: string;
  author: string;
  license: string;
}
/**
 * A card, a character, a role or an event.
 */
export interface Entry {
  name: string;
  text: string;
  flavor: string;
  /**
   * The name under which pack.image gives it.
   */
  image: string | null;
  pack: string;
  section: CardSection;
  /**
   * The most specific first.
   */
  types: string[];
  /**
   * That of its most specific type that has one.
   */
  color: CardColor | null;
  copies: Card[];
  properties: {
    [k: string]: unknown;
  };
}
/**
 * A card that the viewer knows. A character or a role has no rank and no suit.
 */
export interface Card {
  id: string;
  rank: Rank | null;
  suit: Suit | null;
  /**
   * In a pile; 0 is the top.
   */
  position?: number;
  counters?: {
    [k: string]: unknown;
  };
  /**
   * What lies on it.
   */
  zones?: {
    [k: string]: Zone;
  };
}
/**
 * A place for cards, such as a hand or a pile.
 */
export interface Zone {
  count: number;
  /**
   * Those that the viewer knows.
   */
  cards: Card[];
}
/**
 * A rule, or a type of card.
 */
export interface TextEntry {
  name: string;
  text: string;
}
/**
 * A zone, and how it is drawn.
 */
export interface ZoneEntry {
  name: string;
  text: string;
  per: HolderKind;
  visible: ZoneVisibility;
  ordered: boolean;
  single: boolean;
  active: boolean;
  display: ZoneDisplay;
  along: string | null;
  leads: string | null;
  progress: string | null;
}
/**
 * A counter that a view can hold.
 */
export interface CounterEntry {
  name: string;
  text: string;
  per: HolderKind;
  type: string;
  /**
   * With `owner`, only the view of its player, or of its card's holder, has it.
   */
  visible: "all" | "owner";
}
/**
 * A value that views show.
 */
export interface ValueEntry {
  name: string;
  text: string;
  per: "table" | "player" | "pair";
  prominence: ValueProminence;
  /**
   * A counter; the value is worth drawing only while it differs from that.
   */
  usually: string | null;
}
export interface TableCreateParams {
  players?: number | string[];
  /**
   * @maxItems 100
   */
  packs?: string[];
  pace?: number;
  seed?: number;
  timer?: number;
  lobby?: boolean;
  /**
   * The host's, where other machines can reach the server.
   */
  key?: string;
}
export interface TableCreateResult {
  table: string;
  host_token: string;
  invitation?: string;
  players: string[];
}
export interface TableSitParams {
  table: string;
  player?: string;
  token?: string;
  invitation?: string;
  name?: string;
}
export interface TableSitResult {
  /**
   * For a newcomer, the latest rematch of the table that he named.
   */
  table: string;
  player: string;
  token: string;
}
export interface TableFillParams {
  token?: string;
  table: string;
  host_token?: string;
  players?: string[];
  bot?: string;
}
export interface TableFillResult {
  seats: Seats;
}
export interface TableViewParams {
  table: string;
  token?: string;
  lang?: string;
}
/**
 * What one player, or a spectator, may know
 */
export interface View {
  /**
   * Null for a spectator.
   */
  viewer: string | null;
  /**
   * Whose turn it is.
   */
  turn: string | null;
  /**
   * Who must decide.
   */
  waiting: string | null;
  over: boolean;
  winners: string[];
  /**
   * In clockwise order.
   */
  players: Player[];
  zones: {
    [k: string]: Zone;
  };
  /**
   * The table's own, by the names that the catalogue lists.
   */
  counters: {
    [k: string]: unknown;
  };
  /**
   * The table's own, by the names that the catalogue lists.
   */
  values: {
    [k: string]: unknown;
  };
  /**
   * Only in the view of the player who must decide.
   */
  decision: Decision | null;
}
/**
 * One seat, as the viewer knows it.
 */
export interface Player {
  name: string;
  in_game: boolean;
  /**
   * Null if the viewer does not know it.
   */
  role: string | null;
  character: string | null;
  zones: {
    [k: string]: Zone;
  };
  counters: {
    life: number;
    [k: string]: unknown;
  };
  values: {
    [k: string]: unknown;
  };
}
/**
 * A question to one player, with every legal answer.
 */
export interface Decision {
  /**
   * How many decisions came before this one.
   */
  number: number;
  player: string;
  prompt: Prompt;
  /**
   * @minItems 1
   */
  options: Option[];
  /**
   * The sentence to send for a player who does not answer.
   */
  default: string;
  /**
   * The play that he is paying for can be taken back.
   */
  can_cancel: boolean;
}
/**
 * What a decision asks.
 */
export interface Prompt {
  key: string;
  arguments: {
    [k: string]: unknown;
  };
  cause: Cause;
  text: string;
}
/**
 * One answer to a decision. A key that does not apply is left out.
 */
export interface Option {
  /**
   * Send this to choose it.
   */
  sentence: string;
  /**
   * A label for people.
   */
  text: string;
  verb: Verb;
  /**
   * The card that is played, used, discarded or chosen, if there is one.
   */
  card?: Card;
  /**
   * Where `card` lies, or the zone of a blind pick.
   */
  zone?: string;
  /**
   * Whose zone that is; absent for the table's own.
   */
  owner?: string;
  /**
   * With `use` only: the id of the card or rule whose ability it is.
   */
  source?: string;
  /**
   * Which of several abilities, where the sentence must name it.
   */
  ability?: string;
  /**
   * With `play`: the id of the card that `card` is played as, if that is another.
   */
  played_as?: string;
  /**
   * The player who is aimed at, or who owns `target_card`.
   */
  target?: string;
  /**
   * The card that is aimed at.
   */
  target_card?: Card;
  /**
   * With `choose` and no `card`: a player, a word, a card's id, a number, or the zone of a blind pick.
   */
  choice?: string | number;
  /**
   * The end of `text`: its price, or that it will do nothing.
   */
  stakes?: string;
  /**
   * He will then be asked for one of the target's cards.
   */
  then_picks?: true;
  /**
   * It is aimed, and harms its target.
   */
  hostile?: true;
}
export interface TableEventsParams {
  table: string;
  token?: string;
  since?: number;
  lang?: string;
}
/**
 * A card has moved from one zone to another.
 */
export interface MoveEvent {
  number: number;
  kind: "move";
  cause: Cause;
  /**
   * Narration, if it is worth a sentence.
   */
  text: string | null;
  card: Seen;
  from: Place;
  to: Place;
}
/**
 * A zone, and the player whose it is.
 */
export interface Place {
  zone: string;
  player: string | null;
}
/**
 * A counter of the table, of a player or of a card has changed.
 */
export interface CountEvent {
  number: number;
  kind: "count";
  cause: Cause;
  /**
   * Narration, if it is worth a sentence.
   */
  text: string | null;
  counter: string;
  player: string | null;
  card: Seen;
  from: unknown;
  to: unknown;
}
/**
 * An action of the rules is announced or told, with the fields that its sentence shows.
 */
export interface ActionEvent {
  number: number;
  kind: "action";
  cause: Cause;
  /**
   * Narration, if it is worth a sentence.
   */
  text: string | null;
  action: string;
  fields: {
    [k: string]: unknown;
  };
}
/**
 * A player has played a card, or has used an ability.
 */
export interface PlayEvent {
  number: number;
  kind: "play";
  cause: Cause;
  /**
   * Narration, if it is worth a sentence.
   */
  text: string | null;
  verb: "play" | "use";
  player: string;
  card: Seen;
  source: string;
  ability: string | null;
  targets: string[];
  target_card: Seen;
  hostile: boolean;
}
/**
 * A card has been shown to one player, or to all if `to` is null.
 */
export interface RevealEvent {
  number: number;
  kind: "reveal";
  cause: Cause;
  /**
   * Narration, if it is worth a sentence.
   */
  text: string | null;
  card: Seen;
  at: Place;
  to: string | null;
}
/**
 * A pile has been shuffled. `from` is the zone that refilled it, if one did.
 */
export interface ShuffleEvent {
  number: number;
  kind: "shuffle";
  cause: Cause;
  /**
   * Narration, if it is worth a sentence.
   */
  text: string | null;
  at: Place;
  from: Place | null;
}
/**
 * Its cause has changed a value, a counter or an action's field, or has prevented an action.
 */
export interface ChangeEvent {
  number: number;
  kind: "change";
  cause: Cause;
  /**
   * Narration, if it is worth a sentence.
   */
  text: string | null;
  verb: "changed" | "prevented";
  about: string;
  player: string | null;
}
/**
 * A player has left the game.
 */
export interface LeaveEvent {
  number: number;
  kind: "leave";
  cause: Cause;
  /**
   * Narration, if it is worth a sentence.
   */
  text: string | null;
  player: string;
}
/**
 * A player has come back into the game.
 */
export interface EnterEvent {
  number: number;
  kind: "enter";
  cause: Cause;
  /**
   * Narration, if it is worth a sentence.
   */
  text: string | null;
  player: string;
}
/**
 * The game is over.
 */
export interface FinishEvent {
  number: number;
  kind: "finish";
  cause: Cause;
  /**
   * Narration, if it is worth a sentence.
   */
  text: string | null;
  winners: string[];
}
export interface TableWatchParams {
  table: string;
  token?: string;
  since?: number;
  lang?: string;
  /**
   * Comes back in each update.
   */
  label?: string;
}
export interface Update {
  table: string;
  /**
   * As given to table.watch.
   */
  label: string | null;
  stage: "lobby" | "dealt" | "closed";
  /**
   * The watcher's seat.
   */
  player: string | null;
  /**
   * The new lines.
   */
  chat: {
    number: number;
    player: string;
    text: string;
  }[];
  /**
   * The new ones.
   */
  announcements: Announcement[];
  /**
   * Whether this table follows another, so that any player may deal.
   */
  is_rematch: boolean;
  /**
   * On the timer of the open decision.
   */
  seconds_left: number | null;
  /**
   * The share that is done, while the bots learn new cards.
   */
  learning: number | null;
  /**
   * How far the bots are, while they practise. No bot moves and no timer runs meanwhile.
   */
  practice: {
    /**
     * A share of the most that it may take.
     */
    done: number;
    /**
     * Whether it waits for its turn.
     */
    is_queued: boolean;
  } | null;
  /**
   * The table of the next game.
   */
  rematch: string | null;
  /**
   * Null in a lobby.
   */
  view: View | null;
  events: GameEvent[];
  seats: Seats;
  problem: string | null;
}
/**
 * Tells the whole table that a seat has changed hands, or that a bot has moved for a player.
 */
export interface Announcement {
  number: number;
  /**
   * The number of lines of chat before it.
   */
  after_chat: number;
  kind: "seated" | "taken_over" | "renamed" | "left" | "returned" | "freed" | "handed_to_bot" | "timed_out";
  player: string;
  text: string;
}
export interface TableUnwatchParams {
  table: string;
  token?: string;
}
export interface TableUnwatchResult {
  [k: string]: unknown;
}
export interface TableChooseParams {
  table: string;
  token: string;
  decision: number;
  move: string;
}
export interface TableChooseResult {
  decision: number;
}
export interface TableSignalParams {
  table: string;
  host_token: string;
  signal: string;
  player: string;
}
export interface TableSignalResult {
  [k: string]: unknown;
}
export interface TableSaveParams {
  table: string;
  host_token?: string;
}
export interface TableSaveResult {
  save: string;
}
export interface TableReplayParams {
  table: string;
  step?: number;
  lang?: string;
}
export interface TableReplayResult {
  step: number;
  steps: number;
  view: View;
  /**
   * How many events had happened by this step.
   */
  events: number;
}
export interface ServerPingParams {}
export interface ServerPingResult {
  [k: string]: unknown;
}
export interface ServerTablesParams {
  /**
   * @maxItems 500
   */
  tables: string[];
}
export interface TableStartParams {
  /**
   * At a rematch, any player may deal.
   */
  token?: string;
  table: string;
  host_token?: string;
  bot?: string;
}
export interface TableStartResult {
  [k: string]: unknown;
}
export interface TableInviteParams {
  table: string;
  host_token: string;
  player: string;
}
export interface TableInviteResult {
  invitation: string;
}
export interface TableCloseParams {
  table: string;
  host_token: string;
}
export interface TableCloseResult {
  [k: string]: unknown;
}
export interface TableRematchParams {
  table: string;
  token?: string;
  host_token?: string;
}
export interface TableRematchResult {
  table: string;
}
export interface TableLeaveParams {
  table: string;
  token: string;
}
export interface TableLeaveResult {
  [k: string]: unknown;
}
export interface TableCancelParams {
  table: string;
  token: string;
  decision?: number;
}
export interface TableCancelResult {
  [k: string]: unknown;
}
export interface TableWhyNotParams {
  table: string;
  token: string;
  move: string;
  lang?: string;
}
export interface TableWhyNotResult {
  reason: string | null;
}
export interface TableSayParams {
  table: string;
  token: string;
  text: string;
}
export interface TableSayResult {
  [k: string]: unknown;
}
export interface TableReadParams {
  table: string;
  token: string;
  text: string;
  lang?: string;
}
export interface TableReadResult {
  /**
   * The number of the decision that the option or the candidates answer.
   */
  decision: number | null;
  option: Option | null;
  candidates: Option[];
  /**
   * Why there is no option, in words for the player.
   */
  problem: string | null;
}
export interface PackAddParams {
  /**
   * Stands for the pack's folder.
   */
  name: string;
  /**
   * The text of each file, by its path in that folder.
   */
  files: {
    [k: string]: string;
  };
}
export interface PackAddResult {
  /**
   * Its id.
   */
  pack: string;
  warnings: Diagnostic[];
}
export interface Diagnostic {
  file: string;
  line: number;
  column: number;
  severity: "error" | "warning";
  message: string;
  hint: string;
}
export interface PackImageParams {
  /**
   * As the catalogue names it.
   */
  image: string;
}
export interface PackImageResult {
  /**
   * A data URL, or null if this server does not have that image.
   */
  url: string | null;
}
export interface Details {
  reason: string;
  /**
   * The options that an ambiguous move may mean.
   */
  candidates?: Option[];
  /**
   * The faults of a pack.
   */
  diagnostics?: Diagnostic[];
}

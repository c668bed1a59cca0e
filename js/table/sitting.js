// One browser's stay at one table: its seat, and all that the server has told it.

import { linkTo, publicAddress } from "./address.js";
import { lang } from "./language.js";
import { keysOf, recall, remember } from "./memory.js";
import { report } from "./overlays.js";

/** The name of a seat that this browser holds there. */
export const seatAt = (table) => keysOf("seat").find(([each]) => each === table)?.[1];

export class Sitting {
  catalogue;
  view;
  player;
  stage;
  seats = [];
  events = [];
  /** The lines of chat and the announcements, in the order in which they came. */
  talk = [];
  problem = null;
  learning = null;
  /** @type {import("./client/protocol.js").Update["practice"]} */
  practice = null;
  rematch = null;
  is_rematch = false;
  /** When the timer runs out, by `performance.now()`. */
  deadline = null;
  /** Where friends find this page, if they can. */
  base;
  /** Called when something changes that the server does not tell of. */
  changed = () => {};
  /** Called with each update, which it must `take`; and when the updates have stopped for an error. */
  updated = () => {};
  failed = () => {};
  #watch;
  #client;
  #token;
  #hasLeft = false;

  constructor(client, address) {
    this.#client = client;
    this.address = address;
    this.table = address.table;
    this.host = recall("host", this.table);
  }

  get hasEnded() {
    return Boolean(this.view?.over) || this.stage === "closed";
  }

  /** The seats that wait for whoever has this link. Those still in the game come first. */
  get offeredSeats() {
    const { seat, invitation } = this.address;
    const isOffered = ({ player, open, own_link }) => open && (seat ? player === seat : invitation && !own_link);
    const offered = this.seats.filter(isOffered).map(({ player }) => player);
    return offered.sort((one, other) => this.isOut(one) - this.isOut(other));
  }

  isOut(player) {
    return this.view?.players.find(({ name }) => name === player).in_game === false;
  }

  /** Whether the link offers something that this browser does not have yet. */
  get isInvited() {
    const { token, host } = this.address;
    return Boolean((host && !this.host) || (!this.player && (token || this.offeredSeats.length)));
  }

  /** A link to a game that has had a rematch leads on to that. */
  async #goToLatestGame() {
    const [{ latest } = { latest: this.table }] = await this.#client.call("server.tables", { tables: [this.table] });
    if (latest === this.table || this.#hasLeft) return;
    this.#carryOverTo(latest);
    this.table = latest;
    this.address = { ...this.address, table: latest };
    this.host = recall("host", latest);
    history.replaceState(null, "", linkTo(latest, this.address));
  }

  /** Every token holds at a rematch as it does here. */
  #carryOverTo(rematch) {
    const hasSeatThere = Boolean(seatAt(rematch));
    for (const [table, player] of keysOf("seat"))
      if (table === this.table && !hasSeatThere) remember(recall("seat", table, player), "seat", rematch, player);
    if (this.host && !recall("host", rematch)) remember(this.host, "host", rematch);
  }

  /** Also after a change of language or of seat, so it always asks for the whole log. */
  async join() {
    if (!this.stage) await this.#goToLatestGame();
    const [catalogue, info] = await Promise.all([this.#call("catalogue", { lang }), this.#client.call("server.info")]);
    const seat = this.address.seat ?? (this.address.invitation && seatAt(this.table));
    const token = this.#token ?? (seat && recall("seat", this.table, seat));
    if (token) {
      await this.#sit({ token }).catch((error) => {
        if (error.reason === "offline") throw error;
        if (error.reason === "wrong_token") remember(null, "seat", this.table, seat);
        this.#token = undefined;
        if (!this.address.invitation) report(error); // and he stays to watch
      });
    }
    if (this.#hasLeft) return;
    this.#watch?.stop();
    const watch = (this.#watch = this.#client.watch({ table: this.table, token: this.#token, lang }));
    const updates = watch[Symbol.asyncIterator]();
    const { value: first } = await updates.next();
    if (!first) return; // a later one has taken its place
    Object.assign(this, { catalogue, base: publicAddress(info), events: [], talk: [] });
    this.take(first);
    this.#follow(updates);
  }

  async #follow(updates) {
    try {
      for await (const update of updates) this.updated(update);
    } catch (error) {
      this.failed(error);
    }
  }

  /** Takes what the link offers. `join` must follow. */
  async accept(name, chosenSeat) {
    const { seat, invitation, token, host } = this.address;
    const asNewcomer = { player: seat ?? chosenSeat, invitation, name };
    if (seat || invitation || token) await this.#sit(token ? { token } : asNewcomer);
    if (host) this.#keepHost({ token: host, invitation });
  }

  async #sit(params) {
    const { table, player, token } = await this.#call("table.sit", params);
    this.table = table; // a rematch may have begun while he was asked
    remember((this.#token = token), "seat", this.table, player);
    if (this.#hasLeft || (this.address.host && !this.host)) return;
    this.#settleOn(player);
  }

  /** Takes the secrets out of the address bar. */
  #settleOn(seat) {
    this.address = { table: this.table, seat };
    history.replaceState(null, "", linkTo(this.table, { seat }));
  }

  #keepHost(host) {
    remember((this.host = host), "host", this.table);
    this.#settleOn(this.address.seat);
  }

  leave() {
    this.#hasLeft = true;
    this.#watch?.stop();
  }

  take({ events, chat, announcements, seconds_left, asked, label, ...state }) {
    Object.assign(this, state);
    this.deadline = seconds_left === null ? null : performance.now() + 1000 * seconds_left;
    this.events.push(...events);
    const place = (line) => (line.kind ? line.after_chat - 0.5 : line.number);
    this.talk.push(...[...announcements, ...chat].sort((one, other) => place(one) - place(other)));
  }

  seatOf(player) {
    return this.seats.find((seat) => seat.player === player);
  }

  /** One of "bot", "free", "away" and "here". */
  presenceOf(player) {
    const { bot, taken, connected } = this.seatOf(player);
    if (bot) return "bot";
    if (!taken) return "free";
    return connected ? "here" : "away";
  }

  canHandToBot(player) {
    if (this.hasEnded || player === this.player) return false;
    if (this.seatOf(player).idle) return Boolean(this.host || this.player);
    return Boolean(this.host) && ["free", "away"].includes(this.presenceOf(player));
  }

  /** A link that makes another browser this one's equal. */
  get ownLink() {
    const host = { host: this.host?.token, invitation: this.host?.invitation };
    return linkTo(this.table, { seat: this.player, token: this.player && this.#token, ...host }, this.base);
  }

  choose = (decision, option) => this.#watch.choose(decision, option);
  cancel = (decision) => this.#watch.cancel(decision);
  whyNot = (move) => this.#asPlayer("table.why_not", { move, lang });
  say = (text) => this.#asPlayer("table.say", { text });
  giveUp = () => this.#asPlayer("table.leave");
  takeBack = () => this.#asPlayer("table.sit");
  start = () => (this.host ? this.#asHost("table.start", { bot: this.host.bot }) : this.#asPlayer("table.start"));
  close = () => this.#asHost("table.close");
  signal = (signal, player) => this.#asHost("table.signal", { signal, player });
  save = () => this.#call("table.save", { host_token: this.host?.token });
  replay = (step) => this.#call("table.replay", { step, lang });

  handToBot(player) {
    const params = { players: [player], bot: this.host?.bot };
    return this.host ? this.#asHost("table.fill", params) : this.#asPlayer("table.fill", params);
  }

  /** Frees the seat, and keeps its new link to show. */
  async invite(player) {
    const { invitation } = await this.#asHost("table.invite", { player });
    this.#keepHost({ ...this.host, links: { ...this.host.links, [player]: invitation } });
    this.changed();
  }

  /** Gives the link to the next game. With nobody else to wait for, it is dealt at once. */
  async playAgain() {
    const asked = () => (this.player ? this.#asPlayer("table.rematch") : this.#asHost("table.rematch"));
    const table = this.rematch ?? (await asked()).table;
    const isBots = ({ bot, taken, open }) => bot && !taken && !open;
    if (this.host && this.seats.every((seat) => seat.player === this.player || isBots(seat)))
      await this.#asHost("table.start", { table });
    this.#carryOverTo(table);
    return linkTo(table, { seat: this.player });
  }

  #asPlayer(method, params) {
    return this.#call(method, { token: this.#token, ...params });
  }

  #asHost(method, params) {
    return this.#call(method, { host_token: this.host.token, ...params });
  }

  #call(method, params) {
    return this.#client.call(method, { table: this.table, ...params });
  }
}

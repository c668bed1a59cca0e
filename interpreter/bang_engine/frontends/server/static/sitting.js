// One browser's stay at one table: its seat, and all that the server has told it.

import { lang } from "./language.js";
import { recall, remember } from "./memory.js";
import { report } from "./overlays.js";

export class Sitting {
  catalogue;
  view;
  seats = [];
  events = [];
  problem = null;
  #connection;
  #seat;
  #token;
  #hasLeft = false;

  constructor(connection, table, seat) {
    this.#connection = connection;
    this.#seat = seat;
    this.table = table;
    this.host = recall("host", table);
  }

  /** Also after a dropped connection or a change of language, so it always asks for the whole log. */
  async join() {
    const catalogue = await this.#call("catalogue", { lang });
    if (this.#seat) await this.#sit();
    if (this.#hasLeft) return;
    const update = await this.#call("table.watch", { token: this.#token, lang });
    this.catalogue = catalogue;
    this.events = [];
    this.take(update);
  }

  async #sit() {
    const key = ["seat", this.table, this.#seat];
    try {
      this.#token = (await this.#call("table.sit", { player: this.#seat, token: recall(...key) })).token;
      remember(this.#token, ...key);
    } catch (error) {
      if (error.reason === "offline") throw error;
      report(error); // and he stays to watch
    }
  }

  leave() {
    this.#hasLeft = true;
    this.#call("table.unwatch", { token: this.#token }).catch(() => {}); // a dropped connection watches nothing
  }

  take({ view, events, seats, problem }) {
    Object.assign(this, { view, seats, problem });
    this.events.push(...events);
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
    return Boolean(this.host) && !this.view.over && ["free", "away"].includes(this.presenceOf(player));
  }

  choose(decision, option) {
    return this.#call("table.choose", { token: this.#token, decision: decision.number, move: option.sentence });
  }

  handToBot(player) {
    return this.#call("table.fill", { host_token: this.host.token, players: [player], bot: this.host.bot });
  }

  signal(signal, player) {
    return this.#call("table.signal", { host_token: this.host.token, signal, player });
  }

  replay(step) {
    return this.#call("table.replay", { step, lang });
  }

  #call(method, params) {
    return this.#connection.call(method, { table: this.table, ...params });
  }
}

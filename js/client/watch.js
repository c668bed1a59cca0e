// @ts-check
// One seat's view of one table. It keeps its place in the events, and sees each move through a cut line.

import { isRefusal, Refusal } from "./refusal.js";

/** @import { Client } from "./client.js" */
/** @import { Decision, Option, TableWatchParams, Update } from "./protocol.js" */

/**
 * Its `events`, `chat` and `announcements` are the new ones only. `asked` is a decision that he must make. It comes
 * again only if his answer is refused.
 * @typedef {Update & { asked: Decision | null }} News
 */

/** Read it with `for await`. It ends when you leave the loop, or the host closes the table. */
export class Watch {
  /** The number of the next event. */
  cursor;
  #client;
  #params;
  #stopped;
  #heard = 0;
  #announced = 0;
  /** @type {Decision | null} the one that the engine last told of */
  #current = null;
  /** @type {WeakSet<Decision>} */
  #answered = new WeakSet();
  /** @type {News[]} */
  #unread = [];
  /** @type {News | undefined} */
  #latest;
  /** @type {(() => void)[]} */
  #sleepers = [];
  /** @type {{ error?: unknown } | undefined} */
  #ending;

  /**
   * Use `client.watch`.
   * @param {Client} client
   * @param {TableWatchParams} params
   * @param {() => void} stopped
   */
  constructor(client, params, stopped) {
    this.#client = client;
    this.#params = params;
    this.#stopped = stopped;
    this.cursor = params.since ?? 0;
  }

  /** @returns {AsyncGenerator<News, void, undefined>} */
  async *[Symbol.asyncIterator]() {
    try {
      for (;;) {
        const news = this.#unread.shift();
        if (news) yield { ...news, asked: news.asked && this.#isOpen(news.asked) ? news.asked : null };
        else if (this.#ending?.error) throw this.#ending.error;
        else if (this.#ending) return;
        else await this.#nextUpdate();
      }
    } finally {
      this.stop();
    }
  }

  /**
   * Settles once the engine has the move. A second answer to a decision is refused here, and never sent.
   * @param {Decision} decision
   * @param {Option | string} move an option, its sentence, or what the player typed
   */
  choose(decision, move) {
    const params = { ...this.#seat, decision: decision.number, move: typeof move === "string" ? move : move.sentence };
    return this.#answer(decision, () => this.#client.call("table.choose", params));
  }

  /**
   * Takes back the play that he is paying for.
   * @param {Decision} decision
   */
  cancel(decision) {
    return this.#answer(decision, () =>
      this.#client.call("table.cancel", { ...this.#seat, decision: decision.number }),
    );
  }

  stop() {
    this.#unread = [];
    this.end();
  }

  /**
   * @internal
   * @param {Update} update
   */
  take(update) {
    const decision = update.view?.decision ?? null;
    const isNew = decision?.number !== this.#current?.number;
    if (isNew) this.#current = decision;
    const chat = update.chat.filter(({ number }) => number >= this.#heard);
    for (const { number } of chat) this.#heard = number + 1;
    const announcements = update.announcements.filter(({ number }) => number >= this.#announced);
    for (const { number } of announcements) this.#announced = number + 1;
    for (const { number } of update.events) this.cursor = number + 1;
    this.#unread.push((this.#latest = { ...update, chat, announcements, asked: isNew ? decision : null }));
    this.#wake();
    if (update.stage === "closed" && !update.view?.over) this.end();
  }

  /**
   * @internal
   * @param {unknown} [error]
   */
  end(error) {
    this.#ending ??= { error };
    this.#stopped();
    this.#wake();
  }

  get #seat() {
    return { table: this.#params.table, token: this.#params.token ?? "" };
  }

  /** @param {Decision} decision */
  #isOpen(decision) {
    return decision.number === this.#current?.number && !this.#answered.has(this.#current);
  }

  /** @returns {Promise<void>} */
  #nextUpdate() {
    return new Promise((resolve) => this.#sleepers.push(resolve));
  }

  #wake() {
    for (const resolve of this.#sleepers.splice(0)) resolve();
  }

  /**
   * If the line is cut on the way, the next update tells whether the answer has arrived. Only if not is it sent again.
   * @param {Decision} decision
   * @param {() => Promise<unknown>} send
   */
  async #answer(decision, send) {
    const open = this.#current;
    if (!open || !this.#isOpen(decision)) throw new Refusal("stale_decision", "That decision is no longer open.");
    this.#answered.add(open);
    for (let wasCut = false; this.#current === open; wasCut = true) {
      try {
        return void (await send());
      } catch (error) {
        if (wasCut && isRefusal(error, "stale_decision", "not_your_decision")) return; // the first came late
        if (isRefusal(error, "offline") && !this.#ending) await this.#nextUpdate();
        if (isRefusal(error, "offline") && !this.#ending) continue;
        this.#answered.delete(open);
        if (this.#latest && !this.#ending)
          this.#unread.push({ ...this.#latest, events: [], chat: [], announcements: [], asked: open });
        this.#wake();
        throw error;
      }
    }
  }
}

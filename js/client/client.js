// @ts-check
// Matches requests with their replies, over a line that it opens again when that is lost.

import { isRefusal, Refusal } from "./refusal.js";
import { Watch } from "./watch.js";

/** @import { Methods, PackAddParams, TableWatchParams } from "./protocol.js" */

/**
 * @typedef {object} Line
 * @property {(text: string) => void} send
 * @property {() => void | Promise<void>} close
 * @property {boolean} [mayFallSilent] whether it can be cut without a word, as a network can
 */

/** @typedef {{ heard(text: string): void, lost(why: string): void, failed(refusal: Refusal): void }} Listener */

/**
 * Opens a line. After `lost` it is opened again, but not after `failed`. `key` is the host's, if the address had it.
 * @typedef {((listener: Listener) => Line) & { key?: string }} Dial
 */

/**
 * @typedef {object} Options
 * @property {Record<string, string | Record<string, string>>} [packs] Your own packs by name: each is the text of one
 *   YAML file, or several texts by their paths. Each must come after those that it requires.
 * @property {(refusal: Refusal) => void} [onOffline] The line is down. It is tried again if the reason is `offline`.
 * @property {() => void} [onOnline] It is open again.
 * @property {(method: string, params: any) => void} [onNotice] Hears any notification that is not for a watch.
 */

/** @typedef {{ method: string, text: string, resolve(result: any): void, reject(error: unknown): void }} Request */

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 3000;
// A cut network closes no socket, so the client asks after a silence, and gives up after a longer one.
const PING_AFTER_MS = 3000;
const GIVE_UP_AFTER_MS = 8000;
const LARGEST_MESSAGE = 1 << 20;
const TAKE_THE_KEY = ["server.info", "catalogue", "table.create"];
const SAFE_TO_REPEAT = /^(server\..*|catalogue|pack\..*|table\.(view|events|read|why_not|save|replay|unwatch))$/;

export class Client {
  #dial;
  #options;
  /** @type {Line | undefined} */
  #line;
  #isOnline = false;
  /** @type {Refusal | undefined} */
  #ending;
  /** @type {Map<number, Request>} in the order in which they were sent */
  #unanswered = new Map();
  /** @type {Map<number, Request>} */
  #unsent = new Map();
  /** @type {Map<string, { watch: Watch, params: TableWatchParams }>} by label */
  #watches = new Map();
  /** @type {Map<string, PackAddParams>} */
  #packs = new Map();
  #lastId = 0;
  #retryMs = FIRST_RETRY_MS;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * Use `connect`, `spawn` or `embed`.
   * @param {Dial} dial
   * @param {Options} options
   */
  constructor(dial, options) {
    this.#dial = dial;
    this.#options = options;
  }

  /**
   * Fails if the engine cannot be reached now, or refuses a pack.
   * @param {Dial} dial
   * @param {Options} options
   */
  static async open(dial, options) {
    const client = new Client(dial, options);
    try {
      await client.#open();
      for (const [name, files] of Object.entries(options.packs ?? {}))
        await client.call("pack.add", { name, files: typeof files === "string" ? { "pack.yaml": files } : files });
    } catch (error) {
      await client.close();
      throw error;
    }
    return client;
  }

  /**
   * While the line is down, a request waits for it. One that was on its way when the line was cut is sent again if it
   * only reads. Otherwise it fails as `offline`, since it may have arrived.
   * @template {keyof Methods} M
   * @param {M} method
   * @param {{} extends Methods[M]["params"] ? [params?: Methods[M]["params"]] : [params: Methods[M]["params"]]} params
   * @returns {Promise<Methods[M]["result"]>}
   */
  async call(method, ...[params]) {
    const key = TAKE_THE_KEY.includes(method) ? this.#dial.key : undefined;
    const result = await this.#request(method, { key, ...params }, this.#isOnline);
    const pack = /** @type {PackAddParams} */ (params);
    if (method === "pack.add") this.#packs.set(pack.name, pack);
    return result;
  }

  /**
   * Follows a table, as the player with that `token` or as a spectator. It ends an earlier watch of the same seat.
   * @param {Omit<TableWatchParams, "label">} params
   */
  watch(params) {
    const label = String(++this.#lastId);
    const { table, token } = params;
    for (const each of this.#watches.values())
      if (each.params.table === table && each.params.token === token)
        each.watch.end(new Refusal("replaced", "This client has begun another watch of the same seat."));
    const watch = new Watch(this, params, () => {
      // The table may be gone, and a closed line watches nothing.
      if (this.#watches.delete(label)) this.call("table.unwatch", { table, token }).catch(() => {});
    });
    this.#watches.set(label, { watch, params });
    if (this.#ending) watch.end(this.#ending);
    else if (this.#isOnline) this.#resume(label, watch, params);
    return watch;
  }

  /** Ends every watch, and lets go of the socket, the process or the worker. */
  async close() {
    await this.#end(new Refusal("closed", "The client is closed."), false);
  }

  /**
   * @param {Refusal} refusal
   * @param {boolean} isFailure
   */
  #end(refusal, isFailure) {
    this.#ending ??= refusal;
    for (const { watch } of this.#watches.values()) watch.end(isFailure ? refusal : undefined);
    for (const requests of [this.#unanswered, this.#unsent]) {
      for (const { reject } of requests.values()) reject(refusal);
      requests.clear();
    }
    return this.#hangUp();
  }

  #hangUp() {
    const line = this.#line;
    [this.#line, this.#isOnline] = [undefined, false];
    clearTimeout(this.#timer);
    return line?.close();
  }

  /**
   * @param {string} method
   * @param {object} params
   * @param {boolean} isSentNow
   * @returns {Promise<any>}
   */
  #request(method, params, isSentNow) {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      const request = { method, text: JSON.stringify({ jsonrpc: "2.0", id, method, params }), resolve, reject };
      if (this.#ending) reject(this.#ending);
      else if (new Blob([request.text]).size > LARGEST_MESSAGE)
        reject(new Refusal("message_too_large", `A message may have at most ${LARGEST_MESSAGE} bytes.`));
      else if (isSentNow) this.#send(id, request);
      else this.#unsent.set(id, request);
    });
  }

  /**
   * @param {number} id
   * @param {Request} request
   */
  #send(id, request) {
    this.#unanswered.set(id, request);
    this.#line?.send(request.text);
  }

  /** The engine takes requests in order, so the packs are there before anything needs them. */
  async #open() {
    /** @type {Line} */
    const line = this.#dial({
      heard: (text) => this.#line === line && this.#hear(text),
      lost: (why) => this.#line === line && this.#lose(why),
      failed: (refusal) => this.#line === line && this.#fail(refusal),
    });
    this.#line = line;
    this.#expectAnswer();
    await this.#request("server.ping", {}, true);
    if (this.#line !== line) return;
    [this.#isOnline, this.#retryMs] = [true, FIRST_RETRY_MS];
    // If a pack is refused now, a call that needs it will say so.
    for (const pack of this.#packs.values()) this.#request("pack.add", pack, true).catch(() => {});
    for (const [id, request] of [...this.#unsent].sort(([one], [other]) => one - other)) this.#send(id, request);
    this.#unsent.clear();
    for (const [label, { watch, params }] of this.#watches) this.#resume(label, watch, params);
  }

  /**
   * @param {string} label
   * @param {Watch} watch
   * @param {TableWatchParams} params
   */
  #resume(label, watch, params) {
    this.#request("table.watch", { ...params, since: watch.cursor, label }, true).catch((error) => {
      if (!isRefusal(error, "offline", "closed")) watch.end(error);
    });
  }

  /** @param {string} why */
  #lose(why) {
    const [refusal, wasOnline] = [new Refusal("offline", why), this.#isOnline];
    for (const [id, request] of this.#unanswered) {
      if (wasOnline && SAFE_TO_REPEAT.test(request.method)) this.#unsent.set(id, request);
      else request.reject(refusal);
    }
    this.#unanswered.clear();
    this.#hangUp();
    if (!wasOnline) return;
    this.#retry();
    this.#options.onOffline?.(refusal);
  }

  /** @param {Refusal} refusal */
  #fail(refusal) {
    this.#end(refusal, true);
    this.#options.onOffline?.(refusal);
  }

  #retry() {
    if (this.#ending) return;
    const reopen = () =>
      this.#open().then(
        () => this.#isOnline && this.#options.onOnline?.(),
        () => this.#retry(),
      );
    this.#timer = setTimeout(reopen, this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  #expectAnswer() {
    if (this.#line?.mayFallSilent)
      this.#timer = setTimeout(() => this.#lose("The server is silent."), GIVE_UP_AFTER_MS);
  }

  /** @param {string} text */
  #hear(text) {
    clearTimeout(this.#timer);
    if (this.#line?.mayFallSilent) {
      this.#timer = setTimeout(() => {
        this.#request("server.ping", {}, true).catch(() => {}); // its failure is told as the lost line
        this.#expectAnswer();
      }, PING_AFTER_MS);
    }
    const { id, method, params, result, error } = JSON.parse(text);
    if (method === "table.update") return this.#watches.get(params.label)?.watch.take(params);
    if (method) return this.#options.onNotice?.(method, params);
    // A message that could not be read has no id, and replies come in order.
    const key = id === null ? [...this.#unanswered.keys()][0] : id;
    const request = this.#unanswered.get(key);
    this.#unanswered.delete(key);
    if (error) return request?.reject(new Refusal(error.data.reason, error.message, error.data));
    // At once, since the next update may come before a promise could settle.
    if (request?.method === "table.watch") this.#watches.get(result.label)?.watch.take(result);
    request?.resolve(result);
  }
}

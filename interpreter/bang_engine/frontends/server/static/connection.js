// JSON-RPC over a WebSocket that opens again by itself.

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
// A cut network closes no socket, so the page asks after a silence, and gives up after a longer one.
const PING_AFTER_MS = 3000;
const GIVE_UP_AFTER_MS = 8000;

export class Refusal extends Error {
  constructor(reason, message) {
    super(message);
    this.reason = reason;
  }
}

let isTurnedAway = false;

/** A browser does not say why a WebSocket failed. */
async function isRefused() {
  const answer = fetch(`allowed?${new URLSearchParams({ origin: location.origin })}`);
  isTurnedAway = (await answer.then((each) => each.json()).catch(() => null)) === false;
  return isTurnedAway;
}

export class Connection {
  #socket;
  #listener;
  #unanswered = new Map();
  #lastId = 0;
  #retryMs = FIRST_RETRY_MS;
  #watchdog;

  /** `listener` has `opened()`, `dropped(refusal)` and `updated(update)`. */
  constructor(listener) {
    this.#listener = listener;
    this.#open();
  }

  call(method, params = {}) {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.reject(new Refusal("offline"));
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ jsonrpc: "2.0", id, method, params }));
    return new Promise((resolve, reject) => this.#unanswered.set(id, { resolve, reject }));
  }

  #open() {
    let hasOpened = false;
    this.#socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
    this.#socket.onmessage = (event) => {
      this.#heard();
      this.#receive(JSON.parse(event.data));
    };
    this.#socket.onopen = () => {
      [hasOpened, this.#retryMs] = [true, FIRST_RETRY_MS];
      this.#heard();
      this.#listener.opened();
    };
    this.#socket.onclose = async () => {
      this.#lose();
      if (!hasOpened && (await isRefused())) this.#listener.dropped(new Refusal("origin"));
    };
    this.#watchdog = setTimeout(() => this.#lose(), GIVE_UP_AFTER_MS);
  }

  #heard() {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => {
      this.call("server.ping").catch(() => {}); // its failure is told as the dropped connection
      this.#watchdog = setTimeout(() => this.#lose(), GIVE_UP_AFTER_MS);
    }, PING_AFTER_MS);
  }

  #lose() {
    clearTimeout(this.#watchdog);
    this.#socket.onmessage = this.#socket.onopen = this.#socket.onclose = null;
    this.#socket.close();
    for (const { reject } of this.#unanswered.values()) reject(new Refusal("offline"));
    this.#unanswered.clear();
    this.#listener.dropped(new Refusal(isTurnedAway ? "origin" : "offline"));
    setTimeout(() => this.#open(), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  #receive({ id, method, params, result, error }) {
    if (method === "table.update") this.#listener.updated(params);
    const request = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    if (error) request?.reject(new Refusal(error.data.reason, error.message));
    else request?.resolve(result);
  }
}

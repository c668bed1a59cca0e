// JSON-RPC over a WebSocket that opens again by itself.

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;

export class Refusal extends Error {
  constructor(reason, message) {
    super(message);
    this.reason = reason;
  }
}

export class Connection {
  #socket;
  #listener;
  #unanswered = new Map();
  #lastId = 0;
  #retryMs = FIRST_RETRY_MS;

  /** `listener` has `opened()`, `dropped()` and `updated(update)`. */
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
    this.#socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onopen = () => {
      this.#retryMs = FIRST_RETRY_MS;
      this.#listener.opened();
    };
    this.#socket.onclose = () => {
      for (const { reject } of this.#unanswered.values()) reject(new Refusal("offline"));
      this.#unanswered.clear();
      this.#listener.dropped();
      setTimeout(() => this.#open(), this.#retryMs);
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    };
  }

  #receive({ id, method, params, result, error }) {
    if (method === "table.update") this.#listener.updated(params);
    const request = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    if (error) request?.reject(new Refusal(error.data.reason, error.message));
    else request?.resolve(result);
  }
}

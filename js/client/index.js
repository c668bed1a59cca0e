// @ts-check
// The package, in a browser.

import { Client } from "./client.js";
import { Refusal } from "./refusal.js";
import { overSocket } from "./socket.js";

export { Client, Refusal };
export { Watch } from "./watch.js";

/**
 * Reaches `bang serve` over a WebSocket.
 * @param {string | URL} address
 * @param {import("./client.js").Options} [options]
 */
export const connect = (address, options = {}) => Client.open(overSocket(address, WebSocket), options);

/**
 * Runs the engine in a Web Worker.
 * @param {import("./client.js").Options & { assets?: string | URL, keep?: string }} [options] `assets` is where you
 *   serve the package's `engine` folder. `keep` names the IndexedDB database in which tables outlast the page.
 */
export function embed({ assets = "/engine/", keep, ...options } = {}) {
  const url = new URL("web.js", new URL(String(assets).replace(/\/?$/, "/"), location.href));
  return Client.open(({ heard, failed }) => {
    const worker = new Worker(url, { type: "module", name: keep });
    worker.onmessage = ({ data }) =>
      typeof data === "string" ? heard(data) : failed(new Refusal(data.reason, data.message));
    worker.onerror = ({ message }) => failed(new Refusal("engine_failed", message ?? `${url} could not be loaded.`));
    return { send: (text) => worker.postMessage(text), close: () => worker.terminate() };
  }, options);
}

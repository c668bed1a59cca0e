// @ts-check
// Takes the place of the table's own file of this name, so that the engine runs in the page.

import { embed } from "./client/index.js";

export const hasServer = false;

/** @param {import("./client/client.js").Options} options */
export function reach(options) {
  const assets = new URL("engine/", import.meta.url);
  const client = embed({ ...options, assets, keep: `bang-engine ${new URL(".", import.meta.url).pathname}` });
  // Only now, so that the files are not downloaded twice. Without HTTPS a browser has no service workers.
  client.then(() => navigator.serviceWorker?.register("service-worker.js")).catch(() => {});
  return client;
}

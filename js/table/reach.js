// @ts-check
// How the page finds its engine. `bang site` puts another file in this one's place.

import { connect, Refusal } from "./client/index.js";

const RETRY_MS = 2000;

export const hasServer = true;

/** A browser does not say why a WebSocket failed. */
async function isTurnedAway() {
  const answer = fetch(`allowed?${new URLSearchParams({ origin: location.origin })}`);
  return (await answer.then((each) => each.json()).catch(() => null)) === false;
}

/** @param {import("./client/client.js").Options} options */
export async function reach(options) {
  for (;;) {
    try {
      return await connect(location.href, options);
    } catch (error) {
      options.onOffline?.((await isTurnedAway()) ? new Refusal("origin", "") : /** @type {Refusal} */ (error));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

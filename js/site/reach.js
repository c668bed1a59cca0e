// @ts-check
// Takes the place of the table's own file of this name, so that the engine runs in the page.

import { embed, Refusal } from "./client/index.js";
import { backUpTo } from "./memory.js";
import { backupIn, databaseOf, openSites } from "./sites.js";
import { NotStored } from "./worker/storage.js";

export const hasServer = false;

/** Gives the name of the database that has this site's games. */
async function openStorage() {
  const id = document.querySelector("meta[name=bang-site]")?.getAttribute("content") ?? "";
  const path = new URL("..", import.meta.url).pathname;
  try {
    const sites = await openSites();
    backUpTo(await backupIn(sites));
    return await databaseOf(sites, { id, path });
  } catch (error) {
    throw error instanceof NotStored ? new Refusal(error.reason, error.message) : error;
  }
}

/** @param {import("./client/client.js").Options} options */
export async function reach(options) {
  const client = await embed({ ...options, assets: new URL("engine/", import.meta.url), keep: await openStorage() });
  // Only now, so that the files are not downloaded twice. Without HTTPS a browser has no service workers.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  return client;
}

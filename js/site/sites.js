// @ts-check
// What the sites on one origin share: which database has the games of each, and a copy of the page's tokens.

import { answered, databaseNames, entriesOf, openDatabase, transact } from "./worker/storage.js";

const DATABASES = "databases"; // the name of a site's database, by each of its paths and by each of its ids
const MEMORY = "memory";

export const openSites = () => openDatabase("bang-engine sites", [DATABASES, MEMORY]);

/**
 * Names the database of a site's games. They are found again if either its path or its id is as it was.
 * @param {IDBDatabase} sites
 * @param {{ id: string, path: string }} site
 */
export async function databaseOf(sites, { id, path }) {
  const ownName = `bang-engine ${path}`;
  const hasOwn = (await databaseNames()).includes(ownName); // version 0.2 made one for each path
  return transact(sites, DATABASES, async (store) => {
    /** @type {(string | undefined)[]} */
    const [byPath, byId] = await Promise.all([answered(store.get(path)), answered(store.get(id))]);
    const name = hasOwn ? ownName : (byPath ?? byId ?? ownName);
    if (name !== byPath) store.put(name, path);
    if (name !== byId) store.put(name, id);
    return name;
  });
}

/**
 * A game cannot be played without its tokens, and on a shared origin, other people's pages fill and clear localStorage.
 * @param {IDBDatabase} sites
 * @returns {Promise<import("./memory.js").Backup>}
 */
export async function backupIn(sites) {
  return {
    entries: await transact(sites, MEMORY, entriesOf),
    write: (name, value) => transact(sites, MEMORY, (store) => store.put(value, name)),
  };
}

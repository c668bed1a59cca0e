// @ts-check
// Keeps the engine's files in IndexedDB. Only the page that opened them last may write, so none undoes another's moves.

import { DATABASE, KEPT } from "./start.js";
import { answered, databaseNames, entriesOf, NotStored, openDatabase, transact } from "./storage.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Files, Kept } from "./start.js" */

const STORE = "files";
const OWNER = "owner";
const FINDINGS = /(\.json|\/practised-\w+)$/;
const SITE_PREFIX = "bang-engine /";

/**
 * @param {PyodideAPI["FS"]} files
 * @param {string} folder
 * @returns {string[]}
 */
const pathsIn = (files, folder) =>
  (files.analyzePath(folder).exists ? files.readdir(folder) : []).map(
    (/** @type {string} */ name) => `${folder}/${name}`,
  );

/** @param {string} name */
const withoutNumbers = (name) => name.replace(/\d[\d-]*/g, "0");

/**
 * Reads the tables that version 0.2 of `bang site` stored under paths which differ from this one only in their
 * numbers, as a host's paths for successive uploads do. The engine decides which of them are this site's.
 * @param {string} ownName
 * @returns {Promise<Uint8Array[]>}
 */
async function tablesOfEarlierUploads(ownName) {
  if (!ownName.startsWith(SITE_PREFIX)) return [];
  const found = [];
  for (const name of await databaseNames()) {
    if (withoutNumbers(name) !== withoutNumbers(ownName)) continue;
    const database = await openDatabase(name, [STORE]);
    const files = await transact(database, STORE, entriesOf);
    database.close();
    const isOfVersion02 = typeof files.get(OWNER) === "number"; // later owners are text
    if (isOfVersion02 && files.has(DATABASE)) found.push(files.get(DATABASE));
  }
  return found;
}

export class StoredFiles {
  #name;
  #database;
  #owner = String(Math.random());
  /** @type {Map<string, string>} */
  #versions = new Map();

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
    this.#database = openDatabase(name, [STORE]);
  }

  /**
   * Gives what is stored, and shuts out any page that opened it earlier. Throws `NotStored`.
   * @returns {Promise<Kept>}
   */
  async takeOver() {
    const files = await transact(await this.#database, STORE, (store) => {
      store.put(this.#owner, OWNER);
      return entriesOf(store);
    });
    files.delete(OWNER);
    return { files: [...files], inheritable: files.has(DATABASE) ? [] : await tablesOfEarlierUploads(this.#name) };
  }

  /**
   * Stores the tables, and what the bots have found out or practised, if they have changed. Throws `NotStored`.
   * @param {PyodideAPI["FS"]} files
   */
  async keep(files) {
    const findings = pathsIn(files, `${KEPT}/bang-engine`).filter((path) => FINDINGS.test(path));
    /** @type {Files} */
    const changed = [];
    for (const path of [DATABASE, ...findings.filter((each) => !this.#versions.has(each))]) {
      const content = files.readFile(path);
      const version = content.subarray(24, 28).join(); // where SQLite counts its commits
      if (version !== this.#versions.get(path)) changed.push([path, content]);
      this.#versions.set(path, version);
    }
    if (!changed.length) return;
    await transact(await this.#database, STORE, async (store) => {
      if ((await answered(store.get(OWNER))) !== this.#owner) throw new NotStored("taken_over");
      for (const [path, content] of changed) store.put(content, path);
    });
  }
}

// @ts-check
// Keeps the engine's files in IndexedDB. Only the page that opened them last may write, so none undoes another's moves.

import { DATABASE, KEPT } from "./start.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Files } from "./start.js" */

const STORE = "files";
const OWNER = "owner";

export class TakenOver extends Error {}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const answered = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @param {PyodideAPI["FS"]} files
 * @param {string} folder
 * @returns {string[]}
 */
const pathsIn = (files, folder) =>
  (files.analyzePath(folder).exists ? files.readdir(folder) : []).map(
    (/** @type {string} */ name) => `${folder}/${name}`,
  );

export class Keeper {
  #database;
  #owner = Math.random();
  /** @type {Map<string, string>} */
  #versions = new Map();

  /** @param {string} name */
  constructor(name) {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    this.#database = answered(opening);
  }

  /** @returns {Promise<Files>} */
  async takeOver() {
    const store = (await this.#database).transaction(STORE, "readwrite").objectStore(STORE);
    store.put(this.#owner, OWNER);
    const [paths, contents] = await Promise.all([answered(store.getAllKeys()), answered(store.getAll())]);
    return paths.flatMap((path, index) => (path === OWNER ? [] : [[String(path), contents[index]]]));
  }

  /**
   * Stores the tables, and what the bots have found out, if they have changed.
   * @param {PyodideAPI["FS"]} files
   */
  async keep(files) {
    const findings = pathsIn(files, `${KEPT}/bang-engine`).filter((path) => path.endsWith(".json"));
    /** @type {Files} */
    const changed = [];
    for (const path of [DATABASE, ...findings.filter((each) => !this.#versions.has(each))]) {
      const content = files.readFile(path);
      const version = content.subarray(24, 28).join(); // where SQLite counts its commits
      if (version !== this.#versions.get(path)) changed.push([path, content]);
      this.#versions.set(path, version);
    }
    if (!changed.length) return;
    const transaction = (await this.#database).transaction(STORE, "readwrite");
    const store = transaction.objectStore(STORE);
    if ((await answered(store.get(OWNER))) !== this.#owner)
      throw new TakenOver("Another page has opened these tables.");
    for (const [path, content] of changed) store.put(content, path);
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }
}

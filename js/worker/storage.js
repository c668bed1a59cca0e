// @ts-check
// IndexedDB with promises, and what to tell a player when it fails.

const MESSAGES = {
  storage_full:
    "This browser's storage is full, so the game has stopped. Every move that you have seen is stored. Free some " +
    "space on this device and reload the page. Do not clear this site's data, which holds your games.",
  storage_blocked:
    "This browser does not let the page store games. Allow cookies and site data for this site, or leave the " +
    "private window, and reload the page. Games that were stored earlier are untouched.",
  storage_error: "This browser's storage failed. Every move that you have seen is stored. Reload the page to go on.",
  taken_over: "Another page has opened these tables.",
};

export class NotStored extends Error {
  /** @param {keyof typeof MESSAGES} reason */
  constructor(reason) {
    super(MESSAGES[reason]);
    this.reason = reason;
  }
}

/**
 * A browser's own message is no help, and for full storage it may be empty.
 * @param {unknown} error
 * @param {keyof typeof MESSAGES} usualReason
 */
function explained(error, usualReason) {
  if (error instanceof NotStored) return error;
  const isFull = error instanceof Error && error.name === "QuotaExceededError";
  return Object.assign(new NotStored(isFull ? "storage_full" : usualReason), { cause: error });
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const answered = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Opens a database, and makes it with those stores if it is new. Throws `NotStored`.
 * @param {string} name
 * @param {string[]} stores
 */
export async function openDatabase(name, stores) {
  try {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => stores.forEach((store) => opening.result.createObjectStore(store));
    return await answered(opening);
  } catch (error) {
    throw explained(error, "storage_blocked");
  }
}

/**
 * Does the work in one transaction, and gives its result once all that it wrote is stored. Throws `NotStored`.
 * @template T
 * @param {IDBDatabase} database
 * @param {string} store
 * @param {(store: IDBObjectStore) => T | Promise<T>} work
 * @returns {Promise<T>}
 */
export async function transact(database, store, work) {
  try {
    const transaction = database.transaction(store, "readwrite");
    const stored = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [, result] = await Promise.all([stored, work(transaction.objectStore(store))]);
    return result;
  } catch (error) {
    throw explained(error, "storage_error");
  }
}

/**
 * @param {IDBObjectStore} store
 * @returns {Promise<Map<string, any>>}
 */
export async function entriesOf(store) {
  const [keys, values] = await Promise.all([answered(store.getAllKeys()), answered(store.getAll())]);
  return new Map(keys.map((key, index) => [String(key), values[index]]));
}

export const databaseNames = async () => (await indexedDB.databases()).map(({ name }) => name ?? "");

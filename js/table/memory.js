// @ts-check
// What this browser keeps between visits: tokens and preferences.

/**
 * A second place, which serves where localStorage is full or has been cleared.
 * @typedef {object} Backup
 * @property {Map<string, any>} entries
 * @property {(name: string, value: unknown) => Promise<unknown>} write
 */

const TOKEN_KINDS = ["seat", "host"];

/** @type {Map<string, any>} what localStorage has refused */
const thisVisit = new Map();
/** @type {Backup | undefined} */
let backup;
let warn = () => {};

/** @param {Backup} place It gets a copy of each token from now on. */
export function backUpTo(place) {
  backup = place;
}

/** @param {() => void} listener It is called when a token cannot be stored, so that a reload would lose a seat. */
export function onTokenNotStored(listener) {
  warn = listener;
}

/** @param {string} name */
function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(name) ?? "null");
  } catch {
    return null; // storage is turned off
  }
}

/** @param {...string} key */
export function recall(...key) {
  const name = JSON.stringify(key);
  if (thisVisit.has(name)) return thisVisit.get(name);
  return stored(name) ?? backup?.entries.get(name) ?? null;
}

/**
 * @param {unknown} value
 * @param {...string} key
 */
export function remember(value, ...key) {
  const name = JSON.stringify(key);
  try {
    localStorage.setItem(name, JSON.stringify(value));
    thisVisit.delete(name);
  } catch {
    thisVisit.set(name, value);
  }
  if (!TOKEN_KINDS.includes(key[0])) return;
  const warnIfLost = () => value && thisVisit.has(name) && warn();
  if (backup) {
    backup.entries.set(name, value);
    backup.write(name, value).catch(warnIfLost);
  } else {
    warnIfLost();
  }
}

/**
 * The rest of each key that starts with `kind` and has a value.
 * @param {string} kind
 * @returns {string[][]}
 */
export function keysOf(kind) {
  const names = new Set([...thisVisit.keys(), ...(backup?.entries.keys() ?? [])]);
  try {
    for (const name of Object.keys(localStorage)) names.add(name);
  } catch {
    // storage is turned off
  }
  const keys = [...names].filter((name) => name.startsWith(`["${kind}",`)).map((name) => JSON.parse(name));
  return keys.filter((key) => recall(...key)).map((key) => key.slice(1));
}

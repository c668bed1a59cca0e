// What this browser keeps between visits: tokens and preferences.

const thisVisit = new Map(); // serves where the user has turned storage off

export function recall(...key) {
  const name = JSON.stringify(key);
  try {
    return thisVisit.get(name) ?? JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

export function remember(value, ...key) {
  const name = JSON.stringify(key);
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    thisVisit.set(name, value);
  }
}

/** The rest of each key that starts with `kind` and has a value. */
export function keysOf(kind) {
  let names = [...thisVisit.keys()];
  try {
    names = names.concat(Object.keys(localStorage));
  } catch {
    // storage is turned off
  }
  const keys = names.filter((name) => name.startsWith(`["${kind}",`)).map((name) => JSON.parse(name));
  return keys.filter((key) => recall(...key)).map((key) => key.slice(1));
}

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

// The page's own words. Those of cards, zones and the log come from the server.

import { recall, remember } from "./memory.js";
import english from "./words-en.js";
import portuguese from "./words-pt-BR.js";

const WORDS = { en: english, "pt-BR": portuguese };

function preferred() {
  const spoken = navigator.languages.map((tag) =>
    Object.keys(WORDS).find((each) => each.startsWith(tag.split("-")[0])),
  );
  return [recall("language"), ...spoken].find((each) => each in WORDS) ?? "en";
}

export let lang = preferred();

export function setLanguage(chosen) {
  lang = chosen;
  remember(chosen, "language");
}

/** For a page that has more to say than the table. */
export function addWords(more) {
  for (const [tag, words] of Object.entries(more)) Object.assign(WORDS[tag], words);
}

export function say(key, values = {}) {
  return WORDS[lang][key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** For a key that comes from the server, which may have some that the page has no words for. */
export const sayIfKnown = (key) => WORDS[lang][key];

export const listed = (items) => new Intl.ListFormat(lang).format(items);

// Counters and shown values, of any type, in the catalogue's words.

import { element } from "./dom.js";

export function nameOf(catalogue, id) {
  return (catalogue.cards[id] ?? catalogue.rules[id])?.name ?? id;
}

export function tallied(words) {
  const times = (word) => words.filter((each) => each === word).length;
  return [...new Set(words)].map((word) => (times(word) > 1 ? `${word} ×${times(word)}` : word)).join(", ");
}

function inWords(catalogue, value, type = "") {
  if (Array.isArray(value)) return tallied(value.map((each) => inWords(catalogue, each, type)));
  if (typeof value !== "string") return value?.id ? nameOf(catalogue, value.id) : String(value?.zone ?? value ?? "?");
  if (type.startsWith("player")) return value;
  return Object.hasOwn(catalogue.words, value) ? catalogue.words[value] : nameOf(catalogue, value);
}

/** `section` is "counters" or "values". What is zero, false or empty is left out, to keep the table clear. */
export function facts(catalogue, section, values = {}) {
  const worthShowing = Object.entries(values).filter(([, value]) => value && value.length !== 0);
  return worthShowing.map(([key, value]) => {
    const { name, text, type } = catalogue[section][key];
    const amount = value !== true && [" ", element("b", {}, inWords(catalogue, value, type))];
    return element("span.fact", { classes: [section], title: text || null }, name, amount);
  });
}

/** The cards that lie on a card, with a question mark for each that the viewer does not know. */
export function loads(catalogue, { zones = {} }) {
  return Object.entries(zones).map(([key, { count, cards }]) => {
    const names = [...cards.map(({ id }) => nameOf(catalogue, id)), ...Array(count - cards.length).fill("?")];
    return element("span.fact", {}, catalogue.zones[key].name, " ", element("b", {}, tallied(names)));
  });
}

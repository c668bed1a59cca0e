// @ts-check
// Puts any card anywhere, and sets any counter. Each change is sent in the words of a scenario's `set` step.

import { button, checkbox, element, select } from "./dom.js";
import { say } from "./language.js";
import { writeCard, writeSignal } from "./notation.js";
import { openDialog } from "./overlays.js";
import { SUIT_SIGNS } from "./suits.js";

/** @import { Card, Catalogue, Player, View } from "./client/protocol.js" */
/** @import { Studio } from "./studio-types.js" */
/** @typedef {{ catalogue: Catalogue, view: View, isStart: boolean, set(key: string, value: unknown): void }} Place */

/** @type {Record<string, string>} */
const SLOTS = { role: "roles", character: "characters" };
const SHOWN_OF_A_PILE = 4;
const MOST_SEATS = 8;

const written = (/** @type {Card} */ card) =>
  card.counters ? { card: writeCard(card), ...card.counters } : writeCard(card);
const setting = (/** @type {string} */ label, /** @type {unknown} */ control) =>
  element("label.setting", {}, element("span", {}, label), control);

/**
 * @param {Catalogue} catalogue
 * @param {Card} card
 */
export const label = (catalogue, { id, rank, suit }) =>
  catalogue.cards[id].name + (suit ? ` ${rank}${SUIT_SIGNS[suit]}` : "");

/**
 * @param {Studio} studio
 * @param {string} [player]
 * @returns {Place | undefined}
 */
function placeOf({ state: { table, pack }, act }, player) {
  const catalogue = table?.catalogue ?? pack?.catalogue;
  /** @type {Place["set"]} */
  const set = (key, value) =>
    void act("sandbox.set", { change: player ? { [player]: { [key]: value } } : { [key]: value } });
  return table?.view && catalogue
    ? { catalogue, view: table.start ?? table.view, isStart: Boolean(table.start), set }
    : undefined;
}

/**
 * @param {Studio} studio
 * @param {string} name
 */
export function arrangeSeat(studio, name) {
  openDialog(say("arrangeSeat", { name }), () => {
    const place = placeOf(studio, name);
    const player = place?.view.players.find((each) => each.name === name);
    const signal = (/** @type {string} */ each) =>
      button(say("signal", { name: each }), () => studio.act("sandbox.move", { move: writeSignal(name, each) }));
    return place && player && [holdings(place, player), place.catalogue.signals.map(signal)];
  });
}

/** @param {Studio} studio */
export function arrangeTable(studio) {
  const restart = (/** @type {string} */ key) => (/** @type {string} */ value) =>
    studio.act("sandbox.restart", { [key]: key === "players" ? Number(value) : value });
  openDialog(say("arrangeTable"), () => {
    const [place, { table }] = [placeOf(studio), studio.state];
    if (!(place && table)) return [];
    const names = place.view.players.map(({ name }) => name);
    const sizes = Array.from({ length: Math.max(MOST_SEATS, names.length) - 1 }, (_, at) => [at + 2, at + 2]);
    const phases = ["play", "start"].map((each) => [each, say(`phase.${each}`)]);
    return [
      setting(say("size"), select(sizes, names.length, restart("players"))),
      setting(
        say("firstTurn"),
        select(
          names.map((each) => [each, each]),
          table.turn ?? names[0],
          restart("turn"),
        ),
      ),
      setting(say("startsAt"), select(phases, table.phase, restart("phase"))),
      holdings(place, place.view),
    ];
  });
}

/**
 * @param {Place} place
 * @param {Player | View} holder
 */
function holdings(place, { zones, counters }) {
  const rank = (/** @type {string} */ key) =>
    key in SLOTS || key === "deck" ? 0 : key === "hand" || key === "discard" ? 1 : 2;
  return [
    element("p.quiet", {}, say(place.isStart ? "changesTheStart" : "changesNow")),
    Object.entries(counters).map(([key, value]) => counter(place, key, value, (next) => place.set(key, next))),
    Object.keys(zones)
      .sort((one, other) => rank(one) - rank(other))
      .map((key) => (key in SLOTS ? slot : zone)(place, key, zones[key].cards)),
  ];
}

/**
 * @param {Place} place
 * @param {string} key
 * @param {unknown} value
 * @param {(value: unknown) => void} set
 */
function counter({ catalogue, view }, key, value, set) {
  const { name, type } = catalogue.counters[key];
  if (type === "truth") return checkbox(name, Boolean(value), set);
  if (type === "number") {
    const onchange = (/** @type {Event} */ event) =>
      set(Math.trunc(Number(/** @type {HTMLInputElement} */ (event.target).value)));
    return setting(name, element("input", { type: "number", value: value ?? 0, onchange }));
  }
  const choices = {
    player: view.players.map((each) => [each.name, each.name]),
    word: Object.entries(catalogue.words),
    name: Object.entries(catalogue.cards).map(([id, each]) => [id, each.name]),
  }[type.replace(/s$/, "")];
  if (!choices) return null; // a scenario cannot state it
  if (!type.endsWith("s")) return setting(name, select([["none", "—"], ...choices], value ?? "none", set));
  const items = /** @type {string[]} */ (value ?? []);
  const add = select(
    [["", items.join(", ") || "—"], ["none", say("clear")], ...choices],
    "",
    (/** @type {string} */ each) => set(each === "none" ? [] : [...items, each]),
  );
  return setting(name, add);
}

/**
 * @param {Place} place
 * @param {string} key
 * @param {Card[]} cards
 */
function slot({ catalogue, set }, key, [card]) {
  const fitting = Object.entries(catalogue.cards).filter(([, { section }]) => section === SLOTS[key]);
  const choices = fitting.map(([id, { name }]) => [id, name]).sort(([, one], [, other]) => one.localeCompare(other));
  const none = key === "character" ? [["", "—"]] : [];
  return setting(
    catalogue.zones[key].name,
    select([...none, ...choices], card?.id ?? "", (/** @type {string} */ id) => set(key, id || [])),
  );
}

/**
 * A pile shows its top, and takes a card there. Elsewhere a card can also be taken away, or given counters.
 * @param {Place} place
 * @param {string} key
 * @param {Card[]} cards
 */
function zone(place, key, cards) {
  const { catalogue, set } = place;
  const { name, ordered, single } = catalogue.zones[key];
  const loose = Object.entries(catalogue.cards).filter(([, { section }]) => !Object.values(SLOTS).includes(section));
  const copies = loose.flatMap(([id, entry]) => {
    const faces = entry.copies.length > 1 ? entry.copies.filter(({ suit }) => suit) : [];
    return [[id, entry.name], ...new Map(faces.map((each) => [writeCard(each), label(catalogue, each)]))];
  });
  const add = (/** @type {string} */ card) => set(key, [...(ordered || single ? [] : cards.map(written)), card]);
  const replaced = (/** @type {number} */ at, /** @type {Card[]} */ ...by) =>
    set(key, cards.toSpliced(at, 1, ...by).map(written));
  const marks = Object.keys(catalogue.counters).filter((each) => catalogue.counters[each].per === "card");
  const held = (/** @type {Card} */ card, /** @type {number} */ at) => {
    const text = label(catalogue, card);
    const mark = (/** @type {string} */ each) =>
      counter(place, each, card.counters?.[each], (value) =>
        replaced(at, { ...card, counters: { ...card.counters, [each]: value } }),
      );
    const remove = button("×", () => replaced(at), { "aria-label": say("remove", { name: text }) });
    return element("span.held", {}, text, !ordered && [key !== "hand" && marks.map(mark), remove]);
  };
  const choices = [
    ["", say(ordered ? "putOnTop" : "addCard")],
    ...copies.sort(([, one], [, other]) => one.localeCompare(other)),
  ];
  return element(
    "div.holding",
    { "data-key": key },
    setting(name, select(choices, "", add)),
    element("div.answers", {}, cards.slice(0, ordered ? SHOWN_OF_A_PILE : undefined).map(held)),
  );
}

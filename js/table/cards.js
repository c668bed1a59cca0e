// Cards: in full with their text, or as chips where room is short.

import { element } from "./dom.js";
import { facts, loads } from "./facts.js";
import { picture } from "./images.js";
import { sayIfKnown } from "./language.js";
import { openDialog } from "./overlays.js";
import { cardSpot, playerSpot, targetCardSpot } from "./picker.js";
import { SUIT_SIGNS } from "./suits.js";
import { explain } from "./why.js";

const AS_TEXT = "\uFE0E"; // or a phone draws the suit as an emoji
const TEAM_COLOURS = 5;

/** The attributes that colour a card. Roles differ by team, in the order in which the catalogue lists them. */
export function colouring(catalogue, id) {
  const entry = catalogue.cards[id];
  if (entry.section !== "roles") return { "data-colour": entry.color ?? entry.section };
  const roles = Object.values(catalogue.cards).filter(({ section }) => section === "roles");
  const teams = [...new Set(roles.map(({ properties }) => properties.team))];
  return { "data-colour": "roles", "data-team": teams.indexOf(entry.properties.team) % TEAM_COLOURS };
}

function corner({ rank, suit }) {
  return suit && element("span.corner", { classes: [suit] }, `${rank}${SUIT_SIGNS[suit]}${AS_TEXT}`);
}

/** Leaves out what `text` already says. */
function printedNumbers(catalogue, { properties }, text = "") {
  const numbers = Object.entries(properties).filter(([, value]) => typeof value === "number");
  return numbers.map(([key, value]) => {
    const name = (catalogue.values[key] ?? catalogue.counters[key])?.name ?? sayIfKnown(`property.${key}`) ?? key;
    return !text.includes(`${name} ${value}`) && element("span.fact", {}, name, " ", element("b", {}, value));
  });
}

function fullFace(catalogue, card) {
  const entry = catalogue.cards[card.id];
  const numbers = printedNumbers(catalogue, entry, entry.text);
  return [
    element("span.name", {}, entry.name),
    picture(entry),
    element("span.text", { "data-suit": card.suit && SUIT_SIGNS[card.suit] + AS_TEXT }, entry.text),
    entry.flavor && element("span.flavor", {}, entry.flavor),
    element("span.facts", {}, numbers, facts(catalogue, "counters", card.counters), loads(catalogue, card)),
    element("span.foot", {}, corner(card), element("span.type", {}, catalogue.types[entry.types[0]]?.name)),
  ];
}

function chipFace(catalogue, card, owner) {
  const entry = catalogue.cards[card.id];
  const numbers = !owner && !card.suit && printedNumbers(catalogue, entry);
  const place = card.position !== undefined && element("span.place", {}, card.position + 1);
  return [
    place,
    element("span.name", {}, entry.name),
    corner(card),
    numbers,
    facts(catalogue, "counters", card.counters),
    loads(catalogue, card),
  ];
}

/** A card that is only to be read. */
export const stillCard = (catalogue, card) =>
  element("div.card", colouring(catalogue, card.id), fullFace(catalogue, card));

export function inspect(catalogue, title, cards) {
  const drawn = (card) => stillCard(catalogue, card);
  const types = cards.length === 1 ? catalogue.cards[cards[0].id].types.map((id) => catalogue.types[id]) : [];
  openDialog(title, () => [
    element("div.spread", {}, cards.map(drawn)),
    types.map(({ name, text }) => text && element("p.quiet", {}, `${name}: ${text}`)),
  ]);
}

/** The attributes of something that plays its part in the open decision, or else does `otherwise` when clicked. */
export function clickable(scene, spots, otherwise, copy) {
  const state = scene.picker.stateOf(spots, copy);
  for (const spot of spots) scene.drawn.add(spot);
  return { classes: [state], "data-key": spots[0], onclick: state ? () => scene.picker.click(spots, copy) : otherwise };
}

/** `size` is "card" or "chip". `copy` tells equal cards in the hand apart. */
export function cardButton(scene, size, card, owner, zone, copy) {
  const { catalogue, picker, view } = scene;
  const entry = catalogue.cards[card.id];
  const spots = [cardSpot(owner, zone, card), targetCardSpot(owner, card)];
  const read = () => inspect(catalogue, entry.name, [card]);
  const isHeld = zone === "hand" && owner === view.viewer && picker.options.length > 0;
  const tellWhy = (event) => explain(scene, { verb: "play", card }, event.currentTarget, read);
  const attributes = clickable(scene, spots, isHeld ? tellWhy : read, copy);
  if (zone === "table" && picker.remaining.some((option) => option.then_picks && option.target === owner))
    Object.assign(attributes, {
      classes: ["target"],
      onclick: () => picker.click([playerSpot(owner)], null, spots[0]),
    });
  // An event that is not in force must not look like the one that is.
  if (entry.section === "events" && !catalogue.zones[zone].active) attributes.classes.push("dormant");
  const face = size === "card" ? fullFace(catalogue, card) : chipFace(catalogue, card, owner);
  return element(`button.${size}`, { ...attributes, ...colouring(catalogue, card.id), title: entry.text }, face);
}

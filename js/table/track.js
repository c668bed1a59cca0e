// @ts-check
// A line of places, with the cards that stand at each.

import { cardButton } from "./cards.js";
import { element } from "./dom.js";
import { say } from "./language.js";

/** @import { Card, Scene } from "./types.js" */

/**
 * The zones whose cards are drawn along that one.
 * @param {Scene} scene
 * @param {string} line
 */
export function ridersOf({ catalogue, view }, line) {
  const { zones } = catalogue;
  return Object.keys(view.zones).filter((zone) => zones[zones[zone].leads ?? zone].along === line);
}

/**
 * @param {Scene} scene
 * @param {string} line
 */
export function track(scene, line) {
  const { catalogue, view } = scene;
  const stops = view.zones[line].cards;
  const riders = ridersOf(scene, line).flatMap((zone) => {
    const { leads } = catalogue.zones[zone];
    const first = Number(view.counters[catalogue.zones[leads ?? zone].progress ?? ""] ?? 1) + (leads ? 1 : 0);
    return view.zones[zone].cards.map((card, index) => ({ card, zone, place: first - (card.position ?? index) }));
  });
  /** @type {(card: Card, zone: string) => Node} */
  const chip = ({ position, ...card }, zone) => cardButton(scene, "chip", card, null, zone);
  const start = Math.min(1, ...riders.map(({ place }) => place));
  const places = Array.from({ length: stops.length + 2 - start }, (_, index) => start + index);
  const column = (/** @type {number} */ place) => {
    const stop = stops[place - 1];
    const here = riders.filter((rider) => rider.place === place).map(({ card, zone }) => chip(card, zone));
    const below = stop ? [chip(stop, line), element("small", {}, catalogue.cards[stop.id].text)] : [];
    const end = place > stops.length && element("small", {}, say("endOfLine"));
    return element("li", {}, element("div.rider", {}, here), element("div.stop", {}, below, end));
  };
  return element("section.track", { "aria-label": catalogue.zones[line].name }, element("ol", {}, places.map(column)));
}

// The middle of the table: the zones and counters that belong to no player.

import { cardButton, inspect } from "./cards.js";
import { element } from "./dom.js";
import { facts } from "./facts.js";
import { say } from "./language.js";
import { faceDown } from "./seats.js";
import { ridersOf, track } from "./track.js";

const LONGEST_ROW = 10;
const MOST_ROOMY_ZONES = 3;

export function felt(scene) {
  const { view, catalogue } = scene;
  const piles = Object.keys(view.zones).filter((zone) => catalogue.zones[zone].display === "pile");
  const lines = Object.keys(view.zones).filter(
    (zone) => view.zones[zone].count > 0 && ridersOf(scene, zone).length > 0,
  );
  const riders = lines.flatMap((zone) => ridersOf(scene, zone));
  const placed = [...piles, ...lines, ...riders];
  const zones = Object.keys(view.zones).filter((zone) => view.zones[zone].count > 0 && !placed.includes(zone));
  const isDrawn = ([counter]) => riders.some((zone) => catalogue.zones[zone].progress === counter);
  const counters = Object.fromEntries(Object.entries(view.counters).filter((each) => !isDrawn(each)));
  const open = zones.filter((zone) => cardsOnShow(scene, zone).length > 0);
  const folded = zones.filter((zone) => !open.includes(zone));
  return element(
    "div.felt",
    { classes: [(open.length > MOST_ROOMY_ZONES || lines.length > 0) && "crowded"] },
    element(
      "div.piles",
      {},
      piles.map((zone) => pile(scene, zone)),
    ),
    element(
      "div.zones",
      {},
      open.map((zone) => openZone(scene, zone)),
    ),
    lines.map((zone) => track(scene, zone)),
    element(
      "div.facts",
      {},
      facts(catalogue, "counters", counters),
      facts(catalogue, "values", view.values),
      folded.length > 0 &&
        element(
          "details",
          {},
          element("summary", {}, say("otherPiles")),
          folded.map((zone) => foldedZone(scene, zone)),
        ),
    ),
  );
}

/** A short row that is all face up shows whole, a pile its top card if that is known, and a folded zone nothing. */
function cardsOnShow({ view, catalogue }, zone) {
  const { count, cards } = view.zones[zone];
  if (catalogue.zones[zone].display === "folded") return [];
  if (cards.length === count && (count <= LONGEST_ROW || !catalogue.zones[zone].ordered)) return cards;
  return cards.filter((card) => card.position === 0);
}

function caption({ view, catalogue }, zone, saysCount = true) {
  const { count, cards } = view.zones[zone];
  const { name } = catalogue.zones[zone];
  const label = [name, saysCount && [" ", element("b", {}, count)]];
  if (!cards.length) return element("span.zone-name", {}, label);
  return element(
    "button.zone-name",
    { title: say("seeAll", { count: cards.length }), onclick: () => inspect(catalogue, name, cards) },
    label,
  );
}

function pile(scene, zone) {
  const { count, cards } = scene.view.zones[zone];
  const isFaceUp = ["all", "top"].includes(scene.catalogue.zones[zone].visible);
  const top =
    isFaceUp && cards.length > 0
      ? cardButton(scene, "card", cards[0], null, zone)
      : element("div.card", { classes: [count ? "back" : "gap"] });
  return element("div.pile", {}, top, caption(scene, zone));
}

function openZone(scene, zone) {
  const { catalogue, view } = scene;
  const about = catalogue.zones[zone];
  const shown = cardsOnShow(scene, zone);
  const isWhole = shown.length === view.zones[zone].count;
  const isAlone = shown.length === 1;
  const first = catalogue.cards[shown[0].id];
  return element(
    "section.zone",
    { "aria-label": about.name, title: about.text || null, classes: [isAlone && "single"] },
    caption(scene, zone, !isWhole),
    shown.map((card) => cardButton(scene, "chip", card, null, zone)),
    // An event changes the rules for everybody, so nobody should have to click to read it.
    about.active && isAlone && first.section === "events" && element("p.rule", {}, first.text),
  );
}

function foldedZone(scene, zone) {
  const { count, cards } = scene.view.zones[zone];
  return cards.length ? caption(scene, zone) : faceDown(scene, null, zone, count);
}

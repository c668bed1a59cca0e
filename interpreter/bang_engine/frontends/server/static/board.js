// The seats round the table, and the zones that lie on it.

import { cardButton, inspect } from "./cards.js";
import { element } from "./dom.js";
import { facts } from "./facts.js";
import { say } from "./language.js";
import { faceDown, seat } from "./seats.js";

const LONGEST_ROW = 10;
const MAIN_PILES = ["deck", "discard"];

/** The viewer sits at the bottom, and the others follow clockwise from his left. */
export function board(scene) {
  const { players, viewer } = scene.view;
  const first = Math.max(
    0,
    players.findIndex((player) => player.name === viewer),
  );
  const [own, ...others] = [...players.slice(first), ...players.slice(0, first)].map((player) => seat(scene, player));
  const onEachSide = Math.max(1, Math.ceil((others.length - 3) / 2));
  const ring = [
    element("div.side.left", {}, others.slice(0, onEachSide)),
    element("div.side.top", {}, others.slice(onEachSide, -onEachSide)),
    element("div.side.right", {}, others.slice(onEachSide).slice(-onEachSide)),
    felt(scene),
  ];
  return { own, ring };
}

function felt(scene) {
  const { view, catalogue } = scene;
  const filled = Object.entries(view.zones).filter(([zone, { count }]) => count > 0 && !MAIN_PILES.includes(zone));
  const faceUp = filled.filter(([, { cards }]) => cards.length > 0);
  const hidden = filled.filter(([, { cards }]) => cards.length === 0);
  return element(
    "div.felt",
    { classes: [faceUp.length > 3 && "crowded"] },
    element("div.piles", {}, deck(scene), discardPile(scene)),
    element(
      "div.zones",
      {},
      faceUp.map(([zone, content]) => sharedZone(scene, zone, content)),
    ),
    element(
      "div.facts",
      {},
      facts(catalogue, "counters", view.counters),
      facts(catalogue, "values", view.values),
      element(
        "details",
        {},
        element("summary", {}, say("otherPiles")),
        hidden.map(([zone, { count }]) => faceDown(scene, null, zone, count)),
      ),
    ),
  );
}

function caption({ catalogue }, zone, { count, cards }, saysCount = true) {
  const { name } = catalogue.zones[zone];
  const label = [name, saysCount && [" ", element("b", {}, count)]];
  if (!cards.length) return element("span.zone-name", {}, label);
  return element(
    "button.zone-name",
    { title: say("seeAll", { count: cards.length }), onclick: () => inspect(catalogue, name, cards) },
    label,
  );
}

function deck(scene) {
  const content = scene.view.zones.deck;
  return element(
    "div.pile",
    {},
    element("div.card", { classes: [content.count ? "back" : "gap"] }),
    caption(scene, "deck", content),
  );
}

function discardPile(scene) {
  const content = scene.view.zones.discard;
  const [top] = content.cards;
  return element(
    "div.pile",
    {},
    top ? cardButton(scene, "card", top, null, "discard") : element("div.card.gap"),
    caption(scene, "discard", content),
  );
}

function sharedZone(scene, zone, content) {
  const about = scene.catalogue.zones[zone];
  const isHeap = about.ordered && (zone.endsWith("discard") || content.cards.length > LONGEST_ROW);
  const shown = isHeap ? content.cards.slice(0, 1) : content.cards;
  return element(
    "section.zone",
    { "aria-label": about.name, title: about.text || null },
    caption(scene, zone, content, shown.length < content.count),
    shown.map((card) => cardButton(scene, "chip", card, null, zone)),
  );
}

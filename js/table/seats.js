// One player's place at the table.

import { cardButton, clickable } from "./cards.js";
import { element } from "./dom.js";
import { facts } from "./facts.js";
import { say } from "./language.js";
import { playerSpot, zoneSpot } from "./picker.js";
import { explain } from "./why.js";

const MOST_PIPS = 10;
const ZONES_WITH_A_PLACE = ["character", "role", "hand"];

export function seat(scene, player) {
  const { view, picker } = scene;
  const { name } = player;
  const hasWon = view.winners.includes(name);
  const classes = [
    !view.over && view.turn === name && "has-turn",
    view.waiting === name && "is-deciding",
    !player.in_game && !hasWon && "is-out",
    hasWon && "has-won",
  ];
  const spots = [playerSpot(name)];
  const [picked] = picker.remaining.filter(({ verb }) => verb === "play" || verb === "use");
  const tellWhy = picked && ((event) => explain(scene, { ...picked, target: name }, event.currentTarget));
  const { onclick, ...plate } = clickable(scene, spots, tellWhy);
  // The whole seat takes the click, but for the things in it that have a use of their own.
  const onSeatClick = (event) => event.target.closest("button:not(.plate)") || onclick?.(event);
  const otherZones = Object.keys(player.zones).filter((zone) => !ZONES_WITH_A_PLACE.includes(zone));
  return element(
    "section.seat",
    { classes, "aria-label": name, "data-player": name, onclick: onSeatClick },
    element("div.status", {}, badges(status(scene, player))),
    element(
      "div.head",
      {},
      element(
        picker.stateOf(spots) ? "button.plate" : "div.plate",
        plate,
        element("span.name", { title: name }, name),
        badges([name === view.viewer && "you", scene.sitting.presenceOf(name) === "bot" && "bot"]),
      ),
      role(scene, player),
    ),
    element("div.row", {}, chips(scene, player, "character")),
    player.in_game && element("div.row.vitals", {}, life(scene, player), hand(scene, player)),
    player.in_game && element("div.facts", {}, standing(scene, player)),
    element(
      "div.row",
      {},
      otherZones.map((zone) => zoneContent(scene, player, zone)),
    ),
    (scene.isReplay || name !== view.viewer) && knownHand(scene, player),
    name === view.viewer && player.in_game && !view.over && !scene.isReplay && reminders(scene, player),
  );
}

/** What his character does and what his role wants, which a newcomer would not know to click for. */
function reminders({ catalogue }, { zones }) {
  const entries = [...zones.character.cards, ...zones.role.cards].map(({ id }) => catalogue.cards[id]);
  const line = ({ name, text }) => element("p", {}, element("b", {}, name), ": ", text);
  return element("div.reminders", {}, entries.map(line));
}

function knownHand(scene, player) {
  const known = chips(scene, player, "hand");
  return known.length > 0 && element("div.row.known-hand", {}, element("span.zone-name", {}, say("inHand")), known);
}

function status({ view, sitting, isReplay }, { name, in_game }) {
  const presence = !isReplay && name !== view.viewer && sitting.presenceOf(name);
  return [
    !view.over && ["free", "away"].includes(presence) && presence,
    view.winners.includes(name) ? "winner" : !in_game && "out",
    !view.over && view.turn === name && "turn",
    view.waiting === name && { bot: !sitting.practice && "thinking", here: "deciding" }[presence],
  ];
}

const badges = (keys) => keys.filter(Boolean).map((key) => element("span.badge", { classes: [key] }, say(key)));

function chips(scene, player, zone) {
  return player.zones[zone].cards.map((card) => cardButton(scene, "chip", card, player.name, zone));
}

function role(scene, player) {
  const secret = () =>
    element("span.secret", { role: "img", title: say("secretRole"), "aria-label": say("secretRole") }, "?");
  return player.role ? chips(scene, player, "role") : secret();
}

function life({ catalogue }, { counters, values }) {
  const most = Math.max(values.max_life, counters.life);
  const label = say("lifeOf", { name: catalogue.counters.life.name, life: counters.life, most });
  const pips = Array.from({ length: most > MOST_PIPS ? 0 : most }, (_, index) =>
    element("i", { classes: [index < counters.life && "full"] }),
  );
  return element(
    "span.life",
    { role: "img", title: label, "aria-label": label },
    pips,
    element("b", {}, `${counters.life}/${most}`),
  );
}

const hand = (scene, player) => faceDown(scene, player.name, "hand", player.zones.hand.count);

/** Cards that cannot be told apart. A click is a blind pick. */
export function faceDown(scene, owner, zone, count) {
  const attributes = clickable(scene, [zoneSpot(owner, zone)]);
  const { name, text } = scene.catalogue.zones[zone];
  return element(
    attributes.onclick ? "button.backs" : "span.backs",
    { ...attributes, title: text || null },
    name,
    " ",
    element("b", {}, count),
  );
}

function zoneContent(scene, player, zone) {
  const { count, cards } = player.zones[zone];
  const about = scene.catalogue.zones[zone];
  const label =
    cards.length > 0 && zone !== "table" && element("span.zone-name", { title: about.text || null }, about.name);
  return [
    label,
    chips(scene, player, zone),
    count > cards.length && faceDown(scene, player.name, zone, count - cards.length),
  ];
}

/** A value of a pair of players, such as distance, is the viewer's own toward this one. */
function standing({ catalogue, view }, player) {
  const { life, ...counters } = player.counters;
  const { max_life, ...values } = player.values;
  const observer = view.players.find((each) => each.name === (view.viewer ?? view.turn));
  for (const key of Object.keys(values)) {
    const { per, usually } = catalogue.values[key];
    if (per === "pair") values[key] = observer === player ? null : observer?.values[key][player.name];
    if (usually && values[key] === player.counters[usually]) delete values[key];
  }
  const isMinor = ([key]) => catalogue.values[key].prominence !== "high";
  const sorted = Object.fromEntries(Object.entries(values).sort((one, other) => isMinor(one) - isMinor(other)));
  return [facts(catalogue, "values", sorted), facts(catalogue, "counters", counters)];
}

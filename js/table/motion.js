// Shows who did what to whom: a played card flies to its target, and a change of life rises from its seat.

import { colouring } from "./cards.js";
import { element } from "./dom.js";
import { nameOf } from "./facts.js";

const DURATION_MS = 1300;
const MOST_AT_ONCE = 12;
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");
const stage = document.querySelector("#motion");

export function animate(catalogue, events) {
  if (prefersStillness.matches || document.hidden) return;
  for (const event of events) {
    if (stage.childElementCount >= MOST_AT_ONCE) return;
    if (event.kind === "play") flyCard(catalogue, event);
    else if (event.counter === "life" && event.player) raiseNumber(event.player, event.to - event.from);
  }
}

function flyCard(catalogue, { player, source, targets }) {
  const colours = catalogue.cards[source] ? colouring(catalogue, source) : { "data-colour": "" };
  const from = middleOf(seatOf(player));
  const to = middleOf(targets.length === 1 ? seatOf(targets[0]) : document.querySelector(".felt"));
  play(element("span.flying", colours, nameOf(catalogue, source)), [
    { translate: from, opacity: 1 },
    { translate: from, offset: 0.1, easing: "ease-in-out" },
    { translate: to, offset: 0.55 },
    { translate: to, opacity: 1, offset: 0.85 },
    { translate: to, opacity: 0 },
  ]);
}

function raiseNumber(player, change) {
  const seat = seatOf(player);
  play(element("b.rising", { classes: [change > 0 && "gain"] }, change > 0 ? `+${change}` : `−${-change}`), [
    { translate: middleOf(seat), opacity: 1 },
    { opacity: 1, offset: 0.7 },
    { translate: middleOf(seat, -40), opacity: 0 },
  ]);
}

function play(node, keyframes) {
  stage.append(node);
  node.animate(keyframes, DURATION_MS).onfinish = () => node.remove();
}

const seatOf = (player) => [...document.querySelectorAll(".seat")].find((seat) => seat.dataset.player === player);

function middleOf(node, down = 0) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return `${x + width / 2}px ${y + height / 2 + down}px`;
}

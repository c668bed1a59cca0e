// What has happened, in sentences. It only adds lines, since a long game has thousands.

import { element } from "./dom.js";
import { RED_SUIT_SIGNS } from "./suits.js";

const NEAR_THE_END_PX = 60;
const RED_CORNER = new RegExp(`(\\w+[${RED_SUIT_SIGNS}])`);

/** Whether a card or a rule did that to him. */
function isDoneTo(viewer, { kind, hostile, player, targets, fields = {}, cause, from }) {
  if (kind === "play") return hostile && player !== viewer && targets.includes(viewer);
  const { source, killer, ...concerned } = fields;
  return Boolean(viewer && cause) && [player, from?.player, ...Object.values(concerned)].includes(viewer);
}

/** The sentences of what was done to him since his last play, without that play's own effects. */
export function doneSinceLastPlay(events, viewer) {
  const start = events.findLastIndex(({ kind, player }) => kind === "play" && player === viewer);
  const since = events.slice(start + 1);
  const nextTurn = since.findIndex(({ action }) => action === "start_turn");
  const isOwn = ({ cause }, index) => (start < 0 || cause?.player === viewer) && (nextTurn < 0 || index < nextTurn);
  return since.filter((event, index) => event.text && !isOwn(event, index) && isDoneTo(viewer, event));
}

function line(event, viewer) {
  const { text, action, cause } = event;
  const isAtViewer = isDoneTo(viewer, event) && (cause?.player !== viewer || event.fields?.victim === viewer);
  const parts = text.split(RED_CORNER).map((part, index) => (index % 2 ? element("span.red", {}, part) : part));
  return element("p", { classes: [action === "start_turn" && "new-turn", isAtViewer && "at-viewer"] }, parts);
}

export class Log {
  node = element("div.lines", { role: "log", tabindex: 0, "aria-labelledby": "log-title" });
  #events;
  #count = 0;
  #follows = true;
  #lastTop = 0;

  /** The log follows the game until the reader scrolls up, and again once he is back at the end. */
  constructor() {
    const { node } = this;
    node.onscroll = () => {
      const isAtEnd = node.scrollHeight - node.scrollTop - node.clientHeight < NEAR_THE_END_PX;
      this.#follows = isAtEnd || (this.#follows && node.scrollTop >= this.#lastTop);
      this.#lastTop = node.scrollTop;
    };
    new ResizeObserver(() => this.#follow()).observe(node);
  }

  #follow() {
    if (this.#follows) this.node.scrollTop = this.#lastTop = this.node.scrollHeight - this.node.clientHeight;
  }

  /** Shows the first `count` of `events`, and marks those that are done to `viewer`. */
  show(events, count, viewer) {
    const { node } = this;
    const startsOver = events !== this.#events || count < this.#count;
    if (!startsOver && count === this.#count) return;
    this.#follows ||= startsOver;
    if (startsOver) node.replaceChildren();
    for (const event of events.slice(startsOver ? 0 : this.#count, count)) {
      if (event.text) node.append(line(event, viewer));
    }
    this.#events = events;
    this.#count = count;
    this.#follow();
  }

  latest(lines) {
    return [...this.node.children].slice(-lines).map((line) => line.textContent);
  }
}

// Narrows a decision's options down to one, click by click. A "spot" names something on the table that can be clicked.

const face = ({ id, rank, suit }) => [id, rank, suit];
const spot = (...parts) => JSON.stringify(parts); // writes a missing owner as null, like the table's own

export const cardSpot = (owner, zone, card) => spot("card", owner, zone, face(card));
export const targetCardSpot = (owner, card) => spot("target", owner, face(card));
export const zoneSpot = (owner, zone) => spot("zone", owner, zone);
export const playerSpot = (name) => spot("player", name);

/** Where the first click of an option goes. */
export function originOf({ card, owner, zone, source, choice }) {
  if (card) return cardSpot(owner, zone, card);
  if (zone) return zoneSpot(owner, zone);
  if (source) return spot("source", source);
  return choice === undefined ? null : playerSpot(choice);
}

export function targetOf({ target, target_card }) {
  if (target_card) return targetCardSpot(target, target_card);
  return target ? playerSpot(target) : null;
}

export class Picker {
  origin = null;
  #target = null;
  #listener;

  /** `listener` has `narrowed()` and `chose(option)`. */
  constructor(options, listener) {
    this.options = options;
    this.#listener = listener;
  }

  /** The options that fit the clicks so far. */
  get remaining() {
    const fromOrigin = this.options.filter((option) => this.origin && originOf(option) === this.origin);
    return fromOrigin.filter((option) => !this.#target || targetOf(option) === this.#target);
  }

  /** What a thing with these spots is now: "target", "selected", "playable", or nothing. */
  stateOf(spots) {
    if (this.remaining.some((option) => spots.includes(targetOf(option)))) return "target";
    if (spots.includes(this.origin)) return "selected";
    return this.options.some((option) => spots.includes(originOf(option))) ? "playable" : null;
  }

  click(spots) {
    const state = this.stateOf(spots);
    if (state === "target") {
      this.#target = this.remaining.map(targetOf).find((each) => spots.includes(each));
    } else if (state === "playable") {
      this.origin = this.options.map(originOf).find((each) => spots.includes(each));
      this.#target = null;
    }
    const [first, ...others] = this.remaining;
    // A card takes a second click, since on a touch screen the first may be only to read it.
    const isSettled = state === "target" || (!targetOf(first) && (state === "selected" || !first.card));
    if (isSettled && !others.length) this.choose(first);
    else if (state === "selected") this.cancel();
    else this.#listener.narrowed();
  }

  choose(option) {
    this.#listener.chose(option);
  }

  cancel() {
    this.origin = this.#target = null;
    this.#listener.narrowed();
  }
}

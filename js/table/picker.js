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

/** What lies in the middle and belongs to nobody, such as a card for sale, can itself be clicked first. */
const isOnOffer = ({ target_card, target, owner }) => target_card && !target && !owner;
const startsOf = (option) => (isOnOffer(option) ? [originOf(option), targetOf(option)] : [originOf(option)]);

export class Picker {
  origin = null;
  #copy; // which of several equal cards in his hand he clicked
  #target = null;
  #listener;

  /** `listener` has `narrowed()`, `chose(option, wish)` and `tookBack()`. */
  constructor(options, listener) {
    this.options = options;
    this.#listener = listener;
  }

  /** The options that fit the clicks so far. */
  get remaining() {
    const fromOrigin = this.options.filter((option) => this.origin && startsOf(option).includes(this.origin));
    return fromOrigin.filter((option) => !this.#target || targetOf(option) === this.#target);
  }

  /** Where the second click of that option goes, if it needs one. */
  aimOf = (option) => (targetOf(option) === this.origin ? null : targetOf(option));

  /** What a thing with these spots is now: "target", "selected", "playable", or nothing. */
  stateOf(spots, copy) {
    if (this.remaining.some((option) => spots.includes(this.aimOf(option)))) return "target";
    if (spots.includes(this.origin) && (copy ?? this.#copy) === this.#copy) return "selected";
    return this.options.flatMap(startsOf).some((each) => spots.includes(each)) ? "playable" : null;
  }

  /** A `wish` is the spot of a card that the play will ask for next. */
  click(spots, copy, wish) {
    const state = this.stateOf(spots, copy);
    if (state === "target") {
      this.#target = this.remaining.map(targetOf).find((each) => spots.includes(each));
    } else if (state === "playable") {
      this.origin = this.options.flatMap(startsOf).find((each) => spots.includes(each));
      [this.#copy, this.#target] = [copy, null];
    }
    const [first, ...others] = this.remaining;
    // A card or a price takes a second click, since on a touch screen the first may be only to read it.
    const isRead = state === "selected" || !(first.card || first.target_card || first.stakes);
    const isSettled = state === "target" || (!this.aimOf(first) && isRead);
    if (isSettled && !others.length) this.choose(first, wish);
    else if (state === "selected") this.cancel();
    else this.#listener.narrowed();
  }

  choose(option, wish) {
    this.#listener.chose(option, wish);
  }

  cancel() {
    this.origin = this.#target = null;
    this.#listener.narrowed();
  }

  takeBack() {
    this.#listener.tookBack();
  }
}

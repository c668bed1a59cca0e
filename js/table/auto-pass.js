// Passes for a player who has no other option.

import { recall, remember } from "./memory.js";

// About as long as a person takes to decline. An instant or a fixed wait would tell the table that he had no answer.
const SHORTEST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 3000;

export class AutoPass {
  isOn = recall("auto-pass") ?? true;
  #timer = null;

  get isWaiting() {
    return this.#timer !== null;
  }

  turn(isOn) {
    this.isOn = isOn;
    remember(isOn, "auto-pass");
  }

  /** Drops any earlier wait. */
  consider(picker) {
    this.stop();
    const [only, ...others] = picker.options;
    if (!this.isOn || only?.verb !== "pass" || others.length) return;
    const wait = SHORTEST_WAIT_MS + Math.random() * (LONGEST_WAIT_MS - SHORTEST_WAIT_MS);
    this.#timer = setTimeout(() => picker.choose(only), wait);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = null;
  }
}

// Where the viewer stands in a finished game.

import { report } from "./overlays.js";

export class Replay {
  /** The step that he asked for, which `frame` may still trail; null outside the replay. */
  step = null;
  frame = null;
  #sitting;
  #changed;
  #isFetching = false;

  constructor(sitting, changed) {
    this.#sitting = sitting;
    this.#changed = changed;
  }

  /** One request at a time, so that dragging the slider does not flood the server. */
  async goTo(step) {
    this.step = step && Math.max(0, Math.min(step, this.frame.steps - 1));
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      while (this.step !== null && this.step !== this.frame?.step) {
        this.frame = await this.#sitting.replay(this.step);
        this.#changed();
      }
    } catch (error) {
      this.step = null;
      report(error);
    }
    this.#isFetching = false;
    if (this.step === null) this.frame = null;
    this.#changed();
  }
}

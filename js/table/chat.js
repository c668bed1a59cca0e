// @ts-check
// Table talk.

import { element, show } from "./dom.js";
import { say } from "./language.js";
import { report } from "./overlays.js";

/** @import { Line, Sitting } from "./types.js" */

/** @param {Line & { kind?: string }} line of chat, or an announcement, which has a `kind` */
export const spoken = ({ kind, player, text }) =>
  kind ? element("p.announcement", {}, text) : element("p", {}, element("b", {}, player), ": ", text);

export class Chat {
  #lines = element("div.talk", { role: "log", tabindex: 0 });
  // Made once, since drawing it anew would lose what he is typing.
  #input = /** @type {HTMLInputElement} */ (element("input", { maxlength: 500, required: true, autocomplete: "off" }));
  #send = element("button.button", { type: "submit" });
  #form = element("form", {}, this.#input, this.#send);
  node = element("section.chat", {}, this.#lines, this.#form);

  /** @param {Sitting} sitting */
  show(sitting) {
    const count = this.#lines.childElementCount;
    this.#lines.ariaLabel = this.#input.ariaLabel = this.#input.placeholder = say("chat");
    this.#send.textContent = say("send");
    this.#form.hidden = !sitting.player;
    this.#form.onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const text = this.#input.value;
      this.#input.value = "";
      sitting.say(text).catch((/** @type {Error} */ error) => {
        this.#input.value ||= text;
        report(error);
      });
    };
    show(this.#lines, sitting.talk.map(spoken));
    if (count !== sitting.talk.length) this.#lines.scrollTop = this.#lines.scrollHeight;
  }
}

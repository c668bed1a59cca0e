// @ts-check
// Says at a card or a seat why it cannot be clicked now.

import { button, element } from "./dom.js";
import { say } from "./language.js";
import { writeMove } from "./notation.js";
import { report } from "./overlays.js";

/** @import { Move } from "./notation.js" */
/** @import { Scene } from "./types.js" */

const GAP_PX = 8;
const bubble = /** @type {HTMLElement} */ (document.querySelector("#why"));
let asked = 0;

export function hideReason() {
  asked++;
  bubble.replaceChildren();
}

/**
 * @param {Scene} scene
 * @param {Move} move the viewer's
 * @param {Element} anchor
 * @param {() => void} [read] opens the card
 */
export async function explain({ sitting, view }, move, anchor, read) {
  const own = ++asked;
  const viewer = /** @type {string} */ (view.viewer); // a spectator has no move to ask about
  const { reason } = (await sitting.whyNot(writeMove(viewer, move)).catch(report)) ?? {};
  if (own !== asked || !reason) return;
  bubble.replaceChildren(
    element("span", {}, reason),
    element("div.answers", {}, read && button(say("read"), read), sitting.afterRefusal?.(move)),
  );
  const { left, top, width, bottom } = anchor.getBoundingClientRect();
  const size = bubble.getBoundingClientRect();
  const x = Math.min(left + (width - size.width) / 2, document.documentElement.clientWidth - size.width - GAP_PX);
  const above = top - size.height - GAP_PX;
  const y = above > 0 ? above : Math.min(bottom + GAP_PX, innerHeight - size.height);
  bubble.style.translate = `${Math.max(GAP_PX, x)}px ${y}px`;
}

document.addEventListener(
  "click",
  (event) => bubble.contains(/** @type {Node} */ (event.target)) || hideReason(),
  true,
);
document.addEventListener("keydown", (event) => event.key === "Escape" && hideReason());
bubble.addEventListener("click", hideReason);

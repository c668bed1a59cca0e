// @ts-check
// Moves the focus among the things that can be chosen.

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * Cards come first, and passing last.
 * @param {boolean} isNarrowed
 */
const stops = (isNarrowed) =>
  (isNarrowed ? [".answer", ".cancel", ".target"] : [".hand .playable", ".playable", ".answer", ".cancel"])
    .flatMap(all)
    .filter((node, index, nodes) => nodes.indexOf(node) === index);

/**
 * @param {number} step
 * @param {boolean} isNarrowed
 */
export function moveFocus(step, isNarrowed) {
  const nodes = stops(isNarrowed);
  const here = nodes.findIndex((node) => node === document.activeElement);
  nodes.at(here < 0 ? Math.min(step, 0) : (here + step) % nodes.length)?.focus();
}

/**
 * At a new question it rests where one Enter can do no harm. It leaves alone a player who is typing.
 * @param {boolean} isNarrowed
 */
export function startFocus(isNarrowed) {
  if (document.activeElement?.matches("input, select, dialog *")) return;
  const [first] = [...all(isNarrowed ? ".answer" : ".hand .playable"), ...all(".prompt")];
  first?.focus({ preventScroll: true });
}

// @ts-check
// Faults, and links to the lines of the YAML.

import { element } from "./dom.js";
import { openDialog } from "./overlays.js";

/** @import { Studio } from "./page.js" */
/** @import { Fault, Link } from "./studio-types.js" */

/**
 * A sentence of the engine's, whose `code` is in backquotes.
 * @param {string} text
 */
export const worded = (text) => text.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));

/**
 * @param {Studio} studio
 * @param {Link} link
 */
export function sourceLink(studio, { file, line }) {
  const onclick = async () => {
    const { text } = (await studio.act("studio.source", { file })) ?? {};
    if (text === undefined) return;
    const drawn = (/** @type {string} */ each, /** @type {number} */ at) =>
      element("li", { classes: [at + 1 === line && "is-meant"] }, each || " ");
    openDialog(`${file}:${line}`, () => element("ol.source", { tabindex: 0 }, text.split("\n").map(drawn)), true);
    document.querySelector(".is-meant")?.scrollIntoView({ block: "center" });
  };
  return element("button.link", { onclick, title: `${file}:${line}` }, `${file.split(/[\\/]/).pop()}:${line}`);
}

/**
 * @param {Studio} studio
 * @param {Fault} shown
 */
export function fault(studio, shown) {
  const { severity, message, excerpt, hint } = shown;
  return element(
    "div.fault",
    { classes: [severity] },
    element("p", {}, sourceLink(studio, shown), " ", worded(message)),
    excerpt && element("pre", { tabindex: 0 }, excerpt.replace(/^( +)(.*\n)\1/, "$2")),
    hint && element("p.hint", {}, worded(hint)),
  );
}

// @ts-check
// Gives the player his game as a file, to keep or to send to the designer.

import { button, element } from "./dom.js";
import { say } from "./language.js";
import { report } from "./overlays.js";

/** @param {import("./types.js").Sitting} sitting */
export function downloadButton(sitting) {
  const download = async () => {
    const { save } = await sitting.save();
    const href = URL.createObjectURL(new Blob([save], { type: "application/json" }));
    element("a", { href, download: `game-${sitting.table}.json` }).click();
    URL.revokeObjectURL(href);
  };
  return button(say("download"), () => download().catch(report));
}

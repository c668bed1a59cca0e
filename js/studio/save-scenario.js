// @ts-check
// Saves what was just played as a scenario.

import { element } from "./dom.js";
import { say } from "./language.js";
import { openDialog } from "./overlays.js";

/** @param {import("./studio-types.js").Studio} studio */
export function saveScenario(studio) {
  let name = "";
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const { file, text } = (await studio.act("studio.keep", { name })) ?? {};
    const said = file ? say("keptIn", { file }) : say("copyThis");
    if (text) openDialog(say("keep"), () => [element("p", {}, said), element("pre", { tabindex: 0 }, text)]);
  };
  const oninput = (/** @type {Event} */ event) => (name = /** @type {HTMLInputElement} */ (event.target).value);
  openDialog(say("keep"), () =>
    element(
      "form.sheet",
      { onsubmit },
      element(
        "label.setting",
        {},
        say("whatItShows"),
        element("input", { value: name, oninput, required: true, maxlength: 200, autofocus: true }),
      ),
      element("button.button.primary", { type: "submit" }, say("save")),
    ),
  );
}

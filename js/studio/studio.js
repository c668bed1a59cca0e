// @ts-check
// The studio's page: it draws what the server tells it, and sends on what the author does.

import { connect } from "./client/index.js";
import { button, element, show } from "./dom.js";
import { takeImagesFrom } from "./images.js";
import { addWords, lang, say, setLanguage } from "./language.js";
import { isDialogOpen, notify, refreshDialog, report } from "./overlays.js";
import { saveScenario } from "./save-scenario.js";
import { SandboxTable } from "./sandbox.js";
import { shelf } from "./shelf.js";
import { steps } from "./steps.js";
import words from "./studio-words.js";

/** @import { Studio } from "./studio-types.js" */

addWords(words);
const [main, tools] = ["main", "#tools"].map((each) => /** @type {HTMLElement} */ (document.querySelector(each)));
const languagePicker = /** @type {HTMLSelectElement} */ (document.querySelector("#language"));
const open = () => studio.act("studio.open", { lang });

/** @type {Studio} */
const studio = {
  state: { pack: null, table: null, scenarios: null, study: null, practice: null },
  act(method, params = {}) {
    notify(null);
    return client.call(/** @type {any} */ (method), params).catch(report);
  },
  draw,
};
const sandbox = new SandboxTable(studio);

const client = await connect(location.href, {
  onOffline: report,
  onOnline: open,
  onNotice(_, { problem, ...parts }) {
    const count = studio.state.table?.steps.length;
    Object.assign(studio.state, parts);
    if (problem) notify(problem);
    if (parts.pack && !parts.pack.is_broken) takeImagesFrom(client);
    if (parts.table) sandbox.ask();
    draw();
    if (parts.pack)
      (main.querySelector(".tile .fault.error") ?? main.querySelector(".is-edited"))?.scrollIntoView({
        block: "nearest",
      });
    const isFurther = parts.table && (parts.table.stop || parts.table.steps.length !== count);
    if (isFurther) main.querySelector(".step:has(.fault), .step:last-child")?.scrollIntoView({ block: "nearest" });
  },
});

function draw() {
  const { pack, table } = studio.state;
  document.documentElement.lang = languagePicker.value = lang;
  languagePicker.ariaLabel = say("language");
  document.title = [pack?.is_broken && "✗", pack?.id ?? pack?.path, "bang studio"].filter(Boolean).join(" ");
  show(
    main,
    pack ? element("div.studio", {}, shelf(studio, pack), table && [sandbox.drawn(), steps(studio, table)]) : welcome(),
  );
  show(
    tools,
    table && [
      button(say("undo"), () => studio.act("sandbox.undo"), { disabled: !table.can_undo }),
      button(say("redo"), () => studio.act("sandbox.redo"), { disabled: !table.can_redo }),
      button(say("keep"), () => saveScenario(studio), { classes: ["primary"], disabled: Boolean(table.stop) }),
    ],
  );
  refreshDialog();
}

function welcome() {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    studio.act("studio.new", { name: new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name") });
  };
  const name = element("input", { name: "name", value: "my-pack", required: true, maxlength: 60, autofocus: true });
  return element(
    "form.start.sheet.welcome",
    { onsubmit },
    element("h1", {}, say("startPack")),
    element("p", {}, say("startPackHint")),
    element("label.setting", {}, say("packName"), name),
    element("button.button.primary", { type: "submit" }, say("startPack")),
  );
}

languagePicker.onchange = () => {
  setLanguage(languagePicker.value);
  open();
};
document.onkeydown = (event) => {
  if (isDialogOpen() || !studio.state.table) return;
  const key = event.key.toLowerCase();
  if (key === "escape") sandbox.picker.cancel();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
  event.preventDefault();
  studio.act(key === "y" || event.shiftKey ? "sandbox.redo" : "sandbox.undo");
};
open();

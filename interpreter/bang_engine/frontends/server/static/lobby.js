// @ts-check
// Before the deal: who is here, and the question whether to sit down.

import { button, element } from "./dom.js";
import { guestLink, learning, seatLines } from "./invitations.js";
import { say } from "./language.js";
import { recall, remember } from "./memory.js";
import { closeDialog, openDialog, report } from "./overlays.js";

/** @import { Sitting } from "./types.js" */

/** @param {Sitting} sitting */
export function lobby(sitting) {
  const isFull = sitting.seats.every((/** @type {{ open: boolean }} */ { open }) => !open);
  const start = () => sitting.start().catch(report);
  return [
    element("h1", {}, say("lobby")),
    guestLink(sitting),
    seatLines(sitting),
    learning(sitting),
    element("p.quiet", {}, say(sitting.host ? (isFull ? "allHere" : "botsStandIn") : "hostWillDeal")),
    sitting.host && button(say("deal"), start, { classes: ["primary"], "data-key": "deal" }),
  ];
}

/**
 * A link takes no seat by being opened, since a preview or the wrong person may open it.
 * @param {Sitting} sitting
 * @param {() => void} seated
 */
export function offerSeat(sitting, seated) {
  const asksName = sitting.stage === "lobby" && !sitting.address.token && !sitting.address.host;
  let name = recall("name") ?? "";
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (asksName) remember(name.trim(), "name");
    sitting.accept(asksName ? name.trim() : undefined).then(() => (closeDialog(), seated()), report);
  };
  const oninput = (/** @type {Event} */ event) => (name = /** @type {HTMLInputElement} */ (event.target).value);
  const { seat, host } = sitting.address;
  openDialog(say(host && !seat ? "hostHere" : "sitHere"), () =>
    element(
      "form.offer",
      { onsubmit },
      seat && !asksName && element("p", {}, say("seatOf", { name: seat })),
      asksName &&
        element(
          "label.field",
          {},
          element("span", {}, say("yourName")),
          element("input", { value: name, oninput, required: true, maxlength: 40, autofocus: true }),
        ),
      element(
        "div.answers",
        {},
        element("button.button.primary", { type: "submit" }, say("sitDown")),
        button(say("onlyWatch"), closeDialog),
      ),
    ),
  );
}

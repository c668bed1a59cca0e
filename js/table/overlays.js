// What lies over the page: one notice, and one dialog.

import { Refusal } from "./client/index.js";
import { button, element, show } from "./dom.js";
import { say, sayIfKnown } from "./language.js";

const notice = document.querySelector("#notice");
const dialog = document.querySelector("dialog");
let drawDialog;

export function notify(text) {
  show(notice, text && [element("span", {}, text), button(say("close"), () => notify(null))]);
  if (!notice.popover) return;
  notice.hidePopover(); // so that it comes above a dialog that has opened since
  if (text) notice.showPopover();
}

export function report(error) {
  if (!(error instanceof Refusal)) throw error;
  const key = `refusal.${error.reason}`;
  notify(say(sayIfKnown(key) ? key : "refused", { message: error.message, origin: location.origin }));
}

/** `content` is called again at each `refreshDialog`. One that `returns` leads back to the dialog that is open. */
export function openDialog(title, content, returns = false) {
  const earlier = returns && dialog.open && drawDialog;
  const close = earlier ? () => (drawDialog = earlier)() : closeDialog;
  const heading = () => [
    element("h2", { id: "dialog-title" }, title),
    button(say(earlier ? "previous" : "close"), close),
  ];
  drawDialog = () => show(dialog, element("div.sheet", {}, element("div.heading", {}, heading()), content()));
  drawDialog();
  if (!dialog.open) dialog.showModal();
}

export const isDialogOpen = () => dialog.open;
export const closeDialog = () => dialog.close();
export const refreshDialog = () => dialog.open && drawDialog();

dialog.addEventListener("click", (event) => event.target === dialog && closeDialog());

// What lies over the page: one notice, and one dialog.

import { Refusal } from "./client/index.js";
import { button, element, show } from "./dom.js";
import { say, sayIfKnown } from "./language.js";

const notice = document.querySelector("#notice");
const dialog = document.querySelector("dialog");
let drawDialog;

export function notify(text) {
  show(notice, text && [element("span", {}, text), button(say("close"), () => notify(null))]);
}

export function report(error) {
  if (!(error instanceof Refusal)) throw error;
  const key = `refusal.${error.reason}`;
  notify(say(sayIfKnown(key) ? key : "refused", { message: error.message, origin: location.origin }));
}

/** `content` is called again at each `refreshDialog`. */
export function openDialog(title, content) {
  const heading = () => [element("h2", { id: "dialog-title" }, title), button(say("close"), closeDialog)];
  drawDialog = () => show(dialog, element("div.sheet", {}, element("div.heading", {}, heading()), content()));
  drawDialog();
  if (!dialog.open) dialog.showModal();
}

export const isDialogOpen = () => dialog.open;
export const closeDialog = () => dialog.close();
export const refreshDialog = () => dialog.open && drawDialog();

dialog.addEventListener("click", (event) => event.target === dialog && closeDialog());

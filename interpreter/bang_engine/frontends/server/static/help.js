// The dialog for a newcomer: how to work the table, and who is after whom.

import { stillCard } from "./cards.js";
import { element } from "./dom.js";
import { nameOf, tallied } from "./facts.js";
import { say } from "./language.js";
import { openDialog } from "./overlays.js";

const HINTS = ["help.play", "help.answer", "help.read", "help.keys"];

export function openHelp({ catalogue, view }) {
  const roles = catalogue.tables[view.players.length];
  openDialog(say("help"), () => [
    HINTS.map((hint) => element("p", {}, say(hint))),
    element("h3", {}, say("help.roles")),
    element("p", {}, tallied(roles.map((id) => nameOf(catalogue, id)))),
    element(
      "div.spread",
      {},
      [...new Set(roles)].map((id) => stillCard(catalogue, { id })),
    ),
  ]);
}

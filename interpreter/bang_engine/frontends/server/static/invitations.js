// The dialog with each seat's link, and what only the host can do.

import { linkTo } from "./address.js";
import { button, element } from "./dom.js";
import { say } from "./language.js";
import { closeDialog, openDialog, report } from "./overlays.js";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];

export function openInvitations(sitting) {
  openDialog(say("seatsAndLinks"), () => [
    sitting.seats.map(({ player }) => seatLine(sitting, player)),
    element("div.invitation", {}, element("b", {}, say("spectators")), link(say("spectators"), linkTo(sitting.table))),
    LOOPBACK.includes(location.hostname) && element("p.quiet", {}, say("localOnly")),
    sitting.host && !sitting.view.over && sitting.catalogue.signals.map((signal) => signalLine(sitting, signal)),
  ]);
}

function seatLine(sitting, player) {
  const presence = sitting.presenceOf(player);
  return element(
    "div.invitation",
    {},
    element("b", {}, player),
    element("span.quiet", {}, say(presence)),
    presence === "free" && link(player, linkTo(sitting.table, player)),
    sitting.canHandToBot(player) && button(say("handToBot"), () => sitting.handToBot(player).catch(report)),
  );
}

function link(name, value) {
  const onclick = (event) => event.target.select();
  return [
    element("input", { value, readonly: true, onclick, "aria-label": say("linkFor", { name }) }),
    button(say("copy"), copy),
  ];
}

function copy({ target }) {
  target.previousSibling.select();
  // The newer clipboard API is missing from pages served over plain HTTP, as on a home network.
  if (document.execCommand("copy")) target.textContent = say("copied");
}

function signalLine(sitting, signal) {
  const send = (player) => sitting.signal(signal, player).catch(report).finally(closeDialog);
  return element(
    "div.signal",
    {},
    element("h3", {}, say("signal", { name: sitting.catalogue.words[signal] ?? signal })),
    element("p.quiet", {}, say("signalHint")),
    element(
      "div.answers",
      {},
      sitting.view.players.map(({ name }) => button(name, () => send(name))),
    ),
  );
}

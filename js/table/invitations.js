// The seats with their links, and what only the host can do.

import { linkTo } from "./address.js";
import { button, element } from "./dom.js";
import { say } from "./language.js";
import { closeDialog, openDialog, report } from "./overlays.js";
import { hasServer } from "./reach.js";

export function openInvitations(sitting) {
  const isInPlay = !sitting.hasEnded;
  const links = () => [
    isInPlay && [guestLink(sitting), seatLines(sitting)],
    line(say("spectators"), linkTo(sitting.table, {}, sitting.base)),
    (sitting.player || sitting.host) &&
      element(
        "details",
        {},
        element("summary", {}, say("otherDevice")),
        element("p.quiet", {}, say("otherDeviceHint")),
        line(say("me"), sitting.ownLink),
      ),
    !sitting.base && element("p.quiet", {}, say("localOnly")),
  ];
  openDialog(say(hasServer ? "seatsAndLinks" : "seats"), () => [
    hasServer && links(),
    sitting.host && sitting.view && isInPlay && sitting.catalogue.signals.map((signal) => signalLine(sitting, signal)),
  ]);
}

/** One link serves all the friends whom the host expects. */
export function guestLink({ host, seats, table, base, stage }) {
  if (!host?.invitation || !seats.some(({ open, own_link }) => open && !own_link)) return null;
  const hint = !base && stage === "lobby" && element("p.quiet", {}, say("localOnly"));
  return [line(say("friends"), linkTo(table, { invitation: host.invitation }, base)), hint];
}

export const seatLines = (sitting) => sitting.seats.map((seat) => seatLine(sitting, seat));

/** What the bots must do before they can play, and how far they are. */
export function learning({ learning, practice }) {
  if (learning !== null) return progressLine(say("botLearning"), learning);
  if (!practice) return false;
  if (practice.is_queued) return progressLine(say("botWaitingToPractise"), 0);
  return progressLine(say("botPractising", { percent: Math.round(100 * practice.done) }), practice.done);
}

const progressLine = (text, value) => element("label.quiet.learning", {}, text, element("progress", { value }));

function seatLine(sitting, { player, open, own_link, taken }) {
  const invitation = open && own_link && sitting.host?.links?.[player];
  const invite = () => sitting.invite(player).catch(report);
  const confirm = () =>
    openDialog(say("freeSeat"), () => [
      element("p", {}, say("freeSeatHint", { name: player })),
      button(say("freeSeat"), () => invite().then(() => openInvitations(sitting)), { classes: ["decline"] }),
    ]);
  const mayInvite = sitting.host && player !== sitting.player && !invitation;
  return element(
    "div.invitation",
    { "data-key": player },
    element("b", {}, player),
    element("span.quiet", {}, say(player === sitting.player ? "you" : sitting.presenceOf(player))),
    invitation && link(player, linkTo(sitting.table, { seat: player, invitation }, sitting.base)),
    sitting.canHandToBot(player) && button(say("handToBot"), () => sitting.handToBot(player).catch(report)),
    mayInvite && (taken ? button(say("freeSeat"), confirm) : button(say("newLink"), invite)),
  );
}

const line = (name, value) => element("div.invitation", {}, element("b", {}, name), link(name, value));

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

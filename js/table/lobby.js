// @ts-check
// Before the deal: who is here, and the question whether to sit down.

import { button, element, select } from "./dom.js";
import { guestLink, learning, seatLines } from "./invitations.js";
import { say } from "./language.js";
import { recall, remember } from "./memory.js";
import { closeDialog, notify, openDialog, report } from "./overlays.js";

/** @import { Sitting } from "./types.js" */

/** @param {Sitting} sitting */
export function lobby(sitting) {
  const isHere = (/** @type {{ player: string }} */ { player }) => ["here", "bot"].includes(sitting.presenceOf(player));
  const isFull = sitting.seats.every(isHere);
  const mayDeal = sitting.host || (sitting.player && sitting.is_rematch);
  const start = () => sitting.start().catch(report);
  return [
    element("h1", {}, say("lobby")),
    guestLink(sitting),
    seatLines(sitting),
    learning(sitting),
    element("p.quiet", {}, say(mayDeal ? (isFull ? "allHere" : "botsStandIn") : "hostWillDeal")),
    mayDeal && button(say("deal"), start, { classes: ["primary"], "data-key": "deal" }),
  ];
}

/**
 * A link takes no seat by being opened, since a preview or the wrong person may open it.
 * @param {Sitting} sitting
 * @param {() => void} seated
 */
export function offerSeat(sitting, seated) {
  const { seat, token, host } = sitting.address;
  const isNewcomer = !token && !host;
  const asksName = () => isNewcomer && sitting.stage === "lobby";
  const asksSeat = () => isNewcomer && !seat && sitting.stage !== "lobby";
  let name = recall("name") ?? "";
  /** @type {string | undefined} */
  let picked;
  const chosenSeat = () => (sitting.offeredSeats.includes(picked) ? picked : likelySeat(sitting, name));
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (asksName()) remember(name.trim(), "name");
    const accepted = sitting.accept(asksName() ? name.trim() : undefined, asksSeat() ? chosenSeat() : undefined);
    accepted.then(() => (closeDialog(), notify(null), seated()), report);
  };
  const oninput = (/** @type {Event} */ event) => (name = /** @type {HTMLInputElement} */ (event.target).value);
  openDialog(say(host && !seat ? "hostHere" : "sitHere"), () =>
    element(
      "form.offer",
      { onsubmit },
      seat && !asksName() && element("p", {}, say("seatOf", { name: seat })),
      asksSeat() && seatField(sitting, chosenSeat(), (player) => (picked = player)),
      asksSeat() && element("p.quiet", {}, say("seatNotListed")),
      asksName() &&
        element(
          "label.field",
          { "data-key": "name" },
          element("span", {}, say("yourName")),
          element("input", {
            value: name,
            oninput,
            required: true,
            maxlength: 40,
            pattern: ".*\\S.*",
            autofocus: true,
          }),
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

/**
 * Gives the seat that bears his name, or the only one that waits. Otherwise he must say which is his.
 * @param {Sitting} sitting
 * @param {string} name
 * @returns {string | undefined}
 */
function likelySeat(sitting, name) {
  /** @type {string[]} */
  const offered = sitting.offeredSeats;
  const isHis = (/** @type {string} */ each) => each.localeCompare(name.trim(), "en", { sensitivity: "base" }) === 0;
  if (offered.length === 1) return offered[0];
  return offered.find((each) => isHis(each) && !sitting.isOut(each));
}

/**
 * @param {Sitting} sitting
 * @param {string | undefined} chosen
 * @param {(player: string) => void} choose
 */
function seatField(sitting, chosen, choose) {
  const label = (/** @type {string} */ player) => (sitting.isOut(player) ? `${player} (${say("out")})` : player);
  const options = [["", "…"], ...sitting.offeredSeats.map((/** @type {string} */ player) => [player, label(player)])];
  const control = select(options, chosen ?? "", choose, { required: true });
  return element("label.field", { "data-key": "seat" }, element("span", {}, say("whichSeat")), control);
}

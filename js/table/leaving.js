// @ts-check
// Asks before a player leaves a game that goes on.

import { button, element } from "./dom.js";
import { say } from "./language.js";
import { closeDialog, openDialog, report } from "./overlays.js";

/**
 * @param {import("./types.js").Sitting} sitting
 * @param {() => void} go
 */
export function askToLeave(sitting, go) {
  const forGood = sitting.stage === "lobby" ? "leaveLobby" : "leaveToBot";
  openDialog(say("leaveTitle"), () => [
    element("p", {}, say("leaveHint")),
    element(
      "div.answers",
      {},
      button(say("stay"), closeDialog, { classes: ["primary"] }),
      button(say("leaveForNow"), go),
      sitting.player && button(say(forGood), () => sitting.giveUp().then(go, report)),
      sitting.host && button(say("closeTable"), () => sitting.close().then(go, report), { classes: ["decline"] }),
    ),
  ]);
}

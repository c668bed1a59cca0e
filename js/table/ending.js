// The panel after the game: who won, and the replay's controls.

import { prompt } from "./dock.js";
import { button, element } from "./dom.js";
import { downloadButton } from "./download.js";
import { nameOf } from "./facts.js";
import { listed, say } from "./language.js";
import { report } from "./overlays.js";

export function result({ view, catalogue, sitting }, goToStep) {
  const again = () => sitting.playAgain().then((link) => location.assign(link), report);
  const mayPlayAgain = view.over && (sitting.player || sitting.host || sitting.rematch);
  const { winners, viewer, players } = view;
  const line = ({ name, role }) =>
    element(
      "li",
      { classes: [winners.includes(name) && "has-won"] },
      element("b", {}, name),
      role ? nameOf(catalogue, role) : "?",
    );
  return element(
    "div.result",
    { "data-key": "result" },
    prompt(say(winners.includes(viewer) ? "youWin" : view.over ? "gameOver" : "refusal.table_closed")),
    element("p", {}, winners.length ? say("winners", { names: listed(winners) }) : say("nobodyWins")),
    element("ul.roles", {}, players.map(line)),
    element(
      "div.answers",
      {},
      mayPlayAgain && button(say(sitting.rematch ? "joinRematch" : "rematch"), again, { classes: ["primary"] }),
      button(say("replay"), () => goToStep(0)),
      downloadButton(sitting),
      element("a.button", { href: "#" }, say("newTable")),
    ),
  );
}

/** `goToStep(null)` leaves the replay. */
export function replayControls(step, steps, goToStep) {
  const label = say("step", { step: step + 1, steps });
  const oninput = (event) => goToStep(Number(event.target.value));
  return element(
    "div.result",
    { "data-key": "replay" },
    prompt(label),
    element("input", { type: "range", min: 0, max: steps - 1, value: step, oninput, "aria-label": say("replay") }),
    element(
      "div.answers",
      {},
      button(say("previous"), () => goToStep(step - 1), { disabled: step === 0 }),
      button(say("next"), () => goToStep(step + 1), { disabled: step === steps - 1, classes: ["primary"] }),
      button(say("leaveReplay"), () => goToStep(null)),
    ),
  );
}

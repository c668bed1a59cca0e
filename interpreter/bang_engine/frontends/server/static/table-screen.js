// A game in progress or finished: ties the sitting, the player's clicks and the drawing together.

import { AutoPass } from "./auto-pass.js";
import { board } from "./board.js";
import { dock, revealPlayable } from "./dock.js";
import { button, checkbox, element, show } from "./dom.js";
import { replayControls, result } from "./ending.js";
import { openHelp } from "./help.js";
import { openInvitations } from "./invitations.js";
import { say } from "./language.js";
import { Log } from "./log.js";
import { animate } from "./motion.js";
import { isDialogOpen, notify, refreshDialog, report } from "./overlays.js";
import { Picker } from "./picker.js";
import { Replay } from "./replay.js";
import { Sitting } from "./sitting.js";

const TITLE = document.title;
const KEY_STEPS = { arrowleft: -1, arrowright: 1 };

export class TableScreen {
  #places;
  #sitting;
  #replay;
  #decision = null;
  #picker = new Picker([]);
  #autoPass = new AutoPass();
  #log = new Log();
  #parts = {
    dock: element("section.dock"),
    own: element("div.own"),
    ring: element("div.ring"),
    logTitle: element("h2", { id: "log-title" }),
  };
  #nextFrame;

  constructor(connection, places, table, seat) {
    this.#places = places;
    this.#sitting = new Sitting(connection, table, seat);
    this.#replay = new Replay(this.#sitting, () => this.#draw());
    show(places.main, element("p.loading", {}, say("loading")));
  }

  async load() {
    const sitting = this.#sitting;
    const isFirstVisit = !sitting.view;
    try {
      await sitting.join();
    } catch (error) {
      if (this.#places && isFirstVisit)
        show(this.#places.main, element("p.loading", {}, element("a.button", { href: "#" }, say("newTable"))));
      throw error;
    }
    if (!this.#places) return;
    const { dock, own, ring, logTitle } = this.#parts;
    // The dock comes first, so that Tab reaches the hand before the rest of the table.
    if (!dock.isConnected)
      this.#places.main.replaceChildren(
        element("div.game", {}, dock, own, ring, element("aside.log", {}, logTitle, this.#log.node)),
      );
    if (sitting.problem) notify(sitting.problem);
    this.#ask(sitting.view.decision);
    this.#draw();
    if (isFirstVisit && sitting.host && sitting.seats.some(({ player }) => sitting.presenceOf(player) === "free"))
      openInvitations(sitting);
  }

  leave() {
    this.#places = null;
    this.#autoPass.stop();
    this.#sitting.leave();
    document.title = TITLE;
  }

  updated(update) {
    const sitting = this.#sitting;
    if (update.table !== sitting.table || update.view.viewer !== sitting.view?.viewer) return;
    const isNewDecision = update.view.decision?.number !== sitting.view.decision?.number;
    if (update.problem && update.problem !== sitting.problem) notify(update.problem);
    sitting.take(update);
    animate(sitting.catalogue, update.events);
    if (isNewDecision) this.#ask(update.view.decision);
    // Quick bots move more often than a screen can show.
    cancelAnimationFrame(this.#nextFrame);
    this.#nextFrame = requestAnimationFrame(() => this.#draw());
  }

  pressed(event) {
    if (
      isDialogOpen() ||
      event.target.matches("select, [type=range]") ||
      event.altKey ||
      event.ctrlKey ||
      event.metaKey
    )
      return;
    if (event.key === "Escape" && this.#picker.origin) this.#picker.cancel();
    const step = KEY_STEPS[event.key.toLowerCase()];
    if (!step) return;
    event.preventDefault();
    if (this.#replay.frame) return this.#replay.goTo(this.#replay.step + step);
    const stops = [
      ...document.querySelectorAll(this.#picker.origin ? ".answer, .cancel, .target" : ".answer, .playable"),
    ];
    const here = stops.indexOf(document.activeElement);
    stops.at(here < 0 ? Math.min(step, 0) : (here + step) % stops.length)?.focus();
  }

  #ask(decision) {
    const narrowed = () => {
      this.#draw();
      this.#parts.dock.querySelector(this.#picker.origin ? ".answer" : ".prompt")?.focus({ preventScroll: true });
    };
    this.#decision = decision;
    this.#picker = new Picker(decision?.options ?? [], { narrowed, chose: (option) => this.#choose(decision, option) });
    this.#autoPass.consider(this.#picker);
    document.title = decision ? `${say("yourMove")} · ${TITLE}` : TITLE;
  }

  async #choose(decision, option) {
    if (decision !== this.#decision) return;
    this.#ask(null); // at once, so that a double click sends one move
    this.#draw();
    try {
      await this.#sitting.choose(decision, option);
    } catch (error) {
      report(error);
      this.#ask(this.#sitting.view.decision);
      this.#autoPass.stop();
      this.#draw();
    }
  }

  #draw() {
    if (!this.#places) return;
    const sitting = this.#sitting;
    const { frame } = this.#replay;
    const view = frame ? { ...frame.view, viewer: sitting.view.viewer } : sitting.view;
    const scene = {
      sitting,
      view,
      catalogue: sitting.catalogue,
      picker: this.#picker,
      drawn: new Set(),
      isReplay: Boolean(frame),
    };
    const { own, ring } = board(scene);
    const parts = this.#parts;
    show(parts.own, own);
    show(parts.ring, ring);
    parts.logTitle.textContent = say("log");
    this.#log.show(sitting.events, frame?.events ?? sitting.events.length, view.viewer);
    const askedBefore = parts.dock.querySelector(".question");
    show(parts.dock, element("p.latest", {}, this.#log.latest(2)), this.#dockContent(scene));
    if (parts.dock.querySelector(".question") !== askedBefore) revealPlayable(parts.dock);
    show(this.#places.tools, this.#tools());
    refreshDialog();
    if (document.activeElement === document.body) parts.dock.querySelector(".prompt").focus({ preventScroll: true });
  }

  #dockContent(scene) {
    const replay = this.#replay;
    const goToStep = (step) => replay.goTo(step);
    if (replay.frame) return replayControls(replay.step, replay.frame.steps, goToStep);
    return scene.view.over ? result(scene, goToStep) : dock(scene, this.#decision, this.#autoPass.isWaiting);
  }

  #tools() {
    const { view } = this.#sitting;
    const toggle = (isOn) => {
      this.#autoPass.turn(isOn);
      this.#autoPass.consider(this.#picker);
      this.#draw();
    };
    return [
      view.viewer &&
        !view.over &&
        checkbox(say("autoPass"), this.#autoPass.isOn, toggle, { title: say("autoPassHint") }),
      button(say("invite"), () => openInvitations(this.#sitting), { "data-key": "invite" }),
      button("?", () => openHelp(this.#sitting), { "aria-label": say("help"), title: say("help") }),
    ];
  }
}

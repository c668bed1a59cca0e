// A table, from its lobby to its replay: ties the sitting, the player's clicks and the drawing together.

import { AutoPass } from "./auto-pass.js";
import { board } from "./board.js";
import { Chat } from "./chat.js";
import { dock, news, revealPlayable, showClock } from "./dock.js";
import { button, checkbox, element, show } from "./dom.js";
import { downloadButton } from "./download.js";
import { replayControls, result } from "./ending.js";
import { openHelp } from "./help.js";
import { openInvitations } from "./invitations.js";
import { moveFocus, startFocus } from "./keyboard.js";
import { say } from "./language.js";
import { askToLeave } from "./leaving.js";
import { lobby, offerSeat } from "./lobby.js";
import { Log } from "./log.js";
import { animate } from "./motion.js";
import { isDialogOpen, notify, refreshDialog, report } from "./overlays.js";
import { originOf, Picker } from "./picker.js";
import { hasServer } from "./reach.js";
import { Replay } from "./replay.js";
import { Sitting } from "./sitting.js";
import { hideReason } from "./why.js";

const TITLE = document.title;
const KEY_STEPS = { arrowleft: -1, arrowright: 1 };

export class TableScreen {
  #places;
  #sitting;
  #replay;
  #decision = null;
  #picker = new Picker([]);
  #wish = null; // a card that he clicked along with its owner, for when the play asks for one
  #autoPass = new AutoPass();
  #log = new Log();
  #chat = new Chat();
  #parts = {
    dock: element("section.dock"),
    own: element("div.own"),
    ring: element("div.ring"),
    logTitle: element("h2", { id: "log-title" }),
    room: element("div.sheet"),
  };
  #nextFrame;
  #ticking = setInterval(() => showClock(this.#parts.dock, this.#sitting.deadline), 250);

  constructor(client, places, address) {
    this.#places = places;
    this.#sitting = new Sitting(client, address);
    this.#sitting.changed = () => this.#draw();
    this.#sitting.updated = (update) => this.#updated(update);
    this.#sitting.failed = (error) => (error.reason === "wrong_token" ? this.load().catch(report) : report(error));
    this.#replay = new Replay(this.#sitting, () => this.#draw());
    show(places.main, element("p.loading", {}, say("loading")));
  }

  async load() {
    const sitting = this.#sitting;
    const isFirstVisit = !sitting.stage;
    try {
      await sitting.join();
    } catch (error) {
      if (this.#places && isFirstVisit)
        show(this.#places.main, element("p.loading", {}, element("a.button", { href: "#" }, say("newTable"))));
      throw error;
    }
    if (!this.#places || !sitting.stage) return;
    if (sitting.problem) notify(sitting.problem);
    this.#ask(sitting.view?.decision);
    this.#draw();
    if (!isFirstVisit) return;
    const { seat, invitation } = sitting.address;
    if (sitting.isInvited) offerSeat(sitting, () => this.load().catch(report));
    else if (!sitting.player && (seat || invitation) && !sitting.hasEnded) notify(say("refusal.seat_taken"));
  }

  /** After a cut line the client goes on by itself, but a bot may have been given his seat meanwhile. */
  async resume() {
    if (!this.#sitting.stage) await this.load();
    else if (this.#sitting.player && !this.#sitting.hasEnded) await this.#sitting.takeBack();
  }

  /** Says whether it has asked him first, in which case it calls `go` itself if he does leave. */
  holdsBack(go) {
    const sitting = this.#sitting;
    const isInPlay = Boolean(sitting.stage && (sitting.player || sitting.host) && !sitting.hasEnded);
    if (isInPlay) askToLeave(sitting, go);
    return isInPlay;
  }

  leave() {
    this.#places = null;
    this.#autoPass.stop();
    clearInterval(this.#ticking);
    this.#sitting.leave();
    document.title = TITLE;
  }

  #updated(update) {
    const sitting = this.#sitting;
    const wasFreed = update.announcements.some(({ kind }) => kind === "freed");
    if (sitting.player && !update.player) notify(say(wasFreed ? "seatFreed" : "seatTakenOver"));
    const timeOut = update.announcements.find(({ kind, player }) => kind === "timed_out" && player === sitting.player);
    if (timeOut) notify(timeOut.text);
    const isNewDecision = update.view?.decision?.number !== sitting.view?.decision?.number;
    if (update.problem && update.problem !== sitting.problem) notify(update.problem);
    if (sitting.problem && !update.problem) notify(null);
    if (sitting.view) animate(sitting.catalogue, update.events);
    sitting.take(update);
    if (isNewDecision) this.#ask(update.view.decision);
    // Quick bots move more often than a screen can show.
    cancelAnimationFrame(this.#nextFrame);
    this.#nextFrame = requestAnimationFrame(() => this.#draw());
  }

  pressed(event) {
    const isOthers = isDialogOpen() || event.target.matches("select, input:not([type=checkbox])");
    if (isOthers || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape" && this.#picker.origin) this.#picker.cancel();
    else if (event.key === "Escape" && this.#decision?.can_cancel) this.#picker.takeBack();
    const step = KEY_STEPS[event.key.toLowerCase()];
    if (!step) return;
    event.preventDefault();
    if (this.#replay.frame) this.#replay.goTo(this.#replay.step + step);
    else moveFocus(step, Boolean(this.#picker.origin));
  }

  #ask(decision) {
    const sitting = this.#sitting;
    const narrowed = () => {
      this.#draw();
      startFocus(Boolean(this.#picker.origin));
    };
    const chose = (option, wish) => {
      this.#wish = wish ?? (decision.can_cancel ? this.#wish : null);
      this.#send(decision, () => sitting.choose(decision, option));
    };
    const tookBack = () => this.#send(decision, () => sitting.cancel(decision));
    hideReason();
    this.#decision = decision;
    this.#picker = new Picker(decision?.options ?? [], { narrowed, chose, tookBack });
    this.#autoPass.consider(this.#picker);
    document.title = decision ? `${say("yourMove")} · ${TITLE}` : TITLE;
    if (!decision || decision.can_cancel || !this.#wish) return;
    const wished = decision.options.find((option) => option.verb === "choose" && originOf(option) === this.#wish);
    this.#wish = null;
    if (wished) chose(wished);
  }

  async #send(decision, request) {
    if (decision !== this.#decision) return;
    this.#ask(null); // at once, so that a double click sends one move
    this.#draw();
    try {
      await request();
    } catch (error) {
      report(error);
      this.#ask(this.#sitting.view.decision);
      this.#autoPass.stop();
      this.#draw();
    }
  }

  #draw() {
    if (!this.#places) return;
    if (this.#sitting.view) this.#drawGame();
    else this.#drawLobby();
    this.#chat.show(this.#sitting);
    this.#chat.node.hidden = !hasServer;
    show(this.#places.tools, this.#tools());
    refreshDialog();
  }

  #drawLobby() {
    const { room } = this.#parts;
    if (!room.isConnected) this.#places.main.replaceChildren(element("div.lobby", {}, room, this.#chat.node));
    show(room, this.#sitting.hasEnded ? element("h1", {}, say("refusal.table_closed")) : lobby(this.#sitting));
  }

  #drawGame() {
    const [sitting, parts, { frame }] = [this.#sitting, this.#parts, this.#replay];
    if (!parts.dock.isConnected) {
      // The dock comes first, so that Tab reaches the hand before the rest of the table.
      const log = element("aside.log", {}, parts.logTitle, this.#log.node, this.#chat.node);
      this.#places.main.replaceChildren(element("div.game", {}, parts.dock, parts.own, parts.ring, log));
    }
    const view = frame ? { ...frame.view, viewer: sitting.view.viewer } : sitting.view;
    const { catalogue } = sitting;
    const scene = { sitting, view, catalogue, picker: this.#picker, drawn: new Set(), isReplay: Boolean(frame) };
    const { own, ring } = board(scene);
    show(parts.own, own);
    show(parts.ring, ring);
    parts.logTitle.textContent = say("log");
    this.#log.show(sitting.events, frame?.events ?? sitting.events.length, view.viewer);
    const askedBefore = parts.dock.querySelector(".question");
    show(parts.dock, news(scene, this.#log.latest(2)), this.#dockContent(scene));
    showClock(parts.dock, sitting.deadline);
    const isNew = parts.dock.querySelector(".question") !== askedBefore;
    if (isNew) revealPlayable(parts.dock);
    if (isNew || document.activeElement === document.body) startFocus(Boolean(this.#picker.origin));
  }

  #dockContent(scene) {
    const replay = this.#replay;
    const goToStep = (step) => replay.goTo(step);
    if (replay.frame) return replayControls(replay.step, replay.frame.steps, goToStep);
    return scene.sitting.hasEnded ? result(scene, goToStep) : dock(scene, this.#decision, this.#autoPass.isWaiting);
  }

  #tools() {
    const sitting = this.#sitting;
    const toggle = (isOn) => {
      this.#autoPass.turn(isOn);
      this.#autoPass.consider(this.#picker);
      this.#draw();
    };
    const isPlaying = sitting.view?.viewer && !sitting.hasEnded;
    return [
      isPlaying && checkbox(say("autoPass"), this.#autoPass.isOn, toggle, { title: say("autoPassHint") }),
      (hasServer || sitting.catalogue.signals.length > 0) &&
        button(say(hasServer ? "invite" : "seats"), () => openInvitations(sitting), { "data-key": "invite" }),
      !hasServer && downloadButton(sitting),
      button("?", () => openHelp(sitting), { "aria-label": say("help"), title: say("help") }),
    ];
  }
}

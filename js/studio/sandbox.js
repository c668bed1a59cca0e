// @ts-check
// The table, made of the browser table's parts. Every card is face up, and the author sits wherever somebody is asked.

import { arrangeSeat, arrangeTable, label } from "./arranging.js";
import { dock } from "./dock.js";
import { button, element, select } from "./dom.js";
import { felt } from "./felt.js";
import { listed, say } from "./language.js";
import { writeRefusedMove } from "./notation.js";
import { Picker } from "./picker.js";
import { seat } from "./seats.js";
import { hideReason } from "./why.js";

/** @import { Move } from "./notation.js" */
/** @import { Catalogue, Option, Player } from "./client/protocol.js" */

const BOTS = ["smart", "casual", "practised", "random"];

/**
 * With every card face up, each hidden pile would otherwise lie open on the felt.
 * @param {Catalogue} catalogue
 * @returns {Catalogue}
 */
function withPilesFolded(catalogue) {
  const zones = Object.entries(catalogue.zones).map(([key, zone]) => {
    const isFolded = zone.visible === "nobody" && zone.display === "open";
    return [key, isFolded ? { ...zone, display: "folded" } : zone];
  });
  return { ...catalogue, zones: Object.fromEntries(zones) };
}

export class SandboxTable {
  picker = new Picker([]);
  #studio;

  /** @param {import("./studio-types.js").Studio} studio */
  constructor(studio) {
    this.#studio = studio;
  }

  /** For each new table. */
  ask() {
    const { state, act, draw } = this.#studio;
    const decision = state.table?.view?.decision;
    const send = (/** @type {string} */ method, /** @type {object} */ params) => {
      this.picker = new Picker([], { narrowed: draw }); // at once, so that a double click sends one move
      act(method, params).then((result) => result ?? (this.ask(), draw()));
    };
    hideReason();
    this.picker = new Picker(decision && !state.table?.bots[decision.player] ? decision.options : [], {
      narrowed: draw,
      chose: (/** @type {Option} */ option) => send("sandbox.move", { move: option.sentence }),
      tookBack: () => send("sandbox.undo", {}),
    });
  }

  drawn() {
    const studio = this.#studio;
    const { table, pack } = studio.state;
    const arrange = button(say("arrangeTable"), () => arrangeTable(studio));
    if (!table?.view)
      return element(
        "section.sandbox",
        {},
        button(say("freshTable"), () => studio.act("sandbox.try")),
      );
    const { view, bots } = table;
    const sitting = {
      learning: null,
      practice: studio.state.practice,
      presenceOf: (/** @type {string} */ player) => (bots[player] ? "bot" : "here"),
      canHandToBot: () => false,
      takeBack: () => studio.act("sandbox.give", { player: view.viewer }),
      afterRefusal: (/** @type {Move} */ move) =>
        button(say("expectThis"), () =>
          studio.act("sandbox.move", { move: writeRefusedMove(/** @type {string} */ (view.viewer), move) }),
        ),
      whyNot: (/** @type {string} */ move) => studio.act("sandbox.why_not", { move }),
    };
    const catalogue = withPilesFolded(/** @type {Catalogue} */ (table.catalogue ?? pack?.catalogue));
    const next = view.zones.deck.cards
      .slice(0, 1)
      .map((card) => element("p.quiet", {}, say("nextCard", { card: label(catalogue, card) })));
    const scene = { sitting, view, catalogue, picker: this.picker, drawn: new Set(), isReplay: true };
    const seats = view.players.map((player) =>
      element("div.place-at-table", {}, seat(scene, player), this.#controls(player)),
    );
    const middle = felt(scene);
    const ending = view.winners.length ? say("winners", { names: listed(view.winners) }) : say("nobodyWins");
    return element(
      "section.sandbox",
      { "aria-label": say("theTable") },
      element(
        "div.board",
        {},
        element("div.seats", {}, seats),
        element("div.middle", {}, middle, element("div.answers", {}, next, arrange)),
      ),
      element(
        "section.dock",
        {},
        view.over ? element("h2.prompt.result", {}, ending) : dock(scene, view.decision, false),
      ),
    );
  }

  /** @param {Player} player */
  #controls({ name }) {
    const studio = this.#studio;
    const give = (/** @type {string} */ bot) => studio.act("sandbox.give", { player: name, bot: bot || null });
    const choices = [["", say("me")], ...BOTS.map((each) => [each, `${say("bot")}: ${say(`bot.${each}`)}`])];
    return element(
      "div.answers",
      {},
      button(say("arrange"), () => arrangeSeat(studio, name), { "aria-label": say("arrangeSeat", { name }) }),
      select(choices, studio.state.table?.bots[name] ?? "", give, { "aria-label": say("playedBy", { name }) }),
    );
  }
}

// The panel under the table: the question, its answers and the hand.

import { cardButton, clickable } from "./cards.js";
import { button, element } from "./dom.js";
import { nameOf } from "./facts.js";
import { say } from "./language.js";
import { report } from "./overlays.js";
import { originOf, targetOf } from "./picker.js";

const MOST_SHORTCUTS = 4;

export const prompt = (...content) => element("h2.prompt", { tabindex: -1 }, content);
const firstOfEachOrigin = (options) =>
  options.filter((option, index) => options.findIndex((each) => originOf(each) === originOf(option)) === index);

/** Draw it after the board: an option whose card is not drawn there gets one here. */
export function dock(scene, decision, isPassing) {
  const hand = handOf(scene);
  const offers = decision ? offeredCards(scene) : [];
  return [
    decision ? question(scene, decision, isPassing) : waiting(scene),
    element("div.hand", {}, offers.length > 0 && element("div.offers", {}, offers), hand),
  ];
}

/** A long hand scrolls, and the one card that answers may lie beyond the edge. */
export function revealPlayable(node) {
  const card = node.querySelector(".hand .playable");
  if (!card) return;
  const hand = card.closest(".hand");
  const [{ left, right }, edges] = [card, hand].map((each) => each.getBoundingClientRect());
  if (left < edges.left || right > edges.right) hand.scrollLeft += (left + right - edges.left - edges.right) / 2;
}

function handOf(scene) {
  const { viewer, players } = scene.view;
  const cards = players.find((player) => player.name === viewer)?.zones.hand.cards;
  if (!cards?.length) return element("p.quiet", {}, say(viewer ? "emptyHand" : "watching"));
  return cards.map((card) => cardButton(scene, "card", card, viewer, "hand"));
}

/** The cards to choose among come in full, so that their texts can be compared. */
function offeredCards(scene) {
  const isInHand = ({ zone, owner }) => zone === "hand" && owner === scene.view.viewer;
  const needsCard = (option) =>
    option.card && !isInHand(option) && (option.verb === "choose" || !scene.drawn.has(originOf(option)));
  return firstOfEachOrigin(scene.picker.options.filter(needsCard)).map(({ card, owner, zone }) =>
    element(
      "div.pile",
      {},
      cardButton(scene, "card", card, owner, zone),
      element("span.zone-name", {}, owner ?? scene.catalogue.zones[zone].name),
    ),
  );
}

function question(scene, decision, isPassing) {
  const { catalogue, picker } = scene;
  const { cause, text } = decision.prompt;
  const source = cause && nameOf(catalogue, cause.source);
  const isAnothers = cause?.player && cause.player !== decision.player;
  const reason = isAnothers ? say("causedBy", { source, name: cause.player }) : source;
  const isAiming = picker.remaining.some(targetOf);
  return element(
    "div.question",
    { "data-key": decision.number, classes: [picker.origin && "is-narrowed"] },
    element(
      "div.asked",
      {},
      prompt(element("span.cause", {}, reason ?? say("yourMove")), " ", isAiming ? say("pickTarget") : text),
      picker.origin && explanation(scene),
      isPassing && element("p.quiet", {}, say("passing")),
    ),
    element("div.answers", {}, picker.origin ? narrowedAnswers(picker) : [shortcuts(scene), openAnswers(scene)]),
    picker.origin ? button(say("cancel"), () => picker.cancel(), { classes: ["cancel"] }) : declining(picker),
  );
}

function explanation({ catalogue, picker }) {
  const [{ card, source, zone }] = picker.remaining;
  const entry = zone !== "hand" && (catalogue.cards[card?.id ?? source] ?? catalogue.rules[source]);
  return entry && element("p.quiet", {}, `${entry.name}: ${entry.text}`);
}

function answer(picker, option, look, label = option.text) {
  const attributes = { classes: ["answer", look], "data-key": option.sentence, "aria-label": option.text };
  // A double click on Cancel or Pass would also hit what comes to that place next, and might end his turn.
  const isStray = (event) => look === "decline" && event.pointerType === "mouse" && event.detail > 1;
  return button(label, (event) => isStray(event) || picker.choose(option), attributes);
}

function narrowedAnswers(picker) {
  const { remaining } = picker;
  const uses = new Set(remaining.map(({ source, ability, played_as }) => `${source} ${ability} ${played_as}`));
  const namesSuffice =
    remaining.length > 1 && uses.size === 1 && remaining.every((each) => each.target && !each.target_card);
  return remaining.map((option) => answer(picker, option, "primary", namesSuffice ? option.target : option.text));
}

/** Passing, or ending the turn. It keeps one place, outside the answers, which may scroll. */
function declining(picker) {
  return picker.options.filter((option) => !originOf(option)).map((option) => answer(picker, option, "decline"));
}

/** Usable cards outside the hand are easy to overlook, above all on a phone, where they may be off the screen. */
function shortcuts(scene) {
  const isOnTheBoard = ({ card, verb, zone }) => card && verb !== "choose" && zone !== "hand";
  const usable = firstOfEachOrigin(scene.picker.options.filter(isOnTheBoard));
  return usable
    .filter(({ owner }) => owner || usable.length <= MOST_SHORTCUTS)
    .map((option) => opener(scene, option, nameOf(scene.catalogue, option.card.id)));
}

function opener(scene, option, name) {
  const { onclick, ...attributes } = clickable(scene, [originOf(option)]);
  return button(`${name}…`, onclick, attributes);
}

/** Buttons for the options that start from no card. Those of one rule share a button. */
function openAnswers(scene) {
  const { catalogue, picker } = scene;
  const cardless = picker.options.filter((option) => !option.card && originOf(option));
  return firstOfEachOrigin(cardless).map((option) => {
    const origin = originOf(option);
    const isShared = cardless.some((each) => each !== option && originOf(each) === origin);
    if (!isShared) return answer(picker, option, "primary");
    return opener(scene, option, option.source ? nameOf(catalogue, option.source) : option.text);
  });
}

function waiting({ view, sitting }) {
  const name = view.waiting;
  const presence = sitting.presenceOf(name);
  const phrase = { bot: "botThinking", here: "waitingFor" }[presence] ?? "waitingForAbsent";
  // The key makes a new node at each move, which restarts the delay before the note on learning shows.
  const note = element("p.quiet.late", { "data-key": `${name} ${sitting.events.length}` }, say("botLearning"));
  return element(
    "div.waiting",
    {},
    element("div.asked", {}, prompt(say(phrase, { name })), presence === "bot" && note),
    sitting.canHandToBot(name) && button(say("handToBot"), () => sitting.handToBot(name).catch(report)),
  );
}

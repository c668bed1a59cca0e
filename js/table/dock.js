// The panel under the table: the question, its answers and the hand.

import { cardButton, clickable } from "./cards.js";
import { spoken } from "./chat.js";
import { button, element } from "./dom.js";
import { nameOf } from "./facts.js";
import { learning } from "./invitations.js";
import { say } from "./language.js";
import { doneSinceLastPlay } from "./log.js";
import { report } from "./overlays.js";
import { originOf } from "./picker.js";

const MOST_SHORTCUTS = 4;
const MOST_NEWS = 4;

export const prompt = (...content) => element("h2.prompt", { tabindex: -1 }, content);
const firstOfEachOrigin = (options) =>
  options.filter((option, index) => options.findIndex((each) => originOf(each) === originOf(option)) === index);

/** Draw it after the board: an option whose card is not drawn there gets one here. */
export function dock(scene, decision, isPassing) {
  const hand = handOf(scene);
  const offers = decision ? offeredCards(scene) : [];
  return [
    decision && scene.sitting.presenceOf(decision.player) !== "bot"
      ? question(scene, decision, isPassing)
      : waiting(scene),
    element("div.hand", {}, offers.length > 0 && element("div.offers", {}, offers), hand),
  ];
}

/** Above the question: what was done to him, and on a phone, where the log is out of sight, the latest lines. */
export function news({ sitting, view, isReplay }, latest) {
  const done = isReplay || view.over ? [] : doneSinceLastPlay(sitting.events, view.viewer).slice(-MOST_NEWS);
  const texts = done.map(({ text }) => text);
  return element(
    "div.news",
    { tabindex: 0, role: "group", "aria-label": say("news") },
    texts.length > 0 && element("p.to-me", {}, texts.join(" ")),
    element("p.latest", {}, latest.filter((text) => !texts.includes(text)).join(" ")),
    element(
      "div.heard",
      {},
      sitting.talk
        .filter(({ kind }) => kind !== "seated")
        .slice(-1)
        .map(spoken),
    ),
  );
}

export function showClock(node, deadline) {
  const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  for (const clock of node.querySelectorAll(".clock")) clock.textContent = deadline ? say("seconds", { seconds }) : "";
}

/** A long hand scrolls, and the one card that answers may lie beyond the edge. */
export function revealPlayable(node) {
  const hand = node.querySelector(".hand");
  const cards = [...node.querySelectorAll(".hand .playable")].map((each) => each.getBoundingClientRect());
  if (!cards.length) return;
  const edges = hand.getBoundingClientRect();
  if (cards.some(({ left, right }) => left >= edges.left && right <= edges.right)) return;
  hand.scrollLeft += (cards[0].left + cards[0].right - edges.left - edges.right) / 2;
}

function handOf(scene) {
  const { viewer, players } = scene.view;
  const cards = players.find((player) => player.name === viewer)?.zones.hand.cards;
  if (!cards?.length) return element("p.quiet", {}, say(viewer ? "emptyHand" : "watching"));
  return cards.map((card, index) => cardButton(scene, "card", card, viewer, "hand", index));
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
  const isAnothers = cause?.player && cause.player !== decision.player && cause.source in catalogue.cards;
  const reason = isAnothers ? say("causedBy", { source, name: cause.player }) : source;
  const isAiming = picker.remaining.some(picker.aimOf);
  return element(
    "div.question",
    { "data-key": decision.number, classes: [picker.origin && "is-narrowed"] },
    element(
      "div.asked",
      {},
      prompt(element("span.cause", {}, reason ?? say("yourMove")), " ", isAiming ? say("pickTarget") : text),
      picker.origin && explanation(scene),
      isPassing && element("p.quiet", {}, say("passing")),
      learning(scene.sitting),
    ),
    element("span.clock", { role: "timer" }),
    element("div.answers", {}, picker.origin ? narrowedAnswers(scene) : [shortcuts(scene), openAnswers(scene)]),
    picker.origin ? button(say("cancel"), () => picker.cancel(), { classes: ["cancel"] }) : declining(picker),
    !picker.origin && decision.can_cancel && button(say("takeBack"), () => picker.takeBack(), { classes: ["cancel"] }),
  );
}

/** The texts of what he has picked, unless they lie in his hand before him. */
function explanation({ catalogue, picker }) {
  const [option] = picker.remaining;
  const { card, source, zone, target_card } = option;
  const own = zone !== "hand" && (catalogue.cards[card?.id ?? source] ?? catalogue.rules[source]);
  const entry = target_card && !picker.aimOf(option) ? catalogue.cards[target_card.id] : own;
  return entry?.text && element("p.quiet", {}, `${entry.name}: ${entry.text}`);
}

function answer(picker, option, look, label = option.text) {
  const attributes = { classes: ["answer", look], "data-key": option.sentence, "aria-label": option.text };
  return button(label, () => picker.choose(option), attributes);
}

/** The keyboard starts on the first, so one that would harm himself comes last. */
function narrowedAnswers({ picker, view }) {
  const harmsHim = ({ hostile, target }) => Boolean(hostile) && target === view.viewer;
  const remaining = picker.remaining.toSorted((one, other) => harmsHim(one) - harmsHim(other));
  const uses = new Set(remaining.map(({ source, ability, played_as }) => `${source} ${ability} ${played_as}`));
  const namesSuffice =
    remaining.length > 1 && uses.size === 1 && remaining.every((each) => each.target && !each.target_card);
  const short = ({ target, stakes }) => (stakes ? `${target} (${stakes})` : target);
  return remaining.map((option) => answer(picker, option, "primary", namesSuffice ? short(option) : option.text));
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

/** Buttons for the options that start from no card. Those of one rule share one, and a price is shown first. */
function openAnswers(scene) {
  const { catalogue, picker } = scene;
  const cardless = picker.options.filter((option) => !option.card && originOf(option));
  return firstOfEachOrigin(cardless).map((option) => {
    const origin = originOf(option);
    const isShared = cardless.some((each) => each !== option && originOf(each) === origin);
    if (!isShared && !option.stakes) return answer(picker, option, "primary");
    return opener(scene, option, option.source ? nameOf(catalogue, option.source) : option.text);
  });
}

function waiting({ view, sitting }) {
  const name = view.waiting;
  const forABot = sitting.practice ? "waitingFor" : "botThinking";
  const phrase = { bot: forABot, here: "waitingFor" }[sitting.presenceOf(name)] ?? "waitingForAbsent";
  const own = view.players.find((player) => player.name === view.viewer);
  const isOut = own && !own.in_game && !view.counters.away?.includes(own.name);
  const isReplaced = own && sitting.presenceOf(own.name) === "bot";
  return element(
    "div.waiting",
    {},
    element(
      "div.asked",
      {},
      prompt(say(phrase, { name })),
      learning(sitting),
      (isOut || isReplaced) && element("p.own-state", {}, say(isOut ? "youAreOut" : "botPlaysForYou")),
    ),
    element("span.clock", { role: "timer" }),
    sitting.canHandToBot(name) && button(say("handToBot"), () => sitting.handToBot(name).catch(report)),
    isReplaced && button(say("takeSeatBack"), () => sitting.takeBack().catch(report), { classes: ["primary"] }),
    isOut && element("a.button", { href: "#" }, say("leave")),
  );
}

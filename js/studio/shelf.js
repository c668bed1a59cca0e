// @ts-check
// The pack: its cards with their faults, its scenarios, and the lab.

import { stillCard } from "./cards.js";
import { button, element } from "./dom.js";
import { say } from "./language.js";
import { openDialog } from "./overlays.js";
import { fault, sourceLink } from "./sources.js";
import { openReasons } from "./steps.js";

/** @import { Studio } from "./page.js" */
/** @import { Pack, Result } from "./studio-types.js" */

/**
 * @param {Studio} studio
 * @param {Pack} pack
 */
export function shelf(studio, pack) {
  const status = pack.is_broken
    ? say(pack.catalogue ? "lastGood" : "neverLoaded")
    : say("packLoads", { path: pack.path });
  return element(
    "section.shelf",
    { "aria-label": say("yourPack") },
    element(
      "div.about",
      {},
      element("h1", { title: pack.path }, pack.catalogue?.packs[pack.id ?? ""].name ?? pack.path),
      element("p.health", { role: "status", classes: [pack.is_broken && "is-broken"] }, status),
      pack.faults.filter(({ card }) => !card).map((each) => fault(studio, each)),
      pack.catalogue && [scenarios(studio, pack), lab(studio, pack)],
    ),
    element(
      "div.tiles",
      {},
      Object.keys(pack.own).map((id) => tile(studio, pack, id)),
    ),
  );
}

/**
 * @param {Studio} studio
 * @param {Pack} pack
 * @param {string} id
 */
function tile(studio, pack, id) {
  const { catalogue } = pack;
  const [card, rule] = [catalogue?.cards[id], catalogue?.rules[id]];
  const faces = catalogue && { ...catalogue, cards: { ...catalogue.cards, ...catalogue.drafts } };
  const { name, text } = rule ?? { name: id, text: "" };
  const face = faces?.cards[id]
    ? stillCard(faces, faces.cards[id].copies[0] ?? { id })
    : element("div.card", { "data-colour": "rules" }, element("span.name", {}, name), element("span.text", {}, text));
  const mayRate = card && card.copies.length > 0 && ["cards", "characters"].includes(card.section);
  return element(
    "div.tile",
    { "data-key": id, classes: [pack.edited.includes(id) && "is-edited"] },
    face,
    element(
      "div.uses",
      {},
      sourceLink(studio, pack.own[id]),
      card && card.copies.length > 1 && element("span.quiet", {}, say("copies", { count: card.copies.length })),
      (card || rule) && [
        button(say("try"), () => studio.act("sandbox.try", { card: id })),
        button(say("whyButton"), () => openReasons(studio, id)),
      ],
      mayRate && button(say("rate"), () => studio.act("studio.study", { card: id }), { disabled: pack.is_broken }),
    ),
    pack.faults.filter((each) => each.card === id).map((each) => fault(studio, each)),
  );
}

/**
 * Those that fail stand in the open, and so do those that the command line named.
 * @param {Studio} studio
 * @param {Pack} pack
 */
function scenarios(studio, pack) {
  const results = studio.state.scenarios;
  if (!results?.length) return element("p.quiet", {}, say(results ? "noScenarios" : "loading"));
  const line = (/** @type {Result} */ result) => {
    const onclick = () => studio.act("sandbox.scenario", { index: results.indexOf(result) });
    const label = `${result.faults.length ? "✗" : "✓"} ${result.name}`;
    return element(
      "div.scenario",
      {},
      element("button.link", { onclick, disabled: !result.opens }, label),
      result.faults.slice(0, 1).map((each) => fault(studio, { ...each, excerpt: "", hint: "" })),
    );
  };
  const failed = results.filter(({ faults }) => faults.length);
  const open = results.filter(({ faults, is_asked_for }) => faults.length || is_asked_for);
  const summary = say("passed", { passed: results.length - failed.length, failed: failed.length });
  return element(
    "div.scenarios",
    { classes: [pack.is_broken && "is-stale"] },
    element("details", {}, element("summary", {}, summary), results.filter((each) => !open.includes(each)).map(line)),
    open.map(line),
  );
}

/**
 * @param {Studio} studio
 * @param {Pack} pack
 */
function lab(studio, pack) {
  const { study } = studio.state;
  const compare = button(say("compare"), () => studio.act("studio.study"), { disabled: pack.is_broken });
  const title = study?.card ? say("ratingOf", { name: pack.catalogue?.cards[study.card]?.name }) : say("comparison");
  const read = () =>
    openDialog(title, () => [
      element("a", { href: "report", download: "report.html" }, say("download")),
      element("iframe", { src: "report", title }),
    ]);
  if (!study) return element("div.lab", {}, compare);
  if (study.problem) return element("div.lab", {}, compare, element("p.fault.error", {}, study.problem));
  if (study.is_done) return element("div.lab", {}, compare, button(title, read, { classes: ["primary"] }));
  return element(
    "div.lab.is-busy",
    {},
    element("label", {}, `${title}: ${study.stage || "…"}`, element("progress", { value: study.share || null })),
    button(say("cancel"), () => studio.act("studio.stop_study")),
  );
}

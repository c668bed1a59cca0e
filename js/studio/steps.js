// @ts-check
// The moves so far: what each did, what it did before the last save, and why.

import { button, element, select } from "./dom.js";
import { nameOf } from "./facts.js";
import { say } from "./language.js";
import { openDialog } from "./overlays.js";
import { sourceLink, worded } from "./sources.js";

/** @import { Studio } from "./page.js" */
/** @import { Finding, Step, Table } from "./studio-types.js" */

/**
 * @param {Studio} studio
 * @param {Table} table
 */
export function steps(studio, table) {
  const { title, differences, stop } = table;
  const isSame = differences?.length === 0 && !stop && table.steps.every(({ was }) => !was);
  return element(
    "section.steps",
    { "aria-label": say("steps") },
    element("h2", {}, title || say("steps")),
    element(
      "div.differences",
      { role: "status" },
      isSame && element("p.quiet", {}, say("goesTheSame")),
      differences && differences.length > 0 && element("b", {}, say("goesDifferently")),
      differences?.map(({ player, key, was, now }) =>
        element(
          "p",
          {},
          [player, key].filter(Boolean).join(" · "),
          ": ",
          element("del", {}, was),
          " → ",
          element("ins", {}, now),
        ),
      ),
    ),
    element(
      "ol",
      {},
      table.steps.map((each, at) => step(studio, table, each, at - 1)),
    ),
  );
}

/**
 * @param {Studio} studio
 * @param {Table} table
 * @param {Step} shown
 * @param {number} number
 */
function step(studio, { stop, steps: all }, { text, told, was }, number) {
  const title = text || say("theTable");
  const cut = () => studio.act("sandbox.cut", { steps: number + 1 });
  const gone = was?.filter((each) => !told?.includes(each)) ?? [];
  return element(
    "li.step",
    { classes: [stop && number > stop.step && "is-unreached", was && "is-different"] },
    element("code", {}, title),
    told?.map((each) => element("p", {}, was && !was.includes(each) ? element("ins", {}, each) : each)),
    gone.map((each) => element("p", {}, element("del", {}, each))),
    stop?.step === number &&
      element("div.fault.error", {}, element("p", {}, worded(stop.message)), element("p.hint", {}, worded(stop.hint))),
    told &&
      element(
        "div.answers",
        {},
        element("button.link", { onclick: () => openTrace(studio, number, title) }, say("trace")),
        number + 2 < all.length && element("button.link", { onclick: cut }, say("backToHere")),
      ),
  );
}

/**
 * @param {Studio} studio
 * @param {number} number
 * @param {string} title
 */
async function openTrace(studio, number, title) {
  const lines = await studio.act("sandbox.trace", { step: number });
  let hasValues = false;
  const toggle = () => {
    hasValues = !hasValues;
    studio.draw();
  };
  // A value that nothing has modified is seldom what he is looking for.
  const shown = () => lines?.filter(({ text, links }) => hasValues || !text.startsWith("value") || links.length > 1);
  openDialog(title, () => [
    element(
      "ol.trace",
      {},
      shown()?.map(({ text, links }) =>
        element(
          "li",
          {},
          text,
          links.map((link) => [" ", link.before, sourceLink(studio, link)]),
        ),
      ),
    ),
    button(say(hasValues ? "fewerValues" : "allValues"), toggle),
  ]);
}

/**
 * @param {Studio} studio
 * @param {string} card or a rule
 */
export async function openReasons(studio, card) {
  const abilities = await studio.act("sandbox.why", { card });
  const { table, pack } = studio.state;
  const catalogue = table?.catalogue ?? pack?.catalogue;
  if (!(abilities && table && catalogue)) return;
  const line = (/** @type {Finding} */ finding) => {
    const when = finding.step !== null && element("b", {}, table.steps[finding.step + 1].text || say("theTable"), ": ");
    return element("li", { classes: [finding.reason] }, when, worded(finding.text), " ", sourceLink(studio, finding));
  };
  const ids = Object.keys({ ...catalogue.cards, ...catalogue.rules });
  const choices = ids
    .map((id) => [id, catalogue.cards[id] ? nameOf(catalogue, id) : id])
    .sort(([, one], [, other]) => one.localeCompare(other));
  openDialog(say("whyTitle", { name: nameOf(catalogue, card) }), () => [
    abilities.length === 0 && element("p", {}, say("noAbility")),
    abilities.map(({ name, moment, findings }) => [
      element("h3", {}, name, " ", element("code", {}, moment)),
      element("ul.findings", {}, findings.map(line)),
    ]),
    element(
      "label.setting",
      {},
      say("anotherCard"),
      select(choices, card, (/** @type {string} */ id) => openReasons(studio, id)),
    ),
  ]);
}

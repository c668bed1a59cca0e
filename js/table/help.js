// The dialog for a newcomer: how the game goes, how to work the table, and who is after whom.

import { stillCard } from "./cards.js";
import { element } from "./dom.js";
import { nameOf, tallied } from "./facts.js";
import { say } from "./language.js";
import { openDialog } from "./overlays.js";

const CORE_PACKS = ["rules", "base"];
const TOPICS = {
  "help.game": ["help.turn", "help.distance", "help.limit"],
  "help.table": ["help.play", "help.answer", "help.read", "help.keys"],
};
const topic = (title, texts) => [element("h3", {}, title), texts.map((text) => element("p", {}, text))];

export function openHelp({ catalogue, seats }) {
  const roles = catalogue.tables[seats.length];
  const added = Object.entries(catalogue.packs)
    .filter(([id]) => !CORE_PACKS.includes(id))
    .map(([, pack]) => pack);
  openDialog(say("help"), () => [
    Object.entries(TOPICS).map(([title, keys]) =>
      topic(
        say(title),
        keys.map((key) => say(key)),
      ),
    ),
    topic(say("help.roles"), [
      tallied(roles.map((id) => nameOf(catalogue, id))),
      ...(roles.length > seats.length ? [say("help.someRoles", { count: seats.length })] : []),
    ]),
    element(
      "div.spread",
      {},
      [...new Set(roles)].map((id) => stillCard(catalogue, { id })),
    ),
    added.map(({ name, help, text, version, author, license }) => {
      const lines = [help || text, [version, author, license].filter(Boolean).join(" · ")].filter(Boolean);
      return lines.length > 0 && topic(name, lines);
    }),
  ]);
}

// @ts-check
// The unfinished games that this browser has a part in.

import { linkTo } from "./address.js";
import { element } from "./dom.js";
import { lang, listed, say } from "./language.js";
import { keysOf } from "./memory.js";
import { seatAt } from "./sitting.js";

/** @typedef {import("./client/protocol.js").ServerTablesResult[number]} Listed */

const MOST_ASKED = 500;

/**
 * @param {import("./client/index.js").Client} client
 * @returns {Promise<Listed[]>}
 */
export async function unfinishedGames(client) {
  const tables = [...new Set([...keysOf("seat"), ...keysOf("host")].map(([table]) => table))];
  const asked = [];
  while (tables.length) asked.push(client.call("server.tables", { tables: tables.splice(0, MOST_ASKED) }));
  return (await Promise.all(asked)).flat().filter(({ over }) => !over);
}

/** @param {Listed[]} games */
export function gameList(games) {
  const when = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });
  const link = (/** @type {Listed} */ { table, players, touched }) => {
    const href = linkTo(table, { seat: seatAt(table) });
    return element("a.button", { href }, listed(players), element("small", {}, when.format(1000 * touched)));
  };
  return games.length > 0 && element("nav.games", {}, element("h2", {}, say("yourGames")), games.map(link));
}

// @ts-check
// Writes the move notation as the engine does, for the moves that are no option and so come with no sentence.

/** @import { Card, Option } from "./client/protocol.js" */
/** @typedef {Pick<Card, "id" | "rank" | "suit">} Face */

/**
 * The play of a card, or else the use of the ability of `source`. Its `target` is a player.
 * @typedef {Pick<Option, "card" | "played_as" | "source" | "ability" | "target"> & { verb: "play" | "use" }} Move
 */

const NEEDS_NO_QUOTES = /^[\p{L}\p{N}_-]+$/u;

/**
 * Writes a card's id, with its rank and the letter of its suit if it has those.
 * @param {Face} card
 */
export function writeCard({ id, rank, suit }) {
  if (!suit) return id;
  return `${id}/${rank}${suit[0].toUpperCase()}`;
}

/**
 * Writes the sentence in which the player makes that move.
 * @param {string} player
 * @param {Move} move
 */
export function writeMove(player, move) {
  return `${writePlayer(player)} ${move.verb}s ${writeObjects(move)}`;
}

/**
 * Writes the step of a scenario which expects that move to be refused.
 * @param {string} player
 * @param {Move} move
 */
export function writeRefusedMove(player, move) {
  return `${writePlayer(player)} cannot ${move.verb} ${writeObjects(move)}`;
}

/**
 * Writes the sentence in which the player sends that signal.
 * @param {string} player
 * @param {string} signal
 */
export function writeSignal(player, signal) {
  return `${writePlayer(player)} signals ${signal}`;
}

/**
 * The engine allows no double quote in a name, so none needs escaping.
 * @param {string} name
 */
function writePlayer(name) {
  if (NEEDS_NO_QUOTES.test(name)) return name;
  return `"${name}"`;
}

/**
 * Writes all that follows the verb.
 * @param {Move} move
 */
function writeObjects({ verb, card, played_as, source, ability, target }) {
  let words = source ?? "";
  if (verb === "play" && card) words = writeCard(card);
  if (played_as) words += ` as ${played_as}`;
  if (ability) words += `.${ability}`;
  if (target) words += ` on ${writePlayer(target)}`;
  return words;
}

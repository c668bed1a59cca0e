// @ts-check
// Decides whether a YAML file is a reason to start the server. This must work where there is no `bang`, so it reads the
// server's list of signs itself. Once the server runs, it judges each file more closely.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import signs from "../../interpreter/bang_engine/authoring/editor/signs.json";
import packSchema from "../../schema/pack.schema.json";
import scenarioSchema from "../../schema/scenario.schema.json";

const HEADER = "pack.yaml";
const TOP_KEY = /^\{?["']?([\w.-]+)["']? *:/m;
const COMMENT = /(?<!\S)#.*/g;
const OUR_KEYS = new Set([...Object.keys(packSchema.properties), ...Object.keys(scenarioSchema.properties)]);

/** @typedef {{key: string, body: string}} Section A top-level key, with the text under it. */

/**
 * Says whether the text by itself shows that it is a pack, or scenarios.
 * @param {string} text
 */
export function looksOurs(text) {
  const sections = sectionsOf(text);
  return areMostlyOurs(sections) && sections.some(hasSign);
}

/**
 * Says whether a folder above the file has a `pack.yaml` that is not another tool's.
 * @param {string} path
 * @returns {boolean}
 */
export function isInPack(path) {
  const folder = dirname(path);
  if (folder === path) return false;
  return areMostlyOurs(sectionsOf(savedText(join(folder, HEADER)))) || isInPack(folder);
}

/** @param {string} path */
function savedText(path) {
  try {
    return new TextDecoder().decode(readFileSync(path));
  } catch {
    return ""; // most folders have no such file
  }
}

/**
 * @param {string} text
 * @returns {Section[]}
 */
function sectionsOf(text) {
  const parts = text.replace(COMMENT, "").split(TOP_KEY);
  const sections = [];
  for (let at = 1; at < parts.length; at += 2) {
    sections.push({ key: parts[at].toLowerCase(), body: parts[at + 1] });
  }
  return sections;
}

/** @param {Section[]} sections */
function areMostlyOurs(sections) {
  const ours = sections.filter(({ key }) => OUR_KEYS.has(key));
  return ours.length > sections.length / 2;
}

/** @param {Section} section */
function hasSign({ key, body }) {
  return signs.some(({ under, pattern }) => under.includes(key) && new RegExp(pattern, "i").test(body));
}

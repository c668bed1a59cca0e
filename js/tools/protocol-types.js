// @ts-check
// Writes the types of the server's and the studio's messages from schema/.
// With --check, it fails if one of those files is out of date.

import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

/** @typedef {Record<string, any>} Schema */

const BANNER = "// Generated from schema/ by `npm run types`.";
const ENVELOPES = ["request", "reply", "refusal", "notification"]; // the client wraps and unwraps these itself

/** @param {string} name */
const typeName = (name) => name.replace(/(?:^|[._])(.)/g, (_, letter) => letter.toUpperCase());

/**
 * @param {Record<string, Schema>} properties
 * @returns {Schema}
 */
const record = (properties) => ({ type: "object", required: Object.keys(properties), properties });

/** @param {string} name */
const named = (name) => ({ $ref: `#/$defs/${typeName(name)}` });

/**
 * All the schemas of one file of types share one list of definitions, so a reference needs only its last word.
 * @param {string} reference
 */
function targetOf(reference) {
  const lastWord = reference.slice(reference.lastIndexOf("/") + 1);
  return lastWord.replace("event.schema", "game_event").replace(/(.schema)?.json/, "");
}

/**
 * @param {string} name
 * @param {string[]} imported The definitions whose types another file has.
 * @returns {Schema}
 */
function read(name, imported = []) {
  const text = readFileSync(new URL(`../../schema/${name}.schema.json`, import.meta.url), "utf8");
  const { $schema, $id, title, ...schema } = JSON.parse(text, (_, part) => {
    if (part?.$ref) {
      const targetName = targetOf(part.$ref);
      const target = imported.includes(targetName) ? { tsType: typeName(targetName) } : named(targetName);
      return part.description ? { description: part.description, allOf: [target] } : target;
    }
    const isFree = part?.type === "object" && !part.properties && !part.additionalProperties;
    return isFree ? { ...part, additionalProperties: true } : part;
  });
  return { description: title, ...schema };
}

/**
 * Gives a service's definitions, apart from the envelopes.
 * @param {Schema} service
 * @returns {Record<string, Schema>}
 */
const messagesOf = (service) =>
  Object.fromEntries(Object.entries(service.$defs).filter(([name]) => !ENVELOPES.includes(name)));

/**
 * TypeScript says with a union what the schema says with `if` and `then`.
 * @returns {Record<string, Schema>}
 */
function eventDefinitions() {
  const { $defs: parts, allOf, ...common } = read("event");
  /** @type {string[]} */
  const kinds = allOf.map((/** @type {Schema} */ each) => each.if.properties.kind.const);
  const definitions = Object.fromEntries(Object.entries(parts).filter(([name]) => !kinds.includes(name)));
  for (const kind of kinds) {
    const { required, properties, ...own } = parts[kind];
    definitions[`${kind}_event`] = {
      ...own,
      required: [...common.required, ...required],
      properties: { ...common.properties, kind: { const: kind }, ...properties },
    };
  }
  definitions.game_event = { description: common.description, anyOf: kinds.map((kind) => named(`${kind}_event`)) };
  return definitions;
}

/**
 * Gives a type for each definition, and `Methods`, which has the parameters and the result of each method.
 * @param {string[]} methods
 * @param {Record<string, Schema>} definitions
 * @param {string} banner
 */
async function typesOf(methods, definitions, banner) {
  const signatures = methods.map((method) => [
    method,
    record({ params: named(`${method}.params`), result: named(`${method}.result`) }),
  ]);
  const $defs = Object.fromEntries(Object.entries(definitions).map(([name, each]) => [typeName(name), each]));
  const text = await compile({ ...record(Object.fromEntries(signatures)), $defs }, "Methods", {
    bannerComment: banner,
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    unreachableDefinitions: true,
    style: { printWidth: 120 },
  });
  // The library notes in each comment where the type is used, which tells a reader nothing.
  return text
    .replace(/^( \*\n| \* This interface was referenced.*\n| \* via the.*\n)/gm, "")
    .replace(/^\/\*\*\n \*\/\n/gm, "");
}

function serverTypes() {
  const protocol = read("protocol");
  const { $defs: viewParts, ...view } = read("view");
  const { $defs: catalogueParts, ...catalogue } = read("catalogue");
  const definitions = {
    ...messagesOf(protocol),
    ...viewParts,
    ...catalogueParts,
    view,
    catalogue,
    ...eventDefinitions(),
  };
  return typesOf(protocol.$defs.request.properties.method.enum, definitions, BANNER);
}

function studioTypes() {
  const imported = ["catalogue", "view"];
  const definitions = messagesOf(read("studio", imported));
  const methods = Object.keys(definitions)
    .filter((name) => name.endsWith(".params"))
    .map((name) => name.replace(/\.params$/, ""));
  const imports = `import type { ${imported.map(typeName).join(", ")} } from "./client/protocol.js";`;
  return typesOf(methods, definitions, `${BANNER}\n\n${imports}`);
}

const files = { "client/protocol.d.ts": await serverTypes(), "studio/studio-types.d.ts": await studioTypes() };
for (const [name, types] of Object.entries(files)) {
  const file = new URL(`../${name}`, import.meta.url);
  if (!process.argv.includes("--check")) {
    writeFileSync(file, types);
  } else if (readFileSync(file, "utf8") !== types) {
    console.error(`js/${name} does not match schema/. Run \`npm run types\`.`);
    process.exitCode = 1;
  }
}

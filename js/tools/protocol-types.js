// @ts-check
// Writes client/protocol.d.ts from schema/. With --check, it fails if that file is out of date.

import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const TARGET = new URL("../client/protocol.d.ts", import.meta.url);
const BANNER = "// Generated from schema/ by `npm run types`.";

/** @param {string} name */
const typeName = (name) => name.replace(/(?:^|[._])(.)/g, (_, letter) => letter.toUpperCase());

/**
 * @param {Record<string, object>} properties
 * @returns {object}
 */
const record = (properties) => ({ type: "object", required: Object.keys(properties), properties });

/** @param {string} name */
const named = (name) => ({ $ref: `#/$defs/${typeName(name)}` });

/**
 * All the schemas share one list of definitions here, so a reference needs only its last word.
 * @param {string} name
 */
function read(name) {
  const text = readFileSync(new URL(`../../schema/${name}.schema.json`, import.meta.url), "utf8");
  const { $schema, $id, title, ...schema } = JSON.parse(text, (_, part) => {
    if (part?.$ref) {
      const target = named(
        part.$ref
          .split("/")
          .pop()
          .replace("event.schema", "game_event")
          .replace(/(.schema)?.json/, ""),
      );
      return part.description ? { description: part.description, allOf: [target] } : target;
    }
    const isFree = part?.type === "object" && !part.properties && !part.additionalProperties;
    return isFree ? { ...part, additionalProperties: true } : part;
  });
  return { description: title, ...schema };
}

const [protocol, { $defs: viewParts, ...view }, event] = ["protocol", "view", "event"].map(read);
const { $defs: catalogueParts, ...catalogue } = read("catalogue");
const { $defs: eventParts, allOf, ...common } = event;
/** @type {string[]} */
const kinds = allOf.map((/** @type {any} */ each) => each.if.properties.kind.const);
const { request, reply, refusal, notification, ...messages } = protocol.$defs;

// TypeScript says with a union what the schema says with `if` and `then`.
const events = kinds.map((kind) => {
  const { required, properties, ...own } = eventParts[kind];
  const all = { ...common.properties, kind: { const: kind }, ...properties };
  return [`${kind}_event`, { ...own, required: [...common.required, ...required], properties: all }];
});
const methods = request.properties.method.enum.map((/** @type {string} */ method) => [
  method,
  record({ params: named(`${method}.params`), result: named(`${method}.result`) }),
]);
const definitions = [
  ...Object.entries({ ...messages, ...viewParts, ...catalogueParts, view, catalogue }),
  ...Object.entries(eventParts).filter(([name]) => !kinds.includes(name)),
  ...events,
  ["game_event", { description: common.description, anyOf: events.map(([name]) => named(String(name))) }],
];
const $defs = Object.fromEntries(definitions.map(([name, each]) => [typeName(name), each]));
const types = await compile({ ...record(Object.fromEntries(methods)), $defs }, "Methods", {
  bannerComment: BANNER,
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  unreachableDefinitions: true,
  style: { printWidth: 120 },
}).then((text) =>
  text
    .replace(/^( \*\n| \* This interface was referenced.*\n| \* via the.*\n)/gm, "")
    .replace(/^\/\*\*\n \*\/\n/gm, ""),
);

if (!process.argv.includes("--check")) writeFileSync(TARGET, types);
else if (readFileSync(TARGET, "utf8") !== types) {
  console.error("js/client/protocol.d.ts does not match schema/. Run `npm run types`.");
  process.exitCode = 1;
}

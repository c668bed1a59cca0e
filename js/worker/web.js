// @ts-check
// The Web Worker in which a browser runs the engine. It is served from the `engine` folder, beside Pyodide.

import { Keeper, TakenOver } from "./keeping.js";
import { inflated, start } from "./start.js";

const keeper = self.name ? new Keeper(self.name) : undefined;
const plainFetch = fetch;
let sent = Promise.resolve();

/** @param {string} name */
const asset = (name) => new URL(name, import.meta.url).href;

/** @param {string} name */
async function download(name) {
  const response = await plainFetch(asset(name));
  if (!response.ok || !response.body) throw new Error(`${asset(name)} could not be loaded.`);
  return response.body;
}

/**
 * @param {string} reason
 * @param {unknown} error
 * @returns {Promise<never>}
 */
function stop(reason, error) {
  postMessage({ reason, message: error instanceof Error ? error.message : String(error) });
  return new Promise(() => {});
}

/** @param {unknown} error */
const notKept = (error) => stop(error instanceof TakenOver ? "taken_over" : "storage_error", error);

async function run() {
  // A plain file server does not compress, and may not know the types of `.wasm` and `.mjs`.
  const wasm = download("pyodide.bin").then(
    (body) => new Response(inflated(body), { headers: { "Content-Type": "application/wasm" } }),
  );
  self.fetch = (url, options) => (String(url).endsWith("/pyodide.asm.wasm") ? wasm : plainFetch(url, options));
  const imports = Promise.all([import(asset("pyodide.js")), import(asset("pyodide.asm.js"))]);
  const [[{ loadPyodide }, { default: createPyodideModule }], archive] = await Promise.all([
    imports,
    download("engine.bin"),
    wasm,
  ]);
  const places = { indexURL: asset("."), stdLibURL: asset("python.zip"), lockFileURL: asset("pyodide-lock.json") };
  return start({
    load: (settings) => loadPyodide({ ...settings, ...places, createPyodideModule }),
    archive,
    kept: keeper?.takeOver().catch(notKept),
    // No message goes out before what it tells of is stored.
    write: (text, files) => (sent = sent.then(() => keeper?.keep(files).catch(notKept)).then(() => postMessage(text))),
  });
}

const running = run().catch((error) => stop("engine_failed", error));
self.onmessage = async ({ data }) => (await running)(data).catch((error) => stop("engine_failed", error));

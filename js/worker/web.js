// @ts-check
// The Web Worker in which a browser runs the engine. It is served from the `engine` folder, beside Pyodide.

import { StoredFiles } from "./stored-files.js";
import { Pictures } from "./pictures.js";
import { inflated, start } from "./start.js";
import { NotStored } from "./storage.js";

const storedFiles = self.name ? new StoredFiles(self.name) : undefined;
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
 * Tells the page why the engine cannot go on.
 * @param {unknown} error
 * @returns {Promise<never>}
 */
function stop(error) {
  const reason = error instanceof NotStored ? error.reason : "engine_failed";
  postMessage({ reason, message: error instanceof Error ? error.message : String(error) });
  return new Promise(() => {});
}

async function run() {
  // A plain file server does not compress, and may not know the types of `.wasm` and `.mjs`.
  const wasm = download("pyodide.bin").then(
    (body) => new Response(inflated(body), { headers: { "Content-Type": "application/wasm" } }),
  );
  self.fetch = (url, options) => (String(url).endsWith("/pyodide.asm.wasm") ? wasm : plainFetch(url, options));
  const imports = Promise.all([import(asset("pyodide.js")), import(asset("pyodide.asm.js"))]);
  const [[{ loadPyodide }, { default: createPyodideModule }], archive, index] = await Promise.all([
    imports,
    download("engine.bin"),
    download("pictures.json").then((body) => new Response(body).json()),
    wasm,
  ]);
  const places = { indexURL: asset("."), stdLibURL: asset("python.zip"), lockFileURL: asset("pyodide-lock.json") };
  const receive = await start({
    load: (settings) => loadPyodide({ ...settings, ...places, createPyodideModule }),
    archive,
    kept: storedFiles?.takeOver().catch(stop),
    // No message goes out before what it tells of is stored.
    write: (text, files) =>
      (sent = sent.then(() => storedFiles?.keep(files).catch(stop)).then(() => postMessage(text))),
  });
  return { receive, pictures: new Pictures(index) };
}

const running = run().catch(stop);

self.onmessage = async ({ data }) => {
  const { receive, pictures } = await running;
  const reply = pictures.reply(data);
  if (reply) postMessage(await reply);
  else await receive(data).catch(stop);
};

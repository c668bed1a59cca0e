// @ts-check
// The thread in which Node runs the engine.

import { openAsBlob } from "node:fs";
import { fileURLToPath } from "node:url";
import { parentPort } from "node:worker_threads";
import { loadPyodide } from "pyodide";
import { start } from "../worker/start.js";

/** @param {string} name */
const asset = (name) => fileURLToPath(new URL(`../engine/${name}`, import.meta.url));

const receive = await start({
  load: (settings) => loadPyodide({ ...settings, stdLibURL: asset("python.zip") }),
  archive: (await openAsBlob(asset("engine.bin"))).stream(),
  write: (text) => parentPort?.postMessage(text),
});
parentPort?.on("message", receive);

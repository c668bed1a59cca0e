// @ts-check
// Usage: node engine.js FOLDER. Runs the engine in that folder under the Pyodide there, and leaves its archives there.

import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { SETTINGS } from "../worker/start.js";

const [work] = process.argv.slice(2);
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(createRequire(join(work, "-")).resolve("pyodide/pyodide.mjs")).href);
// A fixed seed orders sets alike in every build, so that the same source gives the same bytes.
const pyodide = await loadPyodide({ env: { ...SETTINGS.env, PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/engine", join(work, "engine"));
pyodide.mountNodeFS("/out", work);
try {
  await pyodide.runPythonAsync(`
    import importlib, sys
    importlib.invalidate_caches()
    sys.dont_write_bytecode = False
    from bang_engine.frontends.site.shrinking import shrink
    await shrink()`);
} catch (error) {
  console.error(String(error)); // Node would quote a whole line of Pyodide's source
  process.exitCode = 1;
}

// @ts-check
// Starts the engine under Pyodide, in a browser or in Node.

/** @import { loadPyodide, PyodideAPI } from "pyodide" */
/** @typedef {[path: string, content: Uint8Array][]} Files */
/**
 * @typedef {object} Kept
 * @property {Files} files what an earlier run left under `KEPT`
 * @property {Uint8Array[]} inheritable databases of version 0.2 that may hold this site's games
 */

export const KEPT = "/kept";
export const DATABASE = `${KEPT}/tables.sqlite`;
const LIBRARY = "/engine/library.pickle";
export const SETTINGS = { env: { PYTHONPATH: "/engine", XDG_CACHE_HOME: KEPT, OPENBLAS_NUM_THREADS: "1" } };

/** @param {ReadableStream} stream */
export const inflated = (stream) => stream.pipeThrough(new DecompressionStream("gzip"));

/**
 * The archive is one line of JSON with each file's path and size, and then their contents. Python's own unpacking
 * would be much slower here.
 * @param {ReadableStream} archive
 * @returns {Promise<Files>}
 */
async function unpack(archive) {
  const bytes = new Uint8Array(await new Response(inflated(archive)).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return sizes.map(([path, size]) => [path, bytes.subarray(end, (end += size))]);
}

/**
 * @param {PyodideAPI} pyodide
 * @param {Uint8Array[]} databases
 */
function inherit(pyodide, databases) {
  const paths = databases.map((_, index) => `/tmp/inheritable-${index}.sqlite`);
  paths.forEach((path, index) => pyodide.FS.writeFile(path, databases[index]));
  pyodide.FS.mkdirTree(KEPT);
  pyodide.pyimport("bang_engine.frontends.site.inheriting").inherit(DATABASE, LIBRARY, paths);
}

/**
 * @param {object} host
 * @param {typeof loadPyodide} host.load
 * @param {ReadableStream} host.archive
 * @param {Promise<Kept>} [host.kept]
 * @param {(text: string, files: PyodideAPI["FS"]) => void} host.write
 * @returns {Promise<(text: string) => Promise<void>>} what takes each message
 */
export async function start({ load, archive, kept, write }) {
  const [pyodide, files, earlier] = await Promise.all([load(SETTINGS), unpack(archive), kept]);
  for (const [path, content] of [...files, ...(earlier?.files ?? [])]) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, content);
  }
  pyodide.runPython("import gc, importlib; gc.set_threshold(50_000); importlib.invalidate_caches()");
  if (earlier?.inheritable.length) inherit(pyodide, earlier.inheritable);
  const { connect } = pyodide.pyimport("bang_engine.frontends.rpc.worker");
  const receive = connect((/** @type {string} */ text) => write(text, pyodide.FS), DATABASE, LIBRARY);
  let last = Promise.resolve();
  return (text) => (last = last.then(() => receive(text)));
}

// @ts-check
// The package, in Node.

import { spawn as startProcess } from "node:child_process";
import { createInterface } from "node:readline";
import { Worker } from "node:worker_threads";
import WebSocket from "ws";
import { Client } from "../client/client.js";
import { Refusal } from "../client/refusal.js";
import { overSocket } from "../client/socket.js";

export { Client, Refusal };
export { Watch } from "../client/watch.js";

/** @import { Options } from "../client/client.js" */

/**
 * Reaches `bang serve` over a WebSocket.
 * @param {string | URL} address
 * @param {Options} [options]
 */
export const connect = (address, options = {}) =>
  Client.open(overSocket(address, /** @type {any} */ (WebSocket)), options);

/**
 * Runs `bang serve --stdio`, and starts it again if it dies.
 * @param {Options & { command?: string[], flags?: string[] }} [options] `command` stands for `bang`, and `flags` are
 *   further ones of `serve`, such as `--db`.
 */
export function spawn({ command: [program, ...words] = ["bang"], flags = [], ...options } = {}) {
  return Client.open(({ heard, lost }) => {
    const child = startProcess(program, [...words, "serve", "--stdio", ...flags], {
      stdio: ["pipe", "pipe", "inherit"],
    });
    const ended = new Promise((resolve) => child.on("close", resolve));
    createInterface({ input: child.stdout }).on("line", heard);
    child.stdin.on("error", () => {}); // its end is told below
    child.on("error", ({ message }) =>
      lost(`\`${program}\` cannot be started (${message}). Give its path as \`command\`.`),
    );
    child.on("close", (status, signal) => lost(`\`${program}\` has ended, with ${signal ?? `status ${status}`}.`));
    return {
      send: (text) => void child.stdin.write(`${text}\n`),
      close: async () => void (child.stdin.end(), await ended),
    };
  }, options);
}

/**
 * Runs the engine in a thread, with no Python on the machine. Its tables last until the client is closed.
 * @param {Options} [options]
 */
export function embed(options = {}) {
  return Client.open(({ heard, failed }) => {
    const worker = new Worker(new URL("worker.js", import.meta.url), { execArgv: [] });
    worker.on("message", heard);
    worker.on("error", ({ message }) => failed(new Refusal("engine_failed", message)));
    return { send: (text) => worker.postMessage(text), close: async () => void (await worker.terminate()) };
  }, options);
}

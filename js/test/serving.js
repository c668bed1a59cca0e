// A real server, and a proxy in front of it whose connections a test can cut.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import WebSocket, { WebSocketServer } from "ws";

export const PYTHON = process.env.PYTHON ?? fileURLToPath(new URL("../../.venv/bin/python", import.meta.url));
export const BANG = [PYTHON, "-m", "bang_engine"];

export function database(context) {
  const folder = mkdtempSync(join(tmpdir(), "bang-"));
  context.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return ["--db", join(folder, "tables.sqlite")];
}

export async function server(context, ...flags) {
  let child;
  context.after(() => child.kill("SIGKILL"));
  child = spawn(PYTHON, [...BANG.slice(1), "serve", "--port", "0", ...database(context), ...flags]);
  const [line] = await once(createInterface({ input: child.stdout }), "line");
  return line.match(/http\S+/)[0];
}

/** `fate` says of each message whether to "pass" it, to "lose" it and cut the line, or to cut the line "after" it. */
export async function proxy(context, url, fate) {
  const listener = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  context.after(() => listener.close());
  listener.on("connection", (near) => {
    const far = new WebSocket(`${url.replace("http", "ws")}ws`);
    const opened = once(far, "open").catch(() => {});
    let isCut = false;
    const relay = (to) => async (data) => {
      await opened;
      if (isCut) return;
      const what = fate(JSON.parse(data));
      if (what !== "lose") to.send(String(data));
      if ((isCut = what !== "pass")) for (const end of [near, far]) end.close();
    };
    near.on("message", relay(far)).on("close", () => far.close());
    far.on("message", relay(near)).on("error", () => near.close());
  });
  await once(listener, "listening");
  return `ws://127.0.0.1:${listener.address().port}`;
}

export async function seated(client, settings) {
  const { table, host_token } = await client.call("table.create", settings);
  const { token } = await client.call("table.sit", { table });
  await client.call("table.fill", { table, host_token, bot: "random" });
  return { table, token, host_token };
}

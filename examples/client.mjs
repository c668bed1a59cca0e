// Plays one seat at random against bots, over standard input and output.
// Usage: node examples/client.mjs [COMMAND...], where the command is `bang serve --stdio` by default.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const [command, ...flags] = process.argv.length > 2 ? process.argv.slice(2) : ["bang", "serve", "--stdio"];
const server = spawn(command, flags, { stdio: ["pipe", "pipe", "inherit"] });
const waiting = new Map();
let lastId = 0;

function call(method, params) {
  server.stdin.write(JSON.stringify({ jsonrpc: "2.0", id: ++lastId, method, params }) + "\n");
  return new Promise((resolve, reject) => waiting.set(lastId, { resolve, reject }));
}

createInterface({ input: server.stdout }).on("line", (line) => {
  const message = JSON.parse(line);
  if (message.method === "table.update") return update(message.params);
  const { resolve, reject } = waiting.get(message.id);
  waiting.delete(message.id);
  message.error ? reject(new Error(message.error.message)) : resolve(message.result);
});

let answered = -1;
function update({ events, view: { over, decision } }) {
  for (const { text } of events) if (text) console.log(text);
  if (over) server.stdin.end();
  if (decision && decision.number > answered) {
    answered = decision.number;
    const { sentence } = decision.options[Math.floor(Math.random() * decision.options.length)];
    call("table.choose", { table, token, decision: decision.number, move: sentence });
  }
}

const { table, host_token } = await call("table.create", { players: 5 });
const { token } = await call("table.sit", { table });
update(await call("table.watch", { table, token }));
await call("table.fill", { table, host_token, bot: "random" });

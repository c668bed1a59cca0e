import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { connect, spawn } from "bang-engine";
import { BANG, database, proxy, seated, server } from "./serving.js";

const STURDY = { sturdy: "rules: {sturdy: {modify: max_life, add: 8}}" };

/** Gives the events, and the moves that it made. */
async function play(client, { table, token }, each = () => {}) {
  const [watch, events, moves] = [client.watch({ table, token }), [], []];
  for await (const { events: news, view, asked } of watch) {
    events.push(...news);
    if (view.over) break;
    if (!asked) continue;
    const option = asked.options[asked.number % asked.options.length];
    await each(moves.length);
    await watch.choose(asked, option);
    moves.push(option.sentence);
  }
  return { events, moves };
}

test("a line that is cut 50 times in one game loses and repeats no event or move", async (context) => {
  const url = await server(context, "--trust");
  const direct = await connect(url, { packs: STURDY });
  context.after(() => direct.close());
  const whole = await play(direct, await seated(direct, { players: 4, seed: 3 }));

  const [delivered, cuts] = [[], []];
  const ways = [
    ["the move is lost", ({ method }) => method === "table.choose", "lose"],
    ["the move arrives", ({ method }) => method === "table.choose", "after"],
    ["its answer is lost", ({ result }) => result?.decision !== undefined, "lose"],
    ["an update is lost", ({ params }) => params?.events?.length, "lose"],
    ["the new watch is lost", ({ result }) => result?.events, "lose"],
  ];
  const flaky = await proxy(context, url, (message) => {
    const [name, isMeant, fate] = ways[cuts.length % ways.length];
    const what = cuts.length < 50 && isMeant(message) ? fate : "pass";
    if (what !== "pass") cuts.push(name);
    if (message.method === "table.choose" && what !== "lose") delivered.push(message.params.move);
    return what;
  });
  const client = await connect(flaky);
  context.after(() => client.close());
  assert.deepEqual(await play(client, await seated(direct, { players: 4, seed: 3 })), whole);
  assert.equal(cuts.length, 50);
  assert.deepEqual(delivered, whole.moves);
});

test("after a cut, a request that only reads is sent again, and one that writes is not", async (context) => {
  const seen = [];
  const fate = ({ method }) => (/info|create/.test(method) && seen.push(method) && seen.length !== 2 ? "lose" : "pass");
  const client = await connect(await proxy(context, await server(context), fate));
  context.after(() => client.close());
  assert.equal((await client.call("server.info")).trusted, false);
  await assert.rejects(client.call("table.create"), { reason: "offline" });
  await assert.rejects(client.call("pack.add", { name: "mine", files: {} }), { reason: "not_trusted" });
  await assert.rejects(client.call("server.ping", { text: "x".repeat(70_000) }), { reason: "message_too_large" });
  assert.deepEqual(seen, ["server.info", "server.info", "table.create"]);
});

test("a child that is killed starts again, with its packs and its game", async (context) => {
  const flags = database(context);
  const pid = join(flags[1], "../pid");
  const command = ["sh", "-c", `echo $$ > ${pid}; exec "$@"`, "sh", ...BANG];
  let restarts = 0;
  const client = await spawn({ command, flags, packs: STURDY, onOnline: () => restarts++ });
  const seat = await seated(client, { players: 4, seed: 3 });
  const { events } = await play(client, seat, (count) => count === 3 && process.kill(+readFileSync(pid), "SIGKILL"));
  assert.deepEqual(events, await client.call("table.events", { table: seat.table, token: seat.token }));
  assert.equal(restarts, 1);
  assert.ok("sturdy" in (await client.call("catalogue")).rules);
  await client.close();
  await assert.rejects(client.call("server.ping"), { reason: "closed" });
});

test("a decision is asked once and answered once, but a refused move can be mended", async (context) => {
  const client = await spawn({ command: BANG, flags: database(context) });
  const { table, host_token, players } = await client.call("table.create", { players: 4, seed: 1 });
  const { waiting } = await client.call("table.view", { table });
  const { token } = await client.call("table.sit", { table, player: waiting });
  const watch = client.watch({ table, token });
  const updates = watch[Symbol.asyncIterator]();
  const { asked } = (await updates.next()).value;
  await client.call("table.fill", { table, host_token, players: players.filter((each) => each !== waiting) });
  assert.equal((await updates.next()).value.asked, null);
  await assert.rejects(watch.choose(asked, "bang"), ({ candidates }) => candidates.length === 2);
  assert.equal((await updates.next()).value.asked, asked);
  const [first, second] = await Promise.allSettled([watch.choose(asked, "end turn"), watch.choose(asked, "end turn")]);
  assert.deepEqual([first.status, second.reason.message], ["fulfilled", "That decision is no longer open."]);
  await assert.rejects(client.watch({ table, token: "wrong" })[Symbol.asyncIterator]().next(), {
    reason: "wrong_token",
  });
  await client.close();
});

test("a watch ends when its table is closed, and says so if another takes its place", async (context) => {
  const client = await spawn({ command: BANG, flags: database(context) });
  const { table, host_token } = await client.call("table.create");
  const [first, second] = [client.watch({ table }), client.watch({ table, lang: "pt-BR" })];
  await assert.rejects(first[Symbol.asyncIterator]().next(), { reason: "replaced" });
  await client.call("table.close", { table, host_token });
  const stages = [];
  for await (const { stage } of second) stages.push(stage);
  assert.deepEqual(stages, ["dealt", "closed"]);
  await client.close();
});

test("what cannot start says why", async (context) => {
  await assert.rejects(spawn({ command: ["no-such-program"] }), /`no-such-program` cannot be started/);
  const packs = { mine: { "cards/a.yaml": "cards:\n  x: {type: brown, do: drw you}" } };
  await assert.rejects(
    spawn({ command: BANG, flags: database(context), packs }),
    ({ reason, diagnostics: [fault] }) => {
      assert.deepEqual([reason, fault.file, fault.line, fault.column], ["pack_error", "mine/cards/a.yaml", 2, 24]);
      return true;
    },
  );
});

test("the link that a public server prints carries the host's key", async (context) => {
  const link = await server(context, "--public-url", "https://example.org/bang/");
  const [host, guest] = await Promise.all([connect(link), connect(link.replace(/#.*/, "bang"))]);
  context.after(() => Promise.all([host.close(), guest.close()]));
  const { table } = await host.call("table.create", { players: 4 });
  await assert.rejects(guest.call("table.create"), { reason: "wrong_key" });
  assert.equal((await guest.call("table.sit", { table })).player, "p1");
});

// Plays one seat against bots, with a card of its own. Usage: node play.js embed|spawn|URL
import { connect, embed, spawn, type Client, type Decision, type Option } from "bang-engine";

const packs = {
  lasso: "cards: {lasso: {type: brown, copies: [2H, 9S], text: Take one life., target: others, do: damage target}}",
};

function open(way: string): Promise<Client> {
  if (way === "embed") return embed({ packs });
  if (way === "spawn") return spawn({ packs });
  return connect(way, { packs }); // the server must run with --trust to take a pack and a seed
}

// A real frontend shows `prompt.text` and each option's `text`, and waits for its player.
function pick({ number, options }: Decision): Option {
  return options[number % options.length];
}

const client = await open(process.argv[2] ?? "embed");
const { table, host_token } = await client.call("table.create", { players: 5, seed: 7 });
const { token } = await client.call("table.sit", { table, player: "p1" });
await client.call("table.fill", { table, host_token, bot: "smart" });

const watch = client.watch({ table, token });
for await (const { events, view, asked } of watch) {
  for (const event of events) if (event.text) console.log(event.text);
  if (view?.over) break;
  if (asked) await watch.choose(asked, pick(asked));
}
await client.close();

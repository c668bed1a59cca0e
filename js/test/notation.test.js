import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { writeMove, writeRefusedMove, writeSignal } from "../table/notation.js";
import { PYTHON } from "./serving.js";

// The third name ends in a combining mark, which is no letter, and the last in a digit that is not ASCII.
const NAMES = ["Big Ann", "João", "Zoe\u0308", "O'Neil", "a.b/c", "on", "李-_", "x²"];

// It prints the plays and uses that some seeded games offer, and the sentence of each player's signal.
const GAMES = `
import json, random, sys
from bang_engine import Game, load

names = json.load(sys.stdin.buffer)
twofold = [{"id": mode, "during": "play_phase", "optional": True, "limit": 1, "do": "draw you"} for mode in ("one", "two")]
rules = load("dodge-city", "wild-west-show", add={"rules.twofold": {"abilities": twofold}})
[signal] = rules.catalogue()["signals"]
options, signals = [], []
for seed in range(3):
    game = Game(rules, names, seed, "able", fix={names[seed]: "calamity-janet", names[seed + 3]: "doc-holyday"})
    chance = random.Random(seed)
    while game.decision and game.decision.number < 300:
        for option in game.decision.options:
            if option.verb in ("play", "use") and not option.target_card:
                options.append([option.player, option.as_json()])
        game.choose(chance.choice(game.decision.options))
for name in names:
    game = Game(rules, names, 0)
    game.signal(signal, name)
    signals.append([name, signal, game.history[0]])
print(json.dumps({"options": options, "signals": signals}))
`;
const printed = execFileSync(PYTHON, ["-c", GAMES], { input: JSON.stringify(NAMES), maxBuffer: Infinity });
const { options, signals } = JSON.parse(printed);

test("a move is written as the engine writes it", () => {
  for (const [player, option] of options) assert.equal(writeMove(player, option), option.sentence);
});

test("those games have every name as a player and as a target, and every part of a move", () => {
  for (const name of NAMES) {
    assert.ok(options.some(([player]) => player === name));
    assert.ok(options.some(([, option]) => option.target === name));
  }
  for (const part of ["card", "played_as", "source", "ability"]) {
    assert.ok(
      options.some(([, option]) => option[part]),
      part,
    );
  }
});

test("a signal is written as the engine writes it", () => {
  assert.equal(signals.length, NAMES.length);
  for (const [player, signal, sentence] of signals) assert.equal(writeSignal(player, signal), sentence);
});

test("a refused move is written with `cannot`", () => {
  const card = { id: "bang", rank: "10", suit: "hearts" };
  assert.equal(
    writeRefusedMove("Big Ann", { verb: "play", card, target: "João" }),
    '"Big Ann" cannot play bang/10H on João',
  );
});

"""Measures this checkout beside another one: python benchmarks/beside.py PATH. The two take turns on one core."""

from __future__ import annotations

import argparse
import gc
import json
import os
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

from bang_engine import Game, load
from bang_engine.bots.roster import Lineup
from bang_engine.frontends.pettingzoo import env
from bang_engine.lab.running import Plan, run
from bang_engine.lab.simulation import Setting
from common import SETS


def simulated(rules: object, bots: str, games: int, seed: int) -> float:
    results = run(Plan([Setting(rules, Lineup(bots))], (5,), games, seed))
    return results.tallies[0].decisions / results.seconds


def frontend(rules: object, seed: int) -> float:
    """After every move, each of five players reads his view and his new events."""
    moves, started = 0, time.perf_counter()
    for own_seed in range(3 * seed, 3 * seed + 3):
        game, chance, told = Game(rules, 5, own_seed), random.Random(own_seed), 0
        while not game.over:
            game.choose(chance.choice(game.decision.options))
            read = [(game.view(player), game.events(player, told)) for player in game.players]
            told, moves = told + len(read[0][1]), moves + 1
    return moves / (time.perf_counter() - started)


def learning(table: object, seed: int) -> float:
    """Steps of the PettingZoo environment, with random legal actions."""
    steps, started = 0, time.perf_counter()
    for own_seed in range(3 * seed, 3 * seed + 3):
        table.reset(seed=own_seed)
        for agent in table.possible_agents:
            table.action_space(agent).seed(own_seed)
        for agent in table.agent_iter():
            seen, _, over, cut_off, _ = table.last()
            table.step(None if over or cut_off else table.action_space(agent).sample(seen["action_mask"]))
            steps += 1
    return steps / (time.perf_counter() - started)


def serve() -> None:
    """Runs the measures of one round for each line of its input."""
    gc.set_threshold(50_000)
    base, every, table = load(), load(*SETS), env()
    measures = {
        "random play, base game": lambda seed: simulated(base, "random", 200, seed),
        "random play, all sets": lambda seed: simulated(every, "random", 50, seed),
        "smart play, base game": lambda seed: simulated(base, "smart", 30, seed),
        "a frontend's loop, base game": lambda seed: frontend(base, seed),
        "a frontend's loop, all sets": lambda seed: frontend(every, seed),
        "PettingZoo, base game": lambda seed: learning(table, seed),
    }
    print(json.dumps(list(measures)), flush=True)
    for title, seed in map(json.loads, sys.stdin):
        measures[title](seed)  # so that nothing is still to be compiled
        print(measures[title](seed), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the other checkout")
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--only", default="", metavar="TEXT", help="only the measures with this in their title")
    arguments, pipes = parser.parse_args(), {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    sides = [
        subprocess.Popen([sys.executable, __file__, "--serve"], env=os.environ | {"PYTHONPATH": str(path)}, **pipes)
        for path in (Path(__file__).parent.parent / "interpreter", arguments.other / "interpreter")
    ]

    def rate(side: subprocess.Popen, title: str, seed: int) -> float:
        print(json.dumps([title, seed]), file=side.stdin, flush=True)
        return float(side.stdout.readline())

    titles, _ = (json.loads(side.stdout.readline()) for side in sides)
    for title in (each for each in titles if arguments.only in each):
        rounds = [[rate(side, title, seed) for side in sides] for seed in range(arguments.rounds)]
        ours, theirs = map(statistics.median, zip(*rounds, strict=True))
        ratios = sorted(one / other for one, other in rounds)
        spread = f"{statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
        print(f"{title:30} {ours:8,.0f} / {theirs:8,.0f} a second   {spread}", flush=True)
    for side in sides:
        side.communicate()


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else main()

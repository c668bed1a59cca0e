"""Times random 5-player games beside RLCard's bare UNO loop. Needs the `benchmarks` extra.

The two take turns in short rounds, and the ratio is the median over the rounds, so a busy machine slows both alike.
"""

from __future__ import annotations

import argparse
import platform
import random
import statistics
import time

from rlcard.games.uno.game import UnoGame

from bang_engine import Rules, load
from bang_engine.lab.running import Plan, run
from bang_engine.lab.simulation import Setting


def uno_rate(games: int) -> float:
    game, steps, started = UnoGame(), 0, time.perf_counter()
    for _ in range(games):
        game.init_game()
        while not game.is_over():
            game.step(random.choice(game.get_legal_actions()))
            steps += 1
    return steps / (time.perf_counter() - started)


def our_rate(rules: Rules, games: int, seed: int) -> float:
    results = run(Plan([Setting(rules)], (5,), games, seed))
    return results.tallies[0].totals["decisions"] / results.seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--with", dest="packs", action="append", default=[], metavar="PACK")
    arguments = parser.parse_args()
    rules = load(*arguments.packs)
    rounds = [(our_rate(rules, 100, seed), uno_rate(400)) for seed in range(arguments.rounds)]
    ours, uno = (statistics.median(each) for each in zip(*rounds, strict=True))
    print(f"Python {platform.python_version()} on {platform.machine()}, {arguments.rounds} rounds")
    print(f"bang-engine  {ours:9,.0f} decisions a second")
    print(f"RLCard UNO   {uno:9,.0f} decisions a second")
    print(f"ratio        {statistics.median(one / other for one, other in rounds):9.2f}")


if __name__ == "__main__":
    main()

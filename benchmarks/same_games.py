"""Prints a digest of each of many seeded games: every move, view and event of every seat, and the save.

It uses only the public API, so its output can be compared between two checkouts:
PYTHONPATH=OTHER/interpreter python benchmarks/same_games.py > theirs.txt
"""

from __future__ import annotations

import argparse
import hashlib
import json
import random
from functools import cache

from bang_engine import Bots, Game, load
from common import SETS

rules_of = cache(load)


def digest(number: int, bots: str) -> str:
    chance = random.Random(number)
    mixes = [[], SETS, [each for each in SETS if each != "legends"], *(chance.sample(SETS, size) for size in (1, 2, 4))]
    rules = rules_of(*sorted(mixes[number % (len(mixes) if bots == "random" else 2)]))
    game = Game(rules, chance.choice(rules.table_sizes), number, chance.choice(["all", "able"]))
    crew, seen, told = Bots(game, bots, number), hashlib.sha256(), 0
    for _ in range(3000):
        for viewer in (None, *game.players):
            events = game.events(viewer, told, rules.languages[number % 2])
            seen.update(json.dumps([game.view(viewer), events]).encode())
        told += len(events)
        if game.over:
            break
        game.choose(crew.choose(game))
    saved = json.loads(game.save())
    seen.update(json.dumps([saved[key] for key in ("origin", "snapshot", "moves", "events")]).encode())
    return f"{number} {len(game.history)} {seen.hexdigest()[:16]}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=900)
    parser.add_argument("--bots", default="random")
    arguments = parser.parse_args()
    for each in range(arguments.games):
        print(digest(each, arguments.bots), flush=True)

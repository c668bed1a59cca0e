"""Plays random games against the invariants, over every table size, and lists the abilities that never fired."""

from __future__ import annotations

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache

from bang_engine import Rules, load
from bang_engine.lab.simulation import Tally, game_seed, play


@cache
def audited(packs: tuple[str, ...]) -> Rules:
    return load(*packs).audited


def soak(packs: tuple[str, ...], numbers: range, seed: int) -> Tally:
    rules, tally = audited(packs), Tally()
    for number in numbers:
        play(rules, rules.table_sizes[number % len(rules.table_sizes)], game_seed(seed, number), tally)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", nargs="*")
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    packs, total = tuple(arguments.packs), Tally()
    batches = [range(start, min(start + 250, arguments.games)) for start in range(0, arguments.games, 250)]
    with ProcessPoolExecutor() as pool:
        for tally in pool.map(soak, [packs] * len(batches), batches, [arguments.seed] * len(batches)):
            total.absorb(tally)
    abilities = audited(packs)._book.abilities
    silent = sorted({each.name for each in abilities} - {abilities[index].name for index in total.fired})
    print(f"{total.games:,} games, {total.decisions:,} decisions, no error, {total.unfinished} unfinished")
    print(f"{len({each.name for each in abilities})} abilities; never fired: {', '.join(silent) or 'none'}")
    sys.exit(bool(total.unfinished))


if __name__ == "__main__":
    main()

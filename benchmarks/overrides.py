"""Measures what each written rule that overrules the net is worth to one seat, on the same deals with and without."""

from __future__ import annotations

import argparse
import gc
import os
from unittest.mock import patch

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy reads this as it is imported

from bang_engine import load
from bang_engine.bots.smart import guard, overrides, policy
from bang_engine.bots.smart.bot import SmartBot
from matches import one_seat_among, points


def nothing_at_stake(batch) -> guard.Stakes:
    return guard.Stakes(*[[False] * len(batch.options.game)] * 2)


def without(name: str) -> type[SmartBot]:
    def removal():
        if name == "guard":
            return patch.object(policy, "at_stake", nothing_at_stake)
        return patch.object(overrides, "OVERRIDES", [each for each in overrides.OVERRIDES if each.__name__ != name])

    class Ablated(SmartBot):
        @classmethod
        def pick_all(cls, waiting):
            with removal():
                return super().pick_all(waiting)

    return Ablated


def main() -> None:
    names = ["guard", *(each.__name__ for each in overrides.OVERRIDES)]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=names)
    parser.add_argument("--with", dest="packs", action="append", default=[], metavar="PACK")
    parser.add_argument("--games", type=int, default=1000)
    given = parser.parse_args()
    gc.set_threshold(50_000)
    rules, seeds = load(*given.packs), range(given.games)
    usual = one_seat_among(rules, 5, seeds, SmartBot, SmartBot)
    for name in given.only or names:
        ablated = one_seat_among(rules, 5, seeds, without(name), SmartBot)
        gains = [one.has_won - other.has_won for one, other in zip(usual, ablated, strict=True)]
        changed = sum(one != other for one, other in zip(usual, ablated, strict=True))
        print(f"{name}: {points(gains)}; {changed} of {given.games} games ended otherwise", flush=True)


if __name__ == "__main__":
    main()

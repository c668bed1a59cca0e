"""Lets `smart` practise each variant from nothing, and measures what that took and what it gained."""

from __future__ import annotations

import argparse
import gc
import os
import tempfile
import time
from statistics import fmean

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy reads this as it is imported

from bang_engine import load
from bang_engine.bots.practice.bot import PractisedBot
from bang_engine.bots.smart.bot import SmartBot
from matches import one_seat_among, points


def measure(pack: str, players: int, games: int) -> str:
    rules, seeds = load(pack), range(games)
    bot = PractisedBot(rules, 0)
    started = time.process_time()
    practice = bot.practise(players)
    seconds = time.process_time() - started
    before = one_seat_among(rules, players, seeds, SmartBot, SmartBot)
    after = one_seat_among(rules, players, seeds, PractisedBot, SmartBot)
    gains = [new.has_won - old.has_won for old, new in zip(before, after, strict=True)]
    rates = f"{fmean(each.has_won for each in before):.0%} to {fmean(each.has_won for each in after):.0%}"
    settled = "settled" if practice.is_settled else "not settled"
    return f"{seconds:.0f} s of CPU, {settled}; one seat among `smart` goes from {rates}: {points(gains)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", nargs="+", metavar="PACK")
    parser.add_argument("--players", type=int, default=5)
    parser.add_argument("--games", type=int, default=400)
    given = parser.parse_args()
    gc.set_threshold(50_000)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder
        for pack in given.packs:
            print(f"{pack}: {measure(pack, given.players, given.games)}", flush=True)


if __name__ == "__main__":
    main()

"""Measures the smart bot, and whether the lab's intervals and memory hold."""

from __future__ import annotations

import argparse
import os
import resource
import tempfile
from functools import partial

from bang_engine import load
from bang_engine.bots.roster import Lineup
from bang_engine.lab.comparison import report
from bang_engine.lab.running import Plan, run
from bang_engine.lab.simulation import Setting
from common import SETS, seconds, simulate

TEAMS = "law", "outlaws", "renegade"


def strength(title: str, packs: list[str], games: int) -> None:
    print(f"{title}: learnt in {seconds(partial(Lineup().prepare, load(*packs))):.0f} s", flush=True)
    flags = "--games", games, "--seed", 1
    by_chance = simulate(*flags, "--bots", "random", "--jobs", 2, packs=packs)["teams"]
    for team in TEAMS:
        row = simulate(*flags, "--bots", f"random,{team}=smart", "--jobs", 2, packs=packs)["teams"][team]
        interval = f"{row['low']:.1%} to {row['high']:.1%}"
        print(f"  {team}: {row['rate']:.1%} ({interval}); at random {by_chance[team]['rate']:.1%}", flush=True)
    result = simulate(*flags, packs=packs)
    print(f"  all smart: {result['decisions'] / games:.0f} decisions a game, {result['unfinished']} unfinished")
    print(f"  {result['seconds'] * 1000 / games:.0f} s for 1,000 games on one core", flush=True)


def coverage(runs: int, games: int = 100) -> None:
    """The truth is taken to be the mean of all the runs."""
    settings, reports = [Setting(load()), Setting(load("no-bounties"))], []
    for seed in range(runs):
        plan = Plan(settings, (5,), games, seed, jobs=2)
        reports.append(report(plan, run(plan), ["no-bounties"]))
    for middle, results in (("rate", reports), ("difference", [each["variants"][0] for each in reports])):
        covered = 0
        for rows in ([each["teams"][team] for each in results] for team in TEAMS):
            truth = sum(row[middle] for row in rows) / runs
            covered += sum(row["low"] <= truth <= row["high"] for row in rows)
        print(f"Intervals of the {middle} cover it in {covered / runs / len(TEAMS):.1%} of {runs} runs", flush=True)


def memory() -> None:
    setting = Setting(load(), Lineup())
    for games in (500, 5000):
        run(Plan([setting], (5,), games, 1))
        print(f"Peak memory after {games:,} smart games: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB")


def main() -> None:
    parts = {
        "memory": memory,
        "base": partial(strength, "Base game", [], 3000),
        "all-sets": partial(strength, "All sets", SETS, 1000),
        "coverage": partial(coverage, 200),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder  # so that the learning is timed
        parts[parser.parse_args().part]()


if __name__ == "__main__":
    main()

"""Measures whether the lab's answers are right, and whether its intervals cover."""

from __future__ import annotations

import argparse
import gc
import os
from collections.abc import Callable
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from statistics import fmean

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy reads this as it is imported

from bang_engine import Json, Rules, lab, load
from bang_engine.lab.ladder import measure
from bang_engine.lab.study import Study

KNOWN = Path(__file__).with_name("packs") / "known.yaml"
CARDS = "blank", "draw-1", "draw-2", "draw-3", "draw-4", "stagecoach"
COMPARED = "draw-4", "bang", "beer", "barrel"
_RUNS = 200


def _rated(rules: Rules, subjects: tuple[str, ...], **options: object) -> Json:
    """Rates them without the base game's and without the checks."""
    found = measure(Study(**options), rules, subjects)
    estimates = {name: found.estimate(name) for name in subjects}
    return {
        name: {"difference": each.value, "low": each.low, "high": each.high, "trials": each.samples}
        for name, each in estimates.items()
    }


def _show(rows: Json) -> None:
    for name, row in rows.items():
        points = "{:+.1f} ({:+.1f} to {:+.1f})".format(*(100 * row[each] for each in ("difference", "low", "high")))
        print(f"  {name}: {points} in {row['trials']:,} trials", flush=True)


def known() -> None:
    for subjects, precision in ((CARDS, 0.7), (("plain-3", "plain-4", "plain-5"), 2.5)):
        _show(_rated(load(KNOWN), subjects, precision=precision, seed=1, jobs=2))


def stand_in() -> None:
    for is_whole, trials in ((False, 2000), (True, 4000)):
        print("Whole games:" if is_whole else "A round, and then the critic:")
        _show(_rated(load(KNOWN), COMPARED, games=trials, whole_games=is_whole, seed=2, jobs=2))


def _teams(seed: int, **options: object) -> Json:
    report = lab.compare("no-bounties", bots="random", seed=seed, **options).report
    rates = {f"{team} rate": row | {"difference": row["rate"]} for team, row in report["teams"].items()}
    return rates | report["variants"][0]["teams"]


def _rating(seed: int, subjects: tuple[str, ...], **options: object) -> Json:
    return _rated(_BASE, subjects, seed=seed, **options)


_BASE = load()
_WAYS: dict[str, Callable[[int], Json]] = {
    "Teams, 100 games": partial(_teams, games=100),
    "Teams, to ±6 points": partial(_teams, precision=6),
    "Characters in rotation, to ±8 points": partial(_rating, subjects=("jourdonnais",), bots="random", precision=8),
    "Cards from a shared start, to ±5 points": partial(_rating, subjects=("stagecoach",), bots="random", precision=5),
    "Cards with the critic, 100 trials": partial(_rating, subjects=("stagecoach",), games=100),
}


def coverage() -> None:
    """The truth is taken to be the mean of all the runs."""
    with Pool(2) as pool:
        for title, way in _WAYS.items():
            runs = pool.map(way, range(_RUNS))
            truths = {key: fmean(run[key]["difference"] for run in runs) for key in runs[0]}
            covered = fmean(row["low"] <= truths[key] <= row["high"] for run in runs for key, row in run.items())
            print(f"{title}: {covered:.1%} of the intervals cover, in {_RUNS} runs", flush=True)


if __name__ == "__main__":
    parts = {each.__name__: each for each in (known, stand_in, coverage)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    gc.set_threshold(50_000)
    parts[parser.parse_args().part]()

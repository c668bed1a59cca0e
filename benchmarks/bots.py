"""Measures the bots, and the memory that they take."""

from __future__ import annotations

import argparse
import gc
import os
import resource
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from statistics import fmean

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy reads this as it is imported

from bang_engine import Bots, Game, Option, load
from bang_engine.bots.roster import Lineup
from bang_engine.lab.running import Plan, Results, run
from bang_engine.lab.simulation import Setting
from common import BANG, NEW_PACK, SETS, seconds, simulate
from matches import points

TEAMS = "law", "outlaws", "renegade"


def strength(given: argparse.Namespace) -> None:
    """The bot takes one team at a time in a field of another, on the same deals."""
    rules, mixes = load(*given.packs), (f"{given.field},{team}={given.bot}" for team in TEAMS)
    settings = [Setting(rules, Lineup.read(each, rules)) for each in (given.field, *mixes)]
    games: list[list[list[bool]]] = []

    def note(batch: Results) -> None:
        games.extend([[each.teams.get(team, False) for team in TEAMS] for each in deal] for deal in batch.outcomes)

    run(Plan(settings, (given.players,), given.games, given.seed, given.jobs), note)
    gains = [[game[at + 1][at] - game[0][at] for at in range(3)] for game in games]
    for at, team in enumerate(TEAMS):
        own, taken = (fmean(game[side][at] for game in games) for side in (0, at + 1))
        print(f"{team}: {taken:.1%}, where the field has {own:.1%}: {points([each[at] for each in gains])}")
    print(f"On average: {points([fmean(each) for each in gains])}, in {len(games):,} games a team")


def speed(given: argparse.Namespace) -> None:
    for title, packs in (("Base game", []), ("All sets", SETS)):
        result = simulate("--games", given.games, "--jobs", 1, "--seed", given.seed, packs=packs)
        each = f"{result['decisions'] / given.games:.0f} decisions each, {result['unfinished']} unfinished"
        print(f"{title}: {given.games / result['seconds']:.0f} games a second, {each}", flush=True)
        moves = sorted(_expert_moves(packs))
        print(f"  expert: {fmean(moves):.2f} s for a move, and at most {moves[-1]:.2f} s in {len(moves)}", flush=True)


def _expert_moves(packs: list[str]) -> Iterator[float]:
    game = Game(load(*packs), 5, 1, "able")
    bots = Bots(game, "expert", 1)
    while decision := game.decision:
        started = time.perf_counter()
        game.choose(bots.choose(game))
        yield from [time.perf_counter() - started] * (len(decision.options) > 1)


def waiting(given: argparse.Namespace) -> None:
    """From the command's start, with an empty cache."""
    for title, packs in (
        ("Base game", []),
        ("All sets and a new pack", [*SETS, NEW_PACK]),
    ):
        with tempfile.TemporaryDirectory() as folder:
            command = [*BANG, "play", "--watch", "--seed", "1", *(f"--with={each}" for each in packs)]
            environment = os.environ | {"XDG_CACHE_HOME": folder, "PYTHONUNBUFFERED": "1", "LANGUAGE": "en"}
            with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
                wait = seconds(lambda: next(line for line in process.stdout if " plays " in line))
                process.kill()
        print(f"{title}: the first play comes after {wait:.1f} s", flush=True)


def unused(given: argparse.Namespace) -> None:
    """Lists the abilities that it passed over every time, with all sets."""
    rules, offered, used = load(*SETS), Counter[str](), Counter[str]()
    for seed in range(given.games):
        game = Game(rules, 5 + seed % 3, seed, "able")
        Bots(game, given.bot, seed).play(game)
        for moment, sentence in zip(game.replay(), game.history, strict=False):  # the last moment has no move
            options = moment.decision.options
            offered.update({_ability(each) for each in options if each.ability_id})
            used.update(_ability(each) for each in options if each.sentence == sentence)
    never = [f"{name} ({count})" for name, count in sorted(offered.items()) if not used[name]]
    print(f"Never used, of {len(offered)} that were offered: {', '.join(never) or 'none'}")


def _ability(option: Option) -> str:
    holder = option.played_as or option.source or (option.card and option.card.id)
    return f"{holder}.{option.ability_id}" if option.ability_id != holder else str(holder)


def memory(given: argparse.Namespace) -> None:
    setting = Setting(load(), Lineup())
    for games in (500, 5000):
        run(Plan([setting], (5,), games, 1))
        print(f"Peak memory after {games:,} smart games: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB")


def main() -> None:
    parts = {each.__name__: each for each in (strength, speed, waiting, unused, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--bot", default="smart")
    parser.add_argument("--field", default="yardstick:Yardstick", help="the bot of the other teams")
    parser.add_argument("--with", dest="packs", action="append", default=[], metavar="PACK")
    for flag, usual in (("--players", 5), ("--games", 1000), ("--seed", 1), ("--jobs", 2)):
        parser.add_argument(flag, type=int, default=usual)
    given = parser.parse_args()
    gc.set_threshold(50_000)
    parts[given.part](given)


if __name__ == "__main__":
    main()

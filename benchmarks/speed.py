"""Measures the engine beside other programs, in one run. Needs the `benchmarks` extra and an idle machine.

The two sides of a ratio take turns, and the figure is the median over the rounds.
"""

from __future__ import annotations

import argparse
import asyncio
import os
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

import open_spiel.python.games.block_dominoes  # noqa: F401 - registers the game
import pyspiel
from rlcard.games.uno.game import UnoGame

from bang_engine import Game, load
from bang_engine.frontends.rpc.messages import encode, notification_message
from bang_engine.frontends.rpc.threads import ThreadExecutor
from bang_engine.hosting.library import Library
from bang_engine.hosting.service import Service
from bang_engine.hosting.storage.store import Store
from bang_engine.protocol.client import Client
from bang_engine.protocol.limits import Limits
from common import BANG, SETS, seconds, simulate

ENDLESS = {"actions.damage.do": "nothing"}
EARLY, LATE, SPAN = 100, 2000, 100
Measure = Callable[[], float]


def uno_rate() -> float:
    game, steps = UnoGame(), []

    def play() -> None:
        game.init_game()
        while not game.is_over():
            steps.append(game.step(random.choice(game.get_legal_actions()))[1])

    taken = seconds(play, 3000) * 3000
    return len(steps) / taken


def our_rate(count: str, games: int, jobs: int = 1, packs: list[str] | None = None) -> float:
    result = simulate("--bots", "random", "--games", games, "--jobs", jobs, packs=packs or ())
    return result[count] / result["seconds"]


def microseconds(works: list[Callable[[], object]], times: int = 50) -> float:
    return statistics.fmean(seconds(each, times) for each in works) * 1e6


def dominoes_in_mid_game() -> object:
    state, moves = pyspiel.load_game("python_block_dominoes").new_initial_state(), 0
    while moves < 4 and not state.is_terminal():
        moves += not state.is_chance_node()
        state.apply_action(random.choice(state.legal_actions()))
    return state


def played_on(game: Game, moves: int) -> Game:
    game = game.copy()
    for _ in range(moves):
        if not game.over:
            game.choose(random.choice(game.decision.options))
    return game


def viewed_after_a_move(game: Game) -> object:
    """A second view of one position would reuse most of the first."""
    return played_on(game, 1).view("p1")


def process_seconds(*command: object) -> float:
    """With bytecode cached, as it is after an install."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    run = partial(subprocess.run, list(map(str, command)), env=environment, capture_output=True, check=True)
    run()
    return seconds(run, 3)


def comparisons() -> Iterator[tuple[str, Measure, Measure]]:
    rules, starter = load(), Path(__file__).parent.parent / "examples/starter"
    games = [played_on(Game(rules, 5, seed), 60) for seed in range(20)]
    clone = partial(microseconds, [dominoes_in_mid_game().clone for _ in range(20)])
    samples = [partial(each.sample, "p1", 1) for each in games]
    yield "decisions a second: base game over UNO", partial(our_rate, "decisions", 1000), uno_rate
    yield "decisions a second: all sets over UNO", partial(our_rate, "decisions", 500, packs=SETS), uno_rate
    yield "microseconds: clone() over copy()", clone, partial(microseconds, [each.copy for each in games])
    yield "microseconds: clone() over sample()", clone, partial(microseconds, samples)
    yield "games a second: --jobs 2 over 1", partial(our_rate, "games", 3000, 2), partial(our_rate, "games", 1500)
    imports = partial(process_seconds, sys.executable, "-c", "import yaml, jsonschema, lark")
    yield "seconds: bang check over three imports", partial(process_seconds, *BANG, "check", starter), imports


def in_a_long_game(folder: str) -> Iterator[tuple[str, Measure, Measure]]:
    """Nobody is ever hurt, so the table is as full late as early. Each figure is a mean over the next 100 moves."""
    rules = load(change=ENDLESS)
    stages = [[played_on(Game(rules, 5, seed), moves) for seed in range(5)] for moves in (LATE, EARLY)]
    library = Library(rules.book.packs)
    client = Client(lambda message: None, trusted=True, encode=lambda update: encode(notification_message(update)))

    async def stored_moves(moves: int) -> float:
        executor = ThreadExecutor()
        with closing(Store(Path(folder, "tables.sqlite"), executor)) as store:
            call = partial(Service(library, store, Limits(), executor).call, client)
            table = {"table": (await call("table.create", {}))["table"]}
            seats = [await call("table.sit", table) for _ in range(5)]
            own = {each["player"]: table | {"token": each["token"]} for each in seats}

            async def move() -> None:
                seat = own[(await call("table.view", table))["waiting"]]
                decision = (await call("table.view", seat))["decision"]
                sentence = random.choice(decision["options"])["sentence"]
                await call("table.choose", seat | {"decision": decision["number"], "move": sentence})

            for _ in range(moves):
                await move()
            await call("table.watch", own["p1"])
            started = time.process_time()
            for _ in range(SPAN):
                await move()
            return (time.process_time() - started) / SPAN * 1e6

    works = {
        "a move": lambda games: microseconds([partial(played_on, each, SPAN) for each in games], 2) / SPAN,
        "a copy": lambda games: microseconds([each.copy for each in games], 20_000),
        "a move and a view": lambda games: microseconds([partial(viewed_after_a_move, each) for each in games]),
    }
    for name, work in works.items():
        yield f"microseconds: {name}, late over early", partial(work, stages[0]), partial(work, stages[1])
    late, early = (lambda moves=moves: asyncio.run(stored_moves(moves)) for moves in (LATE, EARLY))
    yield "microseconds: two views and a stored move, late over early", late, early


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", default="", metavar="TEXT", help="only the measures with this in their title")
    arguments = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder:
        for title, one, other in (*comparisons(), *in_a_long_game(folder)):
            if arguments.only in title:
                rounds = [(one(), other()) for _ in range(arguments.rounds)]
                top, bottom = map(statistics.median, zip(*rounds, strict=True))
                ratios = sorted(first / second for first, second in rounds)
                spread = f"{statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})"
                print(f"{title:46} {top:10,.2f} / {bottom:10,.2f}   {spread}", flush=True)


if __name__ == "__main__":
    main()

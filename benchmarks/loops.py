"""Prints the CPU seconds until the fault of each looping pack in `tests/looping.py`, by each way to make a move.

To time another checkout: PYTHONPATH=OTHER/interpreter python benchmarks/loops.py
"""

from __future__ import annotations

import argparse
import resource
import signal
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from bang_engine import Game, RuleError, Rules, load
from bang_engine.authoring.sandbox.drafts import Draft
from bang_engine.authoring.studio.explanations import explanations_of, trace_of
from bang_engine.authoring.studio.links import Links
from bang_engine.authoring.studio.shown_table import shown_table
from bang_engine.authoring.workspace import Workspace
from bang_engine.packs.finder import Desk
from bang_engine.scenarios.files import Shelf, scenarios_in
from bang_engine.scenarios.firing import explained
from bang_engine.scenarios.runner import Playthrough, run
from bang_engine.scenarios.starting import body_of
from bang_engine.scenarios.tracing import Trace, TraceWords

sys.path.append(str(Path(__file__).parent.parent / "tests"))
import looping

Move = Callable[[], str]  # makes the move, and gives the message of its fault


class TooSlow(BaseException):
    """The move has had its time."""


def through_game(rules: Rules) -> Move:
    """Plays the card, and then takes the default option for as long as there is no real choice."""
    game: Game = Playthrough(rules, body_of(looping.TABLE)).game

    def move() -> str:
        try:
            game.choose("play loop")
            while game.decision and len(game.decision.options) == 1:
                game.choose(game.decision.default)
        except RuleError as error:
            return error.message
        return "no fault"

    return move


def through_scenario(folder: Path, is_traced: bool) -> Move:
    """Does what `bang test` does, or `bang test --trace --why loop`."""
    [scenario], shelf = scenarios_in([folder]), Shelf()
    shelf.rules_for(scenario)

    def move() -> str:
        trace = Trace() if is_traced else None
        result = run(scenario, shelf, trace)
        if trace:
            words = TraceWords(trace.passages[0].game)
            for passage in trace.passages:
                list(words.printed(passage))
            explained("loop", trace.passages)
        return result.error.message if result.error else "no fault"

    return move


def through_studio(folder: Path) -> Move:
    """Makes the move in the sandbox, and asks for all that the page can show of it."""
    sandbox = Workspace(Desk(), [folder]).sandbox("loop")
    sandbox.go_to(Draft(looping.TABLE))

    def move() -> str:
        sandbox.move("ann plays loop")
        stop = shown_table(sandbox, "en")["stop"]
        trace_of(sandbox.replay, 0, Links())
        explanations_of(sandbox.replay, "loop", Links(), "en")
        return stop["message"] if stop else "no fault"

    return move


def timed(move: Move, most_seconds: float) -> tuple[float, str]:
    started = time.process_time()
    signal.setitimer(signal.ITIMER_PROF, most_seconds)
    try:
        message = move()
    except TooSlow:
        message = "stopped"
    signal.setitimer(signal.ITIMER_PROF, 0)
    return time.process_time() - started, message


def give_up(*_: object) -> None:
    raise TooSlow


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", nargs="*", help="by default all")
    parser.add_argument("--seconds", type=float, default=5, help="after which a move is stopped")
    arguments = parser.parse_args()
    signal.signal(signal.SIGPROF, give_up)
    print(f"{'pack':24}    Game  test  trace studio")
    for name in arguments.packs or looping.PACKS:
        with TemporaryDirectory() as scratch:
            folder = looping.written(Path(scratch, "looping"), name)
            rules = load(folder)
            moves = (
                through_game(rules),
                through_scenario(folder, False),
                through_scenario(folder, True),
                through_studio(folder),
            )
            results = [timed(move, arguments.seconds) for move in moves]
        seconds = " ".join(f"{each:6.2f}" for each, _ in results)
        messages = dict.fromkeys(message[:28] for _, message in results)
        print(f"{name:24} {seconds}  {' | '.join(messages)}", flush=True)
    print(f"Most memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()

"""Plays games between bots, and counts who wins."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from ..api.rules import Rules
from ..api.seating import pin, roles_for
from ..bots.random_bot import RandomBot
from ..bots.roster import bot_seed
from ..language import limits
from ..machine import driver
from ..machine.chance import root
from ..machine.errors import RuleError
from ..machine.state import State

LONGEST_GAME = 5_000
_MOST_FORCED = 100_000
_BATCH = 100


@dataclass
class Tally:
    games: int = 0
    unfinished: int = 0
    decisions: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    fired: set[int] = field(default_factory=set)

    def absorb(self, other: Tally) -> None:
        self.games += other.games
        self.unfinished += other.unfinished
        self.decisions += other.decisions
        self.wins.update(other.wins)
        self.fired |= other.fired


def game_seed(seed: int, number: int) -> int:
    """Runs with different seeds share no game."""
    return int.from_bytes(root(seed, f"game {number}")[:6])


def signal_due(s: State, decisions: int) -> tuple[int, int] | None:
    """An audited game has no host, so now and then it gets a signal for some player anyway."""
    signals = list(s.program.signals)
    if signals and decisions % 50 == 49:
        return signals[decisions // 50 % len(signals)], s.seats[decisions // 50 % len(s.seats)]
    return None


def play(rules: Rules, players: int, seed: int, tally: Tally, pinned: dict[int, int] | None = None) -> None:
    program, words = rules._program, rules._in("en").words
    s = driver.new_state(program, players, roles_for(rules, players), seed, logged=False)
    s.unattended = True
    pin(s, pinned or {})
    draws = {seat: RandomBot(rules, bot_seed(seed, seat)).draw for seat in s.seats}
    decisions, forced, answer, audit = 0, 0, driver.answer, program.audit
    try:
        driver.start(s)
        while (question := s.question) and decisions < LONGEST_GAME and forced < _MOST_FORCED:
            if (options := len(question.options)) == 1:
                forced += 1
                answer(s, 0)
                continue
            if audit and (signal := signal_due(s, decisions)):
                driver.signal(s, *signal)
            else:
                answer(s, int(draws[question.player]() * options))
            decisions += 1
    except RuleError as error:
        message = f"{error.message} This was in the game with --players {players} --seed {seed}."
        raise RuleError(message, error.chain, error.invariant) from None
    tally.games += 1
    tally.decisions += decisions
    tally.unfinished += s.winners is None
    tally.fired |= s.fired or set()
    s.steps, team = limits.STEPS, program.value("team")
    teams = {player: words[team(s, player)] for player in s.seats}
    winning = {teams[player] for player in s.winners or ()}
    tally.wins.update({name: int(name in winning) for name in teams.values()})


def _batch(rules: Rules, players: int, seed: int, numbers: range, pinned: dict[int, int]) -> Tally:
    tally = Tally()
    for number in numbers:
        play(rules, players, game_seed(seed, number), tally, pinned)
    return tally


_adopted: list[Rules] = []


def _adopt(rules: Rules) -> None:
    _adopted[:] = [rules]


def _batch_in_worker(job: tuple[int, int, range, dict[int, int]]) -> Tally:
    return _batch(_adopted[0], *job)


def _batches(rules: Rules, players: int, games: int, seed: int, jobs: int, pinned: dict[int, int]) -> Iterator[Tally]:
    work = [(players, seed, range(start, min(start + _BATCH, games)), pinned) for start in range(0, games, _BATCH)]
    if jobs == 1:
        yield from (_batch(rules, *job) for job in work)
        return
    pool = ProcessPoolExecutor(min(jobs, len(work)), initializer=_adopt, initargs=(rules,))
    try:
        yield from pool.map(_batch_in_worker, work)
    finally:
        pool.shutdown(cancel_futures=True)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a rate."""
    z = 1.959964
    middle, spread = wins + z * z / 2, z * (wins * (games - wins) / games + z * z / 4) ** 0.5
    return max(0.0, (middle - spread) / (games + z * z)), min(1.0, (middle + spread) / (games + z * z))


def simulate(
    rules: Rules,
    players: int,
    games: int,
    seed: int,
    jobs: int = 1,
    progress: Callable[[int], None] = lambda done: None,
    pinned: dict[int, int] | None = None,
) -> dict[str, Any]:
    roles_for(rules, players)
    total, started = Tally(), time.perf_counter()
    for tally in _batches(rules, players, games, seed, jobs, pinned or {}):
        total.absorb(tally)
        progress(total.games)
    seconds, teams = time.perf_counter() - started, {}
    for team, wins in sorted(total.wins.items()):
        low, high = wilson(wins, total.games)
        teams[team] = {"wins": wins, "rate": wins / total.games, "low": low, "high": high}
    counts = {"games": total.games, "unfinished": total.unfinished, "decisions": total.decisions}
    return {**counts, "seconds": seconds, "players": players, "seed": seed, "teams": teams}

"""Plays games in which each seat has a bot of the caller's choosing."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from bang_engine import Cutoff, Rules
from bang_engine.bots.roster import Lineup, bot_seed
from bang_engine.lab.simulation import Playing, Setting, in_lockstep, start

_IN_LOCKSTEP = 200


class Game(NamedTuple):
    has_won: bool  # the seat that is watched
    turns: int
    is_finished: bool


def one_seat_among(rules: Rules, players: int, seeds: Iterable[int], own: Callable, others: Callable) -> list[Game]:
    """The watched seat goes round with the seed. `own` and `others` make a bot from the rules and a seed."""
    games = [((players, seed), _game(rules, players, seed, own, others)) for seed in seeds]
    batches = (games[first : first + _IN_LOCKSTEP] for first in range(0, len(games), _IN_LOCKSTEP))
    return [game for batch in batches for game in in_lockstep(batch)]


def _game(rules: Rules, players: int, seed: int, own: Callable, others: Callable) -> Playing[Game]:
    position = start(Setting(rules, Lineup()), players, seed)
    watched = 1 + seed % players
    bots = {seat: (own if seat == watched else others)(rules, bot_seed(seed, seat)) for seat in position.seats}
    cutoff = Cutoff()
    while (question := position.question) and not cutoff.is_reached:
        cutoff.count_question(len(question.options))
        option = 0
        if len(question.options) > 1:
            option = yield bots[question.player], position
        position.apply(option)
    return Game(watched in (position.winners or ()), position.turns, position.winners is not None)


def points(gains: list[float]) -> str:
    """Writes a mean in points, with its 95% interval."""
    mean = fmean(gains)
    error = 1.96 * sqrt(fmean((each - mean) ** 2 for each in gains) / len(gains))
    return f"{100 * mean:+.1f} points ({100 * (mean - error):+.1f} to {100 * (mean + error):+.1f})"

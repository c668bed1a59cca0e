"""Decides for many games at once. No choice depends on which others are decided with it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from . import overrides, ragged
from .batch import Batch
from .exact import Array
from .guard import Guard, Stakes, at_stake


@dataclass(frozen=True, eq=False)
class Temper:
    """How a bot strays from its model's best option."""

    style: Array | None = None  # by measure
    temperature: float = 0.0  # if it is above 0, the bot draws its option by the softmax of the logits over this


class Ranking(NamedTuple):
    options: list[int]  # by their indexes in the question. The first is the choice
    logits: list[float]  # of each
    is_win: bool
    trials: int  # how many times it tried an option in a sample


def decide(batch: Batch, tempers: Sequence[Temper] = ()) -> list[Ranking]:
    """Ranks the options of each game, whose bot may have a temper."""
    logits = batch.logits(batch.model, _leanings(tempers))
    for override in overrides.OVERRIDES:
        logits += override(batch, logits)
    scores, stakes = logits.tolist(), at_stake(batch)
    rankings = []
    for game, request in enumerate(batch.seats.requests):
        rows = batch.options.of(game)
        ranked = _ranked(rows, scores, request.seed)
        if tempers and tempers[game].temperature:
            ranked = _first(ranked, _drawn(rows, logits[rows] / tempers[game].temperature, request.seed))
        rankings.append(_guarded(batch, game, ranked, scores, stakes))
    return rankings


def _leanings(tempers: Sequence[Temper]) -> Array | None:
    """Gives the styles by game and measure, if any bot has one."""
    styles = {game: each.style for game, each in enumerate(tempers) if each.style is not None}
    if not styles:
        return None
    leanings = np.zeros((len(tempers), len(next(iter(styles.values())))))
    leanings[[*styles]] = [*styles.values()]
    return leanings


def _ranked(rows: range, scores: list[float], seed: int) -> list[int]:
    """Puts the best first. Chance breaks a tie for that place, lest the bot favour the first seat or word of a list."""
    ranked = sorted(rows, key=scores.__getitem__, reverse=True)
    if len(ranked) > 1 and scores[ranked[0]] == scores[ranked[1]]:
        tied = [row for row in ranked if scores[row] == scores[ranked[0]]]
        return _first(ranked, tied[int(Random(seed).random() * len(tied))])
    return ranked


def _drawn(rows: range, logits: Array, seed: int) -> int:
    counts = np.array([len(rows)])
    [at] = ragged.draw(ragged.softmax(logits, counts), counts, np.array([Random(seed).random()])).tolist()
    return rows[int(at)]


def _first(ranked: list[int], row: int) -> list[int]:
    return [row, *(each for each in ranked if each != row)]


def _guarded(batch: Batch, game: int, ranked: list[int], scores: list[float], stakes: Stakes) -> Ranking:
    """Puts a sure win first, or else the best option that is no likely loss."""
    members, trials = batch.options.members, batch.options.trials[game]
    best, *rest = ranked
    may_miss_a_win = any(stakes.may_win[row] for row in rest)
    winning = None
    if may_miss_a_win or stakes.may_lose[best]:
        guard = Guard(batch, game)
        if may_miss_a_win:
            winning = _sure_win(guard, ranked, members, stakes)
        ranked = _first(ranked, winning.row if winning else _safest(guard, ranked, members, stakes))
        trials += guard.trials
    options = [members[row][0] for row in ranked]
    if winning:
        options[0] = winning.option
    return Ranking(options, [scores[row] for row in ranked], winning is not None, trials)


class _Win(NamedTuple):
    row: int
    option: int  # options that usually do the same may differ here, as by a card's suit


def _sure_win(guard: Guard, ranked: list[int], members: list[list[int]], stakes: Stakes) -> _Win | None:
    hopeful = (_Win(row, option) for row in ranked if stakes.may_win[row] for option in members[row])
    return next((each for each in hopeful if guard.wins(each.option)), None)


def _safest(guard: Guard, ranked: list[int], members: list[list[int]], stakes: Stakes) -> int:
    risks = {}
    for row in ranked:
        risks[row] = guard.risk(members[row][0]) if stakes.may_lose[row] else 0
        if not risks[row]:
            break
    return min(risks, key=risks.__getitem__)

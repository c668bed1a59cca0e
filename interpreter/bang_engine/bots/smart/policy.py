"""Decides for many games at once. No choice depends on which others are decided with it."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from . import ragged
from .batch import Batch
from .drills import DELAYED_HARM, SCALES
from .exact import Array
from .guard import Guard, Stakes, at_stake
from .options import USED
from .trials import GAINED, GOODS, HARM, HEAL, IN_PLAY, LOST

_LONGEST_TURN = 80  # in plays
_PATIENT_ROUNDS = 16
_VETO = 100  # in logits


@dataclass(frozen=True, eq=False)
class Temper:
    """How a bot strays from its model's best option."""

    style: Array | None = None  # by measure
    temperature: float = 0.0  # if it is above 0, the bot draws its option by the softmax of the logits over this


class Scored(NamedTuple):
    index: int  # in the question
    logit: float


class Ranking(NamedTuple):
    options: list[Scored]  # the first is the choice
    is_win: bool
    trials: int  # how many times it tried an option in a sample


def decide(batch: Batch, tempers: list[Temper] | None = None) -> list[Ranking]:
    """Ranks the options of each game, whose bot has that temper."""
    logits = batch.logits(batch.model, _leanings(tempers or []))
    logits -= _VETO * _defeats_him(batch)
    scores = logits.tolist()
    stakes = at_stake(batch)
    options, seats = batch.options, batch.seats
    own = options.effects[options.all, options.me]
    attacks = ((options.effects[:, :, HARM] * (1 - options.is_me)).max(axis=1) > 0.1).tolist()
    prepares = (batch.forecast.change_in_my_reach.min(axis=1) >= 0).tolist()
    spares, is_free = (own[:, HARM] < -0.1).tolist(), (own[:, LOST] - own[:, IN_PLAY] - own[:, GOODS] < 0.1).tolist()
    rankings = []
    for game in range(len(seats.games)):
        rows = options.of(game)
        _add_chance(batch, game, scores)
        ranked = sorted(rows, key=scores.__getitem__, reverse=True)
        if tempers and tempers[game].temperature:
            ranked = _first(ranked, _drawn(batch, game, logits, tempers[game].temperature))
        s = seats.positions[game]
        if attacks[ranked[0]] and s.question.options[-1] is None and s.is_play_phase():
            wanted = (at for at in ranked if scores[at] > scores[rows[-1]] + 0.5)
            ranked = _first(ranked, next((at for at in wanted if prepares[at] and not attacks[at]), ranked[0]))
        elif spares[ranked[0]] and not s.is_play_phase():
            ranked = _first(ranked, next((at for at in ranked if spares[at] and is_free[at]), ranked[0]))
        rankings.append(_guarded(batch, game, ranked, scores, stakes))
    return rankings


def _leanings(tempers: list[Temper]) -> Array | None:
    """Gives the styles by game and measure, if any bot has one."""
    styles = {game: each.style for game, each in enumerate(tempers) if each.style is not None}
    if not styles:
        return None
    leanings = np.zeros((len(tempers), len(next(iter(styles.values())))))
    leanings[[*styles]] = [*styles.values()]
    return leanings


def _defeats_him(batch: Batch) -> Array:
    """Marks a card that only hurts him, and one that will kill him in a later turn."""
    seats, options = batch.seats, batch.options
    own = options.effects[options.all, options.me]
    touches_others = (np.abs(options.effects).sum(axis=2) * (1 - options.is_me)).any(axis=1)
    gains = own[:, [HEAL, GAINED, IN_PLAY, GOODS]].max(axis=1) > 0
    only_hurts = (own[:, HARM] > 0.5) & (options.cards[USED] > 0) & ~(touches_others | gains | (options.lasting_row > 0))
    later = seats.known.lasting[options.lasting_row, DELAYED_HARM] * SCALES[DELAYED_HARM]
    is_his = (options.target < 0) | (options.target == options.me)
    kills_later = is_his & (later >= np.maximum(seats.life[options.game, options.me], 1))
    found: Array = only_hurts | kills_later
    return found


def _add_chance(batch: Batch, game: int, scores: list[float]) -> None:
    """Chance breaks ties, and has more of a say as a game drags on, so that it ends. An endless turn is ended."""
    request, rows = batch.seats.requests[game], batch.options.of(game)
    position = request.position
    restlessness = max(0, position.turns / batch.seats.size - _PATIENT_ROUNDS) / 4
    has_ties = len({scores[row] for row in rows}) < len(rows)
    if restlessness or has_ties:
        draw = Random(request.seed).random
        for row in rows:
            scores[row] += draw() * (restlessness or 1e-9)
    if batch.seats.plays[game] > _LONGEST_TURN and batch.options.is_pass[rows[-1]]:
        scores[rows[-1]] += 10 * _VETO


def _drawn(batch: Batch, game: int, logits: Array, temperature: float) -> int:
    rows = batch.options.of(game)
    counts = np.array([len(rows)])
    chances = ragged.softmax(logits[rows] / temperature, counts)
    uniform = Random(batch.seats.requests[game].seed).random()
    return rows[int(ragged.draw(chances, counts, np.array([uniform]))[0])]


def _first(ranked: list[int], row: int) -> list[int]:
    return [row, *(each for each in ranked if each != row)]


def _guarded(batch: Batch, game: int, ranked: list[int], scores: list[float], stakes: Stakes) -> Ranking:
    """Puts a sure win first, or else the best option that is no likely loss."""
    members, trials = batch.options.members, batch.options.trials[game]
    best, *rest = ranked
    if not (stakes.may_lose[best] or any(stakes.may_win[row] for row in rest)):
        return Ranking([Scored(members[row][0], scores[row]) for row in ranked], False, trials)

    guard = Guard(batch, game)
    hopeful = (index for row in ranked if stakes.may_win[row] for index in members[row])
    winning = next(filter(guard.wins, hopeful), None)
    if winning is None:
        ranked = _first(ranked, _safest(guard, ranked, members, stakes))
    scored = [Scored(members[row][0], scores[row]) for row in ranked]
    if winning is not None:
        scored = [Scored(winning, scored[0].logit), *(each for each in scored if each.index != winning)]
    return Ranking(scored, winning is not None, trials + guard.trials)


def _safest(guard: Guard, ranked: list[int], members: list[list[int]], stakes: Stakes) -> int:
    risks = {}
    for row in ranked:
        risks[row] = guard.risk(members[row][0]) if stakes.may_lose[row] else 0
        if not risks[row]:
            break
    return min(risks, key=risks.__getitem__)

"""Lays out the inputs of the policy and of the critic. None of them stands for a card, a character or a role."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ...position import ItemQuestion
from . import outlook as o
from .exact import Array, snap
from .options import Options
from .seats import Seats, reaches
from .trials import HIT


class PolicyInputs(NamedTuple):
    """By decision, and for the last two by option. The second axis of all but `context` and `options` is the seat."""

    context: Array
    seats: Array
    pools: Array  # how much each seat counts in each summary of the table; the first is the stance towards him
    counts: Array  # of options
    effects: Array
    options: Array


class CriticInputs(NamedTuple):
    seats: Array  # by game and seat
    pools: Array  # by game, viewer, summary and seat
    viewers: Array  # by game and viewer


def _columns(*columns: Array) -> Array:
    """Side by side. Those that have one axis fewer than the last become one column each."""
    widest = columns[-1]
    return np.concatenate([each if each.ndim == widest.ndim else each[..., None] for each in columns], axis=-1)


def _standing(seats: Seats) -> list[Array]:
    life, held, size = seats.life, seats.held, seats.life.shape[1]
    turn = seats.turn[:, None]
    wait = (seats.rank - seats.rank[seats.games, seats.turn][:, None]) % np.maximum(seats.living, 1)[:, None]
    lives = [life / 4, life < 1, life == 1, life == 2, seats.missing / 2]
    cards = [np.minimum(held, 12) / 4, held == 0, held == 1, seats.goods / 4, seats.front_names.sum(axis=2) / 4]
    return [seats.alive, *lives, *cards, np.arange(size) == turn, wait / 4, wait == 1, seats.is_public]


def policy_inputs(seats: Seats, options: Options) -> PolicyInputs:
    games, me, alive, game = seats.games, seats.me, seats.alive, options.game
    effects, hand_change = options.on_seats()
    role, others = seats.role[games, me], alive - alive * seats.is_me
    relations, public = seats.relations[games, role], seats.public_beliefs
    believed = seats.beliefs()
    relation = believed @ relations * others[:, :, None]
    stance = relation[:, :, o.STANCE] + seats.is_me
    reputation = (public @ relations[:, :, o.STANCE, None])[:, :, 0] * others
    # How he would stand to a player with my reputation, if he had the role that I believe.
    his_view = (believed @ (seats.relations[..., o.STANCE] @ public[games, me][:, :, None]))[:, :, 0] * others
    gap, mine = seats.gaps[games, me], seats.front[games, me][:, None]
    exposed = np.maximum.reduceat(effects[:, :, HIT], options.starts[:-1])
    per_seat = _columns(
        *_standing(seats), seats.is_me, reputation, his_view, believed.max(axis=2), gap / 2,
        reaches(gap, mine, seats.front) * others, reaches(gap, seats.front, mine) * others,
        seats.harm[games, :, me] / 8, seats.harm.sum(axis=2) / 16, exposed,
        relation, believed @ seats.prospects[:, :, o.CHANCE :: o.IS_VITAL], seats.front,
    )  # fmt: skip
    pools = _columns(
        stance, seats.is_me, np.maximum(stance, 0) * others, np.maximum(-stance, 0), relation[:, :, o.WINS : o.ALLIED]
    )

    asked = []
    for s in seats.positions:
        question = s.question
        assert question
        numbers = seats.known.reader.numbers(s, question) if question.options[-1] is None else ()
        is_item = type(question) is ItemQuestion
        asked.append((question.options[-1] is None, is_item, min(max(numbers[0], 0), 4) / 2 if numbers else 0))
    spare = seats.held[games, me] - seats.life[games, me]
    context = _columns(
        seats.is_play_phase, seats.turn == me, seats.living / 4, seats.two_left, _age(seats),
        np.minimum(seats.plays + 2, 80) / 40, np.clip(spare, -4, 4) / 2, spare > 0, public[games, me, role],
        np.array(asked), seats.prospects[games, role], seats.hand[games, me] / 2,
    )  # fmt: skip

    every, mine = np.arange(len(game)), me[game]
    copies = seats.hand_names[game, mine, options.cards]
    per_option = _columns(
        options.is_pass, options.is_pass * seats.is_play_phase[game], options.target >= 0, options.target == mine,
        np.minimum(copies.T, 6) / 2, (options.cards > 0).T, seats.front_names[game, mine, options.cards].T,
        hand_change, seats.known.cards[seats.two_left[game], options.holder],
        effects[every, mine, :10], effects[every, options.target, :10] * (options.target >= 0)[:, None],
    )  # fmt: skip
    effects = _columns(options.is_target, effects)
    return PolicyInputs(snap(context), snap(per_seat), snap(pools), np.diff(options.starts), effects, snap(per_option))


def _age(seats: Seats) -> Array:
    found: Array = np.minimum(seats.turns / seats.life.shape[1], 24) / 8
    return found


def critic_inputs(seats: Seats) -> CriticInputs:
    """`seats` must be open."""
    games, role, alive = seats.games[:, None], seats.role, seats.alive
    size = alive.shape[1]
    others = alive[:, None, :] * (1 - np.eye(size))
    relation = seats.relations[games[:, :, None], role[:, :, None], role[:, None, :]] * others[..., None]
    stance, prospects = relation[..., o.STANCE], seats.prospects[games, role]
    foes = np.maximum(-stance, 0)
    hunts = reaches(seats.gaps, seats.front[:, :, None], seats.front[:, None, :]) * foes * alive[:, :, None]
    is_answering = seats.is_me * (1 - seats.is_play_phase)[:, None]
    per_seat = _columns(
        *_standing(seats), is_answering, seats.public_beliefs[games, np.arange(size), role],
        hunts.max(axis=2), hunts.sum(axis=1) / 2, seats.is_me * np.minimum(seats.plays + 2, 20)[:, None] / 10,
        prospects, seats.hand / 2, seats.front,
    )  # fmt: skip
    own = np.eye(size) * alive[:, None, :]
    summaries = own, np.maximum(stance, 0), foes, others / 2, *(relation[..., at] for at in (o.WINS, o.LOSES, o.ALLIED))
    chance = np.where(alive > 0, prospects[:, :, o.CHANCE], _fallen_chance(seats))
    table = np.broadcast_to(
        np.stack([seats.living / 4, seats.two_left, _age(seats)], axis=1)[:, None], (*alive.shape, 3)
    )
    viewers = _columns(chance, chance == 0, alive, table, prospects)
    return CriticInputs(snap(per_seat), snap(np.stack(summaries, axis=2)), snap(viewers))


def _fallen_chance(seats: Seats) -> Array:
    found: Array = seats.prospects[seats.games[:, None], seats.role, o.CHANCE_AS_FALLEN]
    return found

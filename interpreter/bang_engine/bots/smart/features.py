"""Lays out the inputs of the policy and of the critic. None of them stands for a card, a character or a role.

Each is scaled to lie near 1. Whatever a pack adds comes last, so that a model without it has fewer rows of weights.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ...position import ItemQuestion, Position
from . import history, ragged
from . import outlook as o
from .additions import Additions
from .beliefs import Beliefs
from .columns import columns
from .exact import Array, bounded, snap
from .forecast import Forecast
from .knowledge import Knowledge
from .network import CriticInputs, PolicyInputs
from .options import Options
from .seats import Seats
from .trials import HIT


class Attitudes(NamedTuple):
    """What each other living player means to the one who decides, by game and seat."""

    relations: Array  # [game, seat, relation], as he expects them to be
    stance: Array  # from -1 for his worst foe to 1 for himself and his best friend

    @classmethod
    def of(cls, seats: Seats, beliefs: Beliefs) -> Attitudes:
        relations = beliefs.private @ seats.relations[seats.games, seats.my_role] * seats.others[:, :, None]
        return cls(relations, relations[:, :, o.STANCE] + seats.is_me)


def policy_inputs(
    seats: Seats, beliefs: Beliefs, attitudes: Attitudes, options: Options, forecast: Forecast, added: Additions | None
) -> PolicyInputs:
    context = _context(seats, beliefs)
    by_seat = _seats_for_policy(seats, beliefs, attitudes, options, forecast)
    by_option = _options(seats, options, forecast)
    if added:
        context.append(added.my_role)
        by_seat.append(added.for_policy())
        by_option.append(added.options(options))

    stance = attitudes.stance
    friends, foes = np.maximum(stance, 0) * seats.others, np.maximum(-stance, 0)
    his_fall_ends_it = attitudes.relations[:, :, o.WINS : o.ALLIED]
    effects = (
        options.is_target,
        forecast.effects,
        forecast.change_in_play,
        forecast.change_in_my_reach,
        forecast.change_in_his_reach,
    )
    return PolicyInputs(
        context=snap(columns(*context, shape=seats.games.shape)),
        seats=snap(columns(*by_seat, shape=stance.shape)),
        stances=snap(stance),
        pools=snap(columns(seats.is_me, friends, foes, his_fall_ends_it, shape=stance.shape)).swapaxes(1, 2),
        counts=options.counts,
        effects=columns(*effects, shape=options.is_target.shape),
        options=snap(columns(*by_option, shape=options.all.shape)),
    )


def _standing(seats: Seats) -> list[Array]:
    """Describes each seat by what everybody sees of it."""
    life, hand_size = seats.life, seats.hand_size
    turn_rank = seats.rank[seats.games, seats.turn]
    turns_to_wait = (seats.rank - turn_rank[:, None]) % np.maximum(seats.living, 1)[:, None]
    return [
        seats.alive,
        life / 4,
        life < 1,
        life == 1,
        life == 2,
        seats.missing_life / 2,
        np.minimum(hand_size, 12) / 4,
        hand_size == 0,
        hand_size == 1,
        seats.goods / 4,
        seats.names_in_play.sum(axis=2) / 4,
        np.arange(seats.size) == seats.turn[:, None],
        turns_to_wait / 4,
        turns_to_wait == 1,
        seats.is_role_public,
    ]


def _seats_for_policy(
    seats: Seats, beliefs: Beliefs, attitudes: Attitudes, options: Options, forecast: Forecast
) -> list[Array]:
    games, me = seats.games, seats.me
    stances = seats.relations[..., o.STANCE]  # [game, role, other role]
    # How I would stand to him if he had the role that a spectator believes, and he to me likewise.
    by_his_reputation = beliefs.public @ stances[games, seats.my_role][:, :, None]
    by_my_reputation = beliefs.private @ (stances @ beliefs.public[games, me][:, :, None])
    stance = snap(attitudes.stance)
    return [
        *_standing(seats),
        seats.is_me,
        by_his_reputation[:, :, 0] * seats.others,
        by_my_reputation[:, :, 0] * seats.others,
        beliefs.private.max(axis=2),  # how sure I am of his role
        seats.gaps[games, me] / 2,
        seats.in_reach[games, me],
        seats.in_reach[games, :, me],
        seats.net_harm[games, :, me] / 8,
        seats.net_harm.sum(axis=2) / 16,
        ragged.greatest(forecast.effects[:, :, HIT], options.counts),  # whether any option of mine hits him
        attitudes.relations,
        beliefs.private @ seats.prospects[:, :, [o.CHANCE, o.IS_VITAL]],
        seats.in_play,
        np.minimum(seats.seat_counts[:, :, history.UNANSWERED], 2) / 2,
        seats.pair_counts[games, :, me, history.RECENT_HARM] / 8,
        seats.in_reach @ np.maximum(stance, 0)[:, :, None],  # how many of my side he can shoot
        np.maximum(stance, 0)[:, :, None] * (seats.in_reach.swapaxes(1, 2) @ np.maximum(-stance, 0)[:, :, None]),
    ]


def _context(seats: Seats, beliefs: Beliefs) -> list[Array]:
    games, me = seats.games, seats.me
    cards_over_life = seats.hand_size[games, me] - seats.life[games, me]
    return [
        seats.is_play_phase,
        seats.turn == me,
        seats.living / 4,
        seats.two_left,
        seats.age,
        np.minimum(seats.plays + 2, 80) / 40,
        bounded(cards_over_life, -4, 4) / 2,
        cards_over_life > 0,
        beliefs.public[games, me, seats.my_role],  # how far my role is given away
        np.array([_question(seats.known, position) for position in seats.positions]),
        seats.prospects[games, seats.my_role],
        seats.in_hand[games, me] / 2,
    ]


def _question(known: Knowledge, position: Position) -> tuple[bool, bool, float]:
    """Says whether he may pass, whether he picks an item, and how many of something the action asks for."""
    question = position.question
    assert question
    may_pass = question.options[-1] is None
    numbers = known.reader.numbers(position, question) if may_pass else ()
    needed = min(max(numbers[0], 0), 4) if numbers else 0
    return may_pass, type(question) is ItemQuestion, needed / 2


def _options(seats: Seats, options: Options, forecast: Forecast) -> list[Array]:
    game, me = options.game, options.me
    has_target = options.target >= 0
    return [
        options.is_pass,
        options.is_pass * seats.is_play_phase[game],
        has_target,
        options.target == me,
        np.minimum(seats.names_in_hand[game, me, options.cards].T, 6) / 2,
        (options.cards > 0).T,
        seats.names_in_play[game, me, options.cards].T,
        forecast.change_in_hand,
        seats.known.cards[seats.two_left[game], options.holder],
        forecast.effects[options.all, me],
        forecast.effects[options.all, options.target] * has_target[:, None],
    ]


def critic_inputs(seats: Seats, beliefs: Beliefs, added: Additions | None) -> CriticInputs:
    """`seats` must be open. Each seat in turn is the viewer, whose chance of winning is wanted."""
    games, role, alive = seats.games[:, None], seats.role, seats.alive
    itself = np.eye(seats.size) * alive[:, None, :]  # [game, viewer, seat]
    others = alive[:, None, :] - itself
    relations = seats.relations[games[:, :, None], role[:, :, None], role[:, None, :]] * others[..., None]
    friends, foes = np.maximum(relations[..., o.STANCE], 0), np.maximum(-relations[..., o.STANCE], 0)
    hunts = seats.in_reach * foes
    prospects = seats.prospects[games, role]

    by_seat = [
        *_standing(seats),
        seats.is_me * (1 - seats.is_play_phase)[:, None],  # he must answer something
        beliefs.public[games, np.arange(seats.size), role],  # how far his role is given away
        hunts.max(axis=2),
        hunts.sum(axis=1) / 2,
        seats.is_me * np.minimum(seats.plays + 2, 20)[:, None] / 10,
        prospects,
        seats.in_hand / 2,
        seats.in_play,
    ]
    chance = np.where(alive > 0, prospects[:, :, o.CHANCE], prospects[:, :, o.CHANCE_AS_FALLEN])
    table = seats.living / 4, seats.two_left, seats.age
    by_viewer = [chance, chance == 0, alive, *(each[:, None] for each in table), prospects]
    if added:
        by_seat.append(added.for_critic())
        by_viewer.append(by_seat[-1])  # one who has fallen may still win by them

    pools = itself, friends, foes, others / 2, *(relations[..., each] for each in (o.WINS, o.LOSES, o.ALLIED))
    return CriticInputs(
        seats=snap(columns(*by_seat, shape=alive.shape)),
        pools=snap(np.stack(pools, axis=2)),
        viewers=snap(columns(*by_viewer, shape=alive.shape)),
    )

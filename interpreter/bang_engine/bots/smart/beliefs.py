"""Weighs every way that the hidden roles could lie by how well it explains what the players have done.

A world is one seating of the roles. For each pair of players, a small net reads what one has done to the other, and
says how well that fits each trait that a pair of roles may have, such as being allies. A world's log weight is the sum
over its pairs. So the net knows no role, and serves any table.
"""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from . import history, network
from . import outlook as o
from .columns import columns
from .exact import Array, exp_of_minus, snap
from .network import Weights
from .outlook import Outlook
from .seats import Seats

_CONTRADICTION = 4096  # what a world's log weight loses for each role that is seen to lie otherwise


class Beliefs:
    """What the deciding player believes, and what a spectator would."""

    def __init__(self, seats: Seats, weights: Weights) -> None:
        self.inputs = belief_inputs(seats)  # [game, doer, victim, input]
        fits = network.pair_fits(weights, self.inputs)  # [game, doer, victim, trait]
        # One who has yet to play has shown nothing. The player's own deeds tell him nothing.
        has_played = seats.seat_counts[:, :, history.PLAYS] > 0
        self.is_witnessed: Array = has_played * (1 - seats.is_me)  # [game, doer]

        # The first axis has the player and then the spectator.
        is_witnessed = np.array([self.is_witnessed, has_played])
        seen = np.array([seats.seen_roles, seats.public_roles])
        chances = np.zeros(seen.shape)
        self._worlds: dict[int, Array] = {}
        for outlook, games in seats.games_by_outlook.items():
            worlds = world_weights(outlook, fits[games], is_witnessed[:, games], seen[:, games])
            shares = worlds @ outlook.seatings.marks / worlds.sum(axis=-1, keepdims=True)
            chances[:, games, :, : len(outlook.kinds)] = shares.reshape(2, len(games), outlook.seats, -1)
            self._worlds.update(zip(games, worlds[0], strict=True))
        chances = np.where(seen.any(axis=-1, keepdims=True), seen, snap(chances))
        # [game, seat, role]: the chance that the seat has that role
        self.private: Array = chances[0]
        self.public: Array = chances[1]

    def worlds(self, game: int) -> Array:
        """Gives a whole number in proportion to the chance that he sees for each world of that game."""
        return self._worlds[game]


def belief_inputs(seats: Seats) -> Array:
    """Describes each pair of players by public facts alone."""
    counts = seats.pair_counts
    aimed = counts[..., history.AIMED_HARM]
    of_doer, of_victim = np.s_[:, :, None], np.s_[:, None, :]
    plays = seats.seat_counts[:, :, history.PLAYS] / 16
    could_shoot = seats.in_reach * plays[of_doer]  # and so, if he has not, he has spared him
    found = columns(
        seats.net_harm / 8,
        counts / 8,
        np.minimum(aimed, 4) / 4,
        aimed.swapaxes(1, 2) / 8,  # he may only be hitting back
        aimed.sum(axis=2)[of_doer] / 16,
        aimed.sum(axis=1)[of_victim] / 16,
        seats.in_reach,
        could_shoot,
        seats.gaps == 1,
        plays[of_doer],
        seats.alive[of_victim],
        np.minimum(seats.life, 6)[of_victim] / 4,
        seats.is_role_public[of_victim],
        seats.living[:, None, None] / seats.size,
        seats.age[:, None, None],
        shape=aimed.shape,
    )
    return snap(found)


def world_weights(outlook: Outlook, fits: Array, is_witnessed: Array, seen: Array) -> Array:
    """Weighs each world by the fits of the doers who are witnessed, and by the roles that are seen."""
    by_world = *is_witnessed.shape[:-1], -1
    witnessed_fits = fits * is_witnessed[..., None, None]
    log_weights = witnessed_fits.reshape(by_world) @ traits_of_worlds(outlook).T
    log_weights += _CONTRADICTION * (seen[..., : len(outlook.kinds)].reshape(by_world) @ outlook.seatings.marks.T)
    weights: Array = exp_of_minus(log_weights.max(axis=-1, keepdims=True) - log_weights) * outlook.seatings.priors
    return weights


@lru_cache(maxsize=64)
def traits_of_worlds(outlook: Outlook) -> Array:
    """Gives a row for each world, with the traits of all its pairs."""
    return traits_of_seatings(outlook, outlook.seatings.worlds)


def traits_of_seatings(outlook: Outlook, roles: Array) -> Array:
    """Turns roles by seat into the traits of each doer's and victim's roles as the game starts, in one row each."""
    relations, prospects = outlook.tables(outlook.roles)
    is_loner = prospects[:, o.ALLIES] == 0
    needs_him = is_loner[:, None] * relations[:, :, o.LOSES]
    by_roles = columns(relations, is_loner[:, None], is_loner[None, :], needs_him, shape=needs_him.shape)
    is_pair = 1 - np.eye(roles.shape[1])
    by_seats: Array = by_roles[roles[:, :, None], roles[:, None, :]] * is_pair[:, :, None]
    return by_seats.reshape(len(roles), -1)

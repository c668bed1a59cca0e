"""Weighs every way that the hidden roles could lie by how well it explains what the players have done.

A world is one seating of the roles. For each pair of players, a small net reads what one has done to the other, and
says how well that fits each trait that a pair of roles may have, such as being allies. A world's log weight is the sum
over its pairs. So the net knows no role, and serves any table.
"""

from __future__ import annotations

from functools import cached_property, lru_cache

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
        self._seats = seats
        self.inputs = belief_inputs(seats)  # [game, doer, victim, input]
        self._fits = network.pair_fits(weights, self.inputs)  # [game, doer, victim, trait]
        # One who has yet to play has shown nothing. The player's own deeds tell him nothing.
        self._has_played = seats.seat_counts[:, :, history.PLAYS] > 0
        self.is_witnessed: Array = self._has_played * (1 - seats.is_me)  # [game, doer]

    def worlds(self, game: int) -> Array:
        """Gives a whole number in proportion to the chance that he sees for each world of that game."""
        only = np.s_[game : game + 1]
        seen = self._seats.seen_roles()[only]
        weights: Array = world_weights(self._seats.outlooks[game], self._fits[only], self.is_witnessed[only], seen)[0]
        return weights

    @cached_property
    def private(self) -> Array:
        """Gives the chance that he sees for each role at each seat, by game, seat and role."""
        return self._chances(self.is_witnessed, self._seats.seen_roles())

    @cached_property
    def public(self) -> Array:
        """Gives the same as a spectator sees it."""
        return self._chances(self._has_played, self._seats.seen_roles(by_all=True))

    def _chances(self, is_witnessed: Array, seen: Array) -> Array:
        is_seen = seen.any(axis=2, keepdims=True)
        if is_seen.all():
            return seen
        chances = np.zeros_like(seen)
        for outlook, games in self._seats.games_by_outlook.items():
            weights = world_weights(outlook, self._fits[games], is_witnessed[games], seen[games])
            shares = weights @ outlook.seatings.marks / weights.sum(axis=1, keepdims=True)
            chances[games, :, : len(outlook.kinds)] = shares.reshape(len(games), outlook.seats, -1)
        return np.where(is_seen, seen, snap(chances))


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
    games = len(fits)
    witnessed_fits = fits * is_witnessed[:, :, None, None]
    log_weights = witnessed_fits.reshape(games, -1) @ traits_of_worlds(outlook).T
    log_weights += _CONTRADICTION * (seen[:, :, : len(outlook.kinds)].reshape(games, -1) @ outlook.seatings.marks.T)
    weights: Array = exp_of_minus(log_weights.max(axis=1, keepdims=True) - log_weights) * outlook.seatings.priors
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

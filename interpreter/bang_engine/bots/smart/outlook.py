"""Says who is friend and who is foe. It goes by the rules of victory alone, so that a new role needs no advice."""

from __future__ import annotations

import math
from fractions import Fraction
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

import numpy as np

from ...position import Engine
from .endings import Endings, Roles, without
from .exact import Array, snap
from .seatings import Seatings, seatings_of

_LEAST_STANCE = 0.4  # towards a partner, and against a rival


class _Relation(NamedTuple):
    """What a living player of another role means to a role."""

    stance: float = 0.0  # from -1 for its worst foe to 1 for its best friend
    his_fall_wins: bool = False
    his_fall_loses: bool = False
    is_allied: bool = False  # the two can win together
    is_foe: bool = False


class _Prospect(NamedTuple):
    """What a role can expect, if the living fell in a random order."""

    chance: float
    chance_if_he_falls: float  # as the next one to do so
    chance_as_fallen: float  # of one who is already out
    allies: float  # half the number of those that live
    is_vital: bool  # his fall ends the game
    is_wanted: bool  # his fall wins it for somebody


# The fields of those two records, as indexes into the last axis of `Tables`.
RELATIONS, PROSPECTS = len(_Relation._fields), len(_Prospect._fields)
STANCE, WINS, LOSES, ALLIED, FOE = range(RELATIONS)
CHANCE, CHANCE_IF_HE_FALLS, CHANCE_AS_FALLEN, ALLIES, IS_VITAL, IS_WANTED = range(PROSPECTS)


class Tables(NamedTuple):
    """These hold for one set of survivors. A role's place on an axis is the one in `Outlook.kinds`."""

    relations: Array  # [role, other role, relation]
    prospects: Array  # [role, prospect]


class Outlook:
    """It serves every table that seats so many of these roles. `dealt` has their names in that engine."""

    def __init__(self, engine: Engine, roles: Roles, dealt: Roles, seats: int, uncertain: Roles) -> None:
        self.roles = roles
        self.seats = seats
        self.kinds = sorted(set(roles))
        self.places = {role: at for at, role in enumerate(self.kinds)}
        self.endings = Endings(engine, roles, dealt)
        self._uncertain = uncertain
        self._tables: dict[Roles, Tables] = {}

    @cached_property
    def seatings(self) -> Seatings:
        return seatings_of(self.roles, self.seats, self._uncertain)

    def tables(self, alive: Roles) -> Tables:
        if alive not in self._tables:
            relations = np.array([self._relations(alive, role) for role in self.kinds])
            is_wanted = (relations[:, :, WINS].max(axis=0) > 0).tolist()
            prospects = np.array([self._prospect(alive, *each) for each in zip(self.kinds, is_wanted, strict=True)])
            self._tables[alive] = Tables(snap(relations), snap(prospects))
        return self._tables[alive]

    def _prospect(self, alive: Roles, role: int, is_wanted: bool) -> _Prospect:
        others = without(alive, role)
        return _Prospect(
            chance=float(self.endings.chance(alive, _key(alive, role))),
            chance_if_he_falls=float(self.endings.chance(others, -role)),
            chance_as_fallen=float(self.endings.chance(alive, -role)),
            allies=sum((role, other) in self._alliances for other in others) / 2,
            is_vital=role in alive and self.endings.winners(others) is not None,
            is_wanted=is_wanted,
        )

    def _relations(self, alive: Roles, role: int) -> list[_Relation]:
        key = _key(alive, role)
        now = self.endings.chance(alive, key)
        if_he_falls = {other: self.endings.chance(without(alive, other), key) for other in without(alive, role)}
        stances = _scaled({other: now - chance for other, chance in if_he_falls.items()})

        relations = dict.fromkeys(self.kinds, _Relation())
        for other, stance in stances.items():
            is_over = self.endings.winners(without(alive, other)) is not None
            wins = is_over and if_he_falls[other] > 0
            loses = is_over and not wins
            is_allied = (role, other) in self._alliances
            # Who falls when is no matter of chance: a partner helps and a rival hinders, whatever his fall would bring.
            if is_allied:
                stance = max(stance, _LEAST_STANCE)
            elif not loses:
                stance = min(stance, -_LEAST_STANCE)
            relations[other] = _Relation(stance, wins, loses, is_allied, is_foe=stance < 0)
        return [*relations.values()]

    @cached_property
    def _alliances(self) -> set[tuple[int, int]]:
        """Gives the pairs of roles whose players ever win together."""
        teams = (map(abs, winners) for winners in self.endings.by_survivors.values())
        return {pair for team in teams for pair in permutations(team, 2)}


def _key(alive: Roles, role: int) -> int:
    return role if role in alive else -role


def _scaled(stakes: dict[int, Fraction]) -> dict[int, float]:
    """Turns what each player's life is worth to a role into a stance.

    Foes are scaled by themselves, since hunting must stay worth a card when much else is at stake.
    """
    worst_foe = min(stakes.values(), default=Fraction())
    largest = max(map(abs, stakes.values()), default=Fraction())
    stances = dict.fromkeys(stakes, 0.0)
    for other, stake in stakes.items():
        if stake > 0:
            stances[other] = math.sqrt(stake / largest)
        elif stake < 0:
            stances[other] = -math.sqrt(stake / worst_foe)
    return stances

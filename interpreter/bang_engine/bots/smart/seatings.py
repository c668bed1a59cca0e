"""Lists the ways that a table's roles could be seated. Each is called a world."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import combinations, cycle, islice
from random import Random
from typing import NamedTuple

import numpy as np

from .endings import Roles, without
from .exact import Array

_MOST_WORLDS = 6000  # a table that has more gets a sample of them


class Seatings(NamedTuple):
    """A role is given by its place among the table's different roles."""

    worlds: Array  # [world, seat]: the role
    priors: Array  # [world]: how likely it is before anybody has acted, as a whole number
    marks: Array  # [world, seat and role]: 1 where that seat has that role
    copies: Array  # [role]: how many seats have it in the first world


def seatings_of(roles: Roles, seats: int, uncertain: Roles) -> Seatings:
    """If there are more roles than seats, those that stay out are among the `uncertain` ones."""
    deals = _deals(roles, seats, uncertain)
    every_world = (world for deal in deals for world in _arrangements(deal))
    worlds = [*islice(every_world, _MOST_WORLDS + 1)]
    if len(worlds) > _MOST_WORLDS:
        worlds = _sampled(deals)
        priors = np.ones(len(worlds))
    else:
        priors = _priors(deals, worlds)
    marks = np.eye(len(set(roles)))[np.array(worlds)]
    return Seatings(np.array(worlds), priors, marks.reshape(len(worlds), -1), marks[0].sum(axis=0))


def _deals(roles: Roles, seats: int, uncertain: Roles) -> Counter[Roles]:
    """Gives each set of roles that the seats may have between them, with the number of ways to deal it."""
    places = {role: at for at, role in enumerate(sorted(set(roles)))}
    unused = len(roles) - seats
    may_stay_out = tuple((Counter(uncertain) & Counter(roles)).elements())
    if len(may_stay_out) < unused:
        may_stay_out = roles
    deals = Counter[Roles]()
    for left_out in combinations(may_stay_out, unused):
        dealt = reduce(without, left_out, roles)
        deals[tuple(places[role] for role in dealt)] += 1
    return deals


def _arrangements(roles: Roles) -> Iterator[Roles]:
    if not roles:
        yield ()
    for role in sorted(set(roles)):
        for rest in _arrangements(without(roles, role)):
            yield role, *rest


def _sampled(deals: Counter[Roles]) -> list[Roles]:
    draw = Random(0).random
    return [tuple(sorted(deal, key=lambda _: draw())) for deal in islice(cycle(deals.elements()), _MOST_WORLDS)]


def _priors(deals: Counter[Roles], worlds: list[Roles]) -> Array:
    """A world comes about in one way for each order of the cards that are alike."""
    ways = {}
    for deal, times in deals.items():
        orders = math.prod(map(math.factorial, Counter(deal).values()))
        ways[deal] = times * orders
    unit = math.gcd(*ways.values())
    return np.array([ways[tuple(sorted(world))] / unit for world in worlds])

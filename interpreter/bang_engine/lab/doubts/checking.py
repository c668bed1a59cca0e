"""Gathers the doubts for a study's sizes of table."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from statistics import median_low
from typing import TYPE_CHECKING

from ...api.rules import Rules
from ...api.seating import roles_for
from .doubt import Doubt
from .memory import remembered

if TYPE_CHECKING:
    from .checks import Checks


def doubts_about(rules: Rules, sizes: Iterable[int]) -> tuple[Doubt, ...]:
    """Gives the reasons to think that `smart` misplays these rules, by size of table. It is empty when all is well.

    The answer depends only on the rules, the sizes and the build. Raises `ValueError` for a size that has no table.
    """
    tables = sorted(set(sizes))
    for players in tables:
        roles_for(rules, players)

    @cache
    def checks() -> Checks:
        from .checks import Checks  # it needs NumPy

        return Checks(rules)

    def of_victory(players: int) -> tuple[Doubt, ...]:
        return remembered(rules.fingerprint, f"victory-{players}", lambda: checks().of_victory(players))

    doubts = tuple(doubt for players in tables for doubt in of_victory(players))
    if doubts or not tables:
        return doubts
    middle = median_low(tables)  # a way to play that the bots overlook is seldom a matter of the size
    return remembered(rules.fingerprint, f"play-{middle}", lambda: checks().of_play(middle))

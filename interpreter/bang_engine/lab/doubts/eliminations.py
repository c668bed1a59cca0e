"""Tries eliminations at a bare table, to see whether the surviving roles alone decide what follows.

It has each role eliminated by nobody and by each role, in and out of the killer's turn, from each set of survivors.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from ...api.rules import Rules
from ...bots.smart.endings import NOBODY, without
from ...position import Position
from .doubt import Doubt, DoubtKind
from .expectations import is_as_expected, outlook_at
from .tables import after_elimination, bare_table, roles_by_seat

_SEATINGS = 3  # orders in which the roles sit, and draws of the roles if the table deals only some
_MOST_TRIES = 1500  # of each sort, for each seating; eight seats with the usual roles need fewer
_CLEAR_GAIN = 0.25  # in the chance to win; a role may gain a little just by spoiling another's plan


@dataclass
class _Tally:
    tried: int = 0
    odd: list[tuple[int, int]] = field(default_factory=list)  # the roles of each odd case's victim and killer

    def as_doubt(self, kind: DoubtKind, rules: Rules, players: int) -> Doubt:
        """Gives the first odd case as an example."""
        victim, killer = (rules.book.kinds[role].id if role else "" for role in self.odd[0])
        return Doubt(kind, players, victim=victim, killer=killer, count=len(self.odd), out_of=self.tried)


def try_eliminations(rules: Rules, players: int) -> list[Doubt]:
    trials = _Trials(rules)
    for seating in range(_SEATINGS):
        if table := bare_table(rules, _dealt_roles(rules, players, Random(seating))):
            trials.explore(table, tries_killers=seating == 0 or players in rules.book.uncertain_roles)
    tallies: dict[DoubtKind, _Tally] = {"killer": trials.kills, "order": trials.falls}
    doubts = []
    for kind, tally in tallies.items():
        if tally.odd:
            doubts.append(tally.as_doubt(kind, rules, players))
    return doubts


def find_welcome_falls(rules: Rules, players: int) -> list[Doubt]:
    """Finds the roles whose chance rises if they are the first to fall. No bot seeks its own fall."""
    outlook = outlook_at(rules, players)
    doubts = []
    for role in outlook.kinds:
        if_first_to_fall = outlook.endings.chance(without(outlook.roles, role), -role)
        gain = if_first_to_fall - outlook.endings.chance(outlook.roles, role)
        if gain >= _CLEAR_GAIN:
            doubts.append(Doubt("own-fall", players, victim=rules.book.kinds[role].id))
    return doubts


def _dealt_roles(rules: Rules, players: int, chance: Random) -> tuple[int, ...]:
    listed = rules.book.tables[players]
    uncertain = rules.book.uncertain_roles.get(players, ())
    certain = listed[: len(listed) - len(uncertain)]
    roles = [*certain, *chance.sample(uncertain, players - len(certain))]
    chance.shuffle(roles)
    return tuple(roles)


class _Trials:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.falls = _Tally()  # with no killer; the odd ones are not as the bots expect
        self.kills = _Tally()  # the odd ones turn out otherwise than with no killer

    def explore(self, full_table: Position, tries_killers: bool) -> None:
        """Goes through the sets of survivors that a game can come to, the largest first."""
        most_kills = self.kills.tried + _MOST_TRIES
        most_falls = self.falls.tried + _MOST_TRIES
        tables = deque([full_table])
        seen = set[tuple[int, ...]]()
        while tables and self.falls.tried < most_falls:
            table = tables.popleft()
            for victim in self._one_of_each_role(table):
                after = self._try_fall(table, victim)
                if after is None:
                    continue
                if tries_killers and self.kills.tried < most_kills:
                    self._try_kills(table, victim, after)
                alive = self._roles_in_game(after)
                if after.winners is None and alive not in seen:
                    seen.add(alive)
                    tables.append(after)

    def _try_fall(self, table: Position, victim: int) -> Position | None:
        after = after_elimination(table, victim, NOBODY, turn=victim)
        if after:
            self.falls.tried += 1
            if not is_as_expected(self._rules, after):
                self.falls.odd.append((roles_by_seat(self._rules, table)[victim], NOBODY))
        return after

    def _try_kills(self, table: Position, victim: int, unkilled: Position) -> None:
        roles = roles_by_seat(self._rules, table)
        for killer in self._one_of_each_role(table, but=victim):
            for turn in (killer, victim):
                after = after_elimination(table, victim, killer, turn)
                if after is None:
                    continue
                self.kills.tried += 1
                if after.winners != unkilled.winners or self._roles_differ(after, unkilled):
                    self.kills.odd.append((roles[victim], roles[killer]))

    def _roles_differ(self, one: Position, other: Position) -> bool:
        return roles_by_seat(self._rules, one) != roles_by_seat(self._rules, other)

    def _roles_in_game(self, table: Position) -> tuple[int, ...]:
        roles = roles_by_seat(self._rules, table)
        return tuple(sorted(roles[seat] for seat in table.players()))

    def _one_of_each_role(self, table: Position, but: int = NOBODY) -> Iterator[int]:
        roles = roles_by_seat(self._rules, table)
        yield from {roles[seat]: seat for seat in table.players() if seat != but}.values()

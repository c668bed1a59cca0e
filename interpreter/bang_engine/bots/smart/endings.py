"""Asks the rules who wins with each set of survivors.

A *key* stands for one player. It is his role while he lives, and the negative of that once he has fallen.
"""

from __future__ import annotations

from contextlib import suppress
from fractions import Fraction
from functools import cached_property

from ...position import Engine, Position, RuleError, TrialAllowance

Roles = tuple[int, ...]  # in order, with a role as often as players have it
NOBODY = 0
MOST_LIVES = 3  # a rule may spare a player the first times that he would be eliminated


class Endings:
    """`dealt` has the same roles as `roles`, by their names in that engine."""

    def __init__(self, engine: Engine, roles: Roles, dealt: Roles) -> None:
        self._engine = engine
        self._roles = roles
        self._dealt = dealt
        self._allowance = TrialAllowance()
        self._winners: dict[Roles, list[int] | None] = {}
        self._chances: dict[tuple[Roles, int], Fraction] = {}

    def winners(self, alive: Roles) -> list[int] | None:
        """Gives their keys, or None if those survivors do not decide the game."""
        return self._answer(alive) if self.by_survivors else None

    def chance(self, alive: Roles, key: int) -> Fraction:
        """Gives that player's chance to win, if the living fell in a random order.

        Where the rules name no winner even then, the last one standing is taken to win.
        """
        if (alive, key) not in self._chances:
            winners = self.winners(alive)
            if winners is not None:
                found = Fraction(key in winners)
            elif len(alive) < 2:
                found = Fraction(key in alive)
            else:
                found = sum((self._chance_after(alive, role, key) for role in alive), Fraction()) / len(alive)
            self._chances[alive, key] = found
        return self._chances[alive, key]

    def _chance_after(self, alive: Roles, falling: int, key: int) -> Fraction:
        after = without(alive, falling)
        if key != falling:
            return self.chance(after, key)
        it_is_he = Fraction(1, alive.count(falling))
        return it_is_he * self.chance(after, -key) + (1 - it_is_he) * self.chance(after, key)

    @cached_property
    def by_survivors(self) -> dict[Roles, list[int]]:
        """Gives the winners for each set of survivors that a game can end with.

        If everybody wins whoever survives, something else decides, such as points of which nobody has any yet.
        """
        if not self._survivors_can_decide:
            return {}
        endings: dict[Roles, list[int]] = {}
        reached = {self._roles}
        while reached:
            endings |= {alive: found for alive in reached if (found := self._answer(alive)) is not None}
            reached = {without(alive, role) for alive in reached - endings.keys() for role in alive}
        is_always_a_tie = all(len(winners) == len(self._roles) for winners in endings.values())
        return {} if is_always_a_tie else endings

    @cached_property
    def _survivors_can_decide(self) -> bool:
        """They cannot if a seat has no role, or if nobody can ever be eliminated."""
        if not all(self._roles):
            return False
        try:
            return any(_eliminate(self._staged_table(), seat) for seat in range(1, len(self._roles) + 1))
        except RuleError:
            return True

    def _answer(self, alive: Roles) -> list[int] | None:
        if alive not in self._winners:
            self._winners[alive] = self._ask(alive)
        return self._winners[alive]

    def _ask(self, alive: Roles) -> list[int] | None:
        fallen = self._fallen_seats(alive)
        with suppress(RuleError):
            table = self._staged_table()
            for seat in fallen[1:]:
                table.run("retire", seat)
            # An ability may test for victory at an elimination, so the last to leave does so by one.
            if fallen and not _eliminate(table, fallen[0]):
                table.run("retire", fallen[0])
            settle_if_open(table)
            if table.winners is not None:
                return [-self._roles[seat - 1] if seat in fallen else self._roles[seat - 1] for seat in table.winners]
        return None

    def _fallen_seats(self, alive: Roles) -> list[int]:
        fallen = []
        for seat, role in enumerate(self._roles, 1):
            if role in alive:
                alive = without(alive, role)
            else:
                fallen.append(seat)
        return fallen

    def _staged_table(self) -> Position:
        return staged_table(self._engine, self._dealt, self._allowance)


def staged_table(engine: Engine, roles: Roles, allowance: TrialAllowance) -> Position:
    """Seats the roles in that order, with no character and no cards. Raises `RuleError`."""
    table = engine.new(len(roles), roles, 0, journal=False, asks_all=False).on_trial(allowance)
    cards = range(len(table.faces) - len(roles), len(table.faces))  # the further copies come last
    for seat, card in enumerate(cards, 1):
        table.put(card, engine.location(engine.book.symbols.zones["role"], seat))
    table.set_turn(1)
    table.run("stage")
    return table


def try_to_eliminate(table: Position, victim: int, killer: int) -> None:
    """Goes on until he is out, the game is over or somebody is asked, unless the rules spare him every time.

    The table is not settled while he is spared, since the game could then end with him among the survivors.
    """
    for _ in range(MOST_LIVES):
        table.run("eliminate", victim, killer)
        if victim not in table.players():
            settle_if_open(table)
        if _has_come_to_something(table, victim):
            return


def settle_if_open(table: Position) -> None:
    """Runs the waiting abilities, unless somebody is asked or has won. A second victory would replace the first."""
    if table.question is None and table.winners is None:
        table.settle()


def _eliminate(table: Position, victim: int) -> bool:
    """Says whether it has come to anything."""
    try_to_eliminate(table, victim, NOBODY)
    return _has_come_to_something(table, victim)


def _has_come_to_something(table: Position, victim: int) -> bool:
    return table.question is not None or table.winners is not None or victim not in table.players()


def without(roles: Roles, role: int) -> Roles:
    """Takes out one of that role, if there is any."""
    if role not in roles:
        return roles
    at = roles.index(role)
    return roles[:at] + roles[at + 1 :]

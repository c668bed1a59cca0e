"""Bare tables: the roles in their seats, with no character and no cards, where only the rules of victory matter."""

from __future__ import annotations

from ...api.rules import Rules
from ...bots.smart.endings import settle_if_open, staged_table, try_to_eliminate
from ...position import Position, RuleError, TrialAllowance


def bare_table(rules: Rules, roles: tuple[int, ...]) -> Position | None:
    """Seats the roles in that order. Gives None if the rules cannot do without a set-up."""
    try:
        table = staged_table(rules.engine, roles, TrialAllowance())
        table.settle()
    except RuleError:
        return None
    return None if table.question or table.winners is not None else table


def after_elimination(table: Position, victim: int, killer: int, turn: int) -> Position | None:
    """Gives a copy in which the victim has fallen, if he can. Gives None if the rules fail there, or ask somebody."""
    after = table.copy()
    after.set_turn(turn)
    try:
        try_to_eliminate(after, victim, killer)
        settle_if_open(after)
    except RuleError:
        return None
    return None if after.question and after.winners is None else after


def roles_by_seat(rules: Rules, position: Position) -> dict[int, int]:
    """Gives the name of each seat's role, or 0 if it has none."""
    slot = rules.book.symbols.zones["role"]
    roles = dict.fromkeys(sorted(position.seats), 0)
    for seat in roles:
        for card in position.cards(slot, seat):
            roles[seat] = position.names[card]
    return roles

"""Bare tables: the roles in their seats, with no character and no cards, where only the rules of victory matter."""

from __future__ import annotations

from ...api.rules import Rules
from ...position import Position, RuleError, TrialAllowance

NOBODY = 0
_MOST_LIVES = 3  # a rule may spare a player the first times that he would be eliminated


def bare_table(rules: Rules, roles: tuple[int, ...]) -> Position | None:
    """Seats the roles in that order. Gives None if the rules cannot do without a set-up."""
    table = rules.engine.new(len(roles), roles, 0, journal=False, asks_all=False).on_trial(TrialAllowance())
    cards = range(len(table.faces) - len(roles), len(table.faces))  # the further copies come last
    for seat, card in enumerate(cards, 1):
        table.put(card, rules.engine.location(rules.book.symbols.zones["role"], seat))
    table.set_turn(1)
    try:
        table.run("stage")
        table.settle()
    except RuleError:
        return None
    return None if table.question or table.winners is not None else table


def after_elimination(
    table: Position, victim: int, killer: int, turn: int, tries: int = _MOST_LIVES
) -> Position | None:
    """Gives a copy in which the victim has fallen, if he can. Gives None if the rules fail there, or ask somebody."""
    after = table.copy()
    after.set_turn(turn)
    try:
        for _ in range(tries):
            if after.run("eliminate", victim, killer):
                after.settle()
            if after.question or after.winners is not None or victim not in after.players():
                break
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

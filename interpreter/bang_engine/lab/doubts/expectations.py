"""Holds a table against what the bots have read in the rules of victory."""

from __future__ import annotations

from ...api.rules import Rules
from ...bots.smart.library import knowledge_of
from ...bots.smart.outlook import Outlook
from ...position import Position
from .tables import NOBODY, after_elimination, bare_table, roles_by_seat


def outlook_at(rules: Rules, players: int) -> Outlook:
    """Gives the bots' reading for the roles that such a table deals."""
    return knowledge_of(rules).outlook(tuple(sorted(rules.book.tables[players])), players)


def is_as_expected(rules: Rules, position: Position) -> bool:
    """Whether the game goes on, or has the winners, just as one would say from the surviving roles."""
    roles = roles_by_seat(rules, position)
    survivors = position.copy().value("survivors") or ()
    if _bots_expect(rules, roles, survivors, position.winners):
        return True
    return _only_a_reprieve_differs(rules, roles, survivors, position.winners)


def _bots_expect(
    rules: Rules, roles: dict[int, int], survivors: tuple[int, ...], winners: tuple[int, ...] | None
) -> bool:
    if len(roles) in rules.book.uncertain_roles:
        outlook = outlook_at(rules, len(roles))
    else:  # a spare role may have come in
        outlook = knowledge_of(rules).outlook(tuple(sorted(roles.values())), len(roles))
    alive = tuple(sorted(roles[seat] for seat in survivors))
    if winners is None:
        return outlook.winners(alive) is None
    for seat, role in roles.items():
        chance = outlook.chance(alive, role if seat in survivors else -role)
        if chance != (seat in winners):
            return False
    return True


def _only_a_reprieve_differs(
    rules: Rules, roles: dict[int, int], survivors: tuple[int, ...], winners: tuple[int, ...] | None
) -> bool:
    """Where a rule spares a player once, the bots take the game to last one fall longer. They know their foes still."""
    table = bare_table(rules, tuple(roles.values()))
    fallen = [seat for seat in roles if seat not in survivors]
    if table is None or not any(_is_spared(table, seat) for seat in fallen):
        return False
    for seat in fallen:
        table.run("retire", seat)
    table.settle()
    return table.winners == winners


def _is_spared(table: Position, seat: int) -> bool:
    after = after_elimination(table, seat, NOBODY, turn=seat, tries=1)
    return after is not None and seat in after.players()

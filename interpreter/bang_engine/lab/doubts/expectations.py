"""Holds a table against what the bots have read in the rules of victory."""

from __future__ import annotations

from ...api.rules import Rules
from ...bots.smart.library import knowledge_of
from ...bots.smart.outlook import Outlook
from ...position import Position
from ..outcomes import survivors_at
from .tables import roles_by_seat


def outlook_at(rules: Rules, players: int) -> Outlook:
    """Gives the bots' reading for the roles that such a table deals."""
    return knowledge_of(rules).outlook(tuple(sorted(rules.book.tables[players])), players)


def is_as_expected(rules: Rules, position: Position) -> bool:
    """Says whether the game goes on, or has the winners, just as one would say from the surviving roles."""
    roles = roles_by_seat(rules, position)
    if len(roles) in rules.book.uncertain_roles:
        endings = outlook_at(rules, len(roles)).endings
    else:  # a spare role may have come in
        endings = knowledge_of(rules).outlook(tuple(sorted(roles.values())), len(roles)).endings
    survivors = survivors_at(rules, position)
    alive = tuple(sorted(roles[seat] for seat in survivors))
    if position.winners is None:
        return endings.winners(alive) is None
    for seat, role in roles.items():
        chance = endings.chance(alive, role if seat in survivors else -role)
        if chance != (seat in position.winners):
            return False
    return True

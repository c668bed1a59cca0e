"""What the players are told of a game that has gone back because its moves are damaged.

A notice names no move, since spectators read it and a move may name a secret card.
"""

from __future__ import annotations

import re
from enum import Enum

from ...wording import Sentence, in_sequence, verbatim

_NUMBER = re.compile(r"[0-9]{1,9}")


class MoveFault(Enum):
    """Why the game went back to a move. Each value is the key of a sentence."""

    NO_LONGER_FITS = "table-problems.move-no-longer-fits"
    MISSING = "table-problems.move-missing"
    DAMAGED = "table-problems.move-damaged"


def setback_notice(fault: MoveFault, number: int, is_move_kept: bool, later_moves: int) -> Sentence:
    """`number` counts from 1. The database still has `later_moves` of those that came after that move."""
    kept = None
    if is_move_kept and later_moves:
        kept = Sentence("table-problems.move-and-later-kept", count=later_moves)
    elif is_move_kept:
        kept = Sentence("table-problems.move-kept")
    elif later_moves:
        kept = Sentence("table-problems.later-kept")
    return in_sequence(Sentence(fault.value, number=number), kept)


def stored_notice(text: str) -> Sentence:
    """Finds the notice that reads so, since the database holds it in English. Any other text is shown as it is."""
    numbers = [int(each) for each in _NUMBER.findall(text)]
    if numbers:
        for notice in _possible_notices(number=numbers[0], later_moves=numbers[-1]):
            if str(notice) == text:
                return notice
    return verbatim(text)


def _possible_notices(number: int, later_moves: int) -> list[Sentence]:
    notices = []
    for fault in MoveFault:
        for is_move_kept in (True, False):
            notices.append(setback_notice(fault, number, is_move_kept, later_moves))
            notices.append(setback_notice(fault, number, is_move_kept, later_moves=0))
    return notices

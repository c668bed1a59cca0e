"""What work costs in steps. Whatever a pack can make long or repeat must be paid for, so that steps bound time.

The interpreter pays as it goes, and compiled code as `compiler/work.py` says. Both pay for one `scan` of each list that
an operation is given. An operation that does more than that, or that loops over a part of the state, pays here.
"""

from __future__ import annotations

from collections.abc import Sized
from typing import TypeVar

from .allowance import ALLOWANCES_OF_A_TURN, STEPS
from .errors import overrun
from .program import Instance
from .state import State

Items = TypeVar("Items", bound=Sized)

SHORT = 16  # a list of no more items is covered by the price of the operation that goes through it
SCANNED_PER_STEP = 50  # items that Python's own code searches, adds or copies
HASHED_PER_STEP = 12  # items that it puts into a set
WALKED_PER_STEP = 3  # items that a plain loop of ours looks at
CALL = 5  # of a routine by the kernel, with the work that a compiled routine may do unpaid
RECORD = 8  # an event, a note or an entry of the journal. This price bounds memory too
_COPIED_PER_STEP = 16  # items of a state. A trace keeps each copy, so this price bounds memory too
_FORCED_ANSWER = 300  # with all that a frontend does to make a move
PLENTY = STEPS * 9 // 10  # with so many left, an answer that is given on the spot need not be settled for

# Each of these may go through a whole zone, for which its caller pays the layout's `shift_steps`.
ZONE_SCANS = frozenset({"position", "deal", "shift"})
# These operations take as long with any list, or pay for it themselves.
GLANCES = frozenset({
    "any", "no", "count", "first", "last", "item", "nth", "random", "call", "numbers", "modify", "forbidden",
    "record", "record_play", "record_trigger", "required", "needed", "modified", "narrate", "move", "bury", "reveal",
})  # fmt: skip


def spend(s: State, steps: int) -> None:
    """Ends the move with a `RuleError` if it has too few."""
    s.steps -= steps
    if s.steps < 0:
        overrun()


def scan(s: State, items: Items) -> Items:
    """Pays for searching or copying the items, and gives them back."""
    if len(items) > SHORT:
        spend(s, len(items) // SCANNED_PER_STEP)
    return items


def hashed(s: State, items: Items) -> Items:
    """Pays for putting the items into a set, or for any other pass of that price, and gives them back."""
    if len(items) > SHORT:
        spend(s, len(items) // HASHED_PER_STEP)
    return items


def walk(s: State, items: Items) -> Items:
    """Pays for a loop over the items, and gives them back."""
    s.steps -= len(items) // WALKED_PER_STEP
    if s.steps < 0:
        overrun()
    return items


def listening(s: State, hook: int) -> list[Instance]:
    """Pays for a call of each ability that listens to the hook, and gives them."""
    instances = s.live[hook]
    s.steps -= CALL * len(instances)
    if s.steps < 0:
        overrun()
    return instances


def pay_for_copy(s: State) -> None:
    """Pays for one `State.copy`."""
    items = len(s.zones) + len(s.known) + len(s.counters) + len(s.live) + len(s.events) + len(s.uses) + len(s.frames)
    spend(s, CALL + items // _COPIED_PER_STEP)


def pay_for_answer(s: State, is_real_choice: bool) -> None:
    """Only a real choice renews the allowance, since frontends pass and make forced moves by themselves."""
    allowed = s.allowance.steps
    if is_real_choice and s.turn_steps < ALLOWANCES_OF_A_TURN * allowed:
        s.turn_steps += allowed - s.steps
        s.steps = allowed
    else:
        spend(s, _FORCED_ANSWER)

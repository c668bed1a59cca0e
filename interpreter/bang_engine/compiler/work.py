"""Bounds what compiled code does between two payments, so that it pays its steps seldom and yet pays for everything.

The `Writer` adds up the work of what it writes, counting 1 for a node of the tree. A function may do its `free_work`
unpaid, because each caller counts that much for the call. One that may do more pays as it starts. So does one function
in any circle of calls, since its work includes that of a call. The first passes of a loop count as plain work, and the
loop pays only if it has more.
"""

from __future__ import annotations

from ..language import tree as d
from ..language import types as t
from ..language.limits import LIST, SEATS
from ..machine.metering import CALL, RECORD

WORK_PER_STEP = 50  # the nodes that compiled code gets through in the time of one step
KERNEL_CALL = 20
FREE_LOOP = 120 * WORK_PER_STEP  # the most work that a loop's first passes may have
FEW_LISTENERS = 6  # the first passes of a loop over a hook
LONGEST_PREPAID = 600  # a scan of so many items counts as plain work
UNBOUNDED = 1000 * LIST  # as the length of a list

_ROUTINE = CALL * WORK_PER_STEP  # the kernel pays for this much when it calls a routine
_FREE_WORK = {"test": 40, "value": 160, "guard": 160, "action": 4 * _ROUTINE}
_CALL = 5  # of one compiled function by another
_TEMPLATE = 1
_FREE_LINES = 300
_COMPILING_A_LINE = 80 * WORK_PER_STEP
_RECORDING = ("record", "record_play", "record_trigger", "count_use")
_BOUNDED = ("count", "counter", "mark", "printed", "rank", "times", "gap", "seats", "position")
_CALLING = ("list_as", "list_as_others", "proposing", "proposed_targets", "trigger", "replace")
_OPERATIONS = {
    **dict.fromkeys(_RECORDING, RECORD * WORK_PER_STEP),
    **dict.fromkeys(_CALLING, _ROUTINE),
    **dict.fromkeys(("distinct", "without", "set_counter", "set_mark", "set_field", "seats", "shift"), WORK_PER_STEP),
    **dict.fromkeys(("list", "min", "max", "named_among", "list_play"), KERNEL_CALL // 2),
    **dict.fromkeys(("deal", "enqueue", "active", "random", "random_card"), 3 * WORK_PER_STEP),
}


def free_work(kind: str) -> int:
    """What a routine of that kind may do without paying."""
    return _FREE_WORK.get(kind, _ROUTINE)


def work_of_call(kind: str) -> int:
    """What the caller of a routine of that kind counts."""
    return _CALL + free_work(kind)


def work_of(operation: d.Operation, has_template: bool) -> int:
    """What the operation does on short lists, apart from what the kernel pays for."""
    if operation.name in _OPERATIONS:
        return _OPERATIONS[operation.name]
    if operation.waits:
        return _ROUTINE
    return _TEMPLATE if has_template else KERNEL_CALL


def work_of_compiling(lines: int) -> int:
    """Each pause of a routine gets a function of all that follows it, and one move may reach hundreds of those.

    A long one pays for being compiled at every call, so that a game does not depend on what was compiled before.
    """
    return max(0, lines - _FREE_LINES) * _COMPILING_A_LINE


def steps_for(work: int) -> int:
    """Rounds up, so that no payment is free."""
    return -(-work // WORK_PER_STEP)


def may_double(node: d.Operation) -> bool:
    """Whether a loop could make a very long number with it. Adding one that is bounded never does."""
    return node.name in ("plus", "minus", "sum") and not any(map(_is_bounded, node.parts))


def _is_bounded(number: d.Expression) -> bool:
    if d.is_operation(number, "plus", "minus"):
        return all(map(_is_bounded, number.parts))
    return isinstance(number, d.Constant) or (number.type is t.NUMBER and d.is_operation(number, *_BOUNDED))


def longest(items: d.Expression, cards: int = UNBOUNDED) -> int:
    """The most items that the list can have, in a game with so many cards."""
    match items:
        case d.Operation(name="contents"):
            return cards
        case d.Operation(name="players" | "others" | "everyone"):
            return SEATS
        case d.Operation(name="alone" | "list" | "numbers"):
            return len(items.parts)
        case d.Operation(name="joined"):
            return sum(longest(each, cards) for each in items.parts)
        case d.Operation(name="without" | "names" | "distinct" | "reversed", parts=(source, *_)):
            return longest(source, cards)
        case d.Constant(value=value):
            return len(value or ())
        case d.Each(parts=(source, _, make)):
            return longest(source, cards) * (longest(make, cards) if make.type.item else 1)
    return UNBOUNDED

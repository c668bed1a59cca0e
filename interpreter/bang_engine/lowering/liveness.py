"""Which locals a routine still needs after each statement: all that a pause there has to keep."""

from __future__ import annotations

from ..language import tree as d

Slots = frozenset[str]
_NONE: Slots = frozenset()


def live_after(block: d.Block) -> dict[int, Slots]:
    """By the `id` of each statement."""
    found: dict[int, Slots] = {}
    _live_before(block, _NONE, _NONE, found)
    return found


def _live_before(block: d.Block, live: Slots, after_loop: Slots, found: dict[int, Slots] | None) -> Slots:
    for statement in reversed(block):
        if found is not None:
            found[id(statement)] = live
        match statement:
            case d.Evaluate(slot=slot):
                live -= {slot}
            case d.Return():
                live = _NONE
            case d.Break():
                live = after_loop
            case d.If(body=body, otherwise=otherwise):
                live = _live_before(body, live, after_loop, found) | _live_before(otherwise, live, after_loop, found)
            case d.Loop() | d.For():  # a further pass needs what the first one does
                own = {statement.slot} if isinstance(statement, d.For) else set()
                at_start = _live_before(statement.body, _NONE, live, None) - own | (live if own else _NONE)
                if found is not None:
                    _live_before(statement.body, at_start, live, found)
                live = at_start
        live = live.union(*map(d.locals_in, statement.parts))
    return live

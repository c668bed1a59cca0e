"""Lets a function stop for a player and go on later, from plain data.

A generator cannot be copied, and a game must be. So a call that may wait gives `WAIT`. Its caller then appends a frame
to `s.frames`, and gives `WAIT` too. A frame holds a function made of all that follows, and the locals that this needs.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ..language import tree as d
from ..language import types as t
from ..lowering.liveness import live_after
from ..lowering.steps import number, test

_Sequel = Callable[[d.Block], d.Block]  # from what is left of a block to what is left of the routine


class Pause(NamedTuple):
    statement: d.Evaluate
    kept: list[str]
    rest: Callable[[], d.Block]


def _waits(statement: d.Statement) -> bool:
    return isinstance(statement, d.Evaluate) and isinstance(call := statement.parts[0], d.Operation) and call.waits


def with_indexed_loops(block: d.Block, depth: int = 0) -> d.Block:
    """Python's `for` cannot be kept in a frame, so one that may wait counts its place in a local."""
    result: d.Block = ()
    for each in block:
        body, otherwise = with_indexed_loops(each.body, depth + 1), with_indexed_loops(each.otherwise, depth + 1)
        if not (isinstance(each, d.For) and any(map(_waits, d.statements_in(body)))):
            result += (replace(each, body=body, otherwise=otherwise),)
            continue
        place, (items, at) = each.place, (d.Local(t.NUMBER, (), f"{name}{depth}") for name in ("items", "at"))
        step = (
            d.If(place, (test("same", at, test("count", items)),), (d.Break(place, ()),)),
            d.Evaluate(place, (test("nth", items, at),), slot=each.slot),
            d.Evaluate(place, (test("plus", at, number(1)),), slot=at.slot),
        )
        start = d.Evaluate(place, each.parts, slot=items.slot), d.Evaluate(place, (d.ZERO,), slot=at.slot)
        result += (*start, d.Loop(place, (), step + body))
    return result


def pauses_in(body: d.Block, always_kept: list[str]) -> Iterator[Pause]:
    live = live_after(body)
    for statement, sequel in _waiting(body, lambda rest: rest):
        yield Pause(statement, sorted({*live[id(statement)], *always_kept} - {statement.slot}), partial(sequel, ()))


def _waiting(block: d.Block, sequel: _Sequel) -> Iterator[tuple[d.Evaluate, _Sequel]]:
    for at, statement in enumerate(block, 1):
        onward = partial(_onward, sequel, block, at)
        if isinstance(statement, d.Evaluate) and _waits(statement):
            yield statement, onward
        yield from _waiting(
            statement.body, partial(_looping, onward, statement) if type(statement) is d.Loop else onward
        )
        yield from _waiting(statement.otherwise, onward)


def _onward(sequel: _Sequel, block: d.Block, start: int, rest: d.Block) -> d.Block:
    return sequel(rest + block[start:])


def _looping(onward: _Sequel, loop: d.Statement, rest: d.Block) -> d.Block:
    """The rest of this pass and then the further ones, inside a loop of one pass for `break` to leave."""
    return onward((d.Loop(loop.place, (), (*rest, loop, d.Break(loop.place, ()))),))

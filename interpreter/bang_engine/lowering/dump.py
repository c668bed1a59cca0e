"""A routine as text, to see what a card has become."""

from __future__ import annotations

from collections.abc import Iterator

from ..language import tree as d
from .routines import Routine


def dump(routine: Routine) -> str:
    return "\n".join((f"{routine.kind} {routine.name}({', '.join(routine.parameters)})", *_lines(routine.body, "  ")))


def _lines(block: d.Block, indent: str) -> Iterator[str]:
    for statement in block:
        word = type(statement).__name__.lower()
        if isinstance(statement, d.Evaluate | d.For):
            word = f"for {statement.slot} in" if word == "for" else statement.slot and f"{statement.slot} ="
        yield indent + " ".join(filter(None, (word, *map(_text, statement.parts))))
        yield from _lines(statement.body, f"{indent}  ")
        if statement.otherwise:
            yield from (f"{indent}else", *_lines(statement.otherwise, f"{indent}  "))


def _text(expression: d.Expression) -> str:
    parts = list(map(_text, expression.parts))
    match expression:
        case d.Operation(name=name, about=about):
            about = f"[{about.name}]" if hasattr(about, "name") else ""
            return f"{name}{about}({', '.join(parts)})"
        case d.Logic(operator=operator):
            return f"({f' {operator} '.join(parts)})"
        case d.Each(slot=slot):
            return f"[{parts[2]} for {slot} in {parts[0]} if {parts[1]}]"
        case d.Constant(value=shown) | d.Local(slot=shown):
            return str(shown)
    return "(if {} then {} else {})".format(*parts)

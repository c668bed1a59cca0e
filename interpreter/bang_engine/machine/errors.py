"""Faults of a pack that only show while a game runs."""

from __future__ import annotations

import traceback
from collections.abc import Iterable

from ..compiler.code import FILE_NAME
from ..compiler.layout import ABILITY, PLAY, TRIGGER
from ..language.source import Place, printable
from .state import State

_LONGEST_CHAIN = 12


class RuleError(Exception):
    """A pack's effect could not go on. The game stays at its last decision.

    `chain` says what was running, innermost first, each as `file:line:column: name`. `invariant` is the id of the
    invariant that failed, if one did.
    """

    def __init__(self, message: str, chain: Iterable[str] = (), invariant: str = "") -> None:
        self.message, self.chain, self.invariant = message, tuple(chain), invariant
        super().__init__(message, self.chain, invariant)

    def __str__(self) -> str:
        return printable("\n  ".join((self.message, *self.chain)))


def located(error: RuleError | RecursionError, s: State) -> RuleError:
    """The same fault, with the lines that led to it and the abilities that ran last."""
    program, links = s.program, list[tuple[Place | None, str]]()
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if frame.f_code.co_filename == FILE_NAME:
            links.append(program.module.origins[line - 1])
    for event in s.events[:-200:-1]:
        if event[0] in (PLAY, TRIGGER):
            ability = program.book.abilities[event[ABILITY]]
            if all(name != ability.name for _, name in links):
                links.append((ability.place, ability.name))
    chain = [f"{place}: {name}" for place, name in dict.fromkeys(links) if place][:_LONGEST_CHAIN]
    if isinstance(error, RecursionError):
        return RuleError("These effects call each other without end.", chain)
    return RuleError(error.message, (*error.chain, *chain), error.invariant)

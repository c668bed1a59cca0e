"""Faults of a pack that only show while a game runs."""

from __future__ import annotations

from collections.abc import Iterable

from ..language.names import printable

CALL_WITHOUT_END = "These effects call each other without end."
_RAN_TOO_LONG = "These effects ran too long without reaching a decision. Is there a loop with no way out?"


class RuleError(Exception):
    """A pack's effect could not go on. The game stays at its last decision.

    `chain` says what was running, innermost first, each as `file:line:column: name`. `invariant` is the id of the
    invariant that failed, if one did.
    """

    def __init__(self, message: str, chain: Iterable[str] = (), invariant: str = "") -> None:
        self.message, self.chain, self.invariant = message, tuple(chain), invariant
        super().__init__(message, self.chain, invariant)

    @property
    def is_endless(self) -> bool:
        """Whether the fault is that some effects never end."""
        return self.message.startswith((_RAN_TOO_LONG, CALL_WITHOUT_END))

    def __str__(self) -> str:
        return printable("\n  ".join((self.message, *self.chain)))


def overrun() -> None:
    """For when a move has spent all its steps."""
    raise RuleError(_RAN_TOO_LONG)

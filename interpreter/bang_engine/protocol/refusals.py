"""How a service says no."""

from __future__ import annotations

from ..wording import Sentence, WordedError


class Refusal(WordedError):
    """A request is refused, and has changed nothing.

    Programs read its `reason`, which docs/protocol.md lists, and its `details`. People read its sentence.
    """

    def __init__(self, reason: str, sentence: Sentence, **details: object) -> None:
        super().__init__(sentence)
        self.reason = reason
        self.details = details

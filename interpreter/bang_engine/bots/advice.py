"""A bot's choice, with its reasons."""

from __future__ import annotations

from dataclasses import dataclass

from ..api.records import Option


@dataclass(frozen=True)
class Advice:
    """All of it rests only on what the deciding player may know. Every chance runs from 0 to 1."""

    options: tuple[tuple[Option, float], ...]  # its best few, each with his chance of winning after it
    beliefs: dict[str, dict[str, float]]  # for each player, the chance of each role that he may have

    @property
    def option(self) -> Option:
        """Its choice."""
        return self.options[0][0]

    @property
    def chance(self) -> float:
        """That he wins, if he makes that choice."""
        return self.options[0][1]

"""Writes the command that shows one of a study's games again."""

from __future__ import annotations

from dataclasses import dataclass

from ..api.commands import command_line
from .outcomes import Outcome


@dataclass(frozen=True)
class Watch:
    """What it takes to show any game that the same bots played under the same rules."""

    flags: tuple[str, ...]  # all but those of the deal

    def command(self, outcome: Outcome) -> str:
        deal = "--players", outcome.players, "--seed", outcome.seed
        return command_line("bang", "play", "--watch", *deal, *self.flags)

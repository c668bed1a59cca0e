"""The bot that picks any option, each as likely as the next."""

from __future__ import annotations

import random
from collections.abc import Sequence

from ..api.records import Option
from ..api.rules import Rules
from ..position import Position
from .seat import Seat


class RandomBot:
    def __init__(self, rules: Rules, seed: int) -> None:
        # Python promises that `random()` gives the same numbers for one integer seed in every version.
        self.draw = random.Random(seed).random

    def choose(self, seat: Seat) -> Option:
        return seat.decision.options[int(self.draw() * len(seat.decision.options))]

    @staticmethod
    def pick_all(waiting: Sequence[tuple[RandomBot, Position]]) -> list[int]:
        """The index of that same choice for each, straight from his position."""
        return [int(bot.draw() * len(s.question.options)) for bot, s in waiting if s.question]

"""The bot that picks any option, each as likely as the next."""

from __future__ import annotations

import random

from ..machine.chance import root


class RandomBot:
    """Each seat has its own stream, and a forced choice spends none of it."""

    def __init__(self, seed: int, seat: int) -> None:
        # Python promises that `random()` gives the same numbers for one integer seed in every version.
        self._draw = random.Random(int.from_bytes(root(seed, f"bot {seat}"))).random

    def pick(self, options: int) -> int:
        return int(self._draw() * options) if options > 1 else 0

"""The bot that picks any option, each as likely as the next."""

from __future__ import annotations

from ..machine.chance import root

_MASK = (1 << 64) - 1


class RandomBot:
    """Each seat has its own stream, and a forced choice spends none of it."""

    def __init__(self, seed: int, seat: int) -> None:
        self._state = int.from_bytes(root(seed, f"bot {seat}")[:8])

    def pick(self, options: int) -> int:
        if options == 1:
            return 0
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) & _MASK  # Knuth's MMIX generator
        return (self._state >> 32) * options >> 32

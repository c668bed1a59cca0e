"""What has been shown to stall, and the search by halves that narrows a group down to it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from .bench import Deal
from .samples import Cause, Comparison


@dataclass(frozen=True)
class Stall:
    ids: tuple[str, ...]  # there are none if only the pack as a whole can be blamed
    deal: Deal  # with which it was measured
    comparison: Comparison
    is_against_plain: bool = False  # it was compared with the game without the pack, and not just without these ids
    is_immortal: bool = False  # its holder is never eliminated while he has it in play
    takers: tuple[str, ...] = ()  # the cards and characters that took it from him, and that the deal therefore lacks

    @property
    def cause(self) -> Cause | None:
        return Cause.IMMORTAL if self.is_immortal else self.comparison.cause()


def fewest(ids: list[str], suffice: Callable[[list[str]], bool]) -> list[str]:
    """Gives some of the ids that suffice, of which none can be spared. All of them together must suffice.

    This is Junker's QuickXplain, whose number of tests grows with the logarithm of the number of ids.
    """

    def needed(among: list[str], given: list[str], is_given_new: bool) -> list[str]:
        if is_given_new and suffice(given):
            return []
        if len(among) < 2:
            return among
        first_half = among[: len(among) // 2]
        second_half = among[len(among) // 2 :]
        of_second = needed(second_half, given + first_half, True)
        return needed(first_half, given + of_second, bool(of_second)) + of_second

    return needed(ids, [], False)

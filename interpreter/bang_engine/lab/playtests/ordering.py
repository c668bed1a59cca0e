"""Puts the versions of the rules in order, by what travels with their games if there is any such thing."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...api.rules import Rules
from .games import PlayedGame

Evidence = Literal["pack_version", "time_of_play", "file_time"]
_LEADING_NUMBERS = re.compile(r"[vV]?(\d{1,9}(?:[.-]\d{1,9})*)")


class Release(NamedTuple):
    """The `version` of each pack that gives one in numbers."""

    packs: tuple[str, ...]
    numbers: tuple[tuple[int, ...], ...]  # by pack, such as (1, 10) for 1.10

    @classmethod
    def of(cls, rules: Rules) -> Release:
        numbers = {}
        for pack in sorted(rules.packs):
            if found := _LEADING_NUMBERS.match(rules.texts("en").get("packs", pack, "version")):
                numbers[pack] = tuple(map(int, re.split("[.-]", found[1])))
        return cls(tuple(numbers), tuple(numbers.values()))


class Age(NamedTuple):
    """All that tells when a version came."""

    release: Release
    time: float  # of its first game; if any of its games is dated, only those count
    is_dated: bool

    @classmethod
    def of(cls, release: Release, games: Sequence[PlayedGame]) -> Age:
        dated = [game for game in games if game.is_dated]
        return cls(release, min(game.time for game in dated or games), bool(dated))

    def evidence_against(self, other: Age) -> Evidence:
        """Says what the order of the two rests on."""
        if self.release.packs == other.release.packs and self.release.numbers != other.release.numbers:
            return "pack_version"
        return "time_of_play" if self.is_dated and other.is_dated else "file_time"


def oldest_first(ages: dict[str, Age]) -> list[str]:
    """Orders the keys by time. Releases of the same packs then swap places until their numbers are in order."""
    by_time = sorted(ages, key=lambda key: ages[key].time)
    releases: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for key in sorted(by_time, key=lambda key: ages[key].release.numbers):
        releases[ages[key].release.packs].append(key)
    return [releases[ages[key].release.packs].pop(0) for key in by_time]

"""What probing found out about one card, as whole numbers that are the same on every machine."""

from __future__ import annotations

from typing import Any, NamedTuple

UNIT = 64  # a mean of 1
LOOKS = 2  # at an option that depends on hidden cards, or of which nothing is known


class Row(NamedTuple):
    looks: int  # if the means do not hold for every position, in how many samples to try the option as it comes up
    means: list[int]  # the fates of its cards, and then each party's channels


class Findings(NamedTuple):
    rows: dict[tuple[str, bool, str], Row]  # by the rest of the key
    lasting: dict[tuple[str, bool], list[int]]  # the traits that an option leaves behind
    traits: list[int]  # that the card gives while it is in play

    def to_json(self) -> list[Any]:
        rows = [[*key, row.looks, _trimmed(row.means)] for key, row in self.rows.items()]
        return [rows, [[*key, _trimmed(each)] for key, each in self.lasting.items()], _trimmed(self.traits)]

    @classmethod
    def from_json(cls, data: list[Any]) -> Findings:
        """A list of numbers may lack its last zeros."""
        rows = {(what, at_self, when): Row(*row) for what, at_self, when, *row in data[0]}
        return cls(rows, {(what, at_self): traits for what, at_self, traits in data[1]}, data[2])


def _trimmed(numbers: list[int]) -> list[int]:
    return numbers[: max((at + 1 for at, number in enumerate(numbers) if number), default=0)]

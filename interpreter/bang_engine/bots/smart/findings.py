"""Holds what probing found out about one card, as whole numbers that are the same on every machine."""

from __future__ import annotations

from typing import Any, NamedTuple

UNIT = 64  # a mean of 1 is kept as this
USUAL_SAMPLES = 2  # in which to try an option that depends on hidden cards, or of which nothing is known

StoredFindings = dict[str, list[Any]]  # by the id of a card or rule, each as `Findings.to_json` gives it


class RowKey(NamedTuple):
    """A `moves.Key` without its owner."""

    what: str
    on_self: bool
    situation: str


class LastingKey(NamedTuple):
    """A `moves.Key` without its owner and its situation."""

    what: str
    on_self: bool


class Row(NamedTuple):
    """What the options with one key usually do."""

    samples_needed: int  # 0 if the means hold in every position; else in how many samples to try it as it comes up
    means: list[int]  # [destination], followed by [party, channel] laid flat


class Findings(NamedTuple):
    """Each list of numbers is in `UNIT`s, and may lack its last zeros."""

    rows: dict[RowKey, Row]
    lasting: dict[LastingKey, list[int]]  # [trait]: what an option leaves behind
    traits: list[int]  # [trait]: what the card gives while it is in play

    def to_json(self) -> list[Any]:
        rows = [[*key, row.samples_needed, _without_last_zeros(row.means)] for key, row in self.rows.items()]
        lasting = [[*key, _without_last_zeros(traits)] for key, traits in self.lasting.items()]
        return [rows, lasting, _without_last_zeros(self.traits)]

    @classmethod
    def from_json(cls, data: list[Any]) -> Findings:
        stored_rows, stored_lasting, traits = data
        rows = {
            RowKey(what, on_self, situation): Row(samples_needed, means)
            for what, on_self, situation, samples_needed, means in stored_rows
        }
        lasting = {LastingKey(what, on_self): left_behind for what, on_self, left_behind in stored_lasting}
        return cls(rows, lasting, traits)


def _without_last_zeros(numbers: list[int]) -> list[int]:
    length = len(numbers)
    while length and not numbers[length - 1]:
        length -= 1
    return numbers[:length]

"""Tries one setting at several values."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from .comparison import compare
from .results import Sweep
from .study import Arm, BadStudy, Study

_MOST_VALUES = 30
_NUMBER = r"-?\d{1,9}"


@dataclass(frozen=True)
class Swept:
    """A setting, and the rules with each of its values."""

    plain: Arm
    path: str
    values: tuple[int | str, ...]
    arms: tuple[Arm, ...]

    @classmethod
    def read(cls, plain: Arm, setting: str, values: Sequence[str]) -> Swept:
        """The setting is a path, or PATH=TEXT with {} where the value goes."""
        path, _, template = (each.strip() for each in setting.partition("="))
        if template and not values and "{}" not in template:  # as in PATH=1..3
            values = [template]
            template = ""
        template = template or "{}"
        tried = list(dict.fromkeys(each for written in values for each in _expanded(written)))
        if not 0 < len(tried) <= _MOST_VALUES or "{}" not in template:
            raise BadStudy(f"Give a path and 1 to {_MOST_VALUES} values, as in `bang sweep cards.bang.limit 1..3`.")
        arms = []
        for value in tried:
            text = template.replace("{}", value)
            arms.append(Arm(plain.packs, replace(plain.edits, change={**plain.edits.change, path: text}), text))
        typed = tuple(int(each) if re.fullmatch(_NUMBER, each) else each for each in tried)
        return cls(plain, path, typed, tuple(arms))


def _expanded(written: str) -> list[str]:
    """Gives the values of a range such as `-1..1`, of a list such as `-1,2`, or else the text itself."""
    if span := re.fullmatch(rf"({_NUMBER})\.\.({_NUMBER})", written):
        numbers = range(int(span[1]), int(span[2]) + 1)
        if not numbers:
            raise BadStudy(f"The range {written} runs backwards. Write {span[2]}..{span[1]}.")
        return [str(each) for each in numbers[: _MOST_VALUES + 1]]
    if re.fullmatch(rf"{_NUMBER}\.\.|\.\.{_NUMBER}", written):
        raise BadStudy(f"The range {written} needs a number at each end, as in 1..3.")
    listed = [each for each in written.split(",") if each]
    if written and all(re.fullmatch(_NUMBER, each) for each in listed):
        return listed
    return [written]


def sweep(study: Study, swept: Swept, rank: str | None = None) -> Sweep:
    found = compare(study, swept.plain, swept.arms, rank)
    return Sweep(found.method, found.plain, found.variants, swept.path, swept.values, rank_by=found.rank_by)

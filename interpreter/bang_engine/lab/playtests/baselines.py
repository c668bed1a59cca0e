"""Has the lab's bots play each version's saved rules, at the table sizes at which it was really played."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from ...api.paths import source_names
from ...api.rules import Rules
from ...position import RuleError
from ..comparison import simulate
from ..results import Simulation
from ..study import Arm, BadStudy, Study
from .intake import Version


@dataclass(frozen=True)
class _SavedArm(Arm):
    """Rules that came out of a save, and so have no files to be loaded from."""

    saved: Rules = field(kw_only=True)

    @cached_property
    def rules(self) -> Rules:
        return self.saved


class Baseline(NamedTuple):
    """It has the lab's games, or else why they could not be played."""

    simulation: Simulation | None
    failure: str = ""


def baselines_of(versions: Sequence[Version], study: Study) -> dict[int, Baseline]:
    """Gives each by its version's number. The study's `games` are played at each table size.

    After Ctrl-C, it gives those that are done.
    """
    baselines = {}
    for version in versions:
        sizes = tuple(sorted({game.players for game in version.games if game.result}))
        own = replace(study, sizes=sizes, games=study.games and study.games * len(sizes))
        try:
            baselines[version.number] = Baseline(simulate(own, _SavedArm(saved=version.rules)))
        except (BadStudy, RuleError) as error:
            baselines[version.number] = Baseline(None, _without_paths(str(error), version.rules))
        except KeyboardInterrupt as reason:
            own.stopped_by = reason
        if own.stopped_by:
            study.stopped_by = own.stopped_by
            break
    return baselines


def _without_paths(message: str, rules: Rules) -> str:
    """A save of an earlier release names its packs' files by their whole paths, and a fault quotes those."""
    for pack in rules.book.packs:
        for source, name in zip(pack.sources, source_names(pack), strict=True):
            message = message.replace(source.name, name)
    return message

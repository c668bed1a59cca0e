"""All that was found of the games that were given. The reports only read it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ..results import Method, Simulation, Summary
from ..study import Study
from .baselines import Baseline, baselines_of
from .intake import Collection, LeftOut, Version
from .samples import Sample, samples_of


@dataclass(frozen=True)
class Playtests:
    versions: tuple[Version, ...]
    samples: tuple[Sample, ...]  # by version, and then by company
    left_out: tuple[LeftOut, ...]
    baselines: Mapping[int, Baseline]  # by the number of each version that the lab has played
    beyond_the_lab: tuple[int, ...] = ()  # the versions that it left out, since there are too many
    was_lab_stopped: bool = False

    def lab_of(self, version: Version) -> Simulation | None:
        baseline = self.baselines.get(version.number)
        return baseline.simulation if baseline else None


def playtests_of(collection: Collection, study: Study | None, most_versions: int | None = None) -> Playtests:
    """With a study, the lab plays the versions that have a finished game; or only so many of the latest."""
    samples = tuple(sample for version in collection.versions for sample in samples_of(version))
    if study is None:
        return Playtests(collection.versions, samples, collection.left_out, {})
    played = [version for version in collection.versions if version.has_results]
    first = max(len(played) - most_versions, 0) if most_versions else 0
    beyond_the_lab = tuple(version.number for version in played[:first])
    baselines = baselines_of(played[first:], study)
    was_stopped = study.stopped_by is not None
    return Playtests(collection.versions, samples, collection.left_out, baselines, beyond_the_lab, was_stopped)


def as_simulation(summary: Summary) -> Simulation:
    """Wraps a sample's summary so that the lab's own reports can word it. No study played it, so the method is bare."""
    sizes = tuple(summary.by_size)
    return Simulation(Method(summary.rules, sizes, bots="", seed=0, fix={}, seconds=0, interrupted=False), summary)

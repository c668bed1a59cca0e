"""Plays a plan's deals in batches. They come back in order, so no result depends on where they were played."""

from __future__ import annotations

import math
import pickle
import time
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from copy import deepcopy
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, Generic, Self, TypeVar, cast

from ..api.rules import Rules
from ..bots.roster import ADVISER, BOTS
from ..bots.smart.shelves import shelf_of
from ..files import WriteError
from ..workers import WorkersLost, in_processes, is_worker, workers_are_forked
from .cluster import on_cluster
from .intervals import mean_of, total_of, wilson
from .outcomes import Outcome
from .script_bots import install_script_bots, pack_script_bots
from .simulation import Deal, Setting, game_seed, play_all
from .summary import sizes_by_group
from .tallies import Counts, Differences, GroupAt, Pair, Tally
from .teams import shown_groups

ENDLESS = 10**9
_FEWEST_FOR_PRECISION = 200
MOSTLY_CUT_OFF = 0.5  # beyond this share of the games, more of them cannot narrow an interval by much


class Listener:
    """Hears how a study is getting on."""

    def stage(self, title: str) -> None:
        """A new stage begins."""

    def progress(self, share: float) -> None:
        """That share of the stage is done."""

    def tell(self, news: str) -> None:
        """Something has happened to the workers."""

    def played(self, arm: Any, outcome: Outcome, in_teams: bool) -> None:
        """A game that counts in the study's main figures has ended."""

    def undisturbed(self) -> AbstractContextManager[None]:
        """Puts off Ctrl-C."""
        return nullcontext()


@dataclass(kw_only=True)
class Found(ABC):
    seconds: float = 0.0
    stopped_by: BaseException | None = None

    @abstractmethod
    def absorb(self, other: Self) -> None: ...


Findings = TypeVar("Findings", bound=Found)


@dataclass(frozen=True)
class Work(ABC, Generic[Findings]):
    """It ends after so many games, or as soon as its intervals reach no further than `precision` to either side."""

    settings: Sequence[Setting]
    sizes: tuple[int, ...]
    games: int
    seed: int
    jobs: int = 1
    cluster: str | None = None
    precision: float = 0.0

    @property
    def deals(self) -> int:
        """Gives the most that it may play."""
        return self.games

    @property
    @abstractmethod
    def batch(self) -> int:
        """It must not depend on the workers, since the work can end only after a batch."""

    @abstractmethod
    def play(self, first: int, deals: list[Deal]) -> Findings: ...

    @abstractmethod
    def share_done(self, found: Findings) -> float: ...


@dataclass
class Results(Found):
    tallies: list[Tally]  # by setting
    differences: list[Differences]  # between the first setting and each of the others
    outcomes: list[list[Outcome]] = field(default_factory=list)  # by deal and setting; only a batch has them

    def absorb(self, other: Self) -> None:
        for tally, more in zip(self.tallies, other.tallies, strict=True):
            tally.absorb(more)
        for differences, further in zip(self.differences, other.differences, strict=True):
            differences.absorb(further)

    @property
    def games(self) -> int:
        return self.tallies[0].games

    def pairs(self) -> list[Pair]:
        """Pairs each later setting with its own copy of the first."""
        first, *others = self.tallies
        return [Pair(deepcopy(first), *each) for each in zip(others, self.differences, strict=True)]


@dataclass(frozen=True)
class Plan(Work[Results]):
    """Each setting plays the same deals to the end."""

    @property
    def batch(self) -> int:
        """Games in lockstep are faster, but only a whole batch counts if the run is stopped."""
        bots = {name for each in self.settings for name in each.bots}
        if ADVISER in bots:
            return 2
        if bots == {"random"} or not bots <= BOTS.keys():
            return 50
        most = 125 if self.precision else 250
        return max(25, min(most, math.ceil(self.games / 4)))

    def play(self, first: int, deals: list[Deal]) -> Results:
        results = Results([Tally() for _ in self.settings], [Differences() for _ in self.settings[1:]])
        played = [play_all(each, deals, tally) for each, tally in zip(self.settings, results.tallies, strict=True)]
        for plain, *others in zip(*played, strict=True):
            results.outcomes.append([plain, *others])
            for differences, other in zip(results.differences, others, strict=True):
                differences.add(plain, other)
        return results

    def share_done(self, found: Results) -> float:
        of_games = found.games / self.games
        if not self.precision:
            return of_games
        widest = max(self._margins(found), default=self.precision)
        of_precision = min(found.games / _FEWEST_FOR_PRECISION, (self.precision / widest) ** 2)
        return max(of_games, of_precision)

    def _margins(self, found: Results) -> Iterator[float]:
        """Gives what chance adds to each main figure. More games would not take away what the cut-off ones add."""
        first, *others = zip((each.rules for each in self.settings), found.tallies, strict=True)
        if not others:
            for wins in _shown_wins(found.tallies[0], [first]):
                yield wilson(total_of(wins), wins.total()).margin
        for other, differences in zip(others, found.differences, strict=True):
            for changes in _shown_wins(differences, [first, other]):
                change = mean_of(changes)
                yield change.minus(change.value).reach


def _shown_wins(counts: Counts, sides: Sequence[tuple[Rules, Tally]]) -> list[Counter[float]]:
    """Gives each reported group's wins over all table sizes, or nothing if most games were cut off."""
    if counts.share_cut_off(counts.sizes) > MOSTLY_CUT_OFF:
        return []
    sizes = sizes_by_group({size: shown_groups(size, counts, sides) for size in counts.sizes})
    return [counts.wins.pooled(GroupAt(size, group) for size in sizes[group]) for group in sizes]


def _batch(work: Work[Findings], first: int) -> Findings:
    for setting in work.settings:
        setting.prepare()
    numbers = range(first, min(first + work.batch, work.deals))
    return work.play(first, [(work.sizes[each % len(work.sizes)], game_seed(work.seed, each)) for each in numbers])


def _packed(work: Work[Any]) -> bytes:
    """The packs' sources travel with the work, and so does what the bots have found out about them."""
    learned = [rules.fingerprint for each in work.settings for rules in (each.rules, *each.teachers)]
    shelves = {each: (shelf_of(each).findings, shelf_of(each).practices) for each in learned}
    return pickle.dumps((work, shelves))


@lru_cache(maxsize=2)
def _unpacked(packed: bytes) -> Work[Any]:
    work, shelves = cast(tuple[Work[Any], dict[str, Any]], pickle.loads(packed))
    for fingerprint, (findings, practices) in shelves.items():
        shelf_of(fingerprint).findings = findings
        shelf_of(fingerprint).practices.update(practices)
    return work


def _remote_batch(packed: bytes, first: int) -> Any:
    return _batch(_unpacked(packed), first)


def _spawned_batch(script_bots: bytes, packed: bytes, first: int) -> Any:
    install_script_bots(script_bots)
    return _remote_batch(packed, first)


def _batches(work: Work[Findings], tell: Callable[[str], None]) -> Generator[Findings, None, None]:
    starts = range(0, work.deals, work.batch)
    bots = sorted({name for setting in work.settings for name in setting.bots})
    if work.cluster:
        return on_cluster(partial(_remote_batch, _packed(work)), starts, work.cluster, bots, tell)
    if work.jobs == 1 or len(starts) <= 1:
        return (_batch(work, first) for first in starts)
    if is_worker():  # or each worker would start workers of its own, without end
        raise WorkersLost('It starts a study as it is imported. Put that under `if __name__ == "__main__":`.')
    if workers_are_forked():
        return in_processes(partial(_batch, work), starts, work.jobs, tell)
    return in_processes(partial(_spawned_batch, pack_script_bots(bots), _packed(work)), starts, work.jobs, tell)


def run(
    work: Work[Findings], each_batch: Callable[[Any], None] = lambda batch: None, listener: Listener | None = None
) -> Findings:
    """After Ctrl-C, or if the workers or the disk fail, it gives the games that are done."""
    for setting in work.settings:
        setting.prepare()
    listener, total, started = listener or Listener(), work.play(0, []), time.perf_counter()
    try:
        with closing(_batches(work, listener.tell)) as batches:
            for batch in batches:
                with listener.undisturbed():  # or Ctrl-C could leave a batch half counted
                    total.absorb(batch)
                    each_batch(batch)
                if (share := work.share_done(total)) >= 1:
                    break
                listener.progress(share)
    except (KeyboardInterrupt, WorkersLost, WriteError) as reason:
        total.stopped_by = reason
    total.seconds = time.perf_counter() - started
    return total

"""Plays a plan's deals in batches. They come back in order, so no result depends on where they were played."""

from __future__ import annotations

import pickle
import time
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from copy import deepcopy
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, Generic, Self, TypeVar, cast

from ..bots.roster import ADVISER, BOTS
from ..bots.smart.shelves import shelf_of
from ..files import WriteError
from ..workers import WorkersLost, in_processes, is_worker, workers_are_forked
from .cluster import on_cluster
from .intervals import margin, mean_of, rate
from .script_bots import install_script_bots, pack_script_bots
from .simulation import Deal, Setting, game_seed, play_all
from .tallies import Outcome, Tally

ENDLESS, _FEWEST_FOR_PRECISION = 10**9, 200


class Onlooker:
    """Whoever waits for a study."""

    def stage(self, title: str) -> None:
        """A new one begins."""

    def progress(self, share: float) -> None:
        """Of the stage under way."""

    def tell(self, news: str) -> None:
        """Of the workers."""

    def played(self, arm: Any, outcome: Outcome) -> None:
        """A game that counts in the study's main figures."""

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
        """At most."""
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
    """Each list goes by setting. All but the first compare its games with those of the first setting."""

    tallies: list[Tally]
    wins: list[Counter[tuple[int, str, int]]]  # size, team, and whether it gained a game (1), lost one (-1) or neither
    counts: list[Counter[tuple[int, int]]]  # the pattern, and the change in its count
    changed: list[Counter[int]]  # by size: the games that went differently
    outcomes: list[list[Outcome]] = field(default_factory=list)  # of a batch only

    def absorb(self, other: Self) -> None:
        for at, tally in enumerate(other.tallies):
            self.tallies[at].absorb(tally)
            self.wins[at].update(other.wins[at])
            self.counts[at].update(other.counts[at])
            self.changed[at].update(other.changed[at])

    @property
    def games(self) -> int:
        return self.tallies[0].totals["games"]

    def only(self, at: int) -> Results:
        """A copy with just the first setting and that one."""
        parts: tuple[list[Any], ...] = self.tallies, self.wins, self.counts, self.changed
        return Results(*(deepcopy([each[0], each[at]]) for each in parts))

    def changes(self, at: int, size: int | None = None) -> dict[str, Counter[int]]:
        """By team, at that size or at all."""
        found: dict[str, Counter[int]] = {}
        for (each, team, change), times in sorted(self.wins[at].items()):
            if size in (each, None):
                found.setdefault(team, Counter())[change] += times
        return dict(sorted(found.items()))


@dataclass(frozen=True)
class Plan(Work[Results]):
    """Each setting plays the same deals to the end."""

    @property
    def batch(self) -> int:
        """Games in lockstep are faster, but only a whole batch counts if the run is stopped."""
        bots = {name for each in self.settings for name in each.bots}
        if ADVISER in bots:
            return 2
        return max(25, min(125, -(-self.games // 4))) if bots <= BOTS.keys() and bots != {"random"} else 50

    def play(self, first: int, deals: list[Deal]) -> Results:
        each = range(len(self.settings))
        wins, counts, changed = ([Counter[Any]() for _ in each] for _ in range(3))
        results = Results([Tally() for _ in each], wins, counts, changed)
        played = [play_all(self.settings[at], deals, results.tallies[at]) for at in each]
        for outcomes in map(list, zip(*played, strict=True)):
            plain, *others = outcomes
            results.outcomes.append(outcomes)
            for at, other in enumerate(others, 1):
                results.changed[at][plain.players] += other != plain
                results.counts[at].update(enumerate(map(int.__sub__, other.counts, plain.counts)))
                for team in {*plain.teams, *other.teams}:
                    change = other.teams.get(team, False) - plain.teams.get(team, False)
                    results.wins[at][plain.players, team, change] += 1
        return results

    def share_done(self, found: Results) -> float:
        games, first = found.games, found.tallies[0]
        if not self.precision:
            return games / self.games
        spans = [mean_of(each) for at in range(1, len(self.settings)) for each in found.changes(at).values()]
        margins = [max(high - mean, mean - low) for mean, low, high in spans] or [
            margin(rate(first.wins_of(team), games)) for _, team, _ in first.teams
        ]
        return max(games / self.games, min(games / _FEWEST_FOR_PRECISION, (self.precision / max(margins)) ** 2))


def _batch(work: Work[Findings], first: int) -> Findings:
    for setting in work.settings:
        setting.prepare()
    numbers = range(first, min(first + work.batch, work.deals))
    return work.play(first, [(work.sizes[each % len(work.sizes)], game_seed(work.seed, each)) for each in numbers])


def _packed(work: Work[Any]) -> bytes:
    """The packs' sources travel with the work, and so does what the bots have found out about them."""
    learned = [rules.fingerprint for each in work.settings for rules in (each.rules, *each.teachers)]
    return pickle.dumps((work, {each: shelf_of(each).findings for each in learned}))


@lru_cache(maxsize=2)
def _unpacked(packed: bytes) -> Work[Any]:
    work, probed = cast(tuple[Work[Any], dict[str, Any]], pickle.loads(packed))
    for fingerprint, findings in probed.items():
        shelf_of(fingerprint).findings = findings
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
    work: Work[Findings], each_batch: Callable[[Any], None] = lambda batch: None, onlooker: Onlooker | None = None
) -> Findings:
    """After Ctrl-C, or if the workers or the disk fail, it gives the games that are done."""
    for setting in work.settings:
        setting.prepare()
    onlooker, total, started = onlooker or Onlooker(), work.play(0, []), time.perf_counter()
    try:
        with closing(_batches(work, onlooker.tell)) as batches:
            for batch in batches:
                with onlooker.undisturbed():  # or Ctrl-C could leave a batch half counted
                    total.absorb(batch)
                    each_batch(batch)
                if (share := work.share_done(total)) >= 1:
                    break
                onlooker.progress(share)
    except (KeyboardInterrupt, WorkersLost, WriteError) as reason:
        total.stopped_by = reason
    total.seconds = time.perf_counter() - started
    return total

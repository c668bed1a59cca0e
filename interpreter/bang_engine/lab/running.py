"""Plays a plan's games in batches. They come back in order, so no result depends on where they were played."""

from __future__ import annotations

import pickle
import time
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, cast

from ..bots.smart.shelves import shelf_of
from ..files import WriteError
from .simulation import Setting, game_seed, play_all
from .tallies import Outcome, Tally
from .workers import WorkersLost, in_processes, on_cluster

Pairs = Counter[tuple[str, int]]  # for a team, how often a variant won it a game (1), lost it one (-1), or neither (0)


@dataclass(frozen=True)
class Plan:
    """Each setting plays the same deals; the first is the one that the others are compared with."""

    settings: Sequence[Setting]
    sizes: tuple[int, ...]
    games: int
    seed: int
    jobs: int = 1
    cluster: str | None = None

    @property
    def batch(self) -> int:
        """Games in lockstep are faster, but only a whole batch counts if the run is stopped."""
        is_faster = all(
            each.bots <= {"smart", "smart-b", "random"} and each.bots != {"random"} for each in self.settings
        )
        return max(50, min(250, -(-self.games // self.jobs) // 2)) if is_faster and not self.cluster else 50


@dataclass
class Results:
    tallies: list[Tally]
    pairs: list[Pairs]
    changed: list[int]  # for each setting, the games that went differently from the first's
    outcomes: list[list[Outcome]] = field(default_factory=list)  # of a batch only
    seconds: float = 0.0
    stopped_by: BaseException | None = None

    @classmethod
    def empty(cls, settings: int) -> Results:
        return cls([Tally() for _ in range(settings)], [Counter() for _ in range(settings)], [0] * settings)

    def absorb(self, other: Results) -> None:
        for at, tally in enumerate(other.tallies):
            self.tallies[at].absorb(tally)
            self.pairs[at].update(other.pairs[at])
            self.changed[at] += other.changed[at]


def _batch(plan: Plan, first: int) -> Results:
    results = Results.empty(len(plan.settings))
    numbers = range(first, min(first + plan.batch, plan.games))
    deals = [(plan.sizes[number % len(plan.sizes)], game_seed(plan.seed, number)) for number in numbers]
    played = [play_all(setting, deals, tally) for setting, tally in zip(plan.settings, results.tallies, strict=True)]
    for outcomes in map(list, zip(*played, strict=True)):
        plain, *others = outcomes
        results.outcomes.append(outcomes)
        for at, other in enumerate(others, 1):
            results.changed[at] += other != plain
            for team in {*plain.teams, *other.teams}:
                results.pairs[at][team, other.teams.get(team, False) - plain.teams.get(team, False)] += 1
    return results


def _packed(plan: Plan) -> bytes:
    """The packs' sources travel with the plan, and so does what the bots have found out about them."""
    return pickle.dumps((plan, [shelf_of(each.rules.fingerprint).findings for each in plan.settings]))


@lru_cache(maxsize=2)
def _unpacked(packed: bytes) -> Plan:
    plan, probed = cast(tuple[Plan, list[Any]], pickle.loads(packed))
    for setting, findings in zip(plan.settings, probed, strict=True):
        shelf_of(setting.rules.fingerprint).findings = findings
    return plan


def _remote_batch(packed: bytes, first: int) -> Results:
    return _batch(_unpacked(packed), first)


def _batches(plan: Plan, tell: Callable[[str], None]) -> Generator[Results, None, None]:
    starts = range(0, plan.games, plan.batch)
    if plan.cluster:
        return on_cluster(partial(_remote_batch, _packed(plan)), starts, plan.cluster, tell)
    if plan.jobs > 1:
        return in_processes(partial(_batch, plan), starts, plan.jobs, tell)
    return (_batch(plan, first) for first in starts)


def run(
    plan: Plan,
    each_batch: Callable[[list[list[Outcome]]], None] = lambda outcomes: None,
    tell: Callable[[str], None] = lambda news: None,
    undisturbed: Callable[[], AbstractContextManager[None]] = nullcontext,
) -> Results:
    """After Ctrl-C, or if the workers or the disk fail, it gives the games that are done."""
    for setting in plan.settings:
        setting.rules.engine.compile_all()
        setting.lineup.prepare(setting.rules)
    total, started = Results.empty(len(plan.settings)), time.perf_counter()
    try:
        with closing(_batches(plan, tell)) as batches:
            for batch in batches:
                with undisturbed():  # or Ctrl-C could leave a batch half counted
                    total.absorb(batch)
                    each_batch(batch.outcomes)
    except (KeyboardInterrupt, WorkersLost, WriteError) as reason:
        total.stopped_by = reason
    total.seconds = time.perf_counter() - started
    return total

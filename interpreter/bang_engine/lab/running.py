"""Spreads games over processes or a Dask cluster. Batches come back in order, so no result depends on how."""

from __future__ import annotations

import pickle
import signal
import time
from collections import Counter, deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, cast

from ..bots.smart import SmartBot
from ..bots.smart.library import adopt, judge_of
from .simulation import Outcome, Setting, Tally, game_seed, play

_BATCH, _AHEAD = 50, 4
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


@dataclass
class Results:
    tallies: list[Tally]
    pairs: list[Pairs]
    changed: list[int]  # for each setting, the games that went differently from the first's
    outcomes: list[list[Outcome]] = field(default_factory=list)  # of a batch only
    seconds: float = 0.0
    interrupted: bool = False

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
    for number in range(first, min(first + _BATCH, plan.games)):
        size, seed = plan.sizes[number % len(plan.sizes)], game_seed(plan.seed, number)
        plain, *others = outcomes = [
            play(setting, size, seed, tally) for setting, tally in zip(plan.settings, results.tallies, strict=True)
        ]
        results.outcomes.append(outcomes)
        for at, other in enumerate(others, 1):
            results.changed[at] += other != plain
            for team in {*plain.teams, *other.teams}:
                results.pairs[at][team, other.teams.get(team, False) - plain.teams.get(team, False)] += 1
    return results


def _packed(plan: Plan) -> bytes:
    """The packs' sources travel with the plan, and so does what the bots have learnt."""
    return pickle.dumps(
        (plan, [judge_of(each.rules).knowledge if SmartBot in each.bots else None for each in plan.settings])
    )


@lru_cache(maxsize=2)
def _unpacked(packed: bytes) -> Plan:
    plan, learnt = cast(tuple[Plan, list[Any]], pickle.loads(packed))
    for setting, knowledge in zip(plan.settings, learnt, strict=True):
        if knowledge:
            adopt(setting.rules, knowledge)
    return plan


def _remote_batch(packed: bytes, first: int) -> Results:
    return _batch(_unpacked(packed), first)


_worker_plan: list[Plan] = []


def _start_worker(plan: Plan) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent reports the games done so far
    _worker_plan[:] = [plan]


def _worker_batch(first: int) -> Results:
    return _batch(_worker_plan[0], first)


@contextmanager
def _workers(plan: Plan) -> Generator[tuple[Callable[[int], Any], int], None, None]:
    """How to hand out a batch, and how many can run at once."""
    if plan.cluster:
        from distributed import Client

        packed = _packed(plan)
        with Client(plan.cluster, timeout=15) as client:
            yield (
                lambda first: client.submit(_remote_batch, packed, first, pure=False),
                max(8, sum(client.nthreads().values())),
            )
        return
    jobs = min(plan.jobs, -(-plan.games // _BATCH))
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(plan,))
    try:
        yield lambda first: pool.submit(_worker_batch, first), jobs
    finally:
        pool.shutdown(cancel_futures=True)


def _batches(plan: Plan) -> Generator[Results, None, None]:
    starts = range(0, plan.games, _BATCH)
    if plan.jobs == 1 and not plan.cluster:
        yield from (_batch(plan, first) for first in starts)
        return
    with _workers(plan) as (submit, width):
        pending = deque[Any]()
        for first in starts:
            pending.append(submit(first))
            if len(pending) > _AHEAD * width:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def run(plan: Plan, each_batch: Callable[[list[list[Outcome]]], None] = lambda outcomes: None) -> Results:
    """On Ctrl-C it gives the games that are done."""
    for setting in plan.settings:
        setting.rules._program.module.compile_all()
        setting.lineup.prepare(setting.rules)
    total, started = Results.empty(len(plan.settings)), time.perf_counter()
    try:
        with closing(_batches(plan)) as batches:
            for batch in batches:
                total.absorb(batch)
                each_batch(batch.outcomes)
    except KeyboardInterrupt:
        total.interrupted = True
    total.seconds = time.perf_counter() - started
    return total

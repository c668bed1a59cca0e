"""Runs the searches, in this process or side by side, and tells how far they are."""

from __future__ import annotations

import multiprocessing
import threading
from collections.abc import Callable, Iterator, MutableSequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import cast

from ...workers import in_processes, workers_are_forked
from .effort import Effort
from .findings import SearchResult
from .searches import SEARCHES
from .subject import Subject

Progress = Callable[[float], None]  # it is told the share that is done

_SECONDS_BETWEEN_REPORTS = 0.2


@dataclass(frozen=True)
class _Work:
    subject: Subject
    scale: float
    shares: MutableSequence[float]  # how far each search is
    on_change: Callable[[], None] | None = None

    def __call__(self, at: int) -> SearchResult:
        def note(share: float) -> None:
            self.shares[at] = share
            if self.on_change:
                self.on_change()

        search = SEARCHES[at]
        result = search.run(self.subject, Effort(max(round(search.usual_work * self.scale), 1), note))
        note(1)
        return result


def run_searches(subject: Subject, scale: float, jobs: int, progress: Progress) -> dict[str, SearchResult]:
    """Gives each search's result by its key. They are the same for any number of jobs."""
    order = sorted(range(len(SEARCHES)), key=lambda at: -SEARCHES[at].usual_work)  # so that the last ones are short
    shares: MutableSequence[float] = [0.0] * len(SEARCHES)
    if jobs > 1 and workers_are_forked():  # other workers cannot share memory, so only their results show progress
        shares = cast("MutableSequence[float]", multiprocessing.RawArray("d", len(SEARCHES)))

    def report() -> None:
        done = sum(share * search.usual_work for share, search in zip(shares, SEARCHES, strict=True))
        progress(done / sum(search.usual_work for search in SEARCHES))

    results: dict[int, SearchResult] = {}
    if jobs == 1:
        results = dict(zip(order, map(_Work(subject, scale, shares, report), order), strict=True))
    else:
        subject.rules.engine.compile_all()  # once, for all the workers that are forked
        with _again_and_again(report):
            finished = in_processes(_Work(subject, scale, shares), order, jobs, lambda news: None)
            for at, result in zip(order, finished, strict=True):
                results[at] = result
                shares[at] = 1
    return {search.key: results[at] for at, search in enumerate(SEARCHES)}


@contextmanager
def _again_and_again(report: Callable[[], None]) -> Iterator[None]:
    has_ended = threading.Event()

    def repeat() -> None:
        while not has_ended.wait(_SECONDS_BETWEEN_REPORTS):
            report()

    thread = threading.Thread(target=repeat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        has_ended.set()
        thread.join()

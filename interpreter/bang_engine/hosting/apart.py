"""Work that may be slow, kept out of the way of the other tables."""

from __future__ import annotations

import asyncio
import sys
import threading
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar
from weakref import WeakKeyDictionary, WeakValueDictionary

Made = TypeVar("Made")

_SLOW_SECONDS = 0.01  # a move or a view takes about a tenth of this
_LINGER_SECONDS = 1


@dataclass
class _Job:
    make: Callable[[], Any]
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None

    def run(self) -> None:
        try:
            self.result = self.make()
        except Exception as error:
            self.error = error

    def settle(self) -> None:
        if self.future.cancelled():
            return
        if self.error:
            self.future.set_exception(self.error)
        else:
            self.future.set_result(self.result)


class Lane:
    """Does jobs in a thread, in order. A job that turns out to be slow keeps its thread, and a new one does the rest.

    A thread for each job would be simpler, but hundreds of them spend their time fighting over the interpreter's lock.
    Unlike those of `asyncio.to_thread`, these threads do not hold up the server's exit.
    """

    def __init__(self) -> None:
        self._has_jobs = threading.Condition()
        self._jobs = deque[_Job]()
        self._worker: threading.Thread | None = None  # the one that takes the next job
        self._is_watched = False

    def add(self, make: Callable[[], Made]) -> asyncio.Future[Made]:
        loop = asyncio.get_running_loop()
        job = _Job(make, loop.create_future())
        if sys.platform == "emscripten":  # it has no threads
            loop.call_soon(lambda: (job.run(), job.settle()))
            return job.future
        with self._has_jobs:
            self._jobs.append(job)
            self._has_jobs.notify()
            if self._worker is None:
                self._start_worker()
        if not self._is_watched:
            self._watch(None)
        return job.future

    def _start_worker(self) -> None:
        self._worker = threading.Thread(target=self._work, daemon=True)
        self._worker.start()

    def _watch(self, first_before: _Job | None) -> None:
        """Starts a new worker if the queue has not moved since the last look."""
        with self._has_jobs:
            first = self._jobs[0] if self._jobs else None
            if first and first is first_before:
                self._start_worker()
        self._is_watched = first is not None
        if first:
            asyncio.get_running_loop().call_later(_SLOW_SECONDS, self._watch, first)

    def _work(self) -> None:
        while job := self._next_job():
            job.run()
            with suppress(RuntimeError):  # the server has stopped
                job.future.get_loop().call_soon_threadsafe(job.settle)

    def _next_job(self) -> _Job | None:
        me = threading.current_thread()
        with self._has_jobs:
            if self._worker is me and not self._jobs:
                self._has_jobs.wait(_LINGER_SECONDS)
            if self._worker is not me:
                self._has_jobs.notify()  # in case the call was meant for its successor
                return None
            if not self._jobs:
                self._worker = None
                return None
            return self._jobs.popleft()


_lanes = WeakKeyDictionary[asyncio.AbstractEventLoop, Lane]()


def apart(make: Callable[[], Made]) -> asyncio.Future[Made]:
    """Runs the work outside the event loop."""
    loop = asyncio.get_running_loop()
    if loop not in _lanes:
        _lanes[loop] = Lane()
    return _lanes[loop].add(make)


class Locks:
    """A lock for each key, so that slow work on one thing is done once and keeps no other thing waiting."""

    def __init__(self) -> None:
        self._locks = WeakValueDictionary[Hashable, asyncio.Lock]()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

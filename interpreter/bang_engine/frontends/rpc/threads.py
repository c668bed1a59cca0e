"""Runs a service's slow work in threads, and its bots' practice in processes."""

from __future__ import annotations

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import Any

from ...hosting.executor import Executor, Job, Result
from ...workers import usable_cores

_SLOW_SECONDS = 0.01  # a move or a view takes about a tenth of this
_LINGER_SECONDS = 1  # for which a thread with nothing to do waits for another job
_FEWEST_PROCESSES = 2  # a single one would be the server's own


class ThreadExecutor(Executor):
    """Does jobs in a thread, in order. A job that turns out to be slow keeps its thread, and a new one does the rest.

    A thread for each job would be simpler, but hundreds of them spend their time fighting over the interpreter's lock.
    Unlike those of `asyncio.to_thread`, these threads do not hold up the server's exit. It serves one event loop.
    """

    def __init__(self, processes: int = 1) -> None:
        self.processes = processes
        self._has_jobs = threading.Condition()
        self._jobs = deque[Job[Any]]()
        self._thread: threading.Thread | None = None  # the one that takes the next job
        self._is_watching_queue = False

    @classmethod
    def on_every_core(cls) -> ThreadExecutor:
        return cls(max(usable_cores(), _FEWEST_PROCESSES))

    def run(self, work: Callable[[], Result]) -> asyncio.Future[Result]:
        job = Job(work)
        with self._has_jobs:
            self._jobs.append(job)
            self._has_jobs.notify()
            if self._thread is None:
                self._start_thread()
        if not self._is_watching_queue:
            self._watch_queue(None)
        return job.future

    def with_own_queue(self) -> Executor:
        return ThreadExecutor(self.processes)

    def new_lock(self) -> AbstractContextManager[object]:
        return threading.Lock()

    async def give_way(self) -> None:
        """Returns at once, since requests are answered while work runs."""

    def _start_thread(self) -> None:
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def _watch_queue(self, first_before: Job[Any] | None) -> None:
        """Starts a new thread if the queue has not moved since the last look."""
        with self._has_jobs:
            first = self._jobs[0] if self._jobs else None
            if first and first is first_before:
                self._start_thread()
        self._is_watching_queue = first is not None
        if first:
            asyncio.get_running_loop().call_later(_SLOW_SECONDS, self._watch_queue, first)

    def _work(self) -> None:
        while job := self._next_job():
            job.run()
            with suppress(RuntimeError):  # the server has stopped
                job.future.get_loop().call_soon_threadsafe(job.settle)

    def _next_job(self) -> Job[Any] | None:
        """Gives None if this thread is to end, since it has a successor or nothing is left to do."""
        this_thread = threading.current_thread()
        with self._has_jobs:
            if self._thread is this_thread and not self._jobs:
                self._has_jobs.wait(_LINGER_SECONDS)
            if self._thread is not this_thread:
                self._has_jobs.notify()  # in case the call was meant for its successor
                return None
            if not self._jobs:
                self._thread = None
                return None
            return self._jobs.popleft()

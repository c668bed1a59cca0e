"""How slow work is run. Hosting has no thread or process of its own, so its adapter hands in an `Executor`."""

from __future__ import annotations

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Generic, TypeVar

Result = TypeVar("Result")


class Job(Generic[Result]):
    """One piece of slow work, and the future that gets its outcome. Make it in the event loop."""

    def __init__(self, work: Callable[[], Result]) -> None:
        self.future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._work = work
        self._result: Result
        self._error: Exception | None = None

    def run(self) -> None:
        """Does the work, in any thread."""
        try:
            self._result = self._work()
        except Exception as error:
            self._error = error

    def settle(self) -> None:
        """Hands the outcome to the future, in the event loop."""
        if self.future.cancelled():
            return
        if self._error is None:
            self.future.set_result(self._result)
        else:
            self.future.set_exception(self._error)


class Executor(ABC):
    """Runs all work on games, packs and the database. A faulty card can make any of that take seconds."""

    processes = 1  # in which the bots practise; a single one is the adapter's own
    is_blocking = False  # whether no request is answered while work runs

    @abstractmethod
    def run(self, work: Callable[[], Result]) -> asyncio.Future[Result]:
        """Queues the work. It is done even if its future is cancelled."""

    @abstractmethod
    def with_own_queue(self) -> Executor:
        """Gives an executor whose work does not queue with this one's."""

    @abstractmethod
    def new_lock(self) -> AbstractContextManager[object]:
        """Gives a lock for something that two pieces of work must not use at once."""

    @abstractmethod
    async def give_way(self) -> None:
        """Lets requests be answered first, if the long work that follows would block them."""


class InlineExecutor(Executor):
    """Does the work on the spot, in the event loop. It serves where there are no threads, as under Pyodide."""

    is_blocking = True

    def __init__(self, until_quiet: Callable[[], Awaitable[object]] | None = None) -> None:
        """`until_quiet` returns once the adapter has no requests to answer."""
        self._until_quiet = until_quiet

    def run(self, work: Callable[[], Result]) -> asyncio.Future[Result]:
        job = Job(work)

        def run_and_settle() -> None:
            job.run()
            job.settle()

        job.future.get_loop().call_soon(run_and_settle)
        return job.future

    def with_own_queue(self) -> Executor:
        return self

    def new_lock(self) -> AbstractContextManager[object]:
        return nullcontext()

    async def give_way(self) -> None:
        if self._until_quiet:
            await self._until_quiet()

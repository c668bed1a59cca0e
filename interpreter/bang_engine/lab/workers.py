"""Calls one function on many items, in other processes or on a Dask cluster, and gives the results in order."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import CancelledError, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Any, TypeVar

Result = TypeVar("Result")
_AHEAD, _MOST_DEATHS, _MOST_ON_WINDOWS, _PATIENCE = 4, 3, 61, 30


class WorkersLost(Exception):
    """No more results will come."""


def _in_order(submit: Callable[[int], Any], items: Sequence[int], width: int) -> Iterator[Any]:
    """Each item's future, with only so many submitted ahead that `width` workers stay busy."""
    pending = deque[Any]()
    for item in items:
        pending.append(submit(item))
        if len(pending) > _AHEAD * width:
            yield pending.popleft()
    yield from pending


def in_processes(
    work: Callable[[int], Result], items: Sequence[int], jobs: int, tell: Callable[[str], None]
) -> Generator[Result, None, None]:
    """What a killed worker had in hand is done again."""
    for _ in range(_MOST_DEATHS):
        jobs = min(jobs, len(items), _MOST_ON_WINDOWS if sys.platform == "win32" else jobs)
        others = set(multiprocessing.active_children())
        try:
            pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(work,))
        except OSError:  # a system with no shared memory can still play in this process
            yield from map(work, items)
            return
        with pool:
            try:
                for future in _in_order(partial(_submit, pool), items, jobs):
                    yield future.result()
                    items = items[1:]
                return
            except BrokenProcessPool:
                tell("A worker process died.")
            finally:
                for worker in set(multiprocessing.active_children()) - others if items else ():
                    worker.kill()  # or leaving the pool would wait for all that was handed out
    raise WorkersLost(f"Workers died {_MOST_DEATHS} times, so the run was stopped. If memory is short, lower --jobs.")


_given: list[Callable[[int], Any]] = []  # in a worker: sent once, and not with every item


def _start_worker(work: Callable[[int], Any]) -> None:
    _given[:] = [work]
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent reports what is done so far
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _submit(pool: ProcessPoolExecutor, item: int) -> Any:
    return pool.submit(_work, item)


def _work(item: int) -> Any:
    return _given[0](item)


def on_cluster(
    work: Callable[[int], Result], items: Sequence[int], address: str, tell: Callable[[str], None]
) -> Generator[Result, None, None]:
    from distributed import Client, KilledWorker

    try:
        client = Client(address, timeout=15)
    except (OSError, ValueError) as error:
        raise WorkersLost(f"The cluster at {address} cannot be used: {error}") from None
    with client:
        try:
            width = max(8, sum(client.nthreads().values()))
            for future in _in_order(lambda item: client.submit(work, item, pure=False), items, width):
                yield _awaited(future, client, address, tell)
        except (OSError, CancelledError, KilledWorker, ImportError) as error:
            hint = "Is the same bang-engine installed on its workers, and any bot of your own?"
            raise WorkersLost(f"The cluster at {address} failed: {error}\n{hint}") from None


def _awaited(future: Any, client: Any, address: str, tell: Callable[[str], None]) -> Any:
    """A cluster may start its workers only once it has work, so having none is no fault at first."""
    deadline = None
    while True:
        try:
            return future.result(timeout=1)
        except TimeoutError:
            if client.nthreads():
                deadline = None
            elif deadline is None:
                deadline = time.monotonic() + _PATIENCE
                tell(f"The cluster at {address} has no workers. Waiting {_PATIENCE} seconds for one.")
            elif time.monotonic() > deadline:
                hint = f"Start one with `dask worker {address}`."
                raise WorkersLost(f"The cluster at {address} has no workers. {hint}") from None

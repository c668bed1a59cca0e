"""Does work in other processes, which end with this one, and gives the results in order."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

Result = TypeVar("Result")
_AHEAD, _MOST_DEATHS, _MOST_ON_WINDOWS = 4, 3, 61
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}  # the processes already use every core


class WorkersLost(Exception):
    """No more results will come."""


def in_order(submit: Callable[[int], Any], items: Sequence[int], width: int) -> Iterator[Any]:
    """Each item's future, with only so many submitted ahead that `width` workers stay busy."""
    pending = deque[Any]()
    for item in items:
        pending.append(submit(item))
        if len(pending) > _AHEAD * width:
            yield pending.popleft()
    yield from pending


def usable_cores() -> int:
    """Gives the number of processes that can work at once for this one."""
    if multiprocessing.current_process().daemon:  # it may have no children
        return 1
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def workers_are_forked() -> bool:
    """Says whether a worker starts as a copy of this process. If not, its work must be pickled."""
    return multiprocessing.get_start_method() == "fork"


def is_worker() -> bool:
    """Says whether this process is one that `in_processes` has started."""
    return _is_worker


def in_processes(
    work: Callable[[int], Result], items: Sequence[int], jobs: int, tell: Callable[[str], None]
) -> Generator[Result, None, None]:
    """What a killed worker had in hand is done again."""
    for _ in range(_MOST_DEATHS):
        jobs = min(jobs, len(items), _MOST_ON_WINDOWS if sys.platform == "win32" else jobs)
        others = set(multiprocessing.active_children())
        reader, writer = multiprocessing.Pipe(duplex=False)  # it closes when this process ends, even by a kill
        try:
            pool, submit = _new_pool(work, jobs, reader, writer)
        except OSError:  # a system with no shared memory can still play in this process
            yield from map(work, items)
            return
        with reader, writer, pool:
            try:
                for future in in_order(submit, items, jobs):
                    yield future.result()
                    items = items[1:]
                return
            except BrokenProcessPool:
                tell("A worker process died.")
            finally:
                for worker in set(multiprocessing.active_children()) - others if items else ():
                    _end(worker)  # or leaving the pool would wait for all that was handed out
    raise WorkersLost(f"Workers died {_MOST_DEATHS} times, so the run was stopped. If memory is short, lower --jobs.")


class Residents:
    """Processes that each keep one object between calls."""

    def __init__(self, pools: Sequence[Executor]) -> None:
        self._pools = pools

    def call(self, method: Callable[..., Result], *arguments: Any) -> list[Result]:
        """Calls that method on every object at once."""
        try:
            futures = [pool.submit(_call_resident, method, *arguments) for pool in self._pools]
            return [future.result() for future in futures]
        except BrokenProcessPool:
            raise WorkersLost("A worker process died. If memory is short, lower --jobs.") from None


@contextmanager
def residents(makers: Sequence[Callable[[], object]]) -> Iterator[Residents]:
    """Starts a process for each maker. They are never forked, so a program with threads may do this."""
    import loky

    reader, writer = multiprocessing.Pipe(duplex=False)
    with reader, writer, ExitStack() as stack:
        pools = []
        for make in makers:
            pool = loky.ProcessPoolExecutor(1, initializer=_start_resident, initargs=(make, reader), env=_ONE_THREAD)
            stack.callback(pool.shutdown, kill_workers=True)
            pools.append(pool)
        yield Residents(pools)


def _new_pool(
    work: Callable[[int], Result], jobs: int, reader: Connection, writer: Connection
) -> tuple[Executor, Callable[[int], Future[Result]]]:
    """Gives a pool, and the function that submits an item to it."""
    if workers_are_forked():
        pool = ProcessPoolExecutor(jobs, initializer=_start_forked_worker, initargs=(work, reader, writer))
        return pool, lambda item: pool.submit(_do_inherited_work, item)
    # Python's own `spawn` and `forkserver` would run the user's script again in each worker. Loky does not.
    import loky

    pool = loky.ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(reader,))
    return pool, lambda item: pool.submit(work, item)


def _end(worker: BaseProcess) -> None:
    if workers_are_forked():
        worker.kill()  # a young one may still have this process's handler of SIGTERM
    else:
        worker.terminate()  # loky's processes have no `kill`


# These are set in a worker only.
_is_worker = False
_inherited_work: Callable[[int], Any]
_resident: object


def _start_forked_worker(work: Callable[[int], Any], reader: Connection, writer: Connection) -> None:
    global _inherited_work
    _inherited_work = work
    writer.close()  # this copy would keep the pipe open after the parent has ended
    _start_worker(reader)


def _do_inherited_work(item: int) -> Any:
    return _inherited_work(item)


def _start_resident(make: Callable[[], object], reader: Connection) -> None:
    global _resident
    _start_worker(reader)
    gc.set_threshold(50_000)  # games make many short-lived objects, and few cycles
    _resident = make()


def _call_resident(method: Callable[..., Result], *arguments: Any) -> Result:
    return method(_resident, *arguments)


def _start_worker(from_parent: Connection) -> None:
    global _is_worker
    _is_worker = True
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent reports what is done so far
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, args=(from_parent,), daemon=True).start()


def _end_with_parent(from_parent: Connection) -> None:
    with suppress(EOFError, OSError):
        from_parent.recv_bytes()  # nothing is ever sent
    os._exit(1)

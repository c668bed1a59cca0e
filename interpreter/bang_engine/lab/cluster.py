"""Calls one function on many items on a Dask cluster, and gives the results in order."""

from __future__ import annotations

import pickle
import secrets
import time
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import CancelledError
from typing import Any

from ..workers import Result, WorkersLost, in_order
from .builds import OtherBuild, build_with

_PATIENCE = 30  # seconds


def on_cluster(
    work: Callable[[int], Result], items: Sequence[int], address: str, bots: Sequence[str], tell: Callable[[str], None]
) -> Generator[Result, None, None]:
    """Stops at the first item that falls to a worker whose engine, or one of those bots, differs from ours."""
    from distributed import Client, KilledWorker

    try:
        task = _checked(work, tuple(bots))
    except OtherBuild as error:
        raise WorkersLost(f"This program cannot use a cluster. {error}") from None
    try:
        client = Client(address, timeout=15)
    except (OSError, ValueError) as error:
        raise WorkersLost(f"The cluster at {address} cannot be used: {error}") from None
    with client:
        try:
            width = max(8, sum(client.nthreads().values()))
            for future in in_order(lambda item: client.submit(task, item, pure=False), items, width):
                reply = _awaited(future, client, address, tell)
                if "refusal" in reply:
                    raise WorkersLost(reply["refusal"])
                yield reply["result"]
        except (OSError, CancelledError, KilledWorker, ImportError) as error:
            hint = "Is the same bang-engine installed on its workers, and any bot of your own?"
            raise WorkersLost(f"The cluster at {address} failed: {error}\n{hint}") from None


def _checked(work: Callable[[int], Any], bots: tuple[str, ...]) -> Callable[[int], dict[str, Any]]:
    """Wraps the work so that each worker first compares its build with ours, whenever it has joined."""
    build = build_with(bots)
    run = secrets.token_hex(8)
    pickled_work = pickle.dumps(work)

    # Dask sends a nested function as code. This one uses no name of our modules, so it also runs without them.
    def play_batch(item: int) -> dict[str, Any]:
        from distributed import get_worker

        worker = get_worker()
        name = worker.address if worker.name == worker.address else f"{worker.name} ({worker.address})"
        refused = f"The worker {name} is refused, since it could give other figures."
        try:
            from bang_engine.lab.builds import OtherBuild, must_match
        except ImportError as error:
            advice = "Install the same bang-engine on it as here, and restart it."
            return {"refusal": f"{refused} It has another bang-engine, or none ({error}). {advice}"}
        try:
            must_match(build, bots, run)
        except OtherBuild as error:
            return {"refusal": f"{refused} {error}"}
        return {"result": pickle.loads(pickled_work)(item)}

    return play_batch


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

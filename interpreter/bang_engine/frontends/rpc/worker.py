"""The protocol within a JavaScript program, under Pyodide."""

from __future__ import annotations

import asyncio
import pickle
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from ...hosting.executor import InlineExecutor
from ...hosting.service import Service
from ...hosting.storage.store import Store
from ...protocol.limits import Limits
from .connection import Connection

_SECONDS_TO_SEND = 0.1  # in which the page's worker can store and post what was written
_QUIET_SECONDS = 1
_LONGEST_WAIT_SECONDS = 4  # or a program that keeps asking would never let the bots practise


class _Traffic:
    """Lets a run of requests be answered before a round of practice takes the only thread for some seconds."""

    def __init__(self) -> None:
        self._quiet_from = 0.0

    def note(self) -> None:
        self._quiet_from = time.monotonic() + _QUIET_SECONDS

    async def until_quiet(self) -> None:
        deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
        await asyncio.sleep(_SECONDS_TO_SEND)
        while time.monotonic() < min(self._quiet_from, deadline):
            await asyncio.sleep(_SECONDS_TO_SEND)


def connect(write: Callable[[str], None], database: str, library: str) -> Callable[[str], Awaitable[None]]:
    """Gives what takes each message. The caller must wait for one before he hands over the next.

    `library` is a file that the build has pickled, since parsing every pack would add a second to each start.
    """
    offered = pickle.loads(Path(library).read_bytes())
    traffic = _Traffic()
    executor = InlineExecutor(traffic.until_quiet)
    store = Store(Path(database), executor, is_alone=True)
    service = Service(offered, store, Limits(), executor)
    connection = Connection(service, write, trusted=True)

    async def receive(text: str) -> None:
        traffic.note()
        await connection.receive(text.encode(errors="replace"))
        traffic.note()

    return receive

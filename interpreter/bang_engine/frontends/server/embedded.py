"""The protocol within a JavaScript program, under Pyodide."""

from __future__ import annotations

import pickle
from collections.abc import Awaitable, Callable
from pathlib import Path

from .refusals import Limits
from .rpc import Connection
from .service import Service
from .store import Store


def connect(write: Callable[[str], None], database: str, library: str) -> Callable[[str], Awaitable[None]]:
    """Gives what takes each message. The caller must wait for one before he hands over the next.

    `library` is a file that the build has pickled, since parsing every pack would add a second to each start.
    """
    offered = pickle.loads(Path(library).read_bytes())
    service = Service(offered, Store(Path(database), is_alone=True), Limits())
    connection = Connection(service, write, trusted=True)
    return lambda text: connection.receive(text.encode(errors="replace"))

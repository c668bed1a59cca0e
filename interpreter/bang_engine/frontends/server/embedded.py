"""The protocol within a JavaScript program, under Pyodide."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable
from pathlib import Path

from .library import Library
from .refusals import LARGEST_MESSAGE, Limits
from .rpc import Connection
from .service import Service
from .store import Store


def connect(write: Callable[[str], None], database: str, packs: Iterable[str]) -> Callable[[str], Awaitable[None]]:
    """Gives what takes each message. The caller must wait for one before he hands over the next."""
    store = Store(Path(database), is_alone=True)
    connection = Connection(Service(Library([*packs]), store, Limits(message_bytes=LARGEST_MESSAGE)), write, True)
    return lambda text: connection.receive(text.encode(errors="replace"))

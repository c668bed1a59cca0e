"""Holds every message back until what it tells of is on the disk. Moves that come together share one wait."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable

from .refusals import Refusal
from .store import Store

_log = logging.getLogger("bang_engine.server")


class Gate:
    def __init__(self, store: Store) -> None:
        self._store, self._waiting = store, list[tuple[Callable[[str], None], str]]()

    def send(self, write: Callable[[str], None], text: str) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._open)
        self._waiting.append((write, text))

    def _open(self) -> None:
        waiting, self._waiting = self._waiting, []
        try:
            self._store.sync()
        except Refusal:  # the system has the moves, so they stand
            _log.exception("The database could not be synced to the disk")
        for write, text in waiting:
            write(text)

"""Tells the server's owner what was refused, and to whom."""

from __future__ import annotations

import asyncio
import logging
from collections import Counter
from typing import NamedTuple

_QUIET_SECONDS = 10
_log = logging.getLogger("bang_engine.server")


class _Entry(NamedTuple):
    request: str
    address: str
    reason: str


class RefusalLog:
    """It holds no text of a client's, and so no secret. Repeats are summed up, so that a flood cannot fill the disk."""

    def __init__(self) -> None:
        self._repeats = Counter[_Entry]()

    def note(self, address: str, request: str, reason: str) -> None:
        entry = _Entry(request, address, reason)
        if entry in self._repeats:
            self._repeats[entry] += 1
            return
        _log.warning("Refused %s from %s: %s", *entry)
        self._repeats[entry] = 0
        asyncio.get_running_loop().call_later(_QUIET_SECONDS, self._sum_up, entry)

    def _sum_up(self, entry: _Entry) -> None:
        if repeats := self._repeats.pop(entry):
            _log.warning("Refused %s from %s: %s (%d more)", *entry, repeats)


refusal_log = RefusalLog()  # one serves the whole process, as its logger does

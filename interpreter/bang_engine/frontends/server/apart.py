"""Slow work, kept out of the way of the other tables."""

from __future__ import annotations

import asyncio
import sys
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import TypeVar
from weakref import WeakValueDictionary

Made = TypeVar("Made")


def apart(make: Callable[[], Made]) -> asyncio.Future[Made]:
    """Unlike `asyncio.to_thread`, this does not hold up the server's exit."""
    made = Future[Made]()
    made.set_running_or_notify_cancel()

    def run() -> None:
        try:
            made.set_result(make())
        except Exception as error:
            made.set_exception(error)

    if sys.platform == "emscripten":  # it has no threads
        asyncio.get_running_loop().call_soon(run)
    else:
        threading.Thread(target=run, daemon=True).start()
    return asyncio.wrap_future(made)


class Locks:
    """A lock for each key, so that slow work on one thing is done once and keeps no other thing waiting."""

    def __init__(self) -> None:
        self._locks = WeakValueDictionary[Hashable, asyncio.Lock]()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

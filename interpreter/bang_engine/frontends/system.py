"""What the frontends ask of the operating system: folders, a shell's quotes, and signals to stop."""

from __future__ import annotations

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

import platformdirs

from ..api.commands import command_line as command_line  # the terminal may reach `api` only through here

_STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


def data_folder() -> Path:
    return platformdirs.user_data_path("bang-engine", appauthor=False)


def default_database() -> Path:
    """On Windows, version 0.1 made it one folder further down. One that is there stays in use."""
    released = platformdirs.user_data_path("bang-engine") / "tables.sqlite"
    return released if released.exists() else data_folder() / "tables.sqlite"


def discard(stream: TextIO) -> None:
    """Python flushes a broken output once more as it exits, and would complain."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class Stopped(KeyboardInterrupt):
    """Ctrl-C, a closed window, or another process's request to stop."""

    def __init__(self, number: int) -> None:
        self.number = number


def raise_stopped(number: int) -> None:
    raise Stopped(number)


@contextmanager
def on_stop(handler: Callable[[int], object]) -> Iterator[None]:
    """Hands it the number of each signal to stop, but for the hang-up that `nohup` ignores."""
    heeded = [each for each in _STOPS if each.name != "SIGHUP" or signal.getsignal(each) != signal.SIG_IGN]
    earlier = {each: signal.signal(each, lambda number, frame: handler(number)) for each in heeded}
    try:
        yield
    finally:
        for number, each in earlier.items():
            signal.signal(number, each)


@contextmanager
def stops_put_off() -> Iterator[None]:
    """Raises `Stopped` only at its end."""
    heard: list[int] = []
    with on_stop(heard.append):
        yield
    if heard:
        raise Stopped(heard[0])

"""Handles the signals that ask a process to stop."""

from __future__ import annotations

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType


class Stopped(KeyboardInterrupt):
    """The user has pressed Ctrl-C or closed the window, or another process has asked this one to stop."""

    def __init__(self, number: int) -> None:
        self.number = number  # of the signal


def raise_stopped(number: int) -> None:
    raise Stopped(number)


@contextmanager
def on_stop(handler: Callable[[int], object]) -> Iterator[None]:
    """Calls the handler with the number of each signal to stop that comes during the block."""

    def handle(number: int, frame: FrameType | None) -> None:
        handler(number)

    earlier_handlers = {number: signal.signal(number, handle) for number in _signals_to_stop()}
    try:
        yield
    finally:
        for number, earlier_handler in earlier_handlers.items():
            signal.signal(number, earlier_handler)


@contextmanager
def stops_put_off() -> Iterator[None]:
    """Lets the block finish, and raises `Stopped` afterwards if a signal to stop came meanwhile."""
    received: list[int] = []
    with on_stop(received.append):
        yield
    if received:
        raise Stopped(received[0])


def _signals_to_stop() -> list[signal.Signals]:
    signals = [signal.SIGINT, signal.SIGTERM]
    # Windows has no hang-up, and under `nohup` it must stay ignored.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signals.append(signal.SIGHUP)
    return signals

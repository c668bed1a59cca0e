"""The protocol over standard input and output, one JSON message to a line."""

from __future__ import annotations

import asyncio
import os
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import BinaryIO

from ...hosting.service import Service
from ...protocol.refusals import LARGEST_MESSAGE
from ..signals import on_stop
from ..streams import discard
from .connection import Connection


def _lines(stream: BinaryIO, limit: int) -> Iterator[bytes]:
    """Of a line that is too long, only enough is kept to refuse it."""
    while line := stream.readline(limit + 3):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(limit)
        if line.strip():
            yield line.rstrip(b"\r\n")


async def serve_stdio(service: Service) -> None:
    """Runs until the input ends, nobody reads the output, or the process is told to stop."""
    loop, ended, failures = asyncio.get_running_loop(), asyncio.Event(), list[OSError]()

    def write(text: str) -> None:
        try:
            print(text, flush=True)
        except OSError as error:
            discard(sys.stdout)
            failures.extend([] if isinstance(error, BrokenPipeError) else [error])
            ended.set()

    def read() -> None:
        # A stream of its own: a thread that still waits on `sys.stdin` would block the interpreter's exit.
        with suppress(RuntimeError, CancelledError), open(os.dup(sys.stdin.fileno()), "rb") as stream:  # it has ended
            with suppress(OSError):  # its terminal is gone
                for line in _lines(stream, LARGEST_MESSAGE):
                    asyncio.run_coroutine_threadsafe(connection.receive(line), loop).result()
            loop.call_soon_threadsafe(ended.set)

    connection = Connection(service, write, trusted=True)
    with on_stop(lambda number: loop.call_soon_threadsafe(ended.set)):
        threading.Thread(target=read, daemon=True).start()
        while not ended.is_set():  # a signal that comes just as the loop falls asleep is heard only when it wakes
            with suppress(TimeoutError):
                await asyncio.wait_for(ended.wait(), 0.5)
    if failures:
        raise failures[0]

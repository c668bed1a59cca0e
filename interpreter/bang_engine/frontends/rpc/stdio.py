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

from ..signals import on_stop
from ..streams import discard
from .connection import Connection, RpcService
from .messages import LARGEST_MESSAGE

_LONGEST_LINE = LARGEST_MESSAGE + 3  # with its `\r\n`, and one byte to show that it is too long
_SECONDS_BETWEEN_WAKINGS = 0.5


async def serve_stdio(service: RpcService) -> None:
    """Runs until the input ends, nobody reads the output, or the process is told to stop."""
    await _StdioServer(service).run()


class _StdioServer:
    def __init__(self, service: RpcService) -> None:
        self._loop = asyncio.get_running_loop()
        self._connection = Connection(service, self._write, trusted=True)
        self._ended = asyncio.Event()
        self._failure: OSError | None = None  # the first, in writing

    async def run(self) -> None:
        with on_stop(lambda number: self._end()):
            threading.Thread(target=self._read, daemon=True).start()
            # A signal that comes just as the loop falls asleep is heard only when it wakes.
            while not self._ended.is_set():
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._ended.wait(), _SECONDS_BETWEEN_WAKINGS)
        if self._failure:
            raise self._failure

    def _end(self) -> None:
        """Any thread may call this, and so may the handler of a signal."""
        self._loop.call_soon_threadsafe(self._ended.set)

    def _write(self, text: str) -> None:
        try:
            print(text, flush=True)
        except OSError as error:
            discard(sys.stdout)
            if self._failure is None and not isinstance(error, BrokenPipeError):  # a reader may go when it likes
                self._failure = error
            self._ended.set()

    def _read(self) -> None:
        """Runs in a thread of its own, and reads a line only once the last is answered."""
        # It opens its own stream, since a thread that still waits on `sys.stdin` would block the interpreter's exit.
        with (
            suppress(RuntimeError, CancelledError),  # the event loop has ended
            open(os.dup(sys.stdin.fileno()), "rb") as stream,
        ):
            with suppress(OSError):  # the terminal is gone
                for line in _lines(stream):
                    answering = asyncio.run_coroutine_threadsafe(self._connection.receive(line), self._loop)
                    answering.result()
            self._end()


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Gives the lines that are not blank. Of one that is too long, only enough is kept to refuse it."""
    while line := stream.readline(_LONGEST_LINE):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(_LONGEST_LINE)
        if line.strip():
            yield line.rstrip(b"\r\n")

"""However a game stops before its end, it is saved."""

from __future__ import annotations

import os
import shlex
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from ... import Bots, Game
from ...language.source import printable
from .keeping import Keeper, Sitting
from .words import Words

_STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Quit(Exception):
    """The game is to stop here."""


def built_in(bots: str) -> bool:
    """Only these are taken from a save: any other name would let a file choose code to import."""
    return all(part.rpartition("=")[2].strip() in Bots.BUILT_IN for part in bots.split(","))


def how_to_resume(file: Path, sitting: Sitting, words: Words) -> list[str]:
    command = ["bang", "play", "--resume", str(file), *([] if built_in(sitting.bots) else ["--bots", sitting.bots])]
    return [words("kept"), printable(f"  {shlex.join(command)}")]


@contextmanager
def kept_if_stopped(game: Game, sitting: Sitting, keeper: Keeper, words: Words) -> Iterator[None]:
    """Leaving is no error. A fault goes on up once the game is safe."""
    handlers = {each: signal.signal(each, _stop) for each in _STOPS}
    try:
        yield
    except BaseException as reason:
        _ignore_stops()
        lines, stream, is_safe = [""], sys.stdout, True
        if isinstance(reason, BrokenPipeError):
            discard(sys.stdout)
            lines, stream = [words("output_closed")], sys.stderr
        try:
            lines += [] if game.over else how_to_resume(keeper.keep(game, sitting), sitting, words)
        except OSError as error:
            lines.append(printable(words("cannot_write", file=error.filename, reason=error.strerror)))
            stream, is_safe = sys.stderr, False
        for each in (stream, sys.stderr):
            try:
                print(*lines, sep="\n", file=each, flush=True)
                break
            except OSError:
                discard(each)
        if not isinstance(reason, Quit | KeyboardInterrupt | EOFError | BrokenPipeError):
            raise
        if not is_safe:
            raise SystemExit(1) from None
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def discard(stream: TextIO) -> None:
    """Python flushes a closed pipe once more as it exits, and would complain."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _stop(number: int, frame: object) -> None:
    _ignore_stops()
    raise KeyboardInterrupt


def _ignore_stops() -> None:
    """A second Ctrl-C must not cut the saving short."""
    for each in _STOPS:
        signal.signal(each, signal.SIG_IGN)

"""However a game stops before its end, it is saved. If that fails, the person stays in it where he can."""

from __future__ import annotations

import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TextIO

from ... import Bots, Game
from ...files import WriteError
from ...language.names import printable
from ...shell import command_line
from ..signals import Stopped, on_stop, raise_stopped
from ..streams import discard
from .saved_games import Keeper, Sitting
from .words import Words


class Quit(Exception):
    """The game is to stop here; `anyway`, even if it cannot be saved."""

    def __init__(self, anyway: bool = False) -> None:
        self.anyway = anyway


def built_in(bots: str) -> bool:
    """Only these are taken from a save: any other name would let a file choose code to import."""
    return all(part.rpartition("=")[2].strip() in Bots.BUILT_IN for part in bots.split(","))


def resume_command(file: Path, sitting: Sitting) -> str:
    bots = [] if built_in(sitting.bots) else ["--bots", sitting.bots]
    return printable(f"  {command_line('bang', 'play', '--resume', file, *bots)}")


def play_and_keep(play: Callable[[], None], game: Game, sitting: Sitting, keeper: Keeper, words: Words) -> None:
    """Calls `play` until the game is over or safe. Leaving is no error, and a fault goes on up once it is saved."""
    was_warned = False
    with on_stop(lambda number: None):  # a second Ctrl-C must not cut the saving short
        while True:
            reason = _stop_of(play)
            lines, stream = [""], sys.stdout
            if isinstance(reason, OSError):
                discard(sys.stdout)
                lines, stream = [words("output-closed")] * isinstance(reason, BrokenPipeError), sys.stderr
            is_safe = True
            try:
                if game.over:
                    lines += _keep_finished(game, sitting, keeper, words)
                else:
                    lines += [words("kept"), resume_command(keeper.leave(game, sitting), sitting)]
            except WriteError as error:
                lines.append(printable(words("cannot-write", file=error.path, reason=error.reason)))
                is_first_ctrl_c = isinstance(reason, Stopped) and reason.number == signal.SIGINT and not was_warned
                if is_first_ctrl_c or (isinstance(reason, Quit) and not reason.anyway):
                    _tell([*lines, words("not-saved")], stream)
                    was_warned = True
                    continue
                stream, is_safe = sys.stderr, False
            if reason or game.over:
                _tell(lines, stream)
            if reason and not isinstance(reason, Quit | KeyboardInterrupt | EOFError | BrokenPipeError):
                raise reason
            if not is_safe:
                raise SystemExit(1)
            return


def _keep_finished(game: Game, sitting: Sitting, keeper: Keeper, words: Words) -> list[str]:
    """Gives what the person is told. The game is over, so a failure to keep it is no reason to hold him in it."""
    if keeper.was_over:
        return []
    try:
        file = keeper.finish(game, sitting)
    except WriteError as error:
        return [printable(words("finished-not-kept", file=error.path, reason=error.reason))]
    return [words("finished-kept"), printable(f"  {file}")]


def _stop_of(play: Callable[[], None]) -> BaseException | None:
    try:
        with on_stop(raise_stopped):
            play()
    except BaseException as reason:
        return reason
    return None


def _tell(lines: list[str], stream: TextIO) -> None:
    for each in (stream, sys.stderr):
        try:
            return print(*lines, sep="\n", file=each, flush=True)
        except OSError:
            discard(each)
    return None

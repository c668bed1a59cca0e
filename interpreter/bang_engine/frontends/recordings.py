"""Finds and opens the games for `bang playtests`: saves, folders of them, and servers' databases."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from ..api import history, saves
from ..api.game import Game
from ..api.movers import Movers
from ..api.saves import SaveError
from ..lab.playtests.games import Recording
from ..lab.playtests.intake import LeftOut
from .server import archive
from .server.database import StoreError
from .server.game_rows import Damaged
from .terminal.keeping import movers_in

Opener = Callable[[], Recording | LeftOut | None]  # it gives None if there turns out to be no game

SUFFIXES = (".json", ".sqlite", ".sqlite3", ".db")  # of the files that are taken from a folder
_SQLITE_HEADER = b"SQLite format 3\0"
_HEADER_BYTES = 80  # a save names its format within these
_LARGEST_SAVE = 256 * 2**20  # in bytes; a save is read whole, and one of the longest game is far smaller


def files_in(paths: Iterable[Path]) -> list[Path]:
    """Gives each file once, however often and under whatever spelling it is named."""
    by_real_path: dict[str, Path] = {}
    for path in paths:
        for file in _files_under(path) if path.is_dir() else [path]:
            by_real_path.setdefault(os.path.realpath(file), file)
    return list(by_real_path.values())


def _files_under(folder: Path) -> Iterator[Path]:
    """Passes over hidden files, such as those that macOS leaves beside each file in a zip."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if name.lower().endswith(SUFFIXES) and not name.startswith("."):
                yield Path(parent, name)


def holds_games(file: Path) -> bool:
    """Says whether it begins like a save or a database."""
    try:
        start = _start_of(file) if file.is_file() else b""
    except OSError:
        return False
    return start.startswith(_SQLITE_HEADER) or saves.FORMAT.encode() in start


def _start_of(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(_HEADER_BYTES)


def openers_of(file: Path) -> list[Opener]:
    """Gives one for each game in the file, so that the games can be counted before any is opened."""
    try:
        if not file.is_file():  # a pipe would be used up by a look at its header, and a device may never end
            return [partial(LeftOut, str(file), "unreadable", "It is not an ordinary file.")]
        if _start_of(file).startswith(_SQLITE_HEADER):
            return [partial(_open_table, file, table) for table in archive.table_ids(file)]
    except OSError as error:
        return [partial(LeftOut, str(file), "unreadable", f"{error.strerror}.")]
    except StoreError as error:
        return [partial(LeftOut, str(file), "unreadable", str(error))]
    return [partial(_open_save, file)]


def _open_save(file: Path) -> Recording | LeftOut:
    source = str(file)
    try:
        status = file.stat()
        if status.st_size > _LARGEST_SAVE:
            return LeftOut(source, "unreadable", "It is too large to be a saved game.")
        save = saves.parse(file.read_bytes())
        moment, notice = history.opened(save)
        if notice:
            return LeftOut(source, "goes-differently", str(moment.record.moves + 1))
        movers = movers_in(save, Game.at(moment))
        knows_only_holders = bool(movers.stints) and Movers.in_save(save) is None
        return Recording(source, moment, movers, status.st_mtime, knows_only_holders)
    except OSError as error:
        return LeftOut(source, "unreadable", f"{error.strerror}.")
    except SaveError as error:
        return LeftOut(source, "damaged", " ".join(str(error).split()))


def _open_table(database: Path, table: str) -> Recording | LeftOut | None:
    source = f"{database}#{archive.short_id(table)}"
    try:
        found = archive.read_table(database, table)
    except Damaged as error:
        return LeftOut(source, "damaged", str(error))
    except StoreError as error:
        return LeftOut(source, "unreadable", str(error))
    if found is None:
        return None
    return Recording(source, found.game.moment, found.movers, found.touched, found.knows_only_holders)

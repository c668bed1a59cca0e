"""Finds and opens the games for `bang playtests`: saves, folders of them, and servers' databases."""

from __future__ import annotations

import errno
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from ..api import history, saves
from ..api.game import Game
from ..api.movers import Movers
from ..api.paths import is_local, labels_of, path_from
from ..api.saves import SaveError
from ..hosting.storage import archive
from ..hosting.storage.errors import Damaged, ForeignDatabase, NewerDatabase, StoreError
from ..lab.playtests.games import Recording, Whereabouts
from ..lab.playtests.intake import LeftOut
from .terminal.keeping import is_kept_finished, movers_in

Opener = Callable[[], Recording | LeftOut | None]  # it gives None if there turns out to be no game

SUFFIXES = (".json", ".sqlite", ".sqlite3", ".db")  # of the files that are taken from a folder
_SQLITE_HEADER = b"SQLite format 3\0"
_HEADER_BYTES = 80  # a save names its format within these
_LARGEST_SAVE = 256 * 2**20  # in bytes; a save is read whole, and one of the longest game is far smaller
_DATABASE_FAULTS: dict[type, str] = {ForeignDatabase: "foreign-database", NewerDatabase: "newer-database"}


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


def openers_of(files: Sequence[Path]) -> list[Opener]:
    """Gives one for each game in the files, so that the games can be counted before any is opened."""
    return [opener for file, name in zip(files, labels_of(files), strict=True) for opener in _openers_in(file, name)]


def _openers_in(file: Path, source: str) -> list[Opener]:
    try:
        if not file.is_file():  # a pipe would be used up by a look at its header, and a device may never end
            return [partial(LeftOut, source, "unreadable", fault="no-ordinary-file")]
        if _start_of(file).startswith(_SQLITE_HEADER):
            return [partial(_open_table, file, source, table) for table in archive.table_ids(file)]
    except (OSError, StoreError) as error:
        return [partial(_unreadable, source, error)]
    return [partial(_open_save, file, source)]


def _unreadable(source: str, error: OSError | StoreError) -> LeftOut:
    """Keeps nothing of the error's message, which is in English and may hold the file's path."""
    if isinstance(error, PermissionError):
        return LeftOut(source, "unreadable", fault="forbidden")
    if isinstance(error, OSError):
        return LeftOut(source, "unreadable", errno.errorcode.get(error.errno or 0, "?"), "system")
    return LeftOut(source, "unreadable", fault=_DATABASE_FAULTS.get(type(error), "database"))


def _whereabouts(file: Path, ending: str = "") -> Whereabouts:
    """A file outside the current folder is shared as `./NAME`, since even the way there tells of other folders."""
    way = path_from(Path(), file)
    if is_kept_finished(file):
        shareable = file.name  # `bang play` finds it from anywhere
    elif is_local(file):
        shareable = str(file)
    else:
        shareable = way if way and way.startswith("./") else f"./{file.name}"
    return Whereabouts(f"{file}{ending}", f"{shareable}{ending}")


def _open_save(file: Path, source: str) -> Recording | LeftOut:
    try:
        status = file.stat()
        if status.st_size > _LARGEST_SAVE:
            return LeftOut(source, "unreadable", fault="too-large")
        save = saves.parse(file.read_bytes())
        moment, notice = history.opened(save)
        if notice:
            return LeftOut(source, "goes-differently", str(moment.record.moves + 1))
        movers = movers_in(save, Game.at(moment))
    except OSError as error:
        return _unreadable(source, error)
    except SaveError as error:
        return LeftOut(source, "damaged", fault=error.kind)
    played_at = Movers.played_at_in(save)
    return Recording(
        source,
        _whereabouts(file),
        moment,
        movers,
        time=status.st_mtime if played_at is None else played_at,
        is_dated=played_at is not None,
        knows_only_holders=bool(movers.stints) and Movers.in_save(save) is None,
    )


def _open_table(database: Path, label: str, table: str) -> Recording | LeftOut | None:
    ending = f"#{archive.short_id(table)}"
    source = label + ending
    try:
        found = archive.read_table(database, table)
    except Damaged:
        return LeftOut(source, "damaged", fault="table")
    except StoreError as error:
        return _unreadable(source, error)
    if found is None:
        return None
    return Recording(
        source,
        _whereabouts(database, ending),
        found.game.moment,
        found.movers,
        time=found.touched,
        is_dated=True,
        knows_only_holders=found.knows_only_holders,
    )


def finished_table(database: Path, start: str) -> Game | LeftOut | None:
    """Gives None unless exactly one table's id starts so, and its game is over. Any other may still hold secrets."""
    try:
        tables = [each for each in archive.table_ids(database) if each.startswith(start)]
    except StoreError as error:
        return _unreadable(database.name, error)
    found = _open_table(database, database.name, tables[0]) if len(tables) == 1 else None
    if not isinstance(found, Recording):
        return found
    game = Game.at(found.moment)
    return game if game.over else None

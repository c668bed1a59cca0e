"""Reads played games from saves and from servers' databases, as the lab's `Recording`s."""

from __future__ import annotations

import errno
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from ....api import history, saves
from ....api.game import Game
from ....api.movers import Movers
from ....api.paths import is_local, labels_of
from ....api.saves import SaveError
from ....hosting.storage import archive
from ....hosting.storage.errors import Damaged, ForeignDatabase, NewerDatabase, StoreError
from ....hosting.tokens import short_id
from ....lab.playtests.games import Recording, Whereabouts
from ....lab.playtests.intake import LeftOut
from ....packs.storage import path_from
from ...terminal.saved_games import is_kept_finished, movers_in
from .game_files import is_database

Opener = Callable[[], Recording | LeftOut | None]  # it gives None if there turns out to be no game

_LARGEST_SAVE = 256 * 2**20  # in bytes; a save is read whole, and one of the longest game is far smaller
_DATABASE_FAULTS: dict[type, str] = {ForeignDatabase: "foreign-database", NewerDatabase: "newer-database"}


def openers_of(files: Sequence[Path]) -> list[Opener]:
    """Gives one for each game in the files, so that the games can be counted before any is opened."""
    openers = []
    for file, label in zip(files, labels_of(files), strict=True):
        openers += _openers_in(file, label)
    return openers


def finished_table(database: Path, start_of_id: str) -> Game | LeftOut | None:
    """Gives None unless exactly one table's id starts so, and its game is over. Any other may still hold secrets."""
    try:
        tables = [table for table in archive.table_ids(database) if table.startswith(start_of_id)]
    except StoreError as error:
        return _unreadable(database.name, error)
    if len(tables) != 1:
        return None
    found = _open_table(database, database.name, tables[0])
    if not isinstance(found, Recording):
        return found
    game = Game.at(found.moment)
    if not game.over:
        return None
    return game


def _openers_in(file: Path, label: str) -> list[Opener]:
    try:
        if not file.is_file():  # a pipe would be used up by a look at its header, and a device may never end
            return [partial(LeftOut, label, "unreadable", fault="no-ordinary-file")]
        if is_database(file):
            return [partial(_open_table, file, label, table) for table in archive.table_ids(file)]
    except (OSError, StoreError) as error:
        return [partial(_unreadable, label, error)]
    return [partial(_open_save, file, label)]


def _open_save(file: Path, label: str) -> Recording | LeftOut:
    try:
        status = file.stat()
        if status.st_size > _LARGEST_SAVE:
            return LeftOut(label, "unreadable", fault="too-large")
        save = saves.parse(file.read_bytes())
        moment, notice = history.opened(save)
        if notice:
            return LeftOut(label, "goes-differently", detail=str(moment.record.moves + 1))
        movers = movers_in(save, Game.at(moment))
    except OSError as error:
        return _unreadable(label, error)
    except SaveError as error:
        return LeftOut(label, "damaged", fault=error.kind)
    played_at = Movers.played_at_in(save)
    return Recording(
        label,
        _whereabouts(file),
        moment,
        movers,
        time=status.st_mtime if played_at is None else played_at,
        is_dated=played_at is not None,
        knows_only_holders=bool(movers.stints) and Movers.in_save(save) is None,
    )


def _open_table(database: Path, database_label: str, table: str) -> Recording | LeftOut | None:
    ending = f"#{short_id(table)}"
    label = database_label + ending
    try:
        found = archive.read_table(database, table)
    except Damaged:
        return LeftOut(label, "damaged", fault="table")
    except StoreError as error:
        return _unreadable(label, error)
    if found is None:
        return None
    return Recording(
        label,
        _whereabouts(database, ending),
        found.game.moment,
        found.movers,
        time=found.touched,
        is_dated=True,
        knows_only_holders=found.knows_only_holders,
    )


def _unreadable(label: str, error: OSError | StoreError) -> LeftOut:
    """Keeps nothing of the error's message, which is in English and may hold the file's path."""
    if isinstance(error, PermissionError):
        return LeftOut(label, "unreadable", fault="forbidden")
    if isinstance(error, OSError):
        code = errno.errorcode.get(error.errno or 0, "?")
        return LeftOut(label, "unreadable", detail=code, fault="system")
    return LeftOut(label, "unreadable", fault=_DATABASE_FAULTS.get(type(error), "database"))


def _whereabouts(file: Path, ending: str = "") -> Whereabouts:
    return Whereabouts(f"{file}{ending}", f"{_shareable_name(file)}{ending}")


def _shareable_name(file: Path) -> str:
    """Names a file outside the current folder as `./NAME`, since even the way there tells of other folders."""
    if is_kept_finished(file):
        return file.name  # `bang play` finds it from anywhere
    if is_local(file):
        return str(file)
    way = path_from(Path(), file)
    if way and way.startswith("./"):
        return way
    return f"./{file.name}"

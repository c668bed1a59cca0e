"""Finds the files that hold played games, and tells a save from a server's database."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from ....api import saves

SUFFIXES = (".json", ".sqlite", ".sqlite3", ".db")  # of the files that are taken from a folder
_SQLITE_HEADER = b"SQLite format 3\0"
_HEADER_BYTES = 80  # a save names its format within these


def game_files_in(paths: Iterable[Path]) -> list[Path]:
    """Gives each file once, however often and under whatever spelling it is named."""
    by_real_path: dict[str, Path] = {}
    for path in paths:
        files = _files_under(path) if path.is_dir() else [path]
        for file in files:
            by_real_path.setdefault(os.path.realpath(file), file)
    return list(by_real_path.values())


def is_database(file: Path) -> bool:
    """Says whether it begins like a database. Raises `OSError`."""
    return _header_of(file).startswith(_SQLITE_HEADER)


def holds_games(file: Path) -> bool:
    """Says whether it is a file that can be read, and begins like a save or a database."""
    try:
        if not file.is_file():
            return False
        return is_database(file) or saves.FORMAT.encode() in _header_of(file)
    except OSError:
        return False


def _files_under(folder: Path) -> Iterator[Path]:
    """Passes over hidden files, such as those that macOS leaves beside each file in a zip."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            if name.lower().endswith(SUFFIXES) and not name.startswith("."):
                yield Path(parent, name)


def _header_of(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(_HEADER_BYTES)

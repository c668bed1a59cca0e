"""Tells which processes on a database still run. Each locks a file beside it, and the system ends a dead one's lock."""

from __future__ import annotations

import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path


class Presence:
    """Use it only within a transaction of the database, so that nobody meets a file before it is locked."""

    def __init__(self, database: Path) -> None:
        self._folder, self._prefix = database.parent, f"{database.name}-process-"
        for file in self._folder.iterdir():  # asking clears away what killed processes left
            if file.name.startswith(self._prefix) and (number := file.name.removeprefix(self._prefix)).isdecimal():
                self.is_running(int(number))
        self.number = secrets.randbits(48)
        self._held = sqlite3.connect(self._file(self.number))
        _lock(self._held)

    def _file(self, number: int) -> Path:
        return self._folder / f"{self._prefix}{number}"

    def is_running(self, number: int) -> bool:
        try:
            with closing(sqlite3.connect(self._file(number), timeout=0)) as probe:
                _lock(probe)
        except sqlite3.OperationalError:
            return True
        self._remove(number)
        return False

    def end(self) -> None:
        self._held.close()
        self._remove(self.number)

    def _remove(self, number: int) -> None:
        with suppress(OSError):
            self._file(number).unlink()


def _lock(file: sqlite3.Connection) -> None:
    """SQLite's own lock works alike on every system."""
    file.execute("PRAGMA journal_mode = OFF")
    file.execute("BEGIN EXCLUSIVE")

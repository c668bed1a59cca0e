"""Tells which processes on a database still run. Each locks a file beside it, and the system ends a dead one's lock."""

from __future__ import annotations

import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path


class ProcessLock:
    """Use it only within a transaction of the database, so that nobody meets a file before it is locked."""

    def __init__(self, database: Path) -> None:
        self._folder = database.parent
        self._prefix = f"{database.name}-process-"
        self._clear_away_dead_locks()
        self.number = secrets.randbits(48)
        self._held = sqlite3.connect(self._file(self.number))
        _lock(self._held)

    def _clear_away_dead_locks(self) -> None:
        for file in self._folder.iterdir():
            number = file.name.removeprefix(self._prefix)
            if file.name.startswith(self._prefix) and number.isdecimal():
                self.is_running(int(number))

    def _file(self, number: int) -> Path:
        return self._folder / f"{self._prefix}{number}"

    def is_running(self, number: int) -> bool:
        """Says whether that process still holds its lock. If not, its file is removed."""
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

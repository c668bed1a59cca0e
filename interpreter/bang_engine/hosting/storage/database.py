"""The SQLite file: its layout, and how it is read and written without holding up the event loop."""

from __future__ import annotations

import asyncio
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from ...protocol.refusals import Refusal
from ..apart import Lane, apart
from .process_lock import Presence

Result = TypeVar("Result")

_APPLICATION_ID = 0x42414E47
# Format 2 only adds SQL tables, so running the schema migrates a file of format 1.
_FORMAT = 2
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS rules (fingerprint TEXT PRIMARY KEY, packs TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS tables (
    id TEXT PRIMARY KEY, over INTEGER NOT NULL, touched REAL NOT NULL, fingerprint TEXT NOT NULL REFERENCES rules,
    seating TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS running ON tables (over, touched);
CREATE TABLE IF NOT EXISTS heads (table_id TEXT PRIMARY KEY REFERENCES tables, head TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS snapshots (table_id TEXT PRIMARY KEY REFERENCES tables, snapshot TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS moves (
    table_id TEXT REFERENCES tables, number INTEGER, sentence TEXT NOT NULL,
    PRIMARY KEY (table_id, number)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS journal (
    table_id TEXT REFERENCES tables, first INTEGER, entries TEXT NOT NULL, PRIMARY KEY (table_id, first));
CREATE TABLE IF NOT EXISTS seals (
    table_id TEXT PRIMARY KEY REFERENCES tables, moves INTEGER NOT NULL, head_sum INTEGER NOT NULL,
    snapshot_sum INTEGER NOT NULL, moves_sum INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS set_aside (
    table_id TEXT REFERENCES tables, first INTEGER NOT NULL, sentences TEXT NOT NULL, notice TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS chat (
    table_id TEXT REFERENCES tables, number INTEGER, line TEXT NOT NULL, PRIMARY KEY (table_id, number)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS announcements (
    table_id TEXT REFERENCES tables, number INTEGER, line TEXT NOT NULL, PRIMARY KEY (table_id, number)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS claims (table_id TEXT PRIMARY KEY REFERENCES tables, process INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {_FORMAT};
COMMIT;
"""
# The SQL tables that hold the parts of a table of play.
PARTS = ("heads", "snapshots", "moves", "journal", "seals", "set_aside", "chat", "announcements", "claims")
# Those that a game is read from, and that a file of an earlier release may lack.
_LATER_TABLES = {
    "seals": "table_id, moves, head_sum, snapshot_sum, moves_sum",
    "set_aside": "table_id, first, sentences, notice",
}

_PATIENCE_SECONDS = 5  # how long a change waits for another process's lock
_ONE_TRY_MS = 200


class StoreError(Exception):
    """The database cannot be used at all."""


class ForeignDatabase(StoreError):
    """Another program made it."""


class NewerDatabase(StoreError):
    """A later release made it."""


@dataclass
class _Change:
    make: Callable[[sqlite3.Connection], Any]
    outcome: asyncio.Future[Any]
    deadline: float


def connect(path: Path) -> sqlite3.Connection:
    """Opens a file that is ours or empty, and changes nothing in it. Raises `StoreError` or `sqlite3.Error`."""
    db = sqlite3.connect(path, timeout=_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False)
    _make_ready(db, path, "Name a new file with --db.")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync leaves the data in the drive's cache
    return db


def connect_to_read(path: Path) -> sqlite3.Connection:
    """Opens it so that nothing can be written. Raises `StoreError` or `sqlite3.Error`.

    A file of an older format is not migrated. The SQL tables that a game is read from, and that it lacks, seem empty.
    """
    real_path = path.resolve()
    # With no log beside it no server has it open. SQLite would still make one, unless it is told that nothing changes.
    mode = "mode=ro" if Path(f"{real_path}-wal").exists() else "immutable=1"
    db = sqlite3.connect(f"{real_path.as_uri()}?{mode}", timeout=_PATIENCE_SECONDS, isolation_level=None, uri=True)
    try:
        _make_ready(db, path, "Name the one that `bang serve` made.")
        db.execute("PRAGMA temp_store = MEMORY")
        present = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
        for name, columns in _LATER_TABLES.items():
            if name not in present:
                db.execute(f"CREATE TEMP TABLE {name} ({columns})")
    except BaseException:
        db.close()
        raise
    return db


def _make_ready(db: sqlite3.Connection, path: Path, advice: str) -> None:
    """Raises `StoreError` unless the file is ours or empty. `advice` is for one that is another program's."""
    db.text_factory = partial(bytes.decode, errors="replace")  # one damaged row must not fail a whole query
    owner, found_format, is_used = db.execute(
        "SELECT *, EXISTS (SELECT 1 FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if owner != _APPLICATION_ID and is_used:
        raise ForeignDatabase(f"{path} is another program's database. {advice}")
    if found_format > _FORMAT:
        raise NewerDatabase(f"{path} is in format {found_format}, and we read up to {_FORMAT}. Upgrade bang-engine.")


def _failure(error: sqlite3.Error) -> Refusal:
    return Refusal("storage_error", f"The server's database failed, so nothing changed: {error}.")


def _is_busy(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")


class Database:
    """Changes are made in order, in a thread. Those that come together share one commit, and one wait for the disk."""

    def __init__(self, path: Path, is_alone: bool = False) -> None:
        """One that `is_alone` keeps no log beside the file, so the file can be copied at any time."""
        self._writing = threading.Lock()
        self._reading = self._writing if is_alone else threading.Lock()
        self._commits = Lane()  # they mostly wait for the disk, so no game's work queues behind them
        self._pending: list[_Change] = []
        self._flushing: asyncio.Task[None] | None = None
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(0o600)  # it holds every secret
            self._writer = connect(path)
            with suppress(sqlite3.OperationalError):  # another process is making the same switch
                self._writer.execute(f"PRAGMA journal_mode = {'MEMORY' if is_alone else 'WAL'}")
            self._writer.executescript(_SCHEMA)
            # With a connection of their own, reads never wait for a change.
            self._reader = self._writer if is_alone else connect(path)
            with self.transaction():
                self.presence = Presence(path.resolve())
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"{path} cannot be used as the database: {error}. Name another file with --db.") from None

    def close(self) -> None:
        """Leaves everything in the one file, even if another process has it open."""
        with suppress(sqlite3.Error), self.transaction() as db:
            self.presence.end()
            db.execute("DELETE FROM claims WHERE process = ?", (self.presence.number,))
        with self._reading:
            if self._reader is not self._writer:
                self._reader.close()
        with self._writing:
            with suppress(sqlite3.Error):
                self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self._writer.close()

    @contextmanager
    def transaction(self, wait_ms: int = 1000 * _PATIENCE_SECONDS) -> Iterator[sqlite3.Connection]:
        """No other process is in one at the same time. This blocks, so a running server uses `write`."""
        with self._writing, self._writer as db:
            db.execute(f"PRAGMA busy_timeout = {wait_ms}")
            db.execute("BEGIN IMMEDIATE")
            yield db

    def is_claimed_by_another(self, db: sqlite3.Connection, table: str) -> bool:
        """Whether another process that still runs has the table open. Ask this within a transaction."""
        claims = db.execute("SELECT CAST(process AS INTEGER) FROM claims WHERE table_id = ?", (table,)).fetchall()
        return any(process != self.presence.number and self.presence.is_running(process) for (process,) in claims)

    async def read(self, query: Callable[[sqlite3.Connection], Result]) -> Result:
        def run() -> Result:
            with self._reading:
                return query(self._reader)

        try:
            return await apart(run)
        except sqlite3.Error as error:
            raise _failure(error) from error

    def write(self, make: Callable[[sqlite3.Connection], Result]) -> asyncio.Future[Result]:
        """Queues a change. Its result comes once it is on the disk; after an error, nothing of it is stored."""
        loop = asyncio.get_running_loop()
        change = _Change(make, loop.create_future(), time.monotonic() + _PATIENCE_SECONDS)
        self._pending.append(change)
        if self._flushing is None or self._flushing.done():
            self._flushing = loop.create_task(self._flush())
        return change.outcome

    async def _flush(self) -> None:
        while self._pending:
            batch = self._pending
            self._pending = []
            try:
                outcomes = await self._commits.add(partial(self._commit, batch))
            except sqlite3.Error as error:
                self._retry_or_fail(batch, error)
            else:
                for change, outcome in zip(batch, outcomes, strict=True):
                    _settle(change, outcome)

    def _retry_or_fail(self, batch: list[_Change], error: sqlite3.Error) -> None:
        retried = []
        for change in batch:
            if _is_busy(error) and time.monotonic() < change.deadline:
                retried.append(change)
            else:
                _settle(change, _failure(error))
        self._pending = retried + self._pending

    def _commit(self, batch: list[_Change]) -> list[object]:
        """Gives each change's result, or the exception that undid that change alone."""
        outcomes = []
        with self.transaction(_ONE_TRY_MS) as db:
            for change in batch:
                db.execute("SAVEPOINT change")
                try:
                    outcomes.append(change.make(db))
                except Exception as error:
                    if not db.in_transaction:  # SQLite has undone them all, as it may when the disk is full
                        raise
                    db.execute("ROLLBACK TO change")
                    outcomes.append(_failure(error) if isinstance(error, sqlite3.Error) else error)
        return outcomes


def _settle(change: _Change, outcome: object) -> None:
    if change.outcome.cancelled():
        return
    if isinstance(outcome, Exception):
        change.outcome.set_exception(outcome)
    else:
        change.outcome.set_result(outcome)

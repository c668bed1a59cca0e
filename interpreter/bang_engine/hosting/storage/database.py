"""Reads and writes the database without holding up the event loop."""

from __future__ import annotations

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from ...protocol.refusals import Refusal
from ...wording import Sentence
from ..executor import Executor
from .errors import StoreError
from .layout import PATIENCE_SECONDS, SCHEMA, connect
from .process_lock import ProcessLock

Result = TypeVar("Result")

_ONE_TRY_MS = 200  # how long one commit waits for another process's lock, before its changes are queued again


@dataclass
class _Change:
    make: Callable[[sqlite3.Connection], Any]
    outcome: asyncio.Future[Any]
    deadline: float


def _failure(error: sqlite3.Error) -> Refusal:
    return Refusal("storage_error", Sentence("refusals.database-failed", error=str(error)))


def _is_busy(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")


class Database:
    """The executor makes the changes in order. Those that come together share one commit, and one wait for the disk."""

    def __init__(self, path: Path, executor: Executor, is_alone: bool = False) -> None:
        """One that `is_alone` keeps no log beside the file, so the file can be copied at any time."""
        self._executor = executor
        self._writing = executor.new_lock()
        self._reading = self._writing if is_alone else executor.new_lock()
        self._commits = executor.with_own_queue()  # they mostly wait for the disk, so no game's work queues behind them
        self._pending: list[_Change] = []
        self._flushing: asyncio.Task[None] | None = None
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(0o600)  # it holds every secret
            self._writer = connect(path)
            journal_mode = "MEMORY" if is_alone else "WAL"
            with suppress(sqlite3.OperationalError):  # another process is making the same switch
                self._writer.execute(f"PRAGMA journal_mode = {journal_mode}")
            self._writer.executescript(SCHEMA)
            # With a connection of their own, reads never wait for a change.
            self._reader = self._writer if is_alone else connect(path)
            with self.transaction():
                self.process_lock = ProcessLock(path.resolve())
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"{path} cannot be used as the database: {error}. Name another file with --db.") from None

    def close(self) -> None:
        """Leaves everything in the one file, even if another process has it open."""
        with suppress(sqlite3.Error), self.transaction() as db:
            self.process_lock.end()
            db.execute("DELETE FROM claims WHERE process = ?", (self.process_lock.number,))
        with self._reading:
            if self._reader is not self._writer:
                self._reader.close()
        with self._writing:
            with suppress(sqlite3.Error):
                self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self._writer.close()

    @contextmanager
    def transaction(self, wait_ms: int = 1000 * PATIENCE_SECONDS) -> Iterator[sqlite3.Connection]:
        """No other process is in one at the same time. This blocks, so a running server uses `write`."""
        with self._writing, self._writer as db:
            db.execute(f"PRAGMA busy_timeout = {wait_ms}")
            db.execute("BEGIN IMMEDIATE")
            yield db

    def is_claimed_by_another(self, db: sqlite3.Connection, table: str) -> bool:
        """Says whether another process that still runs has the table open. Ask this within a transaction."""
        claims = db.execute("SELECT CAST(process AS INTEGER) FROM claims WHERE table_id = ?", (table,)).fetchall()
        others = [process for (process,) in claims if process != self.process_lock.number]
        return any(self.process_lock.is_running(process) for process in others)

    async def read(self, query: Callable[[sqlite3.Connection], Result]) -> Result:
        def run() -> Result:
            with self._reading:
                return query(self._reader)

        try:
            return await self._executor.run(run)
        except sqlite3.Error as error:
            raise _failure(error) from error

    def write(self, make: Callable[[sqlite3.Connection], Result]) -> asyncio.Future[Result]:
        """Queues a change. Its result comes once it is on the disk; after an error, nothing of it is stored."""
        loop = asyncio.get_running_loop()
        change = _Change(make, loop.create_future(), time.monotonic() + PATIENCE_SECONDS)
        self._pending.append(change)
        if self._flushing is None or self._flushing.done():
            self._flushing = loop.create_task(self._flush())
        return change.outcome

    async def _flush(self) -> None:
        while self._pending:
            batch = self._pending
            self._pending = []
            try:
                outcomes = await self._commits.run(partial(self._commit, batch))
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
                    if isinstance(error, sqlite3.Error):
                        outcomes.append(_failure(error))
                    else:
                        outcomes.append(error)
        return outcomes


def _settle(change: _Change, outcome: object) -> None:
    if change.outcome.cancelled():
        return
    if isinstance(outcome, Exception):
        change.outcome.set_exception(outcome)
    else:
        change.outcome.set_result(outcome)

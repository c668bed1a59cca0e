"""What the owner does to a database, whether or not a server has it open: copy it, and delete old tables."""

from __future__ import annotations

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from ...files import PendingFile
from ..executor import InlineExecutor
from .database import Database
from .errors import StoreError
from .layout import PARTS, connect
from .store import Summary, summaries

_SECONDS_IN_A_DAY = 86_400
_TABLES_IN_A_TRANSACTION = 50  # a running server's moves wait for each


@dataclass
class Pruned:
    finished: int = 0
    unfinished: int = 0
    in_use: int = 0  # old enough, but open in a running server


@contextmanager
def _using(path: Path) -> Iterator[None]:
    if not path.is_file():
        raise StoreError(f"There is no database at {path}. Name the server's with --db.")
    try:
        yield
    except sqlite3.Error as error:
        raise StoreError(f"{path} cannot be used: {error}.") from None


def back_up(path: Path, copy: Path, may_replace: bool) -> int:
    """Writes one whole file, as of one moment. Gives its number of tables. Raises `StoreError` or `WriteError`."""
    if Path(f"{copy.resolve()}-wal").exists():
        raise StoreError(f"{copy} is a database that a server has open, or did not close. Give the copy another name.")
    with _using(path), closing(connect(path)) as source, PendingFile(copy, lambda _: may_replace) as pending:
        draft = pending.private_draft()
        with closing(sqlite3.connect(draft, isolation_level=None)) as target:
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")
            _forget_the_server(target)
            (tables,) = target.execute("SELECT count(*) FROM tables").fetchone()
        pending.commit()
    return int(tables)


def _forget_the_server(copy: sqlite3.Connection) -> None:
    """Deletes its claims, and its key, since restoring would revive a leaked one. An older file may have neither."""
    present = {name for (name,) in copy.execute("SELECT name FROM sqlite_master")}
    copy.execute("PRAGMA secure_delete = ON")
    if "claims" in present:
        copy.execute("DELETE FROM claims")
    if "settings" in present:
        copy.execute("DELETE FROM settings WHERE name = 'host_key'")


def prune(path: Path, days: float, is_dry_run: bool) -> Pruned:
    """Deletes the tables at which nothing has happened for that long. Raises `StoreError`."""
    pruned = Pruned()
    long_ago = time.time() - days * _SECONDS_IN_A_DAY
    with _using(path), closing(Database(path, InlineExecutor())) as database:
        with database.transaction() as db:
            query = "SELECT id FROM tables WHERE touched < ? ORDER BY touched"
            old = [table for (table,) in db.execute(query, (long_ago,))]
        for start in range(0, len(old), _TABLES_IN_A_TRANSACTION):
            batch = old[start : start + _TABLES_IN_A_TRANSACTION]
            with database.transaction() as db:
                for summary in _still_old(db, batch, long_ago):
                    if database.is_claimed_by_another(db, summary.table):
                        pruned.in_use += 1
                        continue
                    if summary.over:
                        pruned.finished += 1
                    else:
                        pruned.unfinished += 1
                    if not is_dry_run:
                        _delete(db, summary.table)
        if not is_dry_run:
            with database.transaction() as db:
                db.execute("DELETE FROM rules WHERE fingerprint NOT IN (SELECT fingerprint FROM tables)")
    return pruned


def _still_old(db: sqlite3.Connection, tables: list[str], long_ago: float) -> list[Summary]:
    """A table's link leads to its latest rematch, so it is only as old as that."""
    query = "SELECT 1 FROM tables WHERE id = ? AND touched < ?"
    return [each for each in summaries(db, tables) if db.execute(query, (each.latest, long_ago)).fetchone()]


def _delete(db: sqlite3.Connection, table: str) -> None:
    db.execute("PRAGMA secure_delete = ON")  # its chat must not linger in the file's free pages
    for part in PARTS:
        db.execute(f"DELETE FROM {part} WHERE table_id = ?", (table,))
    db.execute("DELETE FROM tables WHERE id = ?", (table,))

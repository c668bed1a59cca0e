"""The SQL tables of the database, and how a file is opened and known to be ours."""

from __future__ import annotations

import json
import sqlite3
from functools import partial
from pathlib import Path

from .errors import ForeignDatabase, NewerDatabase

_APPLICATION_ID = 0x42414E47
# Format 2 only adds SQL tables, so running the schema migrates a file of format 1.
_FORMAT = 2
SCHEMA = f"""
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

PATIENCE_SECONDS = 5  # how long a change waits for another process's lock


def compact_json(data: object) -> str:
    """Gives the text that a column holds for that data."""
    return json.dumps(data, separators=(",", ":"))


def connect(path: Path) -> sqlite3.Connection:
    """Opens a file that is ours or empty, and changes nothing in it. Raises `StoreError` or `sqlite3.Error`."""
    db = sqlite3.connect(path, timeout=PATIENCE_SECONDS, isolation_level=None, check_same_thread=False)
    _check_format(db, path, "Name a new file with --db.")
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
    db = sqlite3.connect(f"{real_path.as_uri()}?{mode}", timeout=PATIENCE_SECONDS, isolation_level=None, uri=True)
    try:
        _check_format(db, path, "Name the one that `bang serve` made.")
        db.execute("PRAGMA temp_store = MEMORY")
        present = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
        for name, columns in _LATER_TABLES.items():
            if name not in present:
                db.execute(f"CREATE TEMP TABLE {name} ({columns})")
    except BaseException:
        db.close()
        raise
    return db


def _check_format(db: sqlite3.Connection, path: Path, advice: str) -> None:
    """Raises `StoreError` unless the file is ours or empty. `advice` is for one that is another program's."""
    db.text_factory = partial(bytes.decode, errors="replace")  # one damaged row must not fail a whole query
    owner, found_format, is_used = db.execute(
        "SELECT *, EXISTS (SELECT 1 FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if owner != _APPLICATION_ID and is_used:
        raise ForeignDatabase(f"{path} is another program's database. {advice}")
    if found_format > _FORMAT:
        raise NewerDatabase(f"{path} is in format {found_format}, and we read up to {_FORMAT}. Upgrade bang-engine.")

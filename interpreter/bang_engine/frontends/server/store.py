"""Tables in SQLite. A move adds one row, and a new turn its snapshot, so the cost of storing stays flat."""

from __future__ import annotations

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ...api import saves
from ...api.events import newest
from ...api.game import Game
from ...api.records import Json
from .refusals import Refusal

_APPLICATION_ID, _VERSION = 0x42414E47, 1
_DAY = 24 * 60 * 60
_SCHEMA = f"""
BEGIN;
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
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {_VERSION};
COMMIT;
"""


class StoreError(Exception):
    """The database cannot be used at all."""


def _dumps(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


class Store:
    def __init__(self, path: Path | None) -> None:
        try:
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
                if not path.exists():
                    path.touch(0o600)  # it holds every secret
            self._db = db = sqlite3.connect(path or ":memory:")
            owner, version = (db.execute(f"PRAGMA {each}").fetchone()[0] for each in ("application_id", "user_version"))
            if owner != _APPLICATION_ID and db.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise StoreError(f"{path} is another program's database. Name a new file with --db.")
            if version > _VERSION:
                raise StoreError(f"{path} is in format {version}, and we read up to {_VERSION}. Upgrade bang-engine.")
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            db.executescript(_SCHEMA)
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"{path} cannot be used as the database: {error}. Name another file with --db.") from None

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                yield self._db
        except sqlite3.Error as error:
            raise Refusal("storage_error", f"The server's database failed, so nothing changed: {error}.") from None

    def running(self) -> int:
        with self._transaction() as db:
            rows = db.execute("SELECT count(*) FROM tables WHERE over = 0 AND touched > ?", (time.time() - _DAY,))
            return int(rows.fetchone()[0])

    def create(self, table: str, game: Game, seating: Json) -> None:
        rules = game.rules
        with self._transaction() as db:
            if not db.execute("SELECT 1 FROM rules WHERE fingerprint = ?", (rules.fingerprint,)).fetchone():
                db.execute("INSERT INTO rules VALUES (?, ?)", (rules.fingerprint, _dumps(saves.write_packs(rules))))
            row = table, game.over, time.time(), rules.fingerprint, _dumps(seating)
            db.execute("INSERT INTO tables VALUES (?, ?, ?, ?, ?)", row)
            db.execute("INSERT INTO heads VALUES (?, ?)", (table, _dumps(saves.write_head(game._record))))
            self._snapshot(db, table, game._record, 0)

    def _snapshot(self, db: sqlite3.Connection, table: str, record: saves.Record, stored_events: int) -> None:
        db.execute(
            "REPLACE INTO snapshots VALUES (?, ?)", (table, _dumps(record.rules._codec.write_snapshot(record.latest)))
        )
        if entries := saves.write_journal(record, stored_events):
            db.execute("INSERT INTO journal VALUES (?, ?, ?)", (table, stored_events, _dumps(entries)))

    def advance(self, table: str, before: Game, after: Game) -> None:
        old, new = before._record, after._record
        with self._transaction() as db:
            moves = enumerate(newest(new.history, old.moves), old.moves)
            db.executemany("INSERT INTO moves VALUES (?, ?, ?)", [(table, *move) for move in moves])
            if new.latest is not old.latest:
                self._snapshot(db, table, new, old.latest.events)
            if new.latest is not old.latest or after.over:
                db.execute("UPDATE tables SET over = ?, touched = ? WHERE id = ?", (after.over, time.time(), table))

    def seat(self, table: str, seating: Json) -> None:
        with self._transaction() as db:
            db.execute("UPDATE tables SET seating = ? WHERE id = ?", (_dumps(seating), table))

    def load(self, table: str) -> tuple[Game, Json] | None:
        """Raises `SaveError` if what is stored cannot be opened."""
        with self._transaction() as db:
            row = db.execute(
                "SELECT head, packs, snapshot, seating FROM tables JOIN rules USING (fingerprint)"
                " JOIN heads ON heads.table_id = id JOIN snapshots ON snapshots.table_id = id WHERE id = ?",
                (table,),
            ).fetchone()
            if row is None:
                return None
            head, packs, snapshot, seating = map(json.loads, row)
            moves = [
                each
                for (each,) in db.execute("SELECT sentence FROM moves WHERE table_id = ? ORDER BY number", (table,))
            ]
            chunks = db.execute("SELECT entries FROM journal WHERE table_id = ? ORDER BY first", (table,))
            events = [entry for (chunk,) in chunks for entry in json.loads(chunk)]
            game = Game._restore(head | {"packs": packs, "snapshot": snapshot, "moves": moves, "events": events})
            if game.notice:  # the game goes on from an earlier move
                db.execute("DELETE FROM moves WHERE table_id = ? AND number >= ?", (table, game._record.moves))
            if game._record.latest.moves != snapshot["moves"]:
                self._snapshot(db, table, game._record, len(events))
        return game, seating

"""Tables in SQLite. A move adds one row, and a new turn its snapshot, so the cost of storing stays flat."""

from __future__ import annotations

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from ...api import history, saves
from ...api.game import Game
from ...api.moments import Record
from ...api.records import Json
from .presence import Presence
from .refusals import Refusal
from .seating import Seating

_APPLICATION_ID, _VERSION = 0x42414E47, 1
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
CREATE TABLE IF NOT EXISTS set_aside (
    table_id TEXT REFERENCES tables, first INTEGER NOT NULL, sentences TEXT NOT NULL, notice TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS chat (
    table_id TEXT REFERENCES tables, number INTEGER, line TEXT NOT NULL, PRIMARY KEY (table_id, number)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS claims (table_id TEXT PRIMARY KEY REFERENCES tables, process INTEGER NOT NULL);
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {_VERSION};
COMMIT;
"""


class StoreError(Exception):
    """The database cannot be used at all."""


def as_text(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _failure(error: sqlite3.Error) -> Refusal:
    return Refusal("storage_error", f"The server's database failed, so nothing changed: {error}.")


def _misfit(first: int, count: int) -> str:
    """It names no move, since spectators read it and a move may name a secret card."""
    moves = "That move is" if count == 1 else f"That move and the {count - 1} after it are"
    return f"Move {first + 1} no longer fits, so the game went back to it. {moves} kept in the server's database."


class Store:
    """Several processes may share the file. Each claims the tables that it serves, for as long as it runs."""

    def __init__(self, path: Path, is_alone: bool = False) -> None:
        """One that `is_alone` keeps no log beside the file, so the file can be copied at any time."""
        self._snapshots: dict[str, tuple[int, int]] = {}  # for each claimed table, its stored moves and events
        self._synced = 0  # SQLite's count of changes by then
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(0o600)  # it holds every secret
            self._db = db = sqlite3.connect(path)
            owner, version, is_used = db.execute(
                "SELECT *, EXISTS (SELECT 1 FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
            ).fetchone()
            if owner != _APPLICATION_ID and is_used:
                raise StoreError(f"{path} is another program's database. Name a new file with --db.")
            if version > _VERSION:
                raise StoreError(f"{path} is in format {version}, and we read up to {_VERSION}. Upgrade bang-engine.")
            with suppress(sqlite3.OperationalError):  # another process is making the same switch
                db.execute(f"PRAGMA journal_mode = {'MEMORY' if is_alone else 'WAL'}")
            db.execute("PRAGMA synchronous = NORMAL")  # `sync` does the rest
            db.executescript(_SCHEMA)
            with self._transaction():
                self._presence = Presence(path.resolve())
        except (OSError, sqlite3.Error, Refusal) as error:
            reason = str(error.__cause__ or error)
            raise StoreError(f"{path} cannot be used as the database: {reason}. Name another file with --db.") from None

    def close(self) -> None:
        """Leaves everything in the one file, even if another process has it open."""
        with suppress(Refusal, sqlite3.Error):
            with self._transaction() as db:
                self._presence.end()
                db.execute("DELETE FROM claims WHERE process = ?", (self._presence.number,))
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self._db.close()

    def sync(self) -> None:
        """What is committed outlasts a killed process. After this it outlasts a power cut too."""
        if self._synced != self._db.total_changes:
            self._synced = self._db.total_changes
            # A commit that is synced takes all the earlier ones with it.
            for pragma in ("synchronous = FULL", f"user_version = {_VERSION}", "synchronous = NORMAL"):
                self._rows(f"PRAGMA {pragma}")

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        """No other process is in one at the same time."""
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield self._db
        except sqlite3.Error as error:
            raise _failure(error) from error

    def _rows(self, query: str, *parts: object) -> list[Any]:
        try:
            return self._db.execute(query, parts).fetchall()
        except sqlite3.Error as error:
            raise _failure(error) from error

    def running(self, seconds: float) -> set[str]:
        """The unfinished tables at which something has happened lately."""
        return {
            each
            for (each,) in self._rows("SELECT id FROM tables WHERE over = 0 AND touched > ?", time.time() - seconds)
        }

    def describe(self, tables: list[str]) -> list[Json]:
        """Those of them that there are, the latest first. It opens none."""
        query = "SELECT id, over, touched, seating FROM tables WHERE id IN (SELECT value FROM json_each(?))"
        return [
            {"table": table, "players": [*json.loads(seating)["seats"]], "over": bool(over), "touched": touched}
            for table, over, touched, seating in self._rows(f"{query} ORDER BY touched DESC", as_text(tables))
        ]

    def packs_of(self, table: str) -> str | None:
        rows = self._rows("SELECT packs FROM tables JOIN rules USING (fingerprint) WHERE id = ?", table)
        return str(rows[0][0]) if rows else None

    def chat(self, table: str, lines: int) -> list[Json]:
        rows = self._rows("SELECT line FROM chat WHERE table_id = ? ORDER BY number DESC LIMIT ?", table, lines)
        return [json.loads(each) for (each,) in reversed(rows)]

    def say(self, table: str, line: Json) -> None:
        with self._transaction() as db:
            db.execute("INSERT INTO chat VALUES (?, ?, ?)", (table, line["number"], as_text(line)))

    def _claim(self, db: sqlite3.Connection, table: str) -> None:
        for (process,) in db.execute("SELECT process FROM claims WHERE table_id = ?", (table,)).fetchall():
            if process != self._presence.number and self._presence.is_running(process):
                raise Refusal("table_in_use", "Another `bang serve` has this table open. Use that one, or stop it.")
        db.execute("REPLACE INTO claims VALUES (?, ?)", (table, self._presence.number))

    def release(self, table: str) -> None:
        self._snapshots.pop(table, None)
        with suppress(Refusal), self._transaction() as db:  # failing that, the claim ends with this process
            db.execute("DELETE FROM claims WHERE table_id = ? AND process = ?", (table, self._presence.number))

    def create(self, table: str, game: Game, seating: Seating) -> None:
        """Or deals anew at a table where no move has been made."""
        rules, record = game.rules, game.moment.record
        with self._transaction() as db:
            if not db.execute("SELECT 1 FROM rules WHERE fingerprint = ?", (rules.fingerprint,)).fetchone():
                db.execute(
                    "INSERT INTO rules VALUES (?, ?)", (rules.fingerprint, as_text(saves.write_packs(rules.book.packs)))
                )
            row = table, game.over, time.time(), rules.fingerprint, as_text(seating.as_json())
            db.execute("REPLACE INTO tables VALUES (?, ?, ?, ?, ?)", row)
            db.execute("DELETE FROM journal WHERE table_id = ?", (table,))
            db.execute("REPLACE INTO heads VALUES (?, ?)", (table, as_text(saves.write_head(record))))
            self._snapshot(db, table, record, 0)
            self._claim(db, table)
        self._snapshots[table] = record.latest.moves, record.latest.events

    def _snapshot(self, db: sqlite3.Connection, table: str, record: Record, stored_events: int) -> None:
        turn = saves.write_turn(record, stored_events)
        db.execute("REPLACE INTO snapshots VALUES (?, ?)", (table, as_text(turn["snapshot"])))
        if turn["events"]:
            db.execute("INSERT INTO journal VALUES (?, ?, ?)", (table, stored_events, as_text(turn["events"])))

    def _moves(self, table: str, first: int = 0) -> list[str]:
        query = "SELECT sentence FROM moves WHERE table_id = ? AND number >= ? ORDER BY number"
        return [each for (each,) in self._db.execute(query, (table, first))]

    def advance(self, table: str, before: Game, after: Game) -> None:
        first, record = before.moment.record.moves, after.moment.record
        stored, latest = self._snapshots[table], (record.latest.moves, record.latest.events)
        with self._transaction() as db:
            if misfits := self._moves(table, first):
                row = table, first, as_text(misfits), _misfit(first, len(misfits))
                db.execute("INSERT INTO set_aside VALUES (?, ?, ?, ?)", row)
            if is_taken_back := record.moves < first:
                first = before.moment.record.latest.moves  # any signals that came meanwhile move up
            if misfits or is_taken_back:
                db.execute("DELETE FROM moves WHERE table_id = ? AND number >= ?", (table, first))
            moves = enumerate(record.history.since(first), first)
            db.executemany("INSERT INTO moves VALUES (?, ?, ?)", [(table, *move) for move in moves])
            if latest != stored:
                self._snapshot(db, table, record, stored[1])
            if latest != stored or after.over:
                db.execute("UPDATE tables SET over = ?, touched = ? WHERE id = ?", (after.over, time.time(), table))
        self._snapshots[table] = latest

    def seat(self, table: str, seating: Seating, has_ended: bool) -> None:
        with self._transaction() as db:
            row = as_text(seating.as_json()), has_ended, time.time(), table
            db.execute("UPDATE tables SET seating = ?, over = ?, touched = ? WHERE id = ?", row)

    def load(self, table: str) -> tuple[Game, Seating, str | None]:
        """Claims the table, and changes nothing of it. Gives its game, its seating, and any notice for its players."""
        with self._transaction() as db:
            row = db.execute(
                "SELECT head, packs, snapshot, seating FROM tables JOIN rules USING (fingerprint)"
                " JOIN heads ON heads.table_id = id JOIN snapshots ON snapshots.table_id = id WHERE id = ?",
                (table,),
            ).fetchone()
            if row is None:
                raise Refusal("no_such_table", "There is no such table on this server.")
            self._claim(db, table)
            moves = self._moves(table)
            chunks = db.execute("SELECT entries FROM journal WHERE table_id = ? ORDER BY first", (table,)).fetchall()
            notices = [each for (each,) in db.execute("SELECT notice FROM set_aside WHERE table_id = ?", (table,))]
        try:
            head, packs, snapshot, seating = map(json.loads, row)
            events = [entry for (chunk,) in chunks for entry in json.loads(chunk)]
            data = head | {"packs": packs, "snapshot": snapshot, "moves": moves, "events": events}
            game = Game.at(*history.opened(data))
        except (saves.SaveError, ValueError, TypeError) as error:
            self.release(table)
            raise Refusal("storage_error", f"This table cannot be opened. {error}") from None
        self._snapshots[table], made = (snapshot["moves"], len(events)), game.moment.record.moves
        notices += [_misfit(made, len(moves) - made)] * (made < len(moves))
        return game, Seating(**seating), " ".join(notices) or None

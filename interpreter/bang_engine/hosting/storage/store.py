"""Tables in the database: each with its game, its seating and its talk."""

from __future__ import annotations

import json
import logging
import secrets
import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...api.game import Game
from ...protocol.client import as_text
from ...protocol.refusals import Refusal
from ..apart import Locks, apart
from ..chat import Announcement, ChatLine, Line, Talk
from ..seating import Seating
from . import game_rows
from .database import Database
from .game_rows import Damaged, GameRows, Written

_SQL_TABLES: dict[type[Line], str] = {ChatLine: "chat", Announcement: "announcements"}
_log = logging.getLogger("bang_engine.server")


@dataclass(frozen=True)
class StoredTable:
    game: Game
    seating: Seating
    talk: Talk = field(default_factory=Talk)
    notice: str | None = None  # what its players must be told of any damage
    went_back: bool = False  # whether the game stands short of its stored moves


@dataclass(frozen=True)
class Summary:
    """What can be said of a table without opening it."""

    table: str
    players: list[str]
    over: bool
    touched: float
    latest: str  # the last of its rematches, or itself


class Store:
    """Several processes may share the file. Each claims the tables that it serves, for as long as it runs."""

    def __init__(self, path: Path, is_alone: bool = False) -> None:
        self._database = Database(path, is_alone)
        self._written: dict[str, Written] = {}  # for each claimed table
        self._loading_packs = Locks()

    def close(self) -> None:
        self._database.close()

    def host_key(self, is_renewed: bool = False) -> str:
        """It is kept here so that the host's link outlasts a restart. Call this before the server runs."""
        with self._database.transaction() as db:
            verb = "REPLACE" if is_renewed else "INSERT OR IGNORE"
            db.execute(f"{verb} INTO settings VALUES ('host_key', ?)", (secrets.token_urlsafe(24),))
            return str(db.execute("SELECT value FROM settings WHERE name = 'host_key'").fetchone()[0])

    async def running(self, seconds: float) -> set[str]:
        """Gives the unfinished tables at which something has happened lately."""
        query = "SELECT id FROM tables WHERE over = 0 AND touched > ?"
        return await self._database.read(lambda db: {each for (each,) in db.execute(query, (time.time() - seconds,))})

    async def describe(self, tables: list[str]) -> list[Summary]:
        """Gives those of them that there are, the latest first."""
        return await self._database.read(lambda db: summaries(db, tables))

    async def create(self, table: str, new: StoredTable) -> None:
        """Stores a new table, or a new deal at one where no move has been made. Any talk in `new` is added."""

        def write(db: sqlite3.Connection) -> Written:
            self._claim(db, table)
            row = table, new.game.over, time.time(), new.game.rules.fingerprint, as_text(new.seating.as_json())
            db.execute("REPLACE INTO tables VALUES (?, ?, ?, ?, ?)", row)
            _write_lines(db, table, [*new.talk.chat, *new.talk.announcements])
            return game_rows.write_new_game(db, table, new.game)

        self._written[table] = await self._database.write(write)

    async def update(
        self, table: str, before: Game, after: Game, seating: Seating | None = None, lines: Sequence[Line] = ()
    ) -> None:
        """Stores the moves between two moments of its game, any new seating and any new talk, all or nothing."""
        earlier = self._written[table]

        def write(db: sqlite3.Connection) -> Written:
            written = earlier if after is before else game_rows.write_moves(db, table, earlier, before, after)
            if seating:
                db.execute("UPDATE tables SET seating = ? WHERE id = ?", (as_text(seating.as_json()), table))
            if seating or (after is not before and (written.turn != earlier.turn or earlier.setback or after.over)):
                has_ended = after.over or bool(seating and seating.is_closed)
                db.execute("UPDATE tables SET over = ?, touched = ? WHERE id = ?", (has_ended, time.time(), table))
            _write_lines(db, table, lines)
            return written

        self._written[table] = await self._database.write(write)

    async def load(self, table: str, talk_lines: int) -> StoredTable:
        """Claims the table, and changes nothing of it."""

        def read(db: sqlite3.Connection) -> tuple[GameRows, Seating | None, Talk]:
            row = db.execute("SELECT fingerprint, seating FROM tables WHERE id = ?", (table,)).fetchone()
            if row is None:
                raise Refusal("no_such_table", "There is no such table on this server.")
            self._claim(db, table)
            fingerprint, seating = row
            return game_rows.read_game(db, table, fingerprint), _seating_in(seating), _read_talk(db, table, talk_lines)

        rows, seating, talk = await self._database.write(read)
        try:
            async with self._loading_packs[rows.fingerprint]:  # after a restart, many tables ask for the same ones
                await apart(lambda: game_rows.load_rules(rows).engine)
            opened = await apart(lambda: game_rows.open_game(rows))
            if seating is None or not _is_for(seating, opened.game):
                raise Damaged("The record of its seats is damaged.")
        except Damaged as error:
            self.release(table)
            _log_damage(table, f"It cannot be opened. {error}")
            message = f"This table cannot be opened. {error} The server's owner may have it in a backup."
            raise Refusal("storage_error", message) from error
        if opened.written.turn is None:
            _log_damage(table, "Its snapshot or its log is damaged or gone, so its moves were made again.")
        if opened.notice:
            _log_damage(table, opened.notice)
        self._written[table] = opened.written
        return StoredTable(opened.game, seating, talk, opened.notice, went_back=bool(opened.written.setback))

    def release(self, table: str) -> None:
        """Lets other processes have the table. If this fails, the claim ends with this process."""
        self._written.pop(table, None)
        claim = table, self._database.presence.number
        releasing = self._database.write(
            lambda db: db.execute("DELETE FROM claims WHERE table_id = ? AND process = ?", claim).rowcount
        )
        releasing.cancel()  # the change is still made; nobody waits for its outcome

    def _claim(self, db: sqlite3.Connection, table: str) -> None:
        if self._database.is_claimed_by_another(db, table):
            raise Refusal("table_in_use", "Another `bang serve` has this table open. Use that one, or stop it.")
        db.execute("REPLACE INTO claims VALUES (?, ?)", (table, self._database.presence.number))


def _log_damage(table: str, message: str) -> None:
    """A whole id would let the log's readers watch the table."""
    _log.warning("Table %s...: %s", table[:6], message)


def _is_for(seating: Seating, game: Game) -> bool:
    if seating.in_lobby:  # its names change until the deal
        return len(seating.seats) == len(game.players)
    return tuple(seating.seats) == game.players


def _seating_in(text: str | bytes) -> Seating | None:
    """Gives None for a damaged one."""
    with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return Seating.from_json(json.loads(text))
    return None


def summaries(db: sqlite3.Connection, tables: list[str]) -> list[Summary]:
    """A table whose seating is damaged is listed with no players."""
    rows = db.execute(
        "SELECT id, over, CAST(touched AS REAL), seating FROM tables"
        " WHERE id IN (SELECT value FROM json_each(?)) ORDER BY touched DESC",
        (as_text(tables),),
    ).fetchall()
    found = []
    for table, over, touched, text in rows:
        seating = _seating_in(text)
        summary = Summary(table, list(seating.seats) if seating else [], bool(over), touched, latest=table)
        if seating and seating.rematch:
            summary = replace(summary, latest=_last_rematch(db, table, seating.rematch))
        found.append(summary)
    return found


def _last_rematch(db: sqlite3.Connection, table: str, rematch: str | None) -> str:
    passed = {table}
    while rematch and rematch not in passed:
        row = db.execute("SELECT seating FROM tables WHERE id = ?", (rematch,)).fetchone()
        if row is None:
            break
        table = rematch
        passed.add(table)
        seating = _seating_in(row[0])
        rematch = seating.rematch if seating else None
    return table


def _write_lines(db: sqlite3.Connection, table: str, lines: Sequence[Line]) -> None:
    for line in lines:
        # It takes the place of a damaged row of that number, which `_read_talk` has passed over.
        db.execute(
            f"REPLACE INTO {_SQL_TABLES[type(line)]} VALUES (?, ?, ?)", (table, line.number, as_text(vars(line)))
        )


def _read_talk(db: sqlite3.Connection, table: str, most: int) -> Talk:
    talk = Talk(most)
    for kind, name in _SQL_TABLES.items():
        rows = db.execute(f"SELECT line FROM {name} WHERE table_id = ? ORDER BY number DESC LIMIT ?", (table, most))
        for (text,) in reversed(rows.fetchall()):
            try:
                talk.add(kind(**json.loads(text)))
            except (ValueError, TypeError, RecursionError):
                _log_damage(table, f"A damaged row of `{name}` is passed over.")
    return talk

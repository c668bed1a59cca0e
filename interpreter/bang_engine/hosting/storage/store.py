"""Tables in the database: each with its game, its seating and its chat."""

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
from typing import NamedTuple

from ...api.game import Game
from ...protocol.refusals import Refusal
from ...wording import Sentence
from ..chat import Announcement, ChatLine, ChatLog, Line
from ..executor import Executor
from ..locks import KeyedLocks
from ..seating import Seating
from ..tokens import short_id
from . import game_rows, recovery
from .database import Database
from .errors import Damaged
from .game_rows import GameRows, Written
from .layout import compact_json

_SQL_TABLES: dict[type[Line], str] = {ChatLine: "chat", Announcement: "announcements"}
_log = logging.getLogger("bang_engine.server")


@dataclass(frozen=True)
class StoredTable:
    game: Game
    seating: Seating
    chat_log: ChatLog = field(default_factory=ChatLog)
    notice: Sentence | None = None  # what its players must be told of any damage
    went_back: bool = False  # whether the game stands short of its stored moves


@dataclass(frozen=True)
class Summary:
    """What can be said of a table without opening it."""

    table: str
    players: list[str]
    over: bool
    touched: float
    latest: str  # the last of its rematches, or itself


class _TableRows(NamedTuple):
    game: GameRows
    seating: Seating | None  # None if it is damaged
    chat_log: ChatLog


class Store:
    """Several processes may share the file. Each claims the tables that it serves, for as long as it runs."""

    def __init__(self, path: Path, executor: Executor, is_alone: bool = False) -> None:
        self._database = Database(path, executor, is_alone)
        self._executor = executor
        self._written: dict[str, Written] = {}  # for each claimed table
        self._loading_packs = KeyedLocks()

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

        def read(db: sqlite3.Connection) -> set[str]:
            return {table for (table,) in db.execute(query, (time.time() - seconds,))}

        return await self._database.read(read)

    async def describe(self, tables: list[str]) -> list[Summary]:
        """Gives those of them that there are, the latest first."""
        return await self._database.read(lambda db: summaries(db, tables))

    async def create(self, table: str, new: StoredTable) -> None:
        """Stores a new table, or a new deal at one where no move has been made. The lines of `new` are added."""

        def write(db: sqlite3.Connection) -> Written:
            self._claim(db, table)
            row = table, new.game.over, time.time(), new.game.rules.fingerprint, compact_json(new.seating.as_json())
            db.execute("REPLACE INTO tables VALUES (?, ?, ?, ?, ?)", row)
            _write_lines(db, table, [*new.chat_log.chat, *new.chat_log.announcements])
            return game_rows.write_new_game(db, table, new.game)

        self._written[table] = await self._database.write(write)

    async def update(
        self, table: str, before: Game, after: Game, seating: Seating | None = None, lines: Sequence[Line] = ()
    ) -> None:
        """Stores the moves between two moments of its game, any new seating and any new lines, all or nothing."""
        earlier = self._written[table]

        def write(db: sqlite3.Connection) -> Written:
            written = earlier
            is_milestone = False
            if after is not before:
                written = game_rows.write_moves(db, table, earlier, before, after)
                is_milestone = written.turn != earlier.turn or bool(earlier.setback) or after.over
            if seating:
                db.execute("UPDATE tables SET seating = ? WHERE id = ?", (compact_json(seating.as_json()), table))
            if seating or is_milestone:  # a move within a turn is not worth writing this row
                has_ended = after.over or bool(seating and seating.is_closed)
                db.execute("UPDATE tables SET over = ?, touched = ? WHERE id = ?", (has_ended, time.time(), table))
            _write_lines(db, table, lines)
            return written

        self._written[table] = await self._database.write(write)

    async def load(self, table: str, chat_lines: int) -> StoredTable:
        """Claims the table, and changes nothing of it."""

        def read(db: sqlite3.Connection) -> _TableRows:
            row = db.execute("SELECT fingerprint, seating FROM tables WHERE id = ?", (table,)).fetchone()
            if row is None:
                raise Refusal("no_such_table", Sentence("refusals.no-such-table"))
            self._claim(db, table)
            fingerprint, seating_text = row
            return _TableRows(
                game=game_rows.read_game(db, table, fingerprint),
                seating=_seating_in(seating_text),
                chat_log=_read_chat_log(db, table, chat_lines),
            )

        rows = await self._database.write(read)
        try:
            async with self._loading_packs[rows.game.fingerprint]:  # after a restart, many tables ask for the same ones
                await self._executor.run(lambda: recovery.load_rules(rows.game).engine)
            opened = await self._executor.run(lambda: recovery.open_game(rows.game))
            if rows.seating is None or not _is_for(rows.seating, opened.game):
                raise Damaged(Sentence("table-problems.seats-damaged"))
        except Damaged as error:
            self.release(table)
            _log_damage(table, f"It cannot be opened. {error}")
            raise Refusal("storage_error", Sentence("refusals.table-damaged", why=error.sentence)) from error
        if opened.written.turn is None:
            _log_damage(table, "Its snapshot or its log is damaged or gone, so its moves were made again.")
        if opened.notice:
            _log_damage(table, str(opened.notice))
        self._written[table] = opened.written
        went_back = opened.written.setback is not None
        return StoredTable(opened.game, rows.seating, rows.chat_log, opened.notice, went_back)

    def release(self, table: str) -> None:
        """Lets other processes have the table. If this fails, the claim ends with this process."""
        self._written.pop(table, None)
        claim = table, self._database.process_lock.number
        releasing = self._database.write(
            lambda db: db.execute("DELETE FROM claims WHERE table_id = ? AND process = ?", claim).rowcount
        )
        releasing.cancel()  # the change is still made; nobody waits for its outcome

    def _claim(self, db: sqlite3.Connection, table: str) -> None:
        if self._database.is_claimed_by_another(db, table):
            raise Refusal("table_in_use", Sentence("refusals.table-in-use"))
        db.execute("REPLACE INTO claims VALUES (?, ?)", (table, self._database.process_lock.number))


def _log_damage(table: str, message: str) -> None:
    _log.warning("Table %s: %s", short_id(table), message)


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
        (compact_json(tables),),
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
        # It takes the place of a damaged row of that number, which `_read_chat_log` has passed over.
        db.execute(
            f"REPLACE INTO {_SQL_TABLES[type(line)]} VALUES (?, ?, ?)", (table, line.number, compact_json(vars(line)))
        )


def _read_chat_log(db: sqlite3.Connection, table: str, most: int) -> ChatLog:
    chat_log = ChatLog(most)
    for kind, name in _SQL_TABLES.items():
        rows = db.execute(f"SELECT line FROM {name} WHERE table_id = ? ORDER BY number DESC LIMIT ?", (table, most))
        for (text,) in reversed(rows.fetchall()):
            try:
                chat_log.add(kind(**json.loads(text)))
            except (ValueError, TypeError, RecursionError):
                _log_damage(table, f"A damaged row of `{name}` is passed over.")
    return chat_log

"""One game as rows of the database: how they are written and read. `recovery.py` makes a game of them.

A move adds one row, and a new turn its snapshot, so the cost of storing stays flat. The row in `seals` counts the moves
and holds checksums, so that no loss or change goes unseen. A table from format 1 gets its seal with its next move.
"""

from __future__ import annotations

import sqlite3
import zlib
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from ...api import saves
from ...api.game import Game
from ...api.moments import Record
from ...api.rules import Rules
from ...wording import Sentence
from .layout import compact_json


class Seal(NamedTuple):
    moves: int
    head_sum: int
    snapshot_sum: int  # of the journal and the snapshot
    moves_sum: int  # of the moves since the snapshot


class Turn(NamedTuple):
    """The numbers of moves and events at the start of a turn."""

    moves: int
    events: int


@dataclass(frozen=True)
class Written:
    """What the database holds of a game, so that the next write adds only what is new."""

    head_sum: int
    turn: Turn | None = None  # of the stored snapshot; None if that must be written anew
    journal_sum: int = 0
    snapshot_sum: int = 0
    setback: Sentence | None = None  # the notice, if the game was opened short of its stored moves


@dataclass(frozen=True)
class GameRows:
    """The rows as they were found. A text that is gone is empty."""

    fingerprint: str
    packs: str
    head: str
    snapshot: str
    journal: list[str]
    moves: dict[int, str]
    seal: Seal | None
    earlier_notices: list[str]


def crc_of(*texts: str, start: int = 0) -> int:
    return zlib.crc32("".join(texts).encode(errors="replace"), start)


# Writing


@lru_cache(maxsize=8)
def _packs_text(rules: Rules) -> str:
    return compact_json(saves.write_packs(rules.book.packs))


def write_new_game(db: sqlite3.Connection, table: str, game: Game) -> Written:
    """Stores a game in which no move has been made, in the place of any such game at that table."""
    # Tables share this row. It is mended here, so that damage to it does not spread to new ones.
    db.execute(
        "INSERT INTO rules VALUES (?, ?) ON CONFLICT DO UPDATE SET packs = excluded.packs"
        " WHERE packs IS NOT excluded.packs",
        (game.rules.fingerprint, _packs_text(game.rules)),
    )
    head = compact_json(saves.write_head(game.moment.record))
    db.execute("REPLACE INTO heads VALUES (?, ?)", (table, head))
    return write_moves(db, table, Written(crc_of(head)), game, game)


def write_moves(db: sqlite3.Connection, table: str, written: Written, before: Game, after: Game) -> Written:
    """Stores what has happened between two moments of a game."""
    first = before.moment.record.moves
    record = after.moment.record
    if written.setback:
        _set_aside(db, table, first, str(written.setback))
    if record.moves < first:  # a play was taken back, and any signals that came meanwhile move up
        first = before.moment.record.latest.moves
        db.execute("DELETE FROM moves WHERE table_id = ? AND number >= ?", (table, first))
    for number, sentence in enumerate(record.history.since(first), first):
        db.execute("INSERT INTO moves VALUES (?, ?, ?)", (table, number, sentence))
    if written.turn != Turn(record.latest.moves, record.latest.events):
        written = _write_snapshot(db, table, written, record)
    moves_sum = crc_of(*record.history.since(record.latest.moves))
    seal = Seal(record.moves, written.head_sum, written.snapshot_sum, moves_sum)
    db.execute("REPLACE INTO seals VALUES (?, ?, ?, ?, ?)", (table, *seal))
    return replace(written, setback=None)


def _set_aside(db: sqlite3.Connection, table: str, first: int, notice: str) -> None:
    """Keeps the moves that the game has gone back over, with the notice in English."""
    later = "FROM moves WHERE table_id = ? AND number >= ?"
    rows = db.execute(f"SELECT CAST(sentence AS TEXT) {later} ORDER BY number", (table, first))
    sentences = compact_json([sentence for (sentence,) in rows])
    db.execute("INSERT INTO set_aside VALUES (?, ?, ?, ?)", (table, first, sentences, notice))
    db.execute(f"DELETE {later}", (table, first))


def _write_snapshot(db: sqlite3.Connection, table: str, written: Written, record: Record) -> Written:
    if written.turn is None:
        db.execute("DELETE FROM journal WHERE table_id = ?", (table,))
    stored_events = written.turn.events if written.turn else 0
    turn = saves.write_turn(record, stored_events)
    journal_sum = written.journal_sum
    if turn["events"]:
        entries = compact_json(turn["events"])
        db.execute("INSERT INTO journal VALUES (?, ?, ?)", (table, stored_events, entries))
        journal_sum = crc_of(entries, start=journal_sum)
    snapshot = compact_json(turn["snapshot"])
    db.execute("REPLACE INTO snapshots VALUES (?, ?)", (table, snapshot))
    return Written(
        head_sum=written.head_sum,
        turn=Turn(record.latest.moves, record.latest.events),
        journal_sum=journal_sum,
        snapshot_sum=crc_of(snapshot, start=journal_sum),
    )


# Reading


def read_game(db: sqlite3.Connection, table: str, fingerprint: str) -> GameRows:
    def texts(column: str, source: str, key: str = table) -> list[str]:
        return [text for (text,) in db.execute(f"SELECT CAST({column} AS TEXT) FROM {source}", (key,))]

    moves = db.execute(
        "SELECT number, CAST(sentence AS TEXT) FROM moves WHERE table_id = ? AND typeof(number) = 'integer'", (table,)
    ).fetchall()
    seal = db.execute(
        "SELECT CAST(moves AS INTEGER), head_sum, snapshot_sum, moves_sum FROM seals WHERE table_id = ?", (table,)
    ).fetchone()
    return GameRows(
        fingerprint=fingerprint,
        packs="".join(texts("packs", "rules WHERE fingerprint = ?", fingerprint)),
        head="".join(texts("head", "heads WHERE table_id = ?")),
        snapshot="".join(texts("snapshot", "snapshots WHERE table_id = ?")),
        journal=texts("entries", "journal WHERE table_id = ? ORDER BY first"),
        moves=dict(moves),
        seal=Seal(*seal) if seal else None,
        earlier_notices=texts("notice", "set_aside WHERE table_id = ?"),
    )

"""One game as rows of the database: how it is written, and how it is opened when rows are damaged or gone.

A move adds one row, and a new turn its snapshot, so the cost of storing stays flat. The row in `seals` counts the moves
and holds checksums, so that no loss or change goes unseen. A table from format 1 gets its seal with its next move.
"""

from __future__ import annotations

import json
import sqlite3
import zlib
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count, takewhile
from typing import NamedTuple

from ...api import history, saves
from ...api.game import Game
from ...api.moments import Record
from ...api.records import Json
from ...api.rules import Rules
from ...protocol.client import as_text

_LOST_MOVE = "(lost)"
_UNREADABLE = (saves.SaveError, ValueError, TypeError, LookupError, RecursionError)


class Damaged(Exception):
    """The rows do not give a game. The message names no card, since spectators read it."""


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
    setback: str | None = None  # the notice, if the game was opened short of its stored moves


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


@dataclass(frozen=True)
class OpenedGame:
    game: Game
    written: Written
    notice: str | None  # what its players must be told


def _sum_of(*texts: str, start: int = 0) -> int:
    return zlib.crc32("".join(texts).encode(errors="replace"), start)


# Writing


@lru_cache(maxsize=8)
def _packs_text(rules: Rules) -> str:
    return as_text(saves.write_packs(rules.book.packs))


def write_new_game(db: sqlite3.Connection, table: str, game: Game) -> Written:
    """Stores a game in which no move has been made, in the place of any such game at that table."""
    # Tables share this row. It is mended here, so that damage to it does not spread to new ones.
    db.execute(
        "INSERT INTO rules VALUES (?, ?) ON CONFLICT DO UPDATE SET packs = excluded.packs"
        " WHERE packs IS NOT excluded.packs",
        (game.rules.fingerprint, _packs_text(game.rules)),
    )
    head = as_text(saves.write_head(game.moment.record))
    db.execute("REPLACE INTO heads VALUES (?, ?)", (table, head))
    return write_moves(db, table, Written(_sum_of(head)), game, game)


def write_moves(db: sqlite3.Connection, table: str, written: Written, before: Game, after: Game) -> Written:
    """Stores what has happened between two moments of a game."""
    first = before.moment.record.moves
    record = after.moment.record
    if written.setback:
        _set_aside(db, table, first, written.setback)
    if record.moves < first:  # a play was taken back, and any signals that came meanwhile move up
        first = before.moment.record.latest.moves
        db.execute("DELETE FROM moves WHERE table_id = ? AND number >= ?", (table, first))
    for number, sentence in enumerate(record.history.since(first), first):
        db.execute("INSERT INTO moves VALUES (?, ?, ?)", (table, number, sentence))
    if written.turn != Turn(record.latest.moves, record.latest.events):
        written = _write_snapshot(db, table, written, record)
    moves_sum = _sum_of(*record.history.since(record.latest.moves))
    seal = Seal(record.moves, written.head_sum, written.snapshot_sum, moves_sum)
    db.execute("REPLACE INTO seals VALUES (?, ?, ?, ?, ?)", (table, *seal))
    return replace(written, setback=None)


def _set_aside(db: sqlite3.Connection, table: str, first: int, notice: str) -> None:
    later = "FROM moves WHERE table_id = ? AND number >= ?"
    rows = db.execute(f"SELECT CAST(sentence AS TEXT) {later} ORDER BY number", (table, first))
    sentences = as_text([sentence for (sentence,) in rows])
    db.execute("INSERT INTO set_aside VALUES (?, ?, ?, ?)", (table, first, sentences, notice))
    db.execute(f"DELETE {later}", (table, first))


def _write_snapshot(db: sqlite3.Connection, table: str, written: Written, record: Record) -> Written:
    if written.turn is None:
        db.execute("DELETE FROM journal WHERE table_id = ?", (table,))
    stored_events = written.turn.events if written.turn else 0
    turn = saves.write_turn(record, stored_events)
    journal_sum = written.journal_sum
    if turn["events"]:
        entries = as_text(turn["events"])
        db.execute("INSERT INTO journal VALUES (?, ?, ?)", (table, stored_events, entries))
        journal_sum = _sum_of(entries, start=journal_sum)
    snapshot = as_text(turn["snapshot"])
    db.execute("REPLACE INTO snapshots VALUES (?, ?)", (table, snapshot))
    return Written(
        head_sum=written.head_sum,
        turn=Turn(record.latest.moves, record.latest.events),
        journal_sum=journal_sum,
        snapshot_sum=_sum_of(snapshot, start=journal_sum),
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


def load_rules(rows: GameRows) -> Rules:
    """Puts the game's packs together, which takes a second or two the first time. Raises `Damaged`."""
    try:
        rules = saves.read_packs(json.loads(rows.packs))
    except Exception as error:  # a damaged text can be faulty in any way
        raise Damaged("Its packs do not load.") from error
    if rules.fingerprint != rows.fingerprint:
        raise Damaged("Its packs were changed after they were stored.")
    return rules


def open_game(rows: GameRows) -> OpenedGame:
    """Gives the game as it was left, or else as far as the rows reach, with a notice. Raises `Damaged`."""
    if rows.seal and rows.seal.head_sum != _sum_of(rows.head):
        raise Damaged("The record of its deal is damaged.")
    with suppress(*_UNREADABLE):
        return _from_snapshot(rows)
    try:
        return _from_deal(rows)
    except _UNREADABLE as error:
        raise Damaged("The record of its deal is damaged.") from error


def _from_snapshot(rows: GameRows) -> OpenedGame:
    journal_sum = _sum_of(*rows.journal)
    snapshot_sum = _sum_of(rows.snapshot, start=journal_sum)
    if rows.seal and rows.seal.snapshot_sum != snapshot_sum:
        raise ValueError("its checksum is wrong")
    snapshot = json.loads(rows.snapshot)
    events = [entry for chunk in rows.journal for entry in json.loads(chunk)]
    if snapshot["events"] != len(events) or snapshot["moves"] > _moves_made(rows):
        raise ValueError("it does not go with the other rows")
    turn = Turn(snapshot["moves"], len(events))
    written = Written(_sum_of(rows.head), turn, journal_sum, snapshot_sum)
    return _play_on(rows, {"snapshot": snapshot, "events": events}, written)


def _from_deal(rows: GameRows) -> OpenedGame:
    start = {"snapshot": json.loads(rows.head)["origin"], "events": []}
    return _play_on(rows, start, Written(_sum_of(rows.head)))


def _moves_made(rows: GameRows) -> int:
    return max(rows.seal.moves if rows.seal else 0, max(rows.moves, default=-1) + 1)


def _play_on(rows: GameRows, start: Json, written: Written) -> OpenedGame:
    """Makes the stored moves that follow a snapshot, up to the first that is lost or no longer fits."""
    first = start["snapshot"]["moves"]
    earlier = [rows.moves.get(number, _LOST_MOVE) for number in range(first)]
    later = [rows.moves[number] for number in takewhile(rows.moves.__contains__, count(first))]
    saved = json.loads(rows.head) | start | {"packs": json.loads(rows.packs)}
    moment, _ = history.opened(saved | {"moves": earlier + later})

    setback = None
    made = moment.record.moves
    if made < _moves_made(rows):
        setback = _setback(rows, made, "no longer fits" if made in rows.moves else "is missing")
    elif rows.seal and rows.seal.moves_sum != _sum_of(*moment.record.history.since(moment.record.latest.moves)):
        # One of the turn's moves has become another that is legal too, and we cannot tell which.
        made = first if written.turn else moment.record.latest.moves
        moment, _ = history.opened(saved | {"moves": (earlier + later)[:made]})
        setback = _setback(rows, made, "or a later one is damaged")

    notices = list(rows.earlier_notices)
    if _LOST_MOVE in earlier:
        number = earlier.index(_LOST_MOVE) + 1
        notices.append(f"Move {number} is missing from the server's database, so this game cannot be replayed.")
    if setback:
        notices.append(setback)
    return OpenedGame(Game.at(moment), replace(written, setback=setback), " ".join(notices) or None)


def _setback(rows: GameRows, made: int, fault: str) -> str:
    """The notice names no move, since spectators read it and a move may name a secret card."""
    notice = f"Move {made + 1} {fault}, so the game went back to it."
    after_it = sum(number > made for number in rows.moves)
    if made in rows.moves:
        kept = f"That move and the {after_it} after it are" if after_it else "That move is"
    elif after_it:
        kept = "What came after it is"
    else:
        return notice
    return f"{notice} {kept} kept in the server's database."

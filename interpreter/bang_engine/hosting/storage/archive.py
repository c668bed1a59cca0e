"""Reads the games in a server's database. It never changes the file, and a server may be running."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from ...api.game import Game
from ...api.movers import Movers
from ...wording import Sentence
from ..seating import Seating
from . import game_rows, recovery
from .errors import Damaged, StoreError
from .layout import connect_to_read


class ArchivedGame(NamedTuple):
    game: Game
    movers: Movers
    touched: float
    knows_only_holders: bool


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Each read has a short connection of its own, so a server that starts or stops meanwhile is not held up."""
    try:
        with closing(connect_to_read(path)) as db:
            db.execute("BEGIN")
            yield db
    except sqlite3.Error as error:
        raise StoreError(f"{path} cannot be used: {error}.") from None


def table_ids(path: Path) -> list[str]:
    """Gives them with those of the same rules together, since loading rules is slow. Raises `StoreError`."""
    with _reading(path) as db:
        return [each for (each,) in db.execute("SELECT CAST(id AS TEXT) FROM tables ORDER BY fingerprint, touched")]


def read_table(path: Path, table: str) -> ArchivedGame | None:
    """Gives None for a table that is not dealt yet, or has just been deleted. Raises `StoreError` or `Damaged`."""
    with _reading(path) as db:
        query = "SELECT CAST(fingerprint AS TEXT), CAST(touched AS REAL), seating FROM tables WHERE id = ?"
        row = db.execute(query, (table,)).fetchone()
        if row is None:
            return None
        fingerprint, touched, seating_text = row
        rows = game_rows.read_game(db, table, fingerprint)
    try:
        written = json.loads(seating_text)
        seating = Seating.from_json(written)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise Damaged(Sentence("table-problems.seats-damaged")) from None
    if seating.in_lobby:
        return None
    recovery.load_rules(rows)
    opened = recovery.open_game(rows)
    if opened.written.setback:
        raise Damaged(Sentence("table-problems.moves-lost"))
    if "movers" in written:
        return ArchivedGame(opened.game, seating.movers, touched, knows_only_holders=False)
    return ArchivedGame(opened.game, _by_last_holders(seating), touched, knows_only_holders=True)


def _by_last_holders(seating: Seating) -> Movers:
    """Goes by who holds each seat now, which is all that an earlier release noted.

    A seat stays unknown where both may have moved: a bot may have played for a holder who left or whose time ran out,
    or kept the seat for a guest.
    """
    movers = Movers()
    for player, seat in seating.seats.items():
        has_had_person = bool(seat.token or seat.earlier_tokens or seat.invitation)
        if seat.bot and not has_had_person:
            movers = movers.noting(0, player, seat.bot)
        elif seat.token and not (seat.bot or seat.kept or seating.timer):
            movers = movers.noting(0, player)
    return movers

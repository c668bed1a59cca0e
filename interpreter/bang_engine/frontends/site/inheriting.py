"""Runs under Pyodide. It takes in the games that version 0.2 stored under the earlier addresses of a site.

That version knew a site only by its path, so the author's own packs are all that tells whose games they are.
"""

from __future__ import annotations

import json
import pickle
import shutil
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from ...packs.finder import SET_PACK, built_in


def inherit(database: str, library: str, candidates: Iterable[str]) -> None:
    """Makes a new `database` out of those of the `candidates` that were played with this site's packs."""
    ours = own_packs(pickle.loads(Path(library).read_bytes()).default)
    for candidate in candidates:
        with suppress(sqlite3.Error, ValueError):  # a damaged one must not keep the site from starting
            if _was_played_with(candidate, ours):
                _copy_tables(candidate, database)
        Path(candidate).unlink()


def own_packs(ids: Iterable[str]) -> set[str]:
    """Gives those that an author wrote."""
    return set(ids) - {*built_in(), SET_PACK}


def _was_played_with(candidate: str, ours: set[str]) -> bool:
    with closing(sqlite3.connect(candidate)) as db:
        rule_books = db.execute("SELECT packs FROM rules").fetchall()
    theirs = own_packs(pack["id"] for (packs,) in rule_books for pack in json.loads(packs))
    return theirs == ours or not theirs.isdisjoint(ours)


def _copy_tables(source: str, database: str) -> None:
    """Both are in the format of 0.2, since the store has not opened `database` yet."""
    if not Path(database).exists():
        shutil.copyfile(source, database)
        return
    with closing(sqlite3.connect(database)) as db, db:
        db.execute("ATTACH ? AS source", (source,))
        for (name,) in db.execute("SELECT name FROM main.sqlite_master WHERE type = 'table'").fetchall():
            db.execute(f'INSERT OR IGNORE INTO main."{name}" SELECT * FROM source."{name}"')

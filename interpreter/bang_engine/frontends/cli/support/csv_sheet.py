"""Writes the rows of `--csv`."""

from __future__ import annotations

import csv
from collections.abc import Iterable

from ....api.records import Json
from ....files import PendingFile

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class CsvSheet:
    """Writes rows to a file, under the keys of the first."""

    def __init__(self, file: PendingFile) -> None:
        self._file = file
        self._writer = csv.writer(file)
        self.is_empty = True

    def write(self, row: Json) -> None:
        if self.is_empty:
            self._writer.writerow(map(_escaped, row.keys()))
        self._writer.writerow(map(_escaped, row.values()))
        self.is_empty = False

    def write_all(self, rows: Iterable[Json]) -> None:
        for row in rows:
            self.write(row)

    def commit(self) -> None:
        self._file.commit()


def _escaped(cell: object) -> object:
    """Marks text that starts like a formula as text, since a spreadsheet would run it."""
    if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS):
        return f"'{cell}"
    return cell

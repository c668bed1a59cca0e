"""Between the engine's lines and columns and an editor's.

The engine reads tidied text, in which accents are composed and invisible marks are gone, and YAML ends lines at more
characters. An editor counts the text as it is, mostly in UTF-16.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable

from lsprotocol.types import Position, Range

from ...language.source import LINE_BREAK
from ...packs.reader import tidy

EDITORS_BREAK = re.compile(r"\r\n|\r|\n")


class Positions:
    """`units` says how long the editor takes a text to be."""

    def __init__(self, text: str, units: Callable[[str], int]) -> None:
        self.lines, self._units = EDITORS_BREAK.split(text), units
        self._starts = [  # of each of the engine's lines: the editor's line, and the tidied column
            (number, start)
            for number, line in enumerate(self.lines)
            for start in (0, *(each.end() for each in LINE_BREAK.finditer(line if line.isascii() else tidy(line))))
        ]

    def of_editor(self, line: int, column: int) -> Position:
        number, start = self._starts[min(line, len(self._starts) - 1)]
        raw = self.lines[number]
        index = bisect_right(range(len(raw) + 1), start + column, key=lambda end: len(tidy(raw[:end]))) - 1
        return Position(number, self._units(raw[:index]))

    def range(self, line: int, column: int, length: int) -> Range:
        return Range(self.of_editor(line, column), self.of_editor(line, column + length))

    def index(self, position: Position) -> tuple[int, int]:
        """The line, and the number of its characters before that position."""
        raw = self.lines[number := min(position.line, len(self.lines) - 1)]
        return number, bisect_right(range(len(raw) + 1), position.character, key=lambda end: self._units(raw[:end])) - 1

    def of_engine(self, position: Position) -> tuple[int, int]:
        number, index = self.index(position)
        column = len(tidy(self.lines[number][:index]))
        line = bisect_right(self._starts, (number, column)) - 1
        return line, column - self._starts[line][1]

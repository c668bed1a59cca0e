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

_EDITORS_BREAK = re.compile(r"\r\n|\r|\n")


class Positions:
    """`units` says how long the editor takes a text to be."""

    def __init__(self, text: str, units: Callable[[str], int]) -> None:
        self._lines = _EDITORS_BREAK.split(text)
        self._units = units
        self._starts: list[tuple[int, int]] = []  # of the engine's lines: the editor's line, and the tidied column
        for number, line in enumerate(self._lines):
            tidied = line if line.isascii() else tidy(line)
            self._starts.append((number, 0))
            self._starts += [(number, found.end()) for found in LINE_BREAK.finditer(tidied)]

    def range(self, line: int, column: int, length: int) -> Range:
        """Gives the editor's range for a stretch of one of the engine's lines."""
        return Range(self._of_editor(line, column), self._of_editor(line, column + length))

    def of_engine(self, position: Position) -> tuple[int, int]:
        """Gives the engine's line and column."""
        number, index = self._line_and_index(position)
        column = len(tidy(self._lines[number][:index]))
        line = bisect_right(self._starts, (number, column)) - 1
        _, start = self._starts[line]
        return line, column - start

    def split_at(self, position: Position) -> tuple[str, str]:
        """Gives the text on either side of the position, with plain line ends."""
        number, index = self._line_and_index(position)
        line = self._lines[number]
        before = "\n".join((*self._lines[:number], line[:index]))
        after = "\n".join((line[index:], *self._lines[number + 1 :]))
        return before, after

    def end_of(self, before: str) -> Position:
        """Gives the position at which `split_at` would have that text before it."""
        return Position(before.count("\n"), self._units(before.rpartition("\n")[2]))

    def _of_editor(self, line: int, column: int) -> Position:
        number, start = self._starts[min(line, len(self._starts) - 1)]
        text = self._lines[number]
        index = _characters_within(text, start + column, measure=lambda part: len(tidy(part)))
        return Position(number, self._units(text[:index]))

    def _line_and_index(self, position: Position) -> tuple[int, int]:
        number = min(position.line, len(self._lines) - 1)
        return number, _characters_within(self._lines[number], position.character, measure=self._units)


def _characters_within(text: str, length: int, measure: Callable[[str], int]) -> int:
    """Counts the characters in the longest start of the text that measures no more than `length`."""
    return bisect_right(range(len(text) + 1), length, key=lambda end: measure(text[:end])) - 1

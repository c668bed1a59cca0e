"""Text that remembers where it was written."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
_WIDEST_EXCERPT = 160


@dataclass(eq=False)
class Source:
    """One file's name and contents, and the pack that it is part of."""

    name: str
    text: str
    pack: str = ""

    @cached_property
    def lines(self) -> list[str]:
        return LINE_BREAK.split(self.text)


class Text(str):
    """A YAML scalar. `line` and `column` count from 0; `style` is its quote or block mark."""

    source: Source
    line: int
    column: int
    last_line: int
    style: str

    @classmethod
    def at(
        cls, value: str, source: Source, line: int = 0, column: int = 0, last_line: int = 0, style: str = ""
    ) -> Text:
        text = cls(value)
        text.source, text.line, text.column, text.style = source, line, column, style
        text.last_line = max(line, last_line)
        return text

    @classmethod
    def alone(cls, value: str, name: str) -> Text:
        """Text that is a source of its own, such as a command-line argument."""
        return cls.at(value, Source(name, value), last_line=value.count("\n"))

    def reworded(self, value: str) -> Text:
        return Text.at(value, self.source, self.line, self.column, self.last_line, self.style)

    @property
    def place(self) -> Place:
        return Place(self, 0)

    @property
    def is_folded(self) -> bool:
        """Whether YAML joined several written lines into one."""
        return self.style == ">" or (self.style != "|" and self.last_line > self.line and "\n" not in self)

    def part(self, start: int, end: int) -> Text:
        return Text.at(self[start:end].strip(), self.source, *self.locate(start), self.last_line)

    def positions(self) -> Iterator[tuple[int, int, int]]:
        """The offset, line and column of each character but spaces. YAML drops indentation and quotes, so match up."""
        lines = self.source.lines
        line, column = (self.line + 1, 0) if self.style in ("|", ">") else (self.line, self.column + len(self.style))
        for index, character in enumerate(self):
            if character.isspace():
                continue
            while line <= self.last_line and line < len(lines) and (hit := lines[line].find(character, column)) < 0:
                line, column = line + 1, 0
            if line > self.last_line or line >= len(lines):
                return
            yield index, line, hit
            column = hit + 1

    def locate(self, offset: int) -> tuple[int, int]:
        """Where a character stands in the file; past the last, just after that."""
        found = self.line, self.column
        for index, line, column in self.positions():
            if index >= offset:
                return line, column
            found = line, column + 1
        return found


@dataclass(frozen=True)
class Place:
    """A character of a scalar. Its line and column are worked out only when somebody asks."""

    text: Text
    offset: int = 0

    @property
    def file(self) -> str:
        return self.text.source.name

    @cached_property
    def position(self) -> tuple[int, int]:
        line, column = self.text.locate(self.offset)
        return line + 1, column + 1

    def __str__(self) -> str:
        return f"{self.file}:{self.position[0]}:{self.position[1]}"

    def excerpt(self) -> str:
        """The line, with a caret under this place."""
        line, column = self.position
        lines = self.text.source.lines
        if line > len(lines) or not lines[line - 1].strip():
            return ""
        start = max(0, column - _WIDEST_EXCERPT // 2) if len(lines[line - 1]) > _WIDEST_EXCERPT else 0
        shown = lines[line - 1][start : start + _WIDEST_EXCERPT].replace("\t", " ")
        return f"    {shown}\n    {' ' * (column - 1 - start)}^"

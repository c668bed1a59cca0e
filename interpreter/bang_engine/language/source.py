"""Text that remembers where it was written, and the faults that point at it."""

from __future__ import annotations

import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache

_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_WIDEST_EXCERPT = 160


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The spelling under which a name is looked up: case, `_` or `-`, and accent encoding do not matter."""
    return unicodedata.normalize("NFC", name).strip().lower().replace("_", "-")


def printable(text: str) -> str:
    """Users' text without the characters that a terminal would obey."""
    return _CONTROL.sub("\ufffd", text)


def suggest(name: str, known: Iterable[str]) -> str:
    """A "Did you mean" sentence, or nothing if no known name is close."""
    spellings = {fold(each): each for each in known}
    close = difflib.get_close_matches(fold(name)[:80], spellings, n=1, cutoff=0.6)
    return f"Did you mean `{spellings[close[0]]}`?" if close else ""


@dataclass(eq=False)
class Source:
    """One file's name and contents, and the pack that it is part of."""

    name: str
    text: str
    pack: str = ""

    @cached_property
    def lines(self) -> list[str]:
        return _LINE_BREAK.split(self.text)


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

    def locate(self, offset: int) -> tuple[int, int]:
        """Where a character stands in the file. YAML drops indentation and quotes, so match the two up."""
        lines = self.source.lines
        line, column = (self.line + 1, 0) if self.style in ("|", ">") else (self.line, self.column + len(self.style))
        found = self.line, self.column
        for index, character in enumerate(self):
            if character.isspace():
                continue
            while line <= self.last_line and line < len(lines) and (hit := lines[line].find(character, column)) < 0:
                line, column = line + 1, 0
            if line > self.last_line or line >= len(lines):
                break
            if index >= offset:
                return line, hit
            column = hit + 1
            found = line, column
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


@dataclass(frozen=True)
class Diagnostic:
    """One fault or warning: where it is, what is wrong, and what to do about it."""

    place: Place
    message: str
    hint: str = ""
    severity: str = "error"

    def __str__(self) -> str:
        label = "warning: " if self.severity == "warning" else ""
        hints = [f"  {line}" for line in self.hint.splitlines() if line]
        parts = [f"{self.place}: {label}{self.message}", self.place.excerpt(), *hints]
        return printable("\n".join(part for part in parts if part))

    def as_json(self) -> dict[str, str | int]:
        line, column = self.place.position
        return {
            "file": self.place.file,
            "line": line,
            "column": column,
            "severity": self.severity,
            "message": self.message,
            "hint": self.hint,
        }


class Fault(Exception):
    """Abandons one definition or statement; `Report.catching` records it and the rest is still checked."""

    def __init__(self, place: Place, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.diagnostic = Diagnostic(place, message, hint)


class AlreadyReported(Exception):
    """Abandons something that only fails because of a fault reported elsewhere."""


class PackError(Exception):
    """Packs or scenarios could not be loaded. `diagnostics` holds every fault."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(str(each) for each in self.diagnostics)


class Report:
    """Collects diagnostics, each once."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, str], Diagnostic] = {}
        self.failed = False

    def add(self, diagnostic: Diagnostic) -> None:
        self._found.setdefault((str(diagnostic.place), diagnostic.message), diagnostic)
        self.failed |= diagnostic.severity == "error"

    def error(self, place: Place, message: str, hint: str = "") -> None:
        self.add(Diagnostic(place, message, hint))

    def warn(self, place: Place, message: str, hint: str = "") -> None:
        self.add(Diagnostic(place, message, hint, "warning"))

    @contextmanager
    def catching(self) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            self.add(fault.diagnostic)
        except AlreadyReported:
            self.failed = True

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return tuple(sorted(self._found.values(), key=lambda each: (each.place.file, each.place.position)))

    def raise_errors(self) -> None:
        if self.failed:
            raise PackError(each for each in self.diagnostics if each.severity == "error")

"""Answers an editor's questions about one file.

Lines and columns count from 0, in the text as `packs.reader.tidy` leaves it. Each file is given by its real path.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ...language.faults import Diagnostic
from ...language.names import fold
from ...language.source import Source, Text
from ...packs.finder import Desk
from .analysis import Analysis
from .colours import Token, tokens_of
from .completion import Completions, completions
from .meaning import Meaning
from .scalars import schema_under
from .uses import WORD, Use, uses_everywhere, uses_in_file


@dataclass(frozen=True)
class Span:
    """A stretch of one line."""

    file: Path
    line: int
    column: int
    length: int


@dataclass(frozen=True)
class MarkedFault:
    diagnostic: Diagnostic
    span: Span | None  # None if it lies in nothing that can be opened, such as a folder or a zip file


@dataclass(frozen=True)
class Hover:
    meaning: Meaning
    span: Span | None  # None for a key


class EditedFile:
    """It reads the file and its packs at the first question, and knows of no later change."""

    def __init__(self, path: Path, desk: Desk) -> None:
        self.path = path
        self._desk = desk

    @property
    def subject(self) -> Path:
        """Gives what `faults` is about: the file's whole pack, or the file itself if it holds scenarios."""
        return self.path if self._analysis.is_scenarios else self._analysis.root

    def faults(self) -> list[MarkedFault]:
        """Gives the faults and warnings, which may also lie in other files."""
        return [MarkedFault(each, self._span_of_fault(each)) for each in self._analysis.faults()]

    def completions(self, before: str, after: str) -> Completions:
        """`before` and `after` are the file's text on either side of the cursor."""
        return completions(self.path, self._desk, before, after)

    def colours(self) -> list[Token]:
        if not self._analysis.is_ours:
            return []
        return tokens_of(self._analysis.scalars, self._uses)

    def hover(self, line: int, column: int) -> Hover | None:
        use = self._use_at(line, column)
        if use:
            return Hover(use.meaning, Span(self.path, use.line, use.column, use.length))
        key = self._key_at(line, column)
        if key:
            return Hover(key, None)
        return None

    def definition(self, line: int, column: int) -> Span | None:
        use = self._use_at(line, column)
        return self._span_of_name(use.meaning.written) if use else None

    def references(self, line: int, column: int, with_definition: bool = True) -> list[Span]:
        """Gives each place where the name that stands there has the same meaning."""
        asked = self._use_at(line, column)
        if not asked:
            return []
        meaning = asked.meaning
        definition = self._span_of_name(meaning.written)
        spans = []
        if definition and with_definition:
            spans.append(definition)
        uses = self._uses if meaning.section == "names" else uses_everywhere(self._analysis)
        for use in uses:
            has_same_name = use.meaning.section == meaning.section and fold(use.meaning.name) == fold(meaning.name)
            if has_same_name and use.file and self._span_of_name(use.meaning.written) == definition:
                span = Span(use.file, use.line, use.column, use.length)
                if span != definition:
                    spans.append(span)
        return spans

    @cached_property
    def _analysis(self) -> Analysis:
        return Analysis(self.path, self._desk)

    @cached_property
    def _uses(self) -> list[Use]:
        return uses_in_file(self._analysis)

    def _use_at(self, line: int, column: int) -> Use | None:
        for use in self._uses:
            if use.line == line and use.column <= column <= use.column + use.length:
                return use
        return None

    def _key_at(self, line: int, column: int) -> Meaning | None:
        """Gives what the schema says of the key there, if it knows that key."""
        if not self._analysis.is_ours:
            return None
        for scalar in self._analysis.scalars:
            key = scalar.text
            is_there = scalar.is_key and key.line == line and key.column <= column <= key.column + len(key)
            if is_there and key.replace("-", "_") in scalar.schema.get("properties", {}):
                return Meaning("keys", key, form=key, text=schema_under(scalar.schema, key).get("description", ""))
        return None

    def _file_of(self, source: Source) -> Path | None:
        """Gives its path only if an editor can open that."""
        file = self._analysis.path_of(source)
        if file and (file in self._desk.unsaved or self._desk.storage.has_file(file)):
            return file
        return None

    def _span_of_fault(self, fault: Diagnostic) -> Span | None:
        text = fault.place.text
        file = self._file_of(text.source)
        if not file:
            return None
        line, column = text.locate(fault.place.offset)
        return Span(file, line, column, _length_of_word(text.source, line, column) or 1)

    def _span_of_name(self, written: Text | None) -> Span | None:
        if written is None:
            return None
        file = self._file_of(written.source)
        if not file:
            return None
        line, column = written.locate(0)
        return Span(file, line, column, _length_of_word(written.source, line, column))


def _length_of_word(source: Source, line: int, column: int) -> int:
    """Gives 0 if no word starts there."""
    if line >= len(source.lines):
        return 0
    word = WORD.match(source.lines[line], column)
    return len(word[0]) if word else 0

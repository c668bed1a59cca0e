"""Says where each card and rule stands in a pack's files."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..language.faults import Report
from ..language.source import Source
from ..packs.book import HOLDERS
from ..packs.finder import parse_document
from ..packs.nodes import Map


@dataclass(frozen=True)
class Heading:
    """The first line of a section of a file, or of one entry in that."""

    line: int  # from 1
    card: str | None  # the id of the card or rule that it defines or alters


Outline = dict[str, list[Heading]]  # by the name of the file, and in the order of the lines


def outline_of(sources: Iterable[Source]) -> Outline:
    """A file that is no YAML is left out."""
    outline: Outline = {}
    for source in sources:
        with Report().catching():
            document = parse_document(source, Report())
            headings = _headings_in(document) if document else ()
            outline[source.name] = sorted(headings, key=lambda each: each.line)
    return outline


def card_at(outline: Outline, file: str, line: int) -> str | None:
    """Gives the card or rule that the line is about."""
    above = [each for each in outline.get(file, ()) if each.line <= line]
    return above[-1].card if above else None


def _headings_in(document: Map) -> Iterator[Heading]:
    for section, title in document.written.items():
        yield Heading(title.line + 1, None)
        for key, written in document.section(section).written.items():
            yield Heading(written.line + 1, _card_of(section, key))


def _card_of(section: str, key: str) -> str | None:
    if section in HOLDERS:
        return key
    altered_section, _, rest = key.partition(".")
    if section in ("change", "add") and altered_section in HOLDERS:
        return rest.partition(".")[0]
    return None

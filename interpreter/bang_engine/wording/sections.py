"""Reads and checks the sections of a language's file.

A section is parsed only when it is first needed, since a whole file is slow to parse in a browser.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from string import Formatter

from ..language.faults import PackError, Report
from ..language.names import fold, suggest
from ..language.source import Source, Text
from ..packs.nodes import Map
from ..packs.reader import parse, read_source
from .languages import ENGLISH, language_files

SINGULAR = "-one"  # ends the key of the entry that is taken when the part `count` is 1

_HEADING = re.compile(r"^(?P<name>\w[\w-]*) *:", re.MULTILINE)
_NUMBER_FORMATS = ("", ",")


@cache
def entries_of(language: str, section: str) -> Mapping[str, str]:
    """Gives the texts of one section by their keys. Raises `PackError` if the section has a fault."""
    report = Report()
    entries: dict[str, str] = {}
    with report.catching():
        entries = _read_section(language, section, report)
    report.raise_errors()
    return entries


def section_names(language: str) -> list[str]:
    return [fold(heading["name"]) for heading in _HEADING.finditer(_source_of(language).text)]


def check_file(language: str) -> None:
    """Reads a whole file, and raises `PackError` with all of its faults."""
    report = Report()
    with report.catching():
        _check_document(parse(_source_of(language), report), language, report)
    report.raise_errors()


@cache
def _source_of(language: str) -> Source:
    file = language_files()[language]
    report = Report()
    with report.catching():
        return read_source(file, str(file))
    raise PackError(report.diagnostics)


def _read_section(language: str, section: str, report: Report) -> dict[str, str]:
    document = parse(_only_section(_source_of(language), section), report)
    _check_document(document, language, report)
    if not isinstance(document, Map):
        return {}
    return {key: str(text) for key, text in document.section(section).items()}


def _only_section(source: Source, section: str) -> Source:
    """Leaves the lines of the other sections empty, so that a fault still has its own line's number."""
    kept = []
    is_inside = False
    for line in source.lines:
        if heading := _HEADING.match(line):
            is_inside = fold(heading["name"]) == section
        kept.append(line if is_inside else "")
    return Source(source.name, "\n".join(kept))


def _check_document(document: Text | list[object] | Map | None, language: str, report: Report) -> None:
    if document is None:
        return
    if not isinstance(document, Map):
        place = Text.at("", _source_of(language)).place
        report.error(place, "This file must be made of sections.", f"Start from a copy of {ENGLISH}.yaml.")
        return
    for name, section in document.entries():
        if fold(name) not in section_names(ENGLISH):
            hint = suggest(name, section_names(ENGLISH)) or "Indent the entries of a section by two spaces."
            report.error(name.place, f"{ENGLISH}.yaml has no section `{name}`.", hint)
        elif not isinstance(section, Map):
            report.error(name.place, f"`{name}` must hold `key: text` lines.")
        else:
            _check_entries(section, language, fold(name), report)


def _check_entries(entries: Map, language: str, section: str, report: Report) -> None:
    for key, text in entries.entries():
        if not isinstance(text, Text):
            report.error(key.place, f"`{key}` must be a text.", "Put a text that starts with `{` or `[` in quotes.")
        elif language != ENGLISH:
            _check_translation(key, text, entries_of(ENGLISH, section), report)


def _check_translation(key: Text, text: Text, english: Mapping[str, str], report: Report) -> None:
    plural = fold(key).removesuffix(SINGULAR)
    originals = [english[each] for each in (plural, plural + SINGULAR) if each in english]
    if not originals:
        hint = suggest(key, english) or "Leave the keys as they are, and translate only the texts."
        report.error(key.place, f"{ENGLISH}.yaml has no entry `{key}` in this section.", hint)
        return
    try:
        parts = parts_of(text)
    except ValueError:
        report.error(text.place, "A brace here is not a `{part}`.", "Write each part as the English text does.")
        return
    known = {part for original in originals for part in parts_of(original)}
    for part in sorted(parts - known):
        listed = ", ".join(f"`{{{each}}}`" for each in sorted(known)) or "none"
        report.error(text.place, f"This text has no part `{{{part}}}`.", f"Its parts are: {listed}.")


def parts_of(text: str) -> set[str]:
    """Gives the names of its `{parts}`. Raises `ValueError` if its braces hold anything else."""
    names = set()
    for _, name, number_format, conversion in Formatter().parse(text):
        if name is None:
            continue
        if conversion or number_format not in _NUMBER_FORMATS:
            raise ValueError(text)
        names.add(name)
    return names

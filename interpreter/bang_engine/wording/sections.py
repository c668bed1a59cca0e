"""Reads the sections of a language's file.

A section is parsed only when it is first needed, since a whole file is slow to parse in a browser.
"""

from __future__ import annotations

import logging
import re
from collections.abc import Mapping
from functools import cache

from ..language.faults import Diagnostic, Report
from ..language.names import fold, suggest
from ..language.source import Source, Text
from ..packs.nodes import Map
from ..packs.reader import parse, read_source
from .checks import sound_entries
from .languages import ENGLISH, language_files

_HEADING = re.compile(r"(?P<name>\w[\w-]*) *:")
_log = logging.getLogger("bang_engine.wording")


@cache
def entries_of(language: str, section: str) -> Mapping[str, str]:
    """Gives the texts of one section by their keys.

    A translator's slip must not stop a game or a server. So what has a fault is left out, and is shown in English.
    """
    report = Report()
    entries: dict[str, str] = {}
    with report.catching():
        source = _only_section(_source_of(language), section)
        entries = _read(source, language, report).get(section, {})
    if language == ENGLISH:
        report.raise_errors()
    elif report.failed:
        _warn_of_faults(language)
    return entries


def section_names() -> list[str]:
    headings = map(_HEADING.match, _source_of(ENGLISH).lines)
    return [fold(heading["name"]) for heading in headings if heading]


def faults_of(language: str) -> tuple[Diagnostic, ...]:
    """Reads a whole file, and gives all that is wrong with it."""
    report = Report()
    with report.catching():
        _read(_source_of(language), language, report)
    return report.diagnostics


@cache
def _warn_of_faults(language: str) -> None:
    """It is cached so that it warns only once."""
    file = language_files()[language].name
    _log.warning("Parts of %s have faults, and are not used. `python -m bang_engine.wording` lists them.", file)


@cache
def _source_of(language: str) -> Source:
    file = language_files()[language]
    return read_source(file, str(file))


def _only_section(source: Source, section: str) -> Source:
    """Leaves the lines of the other sections empty, so that a fault still has its own line's number."""
    kept = []
    is_inside = False
    for line in source.lines:
        if heading := _HEADING.match(line):
            is_inside = fold(heading["name"]) == section
        kept.append(line if is_inside else "")
    return Source(source.name, "\n".join(kept))


def _read(source: Source, language: str, report: Report) -> dict[str, dict[str, str]]:
    """Gives the sound entries of each section, and reports the others."""
    document = parse(source, report)
    if document is None:
        return {}
    if not isinstance(document, Map):
        start = Text.at("", source).place
        report.error(start, "This file must be made of sections.", f"Start from a copy of {ENGLISH}.yaml.")
        return {}
    known = section_names()
    sections = {}
    for name, entries in document.entries():
        section = fold(name)
        if section not in known:
            hint = suggest(name, known) or "Indent the entries of a section by two spaces."
            report.error(name.place, f"{ENGLISH}.yaml has no section `{name}`.", hint)
        elif not isinstance(entries, Map):
            report.error(name.place, f"`{name}` must hold `key: text` lines.")
        else:
            english = None if language == ENGLISH else entries_of(ENGLISH, section)
            sections[section] = sound_entries(section, entries, english, report)
    return sections

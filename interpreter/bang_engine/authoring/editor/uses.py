"""Finds the names in a file, each with its place and its meaning."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ...language import syntax as s
from ...language.faults import Report
from ...language.names import fold
from ...language.source import Source
from ...language.symbols import Mention
from .analysis import Analysis
from .glossary import CARD_SECTIONS, SECTIONS, Glossary
from .meaning import Meaning
from .recognition import source_of
from .scalars import SECTIONS_WITH_PATHS, Scalar, document_of, scalars_of

WORD = re.compile(r"\w+(?:-\w+)*")
_SECTIONS_BY_KEY = {  # where the value of each such key is defined
    "type": ("types",),
    "like": ("types", *CARD_SECTIONS),
    "priority": ("priorities",),
    "role": ("roles",),
    "character": ("characters",),
    "exports": ("actions", "values", "counters"),
    "remove": SECTIONS,
    **dict.fromkeys(("pile", "from", "refill", "along", "leads"), ("zones",)),
    **dict.fromkeys(("progress", "usually"), ("counters",)),
}
_SCENARIO_KEYS_WITHOUT_NAMES = ("name", "note", "with", "told", "not-told", "phase", "rest")


@dataclass(frozen=True)
class Use:
    """A name as it stands in a file. Lines and columns count from 0."""

    file: Path | None  # None for code that the engine has added
    line: int
    column: int
    length: int
    meaning: Meaning


def uses_in_file(analysis: Analysis) -> list[Use]:
    glossary = analysis.glossary
    if not glossary:
        return []
    in_code = _uses_in_code(analysis, glossary, only_in=analysis.file)
    in_data = _uses_in_data(glossary, analysis.file, analysis.scalars, analysis.pack)
    return [*in_code, *in_data]


def uses_everywhere(analysis: Analysis) -> Iterator[Use]:
    """Gives those in the loaded packs, and in the scenarios of the file's own pack."""
    glossary = analysis.glossary
    if not glossary:
        return
    yield from _uses_in_code(analysis, glossary)
    for file, source in _all_sources(analysis).items():
        scalars = list(scalars_of(document_of(source)))
        yield from _uses_in_data(glossary, file, scalars, source.pack)


def sections_for(scalar: Scalar) -> tuple[str, ...]:
    """Gives the sections whose names may stand in a scalar that is no code."""
    top = scalar.path[0] if scalar.path else ""
    if top == "scenarios":
        return _sections_in_scenario(scalar)
    if scalar.is_key:
        return _sections_for_key(scalar)
    if top == "tables":
        return ("roles",)
    if top == "counters":
        return ()
    return _SECTIONS_BY_KEY.get(scalar.key, ())


def _sections_in_scenario(scalar: Scalar) -> tuple[str, ...]:
    if scalar.is_key:
        is_scenarios_own_key = len(scalar.path) == 1 and scalar.text not in ("deck", "discard")
        return () if is_scenarios_own_key else ("zones", "counters", "values")
    if scalar.key in _SCENARIO_KEYS_WITHOUT_NAMES:
        return ()
    return _SECTIONS_BY_KEY.get(scalar.key, (*CARD_SECTIONS, "rules", "words"))


def _sections_for_key(scalar: Scalar) -> tuple[str, ...]:
    match scalar.path:
        case path if path in SECTIONS_WITH_PATHS:
            return SECTIONS
        case (section,) | ("translations", _, section) if section in SECTIONS:
            return (section,)
    return ()


def _all_sources(analysis: Analysis) -> dict[Path | None, Source]:
    storage = analysis.desk.storage
    sources = {analysis.path_of(source): source for source in analysis.sources}
    with Report().catching():
        files = list(storage.yaml_files(analysis.root)) if storage.has_folder(analysis.root) else []
        for file in map(storage.real_path, (*files, analysis.file)):
            if file not in sources:
                sources[file] = source_of(file, analysis.desk)
    return sources


def _uses_in_code(analysis: Analysis, glossary: Glossary, only_in: Path | None = None) -> Iterable[Use]:
    """The checker may pass a place several times, as in a type's code, and the first meaning there counts."""
    sources = {each.text.source for each in analysis.mentions}
    files = {source: analysis.path_of(source) for source in sources}
    uses: dict[tuple[Source, int, int], Use] = {}
    for mention in analysis.mentions:
        source = mention.text.source
        if only_in and files[source] != only_in:
            continue
        node = mention.node
        offset = node.at + 1 if isinstance(node, s.Quoted) else node.at
        line, column = mention.text.locate(offset)
        if (source, line, column) in uses:
            continue
        meaning = glossary.meaning_of(mention)
        if meaning:
            declared = _with_declaration(meaning, mention)
            uses[source, line, column] = Use(files[source], line, column, len(node.name), declared)
    return uses.values()


def _with_declaration(meaning: Meaning, mention: Mention) -> Meaning:
    """A name of the code's own is defined at the nearest `let` or `for` before it."""
    if meaning.section != "names" or mention.role == "member":
        return meaning
    name = "[-_]".join(map(re.escape, meaning.name.split("_")))
    pattern = rf"\b(?:let|for)\b(?:[^\n]*,)? *({name})\b *(?:=|in\b)"
    declarations = list(re.finditer(pattern, mention.text[: mention.node.at], re.IGNORECASE))
    if not declarations:
        return meaning
    return replace(meaning, written=mention.text.part(*declarations[-1].span(1)))


def _uses_in_data(glossary: Glossary, file: Path | None, scalars: list[Scalar], pack: str) -> Iterator[Use]:
    players = {fold(each.text) for each in scalars if each.is_seat_name}
    for scalar in scalars:
        sections = sections_for(scalar)
        if not sections:
            continue
        words = list(WORD.finditer(scalar.text))
        if sections is SECTIONS and words and fold(words[0][0]) in SECTIONS:  # a path, such as `cards.ID.KEY`
            sections = (fold(words[0][0]),)
            words = words[1:2]
        for word in words:
            meaning = glossary.find(word[0], pack, sections)
            if meaning and fold(word[0]) not in players:
                line, column = scalar.text.locate(word.start())
                yield Use(file, line, column, len(word[0]), meaning)

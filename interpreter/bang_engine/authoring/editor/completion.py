"""What can be written at the cursor. A marker is put there, and the checker says what it wanted in its place."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ...language.names import fold
from ...packs.finder import Desk
from .analysis import Analysis
from .code_completion import completions_in_code
from .data_completion import completions_in_data, completions_in_scenario
from .marker import marked
from .meaning import Meaning
from .recognition import is_served

_START_OF_WORD = re.compile(r"\w[\w\u0300-\u036f-]*\Z")  # an accent may be a character of its own
_REST_OF_WORD = re.compile(r"^[\w-]*")
_SECTIONS_AT_HAND = ("names", "keywords", "players")
_FIRST_KEYS = ("type", "copies", "name", "text")  # a new card needs these


@dataclass(frozen=True)
class Completions:
    typed: str  # the start of a word before the cursor, which any of them would replace
    meanings: list[Meaning]  # the likeliest first


def completions(file: Path, desk: Desk, before: str, after: str) -> Completions:
    """`before` and `after` are the file's text on either side of the cursor."""
    started = _START_OF_WORD.search(before.rpartition("\n")[2])
    typed = started[0] if started else ""
    return Completions(typed, _meanings_between(file, desk, before.removesuffix(typed), _REST_OF_WORD.sub("", after)))


def _meanings_between(file: Path, desk: Desk, before: str, after: str) -> list[Meaning]:
    if not is_served(file, _with_text(desk, file, before + after)):  # the marker would count as another tool's key
        return []
    found = marked(before, after)
    if not found:
        return []
    text, scalar = found
    analysis = Analysis(file, _with_text(desk, file, text), is_ours=True)
    glossary = analysis.glossary
    if not glossary:
        return []
    use_counts = Counter[str]()
    if scalar.is_code:
        meanings = completions_in_code(analysis, glossary, scalar)
        use_counts.update(fold(each.node.name) for each in analysis.mentions if not each.scope.action)
    elif analysis.is_scenarios:
        meanings = completions_in_scenario(analysis, glossary, scalar)
    else:
        meanings = completions_in_data(glossary, scalar)
    return _ranked(meanings, analysis.pack, use_counts)


def _with_text(desk: Desk, file: Path, text: str) -> Desk:
    """Nobody is to hear of what is read for a text that the author never wrote."""
    return Desk(desk.storage, {**desk.unsaved, file: text})


def _ranked(meanings: Iterable[Meaning], pack: str, use_counts: Counter[str]) -> list[Meaning]:
    """What is at hand comes first, and then what cards use most. Another pack's private names are left out."""
    by_name = {each.name: each for each in meanings if each.private_to in ("", pack)}
    return sorted(by_name.values(), key=lambda each: (not _is_at_hand(each, pack), -use_counts[fold(each.name)]))


def _is_at_hand(meaning: Meaning, pack: str) -> bool:
    if meaning.section in _SECTIONS_AT_HAND:
        return True
    if meaning.section == "keys":
        return meaning.name in _FIRST_KEYS
    return meaning.written is not None and meaning.written.source.pack == pack

"""The kind of each word of a file's code and moves, for an editor to colour."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...api.records import VERBS
from ...language.parser import KEYWORDS
from .analysis import WORD, Analysis

KINDS = [
    "keyword",
    "function",
    "method",
    "property",
    "class",
    "type",
    "enumMember",
    "variable",
    "number",
    "operator",
    "comment",
]
_OF_SECTIONS = {
    "actions": "function", "primitives": "method", "values": "method", "zones": "property", "counters": "property",
    "types": "type", "words": "enumMember", "prompts": "enumMember", "priorities": "enumMember", "names": "variable",
}  # fmt: skip
_TOKEN = re.compile(rf"#[^\n]*|{WORD.pattern}|[-+<>]?=|[-+*/<>]")
_OF_MOVES = {*VERBS, *" ".join(VERBS.values()).split(), "signals", "cannot", "as", "on"}


def tokens_of(analysis: Analysis) -> list[tuple[int, int, int, str]]:
    """The line, column, length and kind of each, in order."""
    found = {(line, column): (length, kind) for line, column, length, kind in _by_spelling(analysis)}
    found |= {
        (each.line, each.column): (each.length, _OF_SECTIONS.get(each.meaning.section, "class"))
        for each in analysis.uses
    }
    return [(*at, *found[at]) for at in sorted(found)]


def _by_spelling(analysis: Analysis) -> Iterator[tuple[int, int, int, str]]:
    """This needs no check, so a half-written effect keeps its colours."""
    for scalar in analysis.scalars:
        is_move = scalar.path == ("scenarios", "steps") and not scalar.is_key
        places = (
            {at: (line, column) for at, line, column in scalar.text.positions()} if scalar.is_code or is_move else {}
        )
        for token in (each for each in _TOKEN.finditer(scalar.text) if each.start() in places):
            word = token[0].rstrip()
            if word in (_OF_MOVES if is_move else KEYWORDS):
                yield *places[token.start()], len(word), "keyword"
            elif not is_move:
                kind = (
                    "comment"
                    if word[0] == "#"
                    else "number"
                    if word.isdigit()
                    else "variable"
                    if WORD.match(word)
                    else "operator"
                )
                yield *places[token.start()], len(word), kind

"""Gives the kind of each word of a file's code and moves, for an editor to colour."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ...api.records import VERBS
from ...language.parser import KEYWORDS
from .scalars import Scalar
from .uses import WORD, Use

TOKEN_KINDS = (  # as the Language Server Protocol calls them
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
)
_KINDS_BY_SECTION = {
    "actions": "function",
    "primitives": "method",
    "values": "method",
    "zones": "property",
    "counters": "property",
    "types": "type",
    "words": "enumMember",
    "prompts": "enumMember",
    "priorities": "enumMember",
    "names": "variable",
}
_KIND_OF_CARDS_AND_RULES = "class"
_TOKEN = re.compile(rf"#[^\n]*|{WORD.pattern}|[-+<>]?=|[-+*/<>]")
_KEYWORDS_OF_MOVES = {*VERBS, *" ".join(VERBS.values()).split(), "signals", "cannot", "as", "on"}


@dataclass(frozen=True)
class Token:
    """Lines and columns count from 0."""

    line: int
    column: int
    length: int
    kind: str  # one of `TOKEN_KINDS`


def tokens_of(scalars: Iterable[Scalar], uses: Iterable[Use]) -> list[Token]:
    """Gives them in the file's order. What a name means counts for more than its spelling."""
    tokens = {}
    for scalar in scalars:
        for token in _by_spelling(scalar):
            tokens[token.line, token.column] = token
    for use in uses:
        kind = _KINDS_BY_SECTION.get(use.meaning.section, _KIND_OF_CARDS_AND_RULES)
        tokens[use.line, use.column] = Token(use.line, use.column, use.length, kind)
    return [tokens[start] for start in sorted(tokens)]


def _by_spelling(scalar: Scalar) -> Iterator[Token]:
    """This needs no check, so a half-written effect keeps its colours."""
    is_move = scalar.path == ("scenarios", "steps") and not scalar.is_key
    if not (is_move or scalar.is_code):
        return
    starts = {offset: (line, column) for offset, line, column in scalar.text.positions()}
    for found in _TOKEN.finditer(scalar.text):
        word = found[0].rstrip()
        kind = _kind_in_move(word) if is_move else _kind_in_code(word)
        if kind and found.start() in starts:
            line, column = starts[found.start()]
            yield Token(line, column, len(word), kind)


def _kind_in_move(word: str) -> str | None:
    return "keyword" if word in _KEYWORDS_OF_MOVES else None


def _kind_in_code(word: str) -> str:
    if word in KEYWORDS:
        return "keyword"
    if word.startswith("#"):
        return "comment"
    if word.isdigit():
        return "number"
    if WORD.match(word):
        return "variable"
    return "operator"

"""Puts a marker at the cursor, and closes the half-written line round it, so that the checker can read the file."""

from __future__ import annotations

import re

from ...language.faults import Report
from ...language.parser import parse_block, parse_formula
from ...language.source import Source
from ...packs.reader import tidy
from .scalars import Scalar, document_of, scalars_of

MARKER = "cursor_here"
KEYS_OF_BLOCKS = ("do", "begin", "finish", "declare", "cost")
_ENDINGS_OF_CODE = (
    "",
    ")",
    "]",
    " then nothing",
    " do nothing",
    " else 0",
    ") then nothing",
    "))",
    "])",
    "]) then nothing",
    "] then nothing",
)
_ENDINGS_OF_YAML = ("", "}", "]", "]}", "}]", "}}", '"')
_ENDINGS_OF_KEYS = (": x", ": x}")
_PLACE_OF_A_KEY = re.compile(r"(^ *(- +)?|[{,] *)\Z", re.MULTILINE)
_DEEPEST_INDENTATION = 200  # in characters; looking no further back keeps the search quick in a long file


def marked(before: str, after: str) -> tuple[str, Scalar] | None:
    """Gives the file's text with the marker between the two parts, and the scalar in which the marker stands."""
    unclosed = f"{before}{MARKER}{after}"
    unclosed_scalar = _scalar_with_marker(unclosed)
    endings = [code + yaml for yaml in _ENDINGS_OF_YAML for code in _ENDINGS_OF_CODE]
    if _may_be_key(before, after, unclosed_scalar):
        endings = [*_ENDINGS_OF_KEYS, *endings]
    for ending in endings:
        text = f"{before}{MARKER}{ending}{after}"
        scalar = _scalar_with_marker(text)
        if scalar and (not scalar.is_code or _parses(scalar)):
            return text, scalar
    if unclosed_scalar:
        return unclosed, unclosed_scalar
    return None


def text_before_marker(scalar: Scalar) -> str:
    return scalar.text.partition(MARKER)[0]


def _may_be_key(before: str, after: str, scalar: Scalar | None) -> bool:
    """Says whether the cursor may be at a key that has no colon yet."""
    if after.startswith(":") or not _PLACE_OF_A_KEY.search(before[-_DEEPEST_INDENTATION:]):
        return False
    if not scalar:
        return True
    if scalar.text.style == "|" or scalar.key == "steps":
        return False
    is_in_brackets = before.rfind("[") > max(before.rfind("{"), before.rfind("]"))
    return scalar.is_key or not is_in_brackets


def _scalar_with_marker(text: str) -> Scalar | None:
    document = document_of(Source("", tidy(text)))
    return next((each for each in scalars_of(document) if MARKER in each.text), None)


def _parses(scalar: Scalar) -> bool:
    with Report().catching():
        if scalar.key in KEYS_OF_BLOCKS:
            return bool(parse_block(scalar.text))
        return bool(parse_formula(scalar.text))
    return False

"""Refuses a text that YAML cuts short at a `#`, as in `text: Draw card #1 of the deck.`"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from ..language.faults import Report
from ..language.source import Text
from .nodes import Map, Node, Seq
from .yaml_errors import CUT_AT_HASH

_PROSE_KEYS = frozenset(
    (
        "name",
        "text",
        "flavor",
        "note",
        "help",
        "author",
        "license",
        "image",
        "announce",
        "tell",
        "warn",
        "explain",
        "ask",
    )
)
_PROSE_SECTIONS = frozenset(("words", "prompts", "phrases", "translations"))
_DOUBTFUL_HASH = re.compile(r"\S[ \t]#|[ \t]#\d")  # most files have none, and need no closer look
_GAP = re.compile(r"[ \t]+(?=#)")
_COLON_AND_GAP = re.compile(r"""["']? *:(?P<gap>[ \t]+)(?=#)""")
_LONGEST_ANCHOR = 100  # an `&anchor` counts as a part of the value's line, but not of its text
_SENTENCE_END = re.compile("[.!?\u2026\u3002][\"')\u201d]?$")
_NUMBER = re.compile(r"#\d")
_HASHTAGS = re.compile(r"#\w+( #\w+)*")


def refuse_cut_texts(document: Map, report: Report) -> None:
    if not _DOUBTFUL_HASH.search(document.place.text.source.text):
        return
    seen: set[int] = set()
    for key, value in _prose(document, ()):
        if id(key) in seen:  # an alias repeats what its anchor has
            continue
        seen.add(id(key))
        _check_after_key(key, report)
        if value is not None and not value.style:
            _check_after_value(key, value, report)


def _prose(node: Node, path: tuple[str, ...]) -> Iterator[tuple[Text, Text | None]]:
    """Yields each key whose value is written for people to read, with that value."""
    if isinstance(node, Seq):
        for item in node:
            yield from _prose(item, path)
    elif isinstance(node, Map):
        for name, key in node.written.items():
            is_variant = not path and name in ("change", "add")
            inner = () if is_variant else (*path, *name.split("."))
            value = node.get(name)
            if isinstance(value, Map | Seq):
                yield from _prose(value, inner)
            elif _is_prose(inner):
                yield key, value


def _is_prose(path: tuple[str, ...]) -> bool:
    if len(path) < 2:
        return False
    is_in_prose_section = path[0] in _PROSE_SECTIONS and path[2:] != ("verb",)
    return is_in_prose_section or path[-1] in _PROSE_KEYS


def _check_after_key(key: Text, report: Report) -> None:
    """In `name: #1 Fan`, nothing is left of the text."""
    line = key.source.lines[key.line]
    found = _COLON_AND_GAP.match(line, key.column + len(key.style) + len(key))
    if found:
        _check(key, "", key.line, found.span("gap"), report)


def _check_after_value(key: Text, value: Text, report: Report) -> None:
    line = value.source.lines[value.last_line]
    start = value.column if value.last_line == value.line else len(line) - len(line.lstrip())
    found = _GAP.search(line, start, start + len(value) + _LONGEST_ANCHOR)
    if found is None:
        return
    last_word = value.rpartition(" ")[2].rpartition("\n")[2]
    if line.endswith(last_word, 0, found.start()):  # otherwise a bracket or another value lies between
        _check(key, value, value.last_line, found.span(), report)


def _check(key: Text, kept: str, line: int, gap: tuple[int, int], report: Report) -> None:
    gap_start, hash_column = gap
    rest = key.source.lines[line][hash_column:].rstrip()
    if not _goes_on(kept, rest, is_set_apart=hash_column - gap_start > 1):
        return
    quoted = json.dumps(f"{kept} {rest}".strip()[:2000], ensure_ascii=False)
    hint = (
        f"Put the text in quotes: `{key}: {quoted}`. If it is a comment, put two spaces before the `#` and one after."
    )
    report.error(Text.at("", key.source, line, hash_column).place, CUT_AT_HASH, hint)


def _goes_on(kept: str, rest: str, is_set_apart: bool) -> bool:
    """Says whether the `rest`, from its `#` on, reads as more of the text that was `kept`, and not as a remark."""
    is_finished = bool(_SENTENCE_END.search(kept))
    finishes_it = not is_finished and bool(_SENTENCE_END.search(rest))
    if _NUMBER.match(rest):  # Draw card #1 of the deck.
        return finishes_it or not is_set_apart
    if is_set_apart:
        return False
    if is_finished:  # Yee-haw! #cowboy, but not #TODO
        return bool(_HASHTAGS.fullmatch(rest)) and not rest.isupper()
    if not rest.startswith("# "):  # Name a #tag and draw
        return rest.strip("#") != ""
    if kept and rest.removeprefix("# ").isdigit():  # Colt # 45
        return True
    first = rest.removeprefix("# ").lstrip()[0]  # Draw the # of cards that you hold.
    starts_small = first.islower() or first.isdigit()
    return bool(kept) and (rest.startswith("# of ") or (finishes_it and starts_small))

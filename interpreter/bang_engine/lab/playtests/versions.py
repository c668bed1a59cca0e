"""Tells versions of the rules apart by how they play. Comments, texts, translations and looks do not count."""

from __future__ import annotations

import re
from typing import Any

from ...api.rules import Rules
from ...files import checksum

_NOT_OF_PLAY = ("words", "prompts", "phrases")
_COMMENT = re.compile(r"#[^\n]*")  # as the language's parser finds one


def version_key(rules: Rules) -> str:
    """Gives a checksum that is the same for rules that play alike.

    It also covers the order of the cards and of the abilities, since a tally counts both by their index.
    """
    book = rules.book
    return checksum(
        {
            "edition": book.symbols.edition,
            "entries": substance_of(rules),
            "kinds": [kind.id for kind in book.kinds],
            "abilities": [ability.name for ability in book.abilities],
        }
    )


def substance_of(rules: Rules) -> dict[str, dict[str, Any]]:
    """Gives how each entry plays, by its section and its id."""
    return {
        section: {key: _without_comments(entry) for key, entry in entries.items()}
        for section, entries in rules.book.entries.items()
        if section not in _NOT_OF_PLAY
    }


def _without_comments(part: Any) -> Any:
    if isinstance(part, dict):
        return {key: _without_comments(value) for key, value in part.items()}
    if isinstance(part, list):
        return [_without_comments(each) for each in part]
    lines = (line.rstrip() for line in _COMMENT.sub("", part).splitlines())
    return "\n".join(line for line in lines if line)

"""How the entries of a language's file are written."""

from __future__ import annotations

from string import Formatter

SINGULAR = "-one"  # ends the key of the entry that is taken when the part `count` is 1
# An entry of these two sections lists words that a person may type.
MOVE_WORDS = "typed-moves"
COMMAND_WORDS = "typed-commands"

_NUMBER_FORMATS = ("", ",")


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


def listed_words(entry: str) -> list[str]:
    """Gives what stands between its commas."""
    return [each.strip() for each in entry.split(",") if each.strip()]

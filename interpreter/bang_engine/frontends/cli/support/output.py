"""Prints plain text and JSON."""

from __future__ import annotations

import json
import sys

from ....language.names import printable


def say(text: object = "") -> None:
    """Prints the text, never as markup, and without characters that a terminal would obey."""
    print(printable(str(text)))


def complain(text: object) -> None:
    """Prints the text as `say` does, but to standard error."""
    print(printable(str(text)), file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def counted(count: int, noun: str) -> str:
    """Writes a count with its English noun, as in "1 game" and "2,000 games"."""
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {noun}s"

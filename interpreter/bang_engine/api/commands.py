"""Writes the flags of the commands that a report or a message tells the user to type."""

from __future__ import annotations

import json
from collections.abc import Iterable

from .rules import Edits


def with_flags(packs: Iterable[str]) -> list[str]:
    """Gives the flags that load these packs."""
    return [word for pack in packs for word in ("--with", pack)]


def flags_of(edits: Edits) -> list[str]:
    """Gives the flags that make these edits."""
    words = []
    for flag, entries in (("--set", edits.change), ("--add", edits.add)):
        for path, value in entries.items():
            text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            words += [flag, f"{path}={text}"]
    for path in edits.remove:
        words += ["--remove", path]
    return words

"""Writes the commands that a report or a message tells the user to type."""

from __future__ import annotations

import json
import re
import shlex
import subprocess
import sys
from collections.abc import Iterable

from .rules import Edits


def command_line(*words: object) -> str:
    """Joins the words as this system's shell wants them typed."""
    return " ".join(map(_for_windows if sys.platform == "win32" else shlex.quote, map(str, words)))


def _for_windows(word: str) -> str:
    if re.fullmatch(r"[\w./\\:=+-]+", word):
        return word
    # A leading space makes it quote the word, which cmd and PowerShell also need round `&`, `,` and the like.
    return '"' + subprocess.list2cmdline([f" {word}"])[2:]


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

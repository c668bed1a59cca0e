"""Quotes a command that the user is told to type."""

from __future__ import annotations

import re
import shlex
import subprocess
import sys


def command_line(*words: object) -> str:
    """Joins the words as this system's shell wants them typed."""
    quote = _quote_for_windows if sys.platform == "win32" else shlex.quote
    return " ".join(quote(str(word)) for word in words)


def _quote_for_windows(word: str) -> str:
    if re.fullmatch(r"[\w./\\:=+-]+", word):
        return word
    # A leading space makes it quote the word, which cmd and PowerShell also need round `&`, `,` and the like.
    quoted = subprocess.list2cmdline([f" {word}"])
    return '"' + quoted.removeprefix('" ')

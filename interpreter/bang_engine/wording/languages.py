"""Finds the files of wording, and reads them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from ..language.names import fold

ENGLISH = "en"
_FOLDER = Path(__file__).parent


@cache
def languages() -> tuple[str, ...]:
    """Gives the tag of each language that has a file, with English first."""
    others = {file.name.split(".")[0] for file in _FOLDER.glob("*.yaml")} - {ENGLISH}
    return ENGLISH, *sorted(others)


def language_among(known: Sequence[str], wanted: str) -> str | None:
    """Gives the nearest of those languages: `pt`, `pt_BR` and `pt-PT` all find `pt-BR`."""
    subtags = fold(str(wanted)).split("-")
    for length in (2, 1):
        for each in known:
            if fold(each).split("-")[:length] == subtags[:length]:
                return each
    return None


@cache
def sections_of(language: str) -> Mapping[str, Any]:
    """Gives all that the file of that language holds."""
    sections: dict[str, Any] = {}
    for file in sorted(_FOLDER.glob(f"{language}.*yaml")):
        sections |= yaml.load(file.read_bytes(), yaml.BaseLoader)
    return sections

"""Which languages have a file of wording, and which of them a user means."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from ..language.names import fold
from ..packs.reader import is_yaml_name

ENGLISH = "en"
FOLDER = Path(__file__).parent


@cache
def language_files() -> Mapping[str, Path]:
    """Gives the file of each language by its tag, which is the file's name."""
    return {file.stem: file for file in sorted(FOLDER.iterdir()) if is_yaml_name(file.name)}


def languages() -> tuple[str, ...]:
    """Gives the tag of each language that has a file, with English first."""
    return ENGLISH, *(each for each in language_files() if each != ENGLISH)


def language_among(known: Iterable[str], wanted: str) -> str | None:
    """Gives the nearest of those languages: `pt`, `pt_BR` and `pt-PT` all find `pt-BR`."""
    wanted_subtags = fold(str(wanted)).split("-")
    subtags = {each: fold(each).split("-") for each in known}
    for length in (2, 1):
        for language in subtags:
            if subtags[language][:length] == wanted_subtags[:length]:
                return language
    return None


def nearest_language(wanted: str) -> str:
    """Gives the language of the file that serves somebody who wants that one."""
    return language_among(languages(), wanted) or ENGLISH

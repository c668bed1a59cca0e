"""Which languages have a file of wording, and which of them a user means."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from ..language.names import fold
from ..packs.storage import is_yaml_name

ENGLISH = "en"
FOLDER = Path(__file__).parent
_TAG = re.compile(r"[a-z]{2,3}([-_][a-z0-9]{2,8})*", re.IGNORECASE)


@cache
def language_files() -> Mapping[str, Path]:
    """Gives the file of each language by its tag, which is the file's name."""
    return {file.stem: file for file in _yaml_files() if _TAG.fullmatch(file.stem)}


def misnamed_files() -> list[Path]:
    """Gives those that are not used, since nobody could ask for a language of that name."""
    return [file for file in _yaml_files() if not _TAG.fullmatch(file.stem)]


def _yaml_files() -> list[Path]:
    return [file for file in sorted(FOLDER.iterdir()) if is_yaml_name(file.name)]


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

"""A pack that is not a folder on this machine."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Bundle:
    """The contents of its files, by their paths within it. It can name nothing else on the disk."""

    name: str
    files: Mapping[str, bytes]

    @classmethod
    def of_texts(cls, name: str, texts: Mapping[str, str]) -> Bundle:
        return cls(name, {path: text.encode(errors="replace") for path, text in texts.items()})

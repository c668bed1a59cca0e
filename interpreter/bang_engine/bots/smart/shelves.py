"""Keeps what the bots have learned of each rule set in memory, so that every load of the same packs shares it."""

from __future__ import annotations

import threading
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

_finding = threading.Lock()


@dataclass
class Shelf:
    """Only those who need the same findings wait for each other."""

    findings: dict[str, Any] | None = None
    lock: threading.Lock = field(default_factory=threading.Lock)
    practices: dict[Any, Any] = field(default_factory=dict)  # see `practice/store.py`
    practising: threading.Lock = field(default_factory=threading.Lock)


_shelves = lru_cache(maxsize=64)(lambda fingerprint: Shelf())


def shelf_of(fingerprint: str) -> Shelf:
    with _finding:
        return _shelves(fingerprint)

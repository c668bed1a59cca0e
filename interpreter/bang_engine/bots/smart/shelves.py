"""Keeps what the bots have learned of each rule set in memory, so that every load of the same packs shares it."""

from __future__ import annotations

import threading
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from .findings import StoredFindings

_MOST_SHELVES = 64
_lookup_lock = threading.Lock()  # without it, two threads could each make a shelf for the same rules


@dataclass
class Shelf:
    """Holds what was learned of one rule set. It has its own locks, so that work on other rules need not wait."""

    findings: StoredFindings | None = None  # on its unofficial cards; None until they have been looked for
    probing: threading.Lock = field(default_factory=threading.Lock)
    practices: dict[Any, Any] = field(default_factory=dict)  # see `practice/store.py`
    practising: threading.Lock = field(default_factory=threading.Lock)


def shelf_of(fingerprint: str) -> Shelf:
    """Gives the shelf of the rules with that fingerprint, which is empty at first."""
    with _lookup_lock:
        return _remembered_shelf(fingerprint)


@lru_cache(maxsize=_MOST_SHELVES)
def _remembered_shelf(fingerprint: str) -> Shelf:
    return Shelf()

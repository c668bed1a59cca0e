"""Keeps what the checks have found, in memory and in the user's cache folder."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from platformdirs import user_cache_path

from ... import files
from ..builds import OtherBuild, build_with
from .doubt import Doubt

Doubts = tuple[Doubt, ...]


@lru_cache(maxsize=256)
def in_memory(fingerprint: str) -> dict[str, Doubts]:
    """Gives what each check has found in the rules with that fingerprint."""
    return {}


def remembered(fingerprint: str, check: str, find: Callable[[], list[Doubt]]) -> Doubts:
    """Gives what that check finds in the rules with that fingerprint, and calls `find` only if nobody has yet."""
    known = in_memory(fingerprint)
    if check not in known:
        known[check] = _from_disk_or_found(fingerprint, check, find)
    return known[check]


def _from_disk_or_found(fingerprint: str, check: str, find: Callable[[], list[Doubt]]) -> Doubts:
    try:
        path = user_cache_path("bang-engine") / "doubts" / f"{_build()}-{fingerprint}-{check}.json"
    except OtherBuild:  # the files have changed under this process, so nothing tells which build it is
        return tuple(find())
    doubts = _read(path)
    if doubts is None:
        doubts = tuple(find())
        _write(path, doubts)
    return doubts


@cache
def _build() -> str:
    """Changes with the checks, the bots and their weights."""
    return files.checksum(build_with([]))[:16]


def _read(path: Path) -> Doubts | None:
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):  # a damaged file is made again
        stored = json.loads(path.read_bytes())
        if stored["checksum"] == files.checksum(stored["doubts"]):
            return tuple(Doubt.from_json(each) for each in stored["doubts"])
    return None


def _write(path: Path, doubts: Doubts) -> None:
    listed = [each.to_json() for each in doubts]
    with suppress(OSError, files.WriteError):  # without a cache it is only slower
        path.parent.mkdir(parents=True, exist_ok=True)
        files.write(path, json.dumps({"doubts": listed, "checksum": files.checksum(listed)}))

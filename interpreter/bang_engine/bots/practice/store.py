"""Keeps each practice in memory and in the user's cache, so that it is done once."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Generator
from contextlib import closing, suppress
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_cache_path

from ... import files
from ...api.rules import Rules
from ..smart.library import Progress, official_checksum
from ..smart.model import Model, shipped
from ..smart.shelves import shelf_of
from .records import Practice, Stage, Wins

VERSION = 2  # goes up when practice or the nets' inputs change, so that older results are not used

Rounds = Generator[float, None, None]  # each step plays a round, and yields the share that is done


class Key(NamedTuple):
    """With the rules, this decides what comes of a practice."""

    weights: str  # the shipped ones that it starts from
    seed: int
    players: int
    limit: int


def practice_of(rules: Rules, key: Key, jobs: int = 1, progress: Progress = lambda share: None) -> Practice:
    shelf = shelf_of(rules.fingerprint)
    if key not in shelf.practices:
        with shelf.practising, closing(rounds_of(rules, key, jobs)) as rounds:
            for share in rounds:
                progress(share)
    practice: Practice = shelf.practices[key]
    return practice


def is_done(rules: Rules, key: Key) -> bool:
    """Says whether that practice is in memory or in the cache."""
    practices = shelf_of(rules.fingerprint).practices
    if key not in practices:
        practices.update({each: found for each in _with_half(key) if (found := _read(_path_of(rules, each)))})
    return key in practices


def rounds_of(rules: Rules, key: Key, jobs: int) -> Rounds:
    """Practises a round at a time, and keeps the result. A caller who gives up must close it."""
    from . import stages  # it needs Autograd, which is slow to import

    practices = shelf_of(rules.fingerprint).practices
    if is_done(rules, key):
        return
    so_far = yield from stages.practise(shipped(key.weights), rules, key.players, key.seed, key.limit, jobs)
    found = {each: so_far[min(each.limit, len(so_far) - 1)] for each in _with_half(key)}
    practices.update(found)
    with suppress(OSError, files.WriteError):  # without a cache it is only slower
        _path_of(rules, key).parent.mkdir(parents=True, exist_ok=True)
        for each, practice in found.items():
            files.write(_path_of(rules, each), _to_bytes(practice))


def _with_half(key: Key) -> set[Key]:
    """Adds the practice with half its limit, against which the lab measures how fast a figure moves."""
    return {key, key._replace(limit=max(key.limit // 2, 1))}


def _path_of(rules: Rules, key: Key) -> Path:
    from .stages import METHOD

    parts = [VERSION, official_checksum(), _digest_of_shipped(key.weights), rules.fingerprint, key, asdict(METHOD)]
    return user_cache_path("bang-engine") / f"practised-{files.checksum(parts)}"


@cache
def _digest_of_shipped(weights: str) -> str:
    return _digest(b"".join(each.tobytes() for each in shipped(weights).weights.values())).decode()


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest().encode()


def _to_bytes(practice: Practice) -> bytes:
    """The file has a line with the digest of the rest, a line of JSON with the stages, and then the model."""
    rest = json.dumps([asdict(each) for each in practice.stages]).encode() + b"\n" + practice.model.to_bytes()
    return _digest(rest) + b"\n" + rest


def _read(path: Path) -> Practice | None:
    """Gives None for a file that is missing or damaged."""
    try:
        digest, _, rest = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    if digest != _digest(rest):
        return None
    stages, _, model = rest.partition(b"\n")
    return Practice(Model.from_bytes(model), tuple(map(_stage_from, json.loads(stages))))


def _stage_from(data: dict[str, Any]) -> Stage:
    for side in ("learners", "rivals"):
        data[side] = {role: Wins(*each) for role, each in data[side].items()}
    return Stage(**data)

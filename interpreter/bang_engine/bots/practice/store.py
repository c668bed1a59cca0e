"""Keeps each practice in memory and in the user's cache, so that it is done once."""

from __future__ import annotations

import hashlib
import json
from contextlib import suppress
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

VERSION = 1  # goes up when practice or the nets' inputs change, so that older results are not used


class Key(NamedTuple):
    """With the rules, this decides what comes of a practice."""

    weights: str  # the shipped ones that it starts from
    seed: int
    players: int
    limit: int


def practice_of(rules: Rules, key: Key, jobs: int = 1, progress: Progress = lambda share: None) -> Practice:
    shelf = shelf_of(rules.fingerprint)
    if key not in shelf.practices:
        with shelf.practising:
            if key not in shelf.practices:
                shelf.practices.update(_cached(rules, key, jobs, progress))
    practice: Practice = shelf.practices[key]
    return practice


def _cached(rules: Rules, key: Key, jobs: int, progress: Progress) -> dict[Key, Practice]:
    """Gives that practice, and the one with half its limit, against which the lab measures how fast a figure moves."""
    from . import stages  # it needs Autograd, which a bot that has practised does not

    def path_of(key: Key) -> Path:
        start = _digest_of_shipped(key.weights)
        parts = [VERSION, official_checksum(), start, rules.fingerprint, key, asdict(stages.METHOD)]
        return user_cache_path("bang-engine") / f"practised-{files.checksum(parts)}"

    keys = {key, key._replace(limit=max(key.limit // 2, 1))}
    found = {each: practice for each in keys if (practice := _read(path_of(each)))}
    if key in found:
        return found
    so_far = stages.practise(shipped(key.weights), rules, key.players, key.seed, key.limit, jobs, progress)
    found = {each: so_far[min(each.limit, len(so_far) - 1)] for each in keys}
    with suppress(OSError, files.WriteError):  # without a cache it is only slower
        path_of(key).parent.mkdir(parents=True, exist_ok=True)
        for each, practice in found.items():
            files.write(path_of(each), _to_bytes(practice))
    return found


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

"""All chance, from BLAKE2s, so that one seed gives one game everywhere. docs/architecture.md specifies it."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import blake2s
from operator import attrgetter

from .state import Cards, Face

_KEY = attrgetter("key")


def root(seed: int, stream: str = "game") -> bytes:
    return blake2s(f"{stream}:{seed}".encode(), digest_size=16).digest()


def below(seed: bytes, draw: int, bound: int) -> int:
    """The `draw`th number of a stream, from 0 up to `bound`."""
    return int.from_bytes(blake2s(b"%b:%d" % (seed, draw), digest_size=8).digest()) % bound


def shuffled(cards: Sequence[int], faces: tuple[Face, ...], seed: bytes, zone: str, number: int) -> Cards:
    """Each copy's place comes from its own hash, so adding a card leaves the order of the others alone."""
    prefix = blake2s(b"%b:%b:%d" % (seed, zone.encode(), number), digest_size=16).digest()
    keys = map(prefix.__add__, map(_KEY, map(faces.__getitem__, cards)))
    hashes = dict(zip(cards, map(blake2s.digest, map(blake2s, keys)), strict=True))
    return tuple(sorted(hashes, key=hashes.__getitem__))

"""All chance, from BLAKE2s, so that one seed gives one game everywhere. docs/architecture.md specifies it."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import blake2s

from .layout import Face
from .state import Cards


def root(seed: int, stream: str = "game") -> bytes:
    """The start of one of a seed's independent streams."""
    return blake2s(f"{stream}:{seed}".encode(), digest_size=16).digest()


def below(seed: bytes, draw: int, bound: int) -> int:
    """The `draw`th number of a stream, from 0 up to `bound`."""
    return int.from_bytes(blake2s(b"%b:%d" % (seed, draw), digest_size=8).digest()) % bound


def shuffled(cards: Sequence[int], faces: tuple[Face, ...], seed: bytes, zone: str, number: int) -> Cards:
    """Each copy's place comes from its own hash, so adding a card leaves the order of the others alone."""
    prefix = blake2s(b"%b:%b:%d" % (seed, zone.encode(), number), digest_size=16).digest()
    started, hashes = blake2s(prefix), {}
    for card in cards:
        own = started.copy()
        own.update(faces[card].key)
        hashes[card] = own.digest()
    return tuple(sorted(hashes, key=hashes.__getitem__))

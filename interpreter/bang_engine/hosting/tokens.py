"""The secrets that make a client a player, a guest or the host. The server keeps only their hashes."""

from __future__ import annotations

import hashlib
import hmac
import secrets
from typing import NamedTuple

_SHOWN_OF_AN_ID = 6


class Secret(NamedTuple):
    text: str  # for the client
    hash: str  # which is all that we keep


def new_secret() -> Secret:
    text = secrets.token_urlsafe(24)
    return Secret(text, hashed(text))


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def fits(secret: str | None, kept_hash: str | None) -> bool:
    if not (secret and kept_hash):
        return False
    return hmac.compare_digest(kept_hash.encode(), hashed(secret).encode())


def short_id(table: str) -> str:
    """Names a table in a log or a report, whose readers could watch it if they had its whole id."""
    return f"{table[:_SHOWN_OF_AN_ID]}..."

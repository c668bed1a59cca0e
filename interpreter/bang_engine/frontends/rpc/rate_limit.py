"""Limits how many requests one connection may send in a second."""

from __future__ import annotations

import time

from ...protocol.refusals import Refusal
from ...wording import Sentence

_SECONDS_OF_A_BURST = 2  # a client that has been quiet may send this many seconds' requests at once


class RateLimit:
    """A token bucket: it fills at a steady rate, and each request takes one token out."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._capacity = float(_SECONDS_OF_A_BURST * rate)
        self._tokens = self._capacity
        self._filled_at = time.monotonic()

    def count_request(self) -> None:
        now = time.monotonic()
        earned = (now - self._filled_at) * self._rate
        self._tokens = min(self._capacity, self._tokens + earned)
        self._filled_at = now
        if self._tokens < 1:
            raise Refusal("too_many_messages", Sentence("refusals.too-many-messages", rate=self._rate))
        self._tokens -= 1

"""Limits how often something may happen within a few seconds."""

from __future__ import annotations

import time
from collections import defaultdict, deque

from ..protocol.refusals import Refusal
from ..wording import Sentence

_SECONDS = 10


class BurstLimit:
    """It counts by a seat's place at the table, which a new name or a new holder does not change."""

    def __init__(self, most: int, sentence_key: str) -> None:
        """The sentence of the refusal has the parts `most` and `seconds`."""
        self._sentence = Sentence(sentence_key, most=most, seconds=_SECONDS)
        self._times = defaultdict[int, deque[float]](lambda: deque(maxlen=most))

    def count(self, place: int) -> None:
        times = self._times[place]
        now = time.monotonic()
        if len(times) == times.maxlen and now - times[0] < _SECONDS:
            raise Refusal("too_many_messages", self._sentence)
        times.append(now)

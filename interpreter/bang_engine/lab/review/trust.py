"""Asks the lab whether its bots understand the pack, since a designer's next step is to measure it with them."""

from __future__ import annotations

from dataclasses import dataclass

from ...wording import Sentence
from ..doubts import Doubt, doubts_about
from .effort import SECOND, Effort
from .findings import SearchResult
from .subject import Subject

USUAL_WORK = 16 * SECOND

# The checks have a fixed size, and the bots first try out each new card. They are made whole or not at all.
_WORK_OF_THE_CHECKS = 6 * SECOND
_WORK_OF_AN_ITEM = SECOND // 4


@dataclass(frozen=True)
class Trust(SearchResult):
    doubts: tuple[Doubt, ...] = ()


def search(subject: Subject, effort: Effort) -> Trust:
    unfamiliar = [kind for kind in subject.holders if not subject.is_official(kind)]
    if _WORK_OF_THE_CHECKS + len(unfamiliar) * _WORK_OF_AN_ITEM > effort.work:
        return Trust((), (), (Sentence("review.bots-left-out"),))
    doubts = doubts_about(subject.rules, [subject.players])
    return Trust((), (Sentence("review.bots-searched", players=subject.players),), doubts=doubts)

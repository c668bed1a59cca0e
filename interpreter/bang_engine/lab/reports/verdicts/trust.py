"""What the verdict says about the bots themselves: whether they understand the rules, and how their practice went."""

from __future__ import annotations

from collections.abc import Iterator

from ...results import Doubted, Method
from ..words import Words
from .statements import Kind, Statement

_MOST_DOUBTS_TOLD = 2


def of_bots(method: Method, say: Words) -> Iterator[Statement]:
    reasons = " ".join(sentence_of(each, say) for each in _distinct(method.doubts)[:_MOST_DOUBTS_TOLD])
    if method.doubts and method.has_unpractised_bots:
        yield Statement(Kind.DOUBT, say("doubted", reasons=reasons))
    elif method.doubts:
        yield Statement(Kind.CHECK, say("practised-because", reasons=reasons))
    if not all(each.is_settled for each in method.practices):
        more = 4 * method.practice_limit
        yield Statement(Kind.UNSETTLED, say("unsettled", more=more))


def sentence_of(doubted: Doubted, say: Words) -> str:
    return doubted.doubt.sentence(doubted.rules, say.lang)


def _distinct(doubts: tuple[Doubted, ...]) -> list[Doubted]:
    """Keeps one of each kind and cause, though it may hold for several variants and table sizes."""
    first_of_each: dict[tuple[str, str], Doubted] = {}
    for each in doubts:
        first_of_each.setdefault((each.doubt.kind, each.doubt.source), each)
    return list(first_of_each.values())

"""The verdict on which value meets a target."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...intervals import Estimate
from ...results import EvenTarget, RatingTarget, Target, TargetSearch
from ..words import Words
from .comparisons import findings_of
from .statements import Kind, Statement, disagreements, independent_opinions


def of_search(search: TargetSearch, say: Words) -> Iterator[Statement]:
    endless = [each.value for each in search.candidates if not each.miss]
    if endless:
        yield Statement(Kind.CUT_OFF, say("values-cut-off", values=say.listed(endless)))
    nearest = search.nearest
    if not nearest or not nearest.miss:
        return
    miss = nearest.miss
    yield from disagreements({say("miss-of", value=nearest.value): miss}, search.method.bots, say)
    if miss.is_range:
        sentence = "best-disputed"
    elif not search.is_reached:
        sentence = "unreached"
    else:
        sentence = "best-between" if miss.own.sign() else "best"
    answer = say(sentence, value=nearest.value, miss=say.points_of(miss), bots=search.method.bots)
    yield Statement(Kind.ANSWER, f"{say('aim', aim=_aim(search.target, say))} {answer}")
    if miss.is_range:
        return
    others = [each for each in search.candidates if each is not nearest]
    as_near = [each.value for each in others if each.miss and _is_as_near(each.miss.own, miss.own)]
    if as_near and search.is_reached:
        yield Statement(Kind.DETAIL, say("as-good", values=say.listed(as_near)))
    if nearest.variant and any(each.is_range for each in findings_of(nearest.variant, say).values()):
        return
    if agreeing := independent_opinions([miss]):
        yield Statement(Kind.CHECK, say("agrees", checks=say.listed(f"`{bots}`" for bots in agreeing)))


def _is_as_near(one: Estimate, other: Estimate) -> bool:
    return not replace(one, value=abs(one.value)).differs_from(replace(other, value=abs(other.value)))


def _aim(target: Target, say: Words) -> str:
    if isinstance(target, RatingTarget):
        like = say.name(target.like) if target.like else say(f"average-of-{target.section}")
        return say("aim-like", name=say.name(target.subject), like=like)
    if isinstance(target, EvenTarget):
        return say("aim-even", teams=say.listed(map(say.team, target.teams)))
    return say("aim-rate", rate=say.percent(target.rate), team=say.team(target.team))

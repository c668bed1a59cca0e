"""The verdict on how strong cards and characters are."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from statistics import fmean

from ...intervals import Estimate
from ...results import Ladder, Rating, Section
from ..words import Words
from .statements import Kind, Paragraph, Statement, agreements, cut_off, disagreements, planning, standouts

MOST_TOLD_SINGLY = 12
_FEWEST_IN_A_ROLE = 30  # trials


def of_ladder(ladder: Ladder, say: Words) -> Iterator[Paragraph]:
    """Gives a paragraph for each subject, or one for a section that has many."""
    for section, ratings in ladder.ratings.items():
        subjects = {name: rating for name, rating in ratings.items() if rating.is_subject}
        disputes = {say.name(name): rating.gain for name, rating in subjects.items()}
        yield Paragraph("", tuple(disagreements(disputes, ladder.method.bots, say)))
        if len(subjects) > MOST_TOLD_SINGLY:
            yield Paragraph("", tuple(_of_many(section, subjects, say)))
        else:
            for name in subjects:
                yield Paragraph("", tuple(_of_one(name, ratings, len(subjects), say)))
    yield Paragraph("", tuple(_left_out(ladder, say)))


def _left_out(ladder: Ladder, say: Words) -> Iterator[Statement]:
    yield from cut_off(ladder.unfinished, ladder.games, say)
    for sentence, names in (("unratable", ladder.unratable), ("unmeasured", ladder.unmeasured)):
        if names:
            yield Statement(Kind.DETAIL, say(sentence, names=say.listed(map(say.name, names))))


def _of_many(section: Section, subjects: Mapping[str, Rating], say: Words) -> Iterator[Statement]:
    # A character's gain is measured from the average already. Nearly every card is worth more than nothing.
    average = fmean(each.gain.own.value for each in subjects.values()) if section == "cards" else 0
    gains = {name: rating.gain.estimate.minus(average) for name, rating in subjects.items()}
    yield Statement(Kind.ANSWER, standouts(gains, section, say).text)
    yield from agreements((each.gain for each in subjects.values()), say, len(subjects))
    for name, rating in subjects.items():
        if rating.planning and rating.planning.sign(len(subjects)) > 0:
            yield planning(name, rating.planning, len(subjects), say)


def _of_one(name: str, ratings: Mapping[str, Rating], subjects: int, say: Words) -> Iterator[Statement]:
    rating = ratings[name]
    references = {key: each.gain.estimate for key, each in ratings.items() if each.is_reference and key != name}
    worth = say("worth", name=say.name(name), gain=say.points_of(rating.gain))
    yield Statement(Kind.ANSWER, " ".join((worth, *place_among(rating.gain.estimate, references, say))))
    if not rating.gain.is_range:  # the figures by role are those of one bot
        for role, gain in rating.by_role.items():
            if gain.samples >= _FEWEST_IN_A_ROLE and gain.differs_from(rating.gain.own, subjects * len(rating.by_role)):
                yield Statement(Kind.DETAIL, say("for-role", role=say.name(role), gain=say.points(gain)))
    if rating.played and rating.changed is not None:
        usage = say("usage", played=say.percent(rating.played, 0), changed=say.percent(rating.changed, 0))
        yield Statement(Kind.DETAIL, usage)
    elif rating.played == 0:
        yield Statement(Kind.WARNING, say("never-played"))
    yield from agreements([rating.gain], say, subjects)
    if rating.planning:
        yield planning(name, rating.planning, subjects, say)


def place_among(gain: Estimate, references: Mapping[str, Estimate], say: Words) -> Iterator[str]:
    """Places it only by those references that it clearly differs from, allowing for how many there are."""
    if not references:
        return
    ranked = sorted(references, key=lambda name: references[name].value)
    weaker = [say.name(name) for name in ranked if gain.is_clearly_above(references[name], len(ranked))]
    stronger = [say.name(name) for name in ranked if references[name].is_clearly_above(gain, len(ranked))]
    alike = len(ranked) - len(weaker) - len(stronger)
    if len(weaker) == len(ranked):
        yield say("top", weaker=weaker[-1])
    elif len(stronger) == len(ranked):
        yield say("bottom", stronger=stronger[0])
    elif weaker and stronger:
        yield say("between", weaker=weaker[-1], stronger=stronger[0])
    elif weaker:
        yield say("above", weaker=weaker[-1])
    elif stronger:
        yield say("below", stronger=stronger[0])
    if alike == len(ranked):
        yield say("unplaced")
    elif alike:
        yield say("alike", alike=alike, count=len(ranked))

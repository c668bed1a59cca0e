"""The verdict on the order of several variants."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from ...outcomes import FEEL_FIGURES, FeelFigure
from ...ranking import EVENNESS, Measure, Ranking, Standing
from ..words import Words
from .statements import Kind, Statement

# A shorter game can cut the wait in turns and still raise its share, so the two may favour different rules.
_OTHER_WAIT: dict[str, FeelFigure] = {"wait": "wait_turns", "wait_turns": "wait"}


def of_ranking(ranking: Ranking, titles: Sequence[str], say: Words) -> Iterator[Statement]:
    """`titles` are those of the variants, by place."""

    def name(standing: Standing) -> str:
        return say("the-plain-rules") if standing.place is None else f"“{titles[standing.place]}”"

    ranked = [each for each in ranking.standings if each.rank]
    if len(ranked) > 1:
        first = ranked[0]
        if all(len(each.tied_with) == len(ranked) - 1 for each in ranked):
            yield Statement(Kind.RANKING, say("all-tied", figure=order_of(ranking, say)))
        else:
            text = _first(ranking, first, name(first), say)
            rivals = [name(each) for each in ranked if each.rank in first.tied_with]
            lead = say("first-is-tied", names=say.listed(rivals)) if rivals else say("first-is-clear")
            yield Statement(Kind.RANKING, f"{text} {lead}")
            if ranking.by == EVENNESS:
                yield from _widest_gap(first, say)
            if ranking.by in _OTHER_WAIT:
                yield from _other_wait(_OTHER_WAIT[ranking.by], ranked, name, say)
            if len(ranked) > 2:
                yield _neighbours(ranked, say)
        sentence = "ranked-at" if len(ranking.sizes) == 1 else "ranked-over"
        yield Statement(Kind.RANKING, say(sentence, sizes=say.listed(ranking.sizes)))
    if unranked := [name(each) for each in ranking.standings if not each.rank]:
        sentence = "unranked-by-team" if ranking.is_by_team else "unranked"
        yield Statement(Kind.RANKING, say(sentence, names=say.listed(unranked)))


def _first(ranking: Ranking, standing: Standing, name: str, say: Words) -> str:
    assert standing.figure
    value = written_figure(ranking.by, standing.figure, say)
    if ranking.is_by_team:
        return say("first-by-team", team=say.team(ranking.by), name=name, value=value)
    return say(f"first-by-{ranking.by}", name=name, value=value)


def _widest_gap(standing: Standing, say: Words) -> Iterator[Statement]:
    """The most even of them may still be far from even."""
    gap = standing.gap
    if gap and gap.distance.estimate.low > 0:
        group = say("at-size", group=say.group_in_sentence(gap.group), size=gap.size)
        distance = written_figure(EVENNESS, gap.distance, say)
        yield Statement(Kind.RANKING, say("gap-above" if gap.is_above else "gap-below", group=group, distance=distance))


def _other_wait(
    figure: FeelFigure, ranked: Sequence[Standing], name: Callable[[Standing], str], say: Words
) -> Iterator[Statement]:
    """Speaks only if the other measure of the wait puts another row first."""

    def wait(standing: Standing) -> float:
        return standing.summary.feel.figures[figure].own.value

    first = ranked[0]
    lowest = min(ranked, key=wait)
    least, of_first = say.feel(figure, wait(lowest)), say.feel(figure, wait(first))
    if least != of_first:
        yield Statement(Kind.RANKING, say(f"other-first-by-{figure}", name=name(lowest), least=least, first=of_first))


def _neighbours(ranked: Sequence[Standing], say: Words) -> Statement:
    pairs = [say.listed([one.rank, other.rank]) for one, other in pairwise(ranked) if other.rank in one.tied_with]
    return Statement(Kind.RANKING, say("tied-neighbours", pairs="; ".join(pairs)) if pairs else say("clear-neighbours"))


def order_of(ranking: Ranking, say: Words) -> str:
    """Names the figure, and which end of it comes first."""
    return say("by-team", team=say.team(ranking.by)) if ranking.is_by_team else say(f"by-{ranking.by}")


def written_figure(by: str, figure: Measure, say: Words) -> str:
    def written(value: float) -> str:
        if by == EVENNESS:
            return say.number(100 * value, ".1f")
        return say.feel(by, value) if by in FEEL_FIGURES else say.percent(value)

    return say.span(figure.estimate, written, "range" if figure.is_range else "span")

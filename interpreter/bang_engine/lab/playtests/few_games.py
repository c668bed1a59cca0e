"""What the verdict says where the games at a table size are too few to be judged: their counts, and no more."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ..reports.verdicts.statements import Kind, Statement
from ..results import Simulation, Summary
from .beside import FEWEST_TO_JUDGE
from .samples import Sample
from .words import PlaytestWords


def is_small(sample: Sample) -> bool:
    """Says whether even the figures over all its table sizes rest on too few games."""
    return len(sample.finished) < FEWEST_TO_JUDGE


def _small_sizes(sample: Sample) -> list[int]:
    return [size for size, games in sample.sizes.items() if games < FEWEST_TO_JUDGE]


def without_small_sizes(sample: Sample, summary: Summary) -> Summary:
    """Gives the summary for a verdict. The games at those sizes still count in the figures over all sizes."""
    small = _small_sizes(sample)
    return replace(
        summary,
        by_size={size: rates for size, rates in summary.by_size.items() if size not in small},
        feel_by_size={size: feel for size, feel in summary.feel_by_size.items() if size not in small},
    )


def on_small_sizes(sample: Sample, summary: Summary, lab: Simulation | None, say: PlaytestWords) -> Iterator[Statement]:
    sizes = _small_sizes(sample)
    if is_small(sample):
        yield Statement(Kind.ANSWER, say("too-few", count=len(sample.finished), fewest=FEWEST_TO_JUDGE))
    elif sizes:
        yield Statement(Kind.ANSWER, say("too-few-at", sizes=say.listed(sizes), fewest=FEWEST_TO_JUDGE))
    for size in sizes:
        rates = summary.by_size[size]
        wins = ", ".join(f"{say.group(group)} {say.number(each.wins, '.3g')}" for group, each in rates.items())
        counts = say("bare-wins", size=size, count=sample.sizes[size], wins=wins)
        yield Statement(Kind.DETAIL, f"{counts} {_lengths(sample, summary, size, say)}")
        if lab and (lab_rates := lab.summary.by_size.get(size)):
            wins = ", ".join(f"{say.group(group)} {say.rate_of(each.rate)}" for group, each in lab_rates.items())
            yield Statement(Kind.DETAIL, say("bare-lab", size=size, wins=wins, fewest=FEWEST_TO_JUDGE))


def _lengths(sample: Sample, summary: Summary, size: int, say: PlaytestWords) -> str:
    """Gives the mean only where a table would have one too."""
    if mean := summary.feel_by_size[size].figures.get("length"):
        return say("bare-length", turns=say.feel_of("length", mean))
    turns = sorted(game.result.outcome.turns for game in sample.finished if game.result and game.players == size)
    return say("bare-lengths", count=len(turns), turns=say.listed(map(say.number, turns)))

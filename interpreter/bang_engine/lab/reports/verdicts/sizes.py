"""What the verdict says of the table sizes at which a study played no game."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ...results import Comparison, Result, Simulation, TargetSearch
from ..words import Words
from .statements import Kind, Statement


def of_untried_sizes(result: Result, say: Words) -> Iterator[Statement]:
    method = result.method
    unplayed = _unplayed_sizes(result)
    if unplayed:
        yield Statement(Kind.UNTRIED, say("unplayed", sizes=say.any_of(unplayed)))
    if method.other_sizes:
        tried = say.listed(size for size in method.sizes if size not in unplayed)
        sizes = as_spans([*method.sizes, *method.other_sizes])
        text = say("untried", tried=tried, untried=say.listed(method.other_sizes), sizes=sizes)
        yield Statement(Kind.UNTRIED, text if method.fix_fits_other_sizes else f"{text} {say('untried-fix')}")


def untried_sizes(result: Result) -> list[int]:
    return sorted([*result.method.other_sizes, *_unplayed_sizes(result)])


def _unplayed_sizes(result: Result) -> list[int]:
    """Gives those that were asked for, but whose turn never came in a very short study."""
    summary = None
    if isinstance(result, Simulation):
        summary = result.summary
    elif isinstance(result, Comparison | TargetSearch):
        summary = result.plain
    return [size for size in result.method.sizes if size not in summary.feel_by_size] if summary else []


def as_spans(numbers: Iterable[int]) -> str:
    """Writes them as `--players` takes them, such as `3,5-7`."""
    spans: list[list[int]] = []
    for number in sorted(numbers):
        if spans and spans[-1][-1] == number - 1:
            spans[-1].append(number)
        else:
            spans.append([number])
    return ",".join(f"{span[0]}-{span[-1]}" if len(span) > 1 else str(span[0]) for span in spans)

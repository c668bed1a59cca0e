"""The verdict on how a game feels, and on what a variant changes of that."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial

from ...outcomes import FIGURES_IN_TURNS, FeelFigure
from ...results import Summary, Variant
from ..words import Words
from .statements import Kind, Statement, disagreement

_SENTENCES: dict[FeelFigure, dict[int, str]] = {  # by the sign of the change
    "length": {1: "longer", -1: "shorter", 0: "as-long"},
    "wait": {1: "wait-more", -1: "wait-less", 0: "wait-same"},
    "wait_turns": {1: "wait_turns-more", -1: "wait_turns-less", 0: "wait_turns-same"},
    "early": {1: "early-more", -1: "early-less"},  # they are rare, so only a clear change is news
}


def of_feel(summary: Summary, bots: str, say: Words) -> Iterator[Statement]:
    """It needs a finished game."""
    feel = summary.feel
    for figure, finding in feel.figures.items():
        if finding.dissenters:
            span = say.feel_of(figure, finding)
            yield disagreement(say(f"the-{figure}"), finding, span, partial(say.feel, figure), bots, say)
    if feel.without_falls == summary.finished:
        yield Statement(Kind.DETAIL, say("no-falls"))
        return
    sentences = [say("wait", wait=say.feel_of("wait", feel.figures["wait"])), *_wait_by_size(summary, say)]
    if turns := feel.figures.get("wait_turns"):
        sentences.append(say("wait_turns", turns=say.feel_of("wait_turns", turns)))
    if feel.without_falls:
        sentences.append(say("without-falls", share=say.percent(feel.without_falls / summary.finished)))
    yield Statement(Kind.DETAIL, " ".join(sentences))
    early = feel.figures["early"]
    if early.own.value or early.is_range:
        yield Statement(Kind.DETAIL, say("early", share=say.feel_of("early", early)))
    else:
        yield Statement(Kind.DETAIL, say("never-early", most=say.percent(early.own.high)))


def _wait_by_size(summary: Summary, say: Words) -> Iterator[str]:
    """Names the tables with the shortest and the longest wait, if they clearly differ."""
    findings = {size: feel.figures["wait"] for size, feel in summary.feel_by_size.items() if "wait" in feel.figures}
    if not findings or any(each.is_range for each in findings.values()):
        return
    waits = {size: finding.own for size, finding in findings.items()}
    low = min(waits, key=lambda size: waits[size].value)
    high = max(waits, key=lambda size: waits[size].value)
    if waits[high].differs_from(waits[low], math.comb(len(waits), 2)):
        least, most = say.percent(waits[low].value, 0), say.percent(waits[high].value, 0)
        yield say("wait-by-size", least=least, low=low, most=most, high=high)


def of_changes_of_feel(variant: Variant, bots: str, say: Words) -> Iterator[Statement]:
    for figure, sentences in _SENTENCES.items():
        change = variant.feel.get(figure)
        if not change:
            continue
        finding = change.difference
        form = "range-of-turns" if figure in FIGURES_IN_TURNS else "range-of-points"
        span = say.span(finding.estimate, partial(say.feel_change, figure), form)
        if finding.dissenters:
            name = say("the-change", figure=say(f"the-{figure}"))
            yield disagreement(name, finding, span, partial(say.feel_change, figure), bots, say)
        elif finding.is_range:
            yield Statement(Kind.DETAIL, say("feel-by-range", figure=say(f"the-{figure}"), change=span))
        elif finding.own.sign() in sentences and (change.before or change.after):
            now, before = say.feel(figure, change.after), say.feel(figure, change.before)
            yield Statement(Kind.DETAIL, say(sentences[finding.own.sign()], now=now, before=before))

"""The trace of a step and the reasons of an ability, with the lines that the page links to."""

from __future__ import annotations

from ...scenarios.firing import Finding
from ...scenarios.tracing import TraceWords
from ...wording import Wording
from ..sandbox.replay import Replay
from .links import Links
from .records import Explanation, ShownFinding, TraceLine, TraceLink


def trace_of(replay: Replay, step: int, links: Links) -> list[TraceLine]:
    passages = replay.passages(step)
    if not passages:
        return []
    words = TraceWords(passages[0].game)
    lines = []
    for passage in passages:
        if passage.heading:
            lines.append(TraceLine(text=f"> {passage.heading}", links=[]))
        for text, places in words.lines(passage):
            own_links = [TraceLink(**links.to(place), before=before) for before, place in places]
            lines.append(TraceLine(text=text, links=own_links))
    return lines


def explanations_of(replay: Replay, card: str, links: Links, lang: str) -> list[Explanation]:
    """Gives one for each ability of that card or rule."""
    return [
        Explanation(
            name=ability.name,
            moment=f"{ability.timing}: {ability.written['moment'].strip()}",
            findings=[_shown_finding(replay, each, links, lang) for each in findings],
        )
        for ability, findings in replay.explain(card).items()
    ]


def _shown_finding(replay: Replay, finding: Finding, links: Links, lang: str) -> ShownFinding:
    is_about_all_steps = finding.passage < 0
    return ShownFinding(
        **links.to(finding.place),
        reason=finding.reason,
        text=Wording(lang).say(finding.sentence),
        step=None if is_about_all_steps else replay.step_of(finding.passage),
    )

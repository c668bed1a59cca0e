"""The trace of a step and the reasons of an ability, with the lines that the page links to."""

from __future__ import annotations

from ...api.records import Json
from ...scenarios.firing import explained
from ...scenarios.tracing import Wording
from .sandbox import Sandbox
from .workshop import Workshop


def trace_of(workshop: Workshop, sandbox: Sandbox, step: int) -> list[Json]:
    passages = sandbox.replay.passages(step)
    words, lines = Wording(passages[0].game) if passages else None, list[Json]()
    for passage in passages:
        assert words
        lines += [{"text": f"> {passage.heading}", "links": []}] * bool(passage.heading)
        for text, places in words.lines(passage):
            lines.append(
                {"text": text, "links": [workshop.link(place) | {"before": before} for before, place in places]}
            )
    return lines


def reasons_of(workshop: Workshop, sandbox: Sandbox, card: str) -> list[Json]:
    replay, abilities = sandbox.replay, []
    for ability, findings in explained(card, replay.trace.passages).items() if replay.trace.passages else ():
        shown = [
            workshop.link(each.place)
            | {
                "reason": each.reason,
                "text": str(each.sentence),
                "step": None if each.passage < 0 else replay.step_of(each.passage),
            }
            for each in findings
        ]
        abilities.append(
            {
                "name": ability.name,
                "moment": f"{ability.timing}: {ability.written['moment'].strip()}",
                "findings": shown,
            }
        )
    return abilities

"""Writes what happened at the bench as a scenario."""

from __future__ import annotations

from ....api.decisions import sentences_of
from ....api.lens import Lens
from ....api.records import Json
from ....scenarios.writing import table_of
from .bench import Bench
from .turn import Step, Turn


def scenario_of_steps(bench: Bench, turn: Turn, steps: list[Step]) -> Json:
    """Gives the table of the deal and the moves. It does not expect anything yet."""
    deal = turn.deal
    table = table_of(deal.position, _lens(bench, 0))
    for player in deal.position.seats:
        seat = table["players"][bench.names[player - 1]]
        if seat["life"] == deal.position.value("starting-life", player):
            del seat["life"]
    changed = {"players", "deck", "discard", *(piece.zone.name for piece in deal.combo)}
    scenario = {key: value for key, value in table.items() if key in changed}
    return scenario | {"steps": [sentence for step in steps if (sentence := _sentence(bench, step))]}


def _sentence(bench: Bench, step: Step) -> str:
    """A scenario passes by itself, so a pass has no sentence."""
    position, question = step.position, step.position.question
    assert question
    if question.options[step.option] is None and not position.is_play_phase():
        return ""
    return list(sentences_of(position, _lens(bench, question.player)))[step.option]


def _lens(bench: Bench, viewer: int) -> Lens:
    return Lens(bench.book, bench.rules.texts("en"), bench.names, viewer)

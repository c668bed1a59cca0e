"""What the sandbox holds: a scenario's table and the steps on it, as plain data that outlasts a reload."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from ...api.records import Json
from ...language.source import Text
from ...packs.nodes import Map, Node, Seq, number
from ...scenarios.files import Scenario

StepMaker = Literal["author", "bot", "file"]
_KEYS_BESIDE_THE_TABLE = ("name", "note", "with", "steps")


@dataclass(frozen=True)
class Step:
    written: str | Json  # as in a scenario: a move, or an `expect` or a `set`
    by: StepMaker = "author"


@dataclass(frozen=True)
class Draft:
    table: Json  # the keys with which a scenario sets its table
    steps: tuple[Step, ...] = ()
    title: str = ""
    packs: tuple[tuple[Text, Path], ...] = ()  # that its scenario asks for
    spare: frozenset[str] = frozenset()  # cards that were handed out unasked
    bots: dict[str, str] = field(default_factory=dict)  # by player

    def plus(self, step: Step) -> Draft:
        return replace(self, steps=(*self.steps, step))

    def goes_on_from(self, earlier: Draft) -> bool:
        """Says whether it is the earlier one but for further steps and other bots."""
        return replace(self, steps=self.steps[: len(earlier.steps)], bots=earlier.bots) == earlier


def draft_of(scenario: Scenario) -> Draft:
    assert scenario.body is not None
    body = _as_plain_data(scenario.body)
    table = {key: value for key, value in body.items() if key not in _KEYS_BESIDE_THE_TABLE}
    steps = tuple(Step(written, "file") for written in body["steps"])
    return Draft(table, steps, scenario.name, scenario.packs)


def _as_plain_data(node: Node | None) -> Any:
    if node is None:
        return None
    if isinstance(node, Map):
        return {str(written): _as_plain_data(node.get(key)) for key, written in node.written.items()}
    if isinstance(node, Seq):
        return [_as_plain_data(item) for item in node]
    as_number = number(node)
    return str(node) if as_number is None else as_number

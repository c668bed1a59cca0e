"""What the studio gives its page. schema/studio.schema.json describes each field, and the tests compare the two."""

from __future__ import annotations

from typing import TypedDict

from ...api.schema_types import Catalogue, View
from ..sandbox.differences import Difference


class Link(TypedDict):
    file: str
    line: int


class ShownFault(Link):
    column: int
    severity: str
    message: str
    hint: str
    excerpt: str
    card: str | None


class ShownPack(TypedDict):
    path: str
    id: str | None
    is_broken: bool
    faults: list[ShownFault]
    own: dict[str, Link]
    edited: list[str]
    catalogue: Catalogue | None


class ShownResult(TypedDict):
    name: str
    faults: list[ShownFault]
    opens: bool
    is_asked_for: bool


class ShownStep(TypedDict):
    text: str
    by: str
    told: list[str] | None
    was: list[str] | None


class ShownStop(TypedDict):
    step: int
    message: str
    hint: str


class ShownTable(TypedDict):
    title: str
    view: View | None
    start: View | None
    catalogue: Catalogue | None
    phase: str
    turn: str | None
    bots: dict[str, str]
    steps: list[ShownStep]
    stop: ShownStop | None
    differences: list[Difference] | None
    can_undo: bool
    can_redo: bool


class ShownStudy(TypedDict):
    card: str | None
    stage: str
    share: float
    is_done: bool
    problem: str | None


class ShownPractice(TypedDict):
    done: float
    is_queued: bool


class Update(TypedDict, total=False):
    """The parts of the page that have changed."""

    pack: ShownPack | None
    table: ShownTable | None
    scenarios: list[ShownResult] | None
    study: ShownStudy | None
    practice: ShownPractice | None
    problem: str


class TraceLink(Link):
    before: str


class TraceLine(TypedDict):
    text: str
    links: list[TraceLink]


class ShownFinding(Link):
    reason: str
    text: str
    step: int | None


class Explanation(TypedDict):
    name: str
    moment: str
    findings: list[ShownFinding]


class Done(TypedDict):
    """The result of a method whose effect comes as an update."""


class ImageResult(TypedDict):
    url: str | None


class SourceResult(TypedDict):
    text: str


class KeepResult(TypedDict):
    file: str | None
    text: str


class WhyNotResult(TypedDict):
    reason: str | None

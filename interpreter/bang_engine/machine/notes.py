"""What the interpreter writes down for a trace or for `why_not`. Values are `noted`, as in the journal."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..language.definitions import Action, Value
from ..lowering.requirements import Requirement
from ..packs.book import Ability
from .entries import Sighting


class Began(NamedTuple):
    action: Action
    parts: tuple[Any, ...]


class Used(NamedTuple):
    """An ability that runs or forbids."""

    ability: Ability
    player: int
    card: Sighting | None


class Modified(NamedTuple):
    ability: Ability
    card: Sighting | None
    before: Any
    after: Any


class Reading(NamedTuple):
    value: Value
    parts: tuple[Any, ...]
    result: Any
    modifiers: list[Modified]


class Refused(NamedTuple):
    requirement: Requirement
    target: int


class Lacked(NamedTuple):
    """An action that did not have what it needs."""

    action: Action
    parts: tuple[Any, ...]


Note = Began | Lacked | Used | Modified | Reading | Refused

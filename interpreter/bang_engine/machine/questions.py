"""The open decision, as the machine holds it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..language.definitions import Action
from ..language.types import Type
from ..packs.book import Ability
from .program import Function

Answerer = Callable[[int, list[Any], Action | None], Any]  # picks for a player among options, of any such window
Play = tuple[int, int, int]  # the index of an ability, its card, and its target: a player, a card or 0


@dataclass(slots=True)
class Question:
    """The last of its `options` is None if he may pass, or has no other."""

    player: int
    event: int
    options: list[Any]
    may_pass: bool
    lister: Function  # with `arguments`, it lists them again
    arguments: tuple[Any, ...]


@dataclass(slots=True)
class WindowQuestion(Question):
    """Which play he makes while that action offers."""

    action: Action


@dataclass(slots=True)
class AbilityQuestion(Question):
    """Whether, or on whom, he uses that one ability. Its options are plays too."""

    ability: Ability
    is_proposal: bool = False  # he only names a play, and whoever asked goes on with it


@dataclass(slots=True)
class ItemQuestion(Question):
    """Which item of that kind he chooses. Among cards, a `Location` is a blind pick from there."""

    kind: Type
    prompt: str
    paying: Declared | None = None


class Declared(NamedTuple):
    """A play whose cost is being picked. Only its player knows of it yet."""

    question: Question | None  # that offered it, unless that was answered on the spot
    play: Play
    paid: tuple[int, ...]

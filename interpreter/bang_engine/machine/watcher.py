"""What an experiment is told of the abilities that its engine watches."""

from __future__ import annotations

from typing import Any, NamedTuple

from ..language.definitions import Action
from ..language.symbols import Counter
from ..lowering.requirements import Requirement
from ..packs.book import Ability
from .entries import Chain, Narrated
from .layout import Face


class Run(NamedTuple):
    """One use of an ability, as its cost is about to be paid, or as its effect begins or ends."""

    ability: Ability
    event: int  # tells it from the other uses of this turn
    name: int  # under which its card acts
    face: Face | None  # of its card
    player: int
    turn: int  # the player whose turn it is
    action: Action | None  # the one that it answers, or in which it was offered
    fields: dict[str, Any]  # of that action
    is_cancelled: bool  # whether that action is
    occasion: Narrated | None  # that action as a journal would note it, with no key; only if the game has a journal
    source: int  # the name of the card or rule behind that action, or 0
    journal: Chain
    zones: list[tuple[int, ...]]  # the cards in each location
    counters: list[Any]  # in the order of the engine's `cells`
    marks: dict[int, dict[Counter, Any]]
    changes: int  # grows with each change to the game
    effects: frozenset[int]  # the keys of the temporary abilities that are in force


class Watcher:
    """This one lets everything happen. An experiment overrides what it wants to hear of, or to hold back."""

    def tested(self, requirement: Requirement, number: int, holds: bool, sides: tuple[int, ...]) -> None:
        """Hears of one test, and of the two numbers that it compared, if it did.

        The parts of a pattern or a cost are one requirement, and differ in their number.
        """

    def may_modify(self, ability: Ability, player: int, turn: int, before: Any, after: Any) -> bool:
        """Is asked whenever the modifier applies, also if it would leave the value as it is."""
        return True

    def may_forbid(self, ability: Ability, player: int, turn: int) -> bool:
        return True

    def will_pay(self, run: Run) -> None:
        """Hears that its cost comes next, if it has one."""

    def may_run(self, run: Run) -> bool:
        """If this says no, the ability's `begin`, `do` and `then` are left out, and it replaces nothing."""
        return True

    def has_run(self, run: Run) -> None:
        """Hears that the effect and its `finish` have ended. It does not if the game ended first."""

"""Runs the checks on one rule set, the cheapest first, and only where they can tell something."""

from __future__ import annotations

from contextlib import suppress

from ...api.rules import Rules
from ...position import Engine, RuleError
from .challenger import challenge
from .doubt import Doubt
from .eliminations import find_welcome_falls, try_eliminations
from .endings import watch_endings
from .games import TrialGames
from .novelty import Novelty
from .reading import read_rules


class _Untaught(Rules):
    """The same rules and the same compiled engine, as another object.

    The bots' knowledge goes by the object, and a study may teach them other rules for its own, before or after.
    """

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules.book)
        self._original = rules

    @property
    def engine(self) -> Engine:
        return self._original.engine


class Checks:
    """A game that meets a faulty card tells nothing about the bots. The study itself will report that fault."""

    def __init__(self, rules: Rules) -> None:
        self._rules = Rules(rules.book) if rules.is_audited else _Untaught(rules)
        self._novelty = Novelty.of(rules)
        self._games: dict[int, TrialGames] = {}

    def of_victory(self, players: int) -> list[Doubt]:
        """Checks whether the bots know how one wins."""
        doubts = read_rules(self._novelty, players)
        with suppress(RuleError):
            doubts += self._tried(players, is_explained=bool(doubts))
            if not doubts and not self._novelty.is_built_in:
                doubts += watch_endings(self._games_at(players), self._novelty)
        return doubts

    def of_play(self, players: int) -> list[Doubt]:
        """Checks whether a simple challenger beats them. It is by far the costliest check."""
        if self._novelty.may_change_best_play(players):
            with suppress(RuleError):
                return challenge(self._games_at(players))
        return []

    def _tried(self, players: int, is_explained: bool) -> list[Doubt]:
        """Once the cause is known, only a killer who matters is news. All else would be its symptoms."""
        doubts = try_eliminations(self._rules, players)
        if is_explained:
            return [each for each in doubts if each.kind == "killer"]
        return doubts or find_welcome_falls(self._rules, players)

    def _games_at(self, players: int) -> TrialGames:
        return self._games.setdefault(players, TrialGames(self._rules, players))

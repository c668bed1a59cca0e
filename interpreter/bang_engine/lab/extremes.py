"""Keeps the most extreme of many games. Ties are broken by the deal, so the order of the games does not matter."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from .outcomes import Outcome

ExtremeKind = Literal["longest_game", "longest_turn", "earliest_elimination"]
EXTREME_KINDS: tuple[ExtremeKind, ...] = "longest_game", "longest_turn", "earliest_elimination"


class _Score(NamedTuple):
    """The game with the greatest score is the most extreme."""

    measure: int
    tie_breaker: int
    players: int
    seed: int


def _scores(outcome: Outcome) -> Iterator[tuple[ExtremeKind, _Score]]:
    """Gives the game's score for each kind that it can stand for. An unfinished game counts as far as it went."""
    players, seed = outcome.players, outcome.seed
    yield "longest_game", _Score(outcome.turns, outcome.decisions, players, seed)
    if turn := outcome.longest_turn:
        yield "longest_turn", _Score(turn.decisions, -turn.number, players, seed)  # an early turn is soon watched
    if first_out := outcome.first_out:
        yield "earliest_elimination", _Score(-first_out.falls[0], first_out.turns_out, players, seed)


class Extremes:
    def __init__(self) -> None:
        self._scores: dict[ExtremeKind, _Score] = {}
        self._games: dict[ExtremeKind, Outcome] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Extremes) and self.games() == other.games()

    def add(self, outcome: Outcome) -> None:
        for kind, score in _scores(outcome):
            if kind not in self._scores or score > self._scores[kind]:
                self._scores[kind] = score
                self._games[kind] = outcome

    def absorb(self, other: Extremes) -> None:
        for outcome in other.games().values():
            self.add(outcome)

    def games(self) -> dict[ExtremeKind, Outcome]:
        """Gives the game of each kind. There is no earliest elimination if nobody ever fell."""
        return {kind: self._games[kind] for kind in EXTREME_KINDS if kind in self._games}

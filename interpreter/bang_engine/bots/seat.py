"""What a bot is, and all that it may see."""

from __future__ import annotations

from typing import Protocol

from ..api.game import Game
from ..api.records import Decision, Option
from ..api.rules import Rules
from ..api.schema_types import GameEvent, View


class Seat:
    """One player's side of a game, at a decision of his."""

    def __init__(self, game: Game) -> None:
        decision = game.decision
        if decision is None:
            raise ValueError("The game is over.")
        self._game = game.copy()
        self.decision: Decision = decision
        self.player: str = decision.player
        self.rules: Rules = game.rules

    def view(self) -> View:
        return self._game.view(self.player)

    def events(self, since: int = 0) -> list[GameEvent]:
        return self._game.events(self.player, since)

    def sample(self, seed: int | None = None) -> Game:
        return self._game.sample(self.player, seed)


class Bot(Protocol):
    """One is made for each seat of each game. It is asked only when there are two options or more."""

    def __init__(self, rules: Rules, seed: int) -> None: ...

    def choose(self, seat: Seat) -> Option | str: ...

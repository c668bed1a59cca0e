"""Bots for the seats of one game."""

from __future__ import annotations

import secrets
from typing import Any

from ..api.game import Game
from ..api.moves import IllegalMove
from ..api.records import Option
from .advice import Advice
from .roster import ADVISER, BOTS, DEFAULT_BOT, USUAL_PRACTICE, Lineup, bot_class, choice_of
from .seat import Seat


class Bots:
    """`names` is a bot, or one for each team as in `law=smart,outlaws=random`. A wrong one raises `ValueError`.

    With the game's own seed, they play the game that `bang simulate` does. `practice` is the most stages for
    which a `practised` bot practises.
    """

    BUILT_IN = tuple(BOTS)
    LONGEST_GAME = 5_000  # in real choices; a game between bots is cut off there

    def __init__(
        self, game: Game, names: str = DEFAULT_BOT, seed: int | None = None, practice: int = USUAL_PRACTICE
    ) -> None:
        self._seed = secrets.randbits(64) if seed is None else seed
        self._bots = Lineup.read(names, game.rules, practice=practice).for_game(game, self._seed)

    def choose(self, game: Game) -> Option | str:
        """The move of whoever must decide now."""
        if game.decision is None:
            raise IllegalMove("The game is over.")
        return choice_of(self._bots[game.decision.player], game)

    def advise(self, game: Game) -> Advice:
        """That move with its reasons. For a bot that cannot give any, it is the move of `expert`."""
        if game.decision is None:
            raise IllegalMove("The game is over.")
        bot = self._bots[game.decision.player]
        adviser: Any = bot if hasattr(bot, "advise") else bot_class(ADVISER)(game.rules, self._seed)
        advice: Advice = adviser.advise(Seat(game))
        return advice

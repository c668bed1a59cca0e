"""Starts and changes a table's game. A faulty card can take seconds to fail, so all of this runs in threads."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from ..api.game import Game
from ..api.moves import IllegalMove
from ..api.rules import Rules
from ..position import RuleError
from ..protocol.refusals import Refusal
from .apart import apart


@contextmanager
def refusing_faults() -> Iterator[None]:
    try:
        yield
    except IllegalMove as error:
        raise Refusal("illegal_move", str(error), candidates=[each.as_json() for each in error.candidates]) from None
    except RuleError as error:
        raise Refusal("rule_error", str(error)) from None


def shown(game: Game) -> Game:
    """Works out the views and the decision, which read cards too. A table never reaches a game where that fails."""
    game.view(game.decision.player if game.decision else None)
    return game


async def new_game(rules: Rules, players: int | Sequence[str], seed: int | None = None) -> Game:
    try:
        with refusing_faults():
            return await apart(lambda: shown(Game(rules, players, seed)))
    except (ValueError, TypeError) as error:
        raise Refusal("invalid_params", str(error)) from None


def after_change(game: Game, change: Callable[[Game], None]) -> Game:
    """Gives a changed copy. Raises `IllegalMove` or `RuleError`."""
    after = game.copy()
    change(after)
    return shown(after)

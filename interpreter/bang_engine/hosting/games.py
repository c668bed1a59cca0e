"""Starts and changes a table's game. A faulty card can take seconds to fail, so the executor runs all of this."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from ..api.game import Game
from ..api.moves import IllegalMove
from ..api.rules import Rules
from ..position import RuleError
from ..protocol.refusals import Refusal
from ..wording import sentence_of
from .executor import Executor


@contextmanager
def refusing_faults() -> Iterator[None]:
    """Turns an illegal move, or a fault in a card's rules, into a `Refusal`."""
    try:
        yield
    except IllegalMove as error:
        candidates = [each.as_json() for each in error.candidates]
        raise Refusal("illegal_move", sentence_of(error), candidates=candidates) from None
    except RuleError as error:
        raise Refusal("rule_error", sentence_of(error)) from None


def with_views(game: Game) -> Game:
    """Works out the views and the decision, which read cards too. A table never reaches a game where that fails."""
    game.view(game.decision.player if game.decision else None)
    return game


async def new_game(executor: Executor, rules: Rules, players: int | Sequence[str], seed: int | None = None) -> Game:
    try:
        with refusing_faults():
            return await executor.run(lambda: with_views(Game(rules, players, seed)))
    except (ValueError, TypeError) as error:
        raise Refusal("invalid_params", sentence_of(error)) from None


def after_change(game: Game, change: Callable[[Game], None]) -> Game:
    """Gives a changed copy. Raises `IllegalMove` or `RuleError`."""
    after = game.copy()
    change(after)
    return with_views(after)


def event_count(game: Game) -> int:
    return game.moment.position.journal.length

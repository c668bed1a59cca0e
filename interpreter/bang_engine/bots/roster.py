"""The bots by name, and how one takes its turn."""

from __future__ import annotations

from ..api.game import Game
from ..api.records import Option
from ..machine.chance import root
from .random_bot import RandomBot
from .seat import Bot, Seat

BOTS: dict[str, type[Bot]] = {"random": RandomBot}
DEFAULT_BOT = "random"


def bot_seed(game_seed: int, seat: int) -> int:
    """Each seat has a stream of its own, from which the game's seed cannot be worked out."""
    return int.from_bytes(root(game_seed, f"bot {seat}")[:8])


def choice_of(bot: Bot, game: Game) -> Option | str:
    """A forced choice spends none of the bot's chance, so both ways of asking give the same game."""
    assert game.decision
    return bot.choose(Seat(game)) if len(game.decision.options) > 1 else game.decision.options[0]

"""One decision of a bot in the sandbox."""

from __future__ import annotations

from dataclasses import dataclass

from ...api.records import Json
from ...api.rules import Rules
from ...bots.crew import Bots
from ...scenarios.runner import Playthrough
from ...scenarios.starting import body_of
from .drafts import Draft


@dataclass(frozen=True)
class BotTurn:
    """It holds all that the bot needs, so the author can go on at the table while the bot thinks elsewhere."""

    bot: str
    player: str
    table_size: int
    rules: Rules
    draft: Draft  # which the move is to extend
    steps: tuple[str | Json, ...]  # those of the draft, with every pass

    def choose(self, practice: int = Bots.USUAL_PRACTICE) -> str:
        """Gives the bot's move. It thinks on a game of its own, since the traced one is slow."""
        body = body_of(self.draft.table | {"steps": self.steps})
        play = Playthrough(self.rules, body)
        for node in body["steps"]:
            play.take(play.read(node))
        bots = Bots(play.game, self.bot, seed=len(self.steps), practice=practice)
        return str(bots.choose(play.game))

"""The methods that give a whole game with all its secrets: as a save, or as a replay."""

from __future__ import annotations

from ...api.records import Json
from ...protocol.client import Client
from ...protocol.refusals import Refusal
from ...wording import Sentence
from ..replays import replay_step
from ..table import HostedTable
from .checks import language_of
from .context import MethodContext
from .registry import method


@method("table.save")
async def save(context: MethodContext, client: Client, table: str, host_token: str | None = None) -> Json:
    async with context.tables.reading(table) as hosted:
        if host_token and client.trusted:
            hosted.must_be_host(host_token)
        else:
            _must_have_ended(hosted)
        movers = hosted.seating.movers
        summaries = await context.store.describe([table])
        played_at = summaries[0].touched if summaries else None
        text = await hosted.read_game(lambda game: movers.added_to(game.save(), played_at))
    return {"save": text}


@method("table.replay")
async def replay(context: MethodContext, client: Client, table: str, step: int = 0, lang: str = "en") -> Json:
    async with context.tables.reading(table) as hosted:
        _must_have_ended(hosted)
        return await hosted.read_game(lambda game: replay_step(game, step, language_of(game.rules, lang)))


def _must_have_ended(table: HostedTable) -> None:
    if not table.has_ended:
        raise Refusal("game_not_over", Sentence("refusals.secrets-too-early"))

"""The methods that create a table, deal its cards, close it, and follow it with a rematch."""

from __future__ import annotations

from dataclasses import replace

from ...api.game import Game
from ...api.records import Json
from ...api.rules import Rules
from ...protocol.client import Client
from ...protocol.refusals import Refusal
from ...wording import Sentence
from .. import seat_changes
from ..chat import ChatLog
from ..games import new_game
from ..seat_changes import SeatChange
from ..seating import Seat, Seating
from ..storage.store import StoredTable
from ..tokens import new_secret
from .checks import admit_practices, must_have_key, must_know_bot, player_or_host
from .context import MethodContext
from .registry import method


@method("table.create")
async def create(
    context: MethodContext,
    client: Client,
    players: int | list[str] = 5,
    packs: list[str] | None = None,
    pace: float = 0,
    seed: int | None = None,
    timer: float | None = None,
    lobby: bool = False,
    key: str | None = None,
) -> Json:
    must_have_key(context, client, key)
    if seed is not None and (lobby or not client.trusted):
        raise Refusal("invalid_params", Sentence("refusals.seed-needs-trust"))

    host_token = new_secret()
    invitation = new_secret()
    async with context.quota.room_for_table(client) as table:
        rules = await context.rules(packs)
        game = await new_game(context.executor, rules, players, seed)
        seats = dict.fromkeys(game.players, Seat())
        seating = Seating(host_token.hash, pace, seats, timer, seed=seed)
        if lobby:
            seating = replace(seating, invitation=invitation.hash, in_lobby=True)
        await context.tables.add(table, StoredTable(game, seating, ChatLog(context.limits.chat_lines)))

    result = {"table": table, "host_token": host_token.text, "players": list(game.players)}
    if lobby:
        result["invitation"] = invitation.text
    return result


@method("table.start")
async def start(
    context: MethodContext,
    client: Client,
    table: str,
    host_token: str | None = None,
    token: str | None = None,
    bot: str | None = None,
) -> Json:
    async with context.tables.changing(table) as hosted:
        if token and not host_token and hosted.seating.is_rematch:  # the host may have gone to bed
            hosted.player_of(token)
        else:
            hosted.must_be_host(host_token)
        must_know_bot(bot)
        if bot and hosted.seating.in_lobby:
            await admit_practices(context, client, hosted, seat_changes.deal(hosted.seating, bot).seating)
        await hosted.deal(bot)
    return {}


@method("table.close")
async def close(context: MethodContext, client: Client, table: str, host_token: str) -> Json:
    async with context.tables.changing(table) as hosted:
        hosted.must_be_host(host_token)
        await hosted.reseat(SeatChange(replace(hosted.seating, is_closed=True)))
    return {}


@method("table.rematch")
async def rematch(
    context: MethodContext, client: Client, table: str, token: str | None = None, host_token: str | None = None
) -> Json:
    async with context.tables.changing(table) as hosted:
        asker = player_or_host(hosted, token, host_token)
        if hosted.seating.rematch:
            return {"table": hosted.seating.rematch}
        if not hosted.game.over:
            raise Refusal("game_not_over", Sentence("refusals.rematch-too-early"))

        async with context.quota.room_for_table(client) as next_table:
            rules = await _rules_for_rematch(context, hosted.game)
            game = await new_game(context.executor, rules, hosted.game.players)
            seating = seat_changes.for_rematch(hosted.seating, asker)
            chat_log = ChatLog.of(hosted.chat_log.chat, context.limits.chat_lines)
            await context.tables.add(next_table, StoredTable(game, seating, chat_log))
        await hosted.reseat(SeatChange(replace(hosted.seating, rematch=next_table)))
    return {"table": next_table}


async def _rules_for_rematch(context: MethodContext, game: Game) -> Rules:
    """A new game gets its packs as the host offers them now. Only if he no longer does is it played as before."""
    try:
        rules = await context.rules(game.rules.packs)
    except Refusal:
        return game.rules
    if len(game.players) not in rules.table_sizes:
        return game.rules
    return rules

"""The methods with which people take a seat, chat from it and leave it, and with which bots are seated."""

from __future__ import annotations

from ...api.records import Json
from ...bots.roster import DEFAULT_BOT
from ...language.names import printable
from ...protocol.client import Client
from ...protocol.refusals import Refusal
from ...wording import Sentence
from .. import seat_changes
from ..seat_choice import Newcomer, seat_for
from ..table import HostedTable
from ..tokens import hashed, new_secret
from .checks import admit_practices, must_know_bot
from .context import MethodContext
from .registry import method


@method("table.sit")
async def sit(
    context: MethodContext,
    client: Client,
    table: str,
    player: str | None = None,
    token: str | None = None,
    invitation: str | None = None,
    name: str | None = None,
) -> Json:
    if token is None:
        return await _seat_newcomer(context, client, table, Newcomer(invitation, player, name))
    token_hash = hashed(token)
    async with context.tables.changing(table) as hosted:
        change = seat_changes.come_back(hosted.seating, token_hash, hosted.present, name)
        if change.news:
            hosted.count_seat_change(hosted.seating.holder_of(token_hash) or change.news[0].player)
        await hosted.seat_person(change)
        return _seated(hosted, client, token)


async def _seat_newcomer(context: MethodContext, client: Client, table: str, newcomer: Newcomer) -> Json:
    for summary in await context.store.describe([table]):
        table = summary.latest  # a link goes on leading to the game that its people are playing
    token = new_secret()
    async with context.tables.changing(table) as hosted:
        hosted.must_be_open()
        player = seat_for(hosted.seating, newcomer, hosted.present, _eliminated(hosted))
        change = seat_changes.take_seat(hosted.seating, player, token.hash, newcomer.name)
        hosted.count_seat_change(player)
        await hosted.seat_person(change)
        return _seated(hosted, client, token.text)


def _eliminated(table: HostedTable) -> set[str]:
    if table.seating.in_lobby:
        return set()
    in_game = table.game.moment.position.players()
    return {name for seat, name in enumerate(table.game.players, 1) if seat not in in_game}


def _seated(table: HostedTable, client: Client, token: str) -> Json:
    """Notes that he is here, and gives the result of `table.sit`."""
    player = table.player_of(token)
    table.attendance.add_sitter(player, client)
    return {"table": table.id, "player": player, "token": token}


@method("table.leave")
async def leave(context: MethodContext, client: Client, table: str, token: str) -> Json:
    async with context.tables.changing(table) as hosted:
        player = hosted.player_of(token)
        await hosted.reseat(seat_changes.leave(hosted.seating, player))
    return {}


@method("table.invite")
async def invite(context: MethodContext, client: Client, table: str, host_token: str, player: str) -> Json:
    invitation = new_secret()
    async with context.tables.changing(table) as hosted:
        hosted.must_be_host(host_token)
        hosted.must_be_open()
        await hosted.reseat(seat_changes.free_seat(hosted.seating, player, invitation.hash))
    return {"invitation": invitation.text}


@method("table.fill")
async def fill(
    context: MethodContext,
    client: Client,
    table: str,
    host_token: str | None = None,
    token: str | None = None,
    players: list[str] | None = None,
    bot: str | None = None,
) -> Json:
    async with context.tables.changing(table) as hosted:
        if token and not host_token:
            hosted.player_of(token)
            usual_bot = hosted.seating.usual_bot
        else:
            hosted.must_be_host(host_token)
            usual_bot = DEFAULT_BOT
        if players is None:
            players = hosted.seating.free
        must_know_bot(bot)
        change = seat_changes.hand_to_bots(hosted.seating, players, bot or usual_bot)
        _must_be_replaceable(context, hosted, players, is_host=bool(host_token))
        await admit_practices(context, client, hosted, change.seating)
        await hosted.reseat(change)
        return {"seats": hosted.seats()}


def _must_be_replaceable(context: MethodContext, table: HostedTable, players: list[str], is_host: bool) -> None:
    """Anybody may hand an idle player's seat to a bot. The host may also hand over that of one who is away."""
    connected = table.attendance.connected(table.seating)
    seconds = context.limits.idle_seconds
    for player in table.seating.seats:
        if player not in players or table.is_idle(player):
            continue
        if player in connected:
            raise Refusal("seat_taken", Sentence("refusals.connected-and-not-idle", player=player, seconds=seconds))
        if not is_host:
            raise Refusal("seat_taken", Sentence("refusals.away-and-not-idle", player=player, seconds=seconds))


@method("table.say")
async def say(context: MethodContext, client: Client, table: str, token: str, text: str) -> Json:
    async with context.tables.changing(table) as hosted:
        player = hosted.player_of(token)
        line = printable(" ".join(text.split()))
        if not line:
            raise Refusal("invalid_params", Sentence("refusals.nothing-to-say"))
        await hosted.say(player, line)
    return {}

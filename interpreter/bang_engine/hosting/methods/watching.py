"""The methods that show a game as one player or a spectator sees it, once or with each change."""

from __future__ import annotations

from ...api.records import Json
from ...api.schema_types import GameEvent, View
from ...protocol.client import Client
from ...protocol.refusals import Refusal
from ...wording import Sentence
from .. import seat_changes
from ..games import event_count
from ..table import HostedTable
from ..tokens import hashed
from ..watchers import Watcher
from .checks import language_of
from .context import MethodContext, Watch
from .registry import method


@method("table.view")
async def view(context: MethodContext, client: Client, table: str, token: str | None = None, lang: str = "en") -> View:
    async with context.tables.reading(table) as hosted:
        player = _viewer(hosted, token)
        return await hosted.read_game(lambda game: game.view(player, language_of(game.rules, lang)))


@method("table.events")
async def events(
    context: MethodContext, client: Client, table: str, token: str | None = None, since: int = 0, lang: str = "en"
) -> list[GameEvent]:
    async with context.tables.reading(table) as hosted:
        player = _viewer(hosted, token)
        return await hosted.read_game(lambda game: game.events(player, since, language_of(game.rules, lang)))


@method("table.watch")
async def watch(
    context: MethodContext,
    client: Client,
    table: str,
    token: str | None = None,
    since: int = 0,
    lang: str = "en",
    label: str | None = None,
) -> Json | None:
    wanted = _watch_of(table, token)
    watches = context.watches[client]
    if wanted not in watches:
        _must_have_room(watches, context.limits.watched_tables)
    async with context.tables.changing(table) as hosted:
        player = _viewer(hosted, token)
        language = language_of(hosted.game.rules, lang)
        if player and hosted.seating.seats[player].is_awaited:
            await hosted.reseat(seat_changes.arrive(hosted.seating, player))
        next_event = 0 if hosted.seating.in_lobby else min(since, event_count(hosted.game))
        update = await hosted.add_watcher(Watcher(client, wanted.token_hash, language, next_event, label))
        watches[wanted] = hosted
    return update


def _must_have_room(watches: dict[Watch, HostedTable], most: int) -> None:
    unfinished = [table for table in watches.values() if not table.has_ended]
    if len(unfinished) >= most:
        raise Refusal("too_many_tables", Sentence("refusals.too-many-watched", most=most))


@method("table.unwatch")
async def unwatch(context: MethodContext, client: Client, table: str, token: str | None = None) -> Json:
    unwanted = _watch_of(table, token)
    async with context.tables.changing(table) as hosted:
        if context.watches[client].pop(unwanted, None):
            hosted.remove_watcher(client, unwanted.token_hash)
        else:
            _viewer(hosted, token)  # a wrong token is still refused
    return {}


def stop_watching(context: MethodContext, client: Client) -> None:
    """Ends all the watches of a client that has gone, and tells those tables."""
    for ended, table in context.watches.pop(client, {}).items():
        table.remove_watcher(client, ended.token_hash)
        table.publish_soon()


def _watch_of(table: str, token: str | None) -> Watch:
    if token:
        return Watch(table, hashed(token))
    return Watch(table, None)


def _viewer(table: HostedTable, token: str | None) -> str | None:
    """Gives the player, or None for a spectator."""
    if token is None:
        return None
    return table.player_of(token)

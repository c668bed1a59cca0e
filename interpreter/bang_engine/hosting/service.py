"""The protocol's methods. Each takes parameters that the schema has checked."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache
from importlib.metadata import version

from ..api.game import Game
from ..api.records import Json
from ..api.rules import Rules
from ..api.schema_types import Catalogue, GameEvent, View
from ..bots.roster import BOTS, DEFAULT_BOT
from ..language.faults import PackError
from ..language.names import printable
from ..packs.bundles import Bundle
from ..protocol.client import Client
from ..protocol.methods import methods_of
from ..protocol.refusals import Limits, Refusal
from . import seat_changes
from .apart import Locks, apart
from .games import new_game
from .library import Library
from .practices import Need, Practices, Workers
from .quota import Quota
from .replays import replay_step
from .seat_changes import Change, Newcomer
from .seating import Seat, Seating, fits, hashed, new_secret
from .store import Store, StoredTable
from .table import Table
from .tables import Tables
from .talk import Talk
from .watchers import Watcher

PROTOCOL = 1
_Watch = tuple[str, str | None]  # a table, and the hash of a token


@dataclass(frozen=True)
class Site:
    """How the server is reached over a network."""

    key: str | None = None  # the host's, for clients with `needs_key`
    addresses: Sequence[str] = ()  # under which other machines can reach it
    public_url: str | None = None


class Service:
    """No method works on a game, a pack or the disk in the event loop, so none keeps the other tables waiting."""

    def __init__(
        self, library: Library, store: Store, limits: Limits, site: Site | None = None, workers: Workers | None = None
    ) -> None:
        self.limits = limits
        self.methods = methods_of("protocol")
        self._library = library
        self._store = store
        self._site = site or Site()
        self._practices = Practices(workers or Workers(), limits)
        self._tables = Tables(store, limits, self._practices)
        self._quota = Quota(self._tables, store, limits)
        self._linking = Locks()
        self._watching = defaultdict[Client, dict[_Watch, Table]](dict)

    def close(self) -> None:
        self._practices.close()

    def disconnect(self, client: Client) -> None:
        for (_, token_hash), table in self._watching.pop(client, {}).items():
            table.remove_watcher(client, token_hash)
            table.publish_soon()

    async def _rules(self, packs: Sequence[str] | None) -> Rules:
        """Putting a mix of packs together takes a second or two, which those who want the same mix share."""
        ids = self._library.default if packs is None else packs
        async with self._linking[frozenset(ids)]:
            return await apart(lambda: self._library.rules(ids))

    def _may_create(self, client: Client, key: str | None) -> bool:
        return not client.needs_key or bool(self._site.key and fits(key, hashed(self._site.key)))

    def _must_have_key(self, client: Client, key: str | None) -> None:
        if not self._may_create(client, key):
            advice = "Give the `key` that `bang serve` prints when it runs with --public-url or --host."
            raise Refusal("wrong_key", f"Only the host can open tables here. {advice}")

    async def _admit_practices(self, client: Client, table: Table, seating: Seating) -> None:
        """Refuses a new seating whose bots would have to practise beyond the limit."""
        if not table.has_ended:
            for bot in sorted(seating.practised_bots - table.seating.practised_bots):
                await self._practices.admit(Need.of(bot, table.game), client.trusted)

    # The server

    def server_ping(self, client: Client) -> Json:
        return {}

    async def server_info(self, client: Client, lang: str = "en", key: str | None = None) -> Json:
        rules = await self._rules(None)
        return {
            "protocol": PROTOCOL,
            "version": _version(),
            "languages": list(rules.languages),
            "packs": self._library.describe(_language(rules, lang)),
            "bots": list(BOTS),
            "default_bot": DEFAULT_BOT,
            "limits": asdict(self.limits),
            "addresses": list(self._site.addresses),
            "public_url": self._site.public_url,
            "trusted": client.trusted,
            "may_create": self._may_create(client, key),
        }

    async def server_tables(self, client: Client, tables: list[str]) -> list[Json]:
        return [asdict(each) for each in await self._store.describe(tables)]

    async def pack_add(self, client: Client, name: str, files: dict[str, str]) -> Json:
        if not client.trusted:
            raise Refusal("not_trusted", "Only the host's own program may add a pack: use --stdio or --trust.")
        try:
            async with self._linking["pack.add"]:
                pack, rules = await apart(lambda: self._library.add(Bundle.of_texts(name, files)))
        except PackError as error:
            diagnostics = [each.as_json() for each in error.diagnostics]
            raise Refusal("pack_error", str(error), diagnostics=diagnostics) from None
        return {"pack": pack, "warnings": [each.as_json() for each in rules.warnings]}

    async def pack_image(self, client: Client, image: str) -> Json:
        return {"url": await apart(lambda: self._library.image(image))}

    async def catalogue(
        self,
        client: Client,
        table: str | None = None,
        packs: list[str] | None = None,
        lang: str = "en",
        key: str | None = None,
    ) -> Catalogue:
        if table:
            async with self._tables.reading(table) as found:
                rules = found.game.rules
        else:
            if packs is not None:  # only a host has a use for a new mix, and each costs seconds
                self._must_have_key(client, key)
            rules = await self._rules(packs)
        return await apart(lambda: rules.catalogue(_language(rules, lang)))

    # Hosting

    async def table_create(
        self,
        client: Client,
        players: int | list[str] = 5,
        packs: list[str] | None = None,
        pace: float = 0,
        seed: int | None = None,
        timer: float | None = None,
        lobby: bool = False,
        key: str | None = None,
    ) -> Json:
        self._must_have_key(client, key)
        if seed is not None and (lobby or not client.trusted):
            message = "Whoever knows the seed knows every card, so it needs --stdio or --trust, and no lobby."
            raise Refusal("invalid_params", message)
        host = new_secret()
        invitation = new_secret()
        async with self._quota.room_for_table(client) as table:
            game = await new_game(await self._rules(packs), players, seed)
            seating = Seating(host.hash, pace, dict.fromkeys(game.players, Seat()), timer, seed=seed)
            if lobby:
                seating = replace(seating, invitation=invitation.hash, in_lobby=True)
            await self._tables.add(table, StoredTable(game, seating, Talk(self.limits.chat_lines)))
        made = {"table": table, "host_token": host.text, "players": list(game.players)}
        return made | {"invitation": invitation.text} if lobby else made

    async def table_start(
        self,
        client: Client,
        table: str,
        host_token: str | None = None,
        token: str | None = None,
        bot: str | None = None,
    ) -> Json:
        async with self._tables.changing(table) as found:
            if token and not host_token and found.seating.is_rematch:  # the host may have gone to bed
                found.player_of(token)
            else:
                found.must_be_host(host_token)
            if (bot := _bot(bot)) and found.seating.in_lobby:
                await self._admit_practices(client, found, seat_changes.deal(found.seating, bot).seating)
            await found.deal(bot)
        return {}

    async def table_invite(self, client: Client, table: str, host_token: str, player: str) -> Json:
        invitation = new_secret()
        async with self._tables.changing(table) as found:
            found.must_be_host(host_token)
            found.must_be_open()
            await found.reseat(seat_changes.free_seat(found.seating, player, invitation.hash))
        return {"invitation": invitation.text}

    async def table_fill(
        self,
        client: Client,
        table: str,
        host_token: str | None = None,
        token: str | None = None,
        players: list[str] | None = None,
        bot: str | None = None,
    ) -> Json:
        async with self._tables.changing(table) as found:
            _player_or_host(found, None if host_token else token, host_token)
            names = found.seating.free if players is None else players
            usual_bot = DEFAULT_BOT if host_token else found.seating.usual_bot
            change = seat_changes.hand_to_bots(found.seating, names, _bot(bot) or usual_bot)
            for seat in found.seats():
                if seat["player"] in names and not seat["idle"] and (seat["connected"] or not host_token):
                    state = "is connected" if seat["connected"] else "is away"
                    wait = f"has kept the table waiting for {self.limits.idle_seconds} seconds"
                    message = f"{seat['player']} {state}, so a bot can take over only once he {wait}."
                    raise Refusal("seat_taken", message)
            await self._admit_practices(client, found, change.seating)
            await found.reseat(change)
            return {"seats": found.seats()}

    async def table_signal(self, client: Client, table: str, host_token: str, signal: str, player: str) -> Json:
        async with self._tables.changing(table) as found:
            found.must_be_host(host_token)
            found.seating.seat(player)
            await found.attempt(("signal", signal, player), lambda game: game.signal(signal, player))
        return {}

    async def table_close(self, client: Client, table: str, host_token: str) -> Json:
        async with self._tables.changing(table) as found:
            found.must_be_host(host_token)
            await found.reseat(Change(replace(found.seating, is_closed=True)))
        return {}

    async def table_rematch(
        self, client: Client, table: str, token: str | None = None, host_token: str | None = None
    ) -> Json:
        async with self._tables.changing(table) as found:
            asker = _player_or_host(found, token, host_token)
            if found.seating.rematch:
                return {"table": found.seating.rematch}
            if not found.game.over:
                raise Refusal("game_not_over", "A rematch must wait until this game is over.")
            async with self._quota.room_for_table(client) as following:
                game = await new_game(await self._rules_for_rematch(found.game), found.game.players)
                seating = seat_changes.for_rematch(found.seating, asker)
                talk = Talk.of(found.talk.chat, self.limits.chat_lines)
                await self._tables.add(following, StoredTable(game, seating, talk))
            await found.reseat(Change(replace(found.seating, rematch=following)))
        return {"table": following}

    async def _rules_for_rematch(self, game: Game) -> Rules:
        """A new game gets its packs as the host offers them now. Only if he no longer does is it played as before."""
        try:
            rules = await self._rules(game.rules.packs)
        except Refusal:
            return game.rules
        return rules if len(game.players) in rules.table_sizes else game.rules

    # Coming and going

    async def table_sit(
        self,
        client: Client,
        table: str,
        player: str | None = None,
        token: str | None = None,
        invitation: str | None = None,
        name: str | None = None,
    ) -> Json:
        if token is None:
            return await self._seat_newcomer(client, table, Newcomer(invitation, player, name))
        async with self._tables.changing(table) as found:
            change = seat_changes.come_back(found.seating, hashed(token), found.present, name)
            if change.news:
                found.count_seat_change(found.seating.holder_of(hashed(token)) or change.news[0].player)
            await found.reseat(change)
            return _seated(found, client, token)

    async def _seat_newcomer(self, client: Client, table: str, newcomer: Newcomer) -> Json:
        for summary in await self._store.describe([table]):
            table = summary.latest  # a link goes on leading to the game that its people are playing
        token = new_secret()
        async with self._tables.changing(table) as found:
            found.must_be_open()
            player = seat_changes.seat_for(found.seating, newcomer, found.present, found.eliminated)
            change = seat_changes.take_seat(found.seating, player, token.hash, newcomer.name)
            found.count_seat_change(player)
            await found.reseat(change)
            return _seated(found, client, token.text)

    async def table_leave(self, client: Client, table: str, token: str) -> Json:
        async with self._tables.changing(table) as found:
            await found.reseat(seat_changes.leave(found.seating, found.player_of(token)))
        return {}

    async def table_watch(
        self,
        client: Client,
        table: str,
        token: str | None = None,
        since: int = 0,
        lang: str = "en",
        label: str | None = None,
    ) -> Json | None:
        token_hash = hashed(token) if token else None
        watching = self._watching[client]
        most = self.limits.watched_tables
        if (table, token_hash) not in watching and sum(not each.has_ended for each in watching.values()) >= most:
            message = f"One connection can watch at most {most} seats. Call `table.unwatch` first."
            raise Refusal("too_many_tables", message)
        async with self._tables.changing(table) as found:
            player = _viewer(found, token)
            lang = _language(found.game.rules, lang)
            if player and found.seating.seats[player].is_awaited:
                await found.reseat(seat_changes.arrive(found.seating, player))
            events = 0 if found.seating.in_lobby else found.game.moment.position.journal.length
            update = await found.add_watcher(Watcher(client, token_hash, lang, min(since, events), label))
            watching[table, token_hash] = found
        return update

    async def table_unwatch(self, client: Client, table: str, token: str | None = None) -> Json:
        token_hash = hashed(token) if token else None
        async with self._tables.changing(table) as found:
            if self._watching[client].pop((table, token_hash), None):
                found.remove_watcher(client, token_hash)
            else:
                _viewer(found, token)
        return {}

    # Playing

    async def table_view(self, client: Client, table: str, token: str | None = None, lang: str = "en") -> View:
        async with self._tables.reading(table) as found:
            player = _viewer(found, token)
            return await found.study(lambda game: game.view(player, _language(game.rules, lang)))

    async def table_events(
        self, client: Client, table: str, token: str | None = None, since: int = 0, lang: str = "en"
    ) -> list[GameEvent]:
        async with self._tables.reading(table) as found:
            player = _viewer(found, token)
            return await found.study(lambda game: game.events(player, since, _language(game.rules, lang)))

    async def table_choose(self, client: Client, table: str, token: str, decision: int, move: str) -> Json:
        async with self._tables.changing(table) as found:
            player = found.player_of(token)
            found.must_decide(player, decision)
            await found.attempt(("choose", move), lambda game: game.choose(move), player)
        return {"decision": decision}

    async def table_cancel(self, client: Client, table: str, token: str, decision: int | None = None) -> Json:
        async with self._tables.changing(table) as found:
            player = found.player_of(token)
            found.must_decide(player, decision)
            await found.attempt("cancel", Game.cancel, player)
        return {}

    async def table_read(self, client: Client, table: str, token: str, text: str, lang: str = "en") -> Json:
        async with self._tables.reading(table) as found:
            player = found.player_of(token)
            return await found.study(lambda game: _reading(game, player, text, _language(game.rules, lang)))

    async def table_why_not(self, client: Client, table: str, token: str, move: str, lang: str = "en") -> Json:
        async with self._tables.reading(table) as found:
            player = found.player_of(token)
            return {"reason": await found.study(lambda game: _why_not(game, player, move, _language(game.rules, lang)))}

    async def table_say(self, client: Client, table: str, token: str, text: str) -> Json:
        async with self._tables.changing(table) as found:
            player = found.player_of(token)
            text = printable(" ".join(text.split()))
            if not text:
                raise Refusal("invalid_params", "There is no text to say.")
            await found.say(player, text)
        return {}

    async def table_save(self, client: Client, table: str, host_token: str | None = None) -> Json:
        async with self._tables.reading(table) as found:
            if host_token and client.trusted:
                found.must_be_host(host_token)
            else:
                _must_have_ended(found)
            movers = found.seating.movers
            played_at = next((each.touched for each in await self._store.describe([table])), None)
            return {"save": await found.study(lambda game: movers.added_to(game.save(), played_at))}

    async def table_replay(self, client: Client, table: str, step: int = 0, lang: str = "en") -> Json:
        async with self._tables.reading(table) as found:
            _must_have_ended(found)
            return await found.study(lambda game: replay_step(game, step, _language(game.rules, lang)))


@cache
def _version() -> str:
    return version("bang-engine")


def _viewer(table: Table, token: str | None) -> str | None:
    return None if token is None else table.player_of(token)


def _player_or_host(table: Table, token: str | None, host_token: str | None) -> str | None:
    """Gives the player, or None for the host."""
    if token:
        return table.player_of(token)
    table.must_be_host(host_token)
    return None


def _seated(table: Table, client: Client, token: str) -> Json:
    player = table.player_of(token)
    table.note_sitter(player, client)
    return {"table": table.id, "player": player, "token": token}


def _must_have_ended(table: Table) -> None:
    if not table.has_ended:
        raise Refusal("game_not_over", "This would show every secret, so it must wait until the game is over.")


def _reading(game: Game, player: str, text: str, lang: str) -> Json:
    reading = game.read(player, text, lang)
    is_an_answer = reading.option or reading.candidates
    return {
        "decision": game.decision.number if game.decision and is_an_answer else None,
        "option": reading.option.as_json() if reading.option else None,
        "candidates": [each.as_json() for each in reading.candidates],
        "problem": reading.problem,
    }


def _why_not(game: Game, player: str, move: str, lang: str) -> str | None:
    if game.decision and game.decision.player != player:  # an answer about that decision would show his hand
        return game.rules.texts(lang).phrase("why_not_yours", player=game.decision.player)
    return game.why_not(move, lang)


def _bot(name: str | None) -> str | None:
    if name is not None and name not in BOTS:
        raise Refusal("invalid_params", f"There is no bot `{name}`. The bots are: {', '.join(BOTS)}.")
    return name


def _language(rules: Rules, wanted: str) -> str:
    try:
        return rules.texts(wanted).lang
    except ValueError as error:
        raise Refusal("invalid_params", str(error)) from None

"""The protocol's methods. Each takes parameters that the schema has checked."""

from __future__ import annotations

import secrets
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from importlib.metadata import version

from ...api.game import Game
from ...api.records import Json
from ...api.rules import Rules
from ...bots.roster import BOTS, DEFAULT_BOT
from ...position import RuleError
from .library import Library
from .refusals import Limits, Refusal
from .replays import replay_step
from .store import Store
from .table import Table, Watcher, new_token

PROTOCOL = 1
_IDLE_TABLES_IN_MEMORY = 256


@dataclass(eq=False)
class Client:
    """One connection. Only one on the host's own standard input is `trusted` with a seed."""

    send: Callable[[Json], None]
    trusted: bool = False
    watching: dict[tuple[str, str | None], Table] = field(default_factory=dict)


class Service:
    def __init__(self, library: Library, store: Store, limits: Limits) -> None:
        self.library, self.store, self.limits = library, store, limits
        self._tables: OrderedDict[str, Table] = OrderedDict()

    def _table(self, table_id: str) -> Table:
        if table_id not in self._tables:
            self._keep(Table(table_id, self.store, *self.store.load(table_id)))
        self._tables.move_to_end(table_id)
        self._tables[table_id].wake_bots()
        return self._tables[table_id]

    def _keep(self, table: Table) -> None:
        for idle in [each for each in self._tables.values() if each.is_idle][:-_IDLE_TABLES_IN_MEMORY]:
            del self._tables[idle.id]
            self.store.release(idle.id)
        self._tables[table.id] = table

    def disconnect(self, client: Client) -> None:
        for key in list(client.watching):
            self._unwatch(client, key)

    def _unwatch(self, client: Client, key: tuple[str, str | None]) -> None:
        if table := client.watching.pop(key, None):
            del table.watchers[client, key[1]]
            table.changed()

    def server_info(self, client: Client, lang: str = "en") -> Json:
        rules = self.library.rules(())
        return {
            "protocol": PROTOCOL,
            "version": version("bang-engine"),
            "languages": list(rules.languages),
            "packs": self.library.describe(_language(rules, lang)),
            "bots": list(BOTS),
            "default_bot": DEFAULT_BOT,
            "limits": asdict(self.limits),
        }

    def catalogue(
        self, client: Client, table: str | None = None, packs: list[str] | None = None, lang: str = "en"
    ) -> Json:
        rules = (
            self._table(table).game.rules
            if table
            else self.library.rules(self.library.default if packs is None else packs)
        )
        return rules.catalogue(_language(rules, lang))

    def table_create(
        self,
        client: Client,
        players: int | list[str] = 5,
        packs: list[str] | None = None,
        pace: float = 0,
        seed: int | None = None,
    ) -> Json:
        if seed is not None and not client.trusted:
            raise Refusal("invalid_params", "Whoever knows the seed knows every card, so only --stdio takes one.")
        if self.store.running() >= self.limits.tables:
            message = f"This server holds at most {self.limits.tables} unfinished tables. Try again when one has ended."
            raise Refusal("too_many_tables", message)
        try:
            game = Game(self.library.rules(self.library.default if packs is None else packs), players, seed)
        except (ValueError, TypeError) as error:
            raise Refusal("invalid_params", str(error)) from None
        except RuleError as error:
            raise Refusal("rule_error", str(error)) from None
        table_id, (token, hashed) = secrets.token_urlsafe(12), new_token()
        seating = {"host": hashed, "pace": pace, "seats": {name: {} for name in game.players}}
        self.store.create(table_id, game, seating)
        self._keep(Table(table_id, self.store, game, seating))
        return {"table": table_id, "host_token": token, "players": list(game.players)}

    def table_sit(self, client: Client, table: str, player: str | None = None, token: str | None = None) -> Json:
        found = self._table(table)
        if token is not None and (own := found.player_of(token)):  # back from a bot
            found.reseat({own: {"token": found.seating["seats"][own]["token"]}})
            return {"player": own, "token": token}
        wanted = found.game.players if player is None else [_seated(found, player)]
        free = [name for name in found.free_seats() if name in wanted]
        if not free:
            raise Refusal("seat_taken", f"{player}'s seat is taken." if player else "Every seat is taken.")
        token, hashed = new_token()
        found.reseat({free[0]: {"token": hashed}})
        return {"player": free[0], "token": token}

    def table_fill(
        self, client: Client, table: str, host_token: str, players: list[str] | None = None, bot: str = DEFAULT_BOT
    ) -> Json:
        found = self._table(table)
        found.must_be_host(host_token)
        if bot not in BOTS:
            raise Refusal("invalid_params", f"There is no bot `{bot}`. The bots are: {', '.join(BOTS)}.")
        names = found.free_seats() if players is None else [_seated(found, each) for each in players]
        if here := [each["player"] for each in found.seats() if each["connected"] and each["player"] in names]:
            raise Refusal("seat_taken", f"{here[0]} is connected, so a bot cannot take that seat.")
        found.reseat({name: found.seating["seats"][name] | {"bot": bot} for name in names})
        return {"seats": found.seats()}

    def table_view(self, client: Client, table: str, token: str | None = None, lang: str = "en") -> Json:
        found = self._table(table)
        return found.game.view(found.player_of(token), _language(found.game.rules, lang))

    def table_events(
        self, client: Client, table: str, token: str | None = None, since: int = 0, lang: str = "en"
    ) -> list[Json]:
        found = self._table(table)
        return found.game.events(found.player_of(token), since, _language(found.game.rules, lang))

    def table_watch(
        self, client: Client, table: str, token: str | None = None, since: int = 0, lang: str = "en"
    ) -> Json | None:
        found = self._table(table)
        player, lang = found.player_of(token), _language(found.game.rules, lang)
        if (table, player) not in client.watching and len(client.watching) >= self.limits.watched_tables:
            message = (
                f"One connection can watch at most {self.limits.watched_tables} seats. Call `table.unwatch` first."
            )
            raise Refusal("too_many_tables", message)
        watcher = Watcher(client.send, player, lang, min(since, found.game.moment.position.journal.length))
        found.watchers[client, player], client.watching[table, player] = watcher, found
        update = found.tell(watcher)
        found.changed()
        return update

    def table_unwatch(self, client: Client, table: str, token: str | None = None) -> Json:
        self._unwatch(client, (table, self._table(table).player_of(token)))
        return {}

    def table_choose(self, client: Client, table: str, token: str, decision: int, move: str) -> Json:
        found = self._table(table)
        found.choose(found.player_of(token) or "", decision, move)
        return {"decision": decision}

    def table_signal(self, client: Client, table: str, host_token: str, signal: str, player: str) -> Json:
        found = self._table(table)
        found.must_be_host(host_token)
        found.attempt(lambda game: game.signal(signal, _seated(found, player)))
        return {}

    def table_save(self, client: Client, table: str) -> Json:
        return {"save": self._finished(table).save()}

    def table_replay(self, client: Client, table: str, step: int = 0, lang: str = "en") -> Json:
        game = self._finished(table)
        return replay_step(game, step, _language(game.rules, lang))

    def _finished(self, table: str) -> Game:
        if not (game := self._table(table).game).over:
            raise Refusal("game_not_over", "This would show every secret, so it must wait until the game is over.")
        return game


def _seated(table: Table, player: str) -> str:
    if player not in table.game.players:
        raise Refusal("invalid_params", f"There is no seat `{player}`. The seats are: {', '.join(table.game.players)}.")
    return player


def _language(rules: Rules, wanted: str) -> str:
    try:
        return rules.texts(wanted).lang
    except ValueError as error:
        raise Refusal("invalid_params", str(error)) from None

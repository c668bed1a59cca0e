"""The protocol's methods. Each takes parameters that the schema has checked."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cache, partial
from importlib.metadata import version

from jsonschema import Draft202012Validator

from ...api import saves
from ...api.game import Game
from ...api.records import Json
from ...api.rules import Rules
from ...bots.roster import BOTS, DEFAULT_BOT
from ...language.faults import PackError
from ...language.names import printable
from ...packs.bundles import Bundle
from ...packs.schemas import DATA
from .apart import apart
from .gate import Gate
from .library import Library
from .refusals import Limits, Refusal
from .replays import replay_step
from .rpc import Client
from .seating import Seating, hashed, new_secret
from .store import Store
from .table import Table, Watcher, new_game
from .tables import Tables

PROTOCOL = 1
_Seat = tuple[str, str | None]  # a table, and the hash of a token


@cache
def _methods() -> Mapping[str, Draft202012Validator]:
    """The schema's `X.params` definitions are the list of methods."""
    definitions = json.loads((DATA / "schema/protocol.schema.json").read_text(encoding="utf-8"))["$defs"]
    return {
        name.removesuffix(".params"): Draft202012Validator(each)
        for name, each in definitions.items()
        if name.endswith(".params")
    }


class Service:
    def __init__(self, library: Library, store: Store, limits: Limits) -> None:
        self.library, self.store, self.limits, self.tables = library, store, limits, Tables(store, limits)
        self.methods, self._gate = _methods(), Gate(store)
        self.addresses: Sequence[str] = ()  # under which other machines can reach it
        self._watching = defaultdict[Client, dict[_Seat, Table]](dict)

    def send(self, write: Callable[[str], None], text: str) -> None:
        self._gate.send(write, text)

    async def get_ready(self, method: str, params: Json) -> None:
        """Putting packs together takes a second or two, so it is done first, while the other tables go on."""
        if (table := params.get("table")) and table not in self.tables:
            if packs := self.store.packs_of(table):
                with suppress(Exception):  # opening the table will say what is wrong
                    await apart(lambda: saves.read_packs(json.loads(packs)).engine)
        elif not table and method in ("catalogue", "table.create"):
            rules = await apart(partial(self._rules, params.get("packs")))
            if method == "table.create":
                await apart(lambda: rules.engine)

    def _rules(self, packs: list[str] | None) -> Rules:
        return self.library.rules(self.library.default if packs is None else packs)

    def disconnect(self, client: Client) -> None:
        for key in list(self._watching[client]):
            self._unwatch(client, key)
        del self._watching[client]

    def _unwatch(self, client: Client, key: _Seat) -> None:
        if table := self._watching[client].pop(key, None):
            del table.watchers[client, key[1]]
            table.changed()

    # The server

    def server_ping(self, client: Client) -> Json:
        return {}

    def server_info(self, client: Client, lang: str = "en") -> Json:
        rules = self._rules(None)
        return {
            "protocol": PROTOCOL,
            "version": version("bang-engine"),
            "languages": list(rules.languages),
            "packs": self.library.describe(_language(rules, lang)),
            "bots": list(BOTS),
            "default_bot": DEFAULT_BOT,
            "limits": asdict(self.limits),
            "addresses": list(self.addresses),
            "trusted": client.trusted,
        }

    def server_tables(self, client: Client, tables: list[str]) -> list[Json]:
        return self.store.describe(tables)

    def pack_add(self, client: Client, name: str, files: dict[str, str]) -> Json:
        if not client.trusted:
            raise Refusal("not_trusted", "Only the host's own program may add a pack: use --stdio or --trust.")
        try:
            pack, rules = self.library.add(Bundle.of_texts(name, files))
        except PackError as error:
            raise Refusal(
                "pack_error", str(error), diagnostics=[each.as_json() for each in error.diagnostics]
            ) from None
        return {"pack": pack, "warnings": [each.as_json() for each in rules.warnings]}

    def pack_image(self, client: Client, image: str) -> Json:
        return {"url": self.library.image(image)}

    def catalogue(
        self, client: Client, table: str | None = None, packs: list[str] | None = None, lang: str = "en"
    ) -> Json:
        rules = self.tables[table].game.rules if table else self._rules(packs)
        return rules.catalogue(_language(rules, lang))

    # Hosting

    def table_create(
        self, client: Client, players: int | list[str] = 5, packs: list[str] | None = None, pace: float = 0,
        seed: int | None = None, timer: float | None = None, lobby: bool = False,
    ) -> Json:  # fmt: skip
        if seed is not None and (lobby or not client.trusted):
            message = "Whoever knows the seed knows every card, so it needs --stdio or --trust, and no lobby."
            raise Refusal("invalid_params", message)
        self.tables.must_have_room()
        game, (token, host) = new_game(lambda: Game(self._rules(packs), players, seed)), new_secret()
        invitation, kept = new_secret() if lobby else (None, None)
        seating = Seating(host, pace, {name: {} for name in game.players}, timer, kept, lobby, seed=seed)
        table = self.tables.add(game, seating)
        made = {"table": table.id, "host_token": token, "players": list(game.players)}
        return made | ({"invitation": invitation} if lobby else {})

    def _hosted(self, table: str, host_token: str) -> Table:
        (found := self.tables[table]).must_be_host(host_token)
        return found

    def table_start(self, client: Client, table: str, host_token: str, bot: str | None = None) -> Json:
        self._hosted(table, host_token).deal(_bot(bot))
        return {}

    def table_invite(self, client: Client, table: str, host_token: str, player: str) -> Json:
        found, (invitation, kept) = self._hosted(table, host_token), new_secret()
        found.must_be_open()
        bot = {"bot": each} if (each := found.seating.seat(player).get("bot")) else {}
        found.reseat(found.seating.with_seats({player: {"invitation": kept, **bot}}))
        return {"invitation": invitation}

    def table_fill(
        self, client: Client, table: str, host_token: str | None = None, token: str | None = None,
        players: list[str] | None = None, bot: str | None = None,
    ) -> Json:  # fmt: skip
        found = self.tables[table]
        found.player_of(token) if token and not host_token else found.must_be_host(host_token or "")
        names = found.seating.free if players is None else players
        seating = found.seating.with_bots(names, _bot(bot) or (DEFAULT_BOT if host_token else None))
        for seat in (each for each in found.seats() if each["player"] in names and not each["idle"]):
            if seat["connected"] or not host_token:
                wait = f"has kept the table waiting for {self.limits.idle_seconds} seconds"
                state = "is connected" if seat["connected"] else "is away"
                raise Refusal("seat_taken", f"{seat['player']} {state}, so a bot can take over only once he {wait}.")
        found.reseat(seating)
        return {"seats": found.seats()}

    def table_signal(self, client: Client, table: str, host_token: str, signal: str, player: str) -> Json:
        (found := self._hosted(table, host_token)).seating.seat(player)
        found.attempt(lambda game: game.signal(signal, player))
        return {}

    def table_close(self, client: Client, table: str, host_token: str) -> Json:
        found = self._hosted(table, host_token)
        found.reseat(replace(found.seating, is_closed=True))
        return {}

    def table_rematch(
        self, client: Client, table: str, token: str | None = None, host_token: str | None = None
    ) -> Json:
        found = self.tables[table]
        found.player_of(token) if token else found.must_be_host(host_token or "")
        if not (seating := found.seating).rematch:
            if not found.game.over:
                raise Refusal("game_not_over", "A rematch must wait until this game is over.")
            self.tables.must_have_room()
            game = new_game(lambda: Game(found.game.rules, found.game.players))
            following = self.tables.add(game, replace(seating, is_closed=False, seed=None))
            found.reseat(replace(seating, rematch=following.id))
        return {"table": found.seating.rematch}

    # Coming and going

    def table_sit(
        self, client: Client, table: str, player: str | None = None, token: str | None = None,
        invitation: str | None = None, name: str | None = None,
    ) -> Json:  # fmt: skip
        found = self.tables[table]
        if token is None:
            found.must_be_open()
            player, (token, kept) = found.seating.seat_for(player, invitation), new_secret()
        else:  # he may be back from a bot
            player, kept = found.player_of(token), hashed(token)
        seating = found.seating.with_seats({player: {"token": kept}})
        found.reseat(seating.renamed(player, name) if name not in (None, player) and name else seating)
        return {"player": found.seating.holder_of(kept), "token": token}

    def table_leave(self, client: Client, table: str, token: str) -> Json:
        found = self.tables[table]
        player, seating = found.player_of(token), found.seating
        found.reseat(seating.with_seats({player: {}}) if seating.in_lobby else seating.with_bots([player], None))
        return {}

    def table_watch(
        self, client: Client, table: str, token: str | None = None, since: int = 0, lang: str = "en",
        label: str | None = None,
    ) -> Json | None:  # fmt: skip
        found, _, lang = self._seen(table, token, lang)
        key, most = (table, token and hashed(token)), self.limits.watched_tables
        if (
            key not in self._watching[client]
            and sum(not each.has_ended for each in self._watching[client].values()) >= most
        ):
            raise Refusal(
                "too_many_tables", f"One connection can watch at most {most} seats. Call `table.unwatch` first."
            )
        known = 0 if found.seating.in_lobby else found.game.moment.position.journal.length
        watcher = Watcher(client.send, key[1], lang, min(since, known), label)
        found.watchers[client, key[1]], self._watching[client][key] = watcher, found
        update = found.tell(watcher)
        found.changed()
        return update

    def table_unwatch(self, client: Client, table: str, token: str | None = None) -> Json:
        if (key := (table, token and hashed(token))) not in self._watching[client]:
            self._seen(table, token, "en")
        self._unwatch(client, key)
        return {}

    # Playing

    def _seen(self, table: str, token: str | None, lang: str) -> tuple[Table, str | None, str]:
        found = self.tables[table]
        return found, None if token is None else found.player_of(token), _language(found.game.rules, lang)

    def table_view(self, client: Client, table: str, token: str | None = None, lang: str = "en") -> Json:
        found, player, lang = self._seen(table, token, lang)
        return found.dealt.view(player, lang)

    def table_events(
        self, client: Client, table: str, token: str | None = None, since: int = 0, lang: str = "en"
    ) -> list[Json]:
        found, player, lang = self._seen(table, token, lang)
        return found.dealt.events(player, since, lang)

    def table_choose(self, client: Client, table: str, token: str, decision: int, move: str) -> Json:
        found = self.tables[table]
        found.must_decide(found.player_of(token), decision)
        found.attempt(lambda game: game.choose(move))
        return {"decision": decision}

    def table_cancel(self, client: Client, table: str, token: str, decision: int | None = None) -> Json:
        found = self.tables[table]
        found.must_decide(found.player_of(token), decision)
        found.attempt(Game.cancel)
        return {}

    def table_read(self, client: Client, table: str, token: str, text: str, lang: str = "en") -> Json:
        found = self.tables[table]
        reading = found.dealt.read(found.player_of(token), text, _language(found.game.rules, lang))
        option, candidates = (
            reading.option and reading.option.as_json(),
            [each.as_json() for each in reading.candidates],
        )
        decision = found.game.decision.number if found.game.decision and (option or candidates) else None
        return {"decision": decision, "option": option, "candidates": candidates, "problem": reading.problem}

    def table_why_not(self, client: Client, table: str, token: str, move: str, lang: str = "en") -> Json:
        found, player, lang = self._seen(table, token, lang)
        game = found.dealt
        if game.decision and game.decision.player != player:  # an answer about that decision would show his hand
            return {"reason": game.rules.texts(lang).phrase("why_not_yours", player=game.decision.player)}
        return {"reason": game.why_not(move, lang)}

    def table_say(self, client: Client, table: str, token: str, text: str) -> Json:
        found = self.tables[table]
        player, text = found.player_of(token), printable(" ".join(text.split()))
        if not text:
            raise Refusal("invalid_params", "There is no text to say.")
        found.say(player, text)
        return {}

    def table_save(self, client: Client, table: str, host_token: str | None = None) -> Json:
        game = self._hosted(table, host_token).dealt if host_token and client.trusted else self._finished(table)
        return {"save": game.save()}

    def table_replay(self, client: Client, table: str, step: int = 0, lang: str = "en") -> Json:
        game = self._finished(table)
        return replay_step(game, step, _language(game.rules, lang))

    def _finished(self, table: str) -> Game:
        if not (found := self.tables[table]).has_ended:
            raise Refusal("game_not_over", "This would show every secret, so it must wait until the game is over.")
        return found.dealt


def _bot(name: str | None) -> str | None:
    if name is not None and name not in BOTS:
        raise Refusal("invalid_params", f"There is no bot `{name}`. The bots are: {', '.join(BOTS)}.")
    return name


def _language(rules: Rules, wanted: str) -> str:
    try:
        return rules.texts(wanted).lang
    except ValueError as error:
        raise Refusal("invalid_params", str(error)) from None

"""One table: its game, who sits where, and who is watching."""

from __future__ import annotations

import asyncio
import hashlib
import hmac
import logging
import secrets
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from ...api.game import Game
from ...api.moves import IllegalMove
from ...api.records import Json, Option
from ...bots.roster import bot_class, choice_of
from ...bots.seat import Bot
from ...position import RuleError
from .refusals import Refusal
from .store import Store

_LONGEST_GAME = 50_000
_log = logging.getLogger("bang_engine.server")


def new_token() -> tuple[str, str]:
    """A secret for the client, and the hash that we keep."""
    token = secrets.token_urlsafe(24)
    return token, _hashed(token)


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


Made = TypeVar("Made")


def _apart(make: Callable[[], Made]) -> asyncio.Future[Made]:
    """A bot may take seconds. Unlike `asyncio.to_thread`, this does not hold up the server's exit."""
    made = Future[Made]()
    made.set_running_or_notify_cancel()

    def run() -> None:
        try:
            made.set_result(make())
        except Exception as error:
            made.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return asyncio.wrap_future(made)


@dataclass
class Watcher:
    send: Callable[[Json], None]
    player: str | None
    lang: str
    since: int
    shown: object = None


class Table:
    """`seating` holds the hash of the host's token, the bots' pace, and for each seat a token's hash and a bot."""

    def __init__(self, table_id: str, store: Store, game: Game, seating: Json, notice: str | None = None) -> None:
        self.id, self.game, self.seating, self.store = table_id, game, seating, store
        self.watchers: dict[object, Watcher] = {}
        self.problem = self._notice = notice
        self._is_paused = bool(game.notice)  # a mere spectator must not make the bots play over moves that were lost
        self._bots: dict[str, Bot] = {}
        self._task: asyncio.Task[None] | None = None

    @property
    def is_idle(self) -> bool:
        return not self.watchers and (self._task is None or self._task.done())

    def player_of(self, token: str | None) -> str | None:
        if token is None:
            return None
        for name, seat in self.seating["seats"].items():
            if hmac.compare_digest(seat.get("token", ""), _hashed(token)):
                self._unpause()
                return str(name)
        raise Refusal("wrong_token", "That is not the token of a seat at this table.")

    def must_be_host(self, token: str) -> None:
        if not hmac.compare_digest(self.seating["host"], _hashed(token)):
            raise Refusal("wrong_token", "That is not the host's token for this table.")
        self._unpause()

    def _unpause(self) -> None:
        self._is_paused = False
        self.wake_bots()

    def free_seats(self) -> list[str]:
        return [name for name in self.game.players if not self.seating["seats"][name]]

    def reseat(self, changes: dict[str, Json]) -> None:
        seating = self.seating | {"seats": self.seating["seats"] | changes}
        self.store.seat(self.id, seating)
        self.seating = seating
        for name in changes:
            self._bots.pop(name, None)
        self.changed()

    def seats(self) -> list[Json]:
        here, seats = {each.player for each in self.watchers.values()}, self.seating["seats"]
        return [
            {"player": name, "taken": "token" in seats[name], "bot": seats[name].get("bot"), "connected": name in here}
            for name in self.game.players
        ]

    def update_for(self, player: str | None, since: int, lang: str) -> Json:
        game = self.game
        state = {"view": game.view(player, lang), "events": game.events(player, since, lang)}
        return {"table": self.id, **state, "seats": self.seats(), "problem": self.problem}

    def tell(self, watcher: Watcher) -> Json | None:
        """What is new for him. That nothing is sent keeps another's half-declared play a secret."""
        update = self.update_for(watcher.player, watcher.since, watcher.lang)
        shown = update["view"], update["seats"], update["problem"]
        if not update["events"] and shown == watcher.shown:
            return None
        watcher.shown, watcher.since = shown, watcher.since + len(update["events"])
        return update

    def changed(self) -> None:
        for watcher in list(self.watchers.values()):
            if update := self.tell(watcher):
                watcher.send({"jsonrpc": "2.0", "method": "table.update", "params": update})
        self.wake_bots()

    def choose(self, player: str, number: int, move: str) -> None:
        decision = self.game.decision
        if decision is None:
            raise Refusal("stale_decision", "The game is over.")
        if decision.player != player:
            raise Refusal("not_your_decision", f"The open decision is {decision.player}'s.")
        if decision.number != number:
            raise Refusal("stale_decision", f"The open decision is number {decision.number}, not {number}.")
        self.attempt(lambda game: game.choose(move))

    def attempt(self, change: Callable[[Game], None]) -> None:
        after = self.game.copy()
        try:
            change(after)
        except IllegalMove as error:
            raise Refusal("illegal_move", str(error)) from None
        except RuleError as error:
            raise Refusal("rule_error", str(error)) from None
        self._commit(after)

    def _commit(self, after: Game) -> None:
        self.store.advance(self.id, self.game, after)
        self.game, self.problem = after, self._notice
        self.changed()

    def _bot_to_move(self, game: Game) -> str | None:
        decision = game.decision
        is_a_bots = decision and decision.number < _LONGEST_GAME and self.seating["seats"][decision.player].get("bot")
        return decision.player if decision and is_a_bots else None

    def wake_bots(self) -> None:
        if not self._is_paused and (self._task is None or self._task.done()) and self._bot_to_move(self.game):
            self._task = asyncio.get_running_loop().create_task(self._run_bots())

    async def _run_bots(self) -> None:
        try:
            while player := self._bot_to_move(self.game):
                game, pace = self.game, self.seating["pace"]
                bot = await self._bot(player)
                # It thinks during the pause, which is the same for a forced pass. That would show an empty answer.
                move, _ = await asyncio.gather(_apart(partial(choice_of, bot, game.copy())), asyncio.sleep(pace))
                if self.game is game and self._bot_to_move(game):
                    self._commit(self._after_bot(game, move))
        except (RuleError, Refusal) as error:
            self.problem = f"A bot cannot move: {error}"
        except Exception:
            _log.exception("A bot failed at table %s", self.id)
            self.problem = "A bot failed; the server's log says why."
        self.changed()

    async def _bot(self, player: str) -> Bot:
        if player not in self._bots:
            make = bot_class(self.seating["seats"][player]["bot"])
            self._bots[player] = await _apart(partial(make, self.game.rules, secrets.randbits(64)))
        return self._bots[player]

    def _after_bot(self, game: Game, chosen: Option | str) -> Game:
        """A move that a faulty card cannot finish is passed over, so that the table goes on."""
        assert game.decision
        *tries, last = chosen, *reversed(game.decision.options)
        after = game.copy()
        for move in tries:
            with suppress(RuleError):
                after.choose(move)
                return after
        after.choose(last)
        return after

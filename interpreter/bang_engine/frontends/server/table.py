"""One table: its game, its talk, and who is watching."""

from __future__ import annotations

import time
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, replace

from ...api.game import Game
from ...api.moves import IllegalMove
from ...api.records import Json
from ...position import RuleError
from .refusals import Limits, Refusal
from .seating import Seating
from .stand_ins import StandIns
from .store import Store

_CHAT_SECONDS = 10


@dataclass
class Watcher:
    """If his token stops being a seat's, he goes on as a spectator."""

    send: Callable[[Json], None]
    token_hash: str | None
    lang: str
    since: int
    label: str | None = None  # the client's own, to tell his updates apart
    heard: int = 0  # the lines of chat that he has
    shown: object = None


class Table:
    """In the lobby, `game` only stands for the rules and the size. Nobody sees it, and the deal replaces it."""

    def __init__(
        self, table_id: str, store: Store, limits: Limits, game: Game, seating: Seating, notice: str | None = None
    ) -> None:
        self.id, self.game, self.seating, self._store, self._limits = table_id, game, seating, store, limits
        self.watchers: dict[object, Watcher] = {}
        self.problem = self._notice = notice
        self.stand_ins = StandIns(self, limits.idle_seconds)
        self._chat = deque(store.chat(table_id, limits.chat_lines), limits.chat_lines)
        self._spoke = defaultdict[str, deque[float]](lambda: deque(maxlen=limits.chat_burst))

    @property
    def has_ended(self) -> bool:
        return self.game.over or self.seating.is_closed

    @property
    def dealt(self) -> Game:
        if self.seating.in_lobby:
            raise Refusal("not_dealt", "The cards are not dealt yet. The host starts the game with `table.start`.")
        return self.game

    def player_of(self, token: str) -> str:
        player = self.seating.player_of(token)
        self._unpause()
        return player

    def must_be_host(self, token: str) -> None:
        self.seating.must_be_host(token)
        self._unpause()

    def must_be_open(self) -> None:
        if self.seating.is_closed:
            raise Refusal("table_closed", "The host has closed this table.")

    def _unpause(self) -> None:
        if self.stand_ins.is_paused:
            self.stand_ins.is_paused = False
            self.stand_ins.wake()

    def reseat(self, seating: Seating) -> None:
        self._store.seat(self.id, seating, self.game.over or seating.is_closed)
        self.seating = seating
        self.changed()

    def deal(self, bot: str | None) -> None:
        self.must_be_open()
        if self.seating.in_lobby:
            seating = replace(self.seating.with_bots(self.seating.free, bot, kept=True), in_lobby=False)
            game = new_game(lambda: Game(self.game.rules, [*seating.seats]))
            self._store.create(self.id, game, seating)
            self.game, self.seating = game, seating
            self.changed()

    def seats(self) -> list[Json]:
        here = {each.token_hash for each in self.watchers.values()}
        return [
            {
                "player": name,
                "taken": "token" in seat,
                "bot": seat.get("bot"),
                "connected": seat.get("token", "") in here,
            }
            | {"open": self.seating.is_open(name), "idle": self.stand_ins.is_idle(name)}
            for name, seat in self.seating.seats.items()
        ]

    def _common(self) -> Json:
        seating = self.seating
        stage = "closed" if seating.is_closed else "lobby" if seating.in_lobby else "dealt"
        state = {"stage": stage, "rematch": seating.rematch, "learning": self.stand_ins.learning}
        return {"table": self.id, "seats": self.seats(), "problem": self.problem, **state}

    def tell(self, watcher: Watcher, common: Json | None = None) -> Json | None:
        """What is new for him. That nothing is sent keeps another's half-declared play a secret."""
        player, view, events = self.seating.holder_of(watcher.token_hash), None, []
        if not self.seating.in_lobby:
            view, events = self.game.view(player, watcher.lang), self.game.events(player, watcher.since, watcher.lang)
        chat = [each for each in self._chat if each["number"] >= watcher.heard]
        shown = (common or self._common()) | {"player": player, "view": view}
        if not (events or chat) and shown == watcher.shown:
            return None
        watcher.shown, watcher.since = shown, watcher.since + len(events)
        watcher.heard = chat[-1]["number"] + 1 if chat else watcher.heard
        news = {"events": events, "chat": chat, "seconds_left": self.stand_ins.seconds_left}
        return shown | news | {"label": watcher.label}

    def changed(self) -> None:
        common = self._common() if self.watchers else None
        for watcher in list(self.watchers.values()):
            if update := self.tell(watcher, common):
                watcher.send({"jsonrpc": "2.0", "method": "table.update", "params": update})
        self.stand_ins.wake()

    def say(self, player: str, text: str) -> None:
        now, spoke = time.monotonic(), self._spoke[player]
        if len(spoke) == spoke.maxlen and now - spoke[0] < _CHAT_SECONDS:
            raise Refusal("too_many_messages", f"A player may say {spoke.maxlen} things in {_CHAT_SECONDS} seconds.")
        line = {"number": self._chat[-1]["number"] + 1 if self._chat else 0, "player": player, "text": text}
        self._store.say(self.id, line)
        spoke.append(now)
        self._chat.append(line)
        self.changed()

    def must_decide(self, player: str, number: int | None) -> None:
        self.must_be_open()
        decision = self.dealt.decision
        if decision is None:
            raise Refusal("stale_decision", "The game is over.")
        if decision.player != player:
            raise Refusal("not_your_decision", f"The open decision is {decision.player}'s.")
        if number not in (None, decision.number):
            raise Refusal("stale_decision", f"The open decision is number {decision.number}, not {number}.")

    def attempt(self, change: Callable[[Game], None]) -> None:
        self.must_be_open()
        after = self.dealt.copy()
        try:
            change(after)
        except IllegalMove as error:
            raise Refusal(
                "illegal_move", str(error), candidates=[each.as_json() for each in error.candidates]
            ) from None
        except RuleError as error:
            raise Refusal("rule_error", str(error)) from None
        self.commit(after)

    def commit(self, after: Game) -> None:
        self._store.advance(self.id, self.game, after)
        self.game, self.problem = after, self._notice
        self.changed()


def new_game(make: Callable[[], Game]) -> Game:
    try:
        return make()
    except (ValueError, TypeError) as error:
        raise Refusal("invalid_params", str(error)) from None
    except RuleError as error:
        raise Refusal("rule_error", str(error)) from None

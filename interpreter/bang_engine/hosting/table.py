"""One table: its game, its seats, its talk, and who is watching."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Hashable, Sequence
from contextlib import asynccontextmanager
from dataclasses import asdict, replace
from typing import TypeVar

from ..api.game import Game
from ..api.records import Decision, Json
from ..bots.cutoff import Cutoff
from ..protocol.client import Client
from ..protocol.refusals import Limits, Refusal
from . import seat_changes
from .apart import apart
from .bursts import BurstLimit
from .clock import Clock, Wait
from .games import after_change, new_game, refusing_faults
from .practices import PracticeProgress
from .seat_changes import Change
from .seating import Seating
from .store import Store, StoredTable
from .talk import Line, Talk
from .watchers import Scene, Watcher

Found = TypeVar("Found")

_CUT_OFF = "The bots have stopped, since this game does not seem to end. They go on when a player or the host comes."
_MOST_SEAT_CHANGES = 10
_log = logging.getLogger("bang_engine.server")


class Table:
    """It is changed only within `changing`, and only once the change is on the disk.

    In the lobby, `game` only stands for the rules and the size. Nobody sees it, and the deal replaces it.
    """

    def __init__(self, table_id: str, store: Store, limits: Limits, stored: StoredTable) -> None:
        self.id = table_id
        self.game = stored.game
        self.seating = stored.seating
        self.talk = stored.talk
        self.clock = Clock()
        self.watchers: dict[tuple[Client, str | None], Watcher] = {}  # by client and the hash of a token
        self.problem = stored.notice
        self.learning: float | None = None  # the share that is done, while the bots learn new cards
        self._practice: PracticeProgress | None = None
        self._was_watched = False
        self.on_change: Callable[[], None] = lambda: None
        self._store = store
        self._limits = limits
        self._notice = stored.notice
        self._cutoff = Cutoff()  # it counts the stand-ins' moves since a person's last, and is not stored
        may_be_cut_off = stored.game.moment.record.moves >= Cutoff.MOST_CHOICES
        # A spectator must not make the bots play over moves that were lost, or play on with a game that was cut off.
        self._is_paused = stored.went_back or may_be_cut_off
        self._changing = asyncio.Lock()
        self._studying = asyncio.Lock()
        self._publishing: asyncio.Task[None] | None = None  # one that has not begun yet
        self._faults: dict[Hashable, str] = {}  # of the moves that a faulty card cannot finish from here
        self._sitters: dict[str, Client] = {}  # by seat, the connection over which it was last taken
        self._speech = BurstLimit(limits.chat_burst, "lines of chat")
        self._seat_changes = BurstLimit(_MOST_SEAT_CHANGES, "changes of holder or name")
        self._follow_game()

    # What is so

    @property
    def has_ended(self) -> bool:
        return self.game.over or self.seating.is_closed

    @property
    def is_deserted(self) -> bool:
        """All who watched it have gone."""
        return self._was_watched and not self.watchers

    @property
    def dealt(self) -> Game:
        if self.seating.in_lobby:
            raise Refusal("not_dealt", "The cards are not dealt yet. The host starts the game with `table.start`.")
        return self.game

    @property
    def eliminated(self) -> set[str]:
        if self.seating.in_lobby:
            return set()
        in_game = self.game.moment.position.players()
        return {name for seat, name in enumerate(self.game.players, 1) if seat not in in_game}

    @property
    def _watching(self) -> set[str]:
        tokens = {each.token_hash for each in self.watchers.values()}
        return {name for name, seat in self.seating.seats.items() if seat.token and seat.token in tokens}

    @property
    def present(self) -> set[str]:
        """These seats' holders are watching, or have sat down over a connection that is still open."""
        return self._watching | {name for name, client in self._sitters.items() if client.is_open}

    @property
    def seconds_left(self) -> float | None:
        """This much is left on the timer, if that runs. It does not run for one who has never been at this table."""
        if not (self.seating.timer and self.clock.wait):
            return None
        seat = self.seating.seats[self.clock.wait.player]
        if seat.bot or seat.is_awaited or not (seat.token or seat.invitation):
            return None
        return max(0.0, self.seating.timer - self.clock.seconds)

    def seconds_until_idle(self, player: str) -> float | None:
        """At zero, he has kept the table waiting for so long that any player may hand his seat to a bot."""
        if self.seating.seats[player].bot or self.has_ended:
            return None
        return max(0.0, self._limits.idle_seconds - self.clock.silence_of(player))

    def seats(self) -> list[Json]:
        watching = self._watching
        present = self.present
        return [
            {
                "player": name,
                "taken": seat.token is not None,
                "bot": seat.bot,
                "connected": name in watching,
                "open": seat.is_open(name in present),
                "own_link": seat.invitation is not None,
                "idle": self.seconds_until_idle(name) == 0,
            }
            for name, seat in self.seating.seats.items()
        ]

    async def study(self, work: Callable[[Game], Found]) -> Found:
        """Reads the game in a thread. However many ask, a table takes one thread for this."""
        game = self.dealt
        async with self._studying:
            with refusing_faults():
                return await apart(lambda: work(game))

    # Who may do what

    def player_of(self, token: str) -> str:
        player = self.seating.player_of(token)
        self.unpause()
        return player

    def must_be_host(self, token: str | None) -> None:
        self.seating.must_be_host(token)
        self.unpause()

    def unpause(self) -> None:
        if self._is_paused:
            self._is_paused = False
            self._cutoff = Cutoff()
            self.problem = self._notice
            self._follow_game()
            self.on_change()

    def must_be_open(self) -> None:
        if self.seating.is_closed:
            raise Refusal("table_closed", "The host has closed this table.")

    def must_decide(self, player: str, number: int | None) -> None:
        self.must_be_open()
        decision = self.dealt.decision
        if decision is None:
            raise Refusal("stale_decision", "The game is over.")
        if decision.player != player:
            raise Refusal("not_your_decision", f"The open decision is {decision.player}'s.")
        if number not in (None, decision.number):
            raise Refusal("stale_decision", f"The open decision is number {decision.number}, not {number}.")

    def count_seat_change(self, player: str) -> None:
        """Refuses a guest who would bury the table in announcements."""
        self._seat_changes.count(self._place_of(player))

    def _place_of(self, player: str) -> int:
        return list(self.seating.seats).index(player)

    # Changing it

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """Changes come one at a time, and each is told to the watchers before the next begins."""
        async with self._changing:
            yield
            await self._publish()

    async def reseat(self, change: Change) -> None:
        if change.seating != self.seating or change.news:
            await self.commit(self.game, change)

    def show_practice(self, progress: PracticeProgress | None) -> None:
        """While the bots practise, the clock stands still. It starts anew after that."""
        if progress != self._practice:
            self._practice = progress
            self._follow_game()
            self.publish_soon()

    def note_sitter(self, player: str, client: Client) -> None:
        self._sitters[player] = client

    async def say(self, player: str, text: str) -> None:
        self._speech.count(self._place_of(player))
        line = self.talk.line_of_chat(player, text)
        await self._store.update(self.id, self.game, self.game, lines=[line])
        self.talk.add(line)

    async def deal(self, bot: str | None) -> None:
        self.must_be_open()
        if not self.seating.in_lobby:
            return
        change = seat_changes.deal(self.seating, bot or self.seating.usual_bot)
        game = await new_game(self.game.rules, list(change.seating.seats))
        announcements = self.talk.announce(change.news)
        await self._store.create(self.id, StoredTable(game, change.seating, Talk.of(announcements)))
        self._adopt(game, change.seating, announcements)

    async def attempt(self, key: Hashable, change: Callable[[Game], None], player: str | None = None) -> None:
        """Makes a move. `key` names it, so that one that has run into a faulty card is not run again."""
        self.must_be_open()
        if key in self._faults:
            raise Refusal("rule_error", self._faults[key])
        game = self.dealt
        try:
            with refusing_faults():
                after = await apart(lambda: after_change(game, change))
            seating = self._settled(player)
            if player and after.moment.record.moves > game.moment.record.moves:
                seating = seating.with_mover(game.moment.record.moves, player)
            await self.commit(after, Change(seating))
        except Refusal as refusal:
            if refusal.reason == "rule_error":
                self._faults[key] = str(refusal)
            elif refusal.reason == "storage_error" and player:
                self.clock.restart()  # he answered in time, so no bot may play for him when the disk is back
            raise
        is_complete = after.moment.record.moves > game.moment.record.moves and not after.moment.undeclared
        if player:
            self._cutoff = Cutoff()
        if player and is_complete:
            self.clock.forgive(player)

    def count_stand_in_move(self, answered: Decision) -> None:
        """Counts a move that a bot has made and that is stored. At the limit, the bots and the timer stop."""
        self._cutoff.count(answered)
        decision = self.game.decision
        if decision and self._cutoff.stops(decision):
            self._is_paused = True
            self.problem = _CUT_OFF
            self._follow_game()

    def _settled(self, player: str | None) -> Seating:
        """A move shows that its maker is here, and that the seat is his."""
        if player is None:
            return self.seating
        seat = self.seating.seats[player]
        is_settled = seat.is_settled or bool(seat.kept or seat.invitation)
        return self.seating.with_seat(player, replace(seat, is_settled=is_settled, is_awaited=False))

    async def commit(self, after: Game, change: Change) -> None:
        announcements = self.talk.announce(change.news)
        new_seating = None if change.seating == self.seating else change.seating
        await self._store.update(self.id, self.game, after, new_seating, announcements)
        self._adopt(after, change.seating, announcements)

    def _adopt(self, game: Game, seating: Seating, lines: Sequence[Line]) -> None:
        if game is not self.game:
            self.problem = self._notice
            self._faults.clear()
        earlier_seats = self.seating.seats
        self.game = game
        self.seating = seating
        for line in lines:
            self.talk.add(line)
        self._follow_game()
        for player, earlier in earlier_seats.items():
            seat = seating.seats.get(player)
            if seat is None or (seat.token, seat.bot) != (earlier.token, earlier.bot):
                self.clock.forgive(player)
                self._sitters.pop(player, None)

    def _follow_game(self) -> None:
        moment = self.game.moment
        question = moment.position.question
        is_stopped = self._is_paused or self._practice or self.seating.in_lobby or self.seating.is_closed
        if question is None or is_stopped:
            self.clock.follow(None)
            return
        player = self.game.players[question.player - 1]
        seat = self.seating.seats[player]
        self.clock.follow(Wait(player, (moment.undeclared or moment).record.moves, seat.token, seat.is_awaited))

    # Telling the watchers

    async def add_watcher(self, watcher: Watcher) -> Json | None:
        """Gives his first update."""
        key = watcher.client, watcher.token_hash
        earlier = self.watchers.get(key)
        self.watchers[key] = watcher
        self._was_watched = True
        scene = self._scene()
        try:
            with refusing_faults():
                return await apart(lambda: watcher.update(scene))
        except Exception:
            del self.watchers[key]
            if earlier:
                self.watchers[key] = earlier
            raise

    def remove_watcher(self, client: Client, token_hash: str | None) -> None:
        """He is then away, even if his connection stays open for something else."""
        del self.watchers[client, token_hash]
        player = self.seating.holder_of(token_hash)
        if player and self._sitters.get(player) is client:
            del self._sitters[player]

    def publish_soon(self) -> None:
        """Tells the watchers of something that no request has changed, such as the time or who is connected."""

        async def publish() -> None:
            async with self._changing:
                self._publishing = None
                await self._publish()

        if self._publishing is None:
            self._publishing = asyncio.create_task(publish())

    def _scene(self) -> Scene:
        seating = self.seating
        stage = "lobby" if seating.in_lobby else "dealt"
        if seating.is_closed:
            stage = "closed"
        state = {
            "table": self.id,
            "stage": stage,
            "seats": self.seats(),
            "problem": self.problem,
            "learning": self.learning,
            "practice": asdict(self._practice) if self._practice else None,
            "is_rematch": seating.is_rematch,
            "rematch": seating.rematch,
        }
        game = None if seating.in_lobby else self.game
        return Scene(game, seating, state, list(self.talk.chat), list(self.talk.announcements), self.seconds_left)

    async def _publish(self) -> None:
        self.on_change()
        if not self.watchers:
            return
        scene = self._scene()
        watchers = dict(self.watchers)
        try:
            messages = await apart(lambda: {key: each.notification(scene) for key, each in watchers.items()})
        except Exception:  # the change is stored, so its request must not fail
            _log.exception("The watchers of a table could not be told of a change.")
            return
        for key, message in messages.items():
            if message and self.watchers.get(key) is watchers[key]:
                watchers[key].client.write(message)

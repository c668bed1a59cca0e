"""One hosted table: its game, its seats and its chat, and the one way in which they change."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable, Hashable, Sequence
from contextlib import asynccontextmanager
from copy import copy
from dataclasses import asdict, replace
from typing import TypeVar

from ..api.game import Game
from ..api.records import Json
from ..bots.cutoff import Cutoff
from ..protocol.client import Client
from ..protocol.limits import Limits
from ..protocol.refusals import Refusal
from ..wording import Sentence
from . import seat_changes
from .attendance import Attendance
from .burst_limit import BurstLimit
from .chat import ChatLog, Line
from .clock import Clock, Wait
from .executor import Executor
from .games import after_change, new_game, refusing_faults
from .practices import PracticeProgress
from .seat_changes import SeatChange
from .seating import Seating
from .storage.store import Store, StoredTable
from .watchers import TableState, Watcher

Found = TypeVar("Found")

_MOST_SEAT_CHANGES = 10
_CUT_OFF = Sentence("table-problems.cut-off")


class HostedTable:
    """It is changed only within `changing`, and only once the change is on the disk.

    In the lobby, `game` only stands for the rules and the size. Nobody sees it, and the deal replaces it.
    """

    def __init__(self, table_id: str, stored: StoredTable, store: Store, limits: Limits, executor: Executor) -> None:
        self.id = table_id
        self.game = stored.game
        self.seating = stored.seating
        self.chat_log = stored.chat_log
        self.clock = Clock()
        self.attendance = Attendance()
        self.problem = stored.notice  # what keeps it from going on, or else what its players must know of damage
        self.learning: float | None = None  # the share that is done, while the bots learn new cards
        self.on_change: Callable[[], None] = lambda: None
        self._store = store
        self._limits = limits
        self._executor = executor
        self._notice = stored.notice
        self._practice: PracticeProgress | None = None
        self._cutoff = Cutoff()  # it counts the bots' moves since a person's last, or since the table was opened
        self._is_paused = stored.went_back  # a spectator must not make the bots play over moves that were lost
        self._changing = asyncio.Lock()
        self._reading = asyncio.Lock()
        self._publishing: asyncio.Task[None] | None = None  # one that has not begun yet
        self._faults: dict[Hashable, Sentence] = {}  # of the moves that a faulty card cannot finish from here
        self._chat_limit = BurstLimit(limits.chat_burst, "refusals.too-much-chat")
        self._seat_change_limit = BurstLimit(_MOST_SEAT_CHANGES, "refusals.too-many-seat-changes")
        self._follow_game()

    # What is so

    @property
    def has_ended(self) -> bool:
        return self.game.over or self.seating.is_closed

    @property
    def dealt_game(self) -> Game:
        if self.seating.in_lobby:
            raise Refusal("not_dealt", Sentence("refusals.not-dealt"))
        return self.game

    @property
    def present(self) -> set[str]:
        return self.attendance.present(self.seating)

    @property
    def seconds_left(self) -> float | None:
        return self.clock.seconds_left(self.seating)

    def seconds_until_idle(self, player: str) -> float | None:
        if self.seating.seats[player].bot or self.has_ended:
            return None
        return max(0.0, self._limits.idle_seconds - self.clock.silence_of(player))

    def is_idle(self, player: str) -> bool:
        """Says whether he has kept the table waiting for so long that any player may hand his seat to a bot."""
        return self.seconds_until_idle(player) == 0

    def seats(self) -> list[Json]:
        idle = [name for name in self.seating.seats if self.is_idle(name)]
        return self.attendance.describe_seats(self.seating, idle)

    async def read_game(self, work: Callable[[Game], Found]) -> Found:
        """Has the executor read the game. However many ask, a table gives it one such job at a time."""
        game = self.dealt_game
        async with self._reading:
            with refusing_faults():
                return await self._executor.run(lambda: work(game))

    # Who may do what

    def player_of(self, token: str) -> str:
        player = self.seating.player_of(token)
        self._unpause()
        return player

    def must_be_host(self, token: str | None) -> None:
        self.seating.must_be_host(token)
        self._unpause()

    def _unpause(self) -> None:
        if self._is_paused:
            self._is_paused = False
            self._follow_game()
            self.on_change()

    def must_be_open(self) -> None:
        if self.seating.is_closed:
            raise Refusal("table_closed", Sentence("refusals.table-closed"))

    def count_seat_change(self, player: str) -> None:
        """Refuses a guest who would bury the table in announcements."""
        self._seat_change_limit.count(self.seating.place_of(player))

    # Changing it

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """Changes come one at a time, and each is told to the watchers before the next begins."""
        async with self._changing:
            yield
            await self._publish()

    async def reseat(self, change: SeatChange) -> None:
        if change.seating != self.seating or change.news:
            await self.commit(self.game, change)

    def show_practice(self, progress: PracticeProgress | None) -> None:
        """While the bots practise, the clock stands still. It starts anew after that."""
        if progress != self._practice:
            self._practice = progress
            self._follow_game()
            self.publish_soon()

    async def say(self, player: str, text: str) -> None:
        self._chat_limit.count(self.seating.place_of(player))
        line = self.chat_log.line_of_chat(player, text)
        await self._store.update(self.id, self.game, self.game, lines=[line])
        self.chat_log.add(line)

    async def deal(self, bot: str | None) -> None:
        self.must_be_open()
        if not self.seating.in_lobby:
            return
        change = seat_changes.deal(self.seating, bot or self.seating.usual_bot)
        game = await new_game(self._executor, self.game.rules, list(change.seating.seats))
        announcements = self.chat_log.announce(change.news)
        await self._store.create(self.id, StoredTable(game, change.seating, ChatLog.of(announcements)))
        self._adopt(game, change.seating, announcements)

    async def make_move(self, key: Hashable, move: Callable[[Game], None], player: str | None = None) -> None:
        """Makes a client's move. `key` names it, so that one that has run into a faulty card is not run again."""
        self.must_be_open()
        if key in self._faults:
            raise Refusal("rule_error", self._faults[key])
        try:
            await self._play_and_commit(move, player)
        except Refusal as refusal:
            if refusal.reason == "rule_error":
                self._faults[key] = refusal.sentence
            elif refusal.reason == "storage_error" and player:
                self.clock.restart()  # he answered in time, so no bot may play for him when the disk is back
            raise

    async def _play_and_commit(self, move: Callable[[Game], None], player: str | None) -> None:
        before = self.dealt_game
        with refusing_faults():
            after = await self._executor.run(lambda: after_change(before, move))
        number = before.moment.record.moves
        has_advanced = after.moment.record.moves > number  # taking a play back does not advance the game

        seating = self.seating
        if player:
            seating = replace(seat_changes.settle(seating, player), is_cut_off=False)
        if player and has_advanced:
            seating = seating.with_mover(number, player)
        await self.commit(after, SeatChange(seating))
        if player:
            self._cutoff = Cutoff()
        if player and has_advanced and not after.moment.undeclared:
            self.clock.forgive(player)

    async def commit_bot_move(self, after: Game, change: SeatChange) -> None:
        """Stores a move that a bot has made. If it is the last within the limit, the bots and the timer stop."""
        assert self.game.decision
        cutoff = copy(self._cutoff)
        cutoff.count(self.game.decision)
        if cutoff.is_reached and after.decision and cutoff.stops(after.decision):
            change = SeatChange(replace(change.seating, is_cut_off=True), change.news)
        await self.commit(after, change)
        self._cutoff = cutoff

    async def seat_person(self, change: SeatChange) -> None:
        """Stores that somebody sits down or comes back, which lets a game that was cut off go on."""
        was_cut_off = self.seating.is_cut_off
        await self.reseat(SeatChange(replace(change.seating, is_cut_off=False), change.news))
        if was_cut_off:
            self._cutoff = Cutoff()

    async def commit(self, after: Game, change: SeatChange) -> None:
        """Stores the game and the seating, and then makes them the table's."""
        announcements = self.chat_log.announce(change.news)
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
            self.chat_log.add(line)
        self._follow_game()
        for player, earlier in earlier_seats.items():
            seat = seating.seats.get(player)
            if seat is None or (seat.token, seat.bot) != (earlier.token, earlier.bot):
                self.clock.forgive(player)
                self.attendance.remove_sitter(player)

    def _follow_game(self) -> None:
        """Tells the clock whom the table waits for, if it waits for anybody."""
        moment = self.game.moment
        question = moment.position.question
        is_stopped = self._is_paused or self._practice or self.seating.stage != "dealt" or self.seating.is_cut_off
        if question is None or is_stopped:
            self.clock.follow(None)
            return
        player = self.game.players[question.player - 1]
        seat = self.seating.seats[player]
        self.clock.follow(Wait(player, (moment.undeclared or moment).record.moves, seat.token, seat.is_awaited))

    # Telling the watchers

    async def add_watcher(self, watcher: Watcher) -> Json | None:
        """Gives his first update."""
        with self.attendance.adding_watcher(watcher), refusing_faults():
            state = self._state()
            return await self._executor.run(lambda: watcher.update(state))

    def remove_watcher(self, client: Client, token_hash: str | None) -> None:
        self.attendance.remove_watcher(client, token_hash, self.seating)

    def publish_soon(self) -> None:
        """Tells the watchers of something that no request has changed, such as the time or who is connected."""

        async def publish() -> None:
            async with self._changing:
                self._publishing = None
                await self._publish()

        if self._publishing is None:
            self._publishing = asyncio.create_task(publish())

    async def _publish(self) -> None:
        self.on_change()
        if self.attendance.is_watched:
            await self.attendance.send_updates(self._state(), self._executor)

    def _state(self) -> TableState:
        return TableState(
            table=self.id,
            game=None if self.seating.in_lobby else self.game,
            seating=self.seating,
            seats=self.seats(),
            problem=_CUT_OFF if self.seating.is_cut_off else self.problem,
            learning=self.learning,
            practice=asdict(self._practice) if self._practice else None,
            chat=list(self.chat_log.chat),
            announcements=list(self.chat_log.announcements),
            seconds_left=self.seconds_left,
        )

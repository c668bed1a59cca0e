"""Plays the bots' seats at one table, and makes one move for a player whose time has run out."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ..api.game import Game
from ..api.records import Option
from ..bots.roster import DEFAULT_BOT
from ..position import RuleError
from ..protocol.limits import Limits
from ..protocol.refusals import Refusal
from ..wording import Sentence, sentence_of
from .bot_preparation import BotPreparation
from .bot_timing import TimedBots
from .chat import News
from .executor import Executor
from .games import after_change
from .practices import Practices
from .seat_changes import SeatChange
from .table import HostedTable

_RETRY_SECONDS = 1
_BOT_FAILED = Sentence("table-problems.bot-failed")
_log = logging.getLogger("bang_engine.server")


class _DueMove(NamedTuple):
    """A move that is a bot's to make."""

    game: Game
    player: str
    bot: str
    is_time_out: bool


class BotDriver:
    def __init__(self, table: HostedTable, practices: Practices, limits: Limits, executor: Executor) -> None:
        self._table = table
        self._executor = executor
        self._bots = TimedBots(executor, table.seating.seed, limits.practice_stages)
        self._preparation = BotPreparation(table, practices, executor)
        self._stuck: _DueMove | None = None  # it would only fail again, so it is not tried until something changes
        self._task: asyncio.Task[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        table.on_change = self.wake

    @property
    def is_busy(self) -> bool:
        return bool(self._task and not self._task.done())

    def wake(self) -> None:
        """Looks at the table after a change, and starts whatever the bots must do."""
        self._preparation.forget_unseated_failures()
        if not self.is_busy and self._has_work():
            self._task = asyncio.create_task(self._run())
        self._set_alarm()

    def stop(self) -> None:
        """Lets go of a table that is being dropped from memory."""
        self._table.on_change = lambda: None
        self._stop_alarm()

    def _set_alarm(self) -> None:
        """Has the table publish itself, and so wake this, when a player runs out of time or becomes idle."""
        self._stop_alarm()
        table = self._table
        if table.clock.wait is None:
            return
        countdowns = table.seconds_left, table.seconds_until_idle(table.clock.wait.player)
        running = [seconds for seconds in countdowns if seconds]
        if running:
            self._alarm = asyncio.get_running_loop().call_later(min(running), table.publish_soon)

    def _stop_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    def _due(self) -> _DueMove | None:
        table = self._table
        if table.clock.wait is None:
            return None
        player = table.clock.wait.player
        if bot := table.seating.seats[player].bot:
            due = _DueMove(table.game, player, bot, is_time_out=False)
        elif table.seconds_left == 0:
            due = _DueMove(table.game, player, DEFAULT_BOT, is_time_out=True)
        else:
            return None
        if due == self._stuck:
            return None
        return due

    def _has_work(self) -> bool:
        return bool(self._due() or self._preparation.must_learn() or self._preparation.unpractised())

    async def _run(self) -> None:
        preparation = self._preparation
        while self._has_work():
            due = self._due()
            try:
                if preparation.unpractised():
                    due = None  # a failure here is no fault of that move
                    await preparation.practise()
                elif preparation.must_learn():
                    await preparation.learn()
                elif due and preparation.has_failed(due.bot):
                    self._give_up(due, _BOT_FAILED)
                elif due:
                    await self._move(due)
            except RuleError as error:
                self._give_up(due, Sentence("table-problems.bot-cannot-move", fault=sentence_of(error)))
            except Exception:
                _log.exception("A bot failed.")
                self._give_up(due, _BOT_FAILED)

    def _give_up(self, due: _DueMove | None, problem: Sentence) -> None:
        self._stuck = due
        self._table.problem = problem
        self._table.publish_soon()

    async def _move(self, due: _DueMove) -> None:
        pace = 0 if due.is_time_out else self._table.seating.pace
        move = await self._bots.choose(due.game, due.bot, pace)
        after = await self._executor.run(partial(_after_working_move, due.game, move))
        while not await self._store(due, after):
            await asyncio.sleep(_RETRY_SECONDS)

    async def _store(self, due: _DueMove, after: Game) -> bool:
        """Says whether the move is dealt with. A full or locked database leaves it to be tried again."""
        table = self._table
        async with table.changing():
            if self._due() != due:  # somebody has moved meanwhile, or has taken the seat
                return True
            had_run_out = table.clock.has_run_out
            news = [News("timed_out", due.player)] if due.is_time_out and not had_run_out else []
            table.clock.has_run_out = due.is_time_out
            seating = table.seating.with_mover(due.game.moment.record.moves, due.player, due.bot)
            try:
                await table.commit_bot_move(after, SeatChange(seating, news))
            except Refusal as refusal:
                table.clock.has_run_out = had_run_out
                problem = Sentence("table-problems.bots-wait-for-database", why=refusal.sentence)
                if str(problem) != str(table.problem):
                    _log.warning("%s", problem)
                table.problem = problem
                return False
        return True


def _after_working_move(game: Game, chosen: Option | str) -> Game:
    """A move that a faulty card cannot finish is passed over for another, so that the table goes on."""
    assert game.decision
    others = [each for each in reversed(game.decision.options) if each != chosen]
    moves: list[Option | str] = [chosen, *others]
    for move in moves[:-1]:
        with suppress(RuleError):
            return after_change(game, partial(Game.choose, move=move))
    return after_change(game, partial(Game.choose, move=moves[-1]))

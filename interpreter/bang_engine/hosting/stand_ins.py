"""Plays the bots' seats at one table, and makes one move for a player whose time has run out."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ..api.game import Game
from ..api.records import Option
from ..bots.roster import DEFAULT_BOT, Lineup
from ..position import RuleError
from ..protocol.refusals import Limits, Refusal
from .apart import apart
from .games import after_change
from .practices import Need, PracticeProgress, Practices, Waiter
from .seat_changes import Change
from .table import Table
from .talk import News
from .thinking import UNTHINKING_BOT, Thinking

_RETRY_SECONDS = 1
_FAILURE = "A bot failed; the server's log says why."
_log = logging.getLogger("bang_engine.server")


class _Due(NamedTuple):
    """A move that is a bot's to make."""

    game: Game
    player: str
    bot: str
    is_time_out: bool


class StandIns:
    def __init__(self, table: Table, practices: Practices, limits: Limits) -> None:
        self._table = table
        self._practices = practices
        self._thinking = Thinking(table.seating.seed, limits.practice_stages)
        self._has_learned = False
        self._practised = set[str]()  # the bots that are ready for this table
        self._failed = set[str]()  # those whose practice failed; it is tried again if they are seated anew
        self._stuck: _Due | None = None  # it would only fail again, so it is not tried until something changes
        self._task: asyncio.Task[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        table.on_change = self.wake

    @property
    def is_busy(self) -> bool:
        return bool(self._task and not self._task.done())

    def wake(self) -> None:
        loop = asyncio.get_running_loop()
        self._failed &= self._table.seating.practised_bots
        if not self.is_busy and (self._due() or self._must_learn() or self._unpractised()):
            self._task = loop.create_task(self._run())
        self._stop_alarm()
        if wait := self._table.clock.wait:
            seconds = [each for each in (self._table.seconds_left, self._table.seconds_until_idle(wait.player)) if each]
            if seconds:
                self._alarm = loop.call_later(min(seconds), self._table.publish_soon)

    def stop(self) -> None:
        """Lets go of a table that is being dropped from memory."""
        self._table.on_change = lambda: None
        self._stop_alarm()

    def _stop_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    def _due(self) -> _Due | None:
        table = self._table
        if table.clock.wait is None:
            return None
        player = table.clock.wait.player
        if bot := table.seating.seats[player].bot:
            due = _Due(table.game, player, bot, is_time_out=False)
        elif table.seconds_left == 0:
            due = _Due(table.game, player, DEFAULT_BOT, is_time_out=True)
        else:
            return None
        return None if due == self._stuck else due

    def _must_learn(self) -> bool:
        seating = self._table.seating
        has_thinkers = seating.timer or any(seat.bot not in (None, UNTHINKING_BOT) for seat in seating.seats.values())
        return bool(has_thinkers) and not (self._has_learned or self._table.has_ended)

    def _unpractised(self) -> set[str]:
        if self._table.has_ended:
            return set()
        return self._table.seating.practised_bots - self._practised - self._failed

    async def _run(self) -> None:
        while (due := self._due()) or self._must_learn() or self._unpractised():
            try:
                if self._unpractised():
                    due = None  # a failure here is no fault of that move
                    await self._practise()
                elif self._must_learn():
                    await self._learn()
                elif due and due.bot in self._failed:
                    self._give_up(due, _FAILURE)
                elif due:
                    await self._move(due)
            except RuleError as error:
                self._give_up(due, f"A bot cannot move: {error}")
            except Exception:
                _log.exception("A bot failed.")
                self._give_up(due, _FAILURE)

    def _give_up(self, due: _Due | None, problem: str) -> None:
        self._stuck = due
        self._table.problem = problem
        self._table.publish_soon()

    async def _move(self, due: _Due) -> None:
        pace = 0 if due.is_time_out else self._table.seating.pace
        move = await self._thinking.choose(due.game, due.bot, pace)
        after = await apart(partial(_after_any, due.game, move))
        while not await self._store(due, after):
            await asyncio.sleep(_RETRY_SECONDS)

    async def _store(self, due: _Due, after: Game) -> bool:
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
                await table.commit(after, Change(seating, news))
            except Refusal as refusal:
                table.clock.has_run_out = had_run_out
                problem = f"The bots wait until they can store their moves. {refusal}"
                if problem != table.problem:
                    _log.warning(problem)
                table.problem = problem
                return False
            assert due.game.decision
            table.count_stand_in_move(due.game.decision)
        return True

    async def _practise(self) -> None:
        """Holds the table until its bots have practised, or have left it."""
        while bot := min(self._unpractised(), default=None):
            try:
                await self._wait_for_practice(bot)
            except Exception:  # not `finally`, which would wake the table as the server stops
                self._failed.add(bot)
                self._table.show_practice(None)
                raise
        self._table.show_practice(None)

    async def _wait_for_practice(self, bot: str) -> None:
        table = self._table
        need = Need.of(bot, table.game)
        if await self._practices.is_done(need):
            self._practised.add(bot)
            return
        if self._must_learn():
            table.show_practice(PracticeProgress(0, is_queued=False))
            await self._learn()
        waiter = Waiter(table.show_practice, lambda: bot in self._unpractised(), lambda: table.is_deserted)
        await self._practices.wait_for(need, waiter)

    async def _learn(self) -> None:
        loop = asyncio.get_running_loop()
        table = self._table

        def show(share: float | None) -> None:
            if share != table.learning:
                table.learning = share
                table.publish_soon()

        def progress(share: float) -> None:
            with suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(show, round(share, 2))

        self._has_learned = True
        try:
            await apart(partial(Lineup(DEFAULT_BOT).prepare, table.game.rules, progress))
        finally:
            show(None)


def _after_any(game: Game, chosen: Option | str) -> Game:
    """A move that a faulty card cannot finish is passed over for another, so that the table goes on."""
    assert game.decision
    *earlier, last = chosen, *(each for each in reversed(game.decision.options) if each != chosen)
    for move in earlier:
        with suppress(RuleError):
            return after_change(game, partial(Game.choose, move=move))
    return after_change(game, partial(Game.choose, move=last))

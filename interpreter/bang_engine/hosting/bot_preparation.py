"""Gets the bots of one table ready: they learn its new cards, and some of them practise its rules."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from functools import partial

from ..bots.roster import DEFAULT_BOT, Lineup
from .bot_timing import UNTHINKING_BOT
from .executor import Executor
from .practices import Need, PracticeProgress, Practices, Waiter
from .table import HostedTable


class BotPreparation:
    def __init__(self, table: HostedTable, practices: Practices, executor: Executor) -> None:
        self._table = table
        self._practices = practices
        self._executor = executor
        self._has_learned = False
        self._practised = set[str]()  # the bots that are ready for this table
        self._failed = set[str]()  # those whose practice failed

    def has_failed(self, bot: str) -> bool:
        return bot in self._failed

    def forget_unseated_failures(self) -> None:
        """A bot whose practice has failed tries again if it is seated anew."""
        self._failed &= self._table.seating.practised_bots

    def must_learn(self) -> bool:
        if self._has_learned or self._table.has_ended:
            return False
        seating = self._table.seating
        if seating.timer:  # a bot moves for whoever runs out of time
            return True
        return any(seat.bot not in (None, UNTHINKING_BOT) for seat in seating.seats.values())

    def unpractised(self) -> set[str]:
        if self._table.has_ended:
            return set()
        return self._table.seating.practised_bots - self._practised - self._failed

    async def learn(self) -> None:
        loop = asyncio.get_running_loop()

        def report_progress(share: float) -> None:
            with suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(self._show_learning, round(share, 2))

        self._has_learned = True
        try:
            await self._executor.run(partial(Lineup(DEFAULT_BOT).prepare, self._table.game.rules, report_progress))
        finally:
            self._show_learning(None)

    def _show_learning(self, share: float | None) -> None:
        if share != self._table.learning:
            self._table.learning = share
            self._table.publish_soon()

    async def practise(self) -> None:
        """Holds the table until its bots have practised, or have left it."""
        while bots := self.unpractised():
            bot = min(bots)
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
        if self.must_learn():
            table.show_practice(PracticeProgress(0, is_queued=False))
            await self.learn()
        waiter = Waiter(
            show=table.show_practice,
            is_in_need=lambda: bot in self.unpractised(),
            is_deserted=lambda: table.attendance.is_deserted,
        )
        await self._practices.wait_for(need, waiter)

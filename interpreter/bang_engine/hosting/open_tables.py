"""The tables that this process has open."""

from __future__ import annotations

import asyncio
import time
from collections import Counter, OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from ..protocol.limits import Limits
from ..protocol.refusals import Refusal
from .bot_driver import BotDriver
from .executor import Executor
from .games import refusing_faults, with_views
from .locks import KeyedLocks
from .practices import Practices
from .storage.store import Store, StoredTable
from .table import HostedTable

_UNUSED_TABLES_IN_MEMORY = 256
_SWEEP_SECONDS = 60


@dataclass
class _OpenTable:
    table: HostedTable
    bots: BotDriver
    last_used: float


class OpenTables:
    def __init__(self, store: Store, limits: Limits, executor: Executor, practices: Practices) -> None:
        self._store = store
        self._limits = limits
        self._executor = executor
        self._practices = practices
        self._open: OrderedDict[str, _OpenTable] = OrderedDict()  # the least recently used comes first
        self._requests = Counter[str]()  # under way, by table
        self._loading = KeyedLocks()
        self._next_sweep: asyncio.TimerHandle | None = None

    @property
    def watched(self) -> set[str]:
        """Gives the ids of the unfinished tables that somebody watches."""
        tables = [each.table for each in self._open.values()]
        return {table.id for table in tables if table.attendance.is_watched and not table.has_ended}

    @asynccontextmanager
    async def reading(self, table_id: str) -> AsyncIterator[HostedTable]:
        """Gives the table, which stays in memory meanwhile."""
        self._requests[table_id] += 1
        try:
            if table_id not in self._open:
                await self._load(table_id)
            self._open.move_to_end(table_id)
            self._open[table_id].last_used = time.monotonic()
            yield self._open[table_id].table
        finally:
            self._requests[table_id] -= 1
            if not self._requests[table_id]:
                del self._requests[table_id]

    @asynccontextmanager
    async def changing(self, table_id: str) -> AsyncIterator[HostedTable]:
        """Gives the table, which nobody else changes meanwhile. Its watchers are told afterwards."""
        async with self.reading(table_id) as table, table.changing():
            yield table

    async def add(self, table_id: str, new: StoredTable) -> None:
        await self._store.create(table_id, new)
        self._keep(table_id, new)

    async def _load(self, table_id: str) -> None:
        async with self._loading[table_id]:
            if table_id in self._open:
                return
            stored = await self._store.load(table_id, self._limits.chat_lines)
            try:
                with refusing_faults():
                    await self._executor.run(lambda: with_views(stored.game))
            except Refusal:
                self._store.release(table_id)
                raise
            self._keep(table_id, stored)

    def _keep(self, table_id: str, stored: StoredTable) -> None:
        self._sweep()
        table = HostedTable(table_id, stored, self._store, self._limits, self._executor)
        bots = BotDriver(table, self._practices, self._limits, self._executor)
        self._open[table_id] = _OpenTable(table, bots, time.monotonic())
        bots.wake()

    def _sweep(self) -> None:
        """Drops the tables that nobody uses, which lets other processes open them and `bang prune` delete them."""
        unused = [each for each in self._open.values() if not self._is_in_use(each)]
        surplus = len(unused) - _UNUSED_TABLES_IN_MEMORY
        long_ago = time.monotonic() - self._limits.abandoned_seconds
        for place, each in enumerate(unused):
            is_abandoned = each.last_used < long_ago and not each.table.seconds_left
            if place < surplus or is_abandoned:
                each.bots.stop()
                del self._open[each.table.id]
                self._store.release(each.table.id)
        if self._next_sweep:
            self._next_sweep.cancel()
        self._next_sweep = asyncio.get_running_loop().call_later(_SWEEP_SECONDS, self._sweep)

    def _is_in_use(self, entry: _OpenTable) -> bool:
        return entry.table.attendance.is_watched or entry.bots.is_busy or entry.table.id in self._requests

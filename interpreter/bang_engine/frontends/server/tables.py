"""The tables that this process has open."""

from __future__ import annotations

import secrets
from collections import OrderedDict

from ...api.game import Game
from .refusals import Limits, Refusal
from .seating import Seating
from .store import Store
from .table import Table

_IDLE_TABLES_IN_MEMORY = 256


class Tables:
    def __init__(self, store: Store, limits: Limits) -> None:
        self._store, self._limits = store, limits
        self._open: OrderedDict[str, Table] = OrderedDict()

    def __contains__(self, table_id: str) -> bool:
        return table_id in self._open

    def __getitem__(self, table_id: str) -> Table:
        if table_id not in self._open:
            self._keep(Table(table_id, self._store, self._limits, *self._store.load(table_id)))
        elif self._open[table_id].problem:  # a bot that has failed tries again
            self._open[table_id].stand_ins.wake()
        self._open.move_to_end(table_id)
        return self._open[table_id]

    def must_have_room(self) -> None:
        """A table is abandoned once nobody watches it, and nothing has happened there for a while."""
        watched = {each.id for each in self._open.values() if each.watchers and not each.has_ended}
        if len(watched | self._store.running(self._limits.abandoned_seconds)) >= self._limits.tables:
            message = f"This server holds at most {self._limits.tables} tables in play. Try again when one has ended."
            raise Refusal("too_many_tables", message)

    def add(self, game: Game, seating: Seating) -> Table:
        self._store.create(table_id := secrets.token_urlsafe(12), game, seating)
        self._keep(table := Table(table_id, self._store, self._limits, game, seating))
        return table

    def _keep(self, table: Table) -> None:
        idle = [each for each in self._open.values() if not (each.watchers or each.stand_ins.is_busy)]
        for each in idle[:-_IDLE_TABLES_IN_MEMORY]:
            each.stand_ins.stop_clock()
            del self._open[each.id]
            self._store.release(each.id)
        self._open[table.id] = table
        table.stand_ins.wake()

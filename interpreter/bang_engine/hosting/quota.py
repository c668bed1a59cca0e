"""How many tables may be in play, in all and for one client."""

from __future__ import annotations

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from ..protocol.client import Client
from ..protocol.limits import Limits
from ..protocol.refusals import Refusal
from ..wording import Sentence
from .open_tables import OpenTables
from .storage.store import Store

_SHARE_OF_A_CONNECTION = 1 / 4
_SHARE_OF_AN_ADDRESS = 1 / 2


class Quota:
    """A table is in play while it is unfinished, and somebody watches it or something has happened there lately."""

    def __init__(self, tables: OpenTables, store: Store, limits: Limits) -> None:
        self._tables = tables
        self._store = store
        self._limits = limits
        self._creators: dict[str, Client] = {}  # by table
        self._being_made: set[str] = set()

    @asynccontextmanager
    async def room_for_table(self, client: Client) -> AsyncIterator[str]:
        """Gives the id of a new table, whose place is held while it is made."""
        known = set(self._creators)
        unstored = set(self._being_made)
        running = await self._store.running(self._limits.abandoned_seconds)
        begun_meanwhile = self._creators.keys() - known
        in_play = running | self._tables.watched | unstored | begun_meanwhile
        self._creators = {table: creator for table, creator in self._creators.items() if table in in_play}
        self._must_have_room(client, len(in_play))

        table = secrets.token_urlsafe(12)
        self._creators[table] = client
        self._being_made.add(table)
        try:
            yield table
        finally:
            self._being_made.remove(table)

    def _must_have_room(self, client: Client, in_play: int) -> None:
        most = self._limits.tables
        if in_play >= most:
            raise Refusal("too_many_tables", Sentence("refusals.server-full", most=most))
        if client.trusted:
            return
        creators = self._creators.values()
        by_connection = sum(each is client for each in creators)
        if by_connection >= most * _SHARE_OF_A_CONNECTION:
            raise Refusal("too_many_tables", Sentence("refusals.connection-has-its-share", most=by_connection))
        by_address = sum(each.address == client.address for each in creators)
        if by_address >= most * _SHARE_OF_AN_ADDRESS:
            raise Refusal("too_many_tables", Sentence("refusals.address-has-its-share", most=by_address))

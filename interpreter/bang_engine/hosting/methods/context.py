"""What the methods work on."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...api.rules import Rules
from ...protocol.client import Client
from ...protocol.limits import Limits
from ..executor import Executor
from ..library import Library
from ..locks import KeyedLocks
from ..open_tables import OpenTables
from ..practices import Practices
from ..quota import Quota
from ..storage.store import Store
from ..table import HostedTable


@dataclass(frozen=True)
class NetworkSettings:
    """How other machines reach the server. `server.info` tells them."""

    key: str | None = None  # the host's, for clients with `needs_key`
    addresses: Sequence[str] = ()
    public_url: str | None = None


class Watch(NamedTuple):
    """What one call of `table.watch` follows."""

    table: str
    token_hash: str | None  # None for a spectator


class MethodContext:
    def __init__(
        self, library: Library, store: Store, limits: Limits, executor: Executor, network: NetworkSettings
    ) -> None:
        self.library = library
        self.store = store
        self.limits = limits
        self.executor = executor
        self.network = network
        self.practices = Practices(executor, limits)
        self.tables = OpenTables(store, limits, executor, self.practices)
        self.quota = Quota(self.tables, store, limits)
        self.watches = defaultdict[Client, dict[Watch, HostedTable]](dict)
        self.linking = KeyedLocks()  # held while packs are put together

    async def rules(self, packs: Sequence[str] | None = None) -> Rules:
        """Gives the rules of those packs, or of the default ones.

        Putting a mix of packs together takes a second or two, which those who want the same mix share.
        """
        if packs is None:
            packs = self.library.default
        async with self.linking[frozenset(packs)]:
            return await self.executor.run(lambda: self.library.rules(packs))

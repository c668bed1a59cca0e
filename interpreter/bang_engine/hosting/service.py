"""The one door to hosting. An adapter makes a `Service`, and hands it each request."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..protocol.client import Client
from ..protocol.limits import Limits
from ..protocol.methods import methods_of
from .executor import Executor
from .library import Library
from .methods import FUNCTIONS
from .methods.context import MethodContext, NetworkSettings
from .methods.watching import stop_watching
from .storage.store import Store


class Service:
    """It leaves all work on games, packs and the disk to the executor, so no table keeps another waiting."""

    def __init__(
        self, library: Library, store: Store, limits: Limits, executor: Executor, network: NetworkSettings | None = None
    ) -> None:
        self.limits = limits
        self.methods = methods_of("protocol")
        self._context = MethodContext(library, store, limits, executor, network or NetworkSettings())

    async def call(self, client: Client, method: str, params: Mapping[str, Any]) -> Any:
        """Answers a request whose parameters the adapter has checked with `methods`. Raises `Refusal`."""
        return await FUNCTIONS[method](self._context, client, **params)

    def disconnect(self, client: Client) -> None:
        stop_watching(self._context, client)

    def close(self) -> None:
        self._context.practices.close()

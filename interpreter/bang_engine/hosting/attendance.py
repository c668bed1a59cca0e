"""Who is at one table just now. None of this is stored."""

from __future__ import annotations

import logging
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager

from ..api.records import Json
from ..protocol.client import Client
from .executor import Executor
from .seating import Seating
from .watchers import TableState, Watcher

_log = logging.getLogger("bang_engine.server")


class Attendance:
    def __init__(self) -> None:
        self._watchers: dict[tuple[Client, str | None], Watcher] = {}  # by client and the hash of a token
        self._sitters: dict[str, Client] = {}  # by seat, the connection over which it was last taken
        self._was_watched = False

    @property
    def is_watched(self) -> bool:
        return bool(self._watchers)

    @property
    def is_deserted(self) -> bool:
        """All who watched the table have gone."""
        return self._was_watched and not self._watchers

    def connected(self, seating: Seating) -> set[str]:
        """Gives the seats whose holders are watching."""
        tokens = {watcher.token_hash for watcher in self._watchers.values()}
        return {name for name, seat in seating.seats.items() if seat.token and seat.token in tokens}

    def present(self, seating: Seating) -> set[str]:
        """Gives the seats whose holders are watching, or have sat down over a connection that is still open."""
        sitting = {name for name, client in self._sitters.items() if client.is_open}
        return self.connected(seating) | sitting

    def describe_seats(self, seating: Seating, idle: Collection[str]) -> list[Json]:
        """Gives the `seats` of the protocol."""
        connected = self.connected(seating)
        present = self.present(seating)
        return [
            {
                "player": name,
                "taken": seat.token is not None,
                "bot": seat.bot,
                "connected": name in connected,
                "open": seat.is_open(name in present),
                "own_link": seat.invitation is not None,
                "idle": name in idle,
            }
            for name, seat in seating.seats.items()
        ]

    def add_sitter(self, player: str, client: Client) -> None:
        self._sitters[player] = client

    def remove_sitter(self, player: str) -> None:
        self._sitters.pop(player, None)

    @contextmanager
    def adding_watcher(self, watcher: Watcher) -> Iterator[None]:
        """Adds him in the place of his earlier watch. If the block fails, that one goes on instead."""
        key = watcher.client, watcher.token_hash
        earlier = self._watchers.get(key)
        self._watchers[key] = watcher
        self._was_watched = True
        try:
            yield
        except Exception:
            del self._watchers[key]
            if earlier:
                self._watchers[key] = earlier
            raise

    def remove_watcher(self, client: Client, token_hash: str | None, seating: Seating) -> None:
        """He is then away, even if his connection stays open for something else."""
        del self._watchers[client, token_hash]
        player = seating.holder_of(token_hash)
        if player and self._sitters.get(player) is client:
            self.remove_sitter(player)

    async def send_updates(self, state: TableState, executor: Executor) -> None:
        """Tells each watcher what is new to him. The executor builds the updates, which is most of a move's work."""
        watchers = list(self._watchers.values())

        def prepare() -> dict[Watcher, Callable[[], None]]:
            senders = {}
            for watcher in watchers:
                if update := watcher.update(state):
                    senders[watcher] = watcher.client.prepare_notification("table.update", update)
            return senders

        try:
            senders = await executor.run(prepare)
        except Exception:  # the change is stored, so its request must not fail
            _log.exception("The watchers of a table could not be told of a change.")
            return
        for watcher, send in senders.items():
            if self._watchers.get((watcher.client, watcher.token_hash)) is watcher:  # he may have gone meanwhile
                send()

"""The other end of a connection, as a service sees it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple


class Notification(NamedTuple):
    """A message that a service sends without being asked."""

    method: str
    params: object


@dataclass(eq=False)
class Client:
    """One connection. Its adapter says how a notification is encoded and sent, and a service only calls `notify`."""

    send: Callable[[Any], None]  # takes what `encode` gives, in the event loop
    trusted: bool = False  # only the host's own program is trusted with seeds, packs and unfinished games
    encode: Callable[[Notification], Any] = lambda notification: notification
    address: str = ""
    needs_key: bool = False  # whether he must give the host's key to create a table
    is_open: bool = True

    def notify(self, method: str, params: object) -> None:
        send = self.prepare_notification(method, params)
        send()

    def prepare_notification(self, method: str, params: object) -> Callable[[], None]:
        """Does the slow part of `notify`, which any thread may do. Gives the rest, which the event loop must call."""
        return partial(self.send, self.encode(Notification(method, params)))

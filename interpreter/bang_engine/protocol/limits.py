"""The limits that a server sets for its clients, and that `server.info` publishes."""

from __future__ import annotations

from dataclasses import dataclass

from ..bots.roster import USUAL_PRACTICE


@dataclass(frozen=True)
class Limits:
    """The adapter holds a client to the limits on messages, batches and connections. The service holds the others."""

    message_bytes: int = 65_536
    messages_a_second: int = 200  # for each connection, with bursts of twice as many
    tables: int = 1_000  # unfinished, and not abandoned
    abandoned_seconds: int = 600
    idle_seconds: int = 60
    chat_burst: int = 5  # for each player, in ten seconds
    chat_lines: int = 100  # that a newcomer gets
    watched_tables: int = 250  # for each connection
    batch: int = 50
    connections: int = 100  # from each address but this machine's
    practice_stages: int = USUAL_PRACTICE  # the most, in one practice of the bots
    practices_an_hour: int = 6  # new ones, for all the clients that are not trusted

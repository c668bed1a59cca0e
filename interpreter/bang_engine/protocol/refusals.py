"""The protocol's errors and limits."""

from __future__ import annotations

from dataclasses import dataclass

from ..bots.roster import USUAL_PRACTICE
from ..wording import Sentence, WordedError

CODES = {
    "parse_error": -32700, "invalid_request": -32600, "no_such_method": -32601, "invalid_params": -32602,
    "internal_error": -32603, "no_such_table": 1, "wrong_token": 2, "seat_taken": 3, "not_your_decision": 4,
    "stale_decision": 5, "illegal_move": 6, "rule_error": 7, "game_not_over": 8, "message_too_large": 9,
    "too_many_messages": 10, "too_many_tables": 11, "storage_error": 12, "table_in_use": 13,
    "not_invited": 14, "not_dealt": 15, "table_closed": 16, "bad_name": 17, "not_trusted": 18, "pack_error": 19,
    "wrong_key": 20, "too_many_practices": 21,
}  # fmt: skip


class Refusal(WordedError):
    """A request that changes nothing."""

    def __init__(self, reason: str, message: Sentence | str, **details: object) -> None:
        super().__init__(message)
        self.reason, self._details = reason, details

    def as_json(self) -> dict[str, object]:
        return {"code": CODES[self.reason], "message": str(self), "data": {"reason": self.reason, **self._details}}


@dataclass(frozen=True)
class Limits:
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


LARGEST_MESSAGE = 1 << 20  # which only a pack may need

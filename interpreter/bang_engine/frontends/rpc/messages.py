"""The messages of JSON-RPC 2.0: how they are read and written, and the codes of their errors."""

from __future__ import annotations

import json
import math
from types import NoneType
from typing import Any

from ...api.records import Json
from ...protocol.client import Notification
from ...protocol.refusals import Refusal
from ...wording import Sentence

VERSION = "2.0"
LARGEST_MESSAGE = 1 << 20  # in bytes; only a pack may need that many

# The code of each reason for a refusal. Those below zero are JSON-RPC's own. None may ever change.
CODES = {
    "parse_error": -32700,
    "invalid_request": -32600,
    "no_such_method": -32601,
    "invalid_params": -32602,
    "internal_error": -32603,
    "no_such_table": 1,
    "wrong_token": 2,
    "seat_taken": 3,
    "not_your_decision": 4,
    "stale_decision": 5,
    "illegal_move": 6,
    "rule_error": 7,
    "game_not_over": 8,
    "message_too_large": 9,
    "too_many_messages": 10,
    "too_many_tables": 11,
    "storage_error": 12,
    "table_in_use": 13,
    "not_invited": 14,
    "not_dealt": 15,
    "table_closed": 16,
    "bad_name": 17,
    "not_trusted": 18,
    "pack_error": 19,
    "wrong_key": 20,
    "too_many_practices": 21,
}

RequestId = str | int | float | None


def decode(data: bytes) -> Any:
    try:
        return json.loads(data, parse_float=_number, parse_constant=_number)
    except (ValueError, RecursionError):
        raise Refusal("parse_error", Sentence("refusals.not-json")) from None


def _number(text: str) -> int | float:
    """JSON has one kind of number, so `5.0` is 5. It has no NaN and no infinity."""
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(text)
    if number.is_integer():
        return int(number)
    return number


def encode(message: object) -> str:
    return json.dumps(message, separators=(",", ":"))


def id_of(request: Any) -> RequestId:
    """Refuses anything but an object whose `id` a reply can repeat."""
    # This is not `isinstance`, which would take `true` for a number.
    if not isinstance(request, dict) or type(request.get("id")) not in (str, int, float, NoneType):
        raise Refusal("invalid_request", Sentence("refusals.not-a-request"))
    request_id: RequestId = request.get("id")
    return request_id


def method_of(request: Json) -> str:
    method = request.get("method")
    if request.get("jsonrpc") != VERSION or not isinstance(method, str):
        raise Refusal("invalid_request", Sentence("refusals.incomplete-request"))
    return method


def result_message(request_id: RequestId, result: object) -> Json:
    return {"jsonrpc": VERSION, "id": request_id, "result": result}


def error_message(request_id: RequestId, refusal: Refusal, lang: str) -> Json:
    error = {
        "code": CODES[refusal.reason],
        "message": refusal.text(lang),
        "data": {"reason": refusal.reason, **refusal.details},
    }
    return {"jsonrpc": VERSION, "id": request_id, "error": error}


def notification_message(notification: Notification) -> Json:
    return {"jsonrpc": VERSION, "method": notification.method, "params": notification.params}

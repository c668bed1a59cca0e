"""JSON-RPC 2.0 for one connection, whatever carries it."""

from __future__ import annotations

import json
import logging
import math
import time
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from types import NoneType
from typing import Any, Protocol

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from ...api.records import Json
from ...language.names import suggest
from .refusals import LARGEST_MESSAGE, Limits, Refusal
from .store import as_text

_log = logging.getLogger("bang_engine.server")


@dataclass(eq=False)
class Client:
    """One connection. Only the host's own program is `trusted` with seeds, packs and unfinished games."""

    send: Callable[[Json], None]
    trusted: bool = False


class Served(Protocol):
    """It has a method for each of `methods`, with `_` for the dot. That takes the client, and may be async."""

    limits: Limits
    methods: Mapping[str, Draft202012Validator]

    def send(self, write: Callable[[str], None], text: str) -> None: ...

    async def get_ready(self, method: str, params: Json) -> None: ...

    def disconnect(self, client: Client) -> None: ...


def _number(text: str) -> int | float:
    """JSON has one kind of number, so `5.0` is 5. It has no NaN and no infinity."""
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return int(number) if number.is_integer() else number


def _error(refusal: Refusal, request_id: Any = None) -> Json:
    return {"jsonrpc": "2.0", "id": request_id, "error": refusal.as_json()}


class Connection:
    def __init__(
        self,
        service: Served,
        write: Callable[[str], None],
        trusted: bool = False,
        encode: Callable[[Any], str] = as_text,
    ) -> None:
        self._encode = encode
        self.service, self._write, self.client = service, write, Client(self._send, trusted)
        self._allowance, self._last = 2.0 * service.limits.messages_a_second, time.monotonic()
        self._held: list[Json] | None = None

    def _send(self, message: Any) -> None:
        if self._held is None:
            self.service.send(self._write, self._encode(message))
        else:
            self._held.append(message)

    def close(self) -> None:
        self.service.disconnect(self.client)

    async def receive(self, data: bytes) -> None:
        """The reply goes out ahead of the updates that the request caused."""
        self._held = []
        try:
            reply = await self._reply(data)
        except Refusal as refusal:
            reply = _error(refusal)
        held, self._held = self._held, None
        for message in filter(None, (reply, *held)):
            self._send(message)

    async def _reply(self, data: bytes) -> Json | list[Json] | None:
        limits = self.service.limits
        most = LARGEST_MESSAGE if self.client.trusted and b'"pack.add"' in data else limits.message_bytes
        if len(data) > most:
            raise Refusal("message_too_large", f"A message may have at most {most:,} bytes.")
        try:
            message = json.loads(data, parse_float=_number, parse_constant=_number)
        except (ValueError, RecursionError):
            raise Refusal("parse_error", "This is not JSON.") from None
        if not isinstance(message, list):
            return await self._answer(message)
        if not 0 < len(message) <= limits.batch:
            raise Refusal("invalid_request", f"A batch holds 1 to {limits.batch} requests.")
        return [reply for each in message if (reply := await self._answer(each))]

    async def _answer(self, request: Any) -> Json | None:
        if not isinstance(request, dict) or type(request_id := request.get("id")) not in (str, int, float, NoneType):
            return _error(Refusal("invalid_request", "A request is an object whose `id` is text or a number."))
        if request.get("jsonrpc") != "2.0" or not isinstance(request.get("method"), str):
            return _error(Refusal("invalid_request", 'A request needs `"jsonrpc": "2.0"` and a `method`.'), request_id)
        try:
            self._spend()
            reply = {
                "jsonrpc": "2.0",
                "id": request_id,
                "result": await self._call(request["method"], request.get("params", {})),
            }
        except Refusal as refusal:
            reply = _error(refusal, request_id)
        except Exception:
            _log.exception("%s failed", request["method"])
            reply = _error(Refusal("internal_error", "The server failed; its log says why."), request_id)
        return reply if "id" in request else None

    def _spend(self) -> None:
        rate, now = self.service.limits.messages_a_second, time.monotonic()
        self._allowance, self._last = min(2.0 * rate, self._allowance + (now - self._last) * rate), now
        if self._allowance < 1 and not self.client.trusted:
            raise Refusal(
                "too_many_messages", f"A connection may send {rate} messages a second. Slow down, and send it again."
            )
        self._allowance -= not self.client.trusted

    async def _call(self, method: str, params: Any) -> Any:
        if method not in self.service.methods:
            hint = suggest(method, self.service.methods) or f"The methods are: {', '.join(self.service.methods)}."
            raise Refusal("no_such_method", f"There is no such method. {hint}")
        if isinstance(params, dict):
            params = {key: value for key, value in params.items() if value is not None}
        if fault := best_match(self.service.methods[method].iter_errors(params)):
            raise Refusal("invalid_params", f"{fault.json_path.replace('$', 'params', 1)}: {fault.message[-200:]}")
        await self.service.get_ready(method, params)
        result = getattr(self.service, method.replace(".", "_"))(self.client, **params)
        return await result if isinstance(result, Awaitable) else result

"""JSON-RPC 2.0 for one connection, whatever carries it."""

from __future__ import annotations

import asyncio
import json
import logging
import math
import time
from collections.abc import Awaitable, Callable, Mapping
from types import NoneType
from typing import Any, Protocol

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from ...api.records import Json
from ...language.names import suggest
from ...protocol.client import Client, as_text
from ...protocol.refusals import LARGEST_MESSAGE, Limits, Refusal

_log = logging.getLogger("bang_engine.server")


class Served(Protocol):
    """It has a method for each of `methods`, with `_` for the dot. That takes the client, and may be async."""

    limits: Limits
    methods: Mapping[str, Draft202012Validator]

    def disconnect(self, client: Client) -> None: ...


def _number(text: str) -> int | float:
    """JSON has one kind of number, so `5.0` is 5. It has no NaN and no infinity."""
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return int(number) if number.is_integer() else number


class Connection:
    """Its requests are answered one at a time, in order."""

    def __init__(
        self,
        service: Served,
        write: Callable[[str], None],
        trusted: bool = False,
        encode: Callable[[Any], str] = as_text,
        on_refusal: Callable[[str, str], None] = lambda request, reason: None,
    ) -> None:
        self.service = service
        self.client = Client(self._write_or_hold, trusted, encode)
        self._write = write
        self._encode = encode
        self._on_refusal = on_refusal
        self._allowance = 2.0 * service.limits.messages_a_second
        self._last = time.monotonic()
        self._held: list[str] | None = None

    def _write_or_hold(self, text: str) -> None:
        if self._held is None:
            self._write(text)
        else:
            self._held.append(text)

    def close(self) -> None:
        """Call it only once no request is under way."""
        self.client.is_open = False
        self.service.disconnect(self.client)

    async def receive(self, data: bytes) -> None:
        """The reply goes out ahead of the updates that the request caused."""
        self._held = []
        try:
            reply = await self._reply(data)
        except Refusal as refusal:
            reply = self._encode(self._refused(refusal))
        held, self._held = self._held, None
        if reply:
            self._write(reply)
        for text in held:
            self._write(text)

    async def _reply(self, data: bytes) -> str | None:
        limits = self.service.limits
        most = LARGEST_MESSAGE if self.client.trusted and b'"pack.add"' in data else limits.message_bytes
        if len(data) > most:
            raise Refusal("message_too_large", f"A message may have at most {most:,} bytes.")
        try:
            message = json.loads(data, parse_float=_number, parse_constant=_number)
        except (ValueError, RecursionError):
            raise Refusal("parse_error", "This is not JSON.") from None
        if not isinstance(message, list):
            reply = await self._answer(message)
            return self._encode(reply) if reply else None
        if not 0 < len(message) <= limits.batch:
            raise Refusal("invalid_request", f"A batch holds 1 to {limits.batch} requests.")
        replies = []
        for request in message:
            if reply := await self._answer(request):
                replies.append(self._encode(reply))
            await asyncio.sleep(0)  # the other connections get their turn between the requests of a batch
        return f"[{','.join(replies)}]" if replies else None

    async def _answer(self, request: Any) -> Json | None:
        if not isinstance(request, dict) or type(request_id := request.get("id")) not in (str, int, float, NoneType):
            return self._refused(Refusal("invalid_request", "A request is an object whose `id` is text or a number."))
        method = request.get("method")
        if request.get("jsonrpc") != "2.0" or not isinstance(method, str):
            refusal = Refusal("invalid_request", 'A request needs `"jsonrpc": "2.0"` and a `method`.')
            return self._refused(refusal, request_id)
        try:
            self._spend()
            reply = {"jsonrpc": "2.0", "id": request_id, "result": await self._call(method, request.get("params", {}))}
        except Refusal as refusal:
            reply = self._refused(refusal, request_id, method)
        except Exception:
            _log.exception("%s failed", method)
            reply = self._refused(Refusal("internal_error", "The server failed; its log says why."), request_id, method)
        return reply if "id" in request else None

    def _refused(self, refusal: Refusal, request_id: Any = None, method: str = "") -> Json:
        self._on_refusal(method if method in self.service.methods else "a message", refusal.reason)
        return {"jsonrpc": "2.0", "id": request_id, "error": refusal.as_json()}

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
        if call := getattr(self.service, "call", None):
            return await call(self.client, method, params)
        result = getattr(self.service, method.replace(".", "_"))(self.client, **params)
        return await result if isinstance(result, Awaitable) else result

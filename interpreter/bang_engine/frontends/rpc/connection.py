"""Answers the JSON-RPC requests of one connection, whatever carries them."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Protocol

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from ...api.records import Json
from ...protocol.client import Client, Notification
from ...protocol.limits import Limits
from ...protocol.refusals import Refusal
from ...wording import ENGLISH, Sentence, did_you_mean, in_sequence, verbatim
from . import messages
from .messages import RequestId
from .rate_limit import RateLimit

_LONGEST_LANGUAGE = 40  # it is noted before the schema has checked it, and its look-up is cached
_LONGEST_SCHEMA_FAULT = 200  # jsonschema's message starts by quoting the value, which may be huge
_log = logging.getLogger("bang_engine.server")


class RpcService(Protocol):
    """What a connection needs of a service."""

    limits: Limits
    methods: Mapping[str, Draft202012Validator]  # what checks the parameters of each

    def call(self, client: Client, method: str, params: Mapping[str, Any]) -> Any:
        """Gives the result, or an awaitable of it. Raises `Refusal`."""

    def disconnect(self, client: Client) -> None: ...


class Connection:
    """Its requests are answered one at a time, in order."""

    def __init__(
        self,
        service: RpcService,
        write: Callable[[str], None],
        trusted: bool = False,
        encode: Callable[[object], str] = messages.encode,
        on_refusal: Callable[[str, str], None] = lambda request, reason: None,
    ) -> None:
        self.service = service
        self.client = Client(self._write_or_hold, trusted, self._encode_notification)
        self._write = write
        self._encode = encode
        self._on_refusal = on_refusal
        self._rate_limit = RateLimit(service.limits.messages_a_second)
        self._held: list[str] | None = None  # the notifications that wait for the reply to a request under way
        self._lang = ENGLISH  # of its refusals; it is the last that any request has asked for

    def close(self) -> None:
        """Call it only once no request is under way."""
        self.client.is_open = False
        self.service.disconnect(self.client)

    async def receive(self, data: bytes) -> None:
        """Answers one message. The reply goes out ahead of the updates that the request caused."""
        held: list[str] = []
        self._held = held
        try:
            reply = await self._answer_message(data)
        except Refusal as refusal:
            reply = self._encode(self._refused(refusal))
        self._held = None
        if reply:
            self._write(reply)
        for text in held:
            self._write(text)

    def _encode_notification(self, notification: Notification) -> str:
        return self._encode(messages.notification_message(notification))

    def _write_or_hold(self, text: str) -> None:
        if self._held is None:
            self._write(text)
        else:
            self._held.append(text)

    async def _answer_message(self, data: bytes) -> str | None:
        self._check_size(data)
        message = messages.decode(data)
        if isinstance(message, list):
            return await self._answer_batch(message)
        reply = await self._answer_request(message)
        if reply is None:
            return None
        return self._encode(reply)

    def _check_size(self, data: bytes) -> None:
        most = self.service.limits.message_bytes
        if self.client.trusted and b'"pack.add"' in data:
            most = messages.LARGEST_MESSAGE
        if len(data) > most:
            raise Refusal("message_too_large", Sentence("refusals.message-too-large", most=most))

    async def _answer_batch(self, requests: list[Any]) -> str | None:
        most = self.service.limits.batch
        if not 0 < len(requests) <= most:
            raise Refusal("invalid_request", Sentence("refusals.batch-size", most=most))
        replies = []
        for request in requests:
            reply = await self._answer_request(request)
            if reply is not None:
                replies.append(self._encode(reply))
            await asyncio.sleep(0)  # the other connections get their turn between the requests of a batch
        if not replies:
            return None
        return f"[{','.join(replies)}]"

    async def _answer_request(self, request: Any) -> Json | None:
        """Gives None for a well-formed request with no `id`, which wants no reply."""
        request_id = None
        try:
            request_id = messages.id_of(request)
            params = request.get("params", {})
            self._note_language(params)
            method = messages.method_of(request)
        except Refusal as refusal:
            return self._refused(refusal, request_id)

        try:
            reply = messages.result_message(request_id, await self._call(method, params))
        except Refusal as refusal:
            reply = self._refused(refusal, request_id, method)
        except Exception:
            _log.exception("%s failed", method)
            failure = Refusal("internal_error", Sentence("refusals.server-failed"))
            reply = self._refused(failure, request_id, method)
        if "id" not in request:
            return None
        return reply

    def _note_language(self, params: Any) -> None:
        if isinstance(params, dict) and isinstance(params.get("lang"), str):
            self._lang = params["lang"][:_LONGEST_LANGUAGE]

    def _refused(self, refusal: Refusal, request_id: RequestId = None, method: str = "") -> Json:
        # The log must hold no text of a client's, so it names only a method that there is.
        logged = method if method in self.service.methods else "a message"
        self._on_refusal(logged, refusal.reason)
        return messages.error_message(request_id, refusal, self._lang)

    async def _call(self, method: str, params: Any) -> Any:
        if not self.client.trusted:
            self._rate_limit.count_request()
        self._check_method(method)
        if isinstance(params, dict):  # a parameter that is null counts as left out
            params = {key: value for key, value in params.items() if value is not None}
        self._check_params(method, params)
        result = self.service.call(self.client, method, params)
        if isinstance(result, Awaitable):
            return await result
        return result

    def _check_method(self, method: str) -> None:
        methods = self.service.methods
        if method not in methods:
            hint = did_you_mean(method, methods) or Sentence("refusals.known-methods", methods=", ".join(methods))
            raise Refusal("no_such_method", in_sequence(Sentence("refusals.no-such-method"), hint))

    def _check_params(self, method: str, params: Any) -> None:
        fault = best_match(self.service.methods[method].iter_errors(params))
        if fault is not None:
            path = fault.json_path.replace("$", "params", 1)
            text = f"{path}: {fault.message[-_LONGEST_SCHEMA_FAULT:]}"
            raise Refusal("invalid_params", verbatim(text))

"""The protocol over one WebSocket."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from functools import partial

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect

from . import messages
from .access import address_of
from .connection import Connection, RpcService
from .refusal_log import refusal_log

_MOST_UNSENT_BYTES = 16 << 20


async def converse(websocket: WebSocket, service: RpcService, trusted: bool, needs_key: bool = False) -> None:
    """Accepts the socket, and answers it until it closes or has left too much unread."""
    address = address_of(peer_of(websocket))
    outbox = _Outbox()
    connection = Connection(service, outbox.put, trusted, _encode, on_refusal=partial(refusal_log.note, address))
    connection.client.address = address
    connection.client.needs_key = needs_key
    await websocket.accept()
    tasks = [
        asyncio.create_task(_receive_all(websocket, connection)),
        asyncio.create_task(outbox.send_all(websocket)),
        asyncio.create_task(outbox.overflowed.wait()),
    ]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
    if outbox.overflowed.is_set():
        refusal_log.note(address, "a connection", "it does not read its messages")


def peer_of(websocket: WebSocket) -> str:
    """Gives the client's IP address. Behind a proxy on this machine, uvicorn has taken it from `X-Forwarded-For`."""
    if websocket.client is None:
        return ""
    return websocket.client.host


def _encode(message: object) -> str:
    """The standard encoder would take a third of a busy server's time."""
    try:
        return orjson.dumps(message).decode()
    except TypeError:  # a client's id or text that orjson refuses: a huge number, or half of a surrogate pair
        return messages.encode(message)


async def _receive_all(websocket: WebSocket, connection: Connection) -> None:
    try:
        while True:
            frame = await websocket.receive()
            if frame["type"] != "websocket.receive":
                return
            text = frame.get("text") or ""
            await _answer_whole(connection, frame.get("bytes") or text.encode())
    finally:
        connection.close()


async def _answer_whole(connection: Connection, data: bytes) -> None:
    """Finishes even if it is cancelled. A change that is on its way to the disk must reach the table in memory too."""
    answering = asyncio.create_task(connection.receive(data))
    try:
        await asyncio.shield(answering)
    except asyncio.CancelledError:
        await answering
        raise


class _Outbox:
    """Drops a client that does not read, rather than hold its messages for ever."""

    def __init__(self) -> None:
        self._queue: asyncio.Queue[str] = asyncio.Queue()
        self._unsent = 0
        self.overflowed = asyncio.Event()

    def put(self, text: str) -> None:
        self._unsent += len(text)
        if self._unsent > _MOST_UNSENT_BYTES:
            self.overflowed.set()
        if not self.overflowed.is_set():
            self._queue.put_nowait(text)

    async def send_all(self, websocket: WebSocket) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                text = await self._queue.get()
                await websocket.send_text(text)
                self._unsent -= len(text)

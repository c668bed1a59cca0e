"""The protocol over WebSocket, at `/ws`, and the page that speaks it."""

from __future__ import annotations

import asyncio
import ipaddress
import socket
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

import orjson
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.auto import AutoWebSocketsProtocol

from ...protocol.client import as_text
from ...protocol.refusals import LARGEST_MESSAGE
from ..pages import MEDIA_TYPES, POLICY, page_files
from ..signals import on_stop
from .access import Access, address_of, is_loopback
from .connection import Connection, Served
from .refusal_log import RefusalLog

_MOST_UNSENT_BYTES = 16 << 20
_PING_SECONDS = 4
_SECONDS_FOR_A_PONG = 10
_SECONDS_TO_CLOSE = 0.5
_refusals = RefusalLog()
HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'; require-trusted-types-for 'script'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def _encoded(message: object) -> str:
    """The standard encoder would take a third of a busy server's time."""
    try:
        return orjson.dumps(message).decode()
    except TypeError:  # a client's id or text that orjson refuses: a huge number, or half of a surrogate pair
        return as_text(message)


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

    async def drain(self, websocket: WebSocket) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                text = await self._queue.get()
                await websocket.send_text(text)
                self._unsent -= len(text)


async def _listen(websocket: WebSocket, connection: Connection) -> None:
    try:
        while (message := await websocket.receive())["type"] == "websocket.receive":
            request = asyncio.ensure_future(
                connection.receive(message.get("bytes") or (message.get("text") or "").encode())
            )
            try:
                await asyncio.shield(request)
            except asyncio.CancelledError:
                await request  # a change that is on its way to the disk must reach the table in memory too
                raise
    finally:
        connection.close()


def file_routes(files: dict[str, Path], headers: dict[str, str] = HEADERS) -> list[Route]:
    """One route for each file, so that no request ever names a path on the disk."""

    def route(name: str, content: bytes, media_type: str) -> Route:
        async def send(request: Request) -> Response:
            return Response(content, headers=headers, media_type=media_type)

        return Route(f"/{name.removesuffix('index.html')}", send)

    return [route(name, file.read_bytes(), MEDIA_TYPES[file.suffix]) for name, file in files.items()]


async def converse(websocket: WebSocket, service: Served, trusted: bool, needs_key: bool = False) -> None:
    address = address_of(_peer(websocket))
    outbox = _Outbox()
    connection = Connection(service, outbox.put, trusted, _encoded, partial(_refusals.note, address))
    connection.client.address = address
    connection.client.needs_key = needs_key
    await websocket.accept()
    jobs = _listen(websocket, connection), outbox.drain(websocket), outbox.overflowed.wait()
    tasks = [asyncio.ensure_future(each) for each in jobs]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
    if outbox.overflowed.is_set():
        _refusals.note(address, "a connection", "it does not read its messages")


def _peer(websocket: WebSocket) -> str:
    """Behind a proxy on this machine, uvicorn has put the address from `X-Forwarded-For` here."""
    return websocket.client.host if websocket.client else ""


def application(service: Served, access: Access) -> Starlette:
    connections = Counter[str]()  # by address

    async def endpoint(websocket: WebSocket) -> None:
        address = address_of(_peer(websocket))
        if not access.allows_page(websocket.headers.get("origin"), websocket.headers.get("host", "")):
            _refusals.note(address, "a connection", "its page's origin is not allowed; see --public-url and --origin")
            return await websocket.close(1008, "This page's origin is not allowed. The host can add it with --origin.")
        if connections[address] >= service.limits.connections and not is_loopback(address):
            _refusals.note(address, "a connection", "that address has too many")
            return await websocket.close(1013, "This address has too many connections.")
        is_hosts_own = access.is_hosts_own(_peer(websocket), websocket.headers)
        connections[address] += 1
        try:
            return await converse(websocket, service, access.trusts and is_hosts_own, needs_key=not is_hosts_own)
        finally:
            connections[address] -= 1
            if not connections[address]:
                del connections[address]

    async def judge(request: Request) -> Response:
        """A page cannot read why its WebSocket was refused, so it asks here."""
        return JSONResponse(access.allows_page(request.query_params.get("origin"), request.headers.get("host", "")))

    routes = [WebSocketRoute("/ws", endpoint), Route("/allowed", judge), *file_routes(page_files())]
    sub_path = access.public_url.path.rstrip("/") if access.public_url else ""
    if not sub_path:
        return Starlette(routes=routes)
    # Some proxies take the sub-path off a request, and some leave it on.
    to_the_page = RedirectResponse(str(access.public_url))
    return Starlette(routes=[*routes, Route(sub_path, to_the_page), Mount(sub_path, routes=routes)])


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=1024)
    # asyncio leaves this off for such a socket, and the second message of a burst then waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def own_url(listener: socket.socket, host: str) -> str:
    """Gives the address for a browser on this machine, which may refuse to open 0.0.0.0."""
    address, port, *_ = listener.getsockname()
    if ipaddress.ip_address(address).is_unspecified:
        host = "::1" if listener.family == socket.AF_INET6 else "127.0.0.1"
    return url_of(host, port)


def is_private(listener: socket.socket) -> bool:
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def public_urls(listener: socket.socket) -> list[str]:
    """Those under which other machines may reach it."""
    host, port, *_ = listener.getsockname()
    if ipaddress.ip_address(host).is_unspecified:
        with suppress(OSError), socket.socket(listener.family, socket.SOCK_DGRAM) as probe:
            # This sends nothing. It only asks the system which address of ours leads out.
            probe.connect(("192.0.2.1" if listener.family == socket.AF_INET else "2001:db8::1", 9))
            host = probe.getsockname()[0]
    address = ipaddress.ip_address(host)
    return [] if address.is_loopback or address.is_unspecified else [url_of(host, port)]


class _WebSocketProtocol(AutoWebSocketsProtocol):  # type: ignore[misc, valid-type]
    """A socket is closed only once all that was sent has been read. So one whose client has stopped reading is cut."""

    def connection_made(self, transport: asyncio.Transport) -> None:
        super().connection_made(transport)
        self._watchdog = asyncio.get_running_loop().create_task(self._cut_once_stuck(transport))

    def connection_lost(self, exc: Exception | None) -> None:
        self._watchdog.cancel()
        super().connection_lost(exc)

    async def _cut_once_stuck(self, transport: asyncio.Transport) -> None:
        while not transport.is_closing():
            await asyncio.sleep(_SECONDS_TO_CLOSE)
        await asyncio.sleep(_SECONDS_TO_CLOSE)
        transport.abort()


def serve_web(app: Starlette, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app,
        log_level="warning",
        timeout_graceful_shutdown=2,
        ws=_WebSocketProtocol,
        ws_max_size=LARGEST_MESSAGE,  # beyond this, the connection is closed
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_SECONDS_FOR_A_PONG,
        ws_per_message_deflate=False,  # it costs more time than it saves
    )
    server = uvicorn.Server(config)
    with on_stop(lambda number: setattr(server, "should_exit", True)):
        server.run([listener])

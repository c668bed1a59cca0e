"""The protocol over WebSocket, at `/ws`, and the page that speaks it."""

from __future__ import annotations

import asyncio
import ipaddress
import socket
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import orjson
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from ..system import on_stop
from .pages import MEDIA_TYPES, POLICY, page_files
from .refusals import LARGEST_MESSAGE
from .rpc import Connection, Served
from .store import as_text

_MOST_UNSENT_BYTES = 16 << 20
HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'; require-trusted-types-for 'script'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def is_allowed(origin: str | None, host: str, origins: Sequence[str]) -> bool:
    """A page that we served is let in only under an address or `localhost`: anybody can point a name at us."""
    if origin is None or origin.lower().rstrip("/") in (each.lower().rstrip("/") for each in origins):
        return True
    with suppress(ValueError):
        page = urlsplit(origin)
        return page.netloc == host and (page.hostname == "localhost" or bool(ipaddress.ip_address(page.hostname or "")))
    return False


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
    while (message := await websocket.receive())["type"] == "websocket.receive":
        await connection.receive(message.get("bytes") or (message.get("text") or "").encode())
        await asyncio.sleep(0)  # a flood from one client must not starve the others


def file_routes(files: dict[str, Path], headers: dict[str, str] = HEADERS) -> list[Route]:
    """One route for each file, so that no request ever names a path on the disk."""

    def route(name: str, content: bytes, media_type: str) -> Route:
        async def send(request: Request) -> Response:
            return Response(content, headers=headers, media_type=media_type)

        return Route(f"/{name.removesuffix('index.html')}", send)

    return [route(name, file.read_bytes(), MEDIA_TYPES[file.suffix]) for name, file in files.items()]


async def converse(websocket: WebSocket, service: Served, trusted: bool) -> None:
    await websocket.accept()
    outbox = _Outbox()
    connection = Connection(service, outbox.put, trusted, _encoded)
    jobs = _listen(websocket, connection), outbox.drain(websocket), outbox.overflowed.wait()
    tasks = [asyncio.ensure_future(each) for each in jobs]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        connection.close()
        for task in tasks:
            task.cancel()


def application(service: Served, origins: Sequence[str], trusted: bool) -> Starlette:
    async def endpoint(websocket: WebSocket) -> None:
        if not is_allowed(websocket.headers.get("origin"), websocket.headers.get("host", ""), origins):
            return await websocket.close(1008, "This page's origin is not allowed. The host can add it with --origin.")
        return await converse(websocket, service, trusted)

    async def judge(request: Request) -> Response:
        """A page cannot read why its WebSocket was refused, so it asks here."""
        return JSONResponse(is_allowed(request.query_params.get("origin"), request.headers.get("host", ""), origins))

    return Starlette(routes=[WebSocketRoute("/ws", endpoint), Route("/allowed", judge), *file_routes(page_files())])


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=1024)
    # asyncio leaves this off for such a socket, and the second message of a burst then waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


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


def serve_web(app: Starlette, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app,
        log_level="warning",
        timeout_graceful_shutdown=2,
        ws_max_size=LARGEST_MESSAGE,  # beyond this, the connection is closed
        ws_ping_interval=4,  # with the timeout, a silent cut shows within 14 seconds
        ws_ping_timeout=10,
        ws_per_message_deflate=False,  # it costs more time than it saves
    )
    server = uvicorn.Server(config)
    with on_stop(lambda number: setattr(server, "should_exit", True)):
        server.run([listener])

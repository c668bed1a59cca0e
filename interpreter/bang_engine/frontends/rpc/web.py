"""The web server: it gives the table's page, and lets in WebSockets at `/ws`."""

from __future__ import annotations

import asyncio
import socket
from collections import Counter
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.status import WS_1008_POLICY_VIOLATION, WS_1013_TRY_AGAIN_LATER
from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.auto import AutoWebSocketsProtocol

from ..pages import MEDIA_TYPES, POLICY, page_files
from ..signals import on_stop
from .access import Access, address_of, is_loopback
from .connection import RpcService
from .messages import LARGEST_MESSAGE
from .refusal_log import refusal_log
from .websocket import converse, peer_of

_PING_SECONDS = 4
_SECONDS_FOR_A_PONG = 10
_SECONDS_TO_CLOSE = 0.5
HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'; require-trusted-types-for 'script'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def file_routes(files: dict[str, Path], headers: dict[str, str] = HEADERS) -> list[Route]:
    """Gives one route for each file, so that no request ever names a path on the disk."""

    def route(name: str, content: bytes, media_type: str) -> Route:
        async def send(request: Request) -> Response:
            return Response(content, headers=headers, media_type=media_type)

        return Route(f"/{name.removesuffix('index.html')}", send)

    return [route(name, file.read_bytes(), MEDIA_TYPES[file.suffix]) for name, file in files.items()]


class _Endpoints:
    def __init__(self, service: RpcService, access: Access) -> None:
        self._service = service
        self._access = access
        self._connections = Counter[str]()  # by address

    async def connect(self, websocket: WebSocket) -> None:
        peer = peer_of(websocket)
        address = address_of(peer)
        if not self._access.allows_page(websocket.headers.get("origin"), websocket.headers.get("host", "")):
            refusal_log.note(address, "a connection", "its page's origin is not allowed; see --public-url and --origin")
            reason = "This page's origin is not allowed. The host can add it with --origin."
            await websocket.close(WS_1008_POLICY_VIOLATION, reason)
            return
        if self._connections[address] >= self._service.limits.connections and not is_loopback(address):
            refusal_log.note(address, "a connection", "that address has too many")
            await websocket.close(WS_1013_TRY_AGAIN_LATER, "This address has too many connections.")
            return

        is_hosts_own = self._access.is_hosts_own(peer, websocket.headers)
        is_trusted = self._access.trusts and is_hosts_own
        self._connections[address] += 1
        try:
            await converse(websocket, self._service, is_trusted, needs_key=not is_hosts_own)
        finally:
            self._connections[address] -= 1
            if not self._connections[address]:
                del self._connections[address]

    async def is_origin_allowed(self, request: Request) -> Response:
        """A page cannot read why its WebSocket was refused, so it asks here."""
        origin = request.query_params.get("origin")
        return JSONResponse(self._access.allows_page(origin, request.headers.get("host", "")))


def application(service: RpcService, access: Access) -> Starlette:
    endpoints = _Endpoints(service, access)
    routes = [
        WebSocketRoute("/ws", endpoints.connect),
        Route("/allowed", endpoints.is_origin_allowed),
        *file_routes(page_files()),
    ]
    sub_path = access.public_url.path.rstrip("/") if access.public_url else ""
    if not sub_path:
        return Starlette(routes=routes)
    # Some proxies take the sub-path off a request, and some leave it on.
    to_the_page = RedirectResponse(str(access.public_url))
    return Starlette(routes=[*routes, Route(sub_path, to_the_page), Mount(sub_path, routes=routes)])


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

    def stop(signal_number: int) -> None:
        server.should_exit = True

    with on_stop(stop):
        server.run([listener])

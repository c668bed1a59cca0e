"""Serves the studio's page, and answers that page alone."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from ...packs.schemas import DATA
from ..pages import files_in, page_files
from ..rpc.web import HEADERS, file_routes
from ..rpc.websocket import converse
from .service import Studio

_POLICY = "Content-Security-Policy"
_OF_THE_REPORT = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'"


def application(studio: Studio) -> Starlette:
    async def endpoint(websocket: WebSocket) -> None:
        if websocket.headers.get("origin") != f"http://{websocket.headers.get('host')}":
            return await websocket.close(1008, "The studio answers only its own page.")
        return await converse(websocket, studio, trusted=True)

    async def report(request: Request) -> Response:
        return HTMLResponse(studio.report, 200 if studio.report else 404, HEADERS | {_POLICY: _OF_THE_REPORT})

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        await studio.start()
        yield
        await studio.stop()

    files = page_files() | files_in(DATA / "js/studio")
    pages = file_routes(files, HEADERS | {_POLICY: f"{HEADERS[_POLICY]}; frame-src 'self'"})
    # Anybody can point a name at this machine, and a page under that name would then be of our own origin.
    only_here = Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"], www_redirect=False)
    return Starlette(
        routes=[WebSocketRoute("/ws", endpoint), Route("/report", report), *pages],
        middleware=[only_here],
        lifespan=lifespan,
    )

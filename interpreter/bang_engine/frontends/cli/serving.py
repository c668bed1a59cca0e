"""`bang serve` and `bang site`."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from ..system import command_line, default_database
from .common import Add, BadInput, Remove, Set, With, edits_from, must_have_tables, needing, rules_from, say


def serve(
    stdio: Annotated[bool, typer.Option("--stdio", help="Speak on standard input and output, not on a port.")] = False,
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 lets in other machines.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free one.")] = 8000,
    db: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The database; by default in your data folder.")
    ] = None,
    origin: Annotated[list[str] | None, typer.Option(metavar="URL", help="A site whose pages may connect.")] = None,
    max_tables: Annotated[int, typer.Option(min=1, metavar="N", help="Tables in play at once.")] = 1000,
    idle_after: Annotated[
        int, typer.Option(min=1, metavar="SECONDS", help="When a bot may replace a silent player.")
    ] = 60,
    max_rate: Annotated[int, typer.Option(min=1, metavar="N", help="Messages a second from one connection.")] = 200,
    trust: Annotated[
        bool, typer.Option("--trust", help="While you develop: lets clients give seeds and packs, as over --stdio.")
    ] = False,
    with_: With = None,
    settings: Set = None,
    adds: Add = None,
    removes: Remove = None,
) -> None:
    """Serve the browser table, and tables over JSON-RPC."""
    import asyncio

    from ..server.library import Library
    from ..server.refusals import Limits
    from ..server.service import Service
    from ..server.stdio import serve_stdio
    from ..server.store import Store, StoreError

    library = Library(rules_from(with_, edits_from(settings, adds, removes)).book.packs)
    try:
        store = Store(db or default_database())
    except StoreError as error:
        raise BadInput(str(error)) from None
    with closing(store):
        limits = Limits(messages_a_second=max_rate, tables=max_tables, idle_seconds=idle_after)
        service = Service(library, store, limits)
        if stdio:
            return asyncio.run(serve_stdio(service))
        with needing("server"):
            import websockets  # noqa: F401 - uvicorn would only find it missing at the first connection

            from ..server import web
        try:
            listener = web.listen(host, port)
        except OSError as error:
            raise BadInput(f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port or --host.") from None
        url, service.addresses = web.url_of(host, listener.getsockname()[1]), web.public_urls(listener)
        if trust and not web.is_private(listener):
            raise BadInput("With --trust, whoever connects can learn every card. Leave out --host, or --trust.")
        print(f"Serving on {url} (open it in a browser; the protocol is at /ws). Ctrl-C stops it.", flush=True)
        for address in service.addresses:
            print(f"Friends on your network can open {address}", flush=True)
        return web.serve_web(web.application(service, origin or (), trust), listener)


def site(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new folder, or one that this command made.")],
    with_: With = None,
    settings: Set = None,
    adds: Add = None,
    removes: Remove = None,
) -> None:
    """Build a browser table that needs no server, as a folder of static files."""
    from ..site.building import build_site
    from ..site.engine import BuildError

    rules = rules_from(with_, edits_from(settings, adds, removes))
    must_have_tables(rules)
    say("Building the engine for the browser. This takes about half a minute.")
    try:
        size = build_site(folder, rules)
    except BuildError as error:
        raise BadInput(str(error)) from None
    say(f"Made {folder} ({size / 1e6:.1f} MB). Put it on any static host, or try it here with:")
    say(f"  {command_line('python3', '-m', 'http.server', '--bind', '127.0.0.1', '--directory', folder)}")
    say("The game runs on the player's own machine, so one who looks can find every hidden card and role.")

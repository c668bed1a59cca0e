"""`bang serve` and `bang site`."""

from __future__ import annotations

import sys
import threading
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...api.commands import command_line
from ...bots.roster import USUAL_PRACTICE
from ..rpc.access import Access, PublicUrl
from ..system import default_database
from .common import Add, BadInput, Practice, Remove, Set, With, edits_from, must_have_tables, needing, rules_from, say
from .upkeep import Database

if TYPE_CHECKING:
    from ...hosting.methods.context import NetworkSettings

# While one table's thread runs into a faulty card, the others wait at most this long at each of their steps.
_THREAD_SWITCH_SECONDS = 0.001


def serve(
    stdio: Annotated[bool, typer.Option("--stdio", help="Speak on standard input and output, not on a port.")] = False,
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 lets in other machines.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free one.")] = 8000,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that friends open, if a proxy stands in front.")
    ] = None,
    new_key: Annotated[bool, typer.Option("--new-key", help="Replace the host's key, as after a leak.")] = False,
    db: Database = None,
    origin: Annotated[list[str] | None, typer.Option(metavar="URL", help="A site whose pages may connect.")] = None,
    max_tables: Annotated[int, typer.Option(min=1, metavar="N", help="Tables in play at once.")] = 1000,
    idle_after: Annotated[
        int, typer.Option(min=1, metavar="SECONDS", help="When a bot may replace a silent player.")
    ] = 60,
    max_rate: Annotated[int, typer.Option(min=1, metavar="N", help="Messages a second from one connection.")] = 200,
    practice: Practice = None,
    max_practices: Annotated[int, typer.Option(min=1, metavar="N", help="New practices of the bots in an hour.")] = 6,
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
    import logging

    from ...hosting.library import Library
    from ...hosting.methods.context import NetworkSettings
    from ...hosting.service import Service
    from ...hosting.storage.errors import StoreError
    from ...hosting.storage.store import Store
    from ...protocol.limits import Limits
    from ..rpc.listener import is_private, listen, own_url, public_urls
    from ..rpc.stdio import serve_stdio
    from ..rpc.threads import ThreadExecutor

    public = _read_public_url(public_url) if public_url is not None else None
    if public and trust:
        raise BadInput("With --trust, whoever connects can learn every card. Leave out --public-url, or --trust.")
    if public and stdio:
        raise BadInput("With --stdio, the server has no address. Leave out --public-url, or --stdio.")
    library = Library(rules_from(with_, edits_from(settings, adds, removes)).book.packs)
    threading.Thread(target=library.scale_images, daemon=True).start()
    limits = Limits(
        messages_a_second=max_rate,
        tables=max_tables,
        idle_seconds=idle_after,
        practice_stages=practice or USUAL_PRACTICE,
        practices_an_hour=max_practices,
    )
    executor = ThreadExecutor.on_every_core()
    logging.basicConfig(format="%(asctime)s %(message)s")
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    try:
        store = Store(db or default_database(), executor)
    except StoreError as error:
        raise BadInput(str(error)) from None
    with closing(store):
        if stdio:
            with closing(Service(library, store, limits, executor)) as service:
                return asyncio.run(serve_stdio(service))
        with needing("server"):
            import websockets  # noqa: F401 - uvicorn would only find it missing at the first connection

            from ..rpc import web
        try:
            listener = listen(host, port)
        except OSError as error:
            raise BadInput(f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port or --host.") from None
        if trust and not is_private(listener):
            raise BadInput("With --trust, whoever connects can learn every card. Leave out --host, or --trust.")

        access = Access(origin or (), public, is_public=bool(public) or not is_private(listener), trusts=trust)
        addresses = [str(public)] if public else public_urls(listener)
        network = NetworkSettings(store.host_key(new_key), addresses, str(public) if public else None)
        _print_links(own_url(listener, host), network, access)
        with closing(Service(library, store, limits, executor, network)) as service:
            return web.serve_web(web.application(service, access), listener)


def _read_public_url(text: str) -> PublicUrl:
    try:
        return PublicUrl.read(text)
    except ValueError as error:
        example = "--public-url https://example.org/bang/"
        raise BadInput(f"`{text}` cannot be the public address: {error}. Write it as in {example}") from None


def _print_links(own_url: str, network: NetworkSettings, access: Access) -> None:
    key = f"#key={network.key}" if access.is_public else ""
    lines = [f"Serving on {own_url}{key} (open it in a browser; the protocol is at /ws). Ctrl-C stops it."]
    if access.is_public:
        lines += [f"From other machines, your link is {address}{key}" for address in network.addresses]
        lines.append("Its key lets you open tables, so keep it to yourself. Friends need only a table's invitation.")
    elif access.origins:
        lines.append(f"A client that comes through a proxy needs this key to open tables: {network.key}")
    print("\n".join(lines), flush=True)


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

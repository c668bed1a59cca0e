"""`bang serve`."""

from __future__ import annotations

import sys
import threading
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from ...bots.roster import USUAL_PRACTICE
from ..data_folder import default_database
from .support.errors import BadInput, as_bad_input, needing
from .support.flags import Add, Database, Practice, Remove, Set, With, edits_from
from .support.packs import rules_from

if TYPE_CHECKING:
    from socket import socket

    from ...hosting.methods.context import NetworkSettings
    from ..rpc.access import Access, PublicUrl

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
    from ..rpc.access import Access
    from ..rpc.listener import is_private, own_url, public_urls
    from ..rpc.stdio import serve_stdio
    from ..rpc.threads import ThreadExecutor

    proxy_url = _read_public_url(public_url)
    if proxy_url and trust:
        raise BadInput("With --trust, whoever connects can learn every card. Leave out --public-url, or --trust.")
    if proxy_url and stdio:
        raise BadInput("With --stdio, the server has no address. Leave out --public-url, or --stdio.")

    rules = rules_from(with_, edits_from(settings, adds, removes))
    library = Library(rules.book.packs)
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
    with as_bad_input(StoreError):
        store = Store(db or default_database(), executor)

    with closing(store):
        if stdio:
            with closing(Service(library, store, limits, executor)) as service:
                asyncio.run(serve_stdio(service))
            return

        with needing("server"):
            import websockets  # noqa: F401 - uvicorn would only find it missing at the first connection

            from ..rpc import web
        listener = _listen(host, port, trust)
        if proxy_url:
            access = Access(origin or (), proxy_url, is_public=True, trusts=trust)
            network = NetworkSettings(store.host_key(new_key), [str(proxy_url)], str(proxy_url))
        else:
            access = Access(origin or (), None, is_public=not is_private(listener), trusts=trust)
            network = NetworkSettings(store.host_key(new_key), public_urls(listener), None)
        _print_links(own_url(listener, host), network, access)
        with closing(Service(library, store, limits, executor, network)) as service:
            web.serve_web(web.application(service, access), listener)


def _read_public_url(text: str | None) -> PublicUrl | None:
    from ..rpc.access import PublicUrl

    if text is None:
        return None
    try:
        return PublicUrl.read(text)
    except ValueError as error:
        example = "--public-url https://example.org/bang/"
        raise BadInput(f"`{text}` cannot be the public address: {error}. Write it as in {example}") from None


def _listen(host: str, port: int, trust: bool) -> socket:
    """Opens the port. A server that trusts its clients must be out of other machines' reach."""
    from ..rpc.listener import is_private, listen

    try:
        listener = listen(host, port)
    except OSError as error:
        raise BadInput(f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port or --host.") from None
    if trust and not is_private(listener):
        raise BadInput("With --trust, whoever connects can learn every card. Leave out --host, or --trust.")
    return listener


def _print_links(own_url: str, network: NetworkSettings, access: Access) -> None:
    key = f"#key={network.key}" if access.is_public else ""
    lines = [f"Serving on {own_url}{key} (open it in a browser; the protocol is at /ws). Ctrl-C stops it."]
    if access.is_public:
        lines += [f"From other machines, your link is {address}{key}" for address in network.addresses]
        lines.append("Its key lets you open tables, so keep it to yourself. Friends need only a table's invitation.")
    elif access.origins:
        lines.append(f"A client that comes through a proxy needs this key to open tables: {network.key}")
    print("\n".join(lines), flush=True)

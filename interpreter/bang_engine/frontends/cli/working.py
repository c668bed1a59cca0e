"""`bang studio` and `bang lsp`, which follow an author's work."""

from __future__ import annotations

import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from ...bots.roster import USUAL_PRACTICE
from .support.errors import BadInput, needing
from .support.flags import Practice, With
from .support.packs import located, must_exist

_USUAL_PORT = 8100


def studio(
    pack: Annotated[
        str | None, typer.Argument(metavar="[PACK]", help="Without one, the page offers to start one.")
    ] = None,
    with_: With = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help=f"By default {_USUAL_PORT}, or any free one.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Whether to open the page in your browser.")] = True,
    practice: Practice = None,
    scenarios: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE", exists=True, help="Further scenarios to list, such as a review's evidence. Repeatable."
        ),
    ] = None,
) -> None:
    """Try a pack's cards in a page that follows its files."""
    with needing("server"):
        import websockets  # noqa: F401 - uvicorn would only find it missing at the first connection

        from ..rpc import web
        from ..rpc.listener import listen, url_of
        from ..studio.service import Studio
        from ..studio.web import application

    must_exist(with_ or [])
    service = Studio(located(pack) if pack else None, with_ or (), practice or USUAL_PRACTICE, scenarios or ())
    try:
        listener = listen("127.0.0.1", _USUAL_PORT if port is None else port)
    except OSError as error:
        if port is not None:
            raise BadInput(f"Cannot listen on port {port}: {error.strerror}. Try another --port.") from None
        listener = listen("127.0.0.1", 0)
    url = url_of(*listener.getsockname())
    print(f"The studio is at {url} and follows your files as you save them. Ctrl-C stops it.", flush=True)
    if browser:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()  # some browsers do not return
    web.serve_web(application(service), listener)


def lsp(
    stdio: Annotated[bool, typer.Option("--stdio", hidden=True)] = True,  # some editors always give it
) -> None:
    """Serve an editor faults, completion and definitions, over the Language Server Protocol."""
    with needing("lsp"):
        from ..lsp.server import serve

    serve()

"""`bang lsp`."""

from __future__ import annotations

from typing import Annotated

import typer

from .support.errors import needing


def lsp(
    stdio: Annotated[bool, typer.Option("--stdio", hidden=True)] = True,  # some editors always give it
) -> None:
    """Serve an editor faults, completion and definitions, over the Language Server Protocol."""
    with needing("lsp"):
        from ..lsp.server import serve

    serve()

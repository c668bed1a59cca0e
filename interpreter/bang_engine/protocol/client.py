"""The other end of a connection, as a service sees it."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


def as_text(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


@dataclass(eq=False)
class Client:
    """One connection. Only the host's own program is `trusted` with seeds, packs and unfinished games."""

    write: Callable[[str], None]
    trusted: bool = False
    encode: Callable[[Any], str] = as_text
    address: str = ""
    needs_key: bool = False  # whether he must give the host's key to create a table
    is_open: bool = True

    def notify(self, method: str, params: object) -> None:
        self.write(self.encode({"jsonrpc": "2.0", "method": method, "params": params}))

"""The methods that ask about the server itself."""

from __future__ import annotations

from dataclasses import asdict
from functools import cache
from importlib.metadata import version

from ...api.records import Json
from ...bots.roster import BOTS, DEFAULT_BOT
from ...protocol.client import Client
from .checks import language_of, may_create
from .context import MethodContext
from .registry import method

_PROTOCOL_VERSION = 1


@method("server.ping")
async def ping(context: MethodContext, client: Client) -> Json:
    return {}


@method("server.info")
async def info(context: MethodContext, client: Client, lang: str = "en", key: str | None = None) -> Json:
    rules = await context.rules()
    return {
        "protocol": _PROTOCOL_VERSION,
        "version": _engine_version(),
        "languages": list(rules.languages),
        "packs": context.library.describe(language_of(rules, lang)),
        "bots": list(BOTS),
        "default_bot": DEFAULT_BOT,
        "limits": asdict(context.limits),
        "addresses": list(context.network.addresses),
        "public_url": context.network.public_url,
        "trusted": client.trusted,
        "may_create": may_create(context, client, key),
    }


@cache
def _engine_version() -> str:
    return version("bang-engine")


@method("server.tables")
async def describe_tables(context: MethodContext, client: Client, tables: list[str]) -> list[Json]:
    return [asdict(summary) for summary in await context.store.describe(tables)]

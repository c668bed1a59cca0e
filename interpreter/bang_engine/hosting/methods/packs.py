"""The methods that add packs, and that give their names, texts and pictures."""

from __future__ import annotations

from ...api.records import Json
from ...api.schema_types import Catalogue
from ...language.faults import PackError
from ...packs.bundles import Bundle
from ...protocol.client import Client
from ...protocol.refusals import Refusal
from ...wording import Sentence, sentence_of
from .checks import language_of, must_have_key
from .context import MethodContext
from .registry import method


@method("pack.add")
async def add_pack(context: MethodContext, client: Client, name: str, files: dict[str, str]) -> Json:
    if not client.trusted:
        raise Refusal("not_trusted", Sentence("refusals.pack-needs-trust"))
    try:
        async with context.linking["pack.add"]:
            added = await context.executor.run(lambda: context.library.add(Bundle.of_texts(name, files)))
    except PackError as error:
        diagnostics = [each.as_json() for each in error.diagnostics]
        raise Refusal("pack_error", sentence_of(error), diagnostics=diagnostics) from None
    return {"pack": added.id, "warnings": [each.as_json() for each in added.rules.warnings]}


@method("pack.image")
async def pack_image(context: MethodContext, client: Client, image: str) -> Json:
    url = await context.executor.run(lambda: context.library.image(image))
    return {"url": url}


@method("catalogue")
async def catalogue(
    context: MethodContext,
    client: Client,
    table: str | None = None,
    packs: list[str] | None = None,
    lang: str = "en",
    key: str | None = None,
) -> Catalogue:
    if table:
        async with context.tables.reading(table) as hosted:
            rules = hosted.game.rules
    else:
        if packs is not None:  # only a host has a use for a new mix, and each costs seconds
            must_have_key(context, client, key)
        rules = await context.rules(packs)
    return await context.executor.run(lambda: rules.catalogue(language_of(rules, lang)))

"""The packs that the host offers. Their files are read once, at the start; a client can only pick among their ids."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from ...api.records import Json
from ...api.rules import Edits, Rules, from_packs, load_edited, named
from ...language.faults import PackError, Report
from ...language.names import fold, suggest
from ...language.source import Source
from ...packs.finder import CORE, Pack, built_in, find, in_order
from ...packs.nodes import Map
from .refusals import Refusal


class Library:
    def __init__(self, extra: Sequence[str], edits: Edits) -> None:
        """Every built-in pack is offered, and the `extra` ones are also the default."""
        loaded = load_edited(extra, edits)
        self.default = [each for each in loaded.packs if each not in CORE]
        report = Report()
        found = find([(named(each), Path()) for each in (*map(str, built_in().values()), *extra)], report)
        report.raise_errors()
        found += loaded.book.packs[-1:] if edits else []
        self._packs = {pack.id: _without_paths(pack) for pack in found}
        self._rules = lru_cache(maxsize=16)(self._load)
        self._documents = {pack.id: pack.documents for pack in found}

    def rules(self, ids: Sequence[str]) -> Rules:
        offered = [each for each in self._packs if each not in CORE]
        for each in ids:
            if fold(each) not in self._packs:
                hint = suggest(each, offered) or f"It offers: {', '.join(offered)}."
                raise Refusal("invalid_params", f"This server has no pack `{each}`. {hint}")
        return self._rules(tuple(pack.id for pack in in_order(self._packs, {fold(each) for each in ids})))

    def _load(self, ids: tuple[str, ...]) -> Rules:
        try:
            return from_packs([self._packs[each] for each in ids], is_new=True)
        except PackError as error:
            raise Refusal("invalid_params", f"These packs do not go together:\n{error}") from None

    def describe(self, lang: str) -> list[Json]:
        return [
            {"id": pack.id, **_header(pack.id, self._documents[pack.id], lang), "requires": list(pack.requires)}
            | {"default": pack.id in self.default, "kind": self._kind(pack.id)}
            for pack in self._packs.values()
            if pack.id not in CORE
        ]

    def _kind(self, pack_id: str) -> str:
        sections = "cards", "characters", "events"
        if any(document.section(each) for document in self._documents[pack_id] for each in sections):
            return "set"
        return "supporting" if any(pack_id in pack.requires for pack in self._packs.values()) else "variant"


def _without_paths(pack: Pack) -> Pack:
    """Errors and saves reach clients, who need not learn where the host keeps his files."""
    sources = tuple(Source(f"{pack.id}/{Path(each.name).name}", each.text, pack.id) for each in pack.sources)
    return replace(pack, sources=sources, documents=[])


def _header(pack_id: str, documents: list[Map], lang: str) -> Json:
    header = {"name": pack_id, "text": "", "note": ""}
    translated = (
        each.section("translations").section(fold(lang)).section("packs").section(pack_id) for each in documents
    )
    for entry in (*(each.section("pack") for each in documents), *translated):
        header |= {key: str(entry[key]) for key in header if key in entry}
    return {"name": header["name"], "text": f"{header['text']} {header['note']}".strip()}

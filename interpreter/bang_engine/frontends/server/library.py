"""The packs that the host offers. Their files are read once, and a client picks among their ids."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from ...api.records import Json
from ...api.rules import Edits, Rules, from_packs, load_edited, named
from ...language.faults import PackError, Report
from ...language.names import fold, suggest
from ...packs.bundles import Bundle
from ...packs.finder import CORE, Pack, Wanted, built_in, find, in_order
from ...packs.nodes import clone
from .refusals import Refusal


class Library:
    def __init__(self, extra: Sequence[str] = (), edits: Edits | None = None) -> None:
        """Every built-in pack is offered, and the `extra` ones are also the default."""
        loaded = load_edited(extra, edits or Edits()).book.packs if extra or edits else []
        self.default = [each.id for each in loaded if each.id not in CORE]
        self._wanted = [(named(each), Path()) for each in (*map(str, built_in().values()), *extra)]
        self._bundles: dict[str, Bundle] = {}
        self._packs = _found(self._wanted) | {each.id: each for each in loaded[-1:] if edits}
        self._rules = lru_cache(maxsize=16)(self._load)

    def add(self, bundle: Bundle) -> tuple[str, Rules]:
        """Offers it as a default too, in the place of any of that name. Gives its id. Raises `PackError`."""
        bundles = self._bundles | {bundle.name: bundle}
        found = _found([*self._wanted, *bundles.values()])
        if (pack := next((each for each in found.values() if each.bundle is bundle), None)) is None:
            raise Refusal("invalid_params", "This server has that pack already.")
        rules = _linked(in_order(found, [pack.id]))
        self._bundles, self._packs = bundles, self._packs | {pack.id: pack}
        self.default = [*dict.fromkeys((*self.default, pack.id))]
        self._rules = lru_cache(maxsize=16)(lambda ids: rules if ids == rules.packs else self._load(ids))
        return pack.id, rules

    def rules(self, ids: Sequence[str]) -> Rules:
        offered = [each for each in self._packs if each not in CORE]
        for each in ids:
            if fold(each) not in self._packs:
                hint = suggest(each, offered) or f"It offers: {', '.join(offered)}."
                raise Refusal("invalid_params", f"This server has no pack `{each}`. {hint}")
        return self._rules(tuple(pack.id for pack in in_order(self._packs, {fold(each) for each in ids})))

    def _load(self, ids: tuple[str, ...]) -> Rules:
        try:
            return _linked([self._packs[each] for each in ids])
        except PackError as error:
            raise Refusal("invalid_params", f"These packs do not go together:\n{error}") from None

    def describe(self, lang: str) -> list[Json]:
        return [
            {"id": pack.id, **_header(pack, lang), "requires": list(pack.requires)}
            | {"default": pack.id in self.default, "kind": self._kind(pack)}
            for pack in self._packs.values()
            if pack.id not in CORE
        ]

    def _kind(self, pack: Pack) -> str:
        if any(document.section(each) for document in pack.documents for each in ("cards", "characters", "events")):
            return "set"
        return "supporting" if any(pack.id in each.requires for each in self._packs.values()) else "variant"


def _found(wanted: Sequence[Wanted]) -> dict[str, Pack]:
    """Errors and saves reach clients, who need not learn where the host keeps his files."""
    packs = find(wanted, report := Report())
    report.raise_errors()
    for pack in packs:
        for source, document in zip(pack.sources, pack.documents, strict=True):
            if pack.files and not document.fits_schema:  # a built-in file's name gives nothing away
                source.name = f"{pack.id}/{Path(source.name).name}"
    return {pack.id: pack for pack in packs}


def _linked(packs: list[Pack]) -> Rules:
    """Linking uses up the documents, and reading them again is slow where YAML has no C parser."""
    return from_packs([replace(each, documents=[*map(clone, each.documents)]) for each in packs], is_new=True)


def _header(pack: Pack, lang: str) -> Json:
    header = {"name": pack.id, "text": "", "note": ""}
    translated = (
        each.section("translations").section(fold(lang)).section("packs").section(pack.id) for each in pack.documents
    )
    for entry in (*(each.section("pack") for each in pack.documents), *translated):
        header |= {key: str(entry[key]) for key in header if key in entry}
    return {"name": header["name"], "text": f"{header['text']} {header['note']}".strip()}

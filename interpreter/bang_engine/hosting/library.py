"""The packs that the host offers. Their files are read once, and a client picks among their ids."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path

from ..api.records import Json
from ..api.rules import Rules, from_packs, image_among, image_names, named
from ..language.faults import PackError, Report
from ..language.names import fold, suggest
from ..language.source import Source
from ..packs.bundles import Bundle
from ..packs.finder import CORE, Pack, Wanted, built_in, find, in_order, parse_document
from ..packs.nodes import clone
from ..protocol.refusals import Refusal


class Library:
    def __init__(self, loaded: Sequence[Pack] = ()) -> None:
        """Every built-in pack is offered. The `loaded` ones are too, and are also the default."""
        self.default = [each.id for each in loaded if each.id not in CORE]
        self._packs = _found([(named(str(each)), Path()) for each in built_in().values()], ())
        self._packs |= {each.id: without_paths(each) for each in loaded if not self._has(each)}
        self._added: dict[str, str] = {}  # the id of each bundle, by its name

    @cached_property
    def _rules(self) -> Callable[[tuple[str, ...]], Rules]:
        return lru_cache(maxsize=16)(self._load)

    def _has(self, pack: Pack) -> bool:
        own = self._packs.get(pack.id)
        return own is not None and [each.text for each in own.sources] == [each.text for each in pack.sources]

    def add(self, bundle: Bundle) -> tuple[str, Rules]:
        """Offers it as a default too, in the place of any of that name. Gives its id. Raises `PackError`."""
        others = {key: pack for key, pack in self._packs.items() if key != self._added.get(bundle.name)}
        packs = _found([bundle], others.values())
        if not (new := packs.keys() - others.keys()):
            raise Refusal("invalid_params", "This server has that pack already.")
        rules, pack_id = _linked(in_order(packs, new)), new.pop()
        self._packs, self._added[bundle.name] = packs, pack_id
        self.default = [each for each in dict.fromkeys((*self.default, pack_id)) if each in packs]
        self._rules = lru_cache(maxsize=16)(lambda ids: rules if ids == rules.packs else self._load(ids))
        return pack_id, rules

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

    def image(self, name: str) -> str | None:
        return image_among(self._packs.values(), name)

    def scale_images(self) -> None:
        """Makes every picture's small copy now, so that no player waits for one, and none is lost with its file."""
        for name in image_names(self._packs.values()):
            self.image(name)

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
        is_required = any(pack.id in each.requires for each in self._packs.values())
        has_tables = any(document.section("tables") for document in pack.documents)
        return "supporting" if is_required and not has_tables else "variant"


def _found(wanted: Sequence[Wanted], known: Iterable[Pack]) -> dict[str, Pack]:
    packs = find(wanted, report := Report(), known)
    report.raise_errors()
    return {pack.id: pack for pack in packs}


def without_paths(pack: Pack) -> Pack:
    """Errors and saves reach clients, who need not learn where the host keeps his files."""
    sources = tuple(Source(f"{pack.id}/{Path(each.name).name}", each.text, pack.id) for each in pack.sources)
    documents = [document for each in sources if (document := parse_document(each, Report()))]
    return replace(pack, sources=sources, documents=documents, files=[], origins=[])


def _linked(packs: list[Pack]) -> Rules:
    """Linking uses up the documents, and reading them again is slow where YAML has no C parser."""
    return from_packs([replace(each, documents=[*map(clone, each.documents)]) for each in packs], is_new=True)


def _header(pack: Pack, lang: str) -> Json:
    header = {"name": pack.id, "text": "", "note": "", "version": "", "author": "", "license": ""}
    translated = (
        each.section("translations").section(fold(lang)).section("packs").section(pack.id) for each in pack.documents
    )
    for entry in (*(each.section("pack") for each in pack.documents), *translated):
        header |= {key: str(entry[key]) for key in header if key in entry}
    note = header.pop("note")
    return header | {"text": f"{header['text']} {note}".strip()}

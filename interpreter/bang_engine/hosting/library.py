"""The packs that the host offers. Their files are read once, and a client picks among their ids."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from ..api.records import Json
from ..api.rules import Rules, from_packs, image_among, image_names, named
from ..language.faults import PackError, Report
from ..language.names import fold
from ..language.source import Source
from ..packs.bundles import Bundle
from ..packs.finder import CORE, Pack, Wanted, built_in, find, in_order, parse_document
from ..packs.nodes import clone
from ..protocol.refusals import Refusal
from ..wording import Sentence, did_you_mean, in_sequence

_MIXES_KEPT = 16  # putting one together again takes a second or two
_SECTIONS_OF_A_SET = ("cards", "characters", "events")


class AddedPack(NamedTuple):
    id: str
    rules: Rules  # of that pack, with those that it requires


class Library:
    def __init__(self, loaded: Sequence[Pack] = ()) -> None:
        """Every built-in pack is offered. The `loaded` ones are too, and are also the default."""
        self.default = [each.id for each in loaded if each.id not in CORE]
        built_in_packs = [(named(str(folder)), Path()) for folder in built_in().values()]
        self._packs = _found(built_in_packs, known=())
        self._packs |= {each.id: without_paths(each) for each in loaded if not self._has(each)}
        self._added: dict[str, str] = {}  # the id of each bundle, by its name

    @cached_property
    def _cached_rules(self) -> Callable[[tuple[str, ...]], Rules]:
        """The cache is made only when it is needed, so that a new library can be pickled."""
        return lru_cache(_MIXES_KEPT)(self._load)

    def _has(self, pack: Pack) -> bool:
        own = self._packs.get(pack.id)
        return own is not None and [each.text for each in own.sources] == [each.text for each in pack.sources]

    def add(self, bundle: Bundle) -> AddedPack:
        """Offers it as a default too, in the place of any of that name. Raises `PackError`."""
        replaced_id = self._added.get(bundle.name)
        others = {key: pack for key, pack in self._packs.items() if key != replaced_id}
        packs = _found([bundle], others.values())
        new_ids = packs.keys() - others.keys()
        if not new_ids:
            raise Refusal("invalid_params", Sentence("refusals.pack-already-there"))
        rules = _linked(in_order(packs, new_ids))
        pack_id = new_ids.pop()

        def load_unless_added(ids: tuple[str, ...]) -> Rules:
            if ids == rules.packs:
                return rules
            return self._load(ids)

        self._packs = packs
        self._added[bundle.name] = pack_id
        default = dict.fromkeys([*self.default, pack_id])
        self.default = [each for each in default if each in packs]
        self._cached_rules = lru_cache(_MIXES_KEPT)(load_unless_added)
        return AddedPack(pack_id, rules)

    def rules(self, ids: Sequence[str]) -> Rules:
        for each in ids:
            self._must_offer(each)
        packs = in_order(self._packs, {fold(each) for each in ids})
        return self._cached_rules(tuple(pack.id for pack in packs))

    def _must_offer(self, pack_id: str) -> None:
        if fold(pack_id) in self._packs:
            return
        offered = [each for each in self._packs if each not in CORE]
        hint = did_you_mean(pack_id, offered) or Sentence("refusals.offered-packs", packs=", ".join(offered))
        raise Refusal("invalid_params", in_sequence(Sentence("refusals.no-such-pack", name=pack_id), hint))

    def _load(self, ids: tuple[str, ...]) -> Rules:
        try:
            return _linked([self._packs[each] for each in ids])
        except PackError as error:
            raise Refusal("invalid_params", Sentence("refusals.packs-conflict", faults=str(error))) from None

    def image(self, name: str) -> str | None:
        return image_among(self._packs.values(), name)

    def scale_images(self) -> None:
        """Makes every picture's small copy now, so that no player waits for one, and none is lost with its file."""
        for name in image_names(self._packs.values()):
            self.image(name)

    def describe(self, lang: str) -> list[Json]:
        return [self._description(pack, lang) for pack in self._packs.values() if pack.id not in CORE]

    def _description(self, pack: Pack, lang: str) -> Json:
        return {
            "id": pack.id,
            **_header(pack, lang),
            "requires": list(pack.requires),
            "default": pack.id in self.default,
            "kind": self._kind(pack),
        }

    def _kind(self, pack: Pack) -> str:
        if any(_has_section(pack, name) for name in _SECTIONS_OF_A_SET):
            return "set"
        is_required = any(pack.id in each.requires for each in self._packs.values())
        if is_required and not _has_section(pack, "tables"):
            return "supporting"
        return "variant"


def _has_section(pack: Pack, name: str) -> bool:
    return any(document.section(name) for document in pack.documents)


def _found(wanted: Sequence[Wanted], known: Iterable[Pack]) -> dict[str, Pack]:
    report = Report()
    packs = find(wanted, report, known)
    report.raise_errors()
    return {pack.id: pack for pack in packs}


def without_paths(pack: Pack) -> Pack:
    """Errors and saves reach clients, who need not learn where the host keeps his files."""
    sources = tuple(Source(f"{pack.id}/{Path(each.name).name}", each.text, pack.id) for each in pack.sources)
    parsed = [parse_document(each, Report()) for each in sources]
    documents = [document for document in parsed if document]
    return replace(pack, sources=sources, documents=documents, files=[], origins=[])


def _linked(packs: list[Pack]) -> Rules:
    """Linking uses up the documents, and reading them again is slow where YAML has no C parser."""
    copies = [replace(pack, documents=[clone(each) for each in pack.documents]) for pack in packs]
    return from_packs(copies, is_new=True)


def _header(pack: Pack, lang: str) -> Json:
    """Gives what the pack says of itself, translated as far as it is. Its note is added to its text."""
    entries = [document.section("pack") for document in pack.documents]
    for document in pack.documents:
        translations = document.section("translations").section(fold(lang))
        entries.append(translations.section("packs").section(pack.id))

    header = {"name": pack.id, "text": "", "note": "", "version": "", "author": "", "license": ""}
    for entry in entries:
        header |= {key: str(entry[key]) for key in header if key in entry}
    note = header.pop("note")
    header["text"] = f"{header['text']} {note}".strip()
    return header

"""Finds packs by name or path, with those that they require, and reads their files."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from ..language import limits
from ..language.source import Fault, Report, Source, Text, fold, suggest
from .nodes import Map, clone
from .reader import parse, read_source
from .schemas import DATA, check

CORE = ("rules", "base")
SET_PACK = "--set"
_SUFFIXES = (".yaml", ".yml")


@dataclass(frozen=True)
class Pack:
    """All that is needed to load a pack again without its files."""

    id: str
    sources: tuple[Source, ...]
    requires: tuple[str, ...] = ()
    documents: list[Map] = field(default_factory=list, compare=False)  # parsed while finding; taken by the first merge


def built_in() -> dict[str, Path]:
    sets = {each.name: each for each in (DATA / "cards").iterdir() if each.is_dir()}
    variants = {each.name: each for each in (DATA / "rules" / "variants").glob("*") if each.is_dir()}
    return dict(sorted(({"rules": DATA / "rules"} | sets | variants).items()))


def yaml_files(folder: Path, skipped: tuple[str, ...] = ()) -> Iterator[Path]:
    for root, folders, files in os.walk(folder):
        folders[:] = sorted(each for each in folders if not each.startswith((".", "__")) and each not in skipped)
        for name in sorted(files):
            path = Path(root, name)
            if path.suffix.lower() in _SUFFIXES and not name.startswith((".", "~", "#")) and path.is_file():
                yield path


def locate(wanted: Text, folder: Path) -> Path:
    """A built-in name wins over a folder of that name; `./name` says the folder."""
    known = built_in()
    if fold(wanted) in known:
        return known[fold(wanted)]
    try:
        path = folder / Path(wanted).expanduser()
        if wanted.strip() and (path.is_dir() or path.is_file()):
            return path
    except (OSError, ValueError, RuntimeError):
        pass
    names = [each for each in known if each not in CORE]
    hint = suggest(wanted, names) or f"Give a file, a folder, or one of: {', '.join(names)}."
    raise Fault(wanted.place, f"There is no pack `{wanted}`.", hint)


def find(wanted: Iterable[tuple[Text, Path]], report: Report) -> list[Pack]:
    """The core and the wanted packs, each named from a folder. The order depends on no caller's order."""
    finder = _Finder(report)
    for name, folder in (*((Text.alone(each, "pack"), Path()) for each in CORE), *wanted):
        with report.catching():
            finder.add(locate(name, folder))
    return in_order(finder.packs, finder.packs)


class _Finder:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.ids: dict[Path, str] = {}
        self.packs: dict[str, Pack] = {}
        self.paths: dict[str, Path] = {}

    def add(self, path: Path) -> str:
        real = path.resolve()
        if real in self.ids:
            return self.ids[real]
        pack, header = self._read(path)
        self.ids[real] = pack.id
        if other := self.packs.get(pack.id):
            if [each.text for each in other.sources] == [each.text for each in pack.sources] or _is_ours(real):
                return pack.id
            if not _is_ours(self.paths[pack.id]):  # a copy of a built-in pack stands in for it
                message = f"Two different packs have the id `{pack.id}`; the other is {other.sources[0].name}."
                raise Fault(header.get("id", header).place, message, "Load one of them, or change an id.")
        self.packs[pack.id], self.paths[pack.id] = pack, real
        requires = []
        for name in header.several("requires"):
            with self.report.catching():
                if isinstance(name, Text):
                    given = fold(name) in self.packs
                    requires.append(
                        fold(name) if given else self.add(locate(name, path if path.is_dir() else path.parent))
                    )
        self.packs[pack.id] = replace(pack, requires=tuple(requires))
        return pack.id

    def _read(self, path: Path) -> tuple[Pack, Map]:
        start = Text.alone("", str(path)).place
        skipped = ("scenarios", "variants") if path == DATA / "rules" else ("scenarios",)
        files = yaml_files(path, skipped) if path.is_dir() else [path]
        documents: list[Map] = []
        was_sound = len(self.report.diagnostics)
        for count, file in enumerate(files):
            if count == limits.PACK_FILES:
                raise Fault(start, f"This folder has more than {limits.PACK_FILES} YAML files.", "Is it the right one?")
            with self.report.catching():
                document = _read_document(file, self.report)
                if document is not None and not ("scenarios" in document.written and path.is_dir()):
                    documents.append(document)
        if not documents and len(self.report.diagnostics) == was_sound:
            hint = "A pack is a YAML file, or a folder of them, with keys such as `cards` or `change`."
            raise Fault(start, f"This {'folder has no pack in it' if path.is_dir() else 'file is empty'}.", hint)
        header = next((each.section("pack") for each in documents if "pack" in each), Map(start))
        pack_id = fold(header["id"]) if isinstance(header.get("id"), Text) else self._unused(fold(path.resolve().stem))
        sources = tuple(each.place.text.source for each in documents)
        for source in sources:
            source.pack = pack_id
        return Pack(pack_id, sources, documents=documents), header

    def _unused(self, name: str) -> str:
        """A pack that states no id is never mistaken for another."""
        return self._unused(f"{name}+") if name in self.packs or name in built_in() else name


def in_order(packs: dict[str, Pack], wanted: Iterable[str]) -> list[Pack]:
    """The core and those packs, each after what it requires, and otherwise by id."""
    ordered: dict[str, Pack] = {}

    def visit(pack_id: str, trail: tuple[str, ...]) -> None:
        if pack_id not in ordered and pack_id not in trail and pack_id in packs:
            for required in sorted(packs[pack_id].requires):
                visit(required, (*trail, pack_id))
            ordered[pack_id] = packs[pack_id]

    for pack_id in (*CORE, *sorted(wanted, key=lambda each: (each == SET_PACK, each))):
        visit(pack_id, ())
    return list(ordered.values()) if set(ordered) <= {*CORE, *wanted} else in_order(packs, list(ordered))


def _is_ours(path: Path) -> bool:
    return path.is_relative_to(DATA / "cards") or path.is_relative_to(DATA / "rules")


def _read_document(file: Path, report: Report) -> Map | None:
    if not _is_ours(real := file.resolve()):
        return parse_document(read_source(file, os.path.normpath(file)), report)
    source = read_source(file, real.relative_to(DATA).as_posix())
    if sound := _sound_document(source.name, source.text):
        document: Map = clone(sound)
        document.fits_schema = True
        return document
    return parse_document(source, report)


@lru_cache(maxsize=256)
def _sound_document(name: str, text: str) -> Map | None:
    """Every mix of packs reads the same built-in files again. None if this one has a fault to report."""
    report, document = Report(), None
    with report.catching():
        if document := parse_document(Source(name, text), report):
            check(document, "pack", report)
    return None if report.diagnostics else document


def parse_document(source: Source, report: Report) -> Map | None:
    document = parse(source, report)
    if document is None or isinstance(document, Map):
        return document
    raise Fault(document.place, "This file must be made of `key: value` lines.", "Start with a key such as `cards:`.")

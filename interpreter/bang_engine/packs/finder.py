"""Finds packs by name or path, with those that they require, and reads their files."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache, partial
from itertools import islice
from pathlib import Path

from ..language import limits
from ..language.faults import Fault, Report
from ..language.names import fold, suggest
from ..language.source import Source, Text
from .bundles import Bundle, is_zip, read_zip
from .comments import refuse_cut_texts
from .containers import Folder, open_archive
from .images import Image, find_images
from .nodes import Map, clone
from .reader import decoded, parse, read_source
from .schemas import DATA, check, schema
from .storage import DISK, Storage, yaml_among

RULES, BASE = CORE = ("rules", "base")
SET_PACK, BUILT_IN = "--set", "builtin:"
Wanted = tuple[Text, Path] | Bundle  # a name with the folder from which it is given, or the pack itself


@dataclass(frozen=True)
class Pack:
    """All that is needed to load a pack again without its files."""

    id: str
    sources: tuple[Source, ...]
    requires: tuple[str, ...] = ()
    is_standalone: bool = field(default=False, compare=False)  # its game starts without the base cards
    documents: list[Map] = field(default_factory=list, compare=False)  # parsed while finding; taken by the first merge
    files: list[Path] = field(default_factory=list, compare=False)  # all that were read for it
    origins: list[Path] = field(default_factory=list, compare=False)  # the real paths under which it was found
    images: dict[str, Image | str] = field(default_factory=dict, compare=False)


@cache
def built_in() -> Mapping[str, Path]:
    sets = {each.name: each for each in (DATA / "cards").iterdir() if each.is_dir()}
    variants = {each.name: each for each in (DATA / "rules" / "variants").glob("*") if each.is_dir()}
    return dict(sorted(({"rules": DATA / "rules"} | sets | variants).items()))


@cache
def built_in_files() -> Mapping[Path, bytes]:
    """Gives the YAML of the built-in packs and of their scenarios, by real path."""
    return {file: file.read_bytes() for folder in built_in().values() for file in DISK.yaml_files(folder)}


def holds_pack(path: Path, storage: Storage = DISK) -> bool:
    """Whether somebody could mean it for a pack, sound or not."""
    if not storage.has_folder(path):
        return storage.has_file(path)
    with Report().catching():
        files = storage.yaml_files(path, ("scenarios",))
        documents = (parse_document(read_source(each, "", storage), Report()) for each in files)
        return not all(each is None or _is_scenarios(each) for each in documents)
    return True


def built_in_with_type(key: str) -> str | None:
    return _built_in_owners("types").get(key)


def entries_of_the_base() -> set[str]:
    """Gives the ids of its cards and characters."""
    owners = _built_in_owners("cards") | _built_in_owners("characters")
    return {key for key, owner in owners.items() if owner == BASE}


def built_in_with_table(players: int) -> str | None:
    return _built_in_owners("tables").get(str(players))


@cache
def _built_in_owners(section: str) -> dict[str, str]:
    """Gives the built-in pack that defines each entry of a section, apart from the core rules."""
    owners: dict[str, str] = {}
    for name, path in built_in().items():
        if name == RULES:
            continue
        for file in DISK.yaml_files(path, ("scenarios",)):
            source = read_source(file, "")
            if f"\n{section}:" in f"\n{source.text}" and (document := parse_document(source, Report())):
                owners |= dict.fromkeys(document.section(section), name)
    return owners


def built_in_named(wanted: str) -> Path | None:
    return built_in().get(fold(wanted).removeprefix(BUILT_IN))


def locate(
    wanted: Text, folder: Path, could_be_meant: Callable[[Path], bool] | None = None, storage: Storage = DISK
) -> Path:
    """A built-in pack, or a path from that folder. A name that could mean either is refused."""
    could_be_meant = could_be_meant or partial(holds_pack, storage=storage)
    if ours := built_in_named(wanted):
        if not fold(wanted).startswith(BUILT_IN) and could_be_meant(folder / wanted):
            if storage.is_same(folder / wanted, ours):
                return ours
            hint = f"Write `./{wanted}` for yours, or `{BUILT_IN}{wanted}` for the built-in one."
            raise Fault(wanted.place, f"`{wanted}` is both a built-in pack and a file or folder here.", hint)
        return ours
    try:
        path = folder / storage.typed_path(wanted)
        if wanted.strip() and (storage.has_folder(path) or storage.has_file(path)):
            return path
    except (OSError, ValueError, RuntimeError):
        pass
    names = [each for each in built_in() if each not in CORE]
    hint = suggest(wanted, names) or f"Give a file, a folder, or one of: {', '.join(names)}."
    raise Fault(wanted.place, f"There is no pack `{wanted}`.", hint)


@dataclass(frozen=True)
class Desk:
    """Where the finder gets an author's files: a storage, and over it what an editor has not saved yet."""

    storage: Storage = DISK
    unsaved: Mapping[Path, str] = field(default_factory=dict)  # texts that stand in for files, by their real paths
    on_read: Callable[[Path], None] = lambda path: None  # hears of each user's pack, and of each image

    def is_new(self, path: Path) -> bool:
        """Says whether that file is being written, and has not been saved yet."""
        return path in self.unsaved and not self.storage.has_entry(path)

    def new_files(self, folder: Path, skipped: tuple[str, ...]) -> list[Path]:
        """Gives the files that `yaml_files` will also find there once they are saved."""
        real = self.storage.real_path(folder)
        names = [each.relative_to(real) for each in self.unsaved if each.is_relative_to(real) and self.is_new(each)]
        return [folder / name for name in yaml_among((each.as_posix() for each in names), skipped)]

    def read(self, file: Path, name: str) -> Source:
        """Gives the file as the editor has it, or else as it is saved. Raises `Fault`."""
        text = self.unsaved.get(self.storage.real_path(file))
        if text is None:
            return read_source(file, name, self.storage)
        return decoded(text.encode(errors="replace"), name)


def find(wanted: Iterable[Wanted], report: Report, known: Iterable[Pack] = (), desk: Desk | None = None) -> list[Pack]:
    """The core and the wanted packs, beside those that are `known`. The order depends on no caller's order."""
    finder = _Finder(report, desk or Desk())
    finder.packs |= {pack.id: pack for pack in known}
    for each in ((Text.alone(BUILT_IN + RULES, "pack"), Path()), *wanted):
        with report.catching():
            if isinstance(each, Bundle):
                finder.add(each)
            else:
                name, folder = each
                if finder.desk.is_new(folder / name):
                    finder.add(folder / name)
                else:
                    finder.add(locate(name, folder, storage=finder.storage))
    if not any(pack.is_standalone for pack in finder.packs.values()):
        with report.catching():
            finder.add(built_in()[BASE])
    return in_order(finder.packs, finder.packs)


class _Finder:
    def __init__(self, report: Report, desk: Desk) -> None:
        self.report, self.desk = report, desk
        self.storage = desk.storage
        self.ids: dict[Path | Bundle, str] = {}
        self.packs: dict[str, Pack] = {}
        self.origins: dict[str, Path | Bundle] = {}

    def add(self, origin: Path | Bundle) -> str:
        real = self.storage.real_path(origin) if isinstance(origin, Path) else origin
        if real in self.ids:
            return self.ids[real]
        pack, headers = self._read_path(origin) if isinstance(origin, Path) else self._read_bundle(origin)
        self.ids[real] = pack.id
        if other := self.packs.get(pack.id):
            if [each.text for each in other.sources] == [each.text for each in pack.sources] or _is_ours(real):
                other.files.extend(pack.files)
                other.origins.extend(pack.origins)
                return pack.id
            if not _is_ours(self.origins.get(pack.id)):  # a copy of a built-in pack stands in for it
                message = f"Two different packs have the id `{pack.id}`; the other is {other.sources[0].name}."
                raise Fault(headers[0].get("id", headers[0]).place, message, "Load one of them, or change an id.")
        self.packs[pack.id], self.origins[pack.id] = pack, real
        requires = []
        for name in (each for header in headers for each in header.several("requires")):
            with self.report.catching():
                if isinstance(name, Text):
                    requires.append(self._add_required(name, origin))
        self.packs[pack.id] = replace(pack, requires=tuple(requires))
        return pack.id

    def _add_required(self, name: Text, by: Path | Bundle) -> str:
        if fold(name) in self.packs:
            return fold(name)
        return self.add(_required(name, by, self.storage))

    def _read_path(self, path: Path) -> tuple[Pack, list[Map]]:
        storage = self.storage
        real = storage.real_path(path)
        is_folder = storage.has_folder(path)
        if not (is_built_in := real in built_in().values()):
            self.desk.on_read(path)
        if is_zip(path, storage):
            pack, headers = self._read_bundle(read_zip(path, storage))
            with open_archive(path, storage) as archive:
                images = find_images(pack.documents, archive)
            return replace(pack, files=[path], origins=[real], images=images), headers
        skipped = ("scenarios", "variants") if real == DATA / "rules" else ("scenarios",)
        files = list(islice(storage.yaml_files(path, skipped), limits.PACK_FILES + 1)) if is_folder else [path]
        if is_folder and (new_files := self.desk.new_files(path, skipped)):
            files = sorted(files + new_files, key=lambda each: (each.parent.parts, each.name))  # as `yaml_files` does
        readers = [partial(self._read_document, each, is_built_in) for each in files]
        pack, headers = self._read(str(path), real.stem, readers, is_folder)
        folder = path if is_folder else path.parent
        container = Folder(folder, storage)
        images = find_images(pack.documents, container)
        for name in images:
            found = container.find(name)
            image = folder / (found.name if found else name)
            files.append(image)
            self.desk.on_read(image)
        return replace(pack, files=files, origins=[real], images=images), headers

    def _read_document(self, file: Path, is_built_in: bool) -> Map | None:
        """Only a built-in pack's documents are shared, since each source is marked with the pack that read it."""
        name = self.storage.real_path(file).relative_to(DATA).as_posix() if is_built_in else os.path.normpath(file)
        source = self.desk.read(file, name)
        if is_built_in and (sound := _sound_document(source.name, source.text)):
            document: Map = clone(sound)
            return document
        return parse_document(source, self.report)

    def _read_bundle(self, bundle: Bundle) -> tuple[Pack, list[Map]]:
        def read(member: str) -> Map | None:
            source = decoded(bundle.files[member], f"{bundle.name}/{member}")
            return parse_document(source, self.report, bundle.is_new)

        readers = [partial(read, each) for each in yaml_among(bundle.files, ("scenarios",))]
        if not bundle.is_new:  # as a file of the pack, so that a saved game keeps it
            statement = Source(f"{bundle.name}/made-by-0.2.yaml", "pack: {edition: 2}\n")
            readers.insert(0, partial(parse_document, statement, self.report))
        pack, headers = self._read(bundle.name, Path(bundle.name).stem, readers, is_folder=True)
        return replace(pack, images=find_images(pack.documents, None)), headers

    def _read(
        self, name: str, stem: str, readers: Sequence[Callable[[], Map | None]], is_folder: bool
    ) -> tuple[Pack, list[Map]]:
        """The pack, and what its files say under `pack`."""
        start = Text.alone("", name).place
        if len(readers) > limits.PACK_FILES:
            raise Fault(start, f"This folder has more than {limits.PACK_FILES} YAML files.", "Is it the right one?")
        documents: list[Map] = []
        was_sound = len(self.report.diagnostics)
        for read in readers:
            with self.report.catching():
                document = read()
                if document is not None and not (_is_scenarios(document) and is_folder):
                    documents.append(document)
                    refuse_mixed(document)
        if not documents and len(self.report.diagnostics) == was_sound:
            hint = "A pack is a YAML file, or a folder of them, with keys such as `cards` or `change`."
            raise Fault(start, f"This {'folder has no pack in it' if is_folder else 'file is empty'}.", hint)
        headers = [each.section("pack") for each in documents if "pack" in each] or [Map(start)]
        stated = next((each["id"] for each in headers if isinstance(each.get("id"), Text)), None)
        pack_id = fold(stated) if stated is not None else self._unused(fold(stem))
        sources = tuple(each.place.text.source for each in documents)
        for source in sources:
            source.pack = pack_id
        is_standalone = any(isinstance(each.get("standalone"), Text) and each.flag("standalone") for each in headers)
        return Pack(pack_id, sources, is_standalone=is_standalone, documents=documents), headers

    def _unused(self, name: str) -> str:
        """A pack that states no id is never mistaken for another."""
        return self._unused(f"{name}+") if name in self.packs or name in built_in() else name


def pack_at(packs: Iterable[Pack], path: Path, storage: Storage = DISK) -> Pack:
    """The one of those that was found there."""
    return next(each for each in packs if storage.real_path(path) in each.origins)


def in_order(packs: dict[str, Pack], wanted: Iterable[str]) -> list[Pack]:
    """The core and those packs, each after what it requires, and otherwise by id.

    If one of them is standalone, the base game is among them only if it is wanted or required.
    """
    reached, pending = {RULES}, list(wanted)
    while pending:
        if (pack_id := pending.pop()) not in reached and pack_id in packs:
            reached.add(pack_id)
            pending += packs[pack_id].requires
    if not any(packs[each].is_standalone for each in reached if each in packs):
        reached.add(BASE)
    ordered: dict[str, Pack] = {}

    def visit(pack_id: str, trail: tuple[str, ...]) -> None:
        if pack_id not in ordered and pack_id not in trail and pack_id in packs and pack_id in reached:
            for required in sorted(packs[pack_id].requires):
                visit(required, (*trail, pack_id))
            ordered[pack_id] = packs[pack_id]

    for pack_id in (*CORE, *sorted(reached, key=lambda each: (each == SET_PACK, each))):
        visit(pack_id, ())
    return list(ordered.values())


def _required(name: Text, by: Path | Bundle, storage: Storage) -> Path:
    if isinstance(by, Path) and not is_zip(by, storage):
        return locate(name, by if storage.has_folder(by) else by.parent, storage=storage)
    if ours := built_in_named(name):
        return ours
    hint = suggest(name, built_in()) or "This pack can name no path. Load the other pack first, and name it by its id."
    raise Fault(name.place, f"There is no pack `{name}`.", hint)


def _is_ours(origin: Path | Bundle | None) -> bool:
    return isinstance(origin, Path) and any(origin.is_relative_to(DATA / each) for each in ("cards", "rules"))


def _is_scenarios(document: Map) -> bool:
    """Whether it holds scenarios, and nothing of a pack."""
    return "scenarios" in document.written and not _pack_keys(document)


def _pack_keys(document: Map) -> list[Text]:
    return [written for key, written in document.written.items() if key in schema("pack")["properties"]]


def refuse_mixed(document: Map) -> None:
    """The rest of the file is still checked, as a pack."""
    if (scenarios := document.written.get("scenarios")) and (others := _pack_keys(document)):
        for key in {"scenarios", "with"} & set(document.written):
            document.drop(key)
        hint = "Move `scenarios`, and any `with`, to a file of their own in the pack's `scenarios` folder."
        raise Fault(scenarios.place, f"One file cannot hold both `{others[0]}` and `scenarios`.", hint)


@lru_cache(maxsize=256)
def _sound_document(name: str, text: str) -> Map | None:
    """Every mix of packs reads the same built-in files again. None if this one has a fault to report."""
    report, document = Report(), None
    with report.catching():
        if document := parse_document(Source(name, text), report):
            document.fits_schema = not check(document, "pack", report)
    return None if report.diagnostics else document


def parse_document(source: Source, report: Report, is_new: bool = True) -> Map | None:
    """A source that is not new has been accepted before, as in a saved game, and keeps any text that is cut short."""
    document = parse(source, report)
    if is_new and isinstance(document, Map):
        refuse_cut_texts(document, report)
    if document is None or isinstance(document, Map):
        return document
    raise Fault(document.place, "This file must be made of `key: value` lines.", "Start with a key such as `cards:`.")

"""Finds scenario files, and loads the packs that each scenario asks for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ..api.rules import Edits, Rules, load_named, named
from ..language.faults import Diagnostic, PackError, Report
from ..language.names import fold
from ..language.source import Source, Text
from ..packs import schemas
from ..packs.bundles import is_zip, read_zip
from ..packs.finder import (
    BUILT_IN,
    Desk,
    built_in,
    built_in_named,
    locate,
    parse_document,
    refuse_mixed,
)
from ..packs.nodes import Map, Seq
from ..packs.reader import decoded, read_source
from ..packs.storage import DISK, Storage, yaml_among


@dataclass(frozen=True)
class Scenario:
    """`faults` are those that keep it from running; a file that cannot be read is one scenario with no `body`."""

    name: str
    body: Map | None
    packs: tuple[tuple[Text, Path], ...] = ()
    faults: tuple[Diagnostic, ...] = ()


def built_in_folders() -> list[Path]:
    return [folder / "scenarios" for folder in built_in().values() if (folder / "scenarios").is_dir()]


def scenarios_in(paths: Iterable[Path], storage: Storage = DISK) -> Iterator[Scenario]:
    seen: set[Path] = set()
    for path in paths:
        report, files, zipped = Report(), list[Path](), list[Scenario]()
        with report.catching():
            if is_zip(path, storage):
                zipped = list(_zipped(path, storage))
            else:
                files = list(storage.yaml_files(path)) if storage.has_folder(path) else [path]
        report.raise_errors()
        yield from zipped
        for file in files:
            real = storage.real_path(file)
            if real not in seen:
                seen.add(real)
                yield from read_scenarios(file, among_others=storage.has_folder(path), storage=storage)


def _zipped(path: Path, storage: Storage) -> Iterator[Scenario]:
    """They can name their own pack and the built-in ones, and nothing on the disk."""
    bundle = read_zip(path, storage)
    for member in yaml_among(bundle.files):
        source = decoded(bundle.files[member], f"{path}/{member}")
        for scenario in read_scenarios(
            Path(source.name), among_others=True, source=source, is_new=bundle.is_new, storage=storage
        ):
            names = [
                name.reworded(BUILT_IN + fold(name).removeprefix(BUILT_IN))
                for name, _ in scenario.packs
                if built_in_named(name)
            ]
            own = [named(path)] * (len(names) < len(scenario.packs))
            yield replace(scenario, packs=tuple((each, Path()) for each in (*own, *names)))


def read_scenarios(
    file: Path, among_others: bool = False, source: Source | None = None, is_new: bool = True, storage: Storage = DISK
) -> Iterator[Scenario]:
    report, document = Report(), None
    with report.catching():
        source = source or read_source(file, str(file), storage)
        parsed = parse_document(source, report, is_new) or Map(Text.at("", source).place)
        refuse_mixed(parsed)
        document = parsed
    if (
        document is not None
        and among_others
        and all(key in schemas.schema("pack")["properties"] for key in document.written)
    ):
        return
    faulty = schemas.check(document, "scenario", report) if document is not None else []
    if (
        document is None
        or any(len(path) < 2 or path[0] != "scenarios" for path in faulty)
        or (report.failed and not faulty)
    ):
        yield Scenario(str(file), None, faults=report.diagnostics)
        return
    for position, body in enumerate(document["scenarios"]):
        if any(path[1] == position for path in faulty):
            own = Report()
            alone = Map(document.place)
            alone.put(document.written["scenarios"], _only(document["scenarios"], position))
            schemas.check(alone, "scenario", own)
            name = body.get("name") if isinstance(body, Map) else None
            yield Scenario(str(name) if isinstance(name, Text) else str(file), None, faults=own.diagnostics)
        else:
            names = [*document.several("with"), *body.several("with")]
            packs = tuple((own_pack(each, file, storage), file.parent) for each in names)
            yield Scenario(str(body["name"]), body, packs)


def _only(items: Seq, position: int) -> Seq:
    one = Seq(items.place)
    one.append(items[position])
    return one


def own_pack(name: Text, file: Path, storage: Storage) -> Text:
    """In a pack's `scenarios` folder, that pack's id means this copy of it."""
    header = file.parent.parent / "pack.yaml"
    if file.parent.name == "scenarios" and storage.has_file(header):
        with Report().catching():
            document = parse_document(read_source(header, str(header), storage), Report())
            written = document and document.section("pack").get("id")
            if isinstance(written, Text) and fold(written) == fold(name):
                return name.reworded("..")
    return name


def name_from(folder: Path, pack: str, storage: Storage = DISK) -> str:
    """How a scenario in that folder names a pack that is known to be there."""
    if not built_in_named(pack):
        return storage.way_to(folder, pack)
    if storage.has_file(folder / pack) or storage.has_folder(folder / pack):
        return BUILT_IN + fold(pack).removeprefix(BUILT_IN)
    return pack


def _identity(name: Text, folder: Path, storage: Storage) -> object:
    with Report().catching():
        return storage.real_path(locate(name, folder, storage=storage))
    return folder, name  # loading says what is wrong with it


class Shelf:
    """Loads each mix of packs once."""

    def __init__(
        self,
        extra: Iterable[tuple[Text, Path]] = (),
        edits: Edits | None = None,
        desk: Desk | None = None,
    ) -> None:
        self._extra, self._edits, self._desk = tuple(extra), edits, desk or Desk()
        self._loaded: dict[frozenset[object], Rules | PackError] = {}

    def rules_for(self, scenario: Scenario) -> Rules:
        return self.rules_with(scenario.packs)

    def rules_with(self, packs: Iterable[tuple[Text, Path]]) -> Rules:
        wanted = (*self._extra, *packs)
        key = frozenset(_identity(name, folder, self._desk.storage) for name, folder in wanted)
        if key not in self._loaded:
            try:
                self._loaded[key] = load_named(wanted, self._edits, self._desk)
            except PackError as error:
                self._loaded[key] = error
        loaded = self._loaded[key]
        if isinstance(loaded, PackError):
            raise PackError(loaded.diagnostics)
        return loaded


class OneRuleSet(Shelf):
    """Gives every scenario these rules, whatever packs it names."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def rules_for(self, scenario: Scenario) -> Rules:
        return self._rules

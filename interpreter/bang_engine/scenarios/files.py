"""Finds scenario files, and loads the packs that each scenario asks for."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ..api.paths import path_from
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
    yaml_files,
    yaml_members,
)
from ..packs.nodes import Map, Seq
from ..packs.reader import decoded, read_source


@dataclass(frozen=True)
class Scenario:
    """`faults` are those that keep it from running; a file that cannot be read is one scenario with no `body`."""

    name: str
    body: Map | None
    packs: tuple[tuple[Text, Path], ...] = ()
    faults: tuple[Diagnostic, ...] = ()


def built_in_folders() -> list[Path]:
    return [folder / "scenarios" for folder in built_in().values() if (folder / "scenarios").is_dir()]


def scenarios_in(paths: Iterable[Path]) -> Iterator[Scenario]:
    seen: set[Path] = set()
    for path in paths:
        report, files, zipped = Report(), list[Path](), list[Scenario]()
        with report.catching():
            if is_zip(path):
                zipped = list(_zipped(path))
            else:
                files = list(yaml_files(path)) if path.is_dir() else [path]
        report.raise_errors()
        yield from zipped
        for file in files:
            if file.resolve() not in seen:
                seen.add(file.resolve())
                yield from read_scenarios(file, among_others=path.is_dir())


def _zipped(path: Path) -> Iterator[Scenario]:
    """They can name their own pack and the built-in ones, and nothing on the disk."""
    bundle = read_zip(path)
    for member in yaml_members(bundle):
        source = decoded(bundle.files[member], f"{path}/{member}")
        for scenario in read_scenarios(Path(source.name), among_others=True, source=source, is_new=bundle.is_new):
            names = [
                name.reworded(BUILT_IN + fold(name).removeprefix(BUILT_IN))
                for name, _ in scenario.packs
                if built_in_named(name)
            ]
            own = [named(path)] * (len(names) < len(scenario.packs))
            yield replace(scenario, packs=tuple((each, Path()) for each in (*own, *names)))


def read_scenarios(
    file: Path, among_others: bool = False, source: Source | None = None, is_new: bool = True
) -> Iterator[Scenario]:
    report, document = Report(), None
    with report.catching():
        source = source or read_source(file, str(file))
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
            yield Scenario(str(body["name"]), body, tuple((own_pack(each, file), file.parent) for each in names))


def _only(items: Seq, position: int) -> Seq:
    one = Seq(items.place)
    one.append(items[position])
    return one


def own_pack(name: Text, file: Path) -> Text:
    """In a pack's `scenarios` folder, that pack's id means this copy of it."""
    header = file.parent.parent / "pack.yaml"
    if file.parent.name == "scenarios" and header.is_file():
        with Report().catching():
            document = parse_document(read_source(header, str(header)), Report())
            written = document and document.section("pack").get("id")
            if isinstance(written, Text) and fold(written) == fold(name):
                return name.reworded("..")
    return name


def name_from(folder: Path, pack: str) -> str:
    """How a scenario in that folder names a pack that is known to be there."""
    if built_in_named(pack):
        return BUILT_IN + fold(pack).removeprefix(BUILT_IN) if (folder / pack).exists() else pack
    return path_from(folder, pack) or Path(os.path.relpath(Path(pack).expanduser(), folder)).as_posix()


def _identity(name: Text, folder: Path) -> object:
    with Report().catching():
        return locate(name, folder).resolve()
    return folder, name  # loading says what is wrong with it


class Shelf:
    """Loads each mix of packs once."""

    def __init__(
        self,
        extra: Iterable[tuple[Text, Path]] = (),
        edits: Edits | None = None,
        desk: Desk | None = None,
    ) -> None:
        self._extra, self._edits, self._desk = tuple(extra), edits, desk
        self._loaded: dict[frozenset[object], Rules | PackError] = {}

    def rules_for(self, scenario: Scenario) -> Rules:
        return self.rules_with(scenario.packs)

    def rules_with(self, packs: Iterable[tuple[Text, Path]]) -> Rules:
        wanted = (*self._extra, *packs)
        key = frozenset(_identity(*each) for each in wanted)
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

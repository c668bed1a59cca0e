"""Finds scenario files, and loads the packs that each scenario asks for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ..api.rules import Edits, Rules, load_named
from ..language.faults import Diagnostic, PackError, Report
from ..language.names import fold
from ..language.source import Source, Text
from ..packs import schemas
from ..packs.finder import built_in, locate, parse_document, refuse_mixed, yaml_files
from ..packs.nodes import Map, Seq
from ..packs.reader import read_source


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
        report, files = Report(), [path]
        with report.catching():
            files = list(yaml_files(path)) if path.is_dir() else files
        report.raise_errors()
        for file in files:
            if file.resolve() not in seen:
                seen.add(file.resolve())
                yield from read_scenarios(file, among_others=path.is_dir())


def read_scenarios(file: Path, among_others: bool = False, source: Source | None = None) -> Iterator[Scenario]:
    report, document = Report(), None
    with report.catching():
        source = source or read_source(file, str(file))
        parsed = parse_document(source, report) or Map(Text.at("", source).place)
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
            yield Scenario(str(body["name"]), body, tuple((_own_pack(each, file), file.parent) for each in names))


def _only(items: Seq, position: int) -> Seq:
    one = Seq(items.place)
    one.append(items[position])
    return one


def _own_pack(name: Text, file: Path) -> Text:
    """In a pack's `scenarios` folder, that pack's id means this copy of it."""
    header = file.parent.parent / "pack.yaml"
    if file.parent.name == "scenarios" and header.is_file():
        with Report().catching():
            document = parse_document(read_source(header, str(header)), Report())
            written = document and document.section("pack").get("id")
            if isinstance(written, Text) and fold(written) == fold(name):
                return name.reworded("..")
    return name


def _identity(name: Text, folder: Path) -> object:
    with Report().catching():
        return locate(name, folder).resolve()
    return folder, name  # loading says what is wrong with it


class Shelf:
    """Loads each mix of packs once."""

    def __init__(self, extra: Iterable[tuple[Text, Path]] = (), edits: Edits | None = None) -> None:
        self._extra, self._edits = tuple(extra), edits
        self._loaded: dict[frozenset[object], Rules | PackError] = {}

    def rules_for(self, scenario: Scenario) -> Rules:
        wanted = (*self._extra, *scenario.packs)
        key = frozenset(_identity(*each) for each in wanted)
        if key not in self._loaded:
            try:
                self._loaded[key] = load_named(wanted, self._edits)
            except PackError as error:
                self._loaded[key] = error
        loaded = self._loaded[key]
        if isinstance(loaded, PackError):
            raise PackError(loaded.diagnostics)
        return loaded

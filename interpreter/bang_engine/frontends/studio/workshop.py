"""The pack as it is on the disk now, and the last good one."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ... import files
from ...api.records import Json
from ...api.rules import Rules, named
from ...language.faults import Diagnostic, PackError, Report
from ...language.names import fold
from ...language.source import Place, Source
from ...packs.book import HOLDERS
from ...packs.bundles import is_zip
from ...packs.changes import changed_ids
from ...packs.finder import Desk, pack_at, parse_document
from ...packs.nodes import Map
from ...protocol.refusals import Refusal
from ...scenarios.files import Scenario, Shelf, name_from, scenarios_in
from ...scenarios.runner import run
from ...scenarios.writing import scenario_file
from ...wording import Sentence
from ..following import Follower

Outline = list[tuple[int, str | None]]  # the first line of each entry of a file, and the card or rule that it is about


class Workshop:
    def __init__(self, path: Path, others: Sequence[str], scenario_files: Sequence[Path] = ()) -> None:
        self.path, self.others, self.follower = path, others, Follower([path, *scenario_files])
        self._scenario_files = scenario_files  # which are listed ahead of the pack's own
        self.rules: Rules | None = None
        self.shelf = self._new_shelf()
        self.faults: tuple[Diagnostic, ...] = ()
        self.is_broken, self.edited = False, list[str]()
        self.scenarios: list[Scenario] = []
        self._sources: dict[str, Source] = {}  # all that the page may be shown
        self._outlines: dict[str, Outline] = {}

    def _new_shelf(self) -> Shelf:
        wanted = [(each, Path()) for each in (*map(named, self.others), named(self.path))]
        return Shelf(wanted, desk=Desk(on_read=self.follower.follow))

    def reload(self) -> None:
        try:
            rules = (shelf := self._new_shelf()).rules_with(())
        except PackError as error:
            self.faults, self.is_broken = error.diagnostics, True
            self._outline({each.place.text.source for each in self.faults})
            return
        self._outlines.clear()
        self._outline(sources := pack_at(rules.book.packs, self.path).sources)
        self._sources |= {source.name: source for pack in rules.book.packs for source in pack.sources}
        if self.rules:
            changed = changed_ids(self.rules.book, rules.book)
            self.edited = [each for each in self.own if each in changed]
        else:  # the last card of the file that was saved last
            newest = sorted(sources, key=lambda each: os.path.getmtime(each.name) if os.path.exists(each.name) else 0)
            keys = [key for each in newest for _, key in self._outlines[each.name] if key]
            self.edited = [key for key in keys if key in rules.book.symbols.names][-1:]
        self.rules, self.shelf, self.faults, self.is_broken = rules, shelf, rules.warnings, False

    def _outline(self, sources: Iterable[Source]) -> None:
        """A file that is no longer YAML keeps the outline that it had."""
        for source in sources:
            with Report().catching():
                self._outlines[source.name] = sorted(
                    _entries(parse_document(source, Report())), key=lambda each: each[0]
                )

    @property
    def own(self) -> dict[str, Json]:
        """Where each card and rule stands that the pack defines or alters."""
        found: dict[str, Json] = {}
        for name, outline in self._outlines.items():
            found |= {key: {"file": name, "line": line} for line, key in outline if key and key not in found}
        return found

    def link(self, place: Place) -> Json:
        self._sources[place.file] = place.text.source
        return {"file": place.file, "line": place.position[0]}

    def source(self, name: str) -> str:
        if name not in self._sources:
            raise Refusal(
                "invalid_params", Sentence("general.verbatim", text="That is not a file of the loaded packs.")
            )
        return self._sources[name].text

    def shown(self, fault: Diagnostic) -> Json:
        above = [key for line, key in self._outlines.get(fault.place.file, ()) if line <= fault.place.position[0]]
        return (
            fault.as_json()
            | self.link(fault.place)
            | {"excerpt": fault.place.excerpt(), "card": next(reversed(above), None)}
        )

    def described(self, lang: str) -> Json:
        catalogue = self.rules and self.rules.catalogue(lang)
        return {
            "path": str(self.path),
            "id": self.rules and pack_at(self.rules.book.packs, self.path).id,
            "is_broken": self.is_broken,
            "faults": [*map(self.shown, self.faults)],
            "own": self.own,
            "edited": self.edited,
            "catalogue": catalogue,
        }

    def results(self) -> Iterator[Json]:
        """Runs the pack's scenarios, one for each item."""
        try:
            own = [self.path] if self.path.is_dir() or is_zip(self.path) else []
            self.scenarios = list(scenarios_in([*self._scenario_files, *own]))
        except PackError as error:
            self.scenarios = [Scenario(str(self.path), None, faults=error.diagnostics)]
        for scenario in self.scenarios:
            faults = [*map(self.shown, run(scenario, self.shelf).faults)]
            is_asked_for = scenario.body is not None and Path(scenario.body.place.file) in self._scenario_files
            yield {
                "name": scenario.name,
                "faults": faults,
                "opens": scenario.body is not None,
                "is_asked_for": is_asked_for,
            }

    def keep(self, name: str, scenario: Json, packs: Iterable[str]) -> Json:
        """Writes a new file, never over another. A pack that is no folder gets only the text."""
        folder = self.path / "scenarios"
        names = ["..", *dict.fromkeys(name_from(folder, each) for each in (*self.others, *packs))]
        text = scenario_file({"name": name, "with": names, **scenario})
        if not (self.path.is_dir() and folder.resolve().is_relative_to(self.path.resolve())):
            return {"file": None, "text": text}
        stem = re.sub(r"[\W_]+", "-", fold(name))[:60].strip("-") or "scenario"
        try:
            folder.mkdir(exist_ok=True)
            return {"file": str(files.write_beside(folder / f"{stem}.yaml", text)), "text": text}
        except (OSError, files.WriteError) as error:
            raise Refusal("storage_error", Sentence("general.verbatim", text=str(error))) from None


def _entries(document: Map | None) -> Iterator[tuple[int, str | None]]:
    for section, written in document.written.items() if document else ():
        assert document
        yield written.line + 1, None
        for key, inner in document.section(section).written.items():
            part, _, rest = key.partition(".")
            is_altered = section in ("change", "add") and part in HOLDERS
            yield inner.line + 1, key if section in HOLDERS else rest.partition(".")[0] if is_altered else None

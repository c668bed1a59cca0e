"""An author's files at one moment, and all that can be worked out from them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ..api.rules import Edits, Rules, named
from ..language.faults import Diagnostic, PackError
from ..packs.book import Ability
from ..packs.bundles import is_zip
from ..packs.finder import Desk, Pack, pack_at
from ..scenarios.files import Scenario, Shelf, name_from, scenarios_in
from ..scenarios.firing import Finding, explained
from ..scenarios.runner import Result, run
from ..scenarios.tracing import Passage, Trace
from .memory import Memory
from .outline import Outline, outline_of
from .zips import zipped

if TYPE_CHECKING:  # each is imported when it is needed, so that `bang check` and `bang test` start without them
    from .editor.edited_file import EditedFile
    from .sandbox.sandbox import Sandbox


@dataclass(frozen=True)
class Check:
    rules: Rules | None  # None if the packs have a fault
    diagnostics: tuple[Diagnostic, ...]  # the faults, or else the warnings


@dataclass(frozen=True)
class ScenarioRun:
    scenario: Scenario
    result: Result
    passages: Sequence[Passage]  # of its trace, if one was asked for and its table could be set

    def explain(self, name: str) -> dict[Ability, list[Finding]]:
        """Says when each ability of that card or rule fired, and why it did not. It needs a trace."""
        return explained(name, self.passages)


class Workspace:
    """`files` has the content of each file by its path, as in `{"pack.yaml": "...", "art/a.png": b"..."}`.

    A tool that works on the disk gives a `Desk` in its place. `packs` are loaded for everything that the workspace
    does. Each is a path or a built-in name, and the last is the path of the author's own.

    A workspace keeps what it has worked out, so each change of a file calls for a new one.
    """

    def __init__(
        self,
        files: Mapping[str, str | bytes] | Desk,
        packs: Sequence[str | Path] = (Path(),),
        edits: Edits | None = None,
    ) -> None:
        self._desk = files if isinstance(files, Desk) else Desk(Memory(files))
        self._edited_files: dict[Path, EditedFile] = {}
        self.storage = self._desk.storage
        self.packs = tuple(packs)
        self.shelf = Shelf([(named(each), Path()) for each in packs], edits, self._desk)

    # The packs

    def rules(self) -> Rules:
        """Loads the packs. Raises `PackError`."""
        return self.shelf.rules_with(())

    def check(self) -> Check:
        try:
            rules = self.rules()
        except PackError as error:
            return Check(None, error.diagnostics)
        return Check(rules, rules.warnings)

    @property
    def own_path(self) -> Path:
        return Path(self.packs[-1])

    def own_pack(self) -> Pack:
        """Raises `PackError`."""
        return pack_at(self.rules().book.packs, self.own_path, self.storage)

    def outline(self) -> Outline:
        """Says where each card and rule stands in the author's own pack. Raises `PackError`."""
        return outline_of(self.own_pack().sources)

    def zipped(self) -> bytes:
        """Gives the author's own pack as a zip file. Raises `PackError` or `ValueError`."""
        return zipped(self.own_pack(), self.own_path, self.storage)

    # The scenarios

    def scenarios(self, paths: Iterable[Path] | None = None) -> Iterator[Scenario]:
        """Reads those at the paths, or else those of the author's own pack. Raises `PackError`."""
        return scenarios_in(self.own_scenario_paths() if paths is None else paths, self.storage)

    def own_scenario_paths(self) -> list[Path]:
        """A pack that is one file has no place for scenarios."""
        if self.storage.has_folder(self.own_path) or is_zip(self.own_path, self.storage):
            return [self.own_path]
        return []

    def run(self, scenario: Scenario, is_traced: bool = False) -> ScenarioRun:
        trace = Trace() if is_traced else None
        result = run(scenario, self.shelf, trace)
        return ScenarioRun(scenario, result, trace.passages if trace else ())

    def name_in_scenario(self, pack: str | Path) -> str:
        """Gives what a file in the `scenarios` folder of the author's own pack must call another pack."""
        return name_from(self.own_path / "scenarios", str(pack), self.storage)

    # The tools

    def file(self, path: str | Path) -> EditedFile:
        """Gives what answers an editor about that file. It is read with the pack that it lies in, not with `packs`."""
        from .editor.edited_file import EditedFile

        real = self.storage.real_path(Path(path))
        if real not in self._edited_files:
            self._edited_files[real] = EditedFile(real, self._desk)
        return self._edited_files[real]

    def sandbox(self, card: str | None = None) -> Sandbox:
        """Sets a table at which that card can be tried. Raises `PackError`."""
        from .sandbox.sandbox import Sandbox

        return Sandbox(self.shelf, card)

"""One reading of a file with its packs. It has no checker of its own, but listens to that of the packs."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from ...api.rules import Rules, named
from ...language.faults import Diagnostic, PackError, Report
from ...language.source import Source, Text
from ...language.symbols import Mention
from ...packs.finder import Desk, Pack, built_in_named, find
from ...packs.linker import link
from ...packs.merge import OpenBook
from ...packs.nodes import Map, Seq
from ...packs.schemas import DATA
from ...position import RuleError
from ...scenarios.files import Scenario, Shelf, own_pack, read_scenarios
from ...scenarios.runner import Playthrough
from .glossary import Glossary
from .recognition import HEADER, is_served, root_of, source_of
from .scalars import Scalar, document_of, holds_scenarios, scalars_of

_PackName = tuple[Text, Path]  # with the folder from which it is given


class Analysis:
    """`file` is a real path. With `is_ours`, it is read whatever it looks like.

    The desk hears of each file or folder whose change could alter what is found.
    """

    def __init__(self, file: Path, desk: Desk, is_ours: bool = False) -> None:
        for folder in file.parents:  # any of these may become its pack, or stop being it
            desk.on_read(folder / HEADER)
        self.file = file
        self.desk = desk
        self.root = root_of(file, desk)
        self.source = source_of(file, desk)
        self.is_ours = is_ours or is_served(file, desk)
        self.mentions: list[Mention] = []  # of every name in the code of the loaded packs
        self._document = document_of(self.source)
        self._report = Report()
        self._book: OpenBook | None = None  # as far as it could be read, even with faults
        self._rules: Rules | None = None
        if self.is_ours:
            with suppress(PackError):
                book = link(self._find_packs(), self._report, opened=self._listen_to)
                self._rules = Rules(book, interpreted=True)

    @cached_property
    def is_scenarios(self) -> bool:
        """Says whether the file holds scenarios, even if it does not parse."""
        if holds_scenarios(self._document) or "\nscenarios:" in f"\n{self.source.text}":
            return True
        return self.root != self.file and "scenarios" in self.file.relative_to(self.root).parts

    @cached_property
    def glossary(self) -> Glossary | None:
        return Glossary(self._book) if self._book else None

    @cached_property
    def scalars(self) -> list[Scalar]:
        return list(scalars_of(self._document))

    @property
    def sources(self) -> list[Source]:
        """Gives those of all the loaded packs."""
        if not self._book:
            return []
        return [source for pack in self._book.packs for source in pack.sources]

    @cached_property
    def pack(self) -> str:
        """Gives the id of the pack that the file is a part of. For scenarios it is empty."""
        return next((each.pack for each in self.sources if self.path_of(each) == self.file), "")

    def path_of(self, source: Source) -> Path | None:
        """Gives the real path of a source. A built-in one is named from the package's data."""
        path = DATA / source.name
        if Path(source.name).is_absolute() or self.desk.storage.has_file(path):
            return self.desk.storage.real_path(path)
        return None

    def faults(self) -> list[Diagnostic]:
        """A scenario is read, and its table is set. Whether it passes is for `bang test` to say."""
        if not self.is_ours:
            return []
        if not self.is_scenarios:
            return list(self._report.diagnostics)
        scenarios = list(read_scenarios(self.file, source=self.source, storage=self.desk.storage))
        # The rules at hand have the packs of all its scenarios, so they serve only if those are the same for each.
        is_one_mix = len({each.packs for each in scenarios if each.body}) == 1
        shared_rules = self._rules if is_one_mix else None
        shelf = Shelf(desk=self.desk)
        faults: list[Diagnostic] = []
        for scenario in scenarios:
            faults += scenario.faults
            faults += self._faults_at_table(scenario, shared_rules, shelf)
        return faults

    def _faults_at_table(self, scenario: Scenario, rules: Rules | None, shelf: Shelf) -> list[Diagnostic]:
        if scenario.body is None:
            return []
        try:
            Playthrough(rules or shelf.rules_for(scenario).interpreted, scenario.body).read_all()
        except RuleError as error:
            return [Diagnostic(scenario.body.place, error.message, "\n".join(error.chain))]
        except PackError as error:
            faults = list(error.diagnostics)
            if all(each.place.text.source is not self.source for each in faults):
                start = Text.at("", self.source).place
                message = "These scenarios are not checked until their packs load."
                faults.append(Diagnostic(start, message, str(faults[0].place), "warning"))
            return faults
        return []

    def _listen_to(self, book: OpenBook) -> None:
        book.symbols.witness = self.mentions.append
        self._book = book

    def _find_packs(self) -> list[Pack]:
        """The finder tells of the author's packs that it reads. Missing and built-in ones must be followed too."""
        names = self._wanted_packs()
        packs = find(names, self._report, desk=self.desk)
        for pack in packs:
            for origin in pack.origins:
                self.desk.on_read(origin)
                names += self._required_by(pack, origin)
        for name, folder in names:
            if not built_in_named(name):
                with suppress(ValueError, RuntimeError):  # the finder has said that there is no such pack
                    self.desk.on_read(folder / self.desk.storage.typed_path(name))
        return packs

    def _wanted_packs(self) -> list[_PackName]:
        if not self.is_scenarios:
            return [(named(self.root), Path())]
        names = _names_under_with(self._document) if self._document else []
        return [(own_pack(name, self.file, self.desk.storage), self.file.parent) for name in names]

    def _required_by(self, pack: Pack, origin: Path) -> list[_PackName]:
        folder = origin if self.desk.storage.has_folder(origin) else origin.parent
        names = (name for document in pack.documents for name in document.section("pack").several("requires"))
        return [(name, folder) for name in names if isinstance(name, Text)]


def _names_under_with(document: Map) -> list[Text]:
    """Gives the packs that a file of scenarios names, for all of them or for one."""
    names = document.several("with")
    scenarios = document.get("scenarios")
    if isinstance(scenarios, Seq):
        for scenario in scenarios:
            if isinstance(scenario, Map):
                names += scenario.several("with")
    return [name for name in names if isinstance(name, Text)]

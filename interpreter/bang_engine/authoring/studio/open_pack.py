"""The pack that the studio has open: its faults as it is now, and all else from its last version that loaded."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from ...api.rules import Rules
from ...language.faults import Diagnostic, PackError
from ...language.source import Source
from ...packs.changes import changed_ids
from ...scenarios.files import Scenario
from ..outline import Outline, card_at, outline_of
from ..workspace import Workspace
from .links import Links
from .records import Link, ShownFault, ShownPack, ShownResult


class OpenPack:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace  # the last that loaded, or else the first
        self.rules: Rules | None = None
        self.is_broken = False
        self.edited: list[str] = []  # the cards and rules that the last save has changed
        self.scenarios: list[Scenario] = []  # as they were when they last ran
        self.links = Links()
        self._id: str | None = None
        self._diagnostics: tuple[Diagnostic, ...] = ()
        self._outline: Outline = {}
        self.reload(workspace)

    def reload(self, workspace: Workspace) -> None:
        check = workspace.check()
        self._diagnostics = check.diagnostics
        self.is_broken = check.rules is None
        if check.rules:
            self._take_up(workspace, check.rules)
        else:  # a file that is no longer YAML keeps the outline that it had
            self._outline |= outline_of(dict.fromkeys(each.place.text.source for each in check.diagnostics))

    def shown(self, lang: str) -> ShownPack:
        rules = self.rules
        return ShownPack(
            path=str(self.workspace.own_path),
            id=self._id,
            is_broken=self.is_broken,
            faults=[self._shown_fault(each) for each in self._diagnostics],
            own=self._own_cards(),
            edited=self.edited,
            catalogue=rules.catalogue(lang) if rules else None,
        )

    def run_scenarios(self, further_files: Sequence[Path] = ()) -> Iterator[ShownResult]:
        """Runs one scenario for each result that is taken. Those of the further files come first."""
        workspace = self.workspace
        try:
            self.scenarios = list(workspace.scenarios([*further_files, *workspace.own_scenario_paths()]))
        except PackError as error:
            self.scenarios = [Scenario(str(workspace.own_path), None, faults=error.diagnostics)]
        for scenario in self.scenarios:
            body = scenario.body
            yield ShownResult(
                name=scenario.name,
                faults=[self._shown_fault(each) for each in workspace.run(scenario).result.faults],
                opens=body is not None,
                is_asked_for=body is not None and Path(body.place.file) in further_files,
            )

    def _take_up(self, workspace: Workspace, rules: Rules) -> None:
        own_pack = workspace.own_pack()
        self.workspace = workspace
        self._id = own_pack.id
        self._outline = workspace.outline()
        for pack in rules.book.packs:
            self.links.add(pack.sources)
        if self.rules:
            changed = changed_ids(self.rules.book, rules.book)
            self.edited = [card for card in self._own_cards() if card in changed]
        else:
            self.edited = self._last_written_card(own_pack.sources, rules)
        self.rules = rules

    def _last_written_card(self, sources: Sequence[Source], rules: Rules) -> list[str]:
        """Gives a list with the last card of the file that was saved last, or an empty one if there is no card."""
        cards = []
        for source in sorted(sources, key=self._time_of_saving):
            for heading in self._outline[source.name]:
                if heading.card and heading.card in rules.book.symbols.names:
                    cards.append(heading.card)
        return cards[-1:]

    def _time_of_saving(self, source: Source) -> int:
        try:
            return self.workspace.storage.facts_of(Path(source.name)).modified
        except OSError:  # as for a member of a zip file
            return 0

    def _own_cards(self) -> dict[str, Link]:
        """Says where each card and rule stands that the pack defines or alters.

        Of several places, the last in the first file that has any counts.
        """
        links: dict[str, Link] = {}
        for file, headings in self._outline.items():
            of_earlier_files = set(links)
            for heading in headings:
                if heading.card and heading.card not in of_earlier_files:
                    links[heading.card] = Link(file=file, line=heading.line)
        return links

    def _shown_fault(self, fault: Diagnostic) -> ShownFault:
        link = self.links.to(fault.place)
        _, column = fault.place.position
        return ShownFault(
            **link,
            column=column,
            severity=fault.severity,
            message=fault.message,
            hint=fault.hint,
            excerpt=fault.place.excerpt(),
            card=card_at(self._outline, link["file"], link["line"]),
        )

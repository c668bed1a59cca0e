"""Prints how scenarios go, for `bang test` and `bang pack`."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Sequence

from ....api.game import Game
from ....authoring.workspace import ScenarioRun, Workspace
from ....language.names import fold, suggest
from ....scenarios.files import Scenario
from ....scenarios.firing import Finding, is_only_away
from ....scenarios.runner import Result
from ....scenarios.tracing import Passage, TraceWords, line_of
from ....scenarios.writing import as_yaml, table_of
from ....wording import ENGLISH, Sentence, Wording
from .errors import BadInput
from .output import say

_SHOWN_OF_A_PILE = 4  # cards


class ScenarioReport:
    """It tells of each failure. It also prints each trace if `is_traced`, and when the ability `why` fired."""

    def __init__(self, workspace: Workspace, is_traced: bool = False, why: str = "", lang: str = ENGLISH) -> None:
        self.workspace = workspace
        self.passed = 0
        self.failed = 0
        self._is_traced = is_traced
        self._why = _WhyReport(why, lang) if why else None
        self._told_faults: set[str] = set()

    def run_all(self, scenarios: Iterable[Scenario]) -> None:
        for scenario in scenarios:
            run = self.workspace.run(scenario, is_traced=self._is_traced or self._why is not None)
            if run.passages:
                self._print_trace_and_reasons(run)
            if run.result.passed:
                self.passed += 1
            else:
                self.failed += 1
                self._print_failure(run.result)
        if self._why:
            self._why.finish()

    def _print_trace_and_reasons(self, run: ScenarioRun) -> None:
        lines: list[str] = []
        if self._is_traced:
            words = TraceWords(run.passages[0].game)
            for passage in run.passages:
                lines += words.printed(passage)
        if self._why:
            lines += self._why.lines_for(run)
        if lines:
            say("\n".join(("", run.scenario.name, *lines)))

    def _print_failure(self, result: Result) -> None:
        """A pack's fault fails every scenario that loads it, and is told once."""
        faults = dict.fromkeys(map(str, result.faults))
        new_faults = [fault for fault in faults if fault not in self._told_faults]
        self._told_faults.update(new_faults)
        if new_faults:
            say(f"FAILED {result.name}")
        else:
            say(f"FAILED {result.name}, for the same reason")
        for fault in new_faults:
            say(textwrap.indent(fault, "  "))
        if result.game:
            _print_table(result.game)


def _print_table(game: Game) -> None:
    table = table_of(game.moment.position, game.moment.lens(0), longest_pile=_SHOWN_OF_A_PILE)
    for name, zone in game.rules.catalogue()["zones"].items():
        if zone["visible"] == "nobody" and zone["display"] != "pile":
            table.pop(name, None)
    say("  The table, with the tops of its piles:")
    say(textwrap.indent(as_yaml(table), "    "))
    if game.decision:
        say(f"  Open options: {'; '.join(map(str, game.decision.options))}")


class _WhyReport:
    """It says when the abilities of one card or rule fired, and why they did not."""

    def __init__(self, name: str, lang: str) -> None:
        self._name = name
        self._wording = Wording(lang)
        self._known_names: set[str] = set()
        self._without_its_card: list[list[str]] = []  # the lines of each such scenario, of which one is printed

    def lines_for(self, run: ScenarioRun) -> list[str]:
        for ability in run.passages[0].game.rules.book.abilities:
            self._known_names |= {ability.name, ability.holder.id}
        explained = run.explain(self._name)
        lines = []
        for ability, findings in explained.items():
            lines.append(f"  {ability.name}, {ability.timing} {ability.written['moment'].strip()}")
            lines += [self._line_of(finding, run.passages) for finding in findings]
        is_named = any(ability.holder.id in fold(str(run.scenario.body)) for ability in explained)
        if explained and not is_named and all(map(is_only_away, explained.values())):
            self._without_its_card.append(lines)
            return []
        return lines

    def finish(self) -> None:
        if self._known_names and fold(self._name) not in self._known_names:
            hint = suggest(self._name, self._known_names) or "Give its id."
            raise BadInput(f"No card or rule there has an ability `{self._name}`. {hint}")
        if self._without_its_card:
            title = self._wording("firing.without-its-card", count=len(self._without_its_card))
            say("\n".join(("", title, *self._without_its_card[0])))

    def _line_of(self, finding: Finding, passages: Sequence[Passage]) -> str:
        text = self._wording.say(_with_its_time(finding, passages))
        return f"    {text}  ({line_of(finding.place)})"


def _with_its_time(finding: Finding, passages: Sequence[Passage]) -> Sentence:
    is_about_all_passages = finding.passage < 0
    if is_about_all_passages:
        return finding.sentence
    move = passages[finding.passage].heading.partition(":")[0]
    if move:
        return Sentence("firing.after-move", move=move, finding=finding.sentence)
    return Sentence("firing.at-the-start", finding=finding.sentence)

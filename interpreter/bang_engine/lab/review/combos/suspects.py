"""Keeps the findings of a search among combinations: one for each set of the pack's cards, and only so many."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from ....api.records import Json
from ....scenarios.files import OneRuleSet
from ....scenarios.recording import played_through, recorded
from ....scenarios.runner import Result, run
from ....scenarios.starting import scenario_of
from ....wording import Sentence
from ..faults import finding_of_error
from ..findings import Finding
from ..wording import names, some_names
from .bench import Bench
from .evidence import scenario_of_steps
from .growth import Coverage
from .pieces import Combo, Piece, ids_of
from .turn import Step, Turn

_MOST_FINDINGS = 8  # of one search. Their evidence is costly, and one broken card often makes many
_NO_WINNER: Json = {"expect": {"winners": []}}
_WORK_OF_A_RUN = 30_000
_WORK_OF_SHORTENING = 300_000
_WORK_OF_A_FAILURE = 500_000  # a move that loops takes its whole allowance

Describer = Callable[[tuple[str, ...]], Finding]  # makes a finding with those ids, but with no scenario


class Suspects:
    def __init__(self, bench: Bench) -> None:
        self.findings: list[Finding] = []
        self._bench = bench
        self._known: set[frozenset[str]] = set()
        self._unshown: list[Combo] = []
        self._own_rules = [kind for kind in bench.subject.items if kind.section == "rules"]

    def is_known(self, combo: Combo) -> bool:
        """Says whether the same cards of the pack have a finding already, perhaps beside other official ones."""
        return _own_ids(combo) in self._known

    def add(
        self, turn: Turn, steps: list[Step], describe: Describer | None = None, blamed: Piece | None = None
    ) -> None:
        """Plays the steps again as a scenario, which becomes the evidence. Without `describe`, they ended in a fault.

        The finding is about the combination of that turn, unless another piece is `blamed`.
        """
        bench = self._bench
        combo = (blamed,) if blamed else turn.deal.combo
        if not (_own_ids(combo) or self._own_rules):
            return
        if len(self.findings) == _MOST_FINDINGS:
            self._leave_unshown(combo)
            return
        scenario = scenario_of_steps(bench, turn, steps)
        only_the_moves = scenario | {"steps": [*scenario["steps"], _NO_WINNER]}
        bench.effort.spend(_WORK_OF_A_RUN)
        result = run(scenario_of(only_the_moves), OneRuleSet(bench.rules.audited))
        own_ids = _own_ids(combo) or self._rules_fired(result)
        if not own_ids or own_ids in self._known:
            return
        ids = (*sorted(own_ids - _own_ids(combo)), *self._in_order_of_play(ids_of(combo), steps))
        if result.error:
            bench.effort.spend(_WORK_OF_A_FAILURE)
            failure = finding_of_error(bench.subject, result.error, only_the_moves | {"audit": True})
            self.findings.append(replace(failure, ids=failure.ids or ids))
        elif describe is None:
            return  # the move was only too slow for a search
        elif played_through(bench.rules, scenario):
            bench.effort.spend(_WORK_OF_SHORTENING)
            self.findings.append(replace(describe(ids), scenario=recorded(bench.rules, scenario)))
        else:
            self._leave_unshown(combo)
        self._known.add(own_ids)

    def _in_order_of_play(self, ids: tuple[str, ...], steps: list[Step]) -> list[str]:
        """Those that he does not play or use come last."""
        played = [self._bench.book.abilities[step.play[0]].holder.id for step in steps if step.play]
        return list(dict.fromkeys([*(each for each in played if each in ids), *ids]))

    def _rules_fired(self, result: Result) -> frozenset[str]:
        """Official cards alone are the pack's affair only if one of its rules takes part."""
        fired = result.game.moment.position.fired if result.game else set()
        holders = {self._bench.book.abilities[index].holder for index in fired}
        return frozenset(kind.id for kind in self._own_rules if kind in holders)

    def _leave_unshown(self, combo: Combo) -> None:
        self._unshown.append(combo)
        if _own_ids(combo):
            self._known.add(_own_ids(combo))

    def left_out(self, coverage: Coverage) -> Iterator[Sentence]:
        if self._bench.failures:
            yield Sentence("review.combos-no-table")
        if self._unshown:
            example = names(ids_of(self._unshown[0]))
            yield Sentence("review.combos-unshown", count=len(self._unshown), example=example)
        if coverage.untried:
            yield Sentence("review.combos-untried", names=some_names([piece.kind.id for piece in coverage.untried]))
        elif not coverage.has_all_triples:
            yield Sentence("review.combos-some-triples")


def searched(key: str, coverage: Coverage, players: int) -> Sentence:
    """Says how many combinations a search has tried."""
    singles, pairs, triples, larger = coverage.tried.values()
    counts = Sentence("review.combos-counts", singles=singles, pairs=pairs, triples=triples, larger=larger)
    return Sentence(key, players=players, counts=counts)


def _own_ids(combo: Combo) -> frozenset[str]:
    return frozenset(piece.kind.id for piece in combo if piece.is_own)

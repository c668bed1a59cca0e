"""Plays random games against the invariants, as `bang fuzz` does, and reports what stops them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from ...api.records import Json
from ...api.rules import Rules
from ...bots.cutoff import Cutoff
from ...position import Allowance, RuleError
from ...wording import Sentence
from ..fuzzing import reproduction
from ..simulation import Setting, game_seed, play
from ..tallies import Tally
from .effort import SECOND, Effort, work_of_move
from .findings import Finding, FindingKind, GameToWatch, SearchResult
from .subject import Subject
from .wording import names

USUAL_WORK = 3 * SECOND

_MOST_FAULTS = 3  # that are different
_WORK_OF_AN_AUDIT = 25  # the invariants are checked after each move


class _EffortSpent(Exception):
    """It ends even a game that is under way, since one game of a slow pack could take minutes."""


@dataclass(slots=True, kw_only=True)
class _PaidAllowance(Allowance):
    """Unlike a search's, it never shrinks, so each fault is a real game's."""

    effort: Effort

    def note_move(self, steps_left: int, is_fault: bool) -> None:
        self.effort.spend(work_of_move(self.steps - steps_left) + _WORK_OF_AN_AUDIT)
        if self.effort.is_spent and not is_fault:
            raise _EffortSpent


def search(subject: Subject, effort: Effort) -> SearchResult:
    tally = Tally()
    findings: dict[tuple[FindingKind, tuple[str, ...]], Finding] = {}
    endless_game: GameToWatch | None = None
    for game, error in _games(subject, effort, tally):
        if error is None:
            endless_game = endless_game or game
            continue
        finding = finding_of_error(subject, error, None)
        key = finding.kind, tuple(sorted(finding.ids))
        if key not in findings:
            scenario = reproduction(subject.rules.audited, game.players, game.seed)
            findings[key] = finding_of_error(subject, error, scenario, None if scenario else game)
        if len(findings) == _MOST_FAULTS:
            break
    found = [*findings.values()]
    if endless_game:
        sentence = Sentence(
            "review.fault-unfinished", count=tally.unfinished, games=tally.games, limit=Cutoff.MOST_CHOICES
        )
        found.append(Finding(FindingKind.STALL, (), (sentence,), game=endless_game))
    searched = Sentence("review.fault-searched", count=tally.games, sizes=subject.rules.table_sizes)
    return SearchResult(tuple(found), (searched,))


def _games(subject: Subject, effort: Effort, tally: Tally) -> Iterator[tuple[GameToWatch, RuleError | None]]:
    """Gives each game that fails, with its fault, or that does not end."""
    rules = Rules(subject.rules.book, audit=True)
    rules.engine.allowance = _PaidAllowance(effort=effort)
    setting, sizes = Setting(rules), rules.table_sizes
    with suppress(_EffortSpent):
        for number in count():
            if effort.is_spent:
                return
            game = GameToWatch(sizes[number % len(sizes)], game_seed(0, number), "random")
            try:
                if not play(setting, game.players, game.seed, tally).finished:
                    yield game, None
            except RuleError as error:
                yield game, error


def finding_of_error(
    subject: Subject, error: RuleError, scenario: Json | None, game: GameToWatch | None = None
) -> Finding:
    """Its scenario fails, as the game did."""
    running = [link.rpartition(": ")[2].partition(".")[0] for link in error.chain]
    own = {kind.id for kind in subject.items}
    ids = tuple(dict.fromkeys(name for name in running if name in own))
    kind = FindingKind.LOOP if error.is_endless else FindingKind.FAULT
    sentences = [Sentence("review.fault-endless" if error.is_endless else "review.fault-error", message=error.message)]
    if ids:
        sentences.append(Sentence("review.fault-running", names=names(ids)))
    if scenario:
        sentences.append(Sentence("review.fault-scenario"))
    return Finding(kind, ids, tuple(sentences), scenario, game, {"message": error.message})

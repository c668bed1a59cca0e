"""Watches a pack's cards in games. It tells what each one did, and finds those that never have any effect."""

from __future__ import annotations

from dataclasses import dataclass

from ....packs.book import Kind
from ....wording import Sentence
from ..effort import SECOND, Effort
from ..findings import Finding, SearchResult
from ..subject import Subject
from ..wording import Part, some_names
from .activities import Activity, Occasion, activity_of
from .narration import Narrator
from .powers import Power
from .study import Study
from .verdicts import Verdicts

__all__ = ["USUAL_WORK", "Activity", "ActivityResult", "Occasion", "search"]

USUAL_WORK = 10 * SECOND

_ORDINARY_SHARE = 0.3  # of the effort, at most
_PLAYING_SHARE = 0.85  # the rest is kept for the evidence and the wording
_GAMES_EACH = 60  # ordinary games for each item, at the usual effort
_CERTAINTY = 10  # times the chances that are needed to call a power dead, at which the usual effort stops
_WORDING_WORK = 2_000  # for the lines of one item
_LEAST_EVIDENCE_WORK = SECOND // 25


@dataclass(frozen=True)
class ActivityResult(SearchResult):
    activities: tuple[Activity, ...] = ()  # one for each item of the subject, in its order


def search(subject: Subject, effort: Effort) -> ActivityResult:
    if not subject.items or not subject.rules.table_sizes:
        return ActivityResult((), (Sentence("review.activity-searched-nothing"),))
    study = Study(subject, effort)
    scale = max(effort.work / USUAL_WORK, 1)
    study.play_ordinary_games(round(_GAMES_EACH * scale), until=int(effort.work * _ORDINARY_SHARE))
    until = int(effort.work * _PLAYING_SHARE) - _WORDING_WORK * len(subject.items)
    study.play_arranged_games(_CERTAINTY * scale, until)

    narrator = Narrator(subject.rules)
    effort.spend(_WORDING_WORK * len(subject.items))
    activities = tuple(activity_of(item, study.powers, study.census, narrator) for item in subject.items)
    verdicts = study.verdicts
    dead = {item: powers for item in subject.items if (powers := verdicts.dead(item))}
    excused = [item for item in dead if verdicts.is_excused(item)]
    unseen = [item for item in subject.items if len(verdicts.suspects(item)) > len(dead.get(item, ()))]
    findings = _findings(verdicts, {item: powers for item, powers in dead.items() if item not in excused}, effort)

    searched = [Sentence("review.activity-searched", count=study.ordinary_games, players=subject.players)]
    if study.arranged_games:
        searched.append(Sentence("review.activity-searched-arranged", count=study.arranged_games))
    left_out = [Sentence("review.activity-left-out-parts")]
    if unseen:
        left_out.append(Sentence("review.activity-left-out-unseen", names=_named(unseen)))
    if excused:
        left_out.append(Sentence("review.activity-left-out-excused", names=_named(excused)))
    return ActivityResult(findings, tuple(searched), tuple(left_out), activities)


def _findings(verdicts: Verdicts, dead: dict[Kind, list[Power]], effort: Effort) -> tuple[Finding, ...]:
    """Each gets an equal share of what is left for its evidence. It took more games than that to find each."""
    share = max(effort.left // max(len(dead), 1), _LEAST_EVIDENCE_WORK)
    findings = []
    for item, powers in dead.items():
        own_effort = Effort(share)
        findings.append(verdicts.finding(item, powers, own_effort))
        effort.spend(own_effort.spent)
    return tuple(findings)


def _named(items: list[Kind]) -> tuple[Part, ...]:
    return some_names([each.id for each in items])

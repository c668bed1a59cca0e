"""Finds the cards and characters of a pack that are strictly worse than an official one.

Each is brought to a normal form (`profiles`), in which two can be compared (`comparing`). One that is worse is
reported once a sample game has shown it (`demonstration`).
"""

from __future__ import annotations

from collections import deque

from ....api.records import Json
from ....language.faults import PackError
from ....packs.book import Kind
from ....position import RuleError
from ....wording import Sentence, has_sentence
from ..effort import SECOND, Effort
from ..findings import Finding, FindingKind, SearchResult
from ..subject import Subject
from ..wording import Name, some_names
from .comparing import Shortfall
from .demonstration import Demonstration
from .layout import Layout
from .ranking import SECTIONS, Dominance, Ranking
from .samples import props_among, samples_for

USUAL_WORK = 2 * SECOND

_TRUE_AS_THEY_STAND = ("reach", "ban", "toll", "gift", "leaving")  # these ways need no "in some cases"
_FAULT_WORK = SECOND // 4  # it may have run through all the steps of a move, where nothing counted them


def search(subject: Subject, effort: Effort) -> SearchResult:
    items = [each for each in subject.items if each.section in SECTIONS]
    ranking = Ranking(subject, effort)
    if not items or not ranking.officials:
        return SearchResult((), (Sentence("review.dominance-no-officials" if items else "review.dominance-no-cards"),))
    unread: list[Kind] = []
    unreached: list[Kind] = []
    suspects: list[Dominance] = []
    for kind in items:
        is_reached = effort.spent < effort.work // 2  # the other half is for the evidence
        profile = ranking.profile(kind) if is_reached else None
        dominances = ranking.dominances(profile) if profile else []
        if not is_reached or effort.is_spent:
            unreached.append(kind)
        elif profile is None:
            unread.append(kind)
        elif dominances and not _was_dominated(subject, kind, effort):
            suspects.append(dominances[0])
    compared = len(items) - len(unread) - len(unreached)
    scenarios = _scenarios(subject, ranking, suspects, effort)
    findings = [_finding(each, scenarios[each.worse.kind]) for each in suspects if each.worse.kind in scenarios]
    unshown = [each.worse.kind for each in suspects if each.worse.kind not in scenarios]
    left_out = (
        *_about("review.dominance-unshown", unshown),
        *_about("review.dominance-unread", unread),
        *_about("review.dominance-unreached", unreached),
        Sentence("review.dominance-blind-spot"),
    )
    searched = Sentence("review.dominance-searched", count=compared, officials=len(ranking.officials))
    return SearchResult(tuple(findings), (searched,), left_out)


def _was_dominated(subject: Subject, kind: Kind, effort: Effort) -> bool:
    """An official card that a pack alters is not that pack's flaw if it was the weaker one already."""
    if subject.adds(kind) or subject.plain is None:
        return False
    plain = Subject(subject.plain, kind.written.source.pack)
    ranking = Ranking(plain, effort)
    profiles = (ranking.profile(each) for each in plain.holders if each.id == kind.id)
    return any(ranking.dominances(each) for each in profiles if each)


def _scenarios(subject: Subject, ranking: Ranking, suspects: list[Dominance], effort: Effort) -> dict[Kind, Json]:
    """Gives a scenario for each card that a sample shows to be worse. They take turns, so none uses up the effort."""
    props = props_among([each for each in map(ranking.profile, ranking.officials) if each]) if suspects else None
    if props is None:
        return {}
    scenarios = {}
    waiting = deque((each.worse.kind, each.better.kind, samples_for(each, props)) for each in suspects)
    while waiting and not effort.is_spent:
        worse, better, samples = waiting.popleft()
        sample = next(samples, None)
        if sample is None:
            continue
        occasion, table = sample
        life = subject.rules.book.symbols.properties.get("life")
        printed_life = life.values[worse.index] if life else 0  # a card has 0 too
        layout = Layout(props, occasion, table, most_life=printed_life or table.life)
        try:
            scenario = Demonstration(subject.rules, layout, better, effort).scenario(worse)
        except PackError:  # the deck lacks the cards for this table
            scenario = None
        except RuleError:  # another search reports that
            effort.spend(_FAULT_WORK)
            continue
        if scenario:
            scenarios[worse] = scenario
        else:
            waiting.append((worse, better, samples))
    return scenarios


def _finding(dominance: Dominance, scenario: Json) -> Finding:
    worse, better = dominance.worse.kind.id, dominance.better.kind.id
    ways = {each.topic: _way(each) for each in dominance.shortfalls}
    if "less-cards" in ways:  # how the card that it costs is picked is then a detail
        ways.pop("pick", None)
    told = (
        Sentence("review.dominance-found", worse=Name(worse), better=Name(better), ways=tuple(ways.values())),
        Sentence("review.dominance-evidence", worse=Name(worse), better=Name(better)),
    )
    return Finding(FindingKind.DOMINATED, (worse,), told, scenario, facts={"better": better, "worse_in": list(ways)})


def _way(shortfall: Shortfall) -> Sentence:
    key = f"review.dominance-way-{shortfall.topic.replace('_', '-')}"
    way = Sentence(key if has_sentence(key) else "review.dominance-way-other")
    return (
        way
        if shortfall.is_always or shortfall.topic in _TRUE_AS_THEY_STAND
        else Sentence("review.dominance-at-times", way=way)
    )


def _about(key: str, kinds: list[Kind]) -> list[Sentence]:
    if not kinds:
        return []
    return [Sentence(key, cards=some_names([each.id for each in kinds]))]

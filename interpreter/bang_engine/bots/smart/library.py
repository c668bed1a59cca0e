"""Gets the findings for a rule set: from the package for official cards, and by probing or from the cache for others.

`python -m bang_engine.bots.smart.library` probes the official cards again.
"""

from __future__ import annotations

import json
from collections import ChainMap
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from platformdirs import user_cache_path

from ... import files
from ...api.rules import Rules, from_packs
from ...language.faults import PackError
from ...packs.book import Kind
from ...packs.changes import holders_touched, official_sets, reworked
from ...packs.finder import CORE
from ...position import Engine
from .findings import Findings, StoredFindings
from .knowledge import Knowledge
from .official import kinds_to_probe, probe_official, shipped_findings, unknown_cards
from .probing import RUNS, Prober
from .shelves import shelf_of

Progress = Callable[[float], None]  # it is told the share that is done
METHOD = 3  # goes up when probing changes, so that cached findings are not mixed with the new

_MOST_CARDS_PROBED_IN_FULL = 48  # more than these share the runs that so many would get
_FEWEST_RUNS = 8

_knowledge: WeakKeyDictionary[Rules, Knowledge] = WeakKeyDictionary()
_first_teachers: WeakKeyDictionary[Rules, Rules] = WeakKeyDictionary()


def knowledge_of(rules: Rules, progress: Progress = lambda share: None) -> Knowledge:
    """Gives what the bots know of these rules. The first call probes any cards of which they know nothing."""
    known = _knowledge.get(rules)
    if known is not None:
        return known
    engine = Rules(rules.book).engine if rules.is_audited else rules.engine  # no audit would allow a drill
    unofficial = _unofficial_findings(rules, engine, progress)
    stored = shipped_findings().cards | unofficial
    findings = {kind.id: Findings.from_json(stored[kind.id]) for kind in rules.book.kinds if kind.id in stored}
    return _knowledge.setdefault(rules, Knowledge(engine, findings, is_official=not unofficial, judge=engine))


def teach(rules: Rules, teachers: Sequence[Rules]) -> None:
    """Has the bots play these rules with what they know of those. On each card, the first that has it counts."""
    if rules in _knowledge:
        return
    taught = [knowledge_of(teacher) for teacher in teachers]
    all_findings = ChainMap(*(known.findings for known in taught))
    findings = {kind.id: all_findings[kind.id] for kind in rules.book.kinds if kind.id in all_findings}
    _knowledge[rules] = Knowledge(rules.engine, findings, taught[0].is_official, taught[0].judge)
    _first_teachers[rules] = teachers[0]


def teacher_of(rules: Rules) -> Rules:
    """Gives the rules that the bots take these to be."""
    return _first_teachers.get(rules, rules)


def official_checksum() -> str:
    """Gives a text that changes whenever the shipped findings or the way of probing do."""
    return f"{METHOD}-{shipped_findings().checksum[:8]}"


def _unofficial_findings(rules: Rules, engine: Engine, progress: Progress) -> StoredFindings:
    """Gives those that the package does not have, from memory if it can."""
    shelf = shelf_of(rules.fingerprint)
    with shelf.probing:
        if shelf.findings is None:
            shelf.findings = _cached_or_probed(rules, engine, progress) if unknown_cards(rules.book) else {}
        return shelf.findings


def _cached_or_probed(rules: Rules, engine: Engine, progress: Progress) -> StoredFindings:
    path = user_cache_path("bang-engine") / f"probed-{official_checksum()}-{rules.fingerprint}.json"
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):  # a damaged file is as good as none
        stored = json.loads(path.read_bytes())
        if stored["checksum"] == files.checksum(stored["cards"]):
            return dict(stored["cards"])
    found = _probed(rules, engine, progress)
    with suppress(OSError, files.WriteError):  # without a cache it is only slower
        path.parent.mkdir(parents=True, exist_ok=True)
        files.write(path, json.dumps({"cards": found, "checksum": files.checksum(found)}))
    return found


class _Baseline(NamedTuple):
    """A rule set without the user's last pack."""

    engine: Engine
    findings: StoredFindings  # the unofficial ones
    kinds: dict[str, Kind]  # by id
    touched: set[str]  # the ids of the cards that the last pack may have changed


def _probed(rules: Rules, engine: Engine, progress: Progress) -> StoredFindings:
    """A card that the user's last pack leaves as it was keeps its findings, lest noise pass for an effect."""
    kinds = unknown_cards(rules.book)
    found: StoredFindings = {}
    baseline = _baseline(rules, kinds, progress)
    if baseline:
        found = {kind.id: baseline.findings[kind.id] for kind in kinds if kind.id in baseline.findings}
        kinds = [kind for kind in kinds if kind.id in baseline.touched or kind.id not in baseline.kinds]

    runs = _runs_for_each(len(kinds))
    prober = Prober(engine, runs)
    baseline_prober = Prober(baseline.engine, runs) if baseline else None
    for done, kind in enumerate(kinds):
        progress(done / len(kinds))
        as_it_is = prober.probe(kind).to_json()
        as_it_was = None
        if baseline and baseline_prober and kind.id in baseline.kinds:
            as_it_was = baseline_prober.probe(baseline.kinds[kind.id]).to_json()
        if as_it_is != as_it_was:
            found[kind.id] = as_it_is
    return found


def _baseline(rules: Rules, unknown: list[Kind], progress: Progress) -> _Baseline | None:
    """Gives None if all the unknown cards are the last pack's own, or if the other packs do not load without it."""
    official = {*CORE, *official_sets()}
    users_packs = [pack for pack in rules.packs if pack not in official]
    if not users_packs:
        return None
    last = users_packs[-1]
    if all(kind.written.source.pack == last for kind in unknown if kind.index):
        return None
    try:
        before = from_packs([pack for pack in rules.book.packs if pack.id != last])
        return _Baseline(
            engine=before.engine,
            findings=_unofficial_findings(before, before.engine, progress),
            kinds={kind.id: kind for kind in kinds_to_probe(before.book)},
            touched=holders_touched(rules.book, reworked(before.book, rules.book)),
        )
    except PackError:  # the last pack may mend the others
        return None


def _runs_for_each(cards: int) -> int:
    if cards <= _MOST_CARDS_PROBED_IN_FULL:
        return RUNS
    return max(_FEWEST_RUNS, RUNS * _MOST_CARDS_PROBED_IN_FULL // cards)


if __name__ == "__main__":
    probe_official()

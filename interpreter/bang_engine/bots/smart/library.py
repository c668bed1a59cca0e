"""Where findings come from: the package for official cards, and probing or the user's cache for the others.

`python -m bang_engine.bots.smart.library` probes the official cards again.
"""

from __future__ import annotations

import json
from collections import ChainMap
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from platformdirs import user_cache_path

from ... import files
from ...api.rules import Rules, from_packs, load
from ...language.faults import PackError
from ...packs.book import Book, Kind
from ...packs.changes import digests, holders_touched, official_sets, reworked
from ...packs.finder import CORE
from ...position import Engine
from .findings import Findings
from .knowledge import Knowledge
from .probing import RUNS, Prober
from .shelves import shelf_of

Progress = Callable[[float], None]
OFFICIAL = Path(__file__).with_name("official.json")
METHOD = 3  # goes up when probing changes, so that cached findings are not mixed with the new
_PROBED_IN_FULL, _FEWEST_RUNS = 48, 8
_known: WeakKeyDictionary[Rules, Knowledge] = WeakKeyDictionary()
_first_teachers: WeakKeyDictionary[Rules, Rules] = WeakKeyDictionary()


@cache
def _official() -> dict[str, Any]:
    data: dict[str, Any] = json.loads(OFFICIAL.read_bytes())
    return data


def knowledge_of(rules: Rules, progress: Progress = lambda share: None) -> Knowledge:
    if (known := _known.get(rules)) is None:
        engine = Rules(rules.book).engine if rules.is_audited else rules.engine  # no audit would allow a drill
        stored = _official()["cards"] | (own := _own_findings(rules, engine, progress))
        found = {kind.id: Findings.from_json(stored[kind.id]) for kind in rules.book.kinds if kind.id in stored}
        known = _known.setdefault(rules, Knowledge(engine, found, not own, engine))
    return known


def teach(rules: Rules, teachers: Sequence[Rules]) -> None:
    """Has the bots play these rules with what they know of those. On each card, the first that has it counts."""
    if rules not in _known:
        taught = [knowledge_of(each) for each in teachers]
        findings = ChainMap(*(each.findings for each in taught))
        found = {kind.id: findings[kind.id] for kind in rules.book.kinds if kind.id in findings}
        _known[rules] = Knowledge(rules.engine, found, taught[0].is_official, taught[0].judge)
        _first_teachers[rules] = teachers[0]


def teacher_of(rules: Rules) -> Rules:
    """Gives the rules that the bots take these to be."""
    return _first_teachers.get(rules, rules)


def official_checksum() -> str:
    """Gives a text that changes whenever the shipped findings or the way of probing do."""
    return f"{METHOD}-{_official()['checksum'][:8]}"


def unknown_cards(book: Book) -> list[Kind]:
    """Those that are new, or that differ from the official ones or use something that does."""
    usual = set(_official()["digests"].split())
    touched = holders_touched(book, {key for key, digest in digests(book).items() if digest not in usual})
    return [kind for kind in _holders(book) if kind.id in touched or kind.id not in _official()["cards"]]


def _holders(book: Book) -> list[Kind]:
    """The first stands for the questions that no card asks."""
    return [kind for kind in book.kinds if kind.copies or kind.section in ("", "rules", "roles")]


def _own_findings(rules: Rules, engine: Engine, progress: Progress) -> dict[str, Any]:
    """Those that the package does not have."""
    with (shelf := shelf_of(rules.fingerprint)).lock:
        if shelf.findings is None:
            shelf.findings = _cached(rules, engine, progress) if unknown_cards(rules.book) else {}
        return shelf.findings


def _cached(rules: Rules, engine: Engine, progress: Progress) -> dict[str, Any]:
    path = user_cache_path("bang-engine") / f"probed-{official_checksum()}-{rules.fingerprint}.json"
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):  # anything else is probed again
        stored = json.loads(path.read_bytes())
        if stored["checksum"] == files.checksum(stored["cards"]):
            return dict(stored["cards"])
    found = _probed(rules, engine, progress)
    with suppress(OSError, files.WriteError):  # without a cache it is only slower
        path.parent.mkdir(parents=True, exist_ok=True)
        files.write(path, json.dumps({"cards": found, "checksum": files.checksum(found)}))
    return found


def _probed(rules: Rules, engine: Engine, progress: Progress) -> dict[str, Any]:
    """A card that the user's last pack leaves as it was keeps its findings, lest noise pass for an effect."""
    kinds, found, was = unknown_cards(rules.book), dict[str, Any](), dict[str, Kind]()
    official = {*CORE, *official_sets()}
    last = next((each for each in reversed(rules.packs) if each not in official), None)
    if last and any(kind.written.source.pack != last for kind in kinds if kind.index):
        with suppress(PackError):  # the last pack may mend the others
            before = from_packs([each for each in rules.book.packs if each.id != last])
            kept = _own_findings(before, before.engine, progress)
            was = {each.id: each for each in _holders(before.book)}
            touched = holders_touched(rules.book, reworked(before.book, rules.book))
            found = {kind.id: kept[kind.id] for kind in kinds if kind.id in kept}
            kinds = [kind for kind in kinds if kind.id in touched or kind.id not in was]
    runs = max(_FEWEST_RUNS, min(RUNS, RUNS * _PROBED_IN_FULL // (len(kinds) or 1)))
    prober, earlier = Prober(engine, runs), was and Prober(before.engine, runs)
    for done, kind in enumerate(kinds):
        progress(done / len(kinds))
        now = prober.probe(kind).to_json()
        if not (earlier and kind.id in was and earlier.probe(was[kind.id]).to_json() == now):
            found[kind.id] = now
    return found


def official_books() -> Iterator[Rules]:
    """The base game, each set by itself, and all together, since one set may add to another's cards."""
    sets = official_sets()
    yield from (load(*packs) for packs in ((), *([each] for each in sets), sets))


def probe_official() -> None:
    cards, known = dict[str, Any](), set[str]()
    for rules in official_books():
        prober, new = Prober(rules.engine), [kind for kind in _holders(rules.book) if kind.id not in cards]
        cards |= {kind.id: prober.probe(kind).to_json() for kind in new}
        known |= set(digests(rules.book).values())
        print(f"{rules.packs[-1]}: {len(new)} cards and rules", flush=True)
    lines = ",\n".join(f"{json.dumps(key)}:{json.dumps(each, separators=(',', ':'))}" for key, each in cards.items())
    head = f'"checksum":"{files.checksum(cards)}",\n"digests":"{" ".join(sorted(known))}"'
    files.write(OFFICIAL, f'{{{head},\n"cards":{{\n{lines}\n}}}}\n')


if __name__ == "__main__":
    probe_official()

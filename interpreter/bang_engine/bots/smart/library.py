"""Keeps what has been learnt of each rule set, in memory and in the user's cache folder."""

from __future__ import annotations

import hashlib
import json
import threading
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from pathlib import Path
from weakref import WeakKeyDictionary

from platformdirs import user_cache_path

from ... import files
from ...api.rules import Rules, from_packs
from ...packs.changes import changed_holders, is_official
from ...position import Engine
from .judge import Judge, Knowledge
from .learning import learn
from .material import Prices

_judges: OrderedDict[str, Judge] = OrderedDict()
_loaded_again: WeakKeyDictionary[Rules, Judge] = WeakKeyDictionary()
_MOST_KEPT = 32
_learning = threading.RLock()


def judge_of(rules: Rules, progress: Callable[[float], None] = lambda share: None) -> Judge:
    if (judge := _judges.get(rules.fingerprint)) is None:
        with _learning:
            judge = _judges.get(rules.fingerprint) or adopt(
                rules, _stored(rules) or _store(rules, _learn(rules, progress))
            )
    if judge.book is not rules.book:  # the same packs, loaded again, have zones and counters of their own
        with _learning:
            judge = _loaded_again[rules] = _loaded_again.get(rules) or judge.for_engine(_engine(rules))
    return judge


def adopt(rules: Rules, knowledge: Knowledge) -> Judge:
    with _learning:
        if rules.fingerprint not in _judges:
            _judges[rules.fingerprint] = Judge(_engine(rules), knowledge)
            if len(_judges) > _MOST_KEPT:
                _judges.popitem(last=False)
        return _judges[rules.fingerprint]


def _engine(rules: Rules) -> Engine:
    """The bot tries out tables that no game reaches, which an audit would refuse."""
    return Rules(rules.book).engine if rules.is_audited else rules.engine


def _learn(rules: Rules, progress: Callable[[float], None]) -> Knowledge:
    """A variant keeps what is known of the cards it leaves alone, lest learning's noise pass for its effect."""
    official = [pack for pack in rules.book.packs if is_official(pack)]
    if len(official) == len(rules.packs) or any(
        not is_official(each) and each.id in pack.requires for pack in official for each in rules.book.packs
    ):
        return learn(rules.engine, progress)
    plain = from_packs(official)
    changed = changed_holders(plain.book, rules.book)
    if changed is None:
        return learn(rules.engine, progress)
    old = judge_of(plain, lambda share: progress(share / 2)).knowledge
    if not changed:
        return old
    new = learn(rules.engine, lambda share: progress(0.5 + share / 2))
    new.effects |= {
        key: effect for key, effect in old.effects.items() if key[0] not in changed and key[3] not in changed
    }
    for learnt, known in (
        (new.prices.held, old.prices.held),
        (new.prices.in_play, old.prices.in_play),
        (new.prices.counters, old.prices.counters),
    ):
        learnt |= {name: price for name, price in known.items() if name not in changed}
    new.harms |= {name: harm for name, harm in old.harms.items() if name.split(".")[0] not in changed}
    return new


@cache
def _own_hash() -> str:
    """A change to the engine may change what would be learnt."""
    package = Path(__file__).parent.parent.parent
    layers = "bots", "position", "compiler", "machine", "lowering", "packs", "language"
    paths = sorted(path for layer in layers for path in (package / layer).rglob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:12]


def _path(rules: Rules) -> Path:
    return user_cache_path("bang-engine") / f"smart-{_own_hash()}-{rules.fingerprint}.json"


def _stored(rules: Rules) -> Knowledge | None:
    """Anything but what `_store` wrote is learnt again."""
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        stored = json.loads(_path(rules).read_bytes())
        if stored["checksum"] == files.checksum(data := stored["knowledge"]):
            effects = {tuple(key): effect for key, effect in data["effects"]}
            return Knowledge(effects, Prices(**data["prices"]), data["harms"])
    return None


def _store(rules: Rules, knowledge: Knowledge) -> Knowledge:
    path = _path(rules)
    data = {"effects": list(knowledge.effects.items()), "prices": asdict(knowledge.prices), "harms": knowledge.harms}
    with suppress(OSError, files.WriteError):  # without a cache it is only slower
        path.parent.mkdir(parents=True, exist_ok=True)
        files.write(path, json.dumps({"knowledge": data, "checksum": files.checksum(data)}))
    return knowledge

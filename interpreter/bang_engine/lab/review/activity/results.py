"""Reads from the journal what came of one use of an ability."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from ....language import types as t
from ....language.symbols import Counter
from ....position import Location, Run, entries
from ....wording import has_sentence
from .experiment import Use
from .powers import Powers


class Result(NamedTuple):
    """One kind of thing that came of it. `kind` names its sentence."""

    kind: str
    is_own: bool = False  # it happened to the ability's player, and not to others
    about: str = ""  # a counter, a field or the id of a card
    is_cost: bool = False

    @property
    def is_failure(self) -> bool:
        """Says whether it only tells why the use came to so little."""
        return self.kind in ("nothing", "answered", "prevented", "moved")


NOTHING = Result("nothing")


def entries_between(earlier: Run, later: Run) -> list[Any]:
    return later.journal.since(earlier.journal.length)


def results_of(use: Use, powers: Powers) -> dict[Result, int]:
    """Gives those of its cost and then those of its effect, each with its amount, which is 0 if it has none."""
    is_cost = not use.start.ability.blocks.get("declare")  # those steps come between the cost and the effect
    paid = _own_changes(use.unpaid, use.start, powers)
    results = {result._replace(is_cost=is_cost): amount for result, amount in paid.items()}
    for result, amount in _effect(use, powers).items():
        if result != NOTHING or is_cost or not paid:
            results[result] = results.get(result, 0) + amount
    return results


def _effect(use: Use, powers: Powers) -> dict[Result, int]:
    results = _own_changes(use.start, use.end, powers) | _to_the_event(use)
    if use.end.effects - use.start.effects:
        results[Result("temporary")] = 0
    if results:
        return results
    everything = entries_between(use.start, use.end)
    if any(type(each) is entries.Played and each.player != use.start.player for each in everything):
        return {Result("answered"): 0}
    borrowed = _changes(everything, use.start)  # the effect of another card has that card as its cause
    if borrowed:
        return borrowed
    if any(type(each) is entries.Moved for each in everything):
        return {Result("moved"): 0}
    explanations = [each for each in everything if type(each) is entries.Changed]
    if any(each.verb == "prevented" for each in explanations):
        return {Result("prevented"): 0}
    if explained := [each for each in explanations if _is_caused_by(each, use.start)]:
        return {Result("field", about=each.about): 0 for each in explained}
    return {Result("other") if use.end.changes != use.start.changes else NOTHING: 0}


def _is_caused_by(entry: Any, run: Run) -> bool:
    return entry.cause is None or entry.cause.name == run.name


def _own_changes(earlier: Run, later: Run, powers: Powers) -> dict[Result, int]:
    own = [each for each in entries_between(earlier, later) if _is_caused_by(each, earlier)]
    results = _changes(own, earlier)
    for counter, before, after in _hidden_counts(earlier, later, powers):
        if has_sentence(f"review.activity-result-{counter.name}"):
            results[Result(counter.name if after else "counter-set", about=counter.name)] = 0
        elif counter not in powers.core_counters:  # the others of those are the rules' own bookkeeping
            result, amount = _count(counter, before, after, is_own=False)
            results[result] = results.get(result, 0) + amount
    return results


def _hidden_counts(earlier: Run, later: Run, powers: Powers) -> Iterator[tuple[Counter, Any, Any]]:
    """Gives the counters that have changed with no word in the journal, and what each held before and after."""
    if earlier.counters != later.counters:
        for (counter, _), before, after in zip(
            powers.rules.engine.cells, earlier.counters, later.counters, strict=True
        ):
            if before != after and not counter.visible:
                yield counter, before, after
    for card, marks in later.marks.items():
        for counter, after in marks.items():
            before = earlier.marks.get(card, {}).get(counter, 0)
            if before != after and not counter.visible:
                yield counter, before, after


def _changes(journal: list[Any], run: Run) -> dict[Result, int]:
    """Adds up the gains and the losses apart, in the order in which they came."""
    results: dict[Result, int] = {}
    for entry in journal:
        for result, amount in _told_by(entry, run):
            results[result] = results.get(result, 0) + amount
    return results


def _told_by(entry: Any, run: Run) -> Iterator[tuple[Result, int]]:
    match entry:
        case entries.Moved(_, card, origin, to) if origin != to:
            is_itself = card is not None and card.face == run.face
            if is_itself and _holding(origin) == "front" and not to.owner:
                yield Result("spent"), 0
            elif _holding(origin) and not (is_itself and origin.zone is run.ability.origin):  # that is just the play
                yield Result(f"{_holding(origin)}-down", origin.owner == run.player), 1
            if _holding(to):
                yield Result(f"{_holding(to)}-up", to.owner == run.player), 1
        case entries.Counted(_, (counter, owner), _, before, after):
            yield _count(counter, before, after, is_own=owner == run.player)
        case entries.Revealed():
            yield Result("shown"), 0
        case entries.Left(_, leaver):
            yield Result("left", leaver == run.player), 0
        case entries.Entered():
            yield Result("entered"), 0
        case entries.Finished():
            yield Result("finished"), 0


def _count(counter: Counter, before: Any, after: Any, is_own: bool) -> tuple[Result, int]:
    if counter.type is not t.NUMBER:
        return Result("counter-set", about=counter.name), 0
    direction = "up" if after > before else "down"
    if counter.name == "life":
        return Result(f"life-{direction}", is_own), abs(after - before)
    return Result(f"counter-{direction}", about=counter.name), abs(after - before)


def _holding(location: Location) -> str:
    if not location.owner:
        return ""
    return "hand" if location.zone.name == "hand" else "front" if location.zone.active else ""


def _to_the_event(use: Use) -> dict[Result, int]:
    """Gives what it did to the event that it answered."""
    start, end = use.start, use.end
    if start.ability.timing == "instead":
        return {Result("replaced"): 0}
    if end.is_cancelled and not start.is_cancelled:
        return {Result("cancelled"): 0}
    changed = [name for name, value in end.fields.items() if (value or 0) != (start.fields[name] or 0)]
    return {Result("field", about=name): 0 for name in changed}

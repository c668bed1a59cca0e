"""Reads from the journal what came of one use of an ability."""

from __future__ import annotations

from collections import Counter as Tally
from typing import Any, NamedTuple

from ....language import types as t
from ....position import Location, entries
from .experiment import Use


class Result(NamedTuple):
    """One kind of thing that came of it. `kind` names its sentence."""

    kind: str
    is_own: bool = False  # it happened to the ability's player, and not to others
    about: str = ""  # a counter, a field or the id of a card


NOTHING = Result("nothing")


def entries_of(use: Use) -> list[Any]:
    return use.end.journal.since(use.start.journal.length)


def results_of(use: Use) -> dict[Result, int]:
    """Gives each with its amount, which is 0 if it has none."""
    everything = entries_of(use)
    own = [each for each in everything if each.cause is None or each.cause.name == use.start.name]
    results = _changes(own, use.start.player) | _to_the_event(use)
    if use.end.effects - use.start.effects:
        results[Result("temporary")] = 0
    if results:
        return results
    if any(type(each) is entries.Played and each.player != use.start.player for each in everything):
        return {Result("answered"): 0}
    borrowed = _changes(everything, use.start.player)  # the effect of another card has that card as its cause
    if borrowed:
        return borrowed
    if any(type(each) is entries.Moved for each in everything):
        return {Result("moved"): 0}
    explanations = [each for each in everything if type(each) is entries.Changed]
    if any(each.verb == "prevented" for each in explanations):
        return {Result("prevented"): 0}
    if explained := [each for each in explanations if each in own]:
        return {Result("field", about=each.about): 0 for each in explained}
    return {Result("other") if use.end.changes != use.start.changes else NOTHING: 0}


def _changes(journal: list[Any], player: int) -> dict[Result, int]:
    """Counts what each player has gained or lost in the end, so a card that comes and goes again is neither."""
    balances = Tally[tuple[str, int, str]]()  # by kind, player and counter
    results: dict[Result, int] = {}
    for entry in journal:
        match entry:
            case entries.Moved(_, _, origin, to):
                for location, sign in ((origin, -1), (to, 1)):
                    if kind := _holding(location):
                        balances[kind, location.owner, ""] += sign
            case entries.Counted(_, (counter, owner), _, before, after):
                if counter.name == "life":
                    balances["life", owner, ""] += after - before
                elif counter.type is t.NUMBER:
                    balances["counter", owner, counter.name] += after - before
                else:
                    results[Result("counter-set", about=counter.name)] = 0
            case entries.Revealed():
                results[Result("shown")] = 0
            case entries.Left(_, leaver):
                results[Result("left", leaver == player)] = 0
            case entries.Entered():
                results[Result("entered")] = 0
            case entries.Finished():
                results[Result("finished")] = 0
    for (kind, owner, counter_name), balance in balances.items():
        if balance:
            direction = "up" if balance > 0 else "down"
            result = Result(f"{kind}-{direction}", owner == player and kind != "counter", counter_name)
            results[result] = results.get(result, 0) + abs(balance)
    return results


def _holding(location: Location) -> str:
    if not location.owner:
        return ""
    return "hand" if location.zone.name == "hand" else "front" if location.zone.active else ""


def _to_the_event(use: Use) -> dict[Result, int]:
    """Gives what it did to the event that it answered."""
    start, end = use
    if start.ability.timing == "instead":
        return {Result("replaced"): 0}
    if end.is_cancelled and not start.is_cancelled:
        return {Result("cancelled"): 0}
    changed = [name for name, value in end.fields.items() if (value or 0) != (start.fields[name] or 0)]
    return {Result("field", about=name): 0 for name in changed}

"""Writes a change of the table into a draft.

A change has the form of a `set` step, as in `{"ann": {"life": 2}, "deck": [CARD]}`.
"""

from __future__ import annotations

import copy
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from ...api.records import Json
from ...api.rules import Rules
from ...scenarios.writing import SEAT_NAMES
from .drafts import Draft, Step


class _Holding(NamedTuple):
    """A zone or a counter."""

    player: str | None  # None for the table's own
    key: str


def drafts_with_change(draft: Draft, change: Json, rules: Rules) -> list[Draft]:
    """Gives the ways to write it, the neatest first.

    Before the first move it goes into the starting table, and after that it is a step.
    """
    if not draft.steps:
        changed = with_changed_start(draft, change, rules)
        return [changed, *_with_a_copy_freed(changed, change)]
    drafts = []
    last = draft.steps[-1].written
    if isinstance(last, dict) and "set" in last:
        both = copy.deepcopy(last["set"])
        _apply(change, table=both, seats=both, rules=rules)
        drafts.append(replace(draft, steps=draft.steps[:-1]).plus(Step({"set": both})))
    drafts.append(draft.plus(Step({"set": change})))
    return drafts


def with_changed_start(draft: Draft, change: Json, rules: Rules) -> Draft:
    """Puts the change into the starting table. A new role or character starts with his full life."""
    table = copy.deepcopy(draft.table)
    seats = table["players"]
    for name, value in change.items():
        is_recast = isinstance(value, dict) and ("role" in value or "character" in value)
        if is_recast and seats.get(name):
            seats[name].pop("life", None)
    _apply(change, table, seats, rules)
    return replace(draft, table=table)


def with_other_start(draft: Draft, players: int | None, phase: str | None, turn: str | None) -> Draft:
    """Sets the number of players, and how the first turn starts. Whatever is None stays as it is."""
    table = dict(draft.table)
    if phase:
        table["phase"] = phase
    if turn:
        table["turn"] = turn
    seats = table["players"]
    names = list(dict.fromkeys((*seats, *SEAT_NAMES)))[: players or len(seats)]
    table["players"] = {name: seats.get(name, {}) for name in names}
    # A scenario leaves out what goes without saying.
    if table.get("phase") == "play":
        del table["phase"]
    if table.get("turn") not in names[1:]:
        table.pop("turn", None)
    return replace(draft, table={key: value for key, value in table.items() if value is not None})


def _apply(change: Json, table: Json, seats: Json, rules: Rules) -> None:
    """Alters `table` and `seats` in place. What goes on a pile goes above what was there."""
    piles = {zone.name for zone in rules.book.symbols.zones.values() if zone.ordered}
    for key, value in change.items():
        if isinstance(value, dict):
            seats[key] = (seats.get(key) or {}) | copy.deepcopy(value)
        elif key in piles:
            table[key] = [*value, *_as_list(table.get(key))]
        else:
            table[key] = value


def _as_list(cards: Any) -> list[Any]:
    if isinstance(cards, list):
        return cards
    return [cards] if cards else []


def _with_a_copy_freed(draft: Draft, change: Json) -> Iterator[Draft]:
    """Gives each way to take one of the change's cards from where else the table has it, for want of a further copy."""
    changed = _holdings_of(change)
    added_ids = {_id_of(cards[-1]) for cards in changed.values() if isinstance(cards, list) and cards}
    for holding, cards in _zones_of(draft.table):
        if holding not in changed:
            first_old_card = 0
        elif holding.player is None:  # a pile's old cards lie under the new one
            first_old_card = 1
        else:
            continue
        for index in range(first_old_card, len(cards)):
            if _id_of(cards[index]) in added_ids:
                yield _without_card(draft, holding, index)


def _holdings_of(change: Json) -> dict[_Holding, Any]:
    holdings: dict[_Holding, Any] = {}
    for key, value in change.items():
        if isinstance(value, dict):
            holdings |= {_Holding(key, inner): held for inner, held in value.items()}
        else:
            holdings[_Holding(None, key)] = value
    return holdings


def _zones_of(table: Json) -> Iterator[tuple[_Holding, list[Any]]]:
    """Gives each list of cards in a starting table, the players' first."""
    for player, holder in (*table["players"].items(), (None, table)):
        for key, cards in (holder or {}).items():
            if isinstance(cards, list):
                yield _Holding(player, key), cards


def _without_card(draft: Draft, holding: _Holding, index: int) -> Draft:
    table = copy.deepcopy(draft.table)
    holder = table["players"][holding.player] if holding.player else table
    del holder[holding.key][index]
    return replace(draft, table=table)


def _id_of(card: Any) -> str:
    """A card is written as `ID`, as `ID/FACE`, or as a map with that under `card`."""
    written = card.get("card") if isinstance(card, dict) else card
    return str(written).partition("/")[0]

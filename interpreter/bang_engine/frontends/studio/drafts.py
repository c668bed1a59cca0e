"""What the sandbox holds: a scenario's table and the steps on it, as plain data that outlasts a reload."""

from __future__ import annotations

import copy
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ...api.records import Json
from ...api.rules import Rules
from ...language.source import Text
from ...packs.nodes import Map, Node, Seq, number
from ...scenarios.files import Scenario


@dataclass(frozen=True)
class Step:
    written: Any  # as in a scenario
    by: str = "author"  # or `bot`, or `file`


@dataclass(frozen=True)
class Draft:
    table: Json
    steps: tuple[Step, ...] = ()
    title: str = ""
    packs: tuple[tuple[Text, Path], ...] = ()  # that its scenario asks for
    spare: frozenset[str] = frozenset()  # cards that were handed out unasked
    bots: dict[str, str] = field(default_factory=dict)  # by player

    def plus(self, step: Step) -> Draft:
        return replace(self, steps=(*self.steps, step))


def of_scenario(scenario: Scenario) -> Draft:
    assert scenario.body is not None
    table = _plain(scenario.body)
    steps = tuple(Step(each, "file") for each in table["steps"])
    kept = {key: each for key, each in table.items() if key not in ("name", "note", "with", "steps")}
    return Draft(kept, steps, scenario.name, scenario.packs)


def _plain(node: Node) -> Any:
    if isinstance(node, Map):
        return {str(written): _plain(node[key]) if key in node else None for key, written in node.written.items()}
    if isinstance(node, Seq):
        return [*map(_plain, node)]
    return str(node) if number(node) is None else number(node)


def merged(table: Json, change: Json, rules: Rules, seats: Json) -> Json:
    """A table, or an earlier change, with a further one. What goes on a pile goes above what was there."""
    piles = {each.name for each in rules.book.symbols.zones.values() if each.ordered}
    for key, value in change.items():
        if isinstance(value, dict):
            seats[key] = (seats.get(key) or {}) | copy.deepcopy(value)
        else:
            table[key] = [*value, *_several(table.get(key))] if key in piles else value
    return table


def _several(cards: Any) -> list[Any]:
    return cards if isinstance(cards, list) else [cards] if cards else []


def restated(draft: Draft, change: Json, rules: Rules) -> Draft:
    """With the change in its starting table. A new role or character starts with his full life."""
    table = copy.deepcopy(draft.table)
    for name, seat in change.items():
        if isinstance(seat, dict) and seat.keys() & {"role", "character"}:
            (table["players"].get(name) or {}).pop("life", None)
    return replace(draft, table=merged(table, change, rules, table["players"]))


def freeing(draft: Draft, change: Json) -> Iterator[Draft]:
    """Itself, and then each way to take one of the change's cards from where the table has it, for want of a copy."""
    yield draft
    changed: dict[tuple[str | None, str], Any] = {
        (name, key): cards for name, seat in change.items() if isinstance(seat, dict) for key, cards in seat.items()
    }
    changed |= {(None, key): cards for key, cards in change.items() if not isinstance(cards, dict)}
    wanted = {_id(cards[-1]) for cards in changed.values() if isinstance(cards, list) and cards}
    for name, holder in (*draft.table["players"].items(), (None, draft.table)):
        for key, cards in (holder or {}).items():
            is_pile = name is None and (name, key) in changed  # its old cards lie under the new one
            for at, card in enumerate(cards if isinstance(cards, list) else ()):
                if _id(card) in wanted and (at > 0 if is_pile else (name, key) not in changed):
                    table = copy.deepcopy(draft.table)
                    del (table["players"][name] if name else table)[key][at]
                    yield replace(draft, table=table)


def _id(card: Any) -> str:
    return str(card.get("card") if isinstance(card, dict) else card).partition("/")[0]

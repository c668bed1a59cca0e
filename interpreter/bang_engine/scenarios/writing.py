"""Writes a position as a scenario's table."""

from __future__ import annotations

import textwrap
from typing import Any

import yaml

from ..api.lens import Lens
from ..api.records import Json
from ..language import types as t
from ..position import Position

# The players of a table that we set ourselves, clockwise from the one who has the turn.
SEAT_NAMES = ("ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal", "ida", "joe", "kim", "lee")

_LONGEST_STEP = 70


def table_of(position: Position, lens: Lens, longest_pile: int = 1000) -> Json:
    """Counters that hold cards are left out, since a scenario cannot state them."""
    players = {}
    for player in position.seats:
        alive = {} if player in position.players() else {"alive": False}
        players[lens.player(player)] = _holdings(position, lens, player, longest_pile) | alive
    return {"players": players, "turn": lens.player(position.turn), **_holdings(position, lens, 0, longest_pile)}


def _holdings(position: Position, lens: Lens, player: int, longest_pile: int) -> Json:
    symbols, holdings = lens.book.symbols, dict[str, Any]()
    for counter in symbols.counters.values():
        is_stated = counter.per == ("player" if player else "table") and t.CARD not in (counter.type, counter.type.item)
        if is_stated and ((value := position.counter(counter, player)) or counter.name == "life"):
            holdings[counter.name] = lens.data(counter.type, value)
    for zone in symbols.zones.values():
        if zone.per == ("player" if player else "table") and (cards := position.cards(zone, player)):
            written = [written_card(position, lens, card) for card in cards[: longest_pile if zone.ordered else None]]
            holdings[zone.name] = written[0] if zone.single else written
    return holdings


def written_card(position: Position, lens: Lens, card: int) -> Any:
    counters = position.marks.get(card, {}).items()
    marks = {
        each.name: lens.data(each.type, value) for each, value in counters if t.CARD not in (each.type, each.type.item)
    }
    for zone in (each for each in lens.book.symbols.zones.values() if each.per_card and position.cards(each, card)):
        marks[zone.name] = [written_card(position, lens, each) for each in position.cards(zone, card)]
    return {"card": str(lens.card(position.faces[card])), **marks} if marks else str(lens.card(position.faces[card]))


def flow(value: Any) -> str:
    """As YAML on one line."""
    return yaml.safe_dump([value], default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**6).strip()[
        1:-1
    ]


def as_yaml(scenario: Json) -> str:
    """A line for each player, key and step."""
    lines = []
    for key, value in scenario.items():
        if key == "players":
            lines += ["players:", *(f"  {flow(name)}: {flow(seat)}" for name, seat in value.items())]
        elif key == "steps":
            lines += ["steps:", *(line for step in value for line in _step_lines(step))]
        else:
            lines.append(f"{key}: {flow(value)}")
    return "\n".join(lines)


def scenario_file(*scenarios: Json) -> str:
    items = (f"  - {textwrap.indent(as_yaml(each), '    ').lstrip()}\n" for each in scenarios)
    return "scenarios:\n" + "\n".join(items)


def _step_lines(step: Any) -> list[str]:
    if not isinstance(step, dict) or len(flow(step)) <= _LONGEST_STEP:
        return [f"  - {flow(step)[1:-1] if isinstance(step, dict) else flow(step)}"]
    [(kind, facts)] = step.items()
    return [f"  - {kind}:", *(f"      {flow(key)}: {flow(value)}" for key, value in facts.items())]

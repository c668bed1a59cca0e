"""Words the interpreter's notes for an author: every event, ability and value, with its file and line."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from ..api.lens import Lens
from ..api.rules import Rules
from ..language import types as t
from ..language.definitions import Definition
from ..language.source import Place
from ..position import notes as n


def _line(place: Place) -> str:
    return f"{place.file}:{place.position[0]}"


class Tracer:
    def __init__(self, rules: Rules, names: tuple[str, ...], write: Callable[[str], None]) -> None:
        self.write, self.lens = write, Lens(rules.book, rules.texts("en"), names, 0)
        self.told: dict[str, str] = {}  # a value is told again only when it has changed
        self.notes: list[n.Note] = []

    def tell(self, heading: str = "") -> None:
        """All that happened since this was last called, and then the heading of what comes next."""
        for line in filter(None, map(self._note, self.notes)):
            self.write(f"  {line}")
        self.notes.clear()
        if heading:
            self.write(heading)

    def _shown(self, kind: t.Type | None, value: Any) -> str:
        if kind and kind.item:
            return f"[{', '.join(self._shown(kind.item, each) for each in value)}]"
        if kind == t.CARD:
            return str(self.lens.card(value.face)) if value else "none"
        if kind == t.ZONE:
            return " of ".join(filter(None, self.lens.place(value).values()))
        if (data := self.lens.data(kind, value)) is None:
            return "nobody" if kind == t.PLAYER else "none"
        return str(data).lower() if kind == t.TRUTH else str(data)

    def _call(self, definition: Definition, arguments: Sequence[Any]) -> str:
        given = zip(definition.parameters, arguments, strict=False)
        parts = (f"{each.preposition} {self._shown(each.type, value)}".strip() for each, value in given)
        return " ".join((definition.name, *parts))

    def _note(self, note: n.Note) -> str:
        match note:
            case n.Began(action, parts):
                return f"event    {self._call(action, parts)}  ({_line(action.form.place)})"
            case n.Used(ability, player):
                moment = f"{ability.timing} {ability.about.name}" if ability.about else ability.timing
                return (
                    f"ability  {ability.name} for {self._shown(t.PLAYER, player)}, {moment}  ({_line(ability.place)})"
                )
            case n.Reading():
                return self._reading(note)
            case n.Refused((ability, "condition", text)) if text and not ability.chosen and not ability.is_rule:
                return f"skipped  {ability.name}: not `{text.strip()}`  ({_line(text.place)})"
        return ""

    def _reading(self, reading: n.Reading) -> str:
        value, steps = reading.value, ""
        for each in reading.modifiers:
            change = f"{self._shown(value.gives, each.before)} to {self._shown(value.gives, each.after)}"
            steps += f"; {change} by {each.ability.name}, {_line(each.ability.place)}"
        call = self._call(value, reading.parts)
        line = f"value    {call} = {self._shown(value.gives, reading.result)}  ({_line(value.form.place)}{steps})"
        is_dull = value.gives == t.list_of(t.NAME) and not reading.result  # that a card has no other name
        is_news, self.told[call] = self.told.get(call, line * is_dull) != line, line
        return line if is_news else ""

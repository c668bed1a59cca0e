"""Words a traced program's notes for an author: every event, ability and value, with its file and line."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from ..api.lens import Lens
from ..api.readings import Reading, with_readings
from ..api.rules import Rules
from ..language import types as t
from ..language.source import Place
from ..language.typed import Definition
from ..machine.notes import Note
from ..machine.state import State


def _line(place: Place) -> str:
    return f"{place.file}:{place.position[0]}"


class Tracer:
    def __init__(self, rules: Rules, names: tuple[str, ...], write: Callable[[str], None]) -> None:
        self.program, self.write = rules._program, write
        self.lens = Lens(self.program, rules._in("en"), names, 0)
        self.told: dict[str, str] = {}  # a value is told again only when it has changed
        self.notes: list[Note] = []

    def tell(self, heading: str = "") -> None:
        """All that happened since this was last called, and then the heading of what comes next."""
        for each in with_readings(self.notes):
            if line := self._reading(each) if isinstance(each, Reading) else self._note(each):
                self.write(f"  {line}")
        self.notes.clear()
        if heading:
            self.write(heading)

    def _shown(self, s: State, kind: t.Type | None, value: Any) -> str:
        if kind and kind.item:
            return f"[{', '.join(self._shown(s, kind.item, each) for each in value)}]"
        if kind == t.CARD:
            return str(self.lens.card(s.faces[value])) if value else "none"
        if kind == t.ZONE:
            place = self.lens.place(value)
            return " of ".join(filter(None, (place["zone"], place["player"])))
        data = self.lens.data(kind, value)
        return (
            ("nobody" if kind == t.PLAYER else "none")
            if data is None
            else str(data).lower()
            if kind == t.TRUTH
            else str(data)
        )

    def _call(self, s: State, definition: Definition, arguments: Sequence[Any]) -> str:
        given = zip(definition.parameters, arguments, strict=False)
        parts = (f"{each.preposition} {self._shown(s, each.type, value)}".strip() for each, value in given)
        return " ".join((definition.name, *parts))

    def _note(self, note: Note) -> str:
        if note.kind == "action":
            action = self.program.actions[note.subject]
            return f"event    {self._call(note.state, action, note.facts)}  ({_line(action.form.place)})"
        ability = self.program.book.abilities[note.subject]
        if note.kind == "ability":
            moment = f"{ability.timing} {ability.about.name}" if ability.about else ability.timing
            holder = self._shown(note.state, t.PLAYER, note.facts[0])
            return f"ability  {ability.name} for {holder}, {moment}  ({_line(ability.place)})"
        reason, text, _ = note.facts
        if reason == "condition" and text and not ability.chosen and ability.holder.section != "rules":
            return f"skipped  {ability.name}: not `{text.strip()}`  ({_line(text.place)})"
        return ""

    def _reading(self, reading: Reading) -> str:
        s, value, steps = reading.state, reading.value, []
        for note in reading.modifiers:
            ability, (before, after) = self.program.book.abilities[note.subject], note.facts[2:]
            change = f"{self._shown(s, value.gives, before)} to {self._shown(s, value.gives, after)}"
            steps.append(f"; {change} by {ability.name}, {_line(ability.place)}")
        call = self._call(s, value, reading.arguments)
        result = self._shown(s, value.gives, reading.result)
        line = f"value    {call} = {result}  ({_line(value.form.place)}{''.join(steps)})"
        is_news, self.told[call] = self.told.get(call) != line, line
        return line if is_news else ""

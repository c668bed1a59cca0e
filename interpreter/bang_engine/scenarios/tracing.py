"""Keeps the interpreter's notes of a scenario, and words them: every event, ability and value, with its line."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ..api.game import Game
from ..language import types as t
from ..language.definitions import Definition
from ..language.source import Place
from ..position import notes as n

_NOTES_OF_A_FAULT = 2000  # a loop goes on as it began


def line_of(place: Place) -> str:
    return f"{place.file}:{place.position[0]}"


@dataclass(frozen=True)
class Passage:
    """One move or check, with the game after it and all that it set off. The first has no `heading`."""

    heading: str
    game: Game
    notes: tuple[n.Note, ...]
    is_cut: bool = False  # the move ended in a fault, and only its first notes are kept


class Trace:
    def __init__(self) -> None:
        self.notes: list[n.Note] = []  # the game and all its copies write here
        self.passages: list[Passage] = []

    def close(self, heading: str, game: Game) -> None:
        self.passages.append(Passage(heading, game.copy(), tuple(self.notes)))
        self.notes.clear()

    def close_at_fault(self, heading: str, game: Game) -> None:
        """Keeps no more of a failed move than somebody could read."""
        kept = tuple(self.notes[:_NOTES_OF_A_FAULT])
        self.passages.append(Passage(heading, game.copy(), kept, is_cut=len(kept) < len(self.notes)))
        self.notes.clear()


class TraceWords:
    def __init__(self, game: Game) -> None:
        self.lens = game.moment.lens(0, "en")
        self._told: dict[str, str] = {}  # a value is told again only when it has changed

    def lines(self, passage: Passage) -> Iterator[tuple[str, list[tuple[str, Place]]]]:
        """Each with the lines of YAML behind it, and what stands before each of those."""
        yield from filter(None, map(self._note, passage.notes))
        if passage.is_cut:
            yield "The rest of this move is left out.", []

    def printed(self, passage: Passage) -> Iterator[str]:
        yield from [f"> {passage.heading}"] * bool(passage.heading)
        for text, places in self.lines(passage):
            lines = "; ".join(before + line_of(place) for before, place in places)
            yield f"  {text}  ({lines})" if places else f"  {text}"

    def shown(self, kind: t.Type | None, value: Any) -> str:
        if kind and kind.item:
            return f"[{', '.join(self.shown(kind.item, each) for each in value)}]"
        if kind == t.CARD:
            return str(self.lens.card(value.face)) if value else "none"
        if kind == t.ZONE:
            place = self.lens.place(value)
            return " of ".join(filter(None, (place["zone"], place["player"])))
        if (data := self.lens.data(kind, value)) is None:
            return "nobody" if kind == t.PLAYER else "none"
        return str(data).lower() if kind == t.TRUTH else str(data)

    def call(self, definition: Definition, arguments: Sequence[Any]) -> str:
        given = zip(definition.parameters, arguments, strict=False)
        parts = (f"{each.preposition} {self.shown(each.type, value)}".strip() for each, value in given)
        return " ".join((definition.name, *parts))

    def _note(self, note: n.Note) -> tuple[str, list[tuple[str, Place]]] | None:
        match note:
            case n.Began(action, parts):
                return f"event    {self.call(action, parts)}", [("", action.form.place)]
            case n.Used(ability, player):
                moment = f"{ability.timing} {ability.about.name}" if ability.about else ability.timing
                return f"ability  {ability.name} for {self.shown(t.PLAYER, player)}, {moment}", [("", ability.place)]
            case n.Reading():
                return self._reading(note)
            case n.Refused((ability, "condition", text)) if text and not (
                ability.chosen or ability.is_rule or ability.is_passive
            ):
                return f"skipped  {ability.name}: not `{text.strip()}`", [("", text.place)]
        return None

    def _reading(self, reading: n.Reading) -> tuple[str, list[tuple[str, Place]]] | None:
        value, places = reading.value, [("", reading.value.form.place)]
        for each in reading.modifiers:
            change = f"{self.shown(value.gives, each.before)} to {self.shown(value.gives, each.after)}"
            places.append((f"{change} by {each.ability.name}, ", each.ability.place))
        call = self.call(value, reading.parts)
        line = f"value    {call} = {self.shown(value.gives, reading.result)}"
        whole = line + "".join(before for before, _ in places)
        is_dull = value.gives == t.list_of(t.NAME) and not reading.result  # that a card has no other name
        is_news, self._told[call] = self._told.get(call, whole * is_dull) != whole, whole
        return (line, places) if is_news else None

"""Reads an `expect`, and compares it with a game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from ..api.lens import Lens
from ..api.moves import Thing
from ..language import limits
from ..language import types as t
from ..language.source import Fault, Place, Report, fold
from ..language.symbols import Zone
from ..machine.journal import noted
from ..machine.state import State
from ..packs.nodes import Map, Node, Seq, number
from .vocabulary import Vocabulary, map_of, unknown_key

TABLE_KEYS = ("turn", "waiting", "winners", "event")
Reader = Callable[[State], Any]
# What is there instead, or None if all is as expected.
Comparison = Callable[[State, Lens], str | None]


@dataclass(frozen=True)
class Expectation:
    subject: str
    place: Place
    wanted: str
    compare: Comparison

    def failure(self, s: State, lens: Lens) -> Fault | None:
        s = s.copy()
        s.steps = limits.STEPS
        found = self.compare(s, lens)
        return (
            None
            if found is None
            else Fault(self.place, f"Expected {self.subject} to be {self.wanted}, but it is {found}.")
        )


def _written(node: Node) -> str:
    if isinstance(node, Map):
        return f"{{{', '.join(f'{key}: {_written(value)}' for key, value in node.entries())}}}"
    return f"[{', '.join(map(_written, node))}]" if isinstance(node, Seq) else str(node)


class Expectations:
    def __init__(self, words: Vocabulary, report: Report) -> None:
        self.words, self.symbols, self.report = words, words.book.symbols, report

    def read(self, entry: Map, player: int = 0, viewer: int = 0) -> list[Expectation]:
        """With a `viewer`, a zone holds only the cards that he knows."""
        if not entry.written:
            raise Fault(entry.place, "This expects nothing.", "State a fact, as in `expect: {bob: {life: 3}}`.")
        found, readers = [], self._readers(player, viewer)
        for key, written in entry.written.items():
            with self.report.catching():
                is_player = not player and key in map(fold, self.words.names)
                if player and not viewer and key == "sees" and key in entry:
                    found += self.read(map_of(entry[key]), 0, player)
                    continue
                if not is_player and key not in readers:
                    raise unknown_key(written, [*(() if player else self.words.names), *readers])
                if key not in entry:
                    raise Fault(written.place, f"`{written}` needs a value.", "For no cards, write `[]`.")
                if is_player:
                    found += self.read(map_of(entry[key]), self.words.player(written, written.place), viewer)
                else:
                    subject = f"{self.words.names[player - 1]}'s {written}" if player else str(written)
                    subject = f"what {self.words.names[viewer - 1]} sees of {subject}" if viewer else subject
                    found.append(Expectation(subject, entry[key].place, _written(entry[key]), readers[key](entry[key])))
        return found

    def _readers(self, player: int, viewer: int) -> dict[str, Callable[[Node], Comparison]]:
        """For each key that can be expected here, what makes a comparison of its value."""
        symbols, scalar = self.symbols, self._scalar
        readers: dict[str, Callable[[Node], Comparison]] = {}
        if player:
            readers["alive"] = partial(scalar, t.TRUTH, lambda s: s.is_in[player])
        else:
            readers["turn"] = partial(scalar, t.PLAYER, lambda s: s.turn)
            readers["waiting"] = partial(scalar, t.PLAYER, lambda s: s.question.player if s.question else 0)
            readers["winners"] = self._winners
        for key, counter in symbols.counters.items():
            if counter.per == ("player" if player else "table"):
                readers[key] = partial(scalar, counter.type, partial(_counter, counter.index + player))
        for key, zone in symbols.zones.items():
            if zone.per_player == bool(player):
                readers[key] = partial(self._zone, zone, partial(_cards, zone.index + player, viewer))
        for key, value in symbols.values.items():
            if [each.type for each in value.parameters] == [t.PLAYER] * bool(player) and not value.private:
                readers.setdefault(key, partial(scalar, value.gives, partial(_value, key, player)))
        return readers

    def _scalar(self, kind: t.Type | None, read: Reader, node: Node) -> Comparison:
        wanted = self.words.scalar(kind, node)

        def compare(s: State, lens: Lens) -> str | None:
            shown = lens.data(kind, noted(s, kind, read(s)))
            return (
                None
                if (read(s) or 0) == wanted
                else "none"
                if shown is None
                else str(shown).lower()
                if kind == t.TRUTH
                else str(shown)
            )

        return compare

    def _winners(self, node: Node) -> Comparison:
        wanted = sorted(self.words.scalar(t.PLAYER, each) for each in (node if isinstance(node, Seq) else [node]))
        return lambda s, lens: (
            None if list(s.winners or ()) == wanted else f"[{', '.join(lens.data(t.PLAYERS, s.winners or ()))}]"
        )

    def _zone(self, zone: Zone, held: Reader, node: Node) -> Comparison:
        count = number(node) if isinstance(node, str) else None
        if count is not None:
            return lambda s, _: None if len(held(s)) == count else str(len(held(s)))
        items = node if isinstance(node, Seq) else [] if isinstance(node, str) and fold(node) == "none" else [node]
        wanted = [self.words.marked_card(each) for each in items]

        def compare(s: State, lens: Lens) -> str | None:
            def fits(card: int, thing: Thing, marks: dict[int, int]) -> bool:
                return thing.is_card(lens.card(s.faces[card])) and all(
                    s.marks.get(card, {}).get(at, 0) == marks[at] for at in marks
                )

            # An empty list says that a pile is empty; as its top it would say nothing.
            cards = held(s)[: len(wanted) or None] if zone.ordered else held(s)
            left = list(cards)
            for thing, marks in (
                wanted if zone.ordered else sorted(wanted, key=lambda each: (not each[0].face, not each[1]))
            ):
                match = next((card for card in left[: 1 if zone.ordered else None] if fits(card, thing, marks)), None)
                if match is None:
                    break
                left.remove(match)
            else:
                if not left:
                    return None
            return f"[{', '.join(_described(s, lens, card) for card in cards[:12])}]"

        return compare


def _described(s: State, lens: Lens, card: int) -> str:
    marks = [f"{s.program.counters[index].name}: {value}" for index, value in s.marks.get(card, {}).items()]
    return f"{{card: {lens.card(s.faces[card])}, {', '.join(marks)}}}" if marks else str(lens.card(s.faces[card]))


def _counter(index: int, s: State) -> int:
    return s.counters[index]


def _value(key: str, player: int, s: State) -> Any:
    return s.program.value(key)(s, *([player] if player else []))


def _cards(zone: int, viewer: int, s: State) -> list[int]:
    return [card for card in s.zones[zone] if not viewer or s.known[card] >> viewer & 1]

"""Reads a `set` step, which changes the table in the middle of a scenario. No ability answers it."""

from __future__ import annotations

from dataclasses import dataclass

from ..api.game import Game
from ..api.moments import Moment
from ..api.moves import Thing
from ..language.faults import Fault, Report
from ..language.names import fold
from ..language.source import Place
from ..language.symbols import Counter, Zone
from ..packs.book import Kind
from ..packs.nodes import Map, Node
from ..position import Face, Position
from .vocabulary import SPARE, Vocabulary, map_of, unknown_key


@dataclass(frozen=True)
class _Wanted:
    thing: Thing
    kind: Kind
    marks: dict[Counter, int]
    place: Place


class Changes:
    def __init__(self, words: Vocabulary, entry: Map, report: Report) -> None:
        self.place, self._words, self._report = entry.place, words, report
        self._zones: dict[tuple[Zone, int], list[_Wanted]] = {}
        self._counters: dict[tuple[Counter, int], int] = {}
        if not entry.written:
            raise Fault(entry.place, "This sets nothing.", "Name a zone or a counter, as in `set: {bob: {life: 1}}`.")
        self._read(entry, 0)

    def _read(self, entry: Map, player: int) -> None:
        words, (zones, counters) = self._words, self._words.holdings(player)
        for key, written in entry.written.items():
            with self._report.catching():
                if not player and key in map(fold, words.names) and key in entry:
                    self._read(map_of(entry[key]), words.player(written, written.place))
                elif key in zones:
                    self._zones[zones[key], player] = [
                        self._wanted(zones[key], each) for each in words.items(zones[key], entry.several(key))
                    ]
                elif key in counters and key in entry:
                    self._counters[counters[key], player] = words.scalar(counters[key].type, entry[key])
                elif key in counters:
                    raise Fault(written.place, f"`{written}` needs a value.")
                else:
                    raise unknown_key(written, [*(() if player else words.names), *zones, *counters])

    def _wanted(self, zone: Zone, item: Node) -> _Wanted:
        thing, marks = self._words.marked_card(item)
        if self._words.loads(item):
            raise Fault(item.place, "A `set` step cannot lay cards on a card.", "Do that in the scenario's table.")
        return _Wanted(thing, self._words.kind_for(zone, thing, item.place), marks, item.place)

    def applied(self, game: Game) -> Game:
        position, engine, taken = game.moment.position.copy(), game.rules.engine, set[int]()
        for (zone, player), wanted in self._zones.items():
            location, found = engine.location(zone, player), dict[int, int]()
            for at, each in sorted(enumerate(wanted), key=lambda each: each[1].thing.face is None):
                taken.add(
                    found.setdefault(at, self._copy_of(each, game, position, position.cards(zone, player), taken))
                )
            for card in () if zone.ordered and wanted else position.cards(zone, player):
                pile = game.rules.book.kinds[position.names[card]].pile
                if card not in taken and pile:
                    position.put(card, engine.location(pile), under=True)
            for at in sorted(found, reverse=zone.ordered):
                if zone.ordered or position.location(found[at]) is not location:
                    position.put(found[at], location)
                position.set_marks(found[at], wanted[at].marks)
        for (counter, player), value in self._counters.items():
            position.set_counter(counter, player, value)
        position.ask_again()
        return Game.at(Moment(game.moment.record, position))

    def _copy_of(self, wanted: _Wanted, game: Game, position: Position, there: tuple[int, ...], taken: set[int]) -> int:
        """One that is there already, or else the lowest in its pile, or else any."""
        lens, kind = game.moment.lens(0), wanted.kind
        pile = position.cards(kind.pile)[::-1] if kind.pile else ()
        anywhere = () if kind.section in SPARE else range(1, len(position.faces))
        fitting = (card for card in (*there, *pile, *anywhere) if wanted.thing.is_card(lens.card(position.faces[card])))
        if card := next((each for each in fitting if each not in taken), 0):
            return card
        if kind.section in SPARE:
            return position.add_copy(Face.of(kind.index, 0, 0))
        raise Fault(wanted.place, f"There is no further copy of `{kind.id}`.", self._words.copies(kind))

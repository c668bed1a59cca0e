"""Sets a scenario's table, and starts a game there."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from ..api.game import Game
from ..api.moves import Thing
from ..api.rules import Rules
from ..api.saves import Record
from ..api.seating import player_names
from ..api.snapshots import Snapshot
from ..compiler.layout import EVERYBODY, WAIT
from ..language import limits
from ..language.source import Fault, Place, Report, Text, fold
from ..language.symbols import Zone
from ..machine import cards, driver, instances, journal
from ..machine.counters import set_marks
from ..machine.errors import RuleError, located
from ..machine.notes import Note
from ..machine.program import Program, look_of
from ..machine.state import NO_EVENT, State
from ..packs import schemas
from ..packs.book import Kind
from ..packs.nodes import Map, Node
from .expectations import TABLE_KEYS
from .vocabulary import Vocabulary, unknown_key

_PILES = ("deck", "discard")  # zones that the schema lists among a scenario's own keys
_SPARE = ("roles", "characters")  # any mix of these may sit at a table, so further copies are made


@dataclass
class _Wish:
    """A card that the scenario puts somewhere."""

    thing: Thing
    kind: Kind
    zone: int
    place: Place
    marks: dict[int, int]
    card: int = 0


def set_table(rules: Rules, body: Map, report: Report, notes: list[Note] | None = None) -> tuple[Game, Vocabulary]:
    """Raises `PackError` with every fault of the table."""
    with report.catching():
        table = _Table(rules, body, report)
        report.raise_errors()
        state = table.state()
    report.raise_errors()
    state.notes = notes
    _stage(state, table)
    origin = Snapshot(state, "play_phase" if body.word("phase", "play") == "play" else "turn", 0)
    return Game._at(Record(rules, table.words.names, origin, origin)), table.words


def _stage(s: State, table: _Table) -> None:
    s.steps = limits.STEPS
    calls = [("stage", ()), *(("retire", (player,)) for player in table.out)]
    try:
        if any(s.program.action(name)(s, 0, *arguments) is WAIT for name, arguments in calls):
            raise RuleError("Setting a scenario's table must not ask a player anything, or end the game.")
    except (RuleError, RecursionError) as error:
        raise located(error, s) from None
    for index, value in table.counters.items():
        s.counters[index] = value
    s.events, s.uses, s.queue, s.log = [NO_EVENT], {}, (), journal.START  # setting the table triggers nothing


class _Table:
    def __init__(self, rules: Rules, body: Map, report: Report) -> None:
        self.program, self.symbols, self.body, self.report = rules._program, rules._book.symbols, body, report
        seats = body["players"]
        if len(seats.written) < 2:
            raise Fault(body.written["players"].place, "A table needs at least 2 players.")
        self.words = Vocabulary(rules._book, self._names(seats))
        self.wishes: list[_Wish] = []
        self.counters: dict[int, int] = {}
        fixed = [fold(each) for each in schemas.schema("scenario")["properties"]["scenarios"]["items"]["properties"]]
        self._holdings(body, 0, [key for key in fixed if key not in _PILES])
        for player, key in enumerate(seats.written, 1):
            self._holdings(seats.section(key), player, ["alive"])
        self.out = tuple(at for at, key in enumerate(seats.written, 1) if not seats.section(key).flag("alive", True))
        self.turn = self.words.player(body["turn"], body["turn"].place) if "turn" in body else 1

    def _names(self, seats: Map) -> tuple[str, ...]:
        for key, written in seats.written.items():
            shared = [name for name, zone in self.symbols.zones.items() if not zone.per_player]
            shared += [name for name, counter in self.symbols.counters.items() if counter.per == "table"]
            if key in (*TABLE_KEYS, *shared):
                raise Fault(written.place, f"A player cannot be named `{written}`, which is a key of `expect`.")
            try:
                player_names([str(written)])
            except ValueError as error:
                raise Fault(written.place, str(error)) from None
        return tuple(map(str, seats.written.values()))

    def _holdings(self, entry: Map, player: int, fixed: list[str]) -> None:
        zones = {key: each for key, each in self.symbols.zones.items() if each.per_player == bool(player)}
        counters = {
            key: each for key, each in self.symbols.counters.items() if each.per == ("player" if player else "table")
        }
        for key, written in (each for each in entry.written.items() if each[0] not in fixed):
            with self.report.catching():
                if key in zones:
                    self._zone(zones[key], player, entry.several(key))
                elif key in counters and key in entry:
                    self.counters[counters[key].index + player] = self.words.scalar(counters[key].type, entry[key])
                elif key not in counters:
                    raise unknown_key(written, dict.fromkeys([*fixed, *zones, *counters]))

    def _zone(self, zone: Zone, player: int, items: list[Node]) -> None:
        if zone.single and len(items) > 1:
            raise Fault(items[1].place, f"`{zone.name}` holds one card.")
        for item in items:
            with self.report.catching():
                written = item.get("card", item) if isinstance(item, Map) else item
                thing, marks = self.words.marked_card(item)
                kind = self.words.kind(thing, written.place)
                slot = next((each for each in ("role", "character") if each in kind.types), "")
                if slot != zone.name and (
                    zone.name in ("role", "character") or (slot and zone.name in ("hand", "table", "deck", "discard"))
                ):
                    raise Fault(
                        written.place,
                        f"`{kind.id}` does not belong in `{zone.name}`.",
                        f"It is one of the {kind.section}.",
                    )
                self.wishes.append(_Wish(thing, kind, zone.index + player, written.place, marks))

    def state(self) -> State:
        program, count, seed = self.program, len(self.words.names), int(self.body.get("seed", 0))
        default = program.book.kinds[program.value("default-role")(_blank(program, count))]
        for player in range(1, count + 1):
            if not any(each.zone == program.role + player for each in self.wishes):
                self.wishes.append(_Wish(Thing(default.id), default, program.role + player, self.body.place, {}))
        asked = Counter(each.kind for each in self.wishes if each.kind.section in _SPARE)
        extra = tuple(kind.index for kind, times in asked.items() for _ in range(times - len(kind.copies)))
        s = driver.new_state(program, count, extra, seed, logged=False)
        self._find_copies(s)
        self._lay_out(s)
        s.turn, s.blind = self.turn, tuple(map(self._blind, self.body.several("blind")))
        instances.refresh(s)
        return s

    def _find_copies(self, s: State) -> None:
        """Those with a face are set aside first."""
        free = list(range(1, len(s.faces)))
        for wish in sorted(self.wishes, key=lambda each: each.thing.face is None):
            look = self._look(wish.thing, wish.kind)
            wish.card = next(
                (each for each in free if s.names[each] == wish.kind.index and look in (0, s.faces[each].look)), 0
            )
            if not wish.card:
                raise Fault(
                    wish.place, f"There is no further copy of `{wish.place.text}`.", self.words.copies(wish.kind)
                )
            free.remove(wish.card)

    def _look(self, thing: Thing, kind: Kind) -> int:
        return look_of(kind.index, thing.face[0], self.symbols.words[thing.face[1]]) if thing.face else 0

    def _blind(self, written: Text) -> tuple[int, int]:
        thing = self.words.card(written)
        kind = self.words.kind(thing, written.place)
        return kind.index, self._look(thing, kind)

    def _lay_out(self, s: State) -> None:
        named, zones = {each.card for each in self.wishes}, self.symbols.zones
        for pile in sorted(set(s.places[1:])):
            cards.shuffle(s, 0, pile)
        unnamed = [card for pile in s.zones for card in pile if card not in named]
        deck, rest = zones["deck"].index, zones[self.body.word("rest", "deck")].index
        homes = [(each.card, each.zone) for each in self.wishes]
        homes += [(card, rest if s.places[card] == deck else s.places[card]) for card in unnamed]
        s.zones = [()] * len(s.zones)
        for card, zone in homes:
            is_on_top = s.program.zones[zone].visible == "top" and not s.zones[zone]
            s.places[card], s.known[card] = zone, EVERYBODY if is_on_top else s.program.spots[zone].viewers
            s.zones[zone] += (card,)
        for wish in self.wishes:
            set_marks(s, wish.card, wish.marks)


def _blank(program: Program, players: int) -> State:
    s = driver.new_state(program, players, (), 0, logged=False)
    s.steps = limits.STEPS
    return s

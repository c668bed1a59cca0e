"""A state between turns, and the journal, as JSON. All is written by name, so no index is part of the format."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Any

from ..language import limits
from ..language import types as t
from ..language.source import fold
from ..machine import driver
from ..machine.counters import set_marks
from ..machine.instances import refresh, seat
from ..machine.journal import START
from ..machine.program import Program, look_of
from ..machine.state import Chain, Face, State
from ..packs.declarations import RANKS
from .records import Json

_SEEN, _ABILITY, _COUNTER, _TEXT = (t.Type(each) for each in ("seen", "ability", "counter", "text"))
# The facts of each kind of journal entry. A counter's and an action's go on with values of their own types.
_FACTS: dict[str, tuple[t.Type, ...]] = {
    "move": (_SEEN, t.ZONE, t.ZONE),
    "count": (_COUNTER, _SEEN),
    "action": (t.ACTION, _TEXT),
    "play": (_ABILITY, t.PLAYER, _SEEN, t.NAME, t.PLAYER, _SEEN, t.PLAYERS),
    "reveal": (_SEEN, t.ZONE, t.PLAYER),
    "shuffle": (t.ZONE, t.ZONE),
    "leave": (t.PLAYER,),
    "enter": (t.PLAYER,),
    "finish": (t.PLAYERS,),
}


@dataclass(frozen=True)
class Snapshot:
    """A state with an empty stack, where it goes on from, and how many moves led to it."""

    state: State
    entry: str
    moves: int

    @property
    def events(self) -> int:
        return self.state.log[2] if self.state.log else 0


def whole(value: Any, lowest: int = -limits.NUMBER, highest: int = limits.NUMBER) -> int:
    if not isinstance(value, int) or not lowest <= value <= highest:
        raise ValueError(f"{str(value)[:40]} is not a number from {lowest} to {highest}")
    return int(value)


class Codec:
    """Reading raises `LookupError`, `TypeError` or `ValueError` at anything that the rules do not have."""

    def __init__(self, program: Program) -> None:
        self.program, book = program, program.book
        twice = Counter[str]()
        abilities = []
        for ability in book.abilities:
            moment = f"{ability.timing} {ability.about.name}" if ability.about else ability.timing
            name = f"{ability.holder.section}.{ability.name} {moment}"
            twice[name] += 1
            abilities.append(name + "'" * (twice[name] - 1))
        self._names: dict[t.Type, list[str]] = {
            t.NAME: [f"rules.{kind.id}" if kind.section == "rules" else kind.id for kind in book.kinds],
            t.WORD: ["", *book.symbols.words],
            t.PROMPT: ["", *book.symbols.prompts],
            t.ZONE: [spot.name for spot in program.spots],
            t.ACTION: ["", *book.symbols.actions],
            _ABILITY: abilities,
            _COUNTER: [f"{fold(each.name)}/{at - each.index}" for at, each in enumerate(program.counters)],
        }
        self._indexes = {kind: {name: at for at, name in enumerate(names)} for kind, names in self._names.items()}

    def _face(self, face: Face) -> str:
        return f"{self._names[t.NAME][face.name]}/{RANKS[face.rank]}/{self._names[t.WORD][face.suit]}"

    def _read_face(self, text: str, key: bytes = b"", has_twin: bool = False) -> Face:
        kind, rank, suit = text.split("/")
        parts = self._indexes[t.NAME][kind], RANKS.index(rank), whole(self._indexes[t.WORD][suit], 0, 4)
        return Face(*parts, key, look_of(*parts), has_twin)

    def write(self, kind: t.Type | None, value: Any) -> Any:
        if kind and kind.item:
            return [self.write(kind.item, each) for each in value]
        if kind == _SEEN:
            return value and [self._face(value[0]), value[1]]
        return self._names[kind][value] if kind in self._names else value if kind == _TEXT else int(value)

    def read(self, kind: t.Type | None, data: Any, players: int, cards: int = 0) -> Any:
        if kind and kind.item:
            return tuple(self.read(kind.item, each, players, cards) for each in data)
        if kind == _SEEN:
            return None if data is None else (self._read_face(data[0]), whole(data[1], 0))
        if kind in (t.PLAYER, t.CARD):
            return whole(data, 0, players if kind == t.PLAYER else cards)
        if kind not in self._indexes:
            return str(data) if kind == _TEXT else whole(data)
        index = self._indexes[kind][data]
        if kind in (t.ZONE, _COUNTER):  # its owner must have a seat
            whole(
                self.program.owners[index] if kind == t.ZONE else index - self.program.counters[index].index, 0, players
            )
        return index

    def _further(self, kind: str, subject: int) -> list[t.Type | None]:
        if kind == "count":
            kinds: list[t.Type | None] = [self.program.counters[subject].type] * 2
        else:
            kinds = [
                *(each.type for each in self.program.actions[subject].parameters),
                self.program.actions[subject].gives,
            ]
        return [_SEEN if each == t.CARD else t.list_of(_SEEN) if each == t.CARDS else each for each in kinds]

    def write_entry(self, entry: tuple[Any, ...]) -> list[Any]:
        kind, cause, *facts = entry
        kinds: list[t.Type | None] = [
            *_FACTS[kind],
            *(self._further(kind, facts[0]) if kind in ("count", "action") else ()),
        ]
        facts = [*facts[:2], *facts[2]] if kind == "action" else facts
        return [kind, cause and [self.write(t.NAME, cause[0]), *cause[1:]], *map(self.write, kinds, facts)]

    def read_journal(self, entries: list[Any], players: int) -> Chain:
        log = START
        for number, (kind, cause, *data) in enumerate(entries, 1):
            kinds: list[t.Type | None] = list(_FACTS[kind])
            kinds += self._further(kind, self.read(kinds[0], data[0], players)) if kind in ("count", "action") else ()
            facts = [self.read(each, value, players) for each, value in zip(kinds, data, strict=True)]
            facts = [*facts[:2], tuple(facts[2:])] if kind == "action" else facts
            if cause is not None:
                cause = self.read(t.NAME, cause[0], players), whole(cause[1], 0, players), whole(cause[2], 0)
            log = (kind, cause, *facts), log, number
        return log

    def write_snapshot(self, snapshot: Snapshot) -> Json:
        s, counters = snapshot.state, self.program.counters
        return {
            "entry": snapshot.entry,
            "moves": snapshot.moves,
            "events": snapshot.events,
            "seed": s.seed.hex(),
            "turns": s.turns,
            "picks": s.picks,
            "shuffles": {self.write(t.ZONE, zone): times for zone, times in s.shuffles.items()},
            "blind": [[self.write(t.NAME, name), look & 0xFF] for name, look in s.blind],
            "seats": list(s.seats),
            "in_game": sorted(s.circles[0]),
            "turn": s.turn,
            "cards": [
                [self._face(face), face.key.decode(), known]
                for face, known in zip(s.faces[1:], s.known[1:], strict=True)
            ],
            "zones": {self.write(t.ZONE, zone): list(cards) for zone, cards in enumerate(s.zones) if cards},
            "counters": {
                self.write(_COUNTER, at): self.write(counters[at].type, each)
                for at, each in enumerate(s.counters)
                if each
            },
            "marks": sorted(
                [card, self.write(_COUNTER, at), self.write(counters[at].type, each)]
                for card, marks in s.marks.items()
                for at, each in marks.items()
            ),
            "grants": [[card, player, self.write(t.ACTION, until)] for card, player, until in s.grants],
        }

    def read_snapshot(self, data: Json, players: int, log: Chain) -> Snapshot:
        s, cards = (
            driver.new_state(self.program, players, (), 0),
            whole(len(data["cards"]), 0, limits.COPIES + limits.SEATS**2),
        )

        def read(kind: t.Type, value: Any) -> Any:
            return self.read(kind, value, players, cards)

        looks = Counter(face for face, _, _ in data["cards"])
        faces = [self._read_face(face, key.encode(), looks[face] > 1) for face, key, _ in data["cards"]]
        s.set_faces((s.faces[0], *faces))
        s.known = [0, *(whole(known, 0) for _, _, known in data["cards"])]
        s.zones, s.places = [()] * len(s.zones), [0] * len(s.faces)
        for name, handles in data["zones"].items():
            zone = read(t.ZONE, name)
            whole(self.program.owners[zone], self.program.zones[zone].per_player, players)
            s.zones[zone] = tuple(whole(card, 1, cards) for card in handles)
            for card in handles:
                s.places[card] = zone
        s.seats = read(t.PLAYERS, data["seats"])
        if 0 in s.places[1:] or sum(map(len, s.zones)) != cards or sorted(s.seats) != list(range(1, players + 1)):
            raise ValueError("a card or a player is missing, or is there twice")
        for name, value in data["counters"].items():
            s.counters[read(_COUNTER, name)] = read(self.program.counters[read(_COUNTER, name)].type, value)
        for card, name, value in data["marks"]:
            index = read(_COUNTER, name)
            set_marks(s, read(t.CARD, card), {index: read(self.program.counters[index].type, value)})
        s.grants = tuple(
            (read(t.CARD, card), read(t.PLAYER, to), read(t.ACTION, until)) for card, to, until in data["grants"]
        )
        s.shuffles = {read(t.ZONE, name): whole(times, 0) for name, times in data["shuffles"].items()}
        s.blind = tuple(
            (read(t.NAME, name), whole(face, 0, 255) and read(t.NAME, name) << 8 | face) for name, face in data["blind"]
        )
        s.seed, s.picks, s.turn = bytes.fromhex(data["seed"]), whole(data["picks"], 0), read(t.PLAYER, data["turn"])
        s.log, s.turns = log, whole(data["turns"], 0)
        seat(s, sum({1 << whole(player, 1, players) for player in data["in_game"]}))
        refresh(s)
        if data["entry"] not in ("set_up", "turn", "play_phase") or data["events"] != (log[2] if log else 0):
            raise ValueError("the snapshot does not fit the history")
        return Snapshot(s, data["entry"], whole(data["moves"], 0))

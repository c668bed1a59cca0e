"""A position between turns, and the journal, as JSON. All is written by name, so no index is part of the format."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ..language import limits
from ..language import types as t
from ..language.names import fold
from ..packs.declarations import RANKS
from ..position import Cause, Chain, Effect, Engine, Face, Position, Sighting, Table, entries
from .records import Json

_SEEN, _ABILITY, _CELL, _TEXT, _LOCATION, _DEFINITION = (
    t.Type(each) for each in ("seen", "ability", "cell", "text", "location", "definition")
)
# The facts of each kind of entry. A counter's and an action's go on with values of their own types.
_KINDS: dict[str, tuple[Any, tuple[t.Type, ...]]] = {
    "move": (entries.Moved, (_SEEN, _LOCATION, _LOCATION)),
    "count": (entries.Counted, (_CELL, _SEEN)),
    "action": (entries.Narrated, (_DEFINITION, _TEXT)),
    "play": (entries.Played, (_ABILITY, t.PLAYER, _SEEN, t.NAME, t.PLAYER, _SEEN, t.PLAYERS)),
    "reveal": (entries.Revealed, (_SEEN, _LOCATION, t.PLAYER)),
    "shuffle": (entries.Shuffled, (_LOCATION, _LOCATION)),
    "change": (entries.Changed, (_TEXT, _TEXT, _TEXT, t.PLAYER, _SEEN, t.NAME)),
    "leave": (entries.Left, (t.PLAYER,)),
    "enter": (entries.Entered, (t.PLAYER,)),
    "finish": (entries.Finished, (t.PLAYERS,)),
}
_NAME_OF_KIND = {entry: name for name, (entry, _) in _KINDS.items()}
_NOTED = {t.CARD: _SEEN, t.CARDS: t.list_of(_SEEN), t.ZONE: _LOCATION}


@dataclass(frozen=True)
class Snapshot:
    """A position with nothing under way, where it goes on from, and how many moves led to it."""

    position: Position
    entry: str
    moves: int

    @property
    def events(self) -> int:
        return self.position.journal.length


def whole(value: Any, lowest: int = -limits.NUMBER, highest: int = limits.NUMBER) -> int:
    if not isinstance(value, int) or not lowest <= value <= highest:
        raise ValueError(f"{str(value)[:40]} is not a number from {lowest} to {highest}")
    return int(value)


def _facts_of(kind: str, subject: Any) -> list[t.Type]:
    further = []
    if kind == "count":
        further = [subject[0].type] * 2
    elif kind == "change":
        further = [entries.SCALARS[subject]] * 2
    elif kind == "action":
        further = [*(each.type for each in subject.parameters), subject.gives]
    return [*_KINDS[kind][1], *(_NOTED.get(each, each) for each in further)]


class Codec:
    """Reading raises `LookupError`, `TypeError` or `ValueError` at anything that the rules do not have."""

    def __init__(self, engine: Engine) -> None:
        self.engine, book = engine, engine.book
        twice, abilities, symbols = Counter[str](), {}, book.symbols
        for ability in book.abilities:
            moment = f"{ability.timing} {ability.about.name}" if ability.about else ability.timing
            name = f"{ability.holder.section}.{ability.name} {moment}"
            abilities[ability], twice[name] = name + "'" * twice[name], twice[name] + 1
        cells = [
            (each, at) for each in symbols.counters.values() for at in range(limits.SEATS * (each.per == "player") + 1)
        ]
        self._names: dict[t.Type, dict[Any, str]] = {
            t.NAME: {kind.index: f"rules.{kind.id}" if kind.section == "rules" else kind.id for kind in book.kinds},
            t.WORD: dict(enumerate(["", *symbols.words])),
            t.PROMPT: dict(enumerate(["", *symbols.prompts])),
            t.ACTION: dict(enumerate(["", *symbols.actions])),
            _DEFINITION: {action: name for name, action in symbols.actions.items()},
            _LOCATION: {each: each.name for each in engine.locations},
            _ABILITY: abilities,
            _CELL: {(counter, player): f"{fold(counter.name)}/{player}" for counter, player in cells},
        }
        self._things = {kind: {name: thing for thing, name in names.items()} for kind, names in self._names.items()}

    def _face(self, face: Face) -> str:
        return f"{self._names[t.NAME][face.name]}/{RANKS[face.rank]}/{self._names[t.WORD][face.suit]}"

    def _read_face(self, text: str, key: bytes = b"", has_twin: bool = False) -> Face:
        kind, rank, suit = text.split("/")
        return Face.of(
            self._things[t.NAME][kind], RANKS.index(rank), whole(self._things[t.WORD][suit], 0, 4), key, has_twin
        )

    def _write(self, kind: t.Type, value: Any) -> Any:
        if kind.item:
            return [self._write(kind.item, each) for each in value]
        if kind == _SEEN:
            return value and [self._face(value.face), value.seen_by]
        return self._names[kind][value] if kind in self._names else value if kind == _TEXT else int(value)

    def _read(self, kind: t.Type, data: Any, players: int, cards: int = 0) -> Any:
        if kind.item:
            return tuple(self._read(kind.item, each, players, cards) for each in data)
        if kind == _SEEN:
            return None if data is None else Sighting(self._read_face(data[0]), whole(data[1], 0))
        if kind in (t.PLAYER, t.CARD):
            return whole(data, 0, players if kind == t.PLAYER else cards)
        if kind not in self._things:
            return str(data) if kind == _TEXT else whole(data)
        thing = self._things[kind][data]
        whole(thing.owner if kind == _LOCATION else thing[1] if kind == _CELL else 0, 0, players)  # he must have a seat
        return thing

    def write_entry(self, entry: entries.Entry) -> list[Any]:
        kind, facts = _NAME_OF_KIND[type(entry)], list(entry[1:])
        facts = [entry.action, entry.key, *entry.fields] if isinstance(entry, entries.Narrated) else facts
        cause = entry.cause and [self._write(t.NAME, entry.cause.name), entry.cause.player, entry.cause.seen_by]
        cause = [*cause, 1] if cause and entry.cause and entry.cause.is_untold else cause
        return [kind, cause, *map(self._write, _facts_of(kind, facts[0]), facts)]

    def read_journal(self, written: list[Any], players: int) -> Chain:
        journal = Chain()
        for kind, cause, *data in written:
            entry, (first, *_) = _KINDS[kind]
            kinds = _facts_of(kind, self._read(first, data[0], players))
            facts = [self._read(each, value, players) for each, value in zip(kinds, data, strict=True)]
            facts = [*facts[:2], tuple(facts[2:])] if kind == "action" else facts
            if cause is not None:
                name, player = self._read(t.NAME, cause[0], players), whole(cause[1], 0, players)
                cause = Cause(name, player, whole(cause[2], 0), bool(cause[3:]))
            journal = journal.plus(entry(cause, *facts))
        return journal

    def write_snapshot(self, snapshot: Snapshot) -> Json:
        table, write = snapshot.position.table(), self._write
        marks = ((card, *each) for card, held in table.marks.items() for each in held.items())
        return {
            "entry": snapshot.entry,
            "moves": snapshot.moves,
            "events": snapshot.events,
            "seed": table.seed.hex(),
            "turns": table.turns,
            "picks": table.picks,
            "shuffles": {location.name: times for location, times in table.shuffles.items()},
            "blind": [[write(t.NAME, face.name), face.rank << 4 | face.suit] for face in table.blind],
            "seats": list(table.seats),
            "in_game": sorted(table.in_game),
            "turn": table.turn,
            "cards": [
                [self._face(face), face.key.decode(), known]
                for face, known in zip(table.faces[1:], table.known[1:], strict=True)
            ],
            "zones": {location.name: list(cards) for location, cards in table.zones.items()},
            "counters": {write(_CELL, cell): write(cell[0].type, value) for cell, value in table.counters.items()},
            "marks": sorted(
                [card, write(_CELL, (counter, 0)), write(counter.type, value)] for card, counter, value in marks
            ),
            "grants": [[card, player, write(t.ACTION, until)] for card, player, until in table.grants],
        } | ({"effects": list(map(self._write_effect, table.effects))} if table.effects else {})

    def _write_effect(self, effect: Effect) -> list[Any]:
        temporary, holder, card, name, memory, _ = effect
        kept = [
            self.engine.locations[value].name if local.type is t.ZONE else self._write(local.type, value)
            for local, value in zip(temporary.memory, memory, strict=True)
        ]
        return [self._write(_ABILITY, temporary.abilities[0]), holder, card, self._write(t.NAME, name), kept]

    def _read_effect(self, data: list[Any], read: Callable[[t.Type, Any], Any]) -> Effect:
        ability, holder, card, name, kept = data
        temporary = read(_ABILITY, ability).temporary
        memory = (
            read(_LOCATION, value).index if local.type is t.ZONE else read(local.type, value)
            for local, value in zip(temporary.memory, kept, strict=True)
        )
        return Effect(temporary, read(t.PLAYER, holder), read(t.CARD, card), read(t.NAME, name), tuple(memory))

    def read_snapshot(self, data: Json, players: int, journal: Chain) -> Snapshot:
        cards = whole(len(data["cards"]), 0, limits.COPIES + limits.SEATS**2)

        def read(kind: t.Type, value: Any) -> Any:
            return self._read(kind, value, players, cards)

        alike, marks = Counter(face for face, _, _ in data["cards"]), dict[int, Any]()
        for card, name, value in data["marks"]:
            counter, _ = read(_CELL, name)
            marks.setdefault(whole(card, 1, cards), {})[counter] = read(counter.type, value)
        table = Table(
            faces=(
                Face.of(0, 0, 0),
                *(self._read_face(face, key.encode(), alike[face] > 1) for face, key, _ in data["cards"]),
            ),
            known=[0, *(whole(known, 0) for _, _, known in data["cards"])],
            zones={read(_LOCATION, name): read(t.CARDS, handles) for name, handles in data["zones"].items()},
            counters={
                read(_CELL, name): read(read(_CELL, name)[0].type, value) for name, value in data["counters"].items()
            },
            marks=marks,
            grants=tuple(
                (read(t.CARD, card), read(t.PLAYER, to), read(t.ACTION, until)) for card, to, until in data["grants"]
            ),
            effects=[self._read_effect(each, read) for each in data.get("effects", ())[: limits.GRANTS]],
            seats=read(t.PLAYERS, data["seats"]),
            in_game={whole(player, 1, players) for player in data["in_game"]},
            turn=read(t.PLAYER, data["turn"]),
            turns=whole(data["turns"], 0),
            seed=bytes.fromhex(data["seed"]),
            picks=whole(data["picks"], 0),
            shuffles={read(_LOCATION, name): whole(times, 0) for name, times in data["shuffles"].items()},
            blind=tuple(Face.of(read(t.NAME, name), *divmod(whole(face, 0, 255), 16)) for name, face in data["blind"]),
            journal=journal,
        )
        placed = sorted(card for at, held in table.zones.items() if at.index and not at.lacks_owner for card in held)
        if placed != list(range(1, cards + 1)) or sorted(table.seats) != list(range(1, players + 1)):
            raise ValueError("a card or a player is missing, or is there twice")
        if data["entry"] not in ("set_up", "turn", "play_phase") or data["events"] != journal.length:
            raise ValueError("the snapshot does not fit the history")
        return Snapshot(self.engine.at(table), data["entry"], whole(data["moves"], 0))

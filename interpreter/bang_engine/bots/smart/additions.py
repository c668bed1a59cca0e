"""Reads the counters, zones, roles and options that a pack adds, as inputs that only a practised bot has."""

from __future__ import annotations

from functools import cache, cached_property
from typing import Any, NamedTuple

import numpy as np

from ...api.rules import load
from ...language import types as t
from ...language.symbols import Counter, Symbols, Zone
from ...position import Position
from .columns import columns
from .exact import Array, snap, squash
from .knowledge import Knowledge
from .official import unknown_cards
from .options import Options
from .seats import Seats

_MOST_OPTIONS = 64  # each costs a column for every option of every decision
_FEW, _MANY = 3, 24  # nothing says how high a pack's amounts run, so the nets get them on two scales
_LARGEST = 10_000


class Vocabulary(NamedTuple):
    """Names a model's further inputs, in the order of its weights. One that the rules lack is always 0."""

    counters: tuple[str, ...] = ()
    zones: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    options: tuple[str, ...] = ()  # the id of a card or rule, and what is done with it

    @classmethod
    def of(cls, known: Knowledge) -> Vocabulary:
        """Lists all that those rules have beyond the base game, and every role."""
        book, base = known.engine.book, _base_symbols()
        return cls(
            counters=tuple(sorted(book.symbols.counters.keys() - base.counters.keys())),
            zones=tuple(sorted(book.symbols.zones.keys() - base.zones.keys())),
            roles=tuple(sorted(kind.id for kind in book.kinds if kind.section == "roles")),
            options=tuple(sorted(new_options(known))[:_MOST_OPTIONS]),
        )

    @property
    def inputs_by_seat(self) -> int:
        """Counts three for each amount, of which a zone has two, and one more for whom each counter names."""
        return 3 * (len(self.counters) + 2 * len(self.zones)) + len(self.counters)


@cache
def _base_symbols() -> Symbols:
    return load().book.symbols


def new_options(known: Knowledge) -> set[str]:
    """Names the options of the cards and rules that are not official, or that a pack has changed."""
    holders = {kind.id for kind in unknown_cards(known.engine.book)}
    return {option_name(key) for key in known.samples_needed if key and key.owner in holders}


def option_name(key: Any) -> str:
    return f"{key[0]} {key[1]}"


class Additions:
    """The further inputs for one batch. Whatever belongs to the whole table is given for every seat alike."""

    def __init__(self, seats: Seats, vocabulary: Vocabulary) -> None:
        self._seats = seats
        self._vocabulary = vocabulary
        symbols = seats.known.engine.book.symbols
        self._counters = [symbols.counters.get(name) for name in vocabulary.counters]
        self._zones = [symbols.zones.get(name) for name in vocabulary.zones]

    def for_policy(self) -> Array:
        """Gives what the deciding player may know of the amounts, by game, seat and input."""
        is_known = np.ones_like(self._amounts)
        for at, counter in enumerate(self._counters):
            if counter and counter.is_secret:
                is_his_own = counter.is_known_to_owner and counter.per != "table" and counter.type != t.PLAYER
                is_known[:, :, at] = self._seats.is_me if is_his_own else 0
        return np.concatenate([_on_scales(self._amounts * is_known), self._is_named(is_open=False)], axis=2)

    def for_critic(self) -> Array:
        """Gives all the amounts and the roles, by game, seat and input."""
        parts = _on_scales(self._amounts), self._is_named(is_open=True), self.roles
        return np.concatenate(parts, axis=2)

    @cached_property
    def roles(self) -> Array:
        """Says which of the vocabulary's roles each seat has, if the seats are open."""
        seats, wanted = self._seats, self._vocabulary.roles
        found = np.zeros((len(seats.games), seats.size, len(wanted)))
        for outlook, games in seats.games_by_outlook.items():
            ids = [seats.known.reader.ids[name] for name in outlook.kinds]
            by_place = np.array([[role == each for each in wanted] for role in ids], float)
            found[games] = by_place[seats.role[games]]
        return found

    @property
    def my_role(self) -> Array:
        found: Array = self.roles[self._seats.games, self._seats.me]
        return found

    def options(self, options: Options) -> Array:
        """Says which of the vocabulary's options each option is."""
        places = {name: at for at, name in enumerate(self._vocabulary.options)}
        found = np.zeros((len(options.keys), len(places)))
        if places:
            for row, key in enumerate(options.keys):
                if key and (place := places.get(option_name(key))) is not None:
                    found[row, place] = 1
        return found

    @cached_property
    def _amounts(self) -> Array:
        """Reads each counter, then how many cards each zone has, and then of how many names: [game, seat, amount]."""
        seats = self._seats
        rows = []
        for position in seats.positions:
            rows += [_counter_by_seat(position, counter) for counter in self._counters]
            piles = [_zone_by_seat(position, zone) for zone in self._zones]
            rows += [[*map(len, by_seat)] for by_seat in piles]
            rows += [_variety(position, zone, by_seat) for zone, by_seat in zip(self._zones, piles, strict=True)]
        amounts = (
            np.array(rows, float).reshape(len(seats.games), len(rows) // len(seats.games), seats.size).swapaxes(1, 2)
        )
        clipped: Array = np.clip(amounts, -_LARGEST, _LARGEST)
        return clipped

    def _is_named(self, is_open: bool) -> Array:
        """Says whether each counter that holds a player names that seat. Of a counter per player, it reads his own."""
        seats = self._seats
        found = np.zeros((len(seats.games), seats.size, len(self._counters)))
        for at, counter in enumerate(self._counters):
            if not counter or counter.type != t.PLAYER or counter.per == "card":
                continue
            is_per_player = counter.per == "player"
            if is_open or not counter.is_secret or (is_per_player and counter.is_known_to_owner):
                owners = ((seats.me + 1) * is_per_player).tolist()
                named = [
                    position.counter(counter, owner) for position, owner in zip(seats.positions, owners, strict=True)
                ]
                found[:, :, at] = np.array(named)[:, None] == np.arange(1, seats.size + 1)
        return found


def _on_scales(amounts: Array) -> Array:
    """Gives each amount on two scales, and his lead in it over the best of the others."""
    ordered = np.sort(amounts, axis=1)
    best, second = ordered[:, -1:], ordered[:, -2:][:, :1]
    lead = amounts - np.where(amounts == best, second, best)
    scaled = squash(amounts, _FEW), 2 * squash(amounts, _MANY), squash(lead, _FEW)
    return snap(2 * columns(*scaled, shape=amounts.shape[:2]))


def _size_of(counter: Counter, value: Any) -> int:
    """A list counts by its length, and a word, a player or a card by whether there is one."""
    if counter.type == t.NUMBER:
        return int(value)
    if counter.type.item:
        return len(value or ())
    return int(bool(value))


def _counter_by_seat(position: Position, counter: Counter | None) -> list[int]:
    amounts = [0] * len(position.seats)
    if counter is None:
        return amounts
    if counter.per == "player":
        return [_size_of(counter, value) for value in position.counters_of_all(counter)]
    if counter.per == "table":
        return [_size_of(counter, position.counter(counter))] * len(amounts)
    for card, marks in position.marks.items():
        if counter in marks and (owner := _open_owner(position, card)):
            amounts[owner - 1] += _size_of(counter, marks[counter])
    return amounts


def _zone_by_seat(position: Position, zone: Zone | None) -> list[tuple[int, ...]]:
    piles = [tuple[int, ...]()] * len(position.seats)
    if zone is None:
        return piles
    if zone.per == "player":
        return position.cards_of_all(zone)[1:]
    if zone.per == "table":
        return [position.cards(zone)] * len(piles)
    for host in range(1, len(position.names)):
        if (cards := position.cards(zone, host)) and (owner := _open_owner(position, host)):
            piles[owner - 1] += cards
    return piles


def _open_owner(position: Position, card: int) -> int:
    """Gives the player in front of whom a card lies face up, or 0."""
    location = position.location(card)
    return location.owner if location.zone.visible == "all" else 0


def _variety(position: Position, zone: Zone | None, piles: list[tuple[int, ...]]) -> list[int]:
    """Counts the different names in each pile, if everybody sees them."""
    if zone is None or zone.visible != "all":
        return [0] * len(piles)
    names = position.names
    return [len({names[card] for card in pile}) for pile in piles]

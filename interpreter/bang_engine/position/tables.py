"""A game between two turns, as data that can be read, changed and stored."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..language.symbols import Counter
from ..machine import driver, effects
from ..machine.counters import put_marks
from ..machine.entries import Chain
from ..machine.instances import refresh, seat
from ..machine.layout import Face, Location
from ..machine.program import Program
from ..machine.state import Effect, State


@dataclass
class Table:
    faces: tuple[Face, ...]  # by card; the first is that of no card
    known: list[int]  # by card: a mask of who knows its face
    zones: dict[Location, tuple[int, ...]]
    counters: dict[tuple[Counter, int], Any]  # by counter and player, but for those at 0
    marks: dict[int, dict[Counter, Any]]
    grants: tuple[tuple[int, int, int], ...]  # card, player, the action that ends it
    effects: list[Effect]
    seats: tuple[int, ...]
    in_game: set[int]
    turn: int
    turns: int
    seed: bytes
    picks: int  # how many blind ones there have been
    shuffles: dict[Location, int]
    blind: tuple[Face, ...]  # what the next blind picks bring out
    journal: Chain | None


def table_of(s: State) -> Table:
    locations = s.program.locations
    lasting = [each._replace(start=0) for each in s.effects.values() if each.temporary.lasts == "game"]
    return Table(
        s.faces, s.known[:], {at: cards for at, cards in zip(locations, s.zones, strict=True) if cards},
        {cell: value for cell, value in zip(s.program.layout.cells, s.counters, strict=True) if value},
        s.marks.copy(), s.grants, lasting, s.seats, set(s.circles[0]), s.turn, s.turns, s.seed, s.picks,
        {locations[at]: times for at, times in s.shuffles.items()}, s.blind, s.journal,
    )  # fmt: skip


def state_of(program: Program, table: Table) -> State:
    s = driver.new_state(program, len(table.seats), table.faces)
    s.zones, s.known = [table.zones.get(each, ()) for each in program.locations], table.known[:]
    for location, cards in table.zones.items():
        for card in cards:
            s.locations[card] = location.index
    s.counters = [table.counters.get(cell) or 0 for cell in program.layout.cells]
    for card, marks in table.marks.items():
        put_marks(s, card, marks)
    s.grants, s.seats, s.turn, s.turns = table.grants, table.seats, table.turn, table.turns
    s.seed, s.picks, s.blind, s.journal = table.seed, table.picks, table.blind, table.journal
    s.shuffles = {location.index: times for location, times in table.shuffles.items()}
    seat(s, sum(1 << player for player in table.in_game))
    refresh(s)
    for effect in table.effects:
        effects.add(s, effect)
    return s

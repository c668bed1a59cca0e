"""A rule set that can be played, and where positions come from."""

from __future__ import annotations

from functools import cached_property

from ..compiler import Compiler
from ..language.symbols import Zone
from ..lowering import lower
from ..lowering.dump import dump
from ..machine import chance, driver
from ..machine.allowance import FULL
from ..machine.entries import Chain
from ..machine.interpreter import Interpreter
from ..machine.layout import Layout, Location
from ..machine.notes import Note
from ..machine.program import Program
from ..machine.state import State
from ..packs.book import Ability, Book
from .position import Position
from .tables import Table, state_of


class Engine:
    """Any number of threads may share one. With `audit` it checks the invariants, and records which abilities fire.

    The `watched` abilities call on the watcher of a position that has one.
    """

    def __init__(
        self, book: Book, audit: bool = False, interpreted: bool = False, watched: frozenset[Ability] = frozenset()
    ) -> None:
        self.book, self._audit, self._lowered, self._layout = book, audit, lower(book, audit, watched), Layout(book)
        self.locations = self._layout.locations
        self.cells = self._layout.cells
        self._compiler = None if interpreted else Compiler(self._lowered, self._layout)
        self._program = Program(self._lowered, self._layout, self._compiler) if self._compiler else self._plain
        self.card_zones = self._program.card_zones
        self.allowance = FULL  # of each position that it makes
        self._unplayed: dict[tuple[int, tuple[int, ...]], State] = {}  # a state to copy, for each table

    @cached_property
    def _plain(self) -> Program:
        return Program(self._lowered, self._layout, Interpreter(self._lowered))

    def location(self, zone: Zone, owner: int = 0) -> Location:
        return self.locations[self._layout.first[zone] + owner]

    def new(
        self, players: int, extra: tuple[int, ...], seed: int, journal: bool = True, asks_all: bool = True
    ) -> Position:
        """Every copy in its pile, unshuffled. `extra` names further copies, such as this table's roles.

        Without `asks_all`, nobody is asked who could only pass.
        """
        if (players, extra) not in self._unplayed:
            self._unplayed[players, extra] = self._new_state(players, extra)
        s = self._unplayed[players, extra].copy()
        s.seed, s.journal, s.unattended = chance.root(seed), Chain() if journal else None, not asks_all
        return self._position(s)

    def _new_state(self, players: int, extra: tuple[int, ...]) -> State:
        """The spare roles start in their own zone, and so do those that this table need not deal."""
        s = driver.new_state(self._program, players, self._layout.faces(extra))
        position = Position(s, lambda: self._plain)
        first_extra = len(s.faces) - len(extra)
        zones = self.book.symbols.zones
        for card in range(1, first_extra):
            if s.faces[card].name in self.book.spare_roles:
                position.put(card, self.location(zones["spare-roles"]))
        if extra and extra == self.book.tables.get(players):
            certain = len(extra) - len(self.book.uncertain_roles.get(players, ()))  # the table lists these first
            for at, card in enumerate(range(first_extra, len(s.faces))):
                pile = zones.get("roles" if at < certain else "unused-roles")
                if pile and position.location(card).zone is not pile:
                    position.put(card, self.location(pile))
        return s

    def at(self, table: Table, notes: list[Note] | None = None) -> Position:
        """If it is `interpreted`, all that it and its copies do is written into `notes`."""
        s = state_of(self._program, table)
        s.notes = notes
        return self._position(s)

    def _position(self, s: State) -> Position:
        s.allowance = self.allowance
        s.fired = set() if self._audit else None
        return Position(s, lambda: self._plain)

    def compile_all(self, resumes: bool = False) -> str:
        """Does now what would be done as it is needed. Gives the Python that the rules have become."""
        if self._compiler is None:
            return ""
        self._compiler.module.compile_all(resumes)
        return "\n".join(self._compiler.module.source)

    def dump(self, name: str) -> str:
        """The lowered routines of an action, a value, an ability, or all of a card's abilities."""
        routines = list(self._lowered.routines.values())
        return "\n\n".join(dump(each) for each in routines if name in (each.name, each.name.split(".")[0]))

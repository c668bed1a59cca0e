"""One game that was really played, and what is counted of it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ...api.moments import Moment, Record
from ...api.movers import Movers, Stint
from ...files import checksum
from ..move_counter import MoveCounter
from ..outcomes import Outcome
from ..tallies import Tally
from .holding import HoldingCounter, Holdings
from .replaying import Replay

# Who made a seat's choices. It is `shared` if a person made some and a bot others, and `idle` if there was none.
Occupant = Literal["person", "bot", "shared", "unknown", "idle"]
Company = Literal["people", "mixed", "bots", "unknown"]  # who made the choices of a whole game
COMPANIES: tuple[Company, ...] = "people", "mixed", "unknown", "bots"


class Whereabouts(NamedTuple):
    """What `bang play --resume` takes to open a game."""

    exact: str  # for the user's own screen
    shareable: str  # it does not say where his files lie


class Recording(NamedTuple):
    """A game as a frontend has read it."""

    source: str  # what the report calls it, such as its file
    whereabouts: Whereabouts
    moment: Moment
    movers: Movers
    time: float  # when it was played, or else when its file was last written
    is_dated: bool  # the game itself carries that time, so copying its file does not change it
    knows_only_holders: bool = False  # an earlier release noted who held each seat last, and not who made each move


class Result(NamedTuple):
    """What only a finished game gives."""

    outcome: Outcome
    cards: Tally  # it has only what was played and held, by all the seats
    holdings: Holdings  # of the moves that no bot is known to have made


@dataclass(frozen=True)
class PlayedGame:
    """Of an unfinished game it holds no card, role or move, so no report can give a secret away."""

    source: str
    whereabouts: Whereabouts
    time: float
    is_dated: bool
    deal: str  # a checksum of the seed and of all the cards before the set-up
    names: tuple[str, ...]
    moves: int
    moves_checksum: str
    occupants: tuple[Occupant, ...]  # by seat
    bots: frozenset[str]  # the names of those that made a choice
    knows_only_holders: bool
    has_pins: bool  # a role or a character was given to a seat, and not dealt
    result: Result | None

    @property
    def players(self) -> int:
        return len(self.names)

    @property
    def company(self) -> Company:
        occupants = set(self.occupants) - {"idle"}
        if not occupants or "unknown" in occupants:
            return "unknown"
        if occupants == {"person"}:
            return "people"
        return "bots" if occupants == {"bot"} else "mixed"


def replayed(recording: Recording, number: int) -> PlayedGame:
    """Counts a game that began with a deal. Raises `GoesDifferently` or `RuleError`.

    A save does not hold its seed, so `number` stands in the outcome's place for it and says which game that is.
    """
    record = recording.moment.record
    history = record.history.since()
    replay = Replay(recording.moment)
    position = replay.position
    moves = MoveCounter(record.rules, position)
    holding = HoldingCounter(record.rules)
    choices = {seat: set[Stint | None]() for seat in sorted(position.seats)}
    for move, sentence in enumerate(history):
        at = replay.option_for(move, sentence)
        if at is None:
            replay.signal(sentence)
            continue
        question = position.question
        assert question
        stint = recording.movers.stint_at(move, record.names[question.player - 1])
        if len(question.options) > 1:
            choices[question.player].add(stint)
        if stint is None or stint.bot is None:
            holding.note(position, at)
        moves.note(position, at)
        position.apply(at)
    replay.must_end_as_recorded()

    result = None
    if position.winners is not None:
        cards = Tally()
        moves.add_cards_to(cards, position)
        result = Result(moves.outcome(position, number), cards, holding.holdings)
    return PlayedGame(
        source=recording.source,
        whereabouts=recording.whereabouts,
        time=recording.time,
        is_dated=recording.is_dated,
        deal=_deal_of(record),
        names=record.names,
        moves=len(history),
        moves_checksum=checksum(history),
        occupants=tuple(map(_occupant, choices.values())),
        bots=frozenset(stint.bot for own in choices.values() for stint in own if stint and stint.bot),
        knows_only_holders=recording.knows_only_holders,
        has_pins=_has_pins(record),
        result=result,
    )


def _occupant(stints: set[Stint | None]) -> Occupant:
    """Takes the stints in which a seat made its choices. None stands for choices in no known stint."""
    if not stints:
        return "idle"
    if None in stints:
        return "unknown"
    by_people = [stint.bot is None for stint in stints if stint]
    if all(by_people):
        return "person"
    return "shared" if any(by_people) else "bot"


def _deal_of(record: Record) -> str:
    return checksum(record.rules.codec.write_snapshot(record.origin))


def _has_pins(record: Record) -> bool:
    before_set_up = record.origin.position
    zones = [record.rules.book.symbols.zones[name] for name in ("role", "character")]
    return any(before_set_up.cards(zone, seat) for zone in zones for seat in before_set_up.seats)

"""How one game ended. Each seat counts under the role and the team that it was dealt."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import zip_longest
from typing import Literal, NamedTuple

from ..api.rules import Rules
from ..bots.roster import teams_at
from ..position import Position

GroupKind = Literal["team", "role", "seat"]
FeelFigure = Literal[
    "wait",  # the share of the game's turns that the first player out sat through; 0 if nobody fell
    "wait_turns",  # the number of those turns
    "early",  # 1 if somebody fell before his first turn, and otherwise 0
    "length",  # in turns
]
FEEL_FIGURES: tuple[FeelFigure, ...] = "wait", "wait_turns", "early", "length"
# These have no upper bound, so no interval can cover what an unfinished game might have come to. The others are shares.
FIGURES_IN_TURNS: tuple[FeelFigure, ...] = "wait_turns", "length"


class Group(NamedTuple):
    """Those whose wins are counted together: a team, the players of a role, or one seat in the order of play."""

    kind: GroupKind
    id: str


class SeatCards(NamedTuple):
    """The ids of a seat's role and character. Each is empty if the seat has none."""

    role: str
    character: str


class SeatResult(NamedTuple):
    role: str
    character: str
    won: bool
    team: str
    order: int  # 1 for the player who took the first turn
    falls: tuple[int, ...]  # each turn in which he was eliminated
    is_standing: bool  # at the end
    last_role: str
    last_team: str
    first_turn: int | None = None  # the number of the first turn that was his
    turns_out: int = 0  # the whole turns after his first fall that he spent out of the game

    @property
    def fell_before_first_turn(self) -> bool:
        if not self.falls:
            return False
        return self.first_turn is None or self.falls[0] < self.first_turn

    @property
    def has_changed_sides(self) -> bool:
        return self.last_role != self.role or self.last_team != self.team


class Kill(NamedTuple):
    killer: str  # a role, or empty if nobody did it
    victim: str
    card: str  # empty if no card did it


class Turn(NamedTuple):
    number: int
    seat: int  # whose turn it was
    decisions: int  # of all the players in it


class Outcome(NamedTuple):
    seed: int
    finished: bool
    turns: int
    decisions: int
    seats: tuple[SeatResult, ...]
    kills: tuple[Kill, ...]
    counts: tuple[int, ...]  # for each thing that `--count` names
    longest_turn: Turn | None = None  # the first of those with the most decisions

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def winners(self) -> list[SeatResult]:
        return [seat for seat in self.seats if seat.won]

    @property
    def first_out(self) -> SeatResult | None:
        """Gives the player who fell first. Of several who fell in one turn, it is the one who sat out the longest."""
        fallen = [seat for seat in self.seats if seat.falls]
        return min(fallen, key=lambda seat: (seat.falls[0], -seat.turns_out), default=None)

    def seat_of(self, result: SeatResult) -> int:
        """Gives the number of that player's seat, from 1."""
        return self.seats.index(result) + 1

    def feel(self) -> dict[FeelFigure, float]:
        """Gives how the game felt. An unfinished game has only those figures that its rest could not change."""
        figures: dict[FeelFigure, float] = {}
        has_early_fall = any(seat.fell_before_first_turn for seat in self.seats)
        if self.finished or has_early_fall or all(seat.first_turn for seat in self.seats):
            figures["early"] = float(has_early_fall)
        if self.finished:
            first_out = self.first_out
            turns_out = first_out.turns_out if first_out else 0
            figures["wait"] = turns_out / self.turns if self.turns else 0.0
            figures["wait_turns"] = turns_out
            figures["length"] = self.turns
        return figures

    @property
    def teams(self) -> dict[str, float]:
        """Gives each dealt team's win, from 0 to 1.

        A team wins if any of its players does. But once a role of its own has changed hands, its players may be on
        opposite sides, so it gets the share of them that won. A game's only winner always counts in full.
        """
        is_won_alone = len(self.winners) == 1
        wins = {}
        for team in dict.fromkeys(seat.team for seat in self.seats if seat.team):
            members = [seat for seat in self.seats if seat.team == team]
            winners = sum(seat.won for seat in members)
            if is_won_alone or all(seat.last_role == seat.role for seat in members):
                wins[team] = float(winners > 0)
            else:
                wins[team] = winners / len(members)
        return wins

    def wins_by_group(self) -> dict[Group, float]:
        """A role gets the share of its players that won. Seats share one win, so that a tie splits it."""
        wins = {Group("team", team): win for team, win in self.teams.items()}
        for role in dict.fromkeys(seat.role for seat in self.seats):
            results = [seat.won for seat in self.seats if seat.role == role]
            wins[Group("role", role)] = sum(results) / len(results)
        winners = len(self.winners)
        for seat in self.seats:
            wins[Group("seat", str(seat.order))] = 1 / winners if seat.won else 0.0
        return wins


class Seating(NamedTuple):
    """What each seat has as a game begins."""

    cards: dict[int, SeatCards]
    teams: dict[int, str]
    first_player: int

    @classmethod
    def of(cls, rules: Rules, position: Position) -> Seating:
        is_first_turn = position.turns == 1  # the set-up may still be asking its questions
        first_player = position.turn if is_first_turn else position.copy().value("first-player")
        return cls(cards_of_seats(rules, position), teams_at(rules, position), first_player or 1)


def cards_of_seats(rules: Rules, position: Position) -> dict[int, SeatCards]:
    def card_in(zone: str, seat: int) -> str:
        cards = position.cards(rules.book.symbols.zones[zone], seat)
        return rules.book.kinds[position.faces[cards[0]].name].id if cards else ""

    return {seat: SeatCards(card_in("role", seat), card_in("character", seat)) for seat in sorted(position.seats)}


def seat_results(rules: Rules, dealt: Seating, end: Position) -> Iterator[SeatResult]:
    last_cards = cards_of_seats(rules, end)
    last_teams = teams_at(rules, end)
    for seat, cards in dealt.cards.items():
        falls = _falls(rules, end, seat)
        yield SeatResult(
            role=cards.role,
            character=cards.character or last_cards[seat].character,  # he may have picked it after the deal
            won=seat in (end.winners or ()),
            team=dealt.teams[seat],
            order=(seat - dealt.first_player) % len(dealt.cards) + 1,
            falls=falls,
            is_standing=not falls or seat in end.players(),
            last_role=last_cards[seat].role,
            last_team=last_teams[seat],
            first_turn=end.first_turn_of(seat),
            turns_out=_turns_out(end, seat, falls[0]) if falls else 0,
        )


def _turns_out(end: Position, seat: int, first_fall: int) -> int:
    """Counts the turns since his first fall in which he took no part. One in which he left or came back is not such."""
    exits = [turn for turn, _ in end.exits_of(seat)]
    absences = zip_longest(exits, end.returns_of(seat), fillvalue=end.turns + 1)
    return sum(max(back - left - 1, 0) for left, back in absences if left >= first_fall)


def _falls(rules: Rules, end: Position, seat: int) -> tuple[int, ...]:
    """Gives each turn in which he was eliminated, or first put out of the game in another way.

    To leave the table for a while is no fall. Nor is it when a fallen player, who came back without life, goes again.
    """
    eliminate = rules.book.action("eliminate")
    retire = rules.book.action("retire")
    turns: list[int] = []
    last_exit = None
    for last_exit, causes in end.exits_of(seat):
        if eliminate.index in causes or (retire.index in causes and not turns):
            turns.append(last_exit)
    if last_exit is not None and not turns and seat not in survivors_at(rules, end):
        turns.append(last_exit)
    return tuple(turns)


def survivors_at(rules: Rules, position: Position) -> tuple[int, ...]:
    """Gives those who have not fallen. In the oldest saved rules, nobody can be away from the table and survive."""
    if "survivors" not in rules.book.symbols.values:
        return position.players()
    return tuple(position.copy().value("survivors") or ())


def kills_of(rules: Rules, dealt: Seating, end: Position) -> Iterator[Kill]:
    kinds = rules.book.kinds
    for (victim, killer, *_), names in end.exits_by(rules.book.action("eliminate")):
        card = next((kinds[name].id for name in names if kinds[name].section != "rules"), "")
        yield Kill(dealt.cards[killer].role if killer else "", dealt.cards[victim].role, card)

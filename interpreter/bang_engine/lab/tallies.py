"""What is counted of many games. Its size does not grow with their number."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, fields
from typing import NamedTuple


class Outcome(NamedTuple):
    seed: int
    players: int
    finished: bool
    turns: int
    decisions: int
    teams: dict[str, bool]  # each team at the table, and whether it won
    seats: list[tuple[str, str, bool, int]]  # role, character, whether he won, and the turn he fell in or 0
    kills: list[tuple[str, str, str]]  # the killer's role if there is one, the victim's, and the card
    counts: list[int]  # for each pattern that is counted


@dataclass
class Tally:
    """Counts only, so the order in which games are added does not matter."""

    totals: Counter[str] = field(default_factory=Counter)
    teams: Counter[tuple[int, str, bool]] = field(default_factory=Counter)  # size, team, won
    seats: Counter[tuple[int, str, str, bool]] = field(default_factory=Counter)  # size, role, character, won
    fellows: Counter[tuple[int, str, str, bool]] = field(default_factory=Counter)  # the same, of others in his role
    sizes: Counter[int] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    falls: Counter[tuple[str, int]] = field(default_factory=Counter)  # role, turn
    kills: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    counts: Counter[tuple[int, int]] = field(default_factory=Counter)  # the pattern, and its count in a game
    plays: Counter[int] = field(default_factory=Counter)  # by ability
    held: Counter[int] = field(default_factory=Counter)  # by card name, at the end of its holder's play phase
    fired: Counter[int] = field(default_factory=Counter)

    def absorb(self, other: Tally) -> None:
        for each in fields(self):
            getattr(self, each.name).update(getattr(other, each.name))

    def wins_of(self, team: str) -> int:
        return sum(self.teams[size, team, True] for size in self.sizes)

    def lead_of(self, first: str, second: str) -> Counter[int]:
        """The games in which the first team is ahead (1) or behind (-1), taken as if they never won together."""
        ahead, behind = self.wins_of(first), self.wins_of(second)
        shared = max(0, ahead + behind - self.totals["games"])
        return Counter({1: ahead - shared, -1: behind - shared, 0: self.totals["games"] - ahead - behind + 2 * shared})

    def add(self, outcome: Outcome) -> None:
        self.totals["games"] += 1
        self.totals["unfinished"] += not outcome.finished
        self.totals["decisions"] += outcome.decisions
        self.sizes[outcome.players] += 1
        self.turns[outcome.turns] += 1
        self.kills.update(outcome.kills)
        self.counts.update(enumerate(outcome.counts))
        for team, won in outcome.teams.items():
            self.teams[outcome.players, team, won] += 1
        for role, character, won, fell in outcome.seats:
            self.seats[outcome.players, role, character, won] += 1
            for other_role, fellow, _, _ in outcome.seats:
                if other_role == role and fellow != character:
                    self.fellows[outcome.players, role, fellow, won] += 1
            if fell:
                self.falls[role, fell] += 1

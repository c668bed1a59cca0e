"""What is counted of many games. It is all counts, so the order in which games are added does not matter."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, fields
from typing import Generic, Literal, NamedTuple, Self, TypeVar

from .extremes import Extremes
from .outcomes import FeelFigure, Group, GroupKind, Kill, Outcome

Key = TypeVar("Key", bound=Hashable)
Cohesion = Literal["together", "apart", "unclear"]


class Histograms(dict[Key, Counter[float]], Generic[Key]):
    """For each key, how many games gave each value."""

    def __missing__(self, key: Key) -> Counter[float]:
        return self.setdefault(key, Counter())

    def absorb(self, other: Histograms[Key]) -> None:
        for key, histogram in other.items():
            self[key].update(histogram)

    def pooled(self, keys: Iterable[Key]) -> Counter[float]:
        pooled = Counter[float]()
        for key in keys:
            pooled.update(self.get(key, {}))
        return pooled


class GroupAt(NamedTuple):
    size: int
    group: Group


class FeelAt(NamedTuple):
    size: int
    figure: FeelFigure


class Casting(NamedTuple):
    """A character in a role, at a table of that size."""

    size: int
    role: str
    character: str


class TeamWins(NamedTuple):
    """Each team's win in one game, as `Outcome.teams` gives it."""

    size: int
    wins: frozenset[tuple[str, float]]


@dataclass
class Counts:
    """What is counted both of games and of pairs of games."""

    sizes: Counter[int] = field(default_factory=Counter)  # deals, by table size
    cut_off: Counter[int] = field(default_factory=Counter)  # those that were left unfinished
    counts: Histograms[int] = field(default_factory=Histograms)  # by the place of a `--count`
    wins: Histograms[GroupAt] = field(default_factory=Histograms)  # of finished games
    feel: Histograms[FeelAt] = field(default_factory=Histograms)  # of the games in which the figure is known

    @property
    def games(self) -> int:
        return self.sizes.total()

    @property
    def unfinished(self) -> int:
        return self.cut_off.total()

    def share_cut_off(self, sizes: Iterable[int]) -> float:
        listed = list(sizes)
        return sum(self.cut_off[size] for size in listed) / sum(self.sizes[size] for size in listed)

    def groups_at(self, size: int, kind: GroupKind) -> list[Group]:
        """Gives those that took part in a finished game, in the order in which they are shown."""
        groups = [key.group for key in self.wins if key.size == size and key.group.kind == kind]
        return sorted(groups, key=lambda group: group.id.zfill(2))

    def absorb(self, other: Self) -> None:
        for each in fields(self):
            own, more = getattr(self, each.name), getattr(other, each.name)
            if isinstance(own, Histograms | Extremes):
                own.absorb(more)
            elif isinstance(own, Counter):
                own.update(more)
            else:
                setattr(self, each.name, own + more)


@dataclass
class Tally(Counts):
    # These count every game.
    decisions: int = 0
    roles_changed: int = 0  # the games that somebody ended with another role or team
    dealt: Counter[str] = field(default_factory=Counter)  # seats, by role
    first_falls: Histograms[str] = field(default_factory=Histograms)  # turns, by role
    falls: Counter[str] = field(default_factory=Counter)  # by role
    kills: Counter[Kill] = field(default_factory=Counter)
    plays: Counter[int] = field(default_factory=Counter)  # by ability
    held: Counter[int] = field(default_factory=Counter)  # by card name, at the end of its holder's play phase
    fired: Counter[int] = field(default_factory=Counter)  # by ability, in audited games
    extremes: Extremes = field(default_factory=Extremes)

    # These count only the games that were finished.
    turns: Counter[float] = field(default_factory=Counter)  # games, by their length
    winners: Counter[int] = field(default_factory=Counter)  # games, by their number of winners
    without_falls: Counter[int] = field(default_factory=Counter)  # games in which nobody fell, by table size
    team_wins: Counter[TeamWins] = field(default_factory=Counter)
    lone_wins: Counter[str] = field(default_factory=Counter)  # by team: wins that left out some of its players
    cohesion: Counter[tuple[int, str, Cohesion]] = field(default_factory=Counter)  # by size and winning team
    seats: Histograms[Casting] = field(default_factory=Histograms)  # 1 for each seat that won, and 0 for the others
    role_mates: Histograms[Casting] = field(default_factory=Histograms)  # the same, for the others in his role

    def add(self, outcome: Outcome) -> None:
        self.decisions += outcome.decisions
        self.sizes[outcome.players] += 1
        self.roles_changed += any(seat.has_changed_sides for seat in outcome.seats)
        self.kills.update(outcome.kills)
        self.extremes.add(outcome)
        for figure, value in outcome.feel().items():
            self.feel[FeelAt(outcome.players, figure)][value] += 1
        for place, count in enumerate(outcome.counts):
            self.counts[place][count] += 1
        for seat in outcome.seats:
            self.dealt[seat.role] += 1
            if seat.falls:
                self.first_falls[seat.role][seat.falls[0]] += 1
                self.falls[seat.role] += len(seat.falls)
        if outcome.finished:
            self._add_wins(outcome)
            self._add_characters(outcome)
            self.without_falls[outcome.players] += outcome.first_out is None
        else:
            self.cut_off[outcome.players] += 1

    def _add_wins(self, outcome: Outcome) -> None:
        size = outcome.players
        wins = outcome.wins_by_group()
        teams = {group.id: win for group, win in wins.items() if group.kind == "team"}
        self.turns[outcome.turns] += 1
        self.winners[len(outcome.winners)] += 1
        self.team_wins[TeamWins(size, frozenset(teams.items()))] += 1
        for group, win in wins.items():
            self.wins[GroupAt(size, group)][win] += 1
        self.lone_wins.update({seat.team for seat in outcome.seats if not seat.won and teams.get(seat.team) == 1})
        for team, cohesion in _cohesion(outcome).items():
            self.cohesion[size, team, cohesion] += 1

    def _add_characters(self, outcome: Outcome) -> None:
        size = outcome.players
        for seat in outcome.seats:
            self.seats[Casting(size, seat.role, seat.character)][seat.won] += 1
            for other in outcome.seats:
                if other.role == seat.role and other.character != seat.character:
                    self.role_mates[Casting(size, seat.role, other.character)][seat.won] += 1


def _cohesion(outcome: Outcome) -> dict[str, Cohesion]:
    """Says of each winning team of several players whether it won as a team. It goes by the teams at the end.

    A lone winner whose team-mates have all fallen leaves that unclear: some rules let only the living share a win.
    """
    winning_teams = {seat.last_team for seat in outcome.winners}
    left_out = [seat for seat in outcome.seats if not seat.won and seat.last_team in winning_teams]
    if len(winning_teams) > 1 and len(outcome.winners) == outcome.players:
        return {}  # everybody won, which says nothing of teams
    cohesion: Cohesion = "together"
    if left_out and (len(winning_teams) > 1 or any(seat.is_standing for seat in left_out)):
        cohesion = "apart"
    elif left_out and len(outcome.winners) == 1:
        cohesion = "unclear"
    members = Counter(seat.last_team for seat in outcome.seats)
    return {team: cohesion for team in winning_teams if team and members[team] > 1}


@dataclass
class Differences(Counts):
    """How the games of one setting differ from the same deals under another. A deal is cut off if either game is."""

    games_changed: int = 0

    def add(self, before: Outcome, after: Outcome) -> None:
        size = before.players
        self.sizes[size] += 1
        self.games_changed += before._replace(counts=()) != after._replace(counts=())
        for place, (old, new) in enumerate(zip(before.counts, after.counts, strict=True)):
            self.counts[place][new - old] += 1
        old_feel, new_feel = before.feel(), after.feel()
        for figure in old_feel.keys() & new_feel.keys():
            self.feel[FeelAt(size, figure)][new_feel[figure] - old_feel[figure]] += 1
        if not (before.finished and after.finished):
            self.cut_off[size] += 1
            return
        old_wins, new_wins = before.wins_by_group(), after.wins_by_group()
        for group in old_wins | new_wins:
            self.wins[GroupAt(size, group)][new_wins.get(group, 0) - old_wins.get(group, 0)] += 1


@dataclass
class Pair:
    """The same deals under two settings."""

    before: Tally
    after: Tally
    differences: Differences

    def absorb(self, other: Pair) -> None:
        self.before.absorb(other.before)
        self.after.absorb(other.after)
        self.differences.absorb(other.differences)

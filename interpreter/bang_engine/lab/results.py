"""What the studies find. These records never change; `reports` makes sentences, tables and JSON of them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from ..api.rules import Rules
from .doubts import Doubt
from .extremes import ExtremeKind
from .intervals import Estimate
from .outcomes import FeelFigure, Group, Kill, Outcome
from .watching import Watch

Section = Literal["cards", "characters"]
SECTIONS: tuple[Section, ...] = "cards", "characters"
MANY_CUT_OFF = 0.05  # of the games; from here on, the finished ones may give a false picture
HALFWAY = "halfway"  # among other bots, it stands for the study's own as they were halfway through their practice


@dataclass(frozen=True)
class Finding:
    """A figure as the study's own bots found it, with what other bots found."""

    own: Estimate
    opinions: Mapping[str, Estimate] = field(default_factory=dict)  # by the name of the other bots
    dissenters: tuple[str, ...] = ()  # those of them that disagree
    heading_for: Estimate | None = None  # if the bots were still learning: where as much movement again would lead

    @classmethod
    def checked(
        cls, own: Estimate, opinions: Mapping[str, Estimate], tests: int = 1, least: float = -1, most: float = 1
    ) -> Finding:
        """Finds who disagrees, allowing for the chance that one of so many findings seems to be disputed.

        The figure cannot be below `least`, or above `most`.
        """
        others = {bots: each for bots, each in opinions.items() if bots != HALFWAY}
        dissenters = tuple(
            bots for bots, other in others.items() if own.differs_from(other, tests) or own.sign() * other.sign() < 0
        )
        heading_for = None
        if HALFWAY in opinions:
            heading_for = own.minus(opinions[HALFWAY].value - own.value).within(least, most)
        return cls(own, others, dissenters, heading_for)

    def also_disputed_by(self, bots: Iterable[str]) -> Finding:
        """Bots that dispute a figure as a whole also dispute its parts, where their games are too few to show it."""
        named = {*self.dissenters, *bots}
        return replace(self, dissenters=tuple(each for each in self.opinions if each in named))

    @property
    def estimate(self) -> Estimate:
        """Gives the figure to report. Its interval covers the bots that disagree.

        While they are still learning, none counts for more than another. So it covers all, and where they are heading.
        """
        if self.heading_for:
            return self.own.covering([*self.opinions.values(), self.heading_for])
        return self.own.covering(self.opinions[bots] for bots in self.dissenters)

    @property
    def is_range(self) -> bool:
        """Says whether its bots' own figure is not to be trusted, so that it is given with no middle."""
        return bool(self.dissenters or self.heading_for)


@dataclass(frozen=True)
class Doubted:
    variant: str  # it is empty for the rules that the variants are compared with
    rules: Rules
    doubt: Doubt


@dataclass(frozen=True)
class Practised:
    """One bot's practice at one table."""

    variant: str
    players: int
    bot: str
    stages: int
    games: int
    is_settled: bool


@dataclass(frozen=True)
class Method:
    """How a study was played, which is what it takes to do it again."""

    rules: Rules
    sizes: tuple[int, ...]
    bots: str
    seed: int
    fix: Mapping[str, list[str]]
    seconds: float
    interrupted: bool
    doubts: tuple[Doubted, ...] = ()
    has_unpractised_bots: bool = False
    practices: tuple[Practised, ...] = ()
    practice_limit: int = 0
    other_sizes: tuple[int, ...] = ()  # the tables that all its rule sets have, and that it was not asked to play
    fix_fits_other_sizes: bool = True


# The games under one rule set


@dataclass(frozen=True)
class WinRate:
    """A group's wins in the games that were finished."""

    wins: float
    rate: Finding
    fair: float | None  # its share of the seats


@dataclass(frozen=True)
class Spread:
    mean: float
    p10: int
    median: int
    p90: int
    histogram: Mapping[int, int]


@dataclass(frozen=True)
class Eliminations:
    """How the players of one role fell."""

    rate: float  # the share of them that fell at least once
    times: float  # how often each fell, on average
    turn: Spread | None  # of the first fall


@dataclass(frozen=True)
class CharacterResult:
    wins: float
    rate: Estimate
    edge: Estimate | None  # how much more often he won than his roles did without him; None if they never were


@dataclass(frozen=True)
class CardUse:
    """Each is a mean for a game."""

    played: float
    used: float  # while it lay in play
    held: float  # in the hand, as its holder ended his play phase


@dataclass(frozen=True)
class Count:
    mean: Estimate
    games_with_any: int
    at_all: Estimate  # the share of the games in which it happened


@dataclass(frozen=True)
class Feel:
    """How the games at one table size felt, or those at all sizes."""

    figures: Mapping[FeelFigure, Finding]  # each is a mean for a game; one that no game gave is missing
    games: int
    unfinished: int
    without_falls: int  # the finished games in which nobody was eliminated


@dataclass(frozen=True)
class Summary:
    """Wins and lengths are those of the finished games, so they are empty if there was none."""

    rules: Rules
    games: int
    unfinished: int
    decisions: int
    by_size: Mapping[int, Mapping[Group, WinRate]]  # teams, or seats where players win alone
    overall: Mapping[Group, WinRate]
    roles: Mapping[str, WinRate]
    characters: Mapping[str, CharacterResult]
    roles_changed: int  # the games that somebody ended with another role or team
    lone_wins: Mapping[str, int]  # by team: its wins that left out some of its players
    shared_wins: int  # the games with more than one winner
    no_winner: int  # the finished games with none
    turns: Spread | None
    eliminations: Mapping[str, Eliminations]
    kills: Mapping[Kill, int]
    counts: Mapping[str, Count]
    cards: Mapping[str, CardUse]
    feel: Feel
    feel_by_size: Mapping[int, Feel]
    extremes: Mapping[ExtremeKind, Outcome]
    watch: Watch | None  # None if no command shows its games

    @property
    def finished(self) -> int:
        return self.games - self.unfinished

    @property
    def sizes_without_teams(self) -> list[int]:
        return [size for size, rates in self.by_size.items() if any(group.kind == "seat" for group in rates)]


@dataclass(frozen=True)
class Simulation:
    method: Method
    summary: Summary


# Variants


@dataclass(frozen=True)
class Change:
    """What a variant does to one group's wins, in the deals that both rule sets finished."""

    before: float
    after: Estimate
    fair: float | None
    difference: Finding
    games_needed: int | None  # to settle a difference of that size; None if more games would not


@dataclass(frozen=True)
class FeelChange:
    """What a variant does to one figure of how a game feels."""

    before: float
    after: float
    difference: Finding  # in the deals for which both games give the figure


@dataclass(frozen=True)
class Variant:
    name: str
    summary: Summary
    changed_ids: tuple[str, ...]
    games_changed: int
    by_size: Mapping[int, Mapping[Group, Change]]
    overall: Mapping[Group, Change]
    counts: Mapping[str, Estimate]  # the change in each
    held: Mapping[Group, Estimate]  # the changes when the bots do not adapt; empty if they play the same anyway
    planning: Mapping[str, Estimate]  # by changed card: how much more it is worth to a bot that searches
    feel: Mapping[FeelFigure, FeelChange]
    feel_by_size: Mapping[int, Mapping[FeelFigure, FeelChange]]


@dataclass(frozen=True)
class Comparison:
    method: Method
    plain: Summary
    variants: tuple[Variant, ...]
    rank_by: str | None = field(default=None, kw_only=True)  # the figure that `--rank` named


@dataclass(frozen=True)
class Sweep(Comparison):
    """A comparison whose variants are the values of one setting."""

    path: str
    values: tuple[int | str, ...]


# Ratings


@dataclass(frozen=True)
class Rating:
    """What a card or a character adds to its holder's chance of winning."""

    gain: Finding
    by_role: Mapping[str, Estimate]
    is_subject: bool  # it was asked for
    is_reference: bool  # it is of the base game, and others are placed by it
    played: float | None = None  # the share of a card's trials in which it was played
    changed: float | None = None  # the share of those plays that changed anything
    planning: Estimate | None = None


@dataclass(frozen=True)
class Ladder:
    method: Method
    ratings: Mapping[Section, Mapping[str, Rating]]  # by id, the strongest first
    subjects: tuple[str, ...]
    unratable: tuple[str, ...]  # asked for, but neither drawn from the deck nor dealt
    unmeasured: tuple[str, ...]  # asked for, but in no trial that was finished
    average_card: Rating | None
    whole_games: bool  # whether every trial was played to its end
    games: int
    unfinished: int


# Targets


@dataclass(frozen=True)
class TeamTarget:
    team: str
    rate: float


@dataclass(frozen=True)
class EvenTarget:
    """Each of the two teams is to be as far from its fair share as the other."""

    teams: tuple[str, str]


@dataclass(frozen=True)
class RatingTarget:
    subject: str
    section: Section
    like: str | None  # None for the average card or character


Target = TeamTarget | EvenTarget | RatingTarget


@dataclass(frozen=True)
class Candidate:
    """One value that was tried for a target."""

    value: int | str
    name: str
    rules: Rules
    miss: Finding | None  # how far it lies above the target; None if none of its games was finished
    variant: Variant | None = None  # if the target is about teams


@dataclass(frozen=True)
class TargetSearch:
    method: Method
    path: str
    target: Target
    candidates: tuple[Candidate, ...]
    nearest: Candidate | None  # None if no game was finished
    is_reached: bool  # whether the values do not all lie clearly on one side of the target
    plain: Summary | None  # if the target is about teams
    whole_games: bool

    @property
    def best(self) -> Candidate | None:
        return self.nearest if self.is_reached else None


Result = Simulation | Comparison | Ladder | TargetSearch

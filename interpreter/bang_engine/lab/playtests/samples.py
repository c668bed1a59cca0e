"""Sums up the games that may be taken together: those under one version of the rules, and in one kind of company."""

from __future__ import annotations

import math
import statistics
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...api.rules import Rules
from ..intervals import Estimate, student, total_of, wilson
from ..outcomes import FIGURES_IN_TURNS, Outcome
from ..results import Feel, Finding, Summary
from ..simulation import Setting
from ..summary import summarise
from ..tallies import Histograms, Tally
from .games import COMPANIES, Company, Occupant, PlayedGame, Result
from .holding import Holdings
from .intake import Version

_FEWEST_FOR_A_MEAN = 5  # of turns; fewer games say too little of how much those vary


class OccupantRole(NamedTuple):
    occupant: Occupant
    role: str


class OccupantWins(NamedTuple):
    """A game counts once, with the share of those seats that won, since they mostly win together."""

    wins: float
    rate: Estimate


@dataclass(frozen=True)
class Sample:
    version: Version
    company: Company
    finished: tuple[PlayedGame, ...]
    unfinished: tuple[PlayedGame, ...]
    summary: Summary | None  # of the finished games, if there is any
    holdings: Holdings
    by_occupant: Mapping[OccupantRole, OccupantWins]

    @property
    def sizes(self) -> Counter[int]:
        """Gives the number of finished games at each table size."""
        return Counter(sorted(game.players for game in self.finished))

    @property
    def repeated_deals(self) -> int:
        """Gives how many of its finished games have the deal of another one before them."""
        return len(self.finished) - len({game.deal for game in self.finished})

    def game_of(self, number: int) -> PlayedGame:
        """Finds a game by the number that stands in its outcome for a seed."""
        return next(game for game in self.finished if game.result and game.result.outcome.seed == number)


def samples_of(version: Version) -> Iterator[Sample]:
    for company in COMPANIES:
        games = [game for game in version.games if game.company == company]
        if not games:
            continue
        finished = tuple(game for game in games if game.result)
        unfinished = tuple(game for game in games if not game.result)
        results = [game.result for game in games if game.result]
        holdings = Holdings()
        for result in results:
            holdings.absorb(result.holdings)
        summary = _summary(version.rules, results, unfinished) if results else None
        yield Sample(version, company, finished, unfinished, summary, holdings, _by_occupant(finished))


def _summary(rules: Rules, results: Sequence[Result], unfinished: Sequence[PlayedGame]) -> Summary:
    """Every figure is that of the finished games, but the intervals also cover however the others might have ended.

    People give up the games that go badly for them, so those that they finish are no fair sample.
    """
    tally = Tally()
    for result in results:
        tally.absorb(result.cards)
        tally.add(result.outcome)
    of_finished = summarise(rules, Setting(rules), tally)

    open_sizes = [game.players for game in unfinished if game.players in tally.sizes]
    tally.sizes.update(open_sizes)
    tally.cut_off.update(open_sizes)
    widened = summarise(rules, Setting(rules), tally)

    outcomes = [result.outcome for result in results]
    feel_by_size = {
        size: _with_turns_of([each for each in outcomes if each.players == size], feel)
        for size, feel in widened.feel_by_size.items()
    }
    return replace(
        of_finished,
        by_size=widened.by_size,
        overall=widened.overall,
        roles=widened.roles,
        characters=widened.characters,
        feel=_with_turns_of(outcomes, widened.feel),
        feel_by_size=feel_by_size,
    )


def _with_turns_of(outcomes: Sequence[Outcome], feel: Feel) -> Feel:
    """The lab's interval for a mean number of turns is for many games, so this puts Student's in its place."""
    figures = dict(feel.figures)
    for figure in FIGURES_IN_TURNS:
        turns = [outcome.feel()[figure] for outcome in outcomes]
        if len(turns) < _FEWEST_FOR_A_MEAN:
            figures.pop(figure, None)
            continue
        mean = statistics.fmean(turns)
        margin = student(len(turns) - 1) * statistics.stdev(turns) / math.sqrt(len(turns))
        figures[figure] = Finding(Estimate(mean, max(mean - margin, 0.0), mean + margin, len(turns)))
    return replace(feel, figures=figures)


def _by_occupant(games: Sequence[PlayedGame]) -> dict[OccupantRole, OccupantWins]:
    shares = Histograms[OccupantRole]()
    for game in games:
        assert game.result
        wins: dict[OccupantRole, list[bool]] = {}
        for occupant, seat in zip(game.occupants, game.result.outcome.seats, strict=True):
            wins.setdefault(OccupantRole(occupant, seat.role), []).append(seat.won)
        for key, won in wins.items():
            shares[key][sum(won) / len(won)] += 1
    return {
        key: OccupantWins(total_of(shares[key]), wilson(total_of(shares[key]), shares[key].total()))
        for key in sorted(shares)
    }

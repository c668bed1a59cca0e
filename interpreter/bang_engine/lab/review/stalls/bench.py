"""Plays as many games with a deal as are asked for, and keeps them for the next question."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from statistics import median_low

from ....api.rules import Edits, Rules, extended
from ....language.faults import PackError
from ....packs.book import Kind
from ....packs.finder import SET_PACK
from ..effort import SECOND, Effort
from ..subject import Subject
from .games import Played, deal, play
from .samples import Comparison, Sample

WORK_FOR_EVIDENCE = SECOND  # it is kept back for each stall, and for one more, so that each gets its game
FEW_GAMES = 24  # enough to clear most deals
SOME_GAMES = 60  # the fewest on which anything is accused
MANY_GAMES = 200  # they measure a length to about 3%

_MOST_ROUNDS = 60
_CUT_OFF = 5  # times the median length, which no ordinary game reaches
_MOST_FAILURES_IN_A_ROW = 6
_WORK_OF_A_LOAD = SECOND // 20
_WORK_OF_LOADING_AN_ABILITY = 2_000


@dataclass(frozen=True)
class Deal:
    """How games are set up, by id."""

    absent: frozenset[str] = frozenset()  # cards, characters, events and rules that the game does not have
    handed: tuple[str, ...] = ()  # cards and characters with which the holder starts
    is_plain: bool = False  # the pack is not loaded at all
    first_seed: int = 1  # deals that are compared share their seeds

    def without(self, ids: Iterable[str]) -> Deal:
        return replace(self, absent=self.absent.union(ids))

    def having(self, ids: Iterable[str]) -> Deal:
        return replace(self, absent=self.absent.difference(ids))

    def handing(self, ids: tuple[str, ...]) -> Deal:
        return replace(self.having(ids), handed=ids)


@dataclass
class _Series:
    """The games of one deal. A loop shortens the allowance of later moves, so each deal has a meter of its own."""

    meter: Effort
    games: list[Played] = field(default_factory=list)
    failures: int = 0
    failures_in_a_row: int = 0

    @property
    def is_broken(self) -> bool:
        return self.failures_in_a_row >= _MOST_FAILURES_IN_A_ROW or self.failures > len(self.games) + FEW_GAMES


class Bench:
    def __init__(self, subject: Subject, effort: Effort) -> None:
        self.subject = subject
        self.effort = effort
        self.kinds = {kind.id: kind for kind in subject.holders}
        self.most_turns = _MOST_ROUNDS * subject.players
        self.games = 0
        self.failures = 0  # the games that had a fault or an endless loop
        self.stalls = 0  # those that have been found
        self._series: dict[Deal, _Series] = {}
        self._reloaded: dict[tuple[str, ...], Rules | None] = {(): subject.rules}

    @property
    def is_spent(self) -> bool:
        return self.effort.left <= min(WORK_FOR_EVIDENCE * (self.stalls + 1), self.effort.work // 4)

    def cut_off_by(self, ordinary: Deal) -> None:
        """Sets how long a game may last from how long those of that deal do."""
        games = self.sample(ordinary, FEW_GAMES).games
        if games:
            self.most_turns = min(self.most_turns, _CUT_OFF * max(median_low(game.turns for game in games), 1))
        self._series.clear()

    def sample(self, wanted: Deal, games: int, most_work: int = 2 * SECOND) -> Sample:
        """Gives all the games of that deal. They are fewer than asked for if work runs out or they keep failing."""
        series = self._series.setdefault(wanted, _Series(Effort(self.effort.work)))
        if len(series.games) < games and not self.is_spent and (rules := self.rules_of(wanted)):
            kinds = {kind.id: kind for kind in rules.book.kinds}
            handed = [kinds[key] for key in wanted.handed]
            absent = {kinds[key].index for key in wanted.absent if key in kinds}
            last_work = self.effort.spent + most_work
            while len(series.games) < games and not (series.is_broken or self.is_spent):
                self._add_game(series, rules, wanted.first_seed, handed, absent)
                if self.effort.spent > last_work:
                    break
        return Sample(tuple(series.games))

    def is_broken(self, wanted: Deal) -> bool:
        """Says whether its games have kept failing."""
        return wanted in self._series and self._series[wanted].is_broken

    def trial(self, tried: Deal, usual: Deal, games: int) -> tuple[Comparison, bool]:
        """Plays ever more games until the deal is cleared or condemned, and says whether it stalls."""
        while True:
            comparison = Comparison(self.sample(tried, games), self.sample(usual, games), bool(tried.handed))
            if not comparison.is_suspect():
                return comparison, False
            played = min(len(comparison.tried.games), len(comparison.usual.games))
            if played >= SOME_GAMES and comparison.is_beyond_doubt():
                return comparison, True
            if played >= MANY_GAMES or played < games:
                return comparison, played >= FEW_GAMES and comparison.cause() is not None
            games = next(stage for stage in (FEW_GAMES, SOME_GAMES, MANY_GAMES) if stage > played)

    def removal_of(self, ids: Iterable[str]) -> Edits:
        return Edits(remove=[f"{self.kinds[key].section}.{key}" for key in sorted(ids)])

    def rules_without(self, ids: Iterable[str]) -> Rules | None:
        """Loads the rules as `--remove` does. It gives None if others depend on what is removed."""
        key = tuple(sorted(ids))
        if key not in self._reloaded:
            rules = self.subject.rules
            self.effort.spend(_WORK_OF_A_LOAD + _WORK_OF_LOADING_AN_ABILITY * len(rules.book.abilities))
            try:
                self._reloaded[key] = extended(rules, SET_PACK, self.removal_of(key).as_yaml())
            except PackError:
                self._reloaded[key] = None
        return self._reloaded[key]

    def rules_of(self, wanted: Deal) -> Rules | None:
        """A card is simply moved out of its pile, so only an absent rule needs another load."""
        if wanted.is_plain:
            return self.subject.plain
        return self.rules_without(key for key in wanted.absent if self.kinds[key].section == "rules")

    def _add_game(self, series: _Series, rules: Rules, first_seed: int, handed: list[Kind], absent: set[int]) -> None:
        seed = first_seed + len(series.games) + series.failures
        spent_before = series.meter.spent
        position = deal(rules, self.subject.players, seed, handed, absent, series.meter)
        game = play(rules, position, seed, self.most_turns, series.meter) if position else None
        self.effort.spend(series.meter.spent - spent_before)
        self.games += 1
        if game:
            series.games.append(game)
            series.failures_in_a_row = 0
        else:
            self.failures += 1
            series.failures += 1
            series.failures_in_a_row += 1

"""What all studies share: the rules that they are about, and how their games are played."""

from __future__ import annotations

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from ..api.paths import pack_argument
from ..api.records import Json
from ..api.rules import Edits, Rules, load_edited
from ..api.seating import pins, player_names, roles_for
from ..bots.roster import ADVISER, DEFAULT_BOT, PRACTISED, SECOND_OPINION, USUAL_PRACTICE, Lineup
from ..language.names import fold
from ..workers import WorkersLost
from . import readiness
from .counting import counting
from .results import HALFWAY, Doubted, Method, Practised
from .running import ENDLESS, Findings, Listener, Results, Work, run
from .simulation import Setting
from .teams import has_teams
from .watching import Watch

NO_CHECK = "none"
_USUAL_GAMES, _FEWEST_TO_CHECK = 1000, 500
_FIRST_SEED, _SECOND_SEED = PRACTISED[DEFAULT_BOT], PRACTISED[SECOND_OPINION]
_SECOND_OPINIONS = {
    DEFAULT_BOT: SECOND_OPINION,
    SECOND_OPINION: DEFAULT_BOT,
    _FIRST_SEED: _SECOND_SEED,
    _SECOND_SEED: _FIRST_SEED,
}
_WHY_IT_PRACTISES = (
    "The bots do not understand these rules, so they will practise first. That takes up to about {stages} min of "
    "one core in all, and is kept for next time. `--bots smart` skips it."
)
_NOBODY_PRACTISES = (
    "`--practice` does nothing for the bots `{bots}`. Leave out one of the two, or give `--bots practised`."
)


class BadStudy(ValueError):
    """It cannot be done as asked; the message says what to do."""


@dataclass(frozen=True)
class Arm:
    """The rules as they are, or a variant of them."""

    packs: tuple[str | Path, ...] = ()
    edits: Edits = field(default_factory=Edits)
    name: str = ""

    @cached_property
    def rules(self) -> Rules:
        return load_edited(self.packs, self.edits)


def sizes_from(text: str) -> tuple[int, ...]:
    spans = [re.fullmatch(r"\s*(\d{1,2})(?:(?:-|\.\.)(\d{1,2}))?\s*", each) for each in text.split(",")]
    sizes = sorted({size for span in spans if span for size in range(int(span[1]), int(span[2] or span[1]) + 1)})
    if not sizes or not all(spans):
        raise BadStudy(f"`--players {text}` is not a number of players. Write 5, or 4,6, or 4-7.")
    return tuple(sizes)


@dataclass
class Study:
    """It plays in stages. Once one is stopped, the later ones play nothing."""

    sizes: tuple[int, ...] = (5,)
    bots: str = DEFAULT_BOT
    has_named_bots: bool = True  # if the user has not, practised ones may take their place
    practice: int | None = None  # the most stages, if the user has given that
    seed: int = field(default_factory=lambda: secrets.randbits(32))
    games: int | None = None
    precision: float | None = None  # in points
    fix: dict[str, list[str]] = field(default_factory=dict)
    counts: Sequence[str] = ()
    checks: Sequence[str] = ()
    check_games: int | None = None
    whole_games: bool = False
    jobs: int = 1
    cluster: str | None = None
    lang: str = "en"
    listener: Listener = field(default_factory=Listener)
    seconds: float = 0.0
    stopped_by: BaseException | None = None
    doubts: tuple[Doubted, ...] = ()
    practices: tuple[Practised, ...] = ()
    has_unpractised_bots: bool = False
    rule_sets: tuple[Rules, ...] = ()  # all that it is about, once it is ready

    def __post_init__(self) -> None:
        if self.precision is not None and not 0.05 <= self.precision <= 100:
            raise BadStudy("The precision is in points, from 0.05 to 100. For intervals of ±1 point, give 1.")
        if any(each is not None and each < 1 for each in (self.games, self.check_games, self.jobs)):
            raise BadStudy("The numbers of games and of jobs must be at least 1.")

    def get_ready(self, arms: Sequence[Arm]) -> None:
        """Checks the bots against all the study's rules. With any doubt, they practise them all alike."""
        named = {arm.rules: arm.name for arm in arms}
        self.rule_sets = tuple(named)
        lineup = self.settings([*named], self.bots)[0].lineup
        self.doubts = tuple(readiness.doubts_of(lineup, named, self.sizes, self.listener))
        if not self.has_named_bots and (self.doubts or self.practice):
            self.bots = _FIRST_SEED
        lineups = [self._lineup([*named], bots) for bots in (self.bots, *self.checkers)]
        tasks = readiness.tasks_of(lineups, named, self.sizes)
        if self.practice and not tasks:
            raise BadStudy(_NOBODY_PRACTISES.format(bots=self.bots))
        stages = sum(each.limit for each in tasks if not each.is_done)
        if stages and self.doubts and not self.has_named_bots:
            self.listener.tell(_WHY_IT_PRACTISES.format(stages=stages))
        self.has_unpractised_bots = any(readiness.has_unpractised_bots(lineups[0], rules) for rules in named)
        try:
            self.practices = tuple(readiness.practise(tasks, named, self.jobs, self.listener))
        except WorkersLost as error:
            raise BadStudy(str(error)) from None

    @property
    def practice_limit(self) -> int:
        return USUAL_PRACTICE if self.practice is None else self.practice

    def settings(self, rule_sets: Sequence[Rules], bots: str | None = None) -> list[Setting]:
        """Gives a setting for each rule set. Only the study's own bots count what `--count` names."""
        names = () if bots else tuple(dict.fromkeys(self.counts))
        try:
            lineup = self._lineup(rule_sets, bots or self.bots)
            counted = counting(rule_sets, names) if names else rule_sets
        except ValueError as error:
            raise BadStudy(str(error)) from None
        settings = []
        for rules, played in zip(rule_sets, counted, strict=True):
            teachers = (rules,) if names else ()
            settings.append(Setting(played, lineup, self.fix, teachers, names))
        return self._prepared(settings)

    def held_settings(self, rule_sets: Sequence[Rules]) -> list[Setting]:
        """Gives settings whose bots know the later rules only where the first have nothing to say."""
        first, *later = rule_sets
        lineup = self._lineup(rule_sets, self.bots)
        held = [Setting(Rules(rules.book), lineup, self.fix, (first, rules)) for rules in later]
        return self._prepared([Setting(first, lineup, self.fix), *held])

    def _lineup(self, rule_sets: Sequence[Rules], bots: str) -> Lineup:
        """Checks all that was asked for against the rules, before any game is played. Raises `ValueError`."""
        self.lang = rule_sets[0].texts(self.lang).lang
        if bots == HALFWAY:
            return self._lineup(rule_sets, self.bots).halfway()
        lineup = Lineup.read(bots, *rule_sets, practice=self.practice_limit)
        for check in self.named_checks:
            Lineup.read(check, *rule_sets)
        for rules in rule_sets:
            for size in self.sizes:
                roles_for(rules, size)
                pins(rules, player_names(size), self.fix)
        return lineup

    def _prepared(self, settings: list[Setting]) -> list[Setting]:
        for setting in settings:
            self.listener.stage("Learning the rules")
            setting.prepare(self.listener.progress)
        return settings

    def run(
        self, title: str, kind: type[Work[Findings]], settings: Sequence[Setting], arms: Sequence[Arm] = (), **own: Any
    ) -> Findings:
        """If the settings' arms are given, the listener hears of each game."""

        def each_batch(batch: Results) -> None:
            if not arms:
                return
            for outcomes in batch.outcomes:
                for arm, setting, outcome in zip(arms, settings, outcomes, strict=True):
                    self.listener.played(arm, outcome, has_teams(setting.rules, outcome.players))

        usual: Json = {
            "sizes": self.sizes,
            "games": self.games or (ENDLESS if self.precision else _USUAL_GAMES),
            "seed": self.seed,
            "jobs": self.jobs,
            "cluster": self.cluster,
            "precision": (self.precision or 0) / 100,
        }
        work = kind(settings, **(usual | own))
        if self.stopped_by:
            return work.play(0, [])
        self.listener.stage(title)
        found = run(work, each_batch, self.listener)
        self.seconds, self.stopped_by = self.seconds + found.seconds, found.stopped_by
        return found

    @property
    def named_checks(self) -> list[str]:
        return [each for each in self.checks if each != NO_CHECK]

    @property
    def checkers(self) -> list[str]:
        """Gives the bots that play a study again. Each set of weights checks the other.

        Bots that were still learning are also checked by their earlier selves, which shows how fast a figure moves.
        """
        named = self.named_checks
        if any(not each.is_settled for each in self.practices) and _has_practised_bots(self.bots):
            named.append(HALFWAY)
        if NO_CHECK not in self.checks and self.bots in _SECOND_OPINIONS:
            named.insert(0, _SECOND_OPINIONS[self.bots])
        distinct = {_seated(self.bots): self.bots}
        for bots in named:
            distinct.setdefault(_seated(bots), bots)  # the same bots under another spelling would confirm nothing
        return list(distinct.values())[1:]

    def games_to_check(self, played: int, bots: str) -> int:
        if self.check_games:
            return self.check_games
        if ADVISER in bots:
            return max(2, played // 50)
        if bots in (HALFWAY, *PRACTISED.values()):  # a smaller check could hide a gap as wide as the interval
            return played
        return min(played, max(_FEWEST_TO_CHECK, played // 4))

    def must_have(self, results: object) -> None:
        if not results:
            is_fault = isinstance(self.stopped_by, Exception)
            raise BadStudy(str(self.stopped_by) if is_fault else "Stopped before any game was done.")

    def watch(self, arm: Arm) -> Watch:
        """Gives what shows its games under that arm again. It must be ready, since that may change its bots."""
        practice = self.practice if self.practices else None
        return Watch.of(self.bots, [*map(pack_argument, arm.packs)], arm.edits, self.fix, practice)

    def _fix_fits(self, size: int) -> bool:
        try:
            for rules in self.rule_sets:
                pins(rules, player_names(size), self.fix)
        except ValueError:
            return False
        return True

    def method(self, rules: Rules) -> Method:
        in_common = set(rules.table_sizes).intersection(*(each.table_sizes for each in self.rule_sets))
        other_sizes = tuple(sorted(in_common - set(self.sizes)))
        return Method(
            rules=rules,
            sizes=self.sizes,
            bots=self.bots,
            seed=self.seed,
            fix=self.fix,
            seconds=self.seconds,
            interrupted=self.stopped_by is not None,
            doubts=self.doubts,
            has_unpractised_bots=self.has_unpractised_bots,
            practices=self.practices,
            practice_limit=self.practice_limit,
            other_sizes=other_sizes,
            fix_fits_other_sizes=all(map(self._fix_fits, other_sizes)),
        )


def checking(bots: str) -> str:
    """Gives the title of the stage in which those bots play a study again."""
    return "Checking with half the practice" if bots == HALFWAY else f"Checking with {bots}"


def _has_practised_bots(bots: str) -> bool:
    return any(name in PRACTISED.values() for _, name in _seated(bots))


def _seated(bots: str) -> frozenset[tuple[str, str]]:
    """Gives who plays for whom in a `--bots` text, whichever way it is spelt."""
    by_team = {"": DEFAULT_BOT}
    for part in bots.split(","):
        team, _, name = part.rpartition("=")
        by_team[fold(team.strip())] = name.strip()
    return frozenset((team, name) for team, name in by_team.items() if not team or name != by_team[""])

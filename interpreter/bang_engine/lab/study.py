"""What all studies share: the rules that they are about, and how their games are played."""

from __future__ import annotations

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from ..api.records import Json
from ..api.rules import Edits, Rules, load_edited
from ..api.seating import pins, player_names, roles_for
from ..bots.roster import ADVISER, DEFAULT_BOT, SECOND_OPINION, Lineup
from .counting import counting
from .running import ENDLESS, Findings, Onlooker, Results, Work, run
from .simulation import Setting

NO_CHECK, HELD = "none", "held"
_USUAL_GAMES, _FEWEST_TO_CHECK = 1000, 500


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
    onlooker: Onlooker = field(default_factory=Onlooker)
    seconds: float = 0.0
    stopped_by: BaseException | None = None

    def __post_init__(self) -> None:
        if self.precision is not None and not 0.05 <= self.precision <= 100:
            raise BadStudy("The precision is in points, from 0.05 to 100. For intervals of ±1 point, give 1.")
        if any(each is not None and each < 1 for each in (self.games, self.check_games, self.jobs)):
            raise BadStudy("The numbers of games and of jobs must be at least 1.")

    def settings(self, rule_sets: Sequence[Rules], bots: str | None = None, is_held: bool = False) -> list[Setting]:
        """Bots whose play is held know the later rules only where the first have nothing to say."""
        try:
            self.lang, patterns = rule_sets[0].texts(self.lang).lang, tuple(dict.fromkeys(self.counts))
            lineup, found = Lineup.read(bots or self.bots, *rule_sets), list[Setting]()
            for check in self.checkers:
                Lineup.read(check, *rule_sets)
            for rules in rule_sets:
                for size in self.sizes:
                    roles_for(rules, size)
                    pins(rules, player_names(size), self.fix)
                if is_held and found:
                    found.append(Setting(Rules(rules.book), lineup, self.fix, (rule_sets[0], rules)))
                elif patterns and not (bots or is_held):
                    found.append(Setting(counting(rules, patterns), lineup, self.fix, (rules,), patterns))
                else:
                    found.append(Setting(rules, lineup, self.fix))
        except ValueError as error:
            raise BadStudy(str(error)) from None
        for setting in found:
            self.onlooker.stage("Learning the rules")
            setting.prepare(self.onlooker.progress)
        return found

    def run(
        self, title: str, kind: type[Work[Findings]], settings: Sequence[Setting], arms: Sequence[Arm] = (), **own: Any
    ) -> Findings:
        """If the settings' arms are given, the onlooker hears of each game."""

        def each_batch(batch: Results) -> None:
            for outcomes in batch.outcomes if arms else ():
                for arm, outcome in zip(arms, outcomes, strict=True):
                    self.onlooker.played(arm, outcome)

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
        self.onlooker.stage(title)
        found = run(work, each_batch, self.onlooker)
        self.seconds, self.stopped_by = self.seconds + found.seconds, found.stopped_by
        return found

    @property
    def checkers(self) -> list[str]:
        """The bots that play a study again. Each set of weights checks the other."""
        usual = {DEFAULT_BOT: [SECOND_OPINION], SECOND_OPINION: [DEFAULT_BOT]}.get(self.bots, [])
        named = [*usual * (NO_CHECK not in self.checks), *self.checks]
        return [each for each in dict.fromkeys(named) if each not in (NO_CHECK, self.bots)]

    def games_to_check(self, played: int, bots: str) -> int:
        usual = max(2, played // 50) if ADVISER in bots else min(played, max(_FEWEST_TO_CHECK, played // 4))
        return self.check_games or usual

    def must_have(self, results: object) -> None:
        if not results:
            is_fault = isinstance(self.stopped_by, Exception)
            raise BadStudy(str(self.stopped_by) if is_fault else "Stopped before any game was done.")

    def facts(self, rules: Rules) -> Json:
        """What it takes to do it again."""
        return {
            "packs": list(rules.packs),
            "rules": rules.fingerprint,
            "seconds": self.seconds,
            "players": list(self.sizes),
            "seed": self.seed,
            "bots": self.bots,
            "fix": self.fix,
            "interrupted": self.stopped_by is not None,
        }

"""Plays short trials at small tables, and writes the best of them as a scenario."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from ....api.records import VERBS, Json
from ....api.rules import Rules
from ....bots.smart.random_games import any_of
from ....language.faults import PackError
from ....packs.book import Kind
from ....position import Play, Position, RuleError
from ....scenarios.recording import played_through, recorded, without_faces
from ..effort import SECOND, Effort
from ..subject import Subject
from .curious import CuriousBot
from .experiment import Experiment, worded_option
from .powers import Power, Powers
from .staging import USUAL_SEATS, Stage, Stager

_SEARCH_WORK = SECOND * 3 // 10  # at most, for one example
_ENOUGH_WORK = SECOND // 10  # after this much without a better one, an example that shows everything will do
_STAGE_WORK = 300
_REPLAY_WORK = 3_000  # for each step and card of a scenario, since it is replayed once for each that might be dropped
_TURNS = (1, 1, 2, 2, 6)  # that a trial may last
_MOST_MOVES = 60
_FEW_STEPS = 6  # a smaller miss is not worth a scenario with more
_CANDIDATES = 3  # that are tried as scenarios
_PASSING = 0.3
_EVENTS_PER_STEP = 2


class Miss(NamedTuple):
    """Says how far a trial is from the one that would show its point best."""

    size: int = 0
    sides: tuple[int, ...] = ()  # the two numbers of a test that failed


@dataclass(frozen=True)
class Goal:
    signs_in: Callable[[Experiment], set[object]]  # gives what the last move has shown
    signs: int  # that there are
    miss_in: Callable[[Experiment], Miss]  # is asked after a move that has shown something new
    seats: int = USUAL_SEATS


class Example(NamedTuple):
    scenario: Json
    miss: Miss


@dataclass(frozen=True)
class _Step:
    position: Position
    option: int
    is_denied: bool = False  # the position is then a control's, and the game did not have this option


@dataclass
class _Trial:
    stage: Stage
    steps: list[_Step] = field(default_factory=list)
    shown: set[object] = field(default_factory=set)
    events: int = 0  # in its journal
    miss: Miss = field(default_factory=Miss)

    @property
    def rank(self) -> tuple[int, bool, int]:
        """The best has the lowest."""
        return -len(self.shown), len(self.steps) > _FEW_STEPS, self.miss.size

    @property
    def length(self) -> int:
        """Guesses how much there is to read in its scenario."""
        return _EVENTS_PER_STEP * len(self.steps) + self.events + self.stage.size


def best_scenario(
    subject: Subject, powers: Powers, kind: Kind, followed: list[Power], goal: Goal, effort: Effort
) -> Example | None:
    """Gives a short one that shows as many as possible of the goal's signs, with the smallest miss."""
    chance = Random(0)
    stager = Stager(subject, powers, kind, chance, goal.seats)
    trials: list[_Trial] = []
    start = improved_at = effort.spent
    best = (0, False, 0)
    while goal.signs and not effort.is_spent and effort.spent - start < _SEARCH_WORK:
        effort.spend(_STAGE_WORK)
        with suppress(PackError, RuleError):
            stage = stager.stage()
            bot = CuriousBot(powers.rules.book, [kind], chance, _PASSING)
            experiment = Experiment(stage.position, powers, followed, effort, has_journal=True)
            has_a_short_one = best[:2] == (-goal.signs, False)
            trial = _play(stage, experiment, bot, goal, chance, _FEW_STEPS + 1 if has_a_short_one else _MOST_MOVES)
            if trial.shown:
                trials.append(trial)
                if trial.rank < best:
                    best = trial.rank
                    improved_at = effort.spent
        if effort.spent - improved_at > _ENOUGH_WORK and any(len(each.shown) >= goal.signs for each in trials):
            break
    trials.sort(key=lambda each: (each.rank, each.length))
    for trial in trials[:_CANDIDATES]:
        if scenario := _written(subject, kind, trial, effort):
            return Example(scenario, trial.miss)
    return None


def _play(stage: Stage, experiment: Experiment, bot: CuriousBot, goal: Goal, chance: Random, moves: int) -> _Trial:
    """Plays for a few turns, and keeps the steps up to the end of the last play that showed something new."""
    position = experiment.position
    trial = _Trial(stage)
    steps: list[_Step] = []
    shown: set[object] = set()
    miss = Miss()
    last_turn = position.turns + any_of(_TURNS, chance)
    experiment.make(lambda each: each.start(stage.entry))
    for _ in range(moves):
        if news := goal.signs_in(experiment) - shown:
            shown |= news
            miss = goal.miss_in(experiment)
        allowed: list[Play] = []
        for difference in experiment.differences:
            experiment.followed.discard(difference.power)
            allowed += difference.allowed
            if difference.ruled_out and difference.control and difference.control.question:
                option = difference.control.question.options.index(difference.ruled_out[0])
                steps.append(_Step(difference.control, option, is_denied=True))
        question = position.question
        if (not question or position.is_play_phase()) and not allowed and shown != trial.shown:
            trial = _Trial(stage, steps.copy(), shown.copy(), position.journal.length, miss)
        if not question or (position.turns >= last_turn and shown == trial.shown):
            break
        option = question.options.index(allowed[0]) if allowed else bot.choose(position)
        steps.append(_Step(position.copy(), option))
        experiment.choose(option)
    return trial


def _written(subject: Subject, kind: Kind, trial: _Trial, effort: Effort) -> Json | None:
    """Gives None if the scenario does not play as the trial did."""
    scenario = trial.stage.as_scenario()
    scenario["steps"] = [_sentence(each, trial.stage) for each in trial.steps]
    cards = sum(len(seat.get("hand", ())) for seat in scenario["players"].values())
    effort.spend(_REPLAY_WORK * (len(trial.steps) + cards + len(scenario["players"])))
    if played_through(subject.rules, scenario) is None:
        return None
    spare = {each.id for each in subject.holders if each is not kind}
    return recorded(subject.rules, scenario, () if trial.miss.sides else spare)  # those numbers may count his cards


def with_a_target_denied(rules: Rules, scenario: Json) -> Json:
    """Says before its first aimed play at whom else that cannot be aimed, if there is such a player in the game."""
    steps = scenario["steps"]
    aimed = (re.fullmatch(r"(\S+) (play|use)s (\S+) on \S+", str(each)) for each in steps)
    at, play = next(((at, each) for at, each in enumerate(aimed) if each), (0, None))
    if not play:
        return scenario
    player, verb, card = play.groups()
    for other, seat in scenario["players"].items():
        fuller = scenario | {"steps": [*steps[:at], f"{player} cannot {verb} {card} on {other}", *steps[at:]]}
        if other != player and seat.get("alive", True) and played_through(rules, fuller):
            return fuller
    return scenario


def _sentence(step: _Step, stage: Stage) -> str:
    option = worded_option(step.position, step.option, stage.lens)
    if not step.is_denied:
        return option.sentence
    return without_faces(re.sub(f" {VERBS[option.verb]} ", f" cannot {option.verb} ", option.sentence, count=1))

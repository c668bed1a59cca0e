"""Finds a small scenario in which a dead power has its chance, and nothing comes of it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ....api.records import Json
from ....api.rules import Rules
from ....language import tree as d
from ....language import types as t
from ....language.definitions import Value
from ....language.names import fold
from ....packs.book import Ability
from ....scenarios.recording import played_through, recorded
from ....wording import Sentence
from ..effort import Effort
from ..subject import Subject
from .coverage import Record, holder_of
from .experiment import Experiment
from .powers import Power, powers_of
from .terms import term
from .trials import Goal, Miss, best_scenario, with_a_target_denied

_TEST_WORTH = 100  # to pass one more test counts for more than any gap between two numbers
_PLAYS_WORK = 40_000  # for trying out the plays that read a value
_MOST_PLAYS = 3  # with which a limit is reached


class IdleScenario(NamedTuple):
    scenario: Json
    sentences: tuple[Sentence, ...]  # what to see in it


class _Signs:
    """Notes in each trial how far the power has come. A later sign counts only after the earlier ones."""

    def __init__(self, power: Power, record: Record) -> None:
        self._power = power
        self._record = record
        self._experiment: Experiment | None = None
        self._placed_in: int | None = None  # the turn
        ability = power.first
        self.is_unplayable = bool(ability.window and ability.window.name == "play_phase") and not record.acted
        gets_somewhere = record.acted or record.applied or record.obstacle
        # Where it never got anywhere, or where it might matter later, a turn has to go by.
        self.must_wait = not self.is_unplayable and bool(ability.temporary or not gets_somewhere)

    def __call__(self, experiment: Experiment) -> set[object]:
        position, log, power = experiment.position, experiment.log, self._power
        if experiment is not self._experiment:
            self._experiment = experiment
            self._placed_in = None
        is_in_place = holder_of(power, position) is not None
        if self.is_unplayable:
            return {"placed", "tried"} if is_in_place and position.is_play_phase() else set()
        is_set_up = power.first.temporary and any(
            use.start.ability.holder is power.holder and use.end.effects - use.start.effects for use in log.uses
        )
        if self._placed_in is None and (is_in_place or is_set_up or power in log.acts):
            self._placed_in = position.turns
        if self._placed_in is None:
            return set()
        if self.must_wait:
            is_tried = position.turns > self._placed_in
        elif self._record.acted:
            is_tried = power in log.acts
        else:
            is_tried = power in log.applied or self._record.obstacle in log.tests
        return {"placed", "tried"} if is_tried else {"placed"}

    def miss_in(self, experiment: Experiment) -> Miss:
        """The more of its tests hold, and the closer the numbers of the others are, the smaller is the miss."""
        log, position = experiment.log, experiment.position
        own = {test: holds for test, holds in log.tests.items() if test.requirement.ability in self._power.abilities}
        failed = [log.sides[test] for test, holds in own.items() if not holds and test in log.sides]
        gap = min(sum(abs(left - right) for left, right in failed), _TEST_WORTH // 2)
        is_to_play = holder_of(self._power, position) == position.turn and position.is_play_phase()
        cannot_go_on = self._power.first.timing == "modify" and not is_to_play
        return Miss(gap + cannot_go_on - _TEST_WORTH * sum(own.values()), failed[-1] if failed else ())


def idle_scenario(subject: Subject, power: Power, record: Record, effort: Effort) -> IdleScenario | None:
    signs = _Signs(power, record)
    example = best_scenario(subject, powers_of(subject), power.holder, [], Goal(signs, 2, signs.miss_in), effort)
    played = played_through(subject.rules, example.scenario) if example else None
    if not (example and played):
        return None
    scenario = example.scenario
    _, game = played
    position = game.moment.position
    holder = holder_of(power, position)
    player = game.players[(holder or position.turn) - 1]
    ability, value = power.first, power.first.about
    seen = "waiting" if signs.must_wait else "acted" if record.acted or record.applied else "tested"
    sentence = Sentence(f"review.activity-see-{seen}")
    if signs.is_unplayable:
        verb = "play" if ability.origin else "use"
        mode = f".{ability.label}" if ability.label else ""
        *moves, last = scenario["steps"]
        fuller = scenario | {"steps": [*moves, f"{player} cannot {verb} {power.holder.id}{mode}", last]}
        sentence = Sentence("review.activity-see-unplayable", player=player.capitalize())
    elif holder and isinstance(value, Value) and _is_a_players_number(value) and not record.obstacle:
        key = next(key for key, each in subject.rules.book.symbols.values.items() if each is value)
        number = position.value(key, holder)
        effort.spend(_PLAYS_WORK)
        fuller = _with_plays_that_read(subject, scenario, player, value)
        *moves, last = fuller["steps"]
        expected = last["expect"].get(player, {}) | {fold(value.name): number}
        fuller = fuller | {"steps": [*moves, {"expect": last["expect"] | {player: expected}}]}
        if record.applied and not record.acted:
            sentence = Sentence(
                "review.activity-see-value", player=player.capitalize(), about=term(value.name), number=number
            )
    else:
        fuller = scenario
    if not played_through(subject.rules, fuller):
        return IdleScenario(scenario, ())
    if not example.miss.sides:
        return IdleScenario(fuller, (sentence,))
    left, right = example.miss.sides
    return IdleScenario(fuller, (sentence, Sentence("review.activity-see-nearest", left=left, right=right)))


def _with_plays_that_read(subject: Subject, scenario: Json, player: str, value: Value) -> Json:
    """Lets him play a card whose limit or targets depend on that value, and says what he still cannot do with it."""
    rules = subject.rules
    playable = (each for kind in subject.holders for each in subject.abilities_of(kind) if _is_for_the_play_phase(each))
    reader = next((each for each in playable if _reads((each.limit, each.target), value)), None)
    if reader is None:
        return scenario
    card, seat = reader.holder.id, scenario["players"][player]
    is_limit = _reads((reader.limit,), value)
    setting_up = scenario["steps"][:-1]
    for copies in range(2, _MOST_PLAYS + 2) if is_limit else (1,):
        players = scenario["players"] | {player: seat | {"hand": [*seat.get("hand", ()), *[card] * copies]}}
        fuller = scenario | {"players": players, "steps": [*setting_up]}
        for _ in range(copies):
            fuller["steps"] += _next_play(rules, fuller, player, card)
        if fuller["steps"] == setting_up:
            break
        if is_limit and len(fuller["steps"]) == len(setting_up) + copies:  # he has not met the limit yet
            continue
        if is_limit:
            fuller["steps"].append(f"{player} cannot play {card}")
        if played_through(rules, fuller):
            return recorded(rules, fuller) if is_limit else with_a_target_denied(rules, recorded(rules, fuller))
    return scenario


def _next_play(rules: Rules, scenario: Json, player: str, card: str) -> list[str]:
    """Gives one step with which he can play that card at the scenario's end, or none."""
    played = played_through(rules, scenario)
    options = played[1].decision.options if played and played[1].decision else ()
    return [each.sentence for each in options if each.player == player and each.card and each.card.id == card][:1]


def _is_for_the_play_phase(ability: Ability) -> bool:
    return bool(ability.origin and ability.window and ability.window.name == "play_phase")


def _reads(expressions: Iterable[d.Expression | None], value: Value) -> bool:
    """It also looks into the formulas of the values that they name."""
    named = [each.about for each in d.walk(*filter(None, expressions)) if isinstance(each, d.Operation)]
    formulas = [each.base for each in named if isinstance(each, Value) and each.base]
    return value in named or any(isinstance(each, d.Operation) and each.about is value for each in d.walk(*formulas))


def _is_a_players_number(value: Value) -> bool:
    return value.gives is t.NUMBER and [each.type for each in value.parameters] == [t.PLAYER]

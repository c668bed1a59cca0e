"""Finds a small scenario in which a dead power has its chance, and nothing comes of it."""

from __future__ import annotations

from ....api.records import Json
from ....language import types as t
from ....language.definitions import Value
from ....language.names import fold
from ....scenarios.recording import played_through
from ..effort import Effort
from ..subject import Subject
from .coverage import Record, holder_of
from .experiment import Experiment
from .powers import Power, powers_of
from .trials import best_scenario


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
        self._must_wait = not self.is_unplayable and bool(ability.temporary or not gets_somewhere)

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
        if self._must_wait:
            is_tried = position.turns > self._placed_in
        elif self._record.acted:
            is_tried = power in log.acts
        else:
            is_tried = power in log.applied or self._record.obstacle in log.tests
        return {"placed", "tried"} if is_tried else {"placed"}


def idle_scenario(subject: Subject, power: Power, record: Record, effort: Effort) -> Json | None:
    signs = _Signs(power, record)
    scenario = best_scenario(subject, powers_of(subject), power.holder, [], signs, 2, effort)
    played = played_through(subject.rules, scenario) if scenario else None
    if not (scenario and played):
        return None
    _, game = played
    *moves, last = scenario["steps"]
    position = game.moment.position
    holder = holder_of(power, position)
    player = game.players[(holder or position.turn) - 1]
    ability, value = power.first, power.first.about
    if signs.is_unplayable:
        verb = "play" if ability.origin else "use"
        mode = f".{ability.label}" if ability.label else ""
        steps = [*moves, f"{player} cannot {verb} {power.holder.id}{mode}", last]
    elif holder and isinstance(value, Value) and _is_a_players_number(value):
        key = next(key for key, each in subject.rules.book.symbols.values.items() if each is value)
        expected = last["expect"].get(player, {}) | {fold(value.name): position.value(key, holder)}
        steps = [*moves, {"expect": last["expect"] | {player: expected}}]
    else:
        return scenario
    fuller = scenario | {"steps": steps}
    return fuller if played_through(subject.rules, fuller) else scenario


def _is_a_players_number(value: Value) -> bool:
    return value.gives is t.NUMBER and [each.type for each in value.parameters] == [t.PLAYER]

"""Finds a small scenario in which a card does what its code does."""

from __future__ import annotations

from enum import Enum

from ....api.records import Json
from ....packs.book import Kind
from ....position import Position, entries
from ..effort import Effort
from ..subject import Subject
from .experiment import Experiment
from .powers import powers_of
from .staging import USUAL_SEATS
from .trials import Goal, Miss, best_scenario, with_a_target_denied

_FAR = 3  # few texts name a greater distance
_SEATS_TO_BE_FAR = 2 * _FAR


class Aim(Enum):
    """The target that an example prefers, among the legal ones."""

    ANOTHER = "another"
    FARTHEST = "farthest"  # the example also names a player who is no legal target, if there is one
    NEAREST = "nearest"  # that is the player himself, if he may


def example_scenario(subject: Subject, kind: Kind, effort: Effort, aim: Aim = Aim.ANOTHER) -> Json | None:
    """Gives a passing scenario, without `name` and `with`, in which as many of its abilities as possible matter.

    Gives None if it finds none, or if the effort is spent.
    """
    powers = powers_of(subject) if kind in subject.items else powers_of(subject, kind)
    own = powers.of_item[kind]
    active = [each for each in own if not (each.is_placing or each.is_blank)]
    wanted = [each for each in active if not each.first.is_of_the_core] or active or own
    goes_far = aim is Aim.FARTHEST and any(each.first.target for each in wanted)

    def signs_in(experiment: Experiment) -> set[object]:
        return {each.power for each in experiment.differences}

    def miss_in(experiment: Experiment) -> Miss:
        position = experiment.position
        plays = (each for each in position.journal.since() if type(each) is entries.Played)
        aimed = (each for each in plays if each.ability.holder is kind and each.target)
        return Miss(max((_miss(aim, each, position) for each in aimed), default=0))

    goal = Goal(signs_in, len(wanted), miss_in, _SEATS_TO_BE_FAR if goes_far else USUAL_SEATS)
    example = best_scenario(subject, powers, kind, wanted, goal, effort)
    if example is None:
        return None
    return with_a_target_denied(subject.rules, example.scenario) if goes_far else example.scenario


def _miss(aim: Aim, play: entries.Played, position: Position) -> int:
    if play.target == play.player:
        return 0 if aim is Aim.NEAREST else _FAR + 1
    if aim is Aim.ANOTHER:
        return 0
    if not {play.player, play.target} <= set(position.players()):  # there is no distance to one who has fallen
        return _FAR
    distance: int = min(position.value("distance", play.player, play.target), _FAR)
    return distance if aim is Aim.NEAREST else _FAR - distance

"""Finds a small scenario in which a card does what its code does."""

from __future__ import annotations

from ....api.records import Json
from ....packs.book import Kind
from ..effort import Effort
from ..subject import Subject
from .experiment import Experiment
from .powers import powers_of
from .trials import best_scenario


def example_scenario(subject: Subject, kind: Kind, effort: Effort) -> Json | None:
    """Gives a passing scenario, without `name` and `with`, in which as many of its abilities as possible matter.

    Gives None if it finds none, or if the effort is spent.
    """
    powers = powers_of(subject) if kind in subject.items else powers_of(subject, kind)
    own = powers.of_item[kind]
    active = [each for each in own if not (each.is_placing or each.is_blank)]
    wanted = [each for each in active if not each.first.is_of_the_core] or active or own

    def goal(experiment: Experiment) -> set[object]:
        return {each.power for each in experiment.differences}

    return best_scenario(subject, powers, kind, wanted, goal, len(wanted), effort)

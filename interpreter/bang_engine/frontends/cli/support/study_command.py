"""Makes a command of a function that plans a study."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import TYPE_CHECKING, Any, NamedTuple

from .study_flags import StudyFlags

if TYPE_CHECKING:
    from ....lab.results import Result
    from ....lab.study import Arm, Study

_COMMON_FLAGS = signature(StudyFlags, eval_str=True).parameters


class StudyPlan(NamedTuple):
    arms: list[Arm]  # all the rules that the study is about
    run: Callable[[Study], Result]


Planner = Callable[..., StudyPlan]  # it takes `StudyFlags`, and then the command's own arguments and flags
Command = Callable[..., None]


def study_command(without: Collection[str] = ()) -> Callable[[Planner], Command]:
    """Gives the command all the fields of `StudyFlags` but those, and has it run its plan and report on it."""

    def decorate(planner: Planner) -> Command:
        common = [each for each in _COMMON_FLAGS.values() if each.name not in without]
        _, *own = signature(planner, eval_str=True).parameters.values()

        @wraps(planner)
        def command(**given: Any) -> None:
            from .study_runner import run_study, study_errors  # it imports the lab, which is slow

            flags = StudyFlags(**{each.name: given[each.name] for each in common})
            own_values = {each.name: given[each.name] for each in own}
            with study_errors():
                study = flags.study()
                plan = planner(flags, **own_values)
                run_study(study, plan.arms, plan.run, flags)

        _declare_parameters(command, [*own, *common])
        return command

    return decorate


def _declare_parameters(command: Command, parameters: list[Parameter]) -> None:
    """Typer finds a command's flags in its signature and its annotations, so this writes both."""
    by_keyword = [each.replace(kind=Parameter.KEYWORD_ONLY) for each in parameters]
    command.__signature__ = Signature(by_keyword)  # type: ignore[attr-defined]
    command.__annotations__ = {each.name: each.annotation for each in parameters}

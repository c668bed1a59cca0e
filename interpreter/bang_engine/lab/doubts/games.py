"""Plays the checks' trial games. Their seeds are fixed, so a rule set gets the same doubts in every study."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ...api.rules import Rules
from ...bots.roster import Lineup
from ...position import Position, root
from ..simulation import Playing, Setting, in_lockstep, start

# A usual game takes 8 rounds, in which a seat has some 40 questions. Slow but sound variants take four times as long.
_MOST_ROUNDS = 75
_MOST_QUESTIONS_A_SEAT = 1000


@dataclass(frozen=True)
class Trial:
    """A game to play. The bot in one seat may lean to a style."""

    number: int
    seat: int = 0
    style: Mapping[str, float] | None = None


@dataclass(frozen=True)
class Played:
    position: Position  # as it ended, or was cut off
    questions: int


class TrialGames:
    """The games between `smart` bots at one size of table. Each of its methods may raise `RuleError`."""

    def __init__(self, rules: Rules, players: int) -> None:
        self.rules = rules
        self.players = players
        self.effort = 0  # the questions that all its games have asked
        self._setting = Setting(rules, Lineup("smart"))
        self._usual: dict[int, Played] = {}

    def usual(self, numbers: Sequence[int]) -> list[Played]:
        """Gives the games with those numbers in which nobody leans. Each is played only once."""
        new = sorted(set(numbers) - self._usual.keys())
        self._usual.update(zip(new, self.play([Trial(number) for number in new]), strict=True))
        return [self._usual[number] for number in numbers]

    def play(self, trials: Sequence[Trial]) -> list[Played]:
        played = in_lockstep([((self.players, _seed(each)), self._game(each)) for each in trials])
        self.effort += sum(each.questions for each in played)
        return played

    def _game(self, trial: Trial) -> Playing[Played]:
        position = start(self._setting, self.players, _seed(trial))
        bots: dict[int, Any] = self._setting.lineup.for_position(self.rules, position, _seed(trial))
        if trial.style:
            bots[trial.seat] = bots[trial.seat].leaning(trial.style)
        questions = 0
        while (question := position.question) and not self._is_too_long(position, questions):
            questions += 1
            option = 0
            if len(question.options) > 1:
                option = yield bots[question.player], position
            position.apply(option)
        return Played(position, questions)

    def _is_too_long(self, position: Position, questions: int) -> bool:
        return position.turns > _MOST_ROUNDS * self.players or questions > _MOST_QUESTIONS_A_SEAT * self.players


def _seed(trial: Trial) -> int:
    return int.from_bytes(root(trial.number, "doubts")[:6])

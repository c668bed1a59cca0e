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
class Fork:
    """The usual game with that number, but the bot in one seat leans to a style."""

    number: int
    seat: int
    style: Mapping[str, float]


@dataclass(frozen=True)
class Played:
    position: Position  # as it ended, or was cut off
    choices: list[int]  # the option that was taken at each question
    decisions: int  # of those, how many the bots were asked for since any fork

    def is_won_by(self, seat: int) -> bool:
        return seat in (self.position.winners or ())


class TrialGames:
    """The games between `smart` bots at one size of table. Each of its methods may raise `RuleError`."""

    def __init__(self, rules: Rules, players: int) -> None:
        self.rules = rules
        self.players = players
        self.decisions = 0  # that its bots have made so far, which is a measure of its effort
        self._setting = Setting(rules, Lineup("smart"))
        self._usual: dict[int, Played] = {}

    def usual(self, numbers: Sequence[int]) -> list[Played]:
        """Gives the games with those numbers in which nobody leans. Each is played only once."""
        new = sorted(set(numbers) - self._usual.keys())
        played = in_lockstep([((self.players, _seed(number)), self._usual_game(number)) for number in new])
        self._usual.update(zip(new, played, strict=True))
        return [self._usual[number] for number in numbers]

    def forked(self, forks: Sequence[Fork]) -> list[Played]:
        self.usual([fork.number for fork in forks])
        return in_lockstep([((self.players, _seed(fork.number)), self._forked_game(fork)) for fork in forks])

    def _usual_game(self, number: int) -> Playing[Played]:
        position, bots = self._start(number)
        return (yield from self._play_on(position, bots, []))

    def _forked_game(self, fork: Fork) -> Playing[Played]:
        """Follows the usual game, with no need to ask the others, up to the first choice that differs."""
        usual = self._usual[fork.number]
        position, bots = self._start(fork.number)
        bots[fork.seat] = bots[fork.seat].leaning(fork.style)
        for made, usual_choice in enumerate(usual.choices):
            assert position.question
            choice = usual_choice
            if position.question.player == fork.seat:
                choice = yield from self._choice(position, bots)
            position.apply(choice)
            if choice != usual_choice:
                return (yield from self._play_on(position, bots, [*usual.choices[:made], choice]))
        return usual

    def _start(self, number: int) -> tuple[Position, dict[int, Any]]:
        position = start(self._setting, self.players, _seed(number))
        return position, self._setting.lineup.for_position(self.rules, position, _seed(number))

    def _play_on(self, position: Position, bots: dict[int, Any], choices: list[int]) -> Playing[Played]:
        decisions = 0
        while position.question and not self._is_too_long(position, len(choices)):
            decisions += len(position.question.options) > 1
            choice = yield from self._choice(position, bots)
            choices.append(choice)
            position.apply(choice)
        return Played(position, choices, decisions)

    def _choice(self, position: Position, bots: dict[int, Any]) -> Playing[int]:
        assert position.question
        if len(position.question.options) == 1:
            return 0
        self.decisions += 1
        choice: int = yield bots[position.question.player], position
        return choice

    def _is_too_long(self, position: Position, questions: int) -> bool:
        return position.turns > _MOST_ROUNDS * self.players or questions > _MOST_QUESTIONS_A_SEAT * self.players


def _seed(number: int) -> int:
    return int.from_bytes(root(number, "doubts")[:6])

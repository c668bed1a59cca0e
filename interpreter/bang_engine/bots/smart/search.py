"""Plays each option on to the end of the turn in samples, and asks the critic how the player then stands.

This is successive halving over determinised rollouts, with the policy's own choice as the baseline in every sample.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...position import Position, RuleError, TrialAllowance
from .batch import Batch
from .drills import DELAYED_HARM
from .guard import Worlds
from .history import History
from .knowledge import Knowledge
from .model import Model
from .moves import moves_of
from .policy import decide
from .seats import Request

_MOST_OPTIONS = 14
_LONGEST_ROLLOUT = 30  # in decisions
_EFFORT = 2400  # the decisions and trials that one search may take
_MOST_LOOPS = 30  # the trials that may run into one, since each is as slow as many others
# These four are in chances of winning.
_LEAST_GAIN = 0.002  # for which it leaves the policy's choice
_PRICE_OF_A_LOGIT = 0.001  # the policy's opinion counts a little
_NEARLY_SURE = 0.9
_CAUTION = 0.7  # the standard errors that are taken off a gain
_LEAST_DELAYED_HARM = 0.25


class _Round(NamedTuple):
    samples: int  # in all, once it is over
    rivals_kept: int


_ROUNDS = _Round(3, 6), _Round(8, 3), _Round(20, 3), _Round(48, 3)
_SAMPLES_TO_SHOW = _ROUNDS[1].samples


class Edge(NamedTuple):
    """What an option gains over the policy's choice in the same samples."""

    gain: float
    error: float  # its standard error


@dataclass
class Line:
    """One option, and the chance of winning that followed it in each sample."""

    option: int
    logit: float
    is_delayed: bool  # it has effects in later turns, which the critic cannot see
    results: list[float] = field(default_factory=list)
    chance: float = 0.0  # once the search is over

    @property
    def mean(self) -> float:
        return math.fsum(self.results) / len(self.results)

    def gain(self, usual: Line) -> float:
        return self.mean - math.fsum(usual.results[: len(self.results)]) / len(self.results)

    def edge(self, usual: Line) -> Edge:
        gain, count = self.gain(usual), len(self.results)
        if (self.is_delayed or usual.is_delayed) and self.mean < _NEARLY_SURE:
            return Edge(min(gain, 0), 0)
        misses = [own - usuals - gain for own, usuals in zip(self.results, usual.results, strict=False)]
        error = math.sqrt(math.fsum([each * each for each in misses]) / (count * (count - 1) or 1))
        return Edge(gain + _PRICE_OF_A_LOGIT * (self.logit - usual.logit), error)


@dataclass
class _Rollout:
    position: Position
    history: History
    seed: int
    line: Line
    result: float | None = None

    def request(self, allowance: TrialAllowance) -> Request:
        seed = self.seed + self.position.plays_this_turn
        return Request(self.position, self.history.read(self.position), seed, allowance)


class Search:
    """Its effort is counted, and not timed, so one seed gives one result."""

    def __init__(self, known: Knowledge, model: Model, request: Request, history: History) -> None:
        self._known = known
        self._model = model
        self._history = history
        self._allowance = TrialAllowance()
        self._request = replace(request, position=request.position.copy(), allowance=self._allowance)
        self._effort = 0

        self.batch = Batch(known, model, [self._request])
        self._me = int(self.batch.seats.me[0]) + 1
        self._worlds = Worlds(self.batch, 0, request.seed + 100)
        [self._ranking] = decide(self.batch)
        self.lines = self._first_lines()  # the policy's choice comes first

    def _first_lines(self) -> list[Line]:
        """Takes the policy's best options, and always the pass."""
        position = self._request.position
        assert position.question
        moves, _ = moves_of(self._known.reader, position, self.batch.seats.is_hurt[0])
        lines: list[Line] = []
        for option, logit in zip(self._ranking.options, self._ranking.logits, strict=True):
            if len(lines) < _MOST_OPTIONS or position.question.options[option] is None:
                left_behind = self._known.lasting[self._known.lasting_row(moves[option].key)]
                lines.append(Line(option, logit, abs(left_behind[DELAYED_HARM]) > _LEAST_DELAYED_HARM))
        return lines

    def best(self, shown: int = 0) -> list[Line]:
        """Gives the lines with the best first. The policy's first `shown` get enough samples to show their chances."""
        usual, *rivals = self.lines
        if not shown and (self._ranking.is_win or not rivals):
            return self.lines
        rivals = self._halve(usual, rivals, shown)
        chosen = usual if self._ranking.is_win else _clearly_best(usual, rivals)

        # The others were tried in fewer samples, so each is measured against the policy's choice in the same ones.
        for line in self.lines:
            line.chance = min(1, max(0, usual.mean + line.gain(usual)))
        enough = min(len(usual.results), _SAMPLES_TO_SHOW)
        rest = [each for each in self.lines if each is not chosen and len(each.results) >= enough]
        return [chosen, *sorted(rest, key=lambda each: -each.chance)]

    def _halve(self, usual: Line, rivals: list[Line], shown: int) -> list[Line]:
        """Gives more and more samples to the rivals that may still be better, and returns those that are left."""
        done = 0
        cost = 0.0  # the effort of one rollout
        for each_round in _ROUNDS:
            lines = [usual, *rivals]
            if done < _SAMPLES_TO_SHOW:
                lines += [each for each in self.lines[1:shown] if each not in rivals]
            goal = each_round.samples
            if cost:
                goal = min(goal, done + int((_EFFORT - self._effort) / cost / len(lines)))
            if goal <= done or not (rivals or shown) or (done and self._is_stuck):
                break
            before = self._effort
            self._roll_out(lines, range(done, goal))
            cost = max(1, (self._effort - before) / len(lines) / (goal - done))
            done = goal
            rivals = _hopeful(usual, rivals)[: each_round.rivals_kept]
        return rivals

    def _roll_out(self, lines: list[Line], samples: range) -> None:
        rollouts = [self._started(line, number) for line in lines for number in samples]
        for _ in range(_LONGEST_ROLLOUT):
            going = [each for each in rollouts if each.result is None and not self._is_done(each.position)]
            if not going or self._is_stuck:  # the critic judges them as they stand
                break
            self._play_on(going)
        self._judge([each for each in rollouts if each.result is None])
        self._effort += len(rollouts)
        for rollout in rollouts:
            rollout.line.results.append(rollout.result or 0.0)

    def _started(self, line: Line, sample: int) -> _Rollout:
        position = self._worlds[sample].rehearsal().outlined()
        rollout = _Rollout(position, self._history.carried_into(position), self._request.seed + 7919 * sample, line)
        self._move(rollout, line.option)
        return rollout

    def _play_on(self, rollouts: list[_Rollout]) -> None:
        batch = Batch(self._known, self._model, [each.request(self._allowance) for each in rollouts])
        for rollout, ranking in zip(rollouts, decide(batch), strict=True):
            self._effort += 1 + ranking.trials
            self._move(rollout, ranking.options[0])

    def _judge(self, rollouts: list[_Rollout]) -> None:
        if not rollouts:
            return
        batch = Batch(self._known, self._model, [each.request(self._allowance) for each in rollouts], is_open=True)
        for rollout, chances in zip(rollouts, batch.win_chances().tolist(), strict=True):
            rollout.result = chances[self._me - 1]

    @property
    def _is_stuck(self) -> bool:
        return self._allowance.loops > _MOST_LOOPS

    def _is_done(self, position: Position) -> bool:
        """Says whether another's play phase has come, or one of a later turn."""
        is_his_turn_still = position.turn == self._me and position.turns == self._request.position.turns
        return position.is_play_phase() and not is_his_turn_still

    def _move(self, rollout: _Rollout, option: int) -> None:
        """Makes that move and any forced ones after it. A line that meets a faulty card counts as lost."""
        position = rollout.position
        try:
            position.apply(option)
            for _ in range(_LONGEST_ROLLOUT):
                if not position.question or len(position.question.options) > 1 or self._is_done(position):
                    break
                position.apply(0)
        except RuleError:
            rollout.result = 0.0
            return
        if not position.question:
            rollout.result = float(self._me in (position.winners or ()))


def _hopeful(usual: Line, rivals: list[Line]) -> list[Line]:
    """Gives those that may still be better than the policy's choice, with the likeliest first."""
    hopes = {each.option: sum(each.edge(usual)) for each in rivals}
    return sorted((each for each in rivals if hopes[each.option] > _LEAST_GAIN), key=lambda each: -hopes[each.option])


def _clearly_best(usual: Line, rivals: list[Line]) -> Line:
    def sure_gain(line: Line) -> float:
        edge = line.edge(usual)
        return edge.gain - _CAUTION * edge.error

    return max((each for each in rivals if sure_gain(each) > _LEAST_GAIN), key=sure_gain, default=usual)

"""Plays each option on to the end of the turn in samples, and asks the critic how the player then stands."""

from __future__ import annotations

import math
from contextlib import suppress
from dataclasses import dataclass, field

from ...position import Position, RuleError, TrialAllowance
from .beliefs import Deeds
from .drills import DELAYED_HARM
from .guard import Worlds
from .knowledge import Knowledge
from .network import Weights
from .policy import Asked, by_table, chances, decide
from .seats import Seats

_MOST_OPTIONS, _SAMPLES, _LONGEST_LINE = 14, (3, 8, 20, 48), 30
_EFFORT = 2400  # the decisions and trials that one search may take
_MOST_LOOPS = 30  # the trials that may run into one, since each is as slow as many others
_CAUTION, _PRICE_OF_A_LOGIT, _NEARLY_SURE = 0.7, 0.001, 0.9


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

    def edge(self, usual: Line) -> tuple[float, float]:
        """Over the policy's own choice in the same samples, and the standard error of that."""
        gain, count = self.gain(usual), len(self.results)
        misses = [a - b - gain for a, b in zip(self.results, usual.results, strict=False)]
        if (self.is_delayed or usual.is_delayed) and self.mean < _NEARLY_SURE:
            return min(gain, 0), 0
        error = math.sqrt(math.fsum([each * each for each in misses]) / (count * (count - 1) or 1))
        return gain + _PRICE_OF_A_LOGIT * (self.logit - usual.logit), error


@dataclass
class _Game:
    s: Position
    deeds: Deeds
    seed: int
    line: Line
    result: float | None = None


class Search:
    """Its effort is counted, and not timed, so one seed gives one result."""

    def __init__(self, known: Knowledge, weights: Weights, asked: Asked, deeds: Deeds) -> None:
        self._allowance = TrialAllowance()
        asked = asked._replace(position=asked.position.on_trial(self._allowance))
        assert asked.position.question
        self.known, self.weights, self.asked, self.deeds = known, weights, asked, deeds
        self.me, self.seats = asked.position.question.player, Seats(known, [asked.position], [asked.harm])
        self.worlds, self.effort = Worlds(self.seats, 0, asked.seed + 100), 0
        [self.verdict] = decide(known, weights, [asked])
        ranked = self.verdict.ranked[:_MOST_OPTIONS]
        ranked += [
            each for each in self.verdict.ranked[_MOST_OPTIONS:] if asked.position.question.options[each[0]] is None
        ]
        moves = known.reader.moves(asked.position, self.seats.is_hurt[0])[0]
        left = [known.lasting[known.lasting_row(moves[at][0])] for at, _ in ranked]
        self.lines = [Line(*each, abs(traits[DELAYED_HARM]) > 0.25) for each, traits in zip(ranked, left, strict=True)]

    def best(self, shown: int = 0) -> list[Line]:
        """Best first. It drops options as they fall behind, but the policy's first `shown` go through two rounds."""
        usual, *rivals = self.lines
        if not shown and (self.verdict.is_win or not rivals):
            return self.lines
        done, cost = 0, 0.0
        for goal in _SAMPLES:
            kept = [each for each in self.lines[1:shown] if each not in rivals and done < _SAMPLES[1]]
            lines = [usual, *rivals, *kept]
            goal = min(goal, done + int((_EFFORT - self.effort) / cost / len(lines))) if cost else goal
            if goal <= done or not (len(lines) > 1 or shown) or (done and self._is_stuck):
                break
            before = self.effort
            self._play(lines, range(done, goal))
            done, cost = goal, max(1, (self.effort - before) / len(lines) / (goal - done))
            hopes = {each.option: sum(each.edge(usual)) for each in rivals}
            rivals = sorted(
                (each for each in rivals if hopes[each.option] > 0.002), key=lambda each: -hopes[each.option]
            )
            rivals = rivals[: 6 if done < _SAMPLES[1] else 3]
        sure = {each.option: edge - _CAUTION * error for each in rivals for edge, error in [each.edge(usual)]}
        chosen = max(rivals, key=lambda each: sure[each.option], default=usual)
        if self.verdict.is_win or sure.get(chosen.option, 0) <= 0.002:
            chosen = usual
        # The others were tried in fewer samples, so each is measured against the policy's choice in the same ones.
        for line in self.lines:
            line.chance = min(1, max(0, usual.mean + line.gain(usual)))
        rest = [each for each in self.lines if each is not chosen and len(each.results) >= min(done, _SAMPLES[1])]
        return [chosen, *sorted(rest, key=lambda each: -each.chance)]

    def _play(self, lines: list[Line], samples: range) -> None:
        games = []
        for line in lines:
            for number in samples:
                s = self.worlds[number].rehearsal().outlined()
                games.append(game := _Game(s, self.deeds.carried_into(s), self.asked.seed + 7919 * number, line))
                self._move(game, line.option)
        for _ in range(_LONGEST_LINE):
            if not (going := [each for each in games if each.result is None and not self._is_done(each.s)]):
                break
            if self._is_stuck:  # the critic judges them as they stand
                break
            for group in by_table(self.known, going, lambda each: each.s):
                batch = [Asked(each.s, each.deeds.read(each.s), each.seed + each.s.plays_this_turn) for each in group]
                for game, verdict in zip(group, decide(self.known, self.weights, batch), strict=True):
                    self.effort += 1 + verdict.trials
                    self._move(game, verdict.ranked[0][0])
        for group in by_table(self.known, [each for each in games if each.result is None], lambda each: each.s):
            batch = [Asked(each.s, each.deeds.read(each.s), 0) for each in group]
            for game, chance in zip(group, chances(self.known, self.weights, batch), strict=True):
                game.result = chance[self.me - 1]
        self.effort += len(games)
        for game in games:
            game.line.results.append(game.result or 0.0)

    @property
    def _is_stuck(self) -> bool:
        return self._allowance.loops > _MOST_LOOPS

    def _is_done(self, s: Position) -> bool:
        """Whether another's play phase has come, or one of a later turn."""
        return s.is_play_phase() and (s.turn != self.me or s.turns != self.asked.position.turns)

    def _move(self, game: _Game, option: int) -> None:
        """A line that meets a faulty card counts as lost."""
        s, game.result = game.s, 0.0
        with suppress(RuleError):
            s.apply(option)
            for _ in range(_LONGEST_LINE):
                if not s.question or len(s.question.options) > 1 or self._is_done(s):
                    break
                s.apply(0)
            game.result = None if s.question else float(self.me in (s.winners or ()))

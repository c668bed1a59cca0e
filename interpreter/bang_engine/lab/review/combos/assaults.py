"""Searches, depth first, for the most life that the player can take from his victim before the next player plays."""

from __future__ import annotations

from collections.abc import Hashable
from enum import Enum
from typing import NamedTuple

from ....position import Position, RuleError
from .bench import PLAYER, Bench
from .turn import END_TURN, Move, Step, Turn, eagerly, passively

KILL = 1_000_000  # as the harm of a line: the victim is eliminated

_MOST_MOVES = 400  # for one combination. A search that has made so many gives what it has found
_LONGEST_LINE = 40  # decisions
_WORK_OF_A_NODE = 2


class Defence(Enum):
    """How the victim answers."""

    EAGER = "eager"  # with whatever he has, which is quick to search
    BEST = "best"


class Allowed(NamedTuple):
    """How many more cards he may play, and abilities he may use."""

    plays: int
    uses: int


class Line(NamedTuple):
    harm: int  # the life that the victim loses, or KILL
    steps: tuple[Step, ...] = ()


class Failure(Exception):
    """The rules fail at the last of these steps."""

    def __init__(self, turn: Turn, steps: list[Step]) -> None:
        self.turn = turn
        self.steps = steps


class Assault:
    def __init__(self, bench: Bench, turn: Turn, defence: Defence) -> None:
        self.turn = turn
        self._bench = bench
        self._defence = defence
        self._victim = turn.deal.stock.victim
        self._full_life = turn.deal.position.counter(bench.life, self._victim)
        self._ends_turn = any(piece.is_own and piece.acts_later for piece in turn.deal.combo)
        self._moves_left = _MOST_MOVES
        self._known: dict[Hashable, Line] = {}

    def run(self, allowed: Allowed) -> Line:
        """Gives the most harm that he can force. Raises `Failure`."""
        return self._best(self.turn.deal.position, allowed, 0)

    def _best(self, position: Position, allowed: Allowed, depth: int) -> Line:
        life = position.counter(self._bench.life, self._victim)
        if life <= 0 and self._victim not in position.players():
            return Line(KILL)
        so_far = Line(self._full_life - life)
        question = position.question
        if question is None or depth == _LONGEST_LINE or self._moves_left <= 0:
            return so_far
        if question.player != PLAYER:
            return so_far if position.is_play_phase() else self._answered(position, allowed, depth)
        if not position.is_play_phase():
            return self._chosen(position, allowed, depth, Line(-KILL))
        key = self.turn.summary(position), allowed
        if key not in self._known:
            self._known[key] = self._chosen(position, allowed, depth, so_far)
        return self._known[key]

    def _chosen(self, position: Position, allowed: Allowed, depth: int, best: Line) -> Line:
        """Gives the best of his moves, if it is better than that line."""
        for move, option in self.turn.moves(position).items():
            left = self._left_after(position, move, allowed)
            if min(left) < 0 or (move == END_TURN and not self._ends_turn):
                continue
            line = self._line(position, option, left, depth)
            if line.harm > best.harm:
                best = line
            if best.harm == KILL:
                break
        return best

    def _left_after(self, position: Position, move: Move, allowed: Allowed) -> Allowed:
        """A spare card may pay a cost. One that he throws in of his own accord is one of the cards of the kill."""
        if move.ability is None:
            is_thrown_in = self.turn.is_from_hand(move) and position.question and position.question.may_pass
            return Allowed(allowed.plays - 1, allowed.uses) if is_thrown_in else allowed
        if self._bench.book.abilities[move.ability].origin:
            return Allowed(allowed.plays - 1, allowed.uses)
        return Allowed(allowed.plays, allowed.uses - 1) if position.is_play_phase() else allowed

    def _answered(self, position: Position, allowed: Allowed, depth: int) -> Line:
        """Bystanders keep out of it."""
        question = position.question
        assert question
        if question.player != self._victim:
            options = [passively(question)]
        elif self._defence is Defence.EAGER:
            options = [eagerly(question)]
        else:
            options = self.turn.answers(position)
        lines = [self._line(position, option, allowed, depth) for option in options]
        return min(lines, key=lambda line: line.harm)

    def _line(self, position: Position, option: int, allowed: Allowed, depth: int) -> Line:
        step = Step(position, option)
        self._moves_left -= 1
        self._bench.effort.spend(_WORK_OF_A_NODE)
        after = position.copy()
        try:
            after.apply(option)
            harm, steps = self._best(after, allowed, depth + 1)
        except RuleError:
            raise Failure(self.turn, [step]) from None
        except Failure as failure:
            failure.steps.insert(0, step)
            raise
        return Line(harm, (step, *steps))

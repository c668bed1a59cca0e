"""Searches one turn, breadth first, for moves that bring the player back to where he was, with something more."""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from ....position import ItemQuestion, Position, RuleError
from .bench import PLAYER, Bench
from .gains import gains
from .rounds import Rounds, has_no_less, play_rounds
from .turn import END_TURN, Move, Step, Turn, is_his

_MOST_MOVES = 150  # for one combination
_LONGEST_LINE = 24  # decisions
_WORK_OF_A_NODE = 10


@dataclass(frozen=True, slots=True)
class Node:
    """One of his decisions, and how he got there."""

    position: Position
    parent: Node | None = None
    move: Move = END_TURN  # the one that led here
    depth: int = 0
    played: frozenset[int] = frozenset()  # the cards that he has played on the way
    reuses: int = 0  # the plays on the way that did not spend a new card

    def ancestors(self) -> Iterator[Node]:
        node = self.parent
        while node:
            yield node
            node = node.parent

    def moves_since(self, ancestor: Node | None) -> list[Move]:
        moves, node = [], self
        while node is not ancestor and node.parent:
            moves.append(node.move)
            node = node.parent
        return moves[::-1]


@dataclass(frozen=True)
class Cycle:
    lead_in: list[Move]
    start: Position
    moves: list[Move]
    rounds: Rounds


@dataclass(frozen=True)
class Failure:
    """The rules fail at the last of these moves."""

    moves: list[Move]


class CycleSearch:
    def __init__(self, bench: Bench, turn: Turn, ends_turns: bool) -> None:
        """With `ends_turns`, it also goes on into any turn that he takes next."""
        self.reuses = 0  # the most of any line
        self.has_further_turn = False
        self.has_healed = False
        self._bench = bench
        self.turn = turn
        self._ends_turns = ends_turns
        # Healing for free ends at full life. It is a flaw only if the pack's own cards do it without any help.
        self._has_official_piece = not all(piece.is_own for piece in turn.deal.combo)
        self._refuted: set[tuple[Move, ...]] = set()

    def run(self) -> Cycle | Failure | None:
        root = Node(self.turn.deal.position)
        pending, moves_made = deque([root] if is_his(root.position) else []), 0
        seen: set[Hashable] = {self.turn.summary(root.position)}
        while pending and moves_made < _MOST_MOVES:
            parent = pending.popleft()
            for move, option in self.turn.moves(parent.position).items():
                if move == END_TURN and not self._ends_turns:
                    continue
                moves_made += 1
                try:
                    node = self._child(parent, move, option)
                except RuleError:
                    return Failure([*parent.moves_since(None), move])
                if node is None:
                    continue
                if cycle := self._cycle_to(node):
                    return cycle
                if node.depth < _LONGEST_LINE and self._is_new(node, seen):
                    pending.append(node)
        return None

    def _child(self, parent: Node, move: Move, option: int) -> Node | None:
        """Gives None if he has no further decision."""
        self._bench.effort.spend(_WORK_OF_A_NODE)
        position = self.turn.after(parent.position, option)
        if not is_his(position) or position.turn != parent.position.turn:
            return None
        played, reuses = parent.played, parent.reuses
        if play := Step(parent.position, option).play:
            ability, card, _ = play
            if self._bench.book.abilities[ability].origin and card not in played:
                played |= {card}
            else:
                reuses += 1
        if position.turns > parent.position.turns:
            self.has_further_turn = True
            reuses += 1
        life = self._bench.life
        self.has_healed |= position.counter(life, PLAYER) > parent.position.counter(life, PLAYER)
        self.reuses = max(self.reuses, reuses)
        return Node(position, parent, move, parent.depth + 1, played, reuses)

    def _is_new(self, node: Node, seen: set[Hashable]) -> bool:
        if not node.position.is_play_phase():
            return True
        summary = self.turn.summary(node.position)
        is_new = summary not in seen
        seen.add(summary)
        return is_new

    def _cycle_to(self, node: Node) -> Cycle | None:
        for ancestor in node.ancestors():
            if not _ask_alike(ancestor.position, node.position):
                continue
            if not has_no_less(self._bench, self.turn, ancestor.position, node.position):
                continue
            moves = node.moves_since(ancestor)
            if tuple(moves) in self._refuted or not gains(self._bench, ancestor.position, node.position):
                continue
            rounds = play_rounds(self._bench, self.turn, ancestor.position, moves)
            if rounds.is_endless and not (rounds.needs_wound and self._has_official_piece):
                return Cycle(ancestor.moves_since(None), ancestor.position, moves, rounds)
            if rounds.played > 1:  # it has a limit. One that fails sooner may only have started too early
                self._refuted.add(tuple(moves))
        return None


def _ask_alike(earlier: Position, later: Position) -> bool:
    """Says whether both are his play phase, or both the same question of one effect."""
    if later.is_play_phase():
        return earlier.is_play_phase()
    first, second = earlier.question, later.question
    assert first and second
    if isinstance(second, ItemQuestion) and second.paying:
        return False
    return (first.lister, first.event, earlier.turns) == (second.lister, second.event, later.turns)

"""The order in which combinations are tried.

There are far too many to try all. So every piece and every pair is tried, and then a combination that got further than
any of its parts is given one more piece. What effort is left goes to the other combinations of three.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations

from ..effort import Effort
from .pieces import Combo, Piece

_MOST_PIECES = 4
_SHARE_OF_THE_LARGEST = 0.5  # of the effort that is left, before the unpromising combinations of three get their turn
_WORK_OF_A_CANDIDATE = 6


@dataclass(frozen=True)
class Coverage:
    """It counts only the combinations that have a piece of the pack."""

    tried: dict[int, int]  # by the number of pieces
    possible_pairs: int
    untried: tuple[Piece, ...]  # those of the pack that were not tried with every other piece
    has_all_triples: bool


class Growth:
    """`attempt` tries a combination. It gives how far that got, or None if it has a flaw and needs no further piece."""

    def __init__(
        self, pieces: list[Piece], attempt: Callable[[Combo], int | None], effort: Effort, most_cards: int
    ) -> None:
        self._pieces = pieces
        self._order = {piece: at for at, piece in enumerate(pieces)}
        self._attempt = attempt
        self._effort = effort
        self._most_cards = most_cards
        self._scores: dict[Combo, int] = {}
        self._flawed: set[Combo] = set()
        self._promising: list[Combo] = []

    def run(self) -> Coverage:
        self._try_all([(), *((piece,) for piece in self._pieces)])
        singles = sorted(self._of_size(self._scores, 1), key=lambda combo: (not combo[0].is_own, -self._scores[combo]))
        self._try_all(self._grown(singles))
        self._try_all(self._grown(self._best_first(2)))
        reserve = int(self._effort.left * (1 - _SHARE_OF_THE_LARGEST))
        self._try_all(self._grown(self._best_first(3)), reserve)
        pairs = [combo for combo in self._of_size(self._scores, 2) if combo[0].is_own]
        has_all_triples = self._try_all(self._grown(sorted(pairs, key=lambda combo: not combo[1].is_own)))
        self._try_all(self._grown(self._best_first(3)))
        return self._coverage(has_all_triples)

    def _try_all(self, combos: Iterable[Combo], reserve: int = 0) -> bool:
        """Says whether it got through them all before only that much effort was left."""
        for combo in combos:
            if self._effort.left <= reserve:
                return False
            self._effort.spend(_WORK_OF_A_CANDIDATE)
            if combo not in self._scores and not self._has_flawed_part(combo):
                self._try(combo)
        return True

    def _try(self, combo: Combo) -> None:
        score = self._attempt(combo)
        if score is None:
            self._flawed.add(combo)
            return
        self._scores[combo] = score
        parts = combinations(combo, len(combo) - 1) if combo else ()
        if score > max((self._scores.get(part, 0) for part in parts), default=0):
            self._promising.append(combo)

    def _has_flawed_part(self, combo: Combo) -> bool:
        parts = (part for size in range(len(combo) + 1) for part in combinations(combo, size))
        return bool(self._flawed) and not self._flawed.isdisjoint(parts)

    def _best_first(self, size: int) -> list[Combo]:
        promising = self._of_size(self._promising, size)
        return sorted(promising, key=lambda combo: (not combo[0].is_own, -self._scores[combo]))

    @staticmethod
    def _of_size(combos: Iterable[Combo], size: int) -> list[Combo]:
        return [combo for combo in combos if len(combo) == size]

    def _grown(self, combos: list[Combo]) -> Iterator[Combo]:
        """Beyond pairs, official pieces get only one of the pack's beside them, unless the pack has none."""
        for combo in combos:
            needs_own = len(combo) > 1 and not combo[0].is_own and self._pieces[0].is_own
            for piece in self._pieces:
                if (piece.is_own or not needs_own) and self._fits(combo, piece):
                    yield tuple(sorted((*combo, piece), key=self._order.__getitem__))

    def _fits(self, combo: Combo, piece: Piece) -> bool:
        if len(combo) == _MOST_PIECES:
            return False
        if not piece.is_card:
            return all(other.zone is not piece.zone for other in combo)
        cards = [other for other in combo if other.is_card]
        return len(cards) < self._most_cards and cards.count(piece) < piece.most_copies

    def _coverage(self, has_all_triples: bool) -> Coverage:
        counts_all = not self._pieces or not self._pieces[0].is_own
        own = [piece for piece in self._pieces if piece.is_own or counts_all]
        tried = dict.fromkeys(range(1, _MOST_PIECES + 1), 0)
        for combo in (*self._scores, *self._flawed):
            if combo and (combo[0].is_own or counts_all):
                tried[len(combo)] += 1
        pairs_by_piece = {piece: [*self._grown([(piece,)])] for piece in own}
        untried = tuple(piece for piece, pairs in pairs_by_piece.items() if not all(map(self._is_settled, pairs)))
        possible_pairs = len({pair for pairs in pairs_by_piece.values() for pair in pairs})
        return Coverage(tried, possible_pairs, untried, has_all_triples and not untried)

    def _is_settled(self, combo: Combo) -> bool:
        return combo in self._scores or self._has_flawed_part(combo)

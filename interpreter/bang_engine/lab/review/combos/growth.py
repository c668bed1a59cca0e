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
_WORK_OF_A_CANDIDATE = 6


@dataclass(frozen=True)
class Coverage:
    """It counts only the combinations that have a piece of the pack."""

    tried: dict[int, int]  # by the number of pieces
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
        self._promising: dict[Combo, int] = {}  # with the score of its best part

    def run(self) -> Coverage:
        own = [piece for piece in self._pieces if piece.is_own]
        everything = self._pieces
        self._try_all([(), *((piece,) for piece in everything)])
        singles = sorted(self._tried(1), key=lambda combo: (not combo[0].is_own, -self._scores[combo]))
        # Each stage may take only a share of what is left, so that a large pack gets to the later ones too.
        self._try_all(self._grown(singles, everything), share=0.6)
        self._try_all(self._grown(self._best_first(2), own), share=0.4)
        self._try_all(self._grown([pair for pair in self._tried(2) if pair[1].is_own], own), share=0.3)
        self._try_all(self._grown(self._best_first(2), everything), share=0.7)
        self._try_all(self._grown(self._best_first(3), own), share=0.4)
        self._try_all(self._grown(self._best_first(3), everything), share=0.4)
        self._try_all(self._grown(singles, everything))
        has_all_triples = self._try_all(self._grown(sorted(self._tried(2), key=_officials), everything))
        self._try_all(self._grown(self._best_first(3), everything))
        return self._coverage(has_all_triples)

    def _try_all(self, combos: Iterable[Combo], share: float = 1) -> bool:
        """Says whether it got through them all with that share of the effort that is left."""
        reserve = int(self._effort.left * (1 - share))
        for combo in combos:
            if self._effort.left <= reserve:
                return False
            self._effort.spend(_WORK_OF_A_CANDIDATE)
            if not self._is_settled(combo):
                self._try(combo)
        return True

    def _try(self, combo: Combo) -> None:
        score = self._attempt(combo)
        if score is None:
            self._flawed.add(combo)
            return
        self._scores[combo] = score
        parts = combinations(combo, len(combo) - 1) if combo else ()
        best_part = max((self._scores.get(part, 0) for part in parts), default=0)
        if score > best_part:
            self._promising[combo] = best_part

    def _is_settled(self, combo: Combo) -> bool:
        """Says whether it has been tried, or has a part that is flawed by itself."""
        if combo in self._scores:
            return True
        parts = (part for size in range(len(combo) + 1) for part in combinations(combo, size))
        return bool(self._flawed) and not self._flawed.isdisjoint(parts)

    def _tried(self, size: int) -> list[Combo]:
        return [combo for combo in self._scores if len(combo) == size]

    def _best_first(self, size: int) -> list[Combo]:
        """The most telling are pieces of the pack that get nowhere apart, and far together."""
        promising = [combo for combo in self._promising if len(combo) == size]
        return sorted(promising, key=lambda combo: (_officials(combo), self._promising[combo], -self._scores[combo]))

    def _grown(self, combos: list[Combo], pieces: list[Piece]) -> Iterator[Combo]:
        """Gives each with each further piece. Beyond pairs, a combination has one of the pack's, if there is any."""
        for combo in combos:
            needs_own = len(combo) > 1 and not combo[0].is_own and self._pieces[0].is_own
            for piece in pieces:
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
        untried = tuple(piece for piece in own if not all(map(self._is_settled, self._grown([(piece,)], self._pieces))))
        return Coverage(tried, untried, has_all_triples and not untried)


def _officials(combo: Combo) -> int:
    return sum(not piece.is_own for piece in combo)

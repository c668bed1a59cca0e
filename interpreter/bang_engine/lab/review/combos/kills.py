"""The search for at most three cards that take a player from full life out of the game."""

from __future__ import annotations

from dataclasses import asdict, replace
from functools import partial

from ....position import RuleError
from ....wording import Sentence
from ..effort import SECOND, Effort
from ..findings import Finding, FindingKind, SearchResult
from ..subject import Subject
from ..wording import names
from .assaults import KILL, Allowed, Assault, Defence, Failure, Line
from .bench import Bench, Stock
from .growth import Growth
from .pieces import Combo, named
from .readiness import ready_pieces
from .rescues import Rescues, sentence_of
from .suspects import Suspects, searched
from .turn import Turn

USUAL_WORK = 8 * SECOND

_MOST_CARDS = 3
_SPARE_CARDS = 3
_VICTIMS_CARDS = 4
_IN_A_TURN = Allowed(plays=_MOST_CARDS, uses=4)
_IN_ONE_BLOW = Allowed(plays=1, uses=1)


def search(subject: Subject, effort: Effort) -> SearchResult:
    bench = Bench(subject, effort)
    suspects = Suspects(bench)
    coverage = Growth(ready_pieces(bench), _Kills(bench, suspects).attempt, effort, _MOST_CARDS).run()
    usual = names([kind.id for kind in bench.common_cards])
    left_out = (*suspects.left_out(coverage), Sentence("review.kill-left-out", usual=usual))
    return SearchResult(
        tuple(suspects.findings), (searched("review.kill-searched", coverage, subject.players),), left_out
    )


class _Kills:
    """Hundreds of sound hands kill a player who has no answer, so a kill counts only if the usual answers fail.

    The exception is a piece that does it alone, in one blow.
    """

    def __init__(self, bench: Bench, suspects: Suspects) -> None:
        self._bench = bench
        self._suspects = suspects
        self._defenceless = Stock(spare_cards=bench.usual_hand(_SPARE_CARDS))
        self._defended = replace(self._defenceless, victims_hand=bench.usual_hand(_VICTIMS_CARDS))
        self._usual_hands = [self._defended.victims_hand, *((kind,) * _VICTIMS_CARDS for kind in bench.common_cards)]

    def attempt(self, combo: Combo) -> int | None:
        """Gives the life that it takes from a victim with a usual hand, or None if it is a sudden kill."""
        if self._suspects.is_known(combo):
            return None
        try:
            harm = self._line(combo, self._defended, Defence.EAGER, _IN_A_TURN).harm
            if harm == KILL and self._is_sure(combo):
                self._report(self._smallest(combo), self._defended, _IN_A_TURN)
                return None
            if len(combo) == 1 and (stocks := self._where_one_blow_kills(combo)):
                self._report(combo, stocks[0], _IN_ONE_BLOW, needs_luck=len(stocks) < len(self._bench.suits))
                return None
        except RuleError:
            return 0  # the table itself fails, which real games will show
        except Failure as failure:
            self._suspects.add(failure.turn, failure.steps)
            return None
        return harm

    def _turn(self, combo: Combo, stock: Stock) -> Turn:
        return Turn(self._bench, self._bench.deal(combo, stock.aimed_for(combo)))

    def _line(self, combo: Combo, stock: Stock, defence: Defence, allowed: Allowed) -> Line:
        return Assault(self._bench, self._turn(combo, stock), defence).run(allowed)

    def _is_sure(self, combo: Combo) -> bool:
        """Says whether it kills however he plays any usual hand, and whichever suit comes off the deck."""
        for hand in self._usual_hands:
            for suit in self._bench.suits:
                stock = replace(self._defended, victims_hand=hand, top_suit=suit)
                if self._line(combo, stock, Defence.BEST, _IN_A_TURN).harm < KILL:
                    return False
        return True

    def _where_one_blow_kills(self, combo: Combo) -> list[Stock]:
        """Gives a stock for each suit with which it does."""
        stocks = [replace(self._defenceless, top_suit=suit) for suit in self._bench.suits]
        return [stock for stock in stocks if self._line(combo, stock, Defence.BEST, _IN_ONE_BLOW).harm == KILL]

    def _smallest(self, combo: Combo) -> Combo:
        """Leaves out each piece that the kill can do without."""
        for at in reversed(range(len(combo))):
            smaller = combo[:at] + combo[at + 1 :]
            if self._is_sure(smaller):
                return self._smallest(smaller)
        return combo

    def _report(self, combo: Combo, stock: Stock, allowed: Allowed, needs_luck: bool = False) -> None:
        turn = self._turn(combo, stock)
        line = Assault(self._bench, turn, Defence.BEST).run(allowed)
        self._suspects.add(turn, list(line.steps), partial(self._finding, turn, allowed, needs_luck))

    def _finding(self, turn: Turn, allowed: Allowed, needs_luck: bool, ids: tuple[str, ...]) -> Finding:
        deal = turn.deal
        life = deal.position.counter(self._bench.life, deal.stock.victim)
        key = "review.kill-lucky" if needs_luck else "review.kill-defenceless"
        if deal.stock.victims_hand:
            key = "review.kill-defended"
        usual = names([kind.id for kind in self._bench.common_cards])
        pieces = max(len(ids), len(deal.combo))
        suits = [deal.stock.top_suit] if needs_luck else self._bench.suits
        rescues = list(Rescues(self._bench, deal, allowed, suits).find())
        told = Sentence(key, count=pieces, names=named(ids, deal.combo), life=life, usual=usual)
        facts = {"needs_luck": needs_luck, "saved_by": [*map(asdict, rescues)]}
        return Finding(FindingKind.SUDDEN_KILL, ids, (told, sentence_of(rescues)), facts=facts)

"""Finds a card whose holder cannot be eliminated while he has it in play.

Other players often take such a card away, which hides it in ordinary games. So it is also tried without what takes it.
"""

from __future__ import annotations

from .bench import FEW_GAMES, MANY_GAMES, SOME_GAMES, Bench, Deal
from .culprits import Stall
from .games import HOLDER
from .samples import Comparison, Sample

_HARDLY_EVER_SPENT = 0.05  # of the games; one that another card sweeps away without a pick looks spent too
_FEWEST_SPARED = 30  # eliminations that he would have suffered without it


def immortality(bench: Bench, background: Deal, key: str) -> Stall | None:
    """Gives its stall if he keeps it, is never eliminated with it, and the games are measurably longer for that."""
    rules = bench.rules_of(background)
    assert rules
    name = next(kind.index for kind in rules.book.kinds if kind.id == key)
    ordinary = bench.sample(background.handing((key,)), FEW_GAMES)
    if not _may_be_immortal(ordinary, name):
        return None

    takers: set[str] = set()
    tried = ordinary
    for games in (FEW_GAMES, SOME_GAMES, MANY_GAMES):
        seen = {rules.book.kinds[each.by] for game in tried.games for each in game.takings if each.card == name}
        takers |= {kind.id for kind in seen if kind.section in ("cards", "characters") and kind.id != key}
        unopposed = background.without(takers).handing((key,))
        tried = bench.sample(unopposed, games)
        if not _may_be_immortal(tried, name):
            return None

    comparison = Comparison(tried, bench.sample(background.without([*takers, key]), len(tried.games)))
    is_spared = comparison.usual.eliminated - tried.eliminated >= _FEWEST_SPARED
    if not is_spared or comparison.interval.low <= 1:
        return None
    return Stall((key,), unopposed, comparison, is_immortal=True, takers=tuple(sorted(takers)))


def _may_be_immortal(sample: Sample, name: int) -> bool:
    """Says whether he had it in play to the end of some game, was never eliminated with it, and did not use it up."""
    with_it = [game for game in sample.games if name in game.holders_cards]
    spent = sum(name in game.spent for game in sample.games)
    most_spent = _HARDLY_EVER_SPENT * max(len(sample.games), SOME_GAMES)
    return bool(with_it) and all(HOLDER in game.survivors for game in with_it) and spent <= most_spent

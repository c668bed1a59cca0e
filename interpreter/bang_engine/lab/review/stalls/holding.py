"""Tries cards and characters in the hands of one player, alone or as a pair."""

from __future__ import annotations

import json
import re

from ....packs.book import Kind
from ..subject import Subject
from .bench import FEW_GAMES, SOME_GAMES, Bench, Deal
from .culprits import Stall
from .samples import FAR_LONGER, Comparison, Sample

_MOST_PARTNERS_TRIED = 4
_USUALLY = 0.75  # of the long games
_MOST_ALONE = 2 / 3  # of the turns that a pair adds; if one of the two adds more alone, the other is a bystander


def can_be_handed(subject: Subject, kind: Kind) -> bool:
    zones = subject.rules.book.symbols.zones
    return kind.section in ("cards", "characters") and kind.pile in (zones["deck"], zones["characters"])


class Holding:
    """It hands them out in games of the background, which has as little else of the pack as it can."""

    def __init__(self, bench: Bench, background: Deal) -> None:
        subject = bench.subject
        self.bench = bench
        self.background = background
        self.own = [kind.id for kind in subject.items if can_be_handed(subject, kind)]
        self.others = [kind.id for kind in subject.holders if can_be_handed(subject, kind) and kind.id not in self.own]

    def alone(self, key: str, games: int) -> Stall | None:
        """Gives its stall, as that of a pair if it needs a card or a character from outside the pack."""
        stall = self._tried((key,), games)
        if stall is None:
            return None
        for partner in self._likely_partners(key, stall.comparison)[:_MOST_PARTNERS_TRIED]:
            if self._needs(stall, partner) and (both := self._tried((key, partner), FEW_GAMES)):
                return both
        return stall

    def together(self, pair: tuple[str, ...]) -> Stall | None:
        """Gives their stall, if each of the two is needed for it."""
        stall = self._tried(pair, FEW_GAMES)
        if stall is None:
            return None
        for key, other in (pair, pair[::-1]):
            one = self.bench.sample(self.background.handing((key,)).without(self._own_of((other,))), SOME_GAMES)
            if not _is_much_shorter(one, stall.comparison):
                return None
        return stall

    def _tried(self, ids: tuple[str, ...], games: int) -> Stall | None:
        own = self._own_of(ids)
        is_staple = any(self.bench.kinds[key].section == "cards" and key not in self.background.absent for key in own)
        tried = self.background.handing(ids)
        comparison, stalls = self.bench.trial(tried, self.background.without(own), games, is_staple)
        return Stall(ids, tried, comparison) if stalls else None

    def _own_of(self, ids: tuple[str, ...]) -> list[str]:
        return [key for key in ids if key in self.own]

    def _likely_partners(self, key: str, comparison: Comparison) -> list[str]:
        """Gives those that are usually in play as a long game ends, and then those that its code names."""
        long_games = [game for game in comparison.tried.games if game.turns >= FAR_LONGER * comparison.usual.turns]
        rules = self.bench.rules_of(self.background)
        assert rules
        names = {kind.id: kind.index for kind in rules.book.kinds}
        times_in_play = {other: sum(names[other] in game.in_play for game in long_games) for other in self.others}
        present = [other for other in self.others if times_in_play[other] > _USUALLY * len(long_games)]
        entry = rules.book.entries[self.bench.kinds[key].section][key]
        words = set(re.findall(r"[\w-]+", json.dumps(entry).replace("\\n", " ").replace("_", "-")))
        named = [other for other in self.others if other in words]
        return sorted({*present, *named}, key=lambda other: (other not in named, -times_in_play[other], other))

    def _needs(self, stall: Stall, partner: str) -> bool:
        """Says whether it does nothing to the length of games that lack the partner."""
        alone = self.bench.sample(stall.deal.without([partner]), FEW_GAMES)
        if not _is_much_shorter(alone, stall.comparison):
            return False
        usual = self.background.without([*stall.ids, partner])
        comparison, _ = self.bench.trial(stall.deal.without([partner]), usual, SOME_GAMES)
        return not comparison.is_suspect() and _is_much_shorter(comparison.tried, stall.comparison)


def _is_much_shorter(sample: Sample, stalled: Comparison) -> bool:
    added_turns = stalled.tried.turns - stalled.usual.turns
    adds_few = sample.turns - stalled.usual.turns <= _MOST_ALONE * added_turns
    return bool(sample.games) and adds_few and stalled.tried.is_clearly_longer_than(sample)

"""Tries cards and characters in the hands of one player, alone or as a pair."""

from __future__ import annotations

import json
import re

from ....packs.book import Kind
from ..subject import Subject
from .bench import FEW_GAMES, SOME_GAMES, Bench, Deal
from .culprits import Stall
from .samples import Comparison, Sample

_MOST_PARTNERS_TRIED = 4
_STAPLE = 0.1  # of the deck
_MOST_COPIES_OF_A_RARE_CARD = 4  # however small the deck
_MOST_ALONE = 2 / 3  # of the turns that a pair adds; if one of the two adds more alone, the other is a bystander


def can_be_handed(subject: Subject, kind: Kind) -> bool:
    """A card of any other pile gets to a player in its own way, which only the rules know."""
    deck = subject.rules.book.symbols.zones["deck"]
    return kind.section == "characters" or (kind.section == "cards" and kind.pile is deck)


def _is_staple(subject: Subject, kind: Kind) -> bool:
    """Says whether the game is built on that card. A game without it is another game, and may well be shorter."""
    deck = sum(len(each.copies) for each in subject.holders if each.pile is kind.pile)
    return kind.section == "cards" and len(kind.copies) > max(_STAPLE * deck, _MOST_COPIES_OF_A_RARE_CARD)


class Holding:
    """It hands them out in games of the background, which has as little else of the pack as it can."""

    def __init__(self, bench: Bench, background: Deal) -> None:
        subject = bench.subject
        self.bench = bench
        self.background = background
        items = [kind for kind in subject.items if can_be_handed(subject, kind)]
        self.staples = [kind.id for kind in items if kind.id not in background.absent and _is_staple(subject, kind)]
        self.own = [kind.id for kind in items if kind.id not in self.staples]
        self.others = [kind.id for kind in subject.holders if can_be_handed(subject, kind) and kind.id not in self.own]

    def set_aside(self, stall: Stall) -> None:
        """Takes its culprits out of later games, where they would make others look guilty."""
        self.background = self.background.without(self._own_of(stall.ids))

    def alone(self, key: str, games: int) -> Stall | None:
        """Gives its stall, as that of a pair if it needs one of the cards or characters of the background."""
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
        tried = self.background.handing(ids)
        comparison, stalls = self.bench.trial(tried, self.background.without(self._own_of(ids)), games)
        return Stall(ids, tried, comparison) if stalls else None

    def _own_of(self, ids: tuple[str, ...]) -> list[str]:
        return [key for key in ids if key in self.own]

    def _likely_partners(self, key: str, comparison: Comparison) -> list[str]:
        """Gives those that its code names, and then those that are often in play as a long game ends."""
        rules = self.bench.rules_of(self.background)
        assert rules
        dealt = [other for other in self.own + self.others if other != key and other not in self.background.absent]
        entry = rules.book.entries[self.bench.kinds[key].section][key]
        words = set(re.findall(r"[\w-]+", json.dumps(entry).replace("\\n", " ").replace("_", "-")))
        named = [other for other in dealt if other in words]

        present = [rules.book.kinds[name].id for name in comparison.in_long_games()]
        likely = [other for other in dict.fromkeys(present + named) if other in dealt]
        return sorted(likely, key=lambda other: other not in named)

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

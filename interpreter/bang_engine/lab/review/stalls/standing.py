"""Finds the stall in what nobody can be handed: a pack's rules, its events and other piles, and its changes."""

from __future__ import annotations

from ....packs.changes import changed_ids, reworked
from .bench import FEW_GAMES, SOME_GAMES, Bench, Deal
from .culprits import Stall, fewest
from .samples import Comparison

PLAIN = Deal(is_plain=True)

_MOST_BLAMED = 2
_LEFT_AFTER_A_CURE = 1 / 3  # of the added turns


def blame(bench: Bench, background: Deal, slow: Comparison) -> Stall:
    """Names what must go for the games of that deal to be about as long as those without the pack."""

    def cures(ids: list[str]) -> bool:
        return _is_cured(bench, background, slow, ids)

    suspects = removable(bench, background)
    rules = bench.rules_of(background)
    assert rules
    present = [rules.book.kinds[name].id for name in slow.in_long_games()]
    likeliest = [key for key in present if key in suspects][:1]
    if likeliest and cures(likeliest):  # this spares the search by halves, whose games are mostly long ones
        blamed = likeliest
    elif suspects and cures(suspects):
        blamed = fewest(suspects, cures)
        if len(blamed) > _MOST_BLAMED or bench.is_spent:
            blamed = []
    else:
        blamed = _only_change(bench, background)
    return Stall(tuple(blamed), background, slow, is_against_plain=True)


def removable(bench: Bench, background: Deal) -> list[str]:
    """Gives the rules that the pack adds, and all that it adds or changes and that lies in a pile."""
    subject = bench.subject
    assert subject.plain
    changed = changed_ids(subject.plain.book, subject.rules.book)
    kinds = [kind for kind in subject.holders if kind.id in changed and kind.id not in background.absent]
    rules = [kind.id for kind in kinds if kind.section == "rules" and subject.adds(kind)]
    return rules + [kind.id for kind in kinds if kind.section not in ("rules", "roles")]


def _only_change(bench: Bench, background: Deal) -> list[str]:
    """Gives the one thing that the pack changes, if that is all. It may be one that no game can do without."""
    subject = bench.subject
    assert subject.plain
    old, new = subject.plain.book, subject.rules.book
    changes = {key for _, key in reworked(old, new)} | changed_ids(old, new) | changed_ids(new, old)
    changes -= background.absent
    return list(changes) if len(changes) == 1 and changes <= bench.kinds.keys() else []


def _is_cured(bench: Bench, background: Deal, slow: Comparison, ids: list[str]) -> bool:
    """To take out a changed card may shorten any game, so it is also taken out of those without the pack."""
    cured = bench.sample(background.without(ids), SOME_GAMES, most_work=bench.effort.left // 10)
    if len(cured.games) < FEW_GAMES // 2:
        return False
    usual_turns = slow.usual.turns
    if changed := [key for key in ids if not bench.subject.adds(bench.kinds[key])]:
        usual_turns = min(usual_turns, bench.sample(PLAIN.without(changed), SOME_GAMES).turns)
    return cured.turns / usual_turns - 1 <= _LEFT_AFTER_A_CURE * (slow.ratio - 1) if usual_turns else False

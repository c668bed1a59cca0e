"""What the player has gained between two positions."""

from __future__ import annotations

from collections import Counter as Tally
from collections.abc import Iterator

from ....language import types as t
from ....language.symbols import Counter
from ....position import Position
from ....wording import Sentence
from ..wording import Name
from .bench import PLAYER, Bench

_WORK = 60


def gains(bench: Bench, before: Position, after: Position) -> tuple[Sentence, ...]:
    """Gives a phrase for each thing. Cards that were only turned up, or only moved among his own, are no gain."""
    bench.effort.spend(_WORK)
    amounts = [
        ("turns", after.turns > before.turns),
        *_of_cards(bench, before, after),
        ("life", after.counter(bench.life, PLAYER) - before.counter(bench.life, PLAYER)),
        ("effects", len(after.granted(PLAYER)) - len(before.granted(PLAYER))),
        ("wounds", _others_life(bench, before) - _others_life(bench, after)),
        ("losses", _others_cards(bench, before) - _others_cards(bench, after)),
    ]
    found = [Sentence(f"review.gain-{key}", count=int(amount)) for key, amount in amounts if amount > 0]
    grown = _tokens(bench, after) - _tokens(bench, before)
    found += [
        Sentence("review.gain-tokens", count=count, name=Name(each.name, "counters")) for each, count in grown.items()
    ]
    return tuple(found)


def _of_cards(bench: Bench, before: Position, after: Position) -> Iterator[tuple[str, int]]:
    had, has = _cards_of(bench, before, PLAYER), _cards_of(bench, after, PLAYER)
    more = len(has) - len(had)
    yield "cards", more
    drawn = has.intersection(before.cards(bench.zones["deck"]))
    yield "exchanges", len(drawn) - max(more, 0)


def _cards_of(bench: Bench, position: Position, player: int) -> set[int]:
    """Gives those in any of his zones, and those that lie on them."""
    cards: set[int] = set()
    for zone in bench.zones.values():
        if zone.per_player and not zone.single:
            cards.update(position.cards(zone, player))
    for zone in bench.rules.engine.card_zones:
        for host in tuple(cards):
            cards.update(position.cards(zone, host))
    return cards


def _others_life(bench: Bench, position: Position) -> int:
    return sum(max(position.counter(bench.life, player), 0) for player in position.seats if player != PLAYER)


def _others_cards(bench: Bench, position: Position) -> int:
    hand, table = bench.zones["hand"], bench.zones["table"]
    others = (player for player in position.seats if player != PLAYER)
    return sum(len(position.cards(hand, player)) + len(position.cards(table, player)) for player in others)


def _tokens(bench: Bench, position: Position) -> Tally[Counter]:
    """Gives the numbers on him and on his cards that somebody can see. Hidden ones are a pack's own bookkeeping."""
    tokens = Tally[Counter]()
    for counter in bench.book.symbols.counters.values():
        if counter.per == "player" and _is_token(counter) and counter is not bench.life:
            tokens[counter] = position.counter(counter, PLAYER)
    for card, marks in position.marks.items():
        if position.location(card).owner == PLAYER:
            tokens.update({counter: value for counter, value in marks.items() if _is_token(counter)})
    return tokens


def _is_token(counter: Counter) -> bool:
    return counter.type is t.NUMBER and (counter.visible or counter.is_owners)

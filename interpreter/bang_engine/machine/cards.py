"""The one way that a card moves, and what each player knows of it afterwards."""

from __future__ import annotations

from itertools import filterfalse

from ..compiler.layout import EVERYBODY
from . import chance
from .errors import RuleError
from .instances import switch_off, switch_on
from .journal import sighting, write
from .spots import Spot
from .state import Cards, State


def move(s: State, cause: int, cards: Cards, to: int, under: bool = False) -> None:
    if not cards:
        return
    s.steps -= len(cards)
    origin = s.places[cards[0]]
    whole = len(cards) > 1 and cards == s.zones[origin]  # when a whole zone moves, nobody loses track of what is in it
    if len(cards) > 2 and (whole or s.program.spots[origin].tracked) and _moved_at_once(s, cards, origin, to, under):
        return
    for card in cards:
        shift(s, cause, card, to, under, whole)


def _moved_at_once(s: State, cards: Cards, origin: int, to: int, under: bool) -> bool:
    """The same as shifting them one by one, where that has no side effects."""
    zones, source, destination = s.zones, s.program.spots[origin], s.program.spots[to]
    if s.log or source.special or destination.special or origin == to or not s.marks.keys().isdisjoint(cards):
        return False
    rest = (*filterfalse(set(cards).__contains__, zones[origin]),)
    if len(rest) + len(cards) != len(zones[origin]):  # some lie elsewhere, or are listed twice
        return False
    zones[origin], zones[to] = rest, cards[::-1] + zones[to] if destination.ordered and not under else zones[to] + cards
    _arrive(s, cards, to, source.viewers | destination.viewers)
    return True


def _arrive(s: State, cards: Cards, zone: int, seen: int) -> None:
    known, places = s.known, s.places
    for card in cards:
        known[card] |= seen
        places[card] = zone
    s.changes += 1


def shift(s: State, cause: int, card: int, to: int, under: bool = False, followed: bool = False) -> None:
    zones, spots, origin = s.zones, s.program.spots, s.places[card]
    source, destination = spots[origin], spots[to]
    rest = zones[origin]
    if rest[-1] == card:
        rest = rest[:-1]
    elif rest[0] == card:
        rest = rest[1:]
    else:
        listed = [*rest]
        listed.remove(card)
        rest = (*listed,)
    zones[origin] = rest
    seen = source.viewers | destination.viewers
    if source.tracked or followed or not rest:
        seen |= s.known[card]
    elif seen != EVERYBODY or s.faces[card].has_twin:
        _lose_track(s, card, rest, seen, source.viewers)
    s.known[card] = seen
    zones[to] = (card,) + zones[to] if destination.ordered and not under else zones[to] + (card,)
    s.places[card] = to
    s.changes += 1
    if source.special or destination.special:
        _side_effects(s, card, source, destination)
    if card in s.marks and (source.zone is not destination.zone or seen != EVERYBODY):
        del s.marks[card]
    if s.log:
        write(s, cause, "move", sighting(s, card), origin, to)


def _lose_track(s: State, card: int, rest: Cards, seen: int, viewers: int) -> None:
    """Who did not see which card left cannot know which remain. Nor can he tell a copy from its twin."""
    known, faces = s.known, s.faces
    look, knew = faces[card].look, known[card]
    for other in rest:
        known[other] &= seen & (knew | viewers) if faces[other].look == look else seen


def _side_effects(s: State, card: int, source: Spot, destination: Spot) -> None:
    if destination.nobodys:
        raise RuleError(f"A card cannot move to the `{destination.zone.name}` of nobody.")
    if source.works_for & (s.present | 1):
        switch_off(s, card, source.owner)
    if destination.works_for & (s.present | 1):
        switch_on(s, card, destination.owner)
    if source.shows_top and s.zones[source.index]:
        s.known[s.zones[source.index][0]] = EVERYBODY
    if destination.shows_top:
        s.known[s.zones[destination.index][0]] = EVERYBODY


def deal(s: State, cause: int, count: int, pile: int, to: int) -> Cards:
    zones, source, destination = s.zones, s.program.spots[pile], s.program.spots[to]
    if source.deals_plainly and destination.takes_plainly and 0 < count <= len(zones[pile]) and not s.log:
        cards = zones[pile][:count]
        if not s.marks or s.marks.keys().isdisjoint(cards):
            zones[pile] = zones[pile][count:]
            zones[to] += cards
            _arrive(s, cards, to, source.viewers | destination.viewers)
            return cards
    dealt = []
    while count > 0 and pile != to and (zones[pile] or _refill(s, cause, pile)):
        card = zones[pile][0]
        shift(s, cause, card, to)
        dealt.append(card)
        count -= 1
        s.steps -= 1
        if s.steps < 0:
            overrun()
    return tuple(dealt)


def _refill(s: State, cause: int, pile: int) -> bool:
    source = s.program.zones[pile].refill
    if source is None or not s.zones[source.index]:
        return False
    log, s.log = s.log, None  # one line says it all
    move(s, cause, s.zones[source.index], pile)
    s.log = log
    shuffle(s, cause, pile, source.index)
    return True


def shuffle(s: State, cause: int, zone: int, refilled_from: int = 0) -> None:
    spot, known, earlier = s.program.spots[zone], s.known, s.shuffles.get(zone, 0)
    s.zones[zone] = cards = chance.shuffled(s.zones[zone], s.faces, s.seed, spot.name, earlier)
    s.shuffles = s.shuffles | {zone: earlier + 1}
    s.steps -= len(cards)
    viewers = spot.viewers
    for card in cards:
        known[card] = viewers
    if cards and spot.shows_top:
        known[cards[0]] = EVERYBODY
    if s.log:
        write(s, cause, "shuffle", zone, refilled_from)


def reveal(s: State, cause: int, cards: Cards, player: int) -> None:
    viewers = 1 << player if player else EVERYBODY
    unknown = []
    for card in cards:
        if s.known[card] != EVERYBODY:
            unknown.append(card)
    for card in unknown:
        if s.faces[card].has_twin:
            confuse_twins(s, card, viewers, cards)
        s.known[card] |= viewers
        if s.log:
            write(s, cause, "reveal", (s.faces[card], viewers), s.places[card], player)


def confuse_twins(s: State, card: int, viewers: int, shown: Cards) -> None:
    """Who is shown a card cannot tell it from a twin that he knew to be there, so he learns of no second one."""
    spot = s.program.spots[s.places[card]]
    for other in () if spot.tracked else s.zones[s.places[card]]:
        if other not in shown and s.faces[other].look == s.faces[card].look:
            s.known[other] &= ~viewers | s.known[card] | spot.viewers


def pick(s: State, items: tuple[int, ...]) -> int:
    if not items:
        return 0
    s.picks += 1
    return items[chance.below(s.seed, s.picks, len(items))]


def pick_card(s: State, cards: Cards) -> int:
    spot = s.program.spots[s.places[cards[0]]] if s.blind and cards else None
    if spot is None or spot.tracked:
        return pick(s, cards)
    wanted, s.blind = s.blind[0], s.blind[1:]
    for card in cards:
        if s.faces[card].name == wanted[0] and wanted[1] in (0, s.faces[card].look):
            return card
    raise RuleError(f"The next `blind` card, {s.program.book.kinds[wanted[0]].id}, is not among those to pick from.")


def overrun() -> None:
    raise RuleError("These effects ran too long without reaching a decision. Is there a loop with no way out?")

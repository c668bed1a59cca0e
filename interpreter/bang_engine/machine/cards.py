"""The one way that a card moves, and what each player knows of it afterwards."""

from __future__ import annotations

from . import chance
from .errors import RuleError
from .instances import switch_off, switch_on, works_in
from .journal import sighting, write
from .state import EVERYBODY, Cards, State


def move(s: State, cause: int, cards: Cards, to: int, under: bool = False) -> None:
    # When a whole zone moves, nobody loses track of what is in it.
    whole = len(cards) > 1 and cards == s.zones[s.places[cards[0]]]
    s.steps -= len(cards)
    for card in cards:
        shift(s, cause, card, to, under, whole)


def shift(s: State, cause: int, card: int, to: int, under: bool = False, followed: bool = False) -> None:
    zones, known, origin = s.zones, s.known, s.places[card]
    spots = s.program.spots
    source, destination = spots[origin], spots[to]
    if destination.nobodys:
        raise RuleError(f"A card cannot move to the `{destination.zone.name}` of nobody.")
    rest = zones[origin]
    if rest[-1] == card:
        rest = rest[:-1]
    elif rest[0] == card:
        rest = rest[1:]
    else:
        at = rest.index(card)
        rest = rest[:at] + rest[at + 1 :]
    zones[origin] = rest
    seen = source.viewers | destination.viewers
    if source.tracked or followed or not rest:
        seen |= known[card]
    elif seen != EVERYBODY or s.faces[card].has_twin:
        _lose_track(s, card, rest, seen, source.viewers)
    known[card] = seen
    zones[to] = (card,) + zones[to] if destination.ordered and not under else zones[to] + (card,)
    s.places[card] = to
    s.changes += 1
    if source.special or destination.special:
        _side_effects(s, card, origin, to)
    if s.marks and (source.zone is not destination.zone or seen != EVERYBODY):
        for counter in s.program.card_counters:
            s.marks.pop((card, counter), None)
    if s.log:
        write(s, cause, "move", sighting(s, card), origin, to)


def _lose_track(s: State, card: int, rest: Cards, seen: int, viewers: int) -> None:
    """Who did not see which card left cannot know which remain. Nor can he tell a copy from its twin."""
    known, faces = s.known, s.faces
    look, knew = faces[card].look, known[card]
    for other in rest:
        known[other] &= seen & (knew | viewers) if faces[other].look == look else seen


def _side_effects(s: State, card: int, origin: int, to: int) -> None:
    source, destination = s.program.zones[origin], s.program.zones[to]
    if source.active and works_in(s, origin):
        switch_off(s, card, s.program.owners[origin])
    if destination.active and works_in(s, to):
        switch_on(s, card, s.program.owners[to])
    if source.visible == "top" and s.zones[origin]:
        s.known[s.zones[origin][0]] = EVERYBODY
    if destination.visible == "top":
        s.known[s.zones[to][0]] = EVERYBODY


def deal(s: State, cause: int, count: int, pile: int, to: int) -> Cards:
    zones, source, destination = s.zones, s.program.spots[pile], s.program.spots[to]
    if 0 < count <= len(zones[pile]) and source.deals_plainly and destination.takes_plainly and not (s.log or s.marks):
        return _deal_at_once(s, zones[pile][:count], pile, to, source.viewers | destination.viewers)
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


def _deal_at_once(s: State, cards: Cards, pile: int, to: int, seen: int) -> Cards:
    """The same as shifting them one by one, where that has no side effects."""
    zones, known, places = s.zones, s.known, s.places
    zones[pile] = zones[pile][len(cards) :]
    zones[to] += cards
    for card in cards:
        known[card] |= seen
        places[card] = to
    s.changes += 1
    return cards


def _refill(s: State, cause: int, pile: int) -> bool:
    source = s.program.zones[pile].refill
    if source is None or not s.zones[source.index]:
        return False
    log, s.log = s.log, None  # one line says it all
    if s.program.spots[pile].special or s.program.spots[source.index].special or s.marks:
        move(s, cause, s.zones[source.index], pile)
    else:
        s.zones[pile], s.zones[source.index] = s.zones[source.index], ()
        for card in s.zones[pile]:
            s.places[card] = pile
    s.log = log
    shuffle(s, cause, pile, source.index)
    return True


def shuffle(s: State, cause: int, zone: int, refilled_from: int = 0) -> None:
    spot, known = s.program.spots[zone], s.known
    s.zones[zone] = cards = chance.shuffled(s.zones[zone], s.faces, s.seed, spot.name, s.shuffles.count(zone))
    s.shuffles += (zone,)
    s.steps -= len(cards) + len(s.shuffles)
    for card in cards:
        known[card] = spot.viewers
    if cards and spot.zone.visible == "top":
        known[cards[0]] = EVERYBODY
    if s.log:
        write(s, cause, "shuffle", zone, refilled_from)


def reveal(s: State, cause: int, cards: Cards, player: int) -> None:
    viewers = 1 << player if player else EVERYBODY
    for card in [each for each in cards if s.known[each] != EVERYBODY]:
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

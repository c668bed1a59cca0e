"""Tries an option in a copy of the game, and measures what it did."""

from __future__ import annotations

from collections.abc import Iterable
from operator import sub
from typing import NamedTuple

from ...position import ItemQuestion, Position, WindowQuestion, entries
from .moves import UNKEYED, Move
from .reader import Reader

# The axis `channel`, which says what happened to one player.
HIT = 0  # 1 if he lost any life
HIT_TWICE = 1  # 1 if he lost two or more
HIT_THRICE = 2  # 1 if he lost three or more
HARM = 3  # the life that he lost
HEAL = 4  # the life that he gained
GAINED = 5  # the cards that came into his hand
LOST = 6  # the cards that left it
IN_PLAY = 7  # the change in the number of cards in front of him
GOODS = 8  # the change in his goods, as `Reader` defines them
FIRED_AT = 9  # 1 if he was the victim of `shoot`
CHANNELS = 10

# Where a card went. Each is 1 or 0.
LEAVES = 0  # it went anywhere at all
TO_MY_HAND = 1
TO_MY_FRONT = 2
TO_HIS_FRONT = 3  # that of the option's target
DESTINATIONS_OF_A_CARD = 4

# The axis `destination` has those four for the card used, the same for the card picked, and then `OUSTS`.
OF_THE_PICKED = DESTINATIONS_OF_A_CARD  # where the second four start
OUSTS = 2 * DESTINATIONS_OF_A_CARD  # the card used took the place of one of its type
DESTINATIONS = OUSTS + 1

_MOST_DECISIONS = 40  # that a trial follows after the option itself
_LARGEST_CHANGE = 9  # a counter that changes by more in one step counts as this
_HARM_OF_AN_ELIMINATION = _LARGEST_CHANGE

Tally = list[list[int]]  # [seat, channel], where seats count from 0


class Effect(NamedTuple):
    """What one option did in one trial."""

    seats: Tally
    destinations: list[int]
    seen: int  # a card that lay face up, and that he gets without picking it
    end: Position


class Rehearsal(NamedTuple):
    end: Position  # its journal starts with the option
    chose_again: bool  # whether the player had a further choice on the way


def default_choice(reader: Reader, position: Position, salt: int = 0) -> int:
    """Gives the option that anybody takes in a trial: he defends himself if he can, and stays out of all else.

    Among items he takes any, and `salt` varies which.
    """
    question = position.question
    assert question
    may_pass = question.options[-1] is None
    if type(question) is WindowQuestion and may_pass:
        is_at_stake = (
            question.event and position.cause(question) and reader.subject(position, question) == question.player
        )
        return 0 if is_at_stake else len(question.options) - 1
    if type(question) is ItemQuestion:
        items = len(question.options) - may_pass
        if items:
            return (salt + position.plays_this_turn) % items
    return 0


def rehearse(reader: Reader, position: Position, option: int, salt: int = 0, persists: bool = True) -> Rehearsal:
    """Plays that option, and all that it sets off, in a copy. It may raise `RuleError`.

    Unless the player `persists`, he passes when the same action asks him again.
    """
    first = position.question
    assert first
    after = position.rehearsal(journal=True)
    after.apply(option)
    chose_again = False
    for _ in range(_MOST_DECISIONS):
        question = after.question
        if not question or after.is_play_phase() or after.turns != position.turns:
            break
        is_his = question.player == first.player
        if is_his and len(question.options) > 1:
            chose_again = True
        if is_his and not persists and question.event == first.event and question.options[-1] is None:
            after.apply(len(question.options) - 1)
        else:
            after.apply(default_choice(reader, after, salt))
    return Rehearsal(after, chose_again)


def tally(reader: Reader, after: Position, whole_turns: bool = False) -> Tally:
    """Adds up a rehearsal's journal as far as the first elimination, and the next turn unless `whole_turns` count."""
    players = [[0] * CHANNELS for _ in range(len(after.seats) + 1)]  # row 0 takes what happens to nobody
    dying = set[int]()  # their life counts no further, so that a rescue is no healing
    journal = after.journal.since()
    for entry in journal:
        if type(entry) is entries.Moved:
            _count_move(reader, entry, players)
        elif type(entry) is entries.Counted:
            _count_change(reader, after, entry, players, dying)
        elif type(entry) is entries.Left:
            if entry.player not in dying and _loses_last_life(reader, journal, entry.player):
                players[entry.player][HARM] += _HARM_OF_AN_ELIMINATION  # he was eliminated outright
            break
        elif type(entry) is entries.Narrated and not whole_turns and entry.action.name == "start_turn":
            break
    for channels in players:
        harm = channels[HARM]
        if harm:
            channels[HIT] = 1
            channels[HIT_TWICE] = int(harm >= 2)
            channels[HIT_THRICE] = int(harm >= 3)
    return players[1:]


def _count_move(reader: Reader, moved: entries.Moved, players: list[list[int]]) -> None:
    origin, to = moved.origin, moved.to
    if origin.owner:
        if origin.zone is reader.hand:
            players[origin.owner][LOST] += 1
        if origin.zone in reader.fronts:
            players[origin.owner][IN_PLAY] -= 1
    if to.owner:
        if to.zone is reader.hand:
            players[to.owner][GAINED] += 1
        if to.zone in reader.fronts:
            players[to.owner][IN_PLAY] += 1


def _count_change(
    reader: Reader, after: Position, counted: entries.Counted, players: list[list[int]], dying: set[int]
) -> None:
    counter, player = counted.cell
    if counter is reader.life and player not in dying:
        change = counted.after - counted.before
        players[player][HARM if change < 0 else HEAL] += min(abs(change), _LARGEST_CHANGE)
        if change < 0 and counted.after <= 0:
            dying.add(player)
    elif counter in reader.goods:
        if counted.card:  # a counter on a card is its owner's
            player = after.location(after.faces.index(counted.card.face)).owner
        change = counted.after - counted.before
        players[player][GOODS] += max(-_LARGEST_CHANGE, min(_LARGEST_CHANGE, change))


def _loses_last_life(reader: Reader, journal: Iterable[entries.Entry], player: int) -> bool:
    return any(
        type(entry) is entries.Counted and entry.cell == (reader.life, player) and entry.after == 0 < entry.before
        for entry in journal
    )


def measure(
    reader: Reader, position: Position, option: int, move: Move, if_he_passes: Effect | None, salt: int = 0
) -> Effect:
    """Measures what the option does, beyond what happens if he passes. It may raise `RuleError`."""
    assert position.question
    me = position.question.player
    after, chose_again = rehearse(reader, position, option, salt, persists=False)
    seats = tally(reader, after)

    if chose_again and if_he_passes and seats[me - 1][HIT] and _has_moved(move.used, position, after):
        # One card was too few for a defence, so he gives more if that helps.
        after_more = rehearse(reader, position, option, salt).end
        seats_after_more = tally(reader, after_more)
        if seats_after_more[me - 1][HARM] < seats[me - 1][HARM]:
            after, seats = after_more, seats_after_more

    if after.turns == position.turns:
        for victim, *_ in after.parts_of_calls(reader.shoot, position.events_this_turn):
            seats[victim - 1][FIRED_AT] = int(victim != 0)
    if if_he_passes:
        seats = [[*map(sub, own, usual)] for own, usual in zip(seats, if_he_passes.seats, strict=True)]
    seen = 0 if move.picked or chose_again else _face_up_card_gained(reader, position, after, me)
    return Effect(seats, _destinations(reader, position, after, move, me), seen, after)


def measure_pass(reader: Reader, position: Position, salt: int = 0) -> Effect | None:
    """Measures what follows if he passes. It gives None if he cannot, and for the mere end of his play phase."""
    assert position.question
    options = position.question.options
    if options[-1] is not None or position.is_play_phase():
        return None
    return measure(reader, position, len(options) - 1, UNKEYED, None, salt)


def _has_moved(card: int, before: Position, after: Position) -> bool:
    return card != 0 and after.location(card) is not before.location(card)


def _destinations(reader: Reader, before: Position, after: Position, move: Move, me: int) -> list[int]:
    found = [0] * DESTINATIONS
    for start, card in ((0, move.used), (OF_THE_PICKED, move.picked)):
        if not _has_moved(card, before, after):
            continue
        to = after.location(card)
        found[start + LEAVES] = 1
        if to.owner == me:
            found[start + TO_MY_HAND] = int(to.zone is reader.hand)
            found[start + TO_MY_FRONT] = int(to.zone in reader.fronts)
        elif to.owner == move.target:
            found[start + TO_HIS_FRONT] = int(to.zone in reader.fronts)
    if found[TO_MY_FRONT] or found[TO_HIS_FRONT]:
        older = same_type_in_play(reader, before, move.used, move.target or me)
        found[OUSTS] = int(_has_moved(older, before, after))
    return found


def _face_up_card_gained(reader: Reader, before: Position, after: Position, me: int) -> int:
    """Gives the first card that he gained from where a spectator saw it, if it was nobody's. Otherwise it gives 0."""
    held = before.cards(reader.hand, me)
    for card in after.cards(reader.hand, me):
        if card in held:
            continue
        origin = before.location(card)
        if origin.viewers & 1:  # the bit of a spectator
            return 0 if origin.owner or _has_shuffled(after) else card  # after a shuffle it came to him by chance
    return 0


def _has_shuffled(after: Position) -> bool:
    return any(type(entry) is entries.Shuffled for entry in after.journal.since())


def same_type_in_play(reader: Reader, position: Position, card: int, player: int) -> int:
    """Gives a card in front of that player whose last type is that of this card, or 0."""
    kinds, names = reader.book.kinds, position.names
    wanted = kinds[names[card]].types[-1:]
    for zone in reader.fronts:
        for other in position.cards(zone, player):
            if kinds[names[other]].types[-1:] == wanted:
                return other
    return 0

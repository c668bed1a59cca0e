"""Tries an option in a copy of the game, and measures what it did."""

from __future__ import annotations

from typing import NamedTuple

from ...position import ItemQuestion, Location, Position, WindowQuestion, entries
from .moves import Move, Reader

# What happened to one player. The first three say whether he lost at least that much life.
HIT, HIT_TWICE, HIT_THRICE, HARM, HEAL, GAINED, LOST, IN_PLAY, GOODS, FIRED_AT = range(CHANNELS := 10)
# Where a card went. There are these for the card used, the same for the card picked, and then `OUSTS`.
LEAVES, TO_MY_HAND, TO_MY_FRONT, TO_HIS_FRONT = range(FATES := 4)
OUSTS = 2 * FATES  # it took the place of a card of its type
_LONGEST_RESOLUTION, _FATAL = 40, 9


class Effect(NamedTuple):
    seats: list[list[int]]  # from seat 1 on, by channel
    fates: list[int]
    seen: int  # a card that lay face up, and that he gets without picking it
    end: Position


def reflex(reader: Reader, s: Position, salt: int = 0) -> int:
    """How everybody answers in a trial: he defends himself if he can, and adds nothing to another's business."""
    question = s.question
    assert question
    count = len(question.options) - (question.options[-1] is None)
    if type(question) is WindowQuestion and question.options[-1] is None:
        is_at_stake = question.event and s.cause(question) and reader.subject(s, question) == question.player
        return 0 if is_at_stake else count
    return (salt + s.plays_this_turn) % count if count and type(question) is ItemQuestion else 0


def rehearse(reader: Reader, s: Position, at: int, salt: int = 0, persists: bool = True) -> tuple[Position, bool]:
    """A copy after that option and all that it sets off, and whether he had more to choose. May raise `RuleError`.

    Unless he `persists`, he passes when the same action asks him again.
    """
    first, after, chose = s.question, s.rehearsal(journal=True), False
    assert first
    after.apply(at)
    for _ in range(_LONGEST_RESOLUTION):
        if not (question := after.question) or after.is_play_phase() or after.turns != s.turns:
            break
        is_his = question.player == first.player
        gives_up = is_his and not persists and question.event == first.event and question.options[-1] is None
        chose |= is_his and len(question.options) > 1
        after.apply(len(question.options) - 1 if gives_up else reflex(reader, after, salt))
    return after, chose


def tally(reader: Reader, after: Position, whole_turns: bool = False) -> list[list[int]]:
    """Adds up its journal for each seat, as far as the first elimination. A rescue from dying is no healing."""
    seats, felled = [[0] * CHANNELS for _ in range(len(after.seats) + 1)], set[int]()
    for entry in after.journal.since():
        if type(entry) is entries.Moved:
            origin, to = entry.origin, entry.to
            if origin.owner:
                seats[origin.owner][LOST] += origin.zone is reader.hand
                seats[origin.owner][IN_PLAY] -= origin.zone in reader.fronts
            if to.owner:
                seats[to.owner][GAINED] += to.zone is reader.hand
                seats[to.owner][IN_PLAY] += to.zone in reader.fronts
        elif type(entry) is entries.Counted:
            (counter, player), card = entry.cell, entry.card
            if counter is reader.life and player not in felled:
                seats[player][HARM if entry.after < entry.before else HEAL] += min(abs(entry.after - entry.before), 9)
                felled |= {player} if entry.after <= 0 and entry.after < entry.before else set()
            elif counter in reader.goods:
                owner = after.location(after.faces.index(card.face)).owner if card else player
                seats[owner][GOODS] += max(-9, min(9, entry.after - entry.before))
        elif type(entry) is entries.Left:
            seats[entry.player][HARM] += _FATAL * (entry.player not in felled and _was_alive(reader, after, entry))
            break
        elif type(entry) is entries.Narrated and not whole_turns and entry.action.name == "start_turn":
            break
    for row in seats:
        row[HIT], row[HIT_TWICE], row[HIT_THRICE] = row[HARM] > 0, row[HARM] > 1, row[HARM] > 2
    return seats[1:]


def _was_alive(reader: Reader, after: Position, left: entries.Left) -> bool:
    """Whether leaving cost him life, as it does one who is eliminated outright."""
    counted = (each for each in after.journal.since() if type(each) is entries.Counted)
    return any(each.cell == (reader.life, left.player) and each.after == 0 < each.before for each in counted)


def measure(reader: Reader, s: Position, at: int, move: Move, passed: Effect | None, salt: int = 0) -> Effect:
    """What the option does, beyond what happens if he has `passed`."""
    assert s.question
    me, (_, target, thing, card, _) = s.question.player, move
    after, chose = rehearse(reader, s, at, salt, persists=False)
    seats = tally(reader, after)
    is_spent = card and after.location(card) is not s.location(card)
    if chose and passed and is_spent and seats[me - 1][HIT]:  # one card was too few, so he gives more if that helps
        further = rehearse(reader, s, at, salt)[0]
        if (others := tally(reader, further))[me - 1][HARM] < seats[me - 1][HARM]:
            after, seats = further, others
    for victim, *_ in after.parts_of_calls(reader.shoot, s.events_this_turn) if after.turns == s.turns else ():
        seats[victim - 1][FIRED_AT] = bool(victim)
    if passed:
        seats = [[a - b for a, b in zip(*rows, strict=True)] for rows in zip(seats, passed.seats, strict=True)]
    fates = [*_fate(reader, s, after, card, target), *_fate(reader, s, after, thing, target), 0]
    if ousted := relative(reader, s, card, target or me) if fates[TO_MY_FRONT] or fates[TO_HIS_FRONT] else 0:
        fates[OUSTS] = after.location(ousted) is not s.location(ousted)
    held = s.cards(reader.hand, me)
    seen = [each for each in after.cards(reader.hand, me) if each not in held and s.location(each).viewers & 1]
    is_direct = seen and not (thing or chose or s.location(seen[0]).owner) and not _has_shuffled(after)
    return Effect(seats, fates, seen[0] if is_direct else 0, after)


def _has_shuffled(after: Position) -> bool:
    return any(type(each) is entries.Shuffled for each in after.journal.since())


def passing(reader: Reader, s: Position, salt: int = 0) -> Effect | None:
    """What follows if he passes. To end the play phase is to do nothing."""
    assert s.question
    if s.question.options[-1] is not None or s.is_play_phase():
        return None
    return measure(reader, s, len(s.question.options) - 1, (None, 0, 0, 0, 0), None, salt)


def _fate(reader: Reader, s: Position, after: Position, card: int, target: int) -> list[int]:
    assert s.question
    to: Location = after.location(card)
    if not card or to is s.location(card):
        return [0] * FATES
    is_mine, is_front = to.owner == s.question.player, to.zone in reader.fronts
    return [
        1,
        is_mine and to.zone is reader.hand,
        is_mine and is_front,
        is_front and not is_mine and to.owner == target,
    ]


def relative(reader: Reader, s: Position, card: int, holder: int) -> int:
    """A card of the same type that he has in play."""
    kinds, names = reader.book.kinds, s.names
    theirs = (each for zone in reader.fronts for each in s.cards(zone, holder))
    return next((each for each in theirs if kinds[names[each]].types[-1:] == kinds[names[card]].types[-1:]), 0)

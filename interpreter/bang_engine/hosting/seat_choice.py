"""Finds the seat that a newcomer gets."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from ..language.names import fold, without_accents
from ..protocol.refusals import Refusal
from ..wording import Sentence
from .seating import Seat, Seating
from .tokens import fits


@dataclass(frozen=True)
class Newcomer:
    invitation: str | None
    player: str | None  # the seat that he has chosen
    name: str | None


def seat_for(seating: Seating, newcomer: Newcomer, present: Collection[str], eliminated: Collection[str]) -> str:
    """Gives the seat that he has chosen, or the one that bears his name, or else the first in the game that waits."""
    offered = _seats_open_to(seating, newcomer.invitation, present)
    if newcomer.player:
        seating.seat(newcomer.player)  # it refuses a name that no seat has
        if newcomer.player not in offered:
            raise Refusal("seat_taken", Sentence("refusals.seat-taken", player=newcomer.player))
        return newcomer.player

    # A holder who is only away is displaced by nobody but one who asks for that very seat.
    waiting = [name for name in offered if not _is_only_away(seating.seats[name])]
    waiting.sort(key=lambda name: bool(seating.seats[name].token))
    living = [name for name in waiting if name not in eliminated]
    own = seat_named(newcomer.name, offered)
    if own and not (own in eliminated and living):
        return own
    if not own and not seating.in_lobby:
        _must_not_name_a_seat(newcomer.name, seating)
    if not waiting:
        raise Refusal("seat_taken", Sentence("refusals.every-seat-taken"))

    choices = living or waiting
    if seating.in_lobby or not newcomer.name:
        return choices[0]
    if own:
        raise Refusal("bad_name", Sentence("refusals.named-seat-is-out", player=own, seats=", ".join(choices)))
    raise Refusal("bad_name", Sentence("refusals.no-seat-of-that-name", seats=", ".join(choices)))


def _must_not_name_a_seat(name: str | None, seating: Seating) -> None:
    if taken := seat_named(name, seating.seats):
        raise Refusal("seat_taken", Sentence("refusals.named-seat-taken", player=taken))


def _is_only_away(seat: Seat) -> bool:
    return bool(seat.token) and not (seat.bot or seat.is_awaited)


def _seats_open_to(seating: Seating, invitation: str | None, present: Collection[str]) -> list[str]:
    linked = [name for name, seat in seating.seats.items() if fits(invitation, seat.invitation)]
    if not linked:
        if seating.invitation and not fits(invitation, seating.invitation):
            raise Refusal("not_invited", Sentence("refusals.not-invited"))
        linked = [name for name, seat in seating.seats.items() if not seat.invitation]
    return [name for name in linked if seating.seats[name].is_open(name in present)]


def seat_named(name: str | None, seats: Collection[str]) -> str | None:
    """Finds the seat of that name. The host may have typed it in another case, or without its accents."""
    if not name:
        return None
    for spelling in (fold, _fold_without_accents):
        for seat in seats:
            if spelling(seat) == spelling(name):
                return seat
    return None


def _fold_without_accents(name: str) -> str:
    return without_accents(fold(name))

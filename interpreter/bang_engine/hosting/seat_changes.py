"""The ways in which seats change hands. Each gives the new seating, with what the whole table must be told."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from ..api.movers import Movers
from ..api.seating import player_names
from ..language.names import fold
from ..protocol.refusals import Refusal
from ..wording import Sentence, sentence_of
from .chat import News
from .seat_choice import seat_named
from .seating import Seat, Seating

_MOST_EARLIER_TOKENS = 8


@dataclass(frozen=True)
class SeatChange:
    seating: Seating
    news: list[News] = field(default_factory=list)


# Sitting down


def take_seat(seating: Seating, player: str, token_hash: str, name: str | None = None) -> SeatChange:
    """Gives an open seat to a new holder. Any earlier one can no longer see its cards."""
    seat = seating.seats[player]
    earlier_tokens = [each for each in (*seat.earlier_tokens, seat.token) if each and each != token_hash]
    taken = replace(
        seat,
        token=token_hash,
        bot=None,
        is_settled=seating.in_lobby,  # there is nothing to look at yet, and everybody sees who has come
        earlier_tokens=tuple(earlier_tokens[-_MOST_EARLIER_TOKENS:]),
        is_awaited=False,
    )
    seating = seating.with_seat(player, taken)
    if not seating.in_lobby:
        if name and not seat_named(name, [player]):
            raise _names_are_fixed()
        return SeatChange(seating, [News("taken_over", player)])
    if name:
        seating = _renamed(seating, player, name)
    return SeatChange(seating, [News("seated", name or player)])


def come_back(seating: Seating, token_hash: str, present: Collection[str], name: str | None = None) -> SeatChange:
    """Takes a seat back from a bot, or from a later holder who has not settled in it. It may also change his name."""
    player = seating.holder_of(token_hash)
    if player is None:
        for player, seat in seating.seats.items():
            if token_hash in seat.earlier_tokens and seat.is_open(player in present):
                return take_seat(seating, player, token_hash)
        raise Refusal("wrong_token", Sentence("refusals.wrong-token"))

    seating = arrive(seating, player).seating
    seat = seating.seats[player]
    news = [News("returned", player)] if seat.bot else []
    seating = seating.with_seat(player, replace(seat, bot=None))
    if name and name != player:
        seating = _renamed(seating, player, name)
        news.append(News("renamed", name, earlier=player))
    return SeatChange(seating, news)


def arrive(seating: Seating, player: str) -> SeatChange:
    """Notes that a holder has come to the rematch."""
    seat = seating.seats[player]
    if not seat.is_awaited:
        return SeatChange(seating)
    arrived = replace(seat, is_awaited=False, is_settled=seat.is_settled or seating.in_lobby)
    return SeatChange(seating.with_seat(player, arrived))


def settle(seating: Seating, player: str) -> Seating:
    """A move shows that its maker is here, and that the seat is his."""
    seat = seating.seats[player]
    is_settled = seat.is_settled or bool(seat.kept or seat.invitation)
    return seating.with_seat(player, replace(seat, is_settled=is_settled, is_awaited=False))


def _names_are_fixed() -> Refusal:
    return Refusal("invalid_params", Sentence("refusals.names-are-fixed"))


def _renamed(seating: Seating, player: str, name: str) -> Seating:
    """If a seat with no holder and no link of its own has that name, the two seats swap their names."""
    if not seating.in_lobby:
        raise _names_are_fixed()
    seat = seating.seats[player]
    planned_name = seat.planned_name or player
    names = {player: name}
    for other, other_seat in seating.seats.items():
        if fold(other) == fold(name) and not (other_seat.token or other_seat.invitation):
            names[other] = planned_name
            planned_name = other
    seating = seating.with_seat(player, replace(seat, planned_name=planned_name))
    try:
        new_names = player_names([names.get(each, each) for each in seating.seats])
    except ValueError as error:
        raise Refusal("bad_name", sentence_of(error)) from None
    return replace(seating, seats=dict(zip(new_names, seating.seats.values(), strict=True)))


# Going away


def leave(seating: Seating, player: str) -> SeatChange:
    seat = seating.seats[player]
    if seating.in_lobby:
        emptied = seating.with_seat(player, Seat(invitation=seat.invitation))
        renamed = _with_planned_name(emptied, player, seat.planned_name or player)
        return SeatChange(renamed, [News("left", player)])
    left = replace(seat, bot=seat.bot or seating.usual_bot, is_settled=False)
    news = [] if seat.bot else [News("left", player), News("handed_to_bot", player)]
    return SeatChange(seating.with_seat(player, left), news)


def _with_planned_name(seating: Seating, player: str, name: str) -> Seating:
    """Gives a seat its name from the host again, unless a guest has that name by now."""
    if fold(name) in {fold(each) for each in seating.seats if each != player}:
        return seating
    new_names = {player: name}
    return replace(seating, seats={new_names.get(each, each): seat for each, seat in seating.seats.items()})


def free_seat(seating: Seating, player: str, invitation_hash: str) -> SeatChange:
    """Keeps the seat for a new link alone. A bot in it plays on meanwhile."""
    seat = seating.seat(player)
    freed = Seat(bot=seat.bot, invitation=invitation_hash)
    return SeatChange(seating.with_seat(player, freed), [News("freed", player)])


def hand_to_bots(seating: Seating, players: list[str], bot: str) -> SeatChange:
    news = []
    for player in players:
        seat = seating.seat(player)
        # The bots with which a host sets up his table are no news.
        if not seat.bot and (seat.token or seat.invitation):
            news.append(News("handed_to_bot", player))
        seating = seating.with_seat(player, replace(seat, bot=bot))
    return SeatChange(seating, news)


# A new game


def deal(seating: Seating, bot: str) -> SeatChange:
    """Bots stand in for those who have not come."""
    news = []
    for player, seat in seating.seats.items():
        if seat.is_free or (seat.is_awaited and not seat.bot):
            is_kept = seat.kept or not (seat.token or seat.invitation)
            seating = seating.with_seat(player, replace(seat, bot=bot, kept=is_kept))
            news.append(News("handed_to_bot", player))
    return SeatChange(replace(seating, in_lobby=False), news)


def for_rematch(seating: Seating, asker: str | None) -> Seating:
    """Every token and link holds at the next table. One that began in a lobby goes back to that."""
    has_lobby = seating.invitation is not None
    seats = {}
    for player, seat in seating.seats.items():
        is_for_a_person = bool(seat.token or seat.invitation or seat.kept)
        is_settled = seat.is_settled or player == asker
        seats[player] = Seat(
            token=seat.token,
            bot=None if has_lobby and is_for_a_person else seat.bot,
            invitation=seat.invitation,
            kept=seat.kept and not is_settled,
            is_settled=is_settled,
            is_awaited=bool(seat.token) and player != asker,
        )
    return replace(
        seating, seats=seats, in_lobby=has_lobby, is_rematch=True, is_closed=False, seed=None, movers=Movers()
    )

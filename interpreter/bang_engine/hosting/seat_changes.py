"""The ways in which seats change hands. Each gives the new seating, with what the whole table must be told."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from ..api.movers import Movers
from ..api.seating import player_names
from ..language.names import fold, without_accents
from ..protocol.refusals import Refusal
from .chat import News
from .seating import Seat, Seating, fits

_MOST_EARLIER_TOKENS = 8


@dataclass(frozen=True)
class Change:
    seating: Seating
    news: list[News] = field(default_factory=list)


@dataclass(frozen=True)
class Newcomer:
    invitation: str | None
    player: str | None  # the seat that he has chosen
    name: str | None


# Sitting down


def seat_for(seating: Seating, newcomer: Newcomer, present: Collection[str], eliminated: Collection[str]) -> str:
    """Gives the seat that he has chosen, or the one that bears his name, or else the first in the game that waits."""
    offered = _open_to(seating, newcomer.invitation, present)
    if newcomer.player:
        seating.seat(newcomer.player)
        if newcomer.player not in offered:
            raise Refusal("seat_taken", f"{newcomer.player}'s seat is taken.")
        return newcomer.player

    # A holder who is only away is displaced by nobody but one who asks for that very seat.
    waiting = [name for name in offered if not _is_only_away(seating.seats[name])]
    waiting.sort(key=lambda name: bool(seating.seats[name].token))
    living = [name for name in waiting if name not in eliminated]
    own = _bearing(newcomer.name, offered)
    if own and not (own in eliminated and living):
        return own
    if not own and not seating.in_lobby and (taken := _bearing(newcomer.name, seating.seats)):
        raise Refusal("seat_taken", f"{taken}'s seat is taken. If it is yours, ask the host to free it.")
    if not waiting:
        raise Refusal("seat_taken", "Every seat is taken.")
    if newcomer.name and not seating.in_lobby:
        why = f"{own} is out of the game." if own else "The cards are dealt, and no open seat has that name."
        raise Refusal("bad_name", f"{why} Choose a seat with `player`: {', '.join(living or waiting)}.")
    return (living or waiting)[0]


def _is_only_away(seat: Seat) -> bool:
    return bool(seat.token) and not (seat.bot or seat.is_awaited)


def _open_to(seating: Seating, invitation: str | None, present: Collection[str]) -> list[str]:
    linked = [name for name, seat in seating.seats.items() if fits(invitation, seat.invitation)]
    if not linked:
        if seating.invitation and not fits(invitation, seating.invitation):
            raise Refusal("not_invited", "This link gives no seat, or no longer does. Ask the host for a new one.")
        linked = [name for name, seat in seating.seats.items() if not seat.invitation]
    return [name for name in linked if seating.seats[name].is_open(name in present)]


def _bearing(name: str | None, seats: Collection[str]) -> str | None:
    """Finds the seat of that name. The host may have typed it in another case, or without its accents."""
    for spelling in (fold, _fold_without_accents):
        for seat in seats:
            if name and spelling(seat) == spelling(name):
                return seat
    return None


def _fold_without_accents(name: str) -> str:
    return without_accents(fold(name))


def take_seat(seating: Seating, player: str, token_hash: str, name: str | None = None) -> Change:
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
        if name and not _bearing(name, [player]):
            raise _names_are_fixed()
        return Change(seating, [News("taken_over", player)])
    if name:
        seating = _renamed(seating, player, name)
    return Change(seating, [News("seated", name or player)])


def come_back(seating: Seating, token_hash: str, present: Collection[str], name: str | None = None) -> Change:
    """Takes a seat back from a bot, or from a later holder who has not settled in it. It may also change his name."""
    player = seating.holder_of(token_hash)
    if player is None:
        for player, seat in seating.seats.items():
            if token_hash in seat.earlier_tokens and seat.is_open(player in present):
                return take_seat(seating, player, token_hash)
        raise Refusal("wrong_token", "That is not the token of a seat at this table.")

    seating = arrive(seating, player).seating
    seat = seating.seats[player]
    news = [News("returned", player)] if seat.bot else []
    seating = seating.with_seat(player, replace(seat, bot=None))
    if name and name != player:
        seating = _renamed(seating, player, name)
        news.append(News("renamed", name, earlier=player))
    return Change(seating, news)


def arrive(seating: Seating, player: str) -> Change:
    """Notes that a holder has come to the rematch."""
    seat = seating.seats[player]
    if not seat.is_awaited:
        return Change(seating)
    arrived = replace(seat, is_awaited=False, is_settled=seat.is_settled or seating.in_lobby)
    return Change(seating.with_seat(player, arrived))


def _names_are_fixed() -> Refusal:
    return Refusal("invalid_params", "The cards are dealt, so the seats keep their names.")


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
        raise Refusal("bad_name", str(error)) from None
    return replace(seating, seats=dict(zip(new_names, seating.seats.values(), strict=True)))


# Going away


def leave(seating: Seating, player: str) -> Change:
    seat = seating.seats[player]
    if seating.in_lobby:
        emptied = seating.with_seat(player, Seat(invitation=seat.invitation))
        return Change(_called(emptied, player, seat.planned_name or player), [News("left", player)])
    left = replace(seat, bot=seat.bot or seating.usual_bot, is_settled=False)
    news = [] if seat.bot else [News("left", player), News("handed_to_bot", player)]
    return Change(seating.with_seat(player, left), news)


def _called(seating: Seating, player: str, name: str) -> Seating:
    """Gives a seat its name from the host again, unless a guest has that name by now."""
    if fold(name) in {fold(each) for each in seating.seats if each != player}:
        return seating
    return replace(seating, seats={name if each == player else each: seat for each, seat in seating.seats.items()})


def free_seat(seating: Seating, player: str, invitation_hash: str) -> Change:
    """Keeps the seat for a new link alone. A bot in it plays on meanwhile."""
    seat = seating.seat(player)
    freed = Seat(bot=seat.bot, invitation=invitation_hash)
    return Change(seating.with_seat(player, freed), [News("freed", player)])


def hand_to_bots(seating: Seating, players: list[str], bot: str) -> Change:
    news = []
    for player in players:
        seat = seating.seat(player)
        # The bots with which a host sets up his table are no news.
        if not seat.bot and (seat.token or seat.invitation):
            news.append(News("handed_to_bot", player))
        seating = seating.with_seat(player, replace(seat, bot=bot))
    return Change(seating, news)


# A new game


def deal(seating: Seating, bot: str) -> Change:
    """Bots stand in for those who have not come."""
    news = []
    for player, seat in seating.seats.items():
        if seat.is_free or (seat.is_awaited and not seat.bot):
            is_kept = seat.kept or not (seat.token or seat.invitation)
            seating = seating.with_seat(player, replace(seat, bot=bot, kept=is_kept))
            news.append(News("handed_to_bot", player))
    return Change(replace(seating, in_lobby=False), news)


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

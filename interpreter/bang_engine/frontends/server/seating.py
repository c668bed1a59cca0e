"""Who may sit where at one table. Only the hashes of secrets are kept."""

from __future__ import annotations

import hashlib
import hmac
import secrets
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from ...api.records import Json
from ...api.seating import player_names
from ...bots.roster import DEFAULT_BOT
from .refusals import Refusal


def new_secret() -> tuple[str, str]:
    """One for the client, and the hash that we keep."""
    secret = secrets.token_urlsafe(24)
    return secret, hashed(secret)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _fits(secret: str | None, kept: str | None) -> bool:
    return bool(secret and kept and hmac.compare_digest(kept, hashed(secret)))


@dataclass(frozen=True)
class Seating:
    """A seat has its holder's `token`, and the `bot` that plays it. Either may be missing.

    A seat with an `invitation` waits for whoever has that. In one that is `kept`, a bot stands in for a late guest.
    """

    host: str
    pace: float
    seats: dict[str, Json] = field(default_factory=dict)
    timer: float | None = None
    invitation: str | None = None  # if there is one, the table's id alone gives no seat
    in_lobby: bool = False
    is_closed: bool = False
    rematch: str | None = None
    seed: int | None = None  # if the host gave one, the bots draw on it too

    def as_json(self) -> Json:
        return asdict(self)

    def with_seats(self, changes: dict[str, Json]) -> Seating:
        return replace(self, seats=self.seats | changes)

    def holder_of(self, token_hash: str | None) -> str | None:
        return next((name for name, seat in self.seats.items() if token_hash and seat.get("token") == token_hash), None)

    def player_of(self, token: str) -> str:
        if player := self.holder_of(hashed(token)):
            return player
        raise Refusal("wrong_token", "That is not the token of a seat at this table.")

    def must_be_host(self, token: str) -> None:
        if not _fits(token, self.host):
            raise Refusal("wrong_token", "That is not the host's token for this table.")

    def seat(self, player: str) -> Json:
        if player not in self.seats:
            raise Refusal("invalid_params", f"There is no seat `{player}`. The seats are: {', '.join(self.seats)}.")
        return self.seats[player]

    @property
    def free(self) -> list[str]:
        """Those with neither a holder nor a bot."""
        return [name for name, seat in self.seats.items() if not seat.keys() & {"token", "bot"}]

    def is_open(self, player: str) -> bool:
        seat = self.seats[player]
        return not seat or bool(seat.keys() & {"kept", "invitation"})

    def seat_for(self, player: str | None, invitation: str | None) -> str:
        """The one that a newcomer gets."""
        wanted = {name: self.seat(name) for name in ([player] if player else self.seats)}
        if own := [name for name, seat in wanted.items() if _fits(invitation, seat.get("invitation"))]:
            return own[0]
        if self.invitation and not _fits(invitation, self.invitation):
            raise Refusal("not_invited", "This link gives no seat, or no longer does. Ask the host for a new one.")
        if free := [name for name, seat in wanted.items() if not seat or "kept" in seat]:
            return free[0]
        raise Refusal("seat_taken", f"{player}'s seat is taken." if player else "Every seat is taken.")

    def renamed(self, player: str, name: str) -> Seating:
        if not self.in_lobby:
            raise Refusal("invalid_params", "The cards are dealt, so the seats keep their names.")
        try:
            names = player_names([name if each == player else each for each in self.seats])
        except ValueError as error:
            raise Refusal("bad_name", str(error)) from None
        return replace(self, seats=dict(zip(names, self.seats.values(), strict=True)))

    def with_bots(self, players: list[str], bot: str | None, **more: Any) -> Seating:
        """By default they are like the table's other bots."""
        return self.with_seats({name: self.seat(name) | {"bot": bot or self.usual_bot, **more} for name in players})

    @property
    def usual_bot(self) -> str:
        return str(next((seat["bot"] for seat in self.seats.values() if "bot" in seat), DEFAULT_BOT))

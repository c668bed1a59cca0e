"""Who sits where at one table. Only the hashes of secrets are kept."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from ..api.movers import Movers
from ..api.records import Json
from ..bots.roster import BOTS, DEFAULT_BOT, PRACTISED
from ..protocol.refusals import Refusal
from ..wording import Sentence
from .tokens import fits, hashed


@dataclass(frozen=True)
class Seat:
    """A seat may have a holder, a bot that plays it, both or neither.

    A link does not show who opens it. So a seat that waits for a late guest goes on waiting until its holder has made a
    move, and waits again if he leaves. Whoever only looks at its cards can then not lock that guest out.
    """

    token: str | None = None  # its holder's
    bot: str | None = None
    invitation: str | None = None  # it waits for whoever has this link of its own, and for nobody else
    kept: bool = False  # it waits for a guest with the table's link
    is_settled: bool = False  # its holder has shown that it is his, so no link opens it
    earlier_tokens: tuple[str, ...] = ()  # of holders whom a link has displaced; each is as good as that link
    planned_name: str | None = None  # what the host called it, while a guest in the lobby calls it otherwise
    is_awaited: bool = False  # its holder has not come to this rematch yet

    @property
    def is_free(self) -> bool:
        return not (self.token or self.bot)

    def is_open(self, is_holder_here: bool = False) -> bool:
        """Says whether a newcomer with the right link may take it."""
        if not (self.invitation or self.kept):
            return self.is_free
        if self.is_settled:
            return False
        return bool(self.bot) or not (self.token and is_holder_here)

    def as_json(self) -> Json:
        return {key: value for key, value in vars(self).items() if value}

    @classmethod
    def from_json(cls, data: Json) -> Seat:
        seat = cls(**data)
        texts = seat.token or "", seat.invitation or "", seat.planned_name or "", *seat.earlier_tokens
        if not all(isinstance(each, str) for each in texts) or seat.bot not in (None, *BOTS):
            raise ValueError("This is no seat.")
        return replace(seat, earlier_tokens=tuple(seat.earlier_tokens))


@dataclass(frozen=True)
class Seating:
    host: str
    pace: float
    seats: dict[str, Seat] = field(default_factory=dict)
    timer: float | None = None
    invitation: str | None = None  # a table that was made with a lobby has one; its id alone then gives no seat
    in_lobby: bool = False
    is_closed: bool = False
    is_cut_off: bool = False  # the bots and the timer have reached the limit on a game's length
    is_rematch: bool = False
    rematch: str | None = None  # the table of the next game
    seed: int | None = None  # if the host gave one, the bots draw on it too
    movers: Movers = field(default_factory=Movers)  # a table of an earlier release has noted none

    def as_json(self) -> Json:
        seats = {name: seat.as_json() for name, seat in self.seats.items()}
        return vars(self) | {"seats": seats, "movers": self.movers.as_json()}

    @classmethod
    def from_json(cls, data: Json) -> Seating:
        seats = {name: Seat.from_json(seat) for name, seat in data["seats"].items()}
        seating = replace(cls(**data), seats=seats, movers=Movers.from_json(data.get("movers", ())))
        texts = seating.host, seating.invitation or "", seating.rematch or ""
        are_texts = all(isinstance(each, str) for each in texts)
        are_numbers = all(isinstance(each, int | float) for each in (seating.pace, seating.timer or 0))
        if not (are_texts and are_numbers):
            raise ValueError("This is no seating.")
        return seating

    def seat(self, player: str) -> Seat:
        if player not in self.seats:
            raise Refusal("invalid_params", Sentence("refusals.no-such-seat", name=player, seats=", ".join(self.seats)))
        return self.seats[player]

    def place_of(self, player: str) -> int:
        return list(self.seats).index(player)

    def with_seat(self, player: str, seat: Seat) -> Seating:
        return replace(self, seats=self.seats | {player: seat})

    def with_mover(self, move: int, player: str, bot: str | None = None) -> Seating:
        """Notes that a person, or else that bot, makes the move of that number."""
        return replace(self, movers=self.movers.noting(move, player, bot))

    def holder_of(self, token_hash: str | None) -> str | None:
        for name, seat in self.seats.items():
            if token_hash and seat.token == token_hash:
                return name
        return None

    def player_of(self, token: str) -> str:
        if player := self.holder_of(hashed(token)):
            return player
        raise Refusal("wrong_token", Sentence("refusals.wrong-token"))

    def must_be_host(self, token: str | None) -> None:
        if not fits(token, self.host):
            raise Refusal("wrong_token", Sentence("refusals.wrong-host-token"))

    @property
    def stage(self) -> str:
        if self.is_closed:
            return "closed"
        if self.in_lobby:
            return "lobby"
        return "dealt"

    @property
    def free(self) -> list[str]:
        return [name for name, seat in self.seats.items() if seat.is_free]

    @property
    def practised_bots(self) -> set[str]:
        return {seat.bot for seat in self.seats.values() if seat.bot} & {*PRACTISED.values()}

    @property
    def usual_bot(self) -> str:
        """A new bot is like the table's others."""
        return next((seat.bot for seat in self.seats.values() if seat.bot), DEFAULT_BOT)

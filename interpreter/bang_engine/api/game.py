"""One game: always over, or holding one decision."""

from __future__ import annotations

import secrets
import warnings
from collections.abc import Iterator, Mapping, Sequence, Sized

from ..language.names import fold
from ..wording import Sentence, Wording, in_sequence
from . import history, saves, typed
from .events import events_in
from .moments import Moment, Record
from .moves import GAME_OVER, IllegalMove, Unreadable, read_move
from .reasons import why_not
from .records import Decision, Option, spoken
from .rules import Rules
from .saves import SaveError
from .schema_types import GameEvent, View
from .seating import pin, pins, player_names, roles_for, seat_named
from .snapshots import Snapshot


class Game:
    """`players` is a count, or names in clockwise order. With `ask="able"`, nobody is asked who could only pass.

    `fix` pins roles and characters, as in `{"p1": [ROLE, CHARACTER]}`.
    """

    notice: str | None = None  # set if a saved game may not have opened as it was left
    moment: Moment  # for the engine's own layers; a move puts another in its place

    def __init__(
        self, rules: Rules, players: int | Sequence[str] = 5, seed: int | None = None, ask: str = "all",
        lang: str = "en", fix: Mapping[str, str | Sequence[str]] | None = None,
    ) -> None:  # fmt: skip
        if isinstance(players, bool | str) or not isinstance(players, int | Sized):
            raise TypeError(f"`players` is a whole number, or a list of names, not {players!r}.")
        roles = roles_for(rules, players if isinstance(players, int) else len(players))
        names = player_names(players)
        if ask not in ("all", "able"):
            raise ValueError(f'`ask` is "all" or "able", not {ask!r}.')
        origin = Snapshot(rules.engine.new(len(names), roles, _seed(seed)), "set_up", 0)
        pin(origin.position, pins(rules, names, fix or {}), rules)
        record = Record(rules, names, origin, origin, ask=ask, lang=rules.texts(lang).lang)
        self.moment = Moment.first(record).past_skipped()

    @classmethod
    def at(cls, moment: Moment, notice: str | None = None) -> Game:
        """For the engine's own layers."""
        game = cls.__new__(cls)
        game.moment, game.notice = moment, notice
        return game

    def __repr__(self) -> str:
        state = "over" if self.over else f"at decision {self.moment.record.moves}"
        return f"<Game of {len(self.players)} players, {state}>"

    @property
    def rules(self) -> Rules:
        return self.moment.record.rules

    @property
    def players(self) -> tuple[str, ...]:
        return self.moment.record.names

    @property
    def over(self) -> bool:
        return self.moment.position.winners is not None

    @property
    def winners(self) -> list[str]:
        """Living or not; empty while the game goes on."""
        return [self.players[player - 1] for player in self.moment.position.winners or ()]

    @property
    def decision(self) -> Decision | None:
        """None once the game is over."""
        return self.moment.decision

    @property
    def history(self) -> list[str]:
        """The sentence of every move. It names cards that were chosen in secret, and a sample has none."""
        return [] if self.moment.horizons else self.moment.record.history.since()

    def choose(self, move: Option | str) -> None:
        """Takes an option, or text that `read` makes one of. After `IllegalMove` or `RuleError` nothing has changed."""
        self.moment = self.moment.after(typed.index_of_any(move, self.moment)).past_skipped()

    def read(self, player: str, text: str, lang: str | None = None) -> typed.Reading:
        """What he means by text such as `play CARD on NAME`, or by an option's label or number. It makes no move."""
        return typed.read(self.moment, self._seat(player), text, lang)

    def cancel(self) -> None:
        """Takes back the play that is being paid for, as if it had never been begun. See `Decision.can_cancel`."""
        if self.moment.undeclared is None:
            raise IllegalMove(Sentence("moves.nothing-to-cancel"), self._lang)
        self.moment = self.moment.undeclared.past_skipped()

    def why_not(self, move: str, lang: str | None = None) -> str | None:
        """Which rule forbids a move, in words that its player may be told; None if it is legal."""
        try:
            wanted = read_move(move)
        except Unreadable as error:
            return Wording(lang or self._lang).say(in_sequence(error.sentence, error.hint))
        if self.decision and any(map(wanted.matches, self.decision.options)):
            return None
        lens = self.moment.lens(self._seat(self.decision.player if self.decision else None), lang)
        return why_not(self.moment.position, lens, wanted)

    def signal(self, name: str, player: str) -> None:
        """Tells the game of something outside it, such as that he spoke. The catalogue lists the signals."""
        sentence = f"{spoken(self.players[self._seat(player) - 1])} signals {fold(name)}"
        if self.over:
            raise IllegalMove(GAME_OVER, self._lang)
        if sentence not in self.moment.signals():
            known = ", ".join(self.rules.catalogue()["signals"])
            key = "moves.no-such-signal" if known else "moves.no-signals"
            raise IllegalMove(Sentence(key, name=name, signals=known), self._lang)
        self.moment = self.moment.after_signal(sentence).past_skipped()

    def copy(self) -> Game:
        """An independent game that plays on alike."""
        return Game.at(self.moment, self.notice)

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return Game.restore, (self.save(),)

    def view(self, player: str | None = None, lang: str | None = None) -> View:
        """What he may know, ready for JSON; with no player, what a spectator may."""
        return self.moment.view(self._seat(player), lang)

    def events(self, player: str | None = None, since: int = 0, lang: str | None = None) -> list[GameEvent]:
        """What he saw happen, ready for JSON, from the event with that number on."""
        moment = self.moment
        return events_in(moment.position.journal, moment.lens(self._seat(player), lang), since, moment.horizons)

    def sample(self, player: str | None, seed: int | None = None) -> Game:
        """A game that he cannot tell from this one, with all that he does not know dealt anew, and fresh chance."""
        return Game.at(self.moment.sample(self._seat(player), _seed(seed)), self.notice)

    def save(self) -> str:
        """JSON text that holds every secret."""
        return saves.write(self._real("saved").record)

    @classmethod
    def restore(cls, text: str | bytes) -> Game:
        """Raises `SaveError`. If the last moves no longer fit, it stops at the last that does, and sets `notice`."""
        moment, notice = history.opened(data := saves.parse(text))
        if notice := notice or (None if "checksum" in data else history.doubt_about(moment)):
            warnings.warn(notice, stacklevel=2)
        return cls.at(moment, notice)

    def replay(self) -> Iterator[Game]:
        """The game at each decision from its start, and as it is now. Raises `SaveError` where it would now differ."""
        return map(Game.at, history.replayed(self._real("replayed"), self.moment.record.origin))

    def undo(self, player: str | None = None) -> None:
        """Takes back the last move; or all back to the last that this player made with a real choice."""
        self._seat(player)
        if (moment := history.earlier(self._real("undone"), player)) is None:
            raise IllegalMove(Sentence("moves.nothing-to-undo"), self._lang)
        self.moment = moment

    @property
    def _lang(self) -> str:
        return self.moment.record.lang

    def _real(self, verb: str) -> Moment:
        if self.moment.horizons:
            raise SaveError(f"A sample has no history of its own, so it cannot be {verb}.")
        return self.moment

    def _seat(self, player: str | None) -> int:
        if player is None:
            return 0
        return seat_named(player, self.players, self._lang)


def _seed(seed: int | None) -> int:
    if not isinstance(seed, int | None):
        raise TypeError(f"`seed` is a whole number, not {seed!r}.")
    return secrets.randbits(128) if seed is None else seed

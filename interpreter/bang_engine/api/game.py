"""One game: always over, or holding one decision."""

from __future__ import annotations

import secrets
import warnings
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence, Sized
from dataclasses import replace

from ..language.source import fold, printable
from ..machine import driver, sampling
from ..machine.errors import RuleError
from ..machine.state import State
from . import saves
from .decisions import decision_of
from .events import events_in, newest
from .lens import Lens
from .moves import Unreadable, read_move
from .reasons import why_not
from .records import Decision, Json, Option, spoken
from .rules import Rules
from .saves import Record, SaveError
from .seating import pin, pins, player_names, roles_for
from .snapshots import Snapshot
from .views import view_of


class IllegalMove(ValueError):
    """That is not an option of the open decision. The game has not changed."""


class Game:
    """`players` is a count, or names in clockwise order. With `ask="able"`, nobody is asked who could only pass.

    `fix` pins roles and characters, as in `{"p1": [ROLE, CHARACTER]}`.
    """

    notice: str | None = None  # set if a saved game may not have opened as it was left
    _horizons: tuple[tuple[int, int], ...] = ()  # of a sample: where its own journal starts, and its viewer
    _decision: Decision | None = None
    _record: Record
    _state: State  # never changed in place, so copies share it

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
        origin = Snapshot(driver.new_state(rules._program, len(names), roles, _seed(seed)), "set_up", 0)
        pin(origin.state, pins(rules, names, fix or {}))
        self._begin(Record(rules, names, origin, origin, None, ask, rules._in(lang).lang))
        self._skip_passes()

    @classmethod
    def _at(cls, record: Record) -> Game:
        game = cls.__new__(cls)
        game._begin(record)
        return game

    def _begin(self, record: Record) -> None:
        self._record, self._state = record, record.latest.state.copy()
        driver.start(self._state, record.latest.entry)
        self._note_new_turn()

    def __repr__(self) -> str:
        return f"<Game of {len(self.players)} players, {'over' if self.over else f'at decision {self._record.moves}'}>"

    @property
    def rules(self) -> Rules:
        return self._record.rules

    @property
    def players(self) -> tuple[str, ...]:
        return self._record.names

    @property
    def over(self) -> bool:
        return self._state.winners is not None

    @property
    def winners(self) -> list[str]:
        """Living or not; empty while the game goes on."""
        return [self.players[player - 1] for player in self._state.winners or ()]

    @property
    def decision(self) -> Decision | None:
        """None once the game is over."""
        if self._decision is None and (question := self._state.question):
            self._decision = decision_of(self._state, self._lens(question.player, None), self._record.moves)
        return self._decision

    @property
    def history(self) -> list[str]:
        """The sentence of every move. It names cards that were chosen in secret, and a sample has none."""
        return [] if self._horizons else newest(self._record.history)

    def choose(self, move: Option | str) -> None:
        """Takes an option, or its sentence. After `IllegalMove` or `RuleError` the game is as it was."""
        after = self.copy()
        after._answer(self._position(move))
        after._skip_passes()
        self.__dict__ = after.__dict__

    def why_not(self, move: str, lang: str | None = None) -> str | None:
        """Which rule forbids a move, in words that its player may be told; None if it is legal."""
        try:
            wanted = read_move(move)
        except Unreadable as error:
            return f"{error.message} {error.hint}"
        if self.decision and any(map(wanted.matches, self.decision.options)):
            return None
        s = self._state.copy()
        s.program = self.rules._traced._program
        return why_not(s, self._lens(s.question.player if s.question else 0, lang), wanted)

    def signal(self, name: str, player: str) -> None:
        """Tells the game of something outside it, such as that he spoke. The catalogue lists the signals."""
        sentence = f"{spoken(self.players[self._seat(player) - 1])} signals {fold(name)}"
        if self.over or sentence not in self._signals():
            known = ", ".join(self.rules.catalogue()["signals"]) or "none"
            raise IllegalMove(
                "The game is over." if self.over else printable(f"`{name}` is not a signal. The signals are: {known}.")
            )
        after = self.copy()
        after._take(sentence, driver.signal, *self._signals()[sentence])
        after._skip_passes()
        self.__dict__ = after.__dict__

    def _signals(self) -> dict[str, tuple[int, int]]:
        actions = self._state.program.actions
        return {
            f"{spoken(player)} signals {fold(actions[action].name)}": (action, seat)
            for action in self._state.program.signals
            for seat, player in enumerate(self.players, 1)
        }

    def copy(self) -> Game:
        """An independent game that plays on alike."""
        twin = Game.__new__(Game)
        twin.__dict__ = self.__dict__.copy()
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return Game.restore, (self.save(),)

    def view(self, player: str | None = None, lang: str | None = None) -> Json:
        """What he may know, ready for JSON; with no player, what a spectator may."""
        s, lens, decision = self._state, self._lens(self._seat(player), lang), None
        if s.question and s.question.player == lens.viewer:
            decision = (
                self.decision if lens.texts.lang == self._record.lang else decision_of(s, lens, self._record.moves)
            )
        return view_of(s, lens) | {"decision": decision and decision.as_json()}

    def events(self, player: str | None = None, since: int = 0, lang: str | None = None) -> list[Json]:
        """What he saw happen, ready for JSON, from the event with that number on."""
        return events_in(self._state.log, self._lens(self._seat(player), lang), since, self._horizons)

    def sample(self, player: str | None, seed: int | None = None) -> Game:
        """A game that he cannot tell from this one, with all that he does not know dealt anew, and fresh chance."""
        viewer, twin, asked = self._seat(player), self.copy(), self._state.question
        twin._state = s = sampling.sample(self._state, viewer, _seed(seed))
        taken_back = len(asked.declared[2]) + 1 if asked and asked.declared and asked.player != viewer else 0
        blank = Snapshot(s, "turn", 0)
        twin._record = replace(
            self._record, origin=blank, latest=blank, history=("", None, self._record.moves - taken_back)
        )
        twin._horizons, twin._decision = (*self._horizons, (self._events, viewer)), None
        return twin

    def save(self) -> str:
        """JSON text that holds every secret."""
        self._must_be_real("saved")
        return saves.write(self._record)

    @classmethod
    def restore(cls, text: str | bytes) -> Game:
        """Raises `SaveError`. If the last moves no longer fit, it stops at the last that does, and sets `notice`."""
        game = cls._restore(data := saves.parse(text))
        if "checksum" not in data and not game.notice:
            try:
                deque(game.replay(), maxlen=0)
            except SaveError as error:  # no proof of damage: a rule of the engine may have been corrected since
                game.notice = f"This saved game has no checksum, and may be damaged. {error}"
        if game.notice:
            warnings.warn(game.notice, stacklevel=2)
        return game

    @classmethod
    def _restore(cls, data: Json) -> Game:
        record, moves = saves.read(data)
        try:
            game = cls._at(record)
            for done, sentence in enumerate(moves):
                if not game._repeat(sentence):
                    lost = f"its last {len(moves) - done} of {record.moves + len(moves)} moves"
                    game.notice = printable(f"The game opens without {lost}, since `{sentence}` no longer fits.")
                    break
            game._skip_passes()
        except RuleError as error:
            raise SaveError(f"This saved game cannot go on: {error}") from None
        return game

    def replay(self) -> Iterator[Game]:
        """The game at each decision from its start, and as it is now. Raises `SaveError` where it would now differ."""
        self._must_be_real("replayed")
        return self._replay(self._record.origin)

    def undo(self, player: str | None = None) -> None:
        """Takes back the last move; or all back to the last that this player made with a real choice."""
        self._must_be_real("undone")
        self._seat(player)
        for start in (self._record.latest, self._record.origin):
            for earlier in list(self._replay(start))[-2::-1]:
                decision = earlier.decision
                is_his = decision and decision.player == player and len(decision.options) > 1
                if is_his or (player is None and not earlier._would_skip()):
                    self.__dict__ = earlier.__dict__
                    return
        raise IllegalMove("There is no move to take back.")

    def _replay(self, start: Snapshot) -> Iterator[Game]:
        record, history = self._record, self._record.history
        while history and history[2] > start.moves:
            history = history[1]
        try:
            game = Game._at(replace(record, latest=start, history=history))
        except RuleError as error:
            raise SaveError(f"The game now goes differently: {error}") from None
        for number, sentence in enumerate(newest(record.history, start.moves), start.moves + 1):
            yield game.copy()
            if not game._repeat(sentence):
                raise SaveError(
                    printable(f"The game now goes differently: move {number}, `{sentence}`, no longer fits.")
                )
        if saves.write_turn(game._record, start.events) != saves.write_turn(record, start.events):
            raise SaveError("The game now goes differently: the same moves lead to another table.")
        yield game

    def _repeat(self, sentence: str) -> bool:
        """Makes a recorded move, if it fits."""
        sentences, after = [each.sentence for each in self.decision.options] if self.decision else [], self.copy()
        try:
            if sentence in sentences or not sentences:
                after._answer(sentences.index(sentence))
            else:
                after._take(sentence, driver.signal, *self._signals()[sentence])
        except (ValueError, KeyError, RuleError):
            return False
        self.__dict__ = after.__dict__
        return True

    def _must_be_real(self, verb: str) -> None:
        if self._horizons:
            raise SaveError(f"A sample has no history of its own, so it cannot be {verb}.")

    @property
    def _events(self) -> int:
        return self._state.log[2] if self._state.log else 0

    def _seat(self, player: str | None) -> int:
        if player is not None and player not in self.players:
            raise ValueError(f"There is no player {player!r}. The players are: {', '.join(self.players)}.")
        return 0 if player is None else self.players.index(player) + 1

    def _lens(self, viewer: int, lang: str | None) -> Lens:
        return Lens(self._state.program, self.rules._in(lang or self._record.lang), self.players, viewer)

    def _position(self, move: Option | str) -> int:
        if self.decision is None:
            raise IllegalMove("The game is over.")
        options = self.decision.options
        for position, option in enumerate(options):
            if option is move or (option.sentence if isinstance(move, str) else option) == move:
                return position
        problem = f"`{move}` is not an option now."
        if isinstance(move, Option) and move.decision != self._record.moves:
            problem = f"`{move}` belongs to another decision."
        elif isinstance(move, str):
            try:
                wanted = read_move(move)
            except Unreadable as error:
                problem = error.message
            else:
                for position, option in enumerate(options):
                    if wanted.matches(option) and not wanted.denied:
                        return position
        raise IllegalMove(printable(f"{problem} The options are: {'; '.join(map(str, options))}."))

    def _answer(self, position: int) -> None:
        assert self.decision
        self._take(self.decision.options[position].sentence, driver.answer, position)

    def _take(self, sentence: str, step: Callable[..., None], *arguments: int) -> None:
        history = sentence, self._record.history, self._record.moves + 1
        self._record, self._state, self._decision = replace(self._record, history=history), self._state.copy(), None
        step(self._state, *arguments)
        self._note_new_turn()

    def _note_new_turn(self) -> None:
        if start := self._state.turn_start:
            self._record = replace(self._record, latest=Snapshot(start, "turn", self._record.moves))

    def _would_skip(self) -> bool:
        return self._record.ask == "able" and bool(self.decision and self.decision.options[0].verb == "pass")

    def _skip_passes(self) -> None:
        for _ in range(_MOST_SKIPPED):
            if not self._would_skip():
                return
            self._answer(0)
        raise RuleError("These effects ask question after question that can only be passed.")


_MOST_SKIPPED = 10_000


def _seed(seed: int | None) -> int:
    if not isinstance(seed, int | None):
        raise TypeError(f"`seed` is a whole number, not {seed!r}.")
    return secrets.randbits(128) if seed is None else seed

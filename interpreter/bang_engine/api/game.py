"""One game: always over, or holding one decision."""

from __future__ import annotations

import secrets
from collections.abc import Sequence

from ..language.source import fold, printable
from ..machine import driver
from ..machine.state import Chain, State
from .decisions import decision_of
from .events import events_in
from .lens import Lens
from .moves import Unreadable, read_move
from .records import Decision, Json, Option
from .rules import Rules
from .views import view_of

LONGEST_NAME = 40


class IllegalMove(ValueError):
    """That is not an option of the open decision. The game has not changed."""


class Game:
    """`players` is a count, or names in clockwise order. With `ask="able"`, nobody is asked who could only pass."""

    def __init__(
        self,
        rules: Rules,
        players: int | Sequence[str] = 5,
        seed: int | None = None,
        ask: str = "all",
        lang: str = "en",
    ) -> None:
        roles = roles_for(rules, players if isinstance(players, int) else len(players))
        names = player_names(players)
        if ask not in ("all", "able"):
            raise ValueError(f'`ask` is "all" or "able", not {ask!r}.')
        if not isinstance(seed, int | None):
            raise TypeError(f"`seed` is a whole number, not {seed!r}.")
        seed = secrets.randbits(128) if seed is None else seed
        state = driver.new_state(rules._program, len(names), roles, seed)
        driver.start(state)
        self._begin(rules, names, state, ask, lang)

    def _begin(self, rules: Rules, names: tuple[str, ...], state: State, ask: str = "all", lang: str = "en") -> Game:
        self._rules, self._names, self._state, self._ask, self._lang = rules, names, state, ask, lang
        self._history: Chain = None
        self._decision: Decision | None = None
        self._skip_passes()
        return self

    def __repr__(self) -> str:
        return f"<Game of {len(self._names)} players, {'over' if self.over else f'at decision {self._moves}'}>"

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def players(self) -> tuple[str, ...]:
        return self._names

    @property
    def over(self) -> bool:
        return self._state.winners is not None

    @property
    def winners(self) -> list[str]:
        """Living or not; empty while the game goes on."""
        return [self._names[player - 1] for player in self._state.winners or ()]

    @property
    def decision(self) -> Decision | None:
        """None once the game is over."""
        if self._decision is None and (question := self._state.question):
            self._decision = decision_of(self._state, self._lens(question.player, None), self._moves)
        return self._decision

    def choose(self, move: Option | str) -> None:
        """Takes an option, or its sentence. After `IllegalMove` or `RuleError` the game is as it was."""
        position, before = self._position(move), dict(vars(self))
        self._state = self._state.copy()
        try:
            self._answer(position)
            self._skip_passes()
        except BaseException:
            vars(self).update(before)
            raise

    def copy(self) -> Game:
        """An independent game that plays on alike. No state is ever changed in place, so the two can share it."""
        twin = Game.__new__(Game)
        twin.__dict__ = self.__dict__.copy()
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def view(self, player: str | None = None, lang: str | None = None) -> Json:
        """What he may know, ready for JSON; with no player, what a spectator may."""
        s, lens = self._state, self._lens(self._seat(player), lang)
        is_his = s.question is not None and s.question.player == lens.viewer
        return view_of(s, lens) | {"decision": decision_of(s, lens, self._moves).as_json() if is_his else None}

    def events(self, player: str | None = None, since: int = 0, lang: str | None = None) -> list[Json]:
        """What he saw happen, ready for JSON, from the event with that number on."""
        return events_in(self._state.log, self._lens(self._seat(player), lang), since)

    @property
    def _moves(self) -> int:
        return self._history[2] if self._history else 0

    def _seat(self, player: str | None) -> int:
        if player is not None and player not in self._names:
            raise ValueError(f"There is no player {player!r}. The players are: {', '.join(self._names)}.")
        return 0 if player is None else self._names.index(player) + 1

    def _lens(self, viewer: int, lang: str | None) -> Lens:
        return Lens(self._state.program, self._rules._in(lang or self._lang), self._names, viewer)

    def _position(self, move: Option | str) -> int:
        if self.decision is None:
            raise IllegalMove("The game is over.")
        options = self.decision.options
        for position, option in enumerate(options):
            if option is move or (option.sentence if isinstance(move, str) else option) == move:
                return position
        problem = f"`{move}` is not an option now."
        if isinstance(move, Option) and move.decision != self._moves:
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
        self._history = self.decision.options[position].sentence, self._history, self._moves + 1
        self._decision = None
        driver.answer(self._state, position)

    def _skip_passes(self) -> None:
        while self._ask == "able" and self.decision and [each.verb for each in self.decision.options] == ["pass"]:
            self._answer(0)


def roles_for(rules: Rules, players: int) -> tuple[int, ...]:
    if players not in rules.table_sizes:
        *sizes, largest = map(str, rules.table_sizes or ["no number of"])
        covered = f"{', '.join(sizes)} or {largest}" if sizes else largest
        raise ValueError(f"The loaded packs have no table for {players} players. They cover {covered} players.")
    return rules._book.tables[players]


def player_names(players: int | Sequence[str]) -> tuple[str, ...]:
    if isinstance(players, int):
        return tuple(f"p{seat}" for seat in range(1, players + 1))
    if isinstance(players, str):
        raise TypeError("`players` is a number, or a list of names.")
    for name in players:
        is_text = isinstance(name, str) and name.isprintable() and name == name.strip()
        if not is_text or not 0 < len(name) <= LONGEST_NAME or set(name) & set('"\u201c\u201d'):
            rule = f"1 to {LONGEST_NAME} printable characters, with no double quote and no space at either end"
            raise ValueError(f"{name!r} cannot be a player's name. Use {rule}.")
    if len({fold(name) for name in players}) < len(players):
        raise ValueError("Two players have the same name.")
    return tuple(players)

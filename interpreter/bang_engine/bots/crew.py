"""Bots for the seats of one game."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Collection
from typing import Any, Literal

from ..api.game import Game
from ..api.moves import GAME_OVER, IllegalMove
from ..api.records import Option
from ..api.seating import seat_named
from .advice import Advice
from .cutoff import Cutoff
from .roster import ADVISER, BOTS, DEFAULT_BOT, USUAL_PRACTICE, Lineup, bot_class, choice_of
from .seat import Seat


class Bots:
    """`names` is a bot, or one for each team as in `law=smart,outlaws=random`. A wrong one raises `ValueError`.

    With the game's own seed, they play the game that `bang simulate` does. `practice` is the most stages for
    which a `practised` bot practises.
    """

    BUILT_IN = tuple(BOTS)
    USUAL_PRACTICE = USUAL_PRACTICE  # in stages

    def __init__(
        self, game: Game, names: str = DEFAULT_BOT, seed: int | None = None, practice: int = USUAL_PRACTICE
    ) -> None:
        self._seed = secrets.randbits(64) if seed is None else seed
        self._lineup = Lineup.read(names, game.rules, practice=practice)
        self._bots = self._lineup.for_game(game, self._seed)

    def practise(self, game: Game, jobs: int | None = None, progress: Callable[[float], None] | None = None) -> None:
        """Lets the `practised` bots among them practise that game's rules and size now, unless they have before.

        They use `jobs` processes, by default one for each core, which changes nothing but the time. `progress` gets
        the share that is done, every few seconds. Without this call, they practise in this process at their first move.
        """
        from ..workers import usable_cores  # it is slow to import, and Pyodide cannot

        if jobs is None:
            jobs = usable_cores()
        if not isinstance(jobs, int) or jobs < 1:
            raise ValueError(f"`jobs` is a number of processes, from 1 on, and not {jobs!r}.")
        self._lineup.practise(game.rules, len(game.players), jobs, progress or (lambda share: None))

    def choose(self, game: Game) -> Option | str:
        """The move of whoever must decide now."""
        if game.decision is None:
            raise IllegalMove(GAME_OVER, game.moment.record.lang)
        return choice_of(self._bots[game.decision.player], game)

    def play(
        self,
        game: Game,
        people: Collection[str] = (),
        cutoff: Cutoff | None = None,
        before_move: Callable[[], object] | None = None,
        after_move: Callable[[], object] | None = None,
    ) -> Literal["over", "person", "cut_off"]:
        """Makes moves until the game is over, one of `people` must decide, or the game is cut off, and says which.

        Each call counts anew towards the limit, unless it is given a `cutoff` to go on with. `before_move` is called
        once a bot has chosen, while the game is still at its decision, and `after_move` once the move is made.
        """
        _check_people(game, people)
        if cutoff is None:
            cutoff = Cutoff()
        while decision := game.decision:
            if decision.player in people:
                return "person"
            if cutoff.stops(decision):
                return "cut_off"
            move = self.choose(game)
            if before_move:
                before_move()
            game.choose(move)
            cutoff.count(decision)
            if after_move:
                after_move()
        return "over"

    def advise(self, game: Game) -> Advice:
        """That move with its reasons. For a bot that cannot give any, it is the move of `expert`."""
        if game.decision is None:
            raise IllegalMove(GAME_OVER, game.moment.record.lang)
        bot = self._bots[game.decision.player]
        adviser: Any = bot if hasattr(bot, "advise") else bot_class(ADVISER)(game.rules, self._seed)
        advice: Advice = adviser.advise(Seat(game))
        return advice


def _check_people(game: Game, people: Collection[str]) -> None:
    """A misspelt name would otherwise hand that person's seat to a bot."""
    if isinstance(people, str):
        raise TypeError(f"`people` is a list of names, such as [{people!r}].")
    for name in people:
        seat_named(name, game.players, game.moment.record.lang)

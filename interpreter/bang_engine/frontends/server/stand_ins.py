"""The bots of one table, and its clock."""

from __future__ import annotations

import asyncio
import logging
import secrets
import time
from contextlib import suppress
from functools import partial
from typing import Protocol

from ...api.game import Game
from ...api.records import Option
from ...bots.roster import DEFAULT_BOT, Lineup, bot_class, bot_seed, choice_of
from ...bots.seat import Bot
from ...position import RuleError
from .apart import apart
from .refusals import Refusal
from .seating import Seating

_LONGEST_GAME = 50_000
_log = logging.getLogger("bang_engine.server")


class Played(Protocol):
    """A table, as its bots see it."""

    id: str
    game: Game
    seating: Seating
    problem: str | None

    def commit(self, after: Game) -> None: ...

    def changed(self) -> None: ...


class StandIns:
    """They play the bots' seats, and make one move for a player whose time has run out."""

    def __init__(self, table: Played, idle_seconds: float) -> None:
        self._table, self._idle_seconds = table, idle_seconds
        self.is_paused = bool(table.game.notice)  # a spectator must not make the bots play over moves that were lost
        self.learning: float | None = None  # the share that is done, while they learn new cards
        self._bots, self._has_learned = dict[tuple[str, str], Bot](), False
        self._task: asyncio.Task[None] | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._asked: tuple[object, float] = None, 0.0  # what the clock runs for, and since when

    @property
    def is_busy(self) -> bool:
        return bool(self._task and not self._task.done())

    @property
    def _waiting(self) -> str | None:
        seating, game = self._table.seating, self._table.game
        question = game.moment.position.question
        is_stopped = (
            self.is_paused or seating.in_lobby or seating.is_closed or game.moment.record.moves >= _LONGEST_GAME
        )
        return game.players[question.player - 1] if question and not is_stopped else None

    def _waited(self) -> float:
        """Paying for a play and taking it back go on the same clock, which would otherwise give them away."""
        moment, player = self._table.game.moment, self._waiting
        asked = (moment.undeclared or moment).record.moves, player and self._table.seating.seats[player]
        if asked != self._asked[0]:
            self._asked = asked, time.monotonic()
        return time.monotonic() - self._asked[1]

    def is_idle(self, player: str) -> bool:
        """Whether he has kept the table waiting for so long that any player may hand his seat to a bot."""
        is_a_person = player == self._waiting and "bot" not in self._table.seating.seats[player]
        return is_a_person and self._waited() >= self._idle_seconds

    @property
    def seconds_left(self) -> float | None:
        """On the timer, if that runs."""
        seating, player = self._table.seating, self._waiting
        if seating.timer and player and seating.seats[player].keys() & {"token", "bot"} == {"token"}:
            return max(0.0, seating.timer - self._waited())
        return None

    def _to_move(self) -> tuple[str, str] | None:
        """The player, and the bot that moves for him."""
        player = self._waiting
        bot = player and self._table.seating.seats[player].get("bot", self.seconds_left == 0 and DEFAULT_BOT)
        return (player, bot) if player and bot else None

    def wake(self) -> None:
        """Call it after any change."""
        loop, seating = asyncio.get_running_loop(), self._table.seating
        self.stop_clock()
        if self._to_move() or not (self._has_learned or self._table.game.over or self._bot_names <= {"random"}):
            self._task = self._task if self.is_busy else loop.create_task(self._run())
        if (player := self._waiting) and "bot" not in seating.seats[player]:
            waits = [each for each in (self.seconds_left, self._idle_seconds - self._waited()) if each and each > 0]
            self._alarm = loop.call_later(min(waits), self._table.changed) if waits else None

    def stop_clock(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    @property
    def _bot_names(self) -> set[str]:
        seating = self._table.seating
        return {seat["bot"] for seat in seating.seats.values() if "bot" in seat} | {
            *[DEFAULT_BOT] * bool(seating.timer)
        }

    async def _run(self) -> None:
        table = self._table
        try:
            await self._learn()
            while moving := self._to_move():
                game, pace = table.game, table.seating.pace * ("bot" in table.seating.seats[moving[0]])
                if moving not in self._bots:
                    seed = secrets.randbits(64) if table.seating.seed is None else table.seating.seed
                    own = bot_seed(seed, game.players.index(moving[0]) + 1)
                    self._bots[moving] = await apart(partial(bot_class(moving[1]), game.rules, own))
                # It thinks during the pause, which is the same for a forced pass. That would show an empty answer.
                thinking = apart(partial(choice_of, self._bots[moving], game.copy()))
                move, _ = await asyncio.gather(thinking, asyncio.sleep(pace))
                if table.game is game and self._to_move():
                    table.commit(_after(game, move))
        except (RuleError, Refusal) as error:
            table.problem = f"A bot cannot move: {error}"
        except Exception:
            _log.exception("A bot failed at table %s", table.id)
            table.problem = "A bot failed; the server's log says why."
        self.learning = None
        table.changed()

    async def _learn(self) -> None:
        loop, rules = asyncio.get_running_loop(), self._table.game.rules

        def show(share: float | None) -> None:
            if share != self.learning:
                self.learning = share
                self._table.changed()

        def progress(share: float) -> None:
            with suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(show, round(share, 2))

        if not self._has_learned and self._bot_names - {"random"}:
            self._has_learned = True
            await apart(partial(Lineup(DEFAULT_BOT).prepare, rules, progress))
            show(None)


def _after(game: Game, chosen: Option | str) -> Game:
    """A move that a faulty card cannot finish is passed over, so that the table goes on."""
    assert game.decision
    *tries, last = chosen, *reversed(game.decision.options)
    after = game.copy()
    for move in tries:
        with suppress(RuleError):
            after.choose(move)
            return after
    after.choose(last)
    return after

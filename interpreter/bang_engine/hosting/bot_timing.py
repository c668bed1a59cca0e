"""How a table's bots choose, in a time that tells nothing of their cards.

A bot with no answer has nothing to think about, so a quick pass would show an empty hand, and a slow one that it held a
card back. Every pass therefore takes the same time, and a forced end of a turn as long as a considered one.
"""

from __future__ import annotations

import asyncio
import random
import secrets
import time
from collections import defaultdict, deque
from functools import partial

from ..api.game import Game
from ..api.records import Option
from ..bots.roster import DEFAULT_BOT, USUAL_PRACTICE, bot_seed, choice_of, new_bot
from ..bots.seat import Bot
from .executor import Executor

UNTHINKING_BOT = "random"
_LEAST_SECONDS_TO_DECLINE = 0.05  # many times what the policy needs
_DECLINING = ("pass", "end")
_TIMES_KEPT = 20


class TimedBots:
    def __init__(self, executor: Executor, seed: int | None, practice: int = USUAL_PRACTICE) -> None:
        """With a `seed`, the bots choose as they do in Python, however long that takes."""
        self._executor = executor
        self._seed = seed
        self._practice = practice
        self._bots: dict[tuple[str, str], Bot] = {}  # by player and name
        # By bot and verb, the seconds that it last took to decline when it had a choice.
        self._times = defaultdict[tuple[str, str], deque[float]](lambda: deque(maxlen=_TIMES_KEPT))

    async def choose(self, game: Game, name: str, pace: float) -> Option | str:
        """Gives that bot's move for whoever must decide, after at least `pace` seconds."""
        assert game.decision
        options = game.decision.options
        bot = await self._bot(game, name)
        started = time.monotonic()
        time_to_decline = pace
        if name != UNTHINKING_BOT and self._seed is None:
            time_to_decline = max(pace, _LEAST_SECONDS_TO_DECLINE)

        may_pass = any(each.verb == "pass" for each in options)
        if may_pass and getattr(bot, "SEARCHES", False) and self._seed is None:
            move = await self._search_until(game, name, started + time_to_decline)
        else:
            move = await self._ask(bot, game)

        seconds = pace
        if isinstance(move, Option) and move.verb in _DECLINING and name != UNTHINKING_BOT:
            times = self._times[name, move.verb]
            seconds = time_to_decline
            if len(options) > 1:
                times.append(time.monotonic() - started)
            elif times:
                seconds = max(seconds, random.choice(times))
        await asyncio.sleep(started + seconds - time.monotonic())
        return move

    async def _search_until(self, game: Game, name: str, deadline: float) -> Option | str:
        """Gives the search's move if it is ready by then, and otherwise that of the policy on which it builds."""
        assert game.decision
        searcher = await self._bot(game, name)
        policy = await self._bot(game, DEFAULT_BOT)
        quick_move = await self._ask(policy, game)
        try:
            return await asyncio.wait_for(self._ask(searcher, game), deadline - time.monotonic())
        except TimeoutError:
            del self._bots[game.decision.player, name]  # its search runs on, so it cannot be asked again
            return quick_move

    def _ask(self, bot: Bot, game: Game) -> asyncio.Future[Option | str]:
        return self._executor.run(partial(choice_of, bot, game.copy()))

    async def _bot(self, game: Game, name: str) -> Bot:
        assert game.decision
        player = game.decision.player
        if (player, name) not in self._bots:
            seed = secrets.randbits(64) if self._seed is None else self._seed
            own_seed = bot_seed(seed, game.players.index(player) + 1)
            make_bot = partial(new_bot, name, game.rules, own_seed, self._practice)
            self._bots[player, name] = await self._executor.run(make_bot)
        return self._bots[player, name]

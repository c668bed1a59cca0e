"""The queue in which the bots of all tables practise, one practice at a time and only so many in an hour."""

from __future__ import annotations

import asyncio
import math
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, cast

from ..api.game import Game
from ..api.rules import Rules
from ..bots.roster import bot_class
from ..protocol.limits import Limits
from ..protocol.refusals import Refusal
from ..wording import Sentence
from .executor import Executor

if TYPE_CHECKING:
    from ..bots.practice.bot import PractisedBot
    from ..bots.practice.store import Rounds

_SECONDS_IN_AN_HOUR = 3600
_SECONDS_BETWEEN_LOOKS = 0.5  # while no practice in the queue may go on


@dataclass(frozen=True)
class Need:
    """What a bot must practise. Tables with equal needs share one practice."""

    bot: str
    players: int
    fingerprint: str
    rules: Rules = field(compare=False)

    @classmethod
    def of(cls, bot: str, game: Game) -> Need:
        return cls(bot, len(game.players), game.rules.fingerprint, game.rules)

    def bot_class(self) -> type[PractisedBot]:
        return cast("type[PractisedBot]", bot_class(self.bot))


@dataclass(frozen=True)
class PracticeProgress:
    done: float  # a share of the most that it may take
    is_queued: bool


@dataclass(eq=False)
class Waiter:
    """A table that waits for a practice."""

    show: Callable[[PracticeProgress], None]
    is_in_need: Callable[[], bool] = lambda: True
    is_deserted: Callable[[], bool] = lambda: False


@dataclass(eq=False)
class _QueuedPractice:
    need: Need
    waiters: dict[Waiter, asyncio.Future[None]] = field(default_factory=dict)
    rounds: Rounds | None = None  # only one job has them at a time
    done: float = 0


class Practices:
    def __init__(self, executor: Executor, limits: Limits) -> None:
        self._executor = executor
        self._limits = limits
        self._jobs: dict[Need, _QueuedPractice] = {}  # the oldest comes first
        self._admitted = set[Need]()
        self._counted_at = deque[float]()  # the times of the last hour's admissions
        self._task: asyncio.Task[None] | None = None
        self._in_a_round = executor.new_lock()

    async def is_done(self, need: Need) -> bool:
        stages = self._limits.practice_stages
        return await self._executor.run(lambda: need.bot_class().has_practised(need.rules, need.players, stages))

    async def admit(self, need: Need, is_trusted: bool) -> None:
        """Refuses a new practice beyond the hour's limit. One that is done or under way costs nothing."""
        if await self.is_done(need):
            return
        if is_trusted:
            self._admitted.add(need)
        elif not self._try_to_admit(need):
            seconds_to_wait = self._counted_at[0] + _SECONDS_IN_AN_HOUR - time.monotonic()
            sentence = Sentence(
                "refusals.too-many-practices",
                bot=need.bot,
                most=self._limits.practices_an_hour,
                minutes=math.ceil(seconds_to_wait / 60),
            )
            raise Refusal("too_many_practices", sentence)

    async def wait_for(self, need: Need, waiter: Waiter) -> None:
        """Returns once the practice is done, or the waiter no longer needs it. Raises whatever made it fail."""
        job = self._jobs.setdefault(need, _QueuedPractice(need))
        ended = asyncio.get_running_loop().create_future()
        job.waiters[waiter] = ended
        waiter.show(self._progress_of(job))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run())
        await ended

    def close(self) -> None:
        """Ends the processes of a practice under way, after its round. An adapter calls it before it exits."""
        if self._task and not self._task.done():
            self._task.cancel()
        with self._in_a_round:
            for job in self._jobs.values():
                if job.rounds:
                    job.rounds.close()

    def _rounds_for(self, need: Need) -> Rounds:
        stages = self._limits.practice_stages
        return need.bot_class().rounds_of_practice(need.rules, need.players, stages, self._executor.processes)

    def _try_to_admit(self, need: Need) -> bool:
        now = time.monotonic()
        while self._counted_at and self._counted_at[0] <= now - _SECONDS_IN_AN_HOUR:
            self._counted_at.popleft()
        if need not in self._admitted and len(self._counted_at) < self._limits.practices_an_hour:
            self._counted_at.append(now)
            self._admitted.add(need)
        return need in self._admitted

    def _progress_of(self, job: _QueuedPractice) -> PracticeProgress:
        is_next = job is next(iter(self._jobs.values())) and job.need in self._admitted
        return PracticeProgress(round(job.done, 2), is_queued=not (job.rounds or is_next))

    async def _run(self) -> None:
        while self._jobs:
            await self._executor.give_way()
            await self._drop_the_unwanted()
            if job := self._next_job():
                await self._play_a_round(job)
            elif self._jobs:
                await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            self._show_progress()

    def _show_progress(self) -> None:
        for job in self._jobs.values():
            for waiter, ended in job.waiters.items():
                if not ended.done():
                    waiter.show(self._progress_of(job))

    async def _drop_the_unwanted(self) -> None:
        for job in list(self._jobs.values()):
            for waiter, ended in list(job.waiters.items()):
                if not (ended.done() or waiter.is_in_need()):
                    ended.set_result(None)
                if ended.done():
                    del job.waiters[waiter]
            if not job.waiters:
                self._end(job)
                await self._stop(job)

    def _next_job(self) -> _QueuedPractice | None:
        """The one under way comes first. One that no request has asked for, as after a restart, is admitted here."""
        for job in sorted(self._jobs.values(), key=lambda each: each.rounds is None):
            # A practice that blocks everything else is not run for a table that its people have left.
            is_in_the_way = self._executor.is_blocking and all(each.is_deserted() for each in job.waiters)
            if not is_in_the_way and self._try_to_admit(job.need):
                return job
        return None

    async def _play_a_round(self, job: _QueuedPractice) -> None:
        for other in [each for each in self._jobs.values() if each is not job]:
            await self._stop(other)
        try:
            rounds = job.rounds or await self._executor.run(lambda: self._rounds_for(job.need))
            job.rounds = rounds
            done = await self._executor.run(lambda: self._advance(rounds))
        except Exception as error:
            self._end(job, error)
            return
        if done is None:
            self._end(job)
        else:
            job.done = done

    def _advance(self, rounds: Rounds) -> float | None:
        with self._in_a_round:
            return next(rounds, None)

    def _end(self, job: _QueuedPractice, error: Exception | None = None) -> None:
        del self._jobs[job.need]
        self._admitted.discard(job.need)
        for ended in job.waiters.values():
            if ended.done():
                continue
            if error:
                ended.set_exception(error)
            else:
                ended.set_result(None)

    async def _stop(self, job: _QueuedPractice) -> None:
        """Ends its processes, and lets go of what it has learned so far."""
        if rounds := job.rounds:
            job.rounds = None
            job.done = 0
            await self._executor.run(rounds.close)

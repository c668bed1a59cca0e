"""The queue in which the bots of all tables practise, one practice at a time and only so many in an hour."""

from __future__ import annotations

import asyncio
import math
import threading
import time
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, cast

from ..api.game import Game
from ..api.rules import Rules
from ..bots.roster import bot_class
from ..protocol.refusals import Limits, Refusal
from .apart import apart

if TYPE_CHECKING:
    from ..bots.practice.bot import PractisedBot
    from ..bots.practice.store import Rounds

_SECONDS_IN_AN_HOUR = 3600
_SECONDS_BETWEEN_LOOKS = 0.5  # while no practice in the queue may go on
_FEWEST_PROCESSES = 2  # a single one would be the server's own


@dataclass(frozen=True)
class Workers:
    """What an adapter gives the bots to practise with."""

    processes: int = 1  # with one, they practise in the adapter's own
    # An adapter with no threads answers nothing during a round. It gives this, which is awaited before each.
    give_way: Callable[[], Awaitable[None]] | None = None

    @classmethod
    def on_every_core(cls) -> Workers:
        from ..workers import usable_cores  # Pyodide cannot import it

        return cls(max(usable_cores(), _FEWEST_PROCESSES))


@dataclass(frozen=True)
class Need:
    """Tables with equal needs share one practice."""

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
class _Job:
    need: Need
    waiters: dict[Waiter, asyncio.Future[None]] = field(default_factory=dict)
    rounds: Rounds | None = None  # only one job has them at a time
    done: float = 0


class Practices:
    def __init__(self, workers: Workers, limits: Limits) -> None:
        self._workers = workers
        self._limits = limits
        self._jobs: dict[Need, _Job] = {}  # the oldest comes first
        self._admitted = set[Need]()
        self._counted_at = deque[float]()  # the times of the last hour's admissions
        self._task: asyncio.Task[None] | None = None
        self._in_a_round = threading.Lock()

    async def is_done(self, need: Need) -> bool:
        return await apart(
            lambda: need.bot_class().has_practised(need.rules, need.players, self._limits.practice_stages)
        )

    async def admit(self, need: Need, is_trusted: bool) -> None:
        """Refuses a new practice beyond the hour's limit. One that is done or under way costs nothing."""
        if await self.is_done(need):
            return
        if is_trusted:
            self._admitted.add(need)
        elif not self._try_to_admit(need):
            minutes = math.ceil((self._counted_at[0] + _SECONDS_IN_AN_HOUR - time.monotonic()) / 60)
            message = (
                f"`{need.bot}` has not practised these rules at this size, and this server's limit of practices in an "
                f"hour is {self._limits.practices_an_hour}. Choose another bot, or try again in {minutes} min."
            )
            raise Refusal("too_many_practices", message)

    async def wait_for(self, need: Need, waiter: Waiter) -> None:
        """Returns once the practice is done, or the waiter no longer needs it. Raises whatever made it fail."""
        job = self._jobs.setdefault(need, _Job(need))
        job.waiters[waiter] = ended = asyncio.get_running_loop().create_future()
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
        return need.bot_class().rounds_of_practice(need.rules, need.players, stages, self._workers.processes)

    def _try_to_admit(self, need: Need) -> bool:
        now = time.monotonic()
        while self._counted_at and self._counted_at[0] <= now - _SECONDS_IN_AN_HOUR:
            self._counted_at.popleft()
        if need not in self._admitted and len(self._counted_at) < self._limits.practices_an_hour:
            self._counted_at.append(now)
            self._admitted.add(need)
        return need in self._admitted

    def _progress_of(self, job: _Job) -> PracticeProgress:
        is_next = job is next(iter(self._jobs.values())) and job.need in self._admitted
        return PracticeProgress(round(job.done, 2), is_queued=not (job.rounds or is_next))

    async def _run(self) -> None:
        while self._jobs:
            if self._workers.give_way:
                await self._workers.give_way()
            await self._drop_the_unwanted()
            if job := self._next_job():
                await self._play_a_round(job)
            elif self._jobs:
                await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            for each in self._jobs.values():
                for waiter, ended in each.waiters.items():
                    if not ended.done():
                        waiter.show(self._progress_of(each))

    async def _drop_the_unwanted(self) -> None:
        for job in list(self._jobs.values()):
            for waiter, ended in list(job.waiters.items()):
                if not (ended.done() or waiter.is_in_need()):
                    ended.set_result(None)
                if ended.done():
                    del job.waiters[waiter]
            if not job.waiters:
                self._end(job)
                await _stop(job)

    def _next_job(self) -> _Job | None:
        """The one under way comes first. One that no request has asked for, as after a restart, is admitted here."""
        for job in sorted(self._jobs.values(), key=lambda each: each.rounds is None):
            is_in_the_way = self._workers.give_way and all(each.is_deserted() for each in job.waiters)
            if not is_in_the_way and self._try_to_admit(job.need):
                return job
        return None

    async def _play_a_round(self, job: _Job) -> None:
        for other in [each for each in self._jobs.values() if each is not job]:
            await _stop(other)
        try:
            rounds = job.rounds or await apart(lambda: self._rounds_for(job.need))
            job.rounds = rounds
            done = await apart(lambda: self._advance(rounds))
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

    def _end(self, job: _Job, error: Exception | None = None) -> None:
        del self._jobs[job.need]
        self._admitted.discard(job.need)
        for ended in (each for each in job.waiters.values() if not each.done()):
            if error:
                ended.set_exception(error)
            else:
                ended.set_result(None)


async def _stop(job: _Job) -> None:
    """Ends its processes, and lets go of what it has learned so far."""
    if rounds := job.rounds:
        job.rounds = None
        job.done = 0
        await apart(rounds.close)

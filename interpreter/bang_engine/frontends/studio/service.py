"""Serves the studio on this machine: keeps its work off the event loop, follows the files, and paces the bots."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Coroutine, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from ...authoring.sandbox.bot_turn import BotTurn
from ...authoring.studio.host import StudyRequest
from ...authoring.studio.records import ShownPractice, ShownStudy, Update
from ...authoring.studio.studio import Studio
from ...authoring.workspace import Workspace
from ...bots.roster import PRACTISED, USUAL_PRACTICE
from ...hosting.practices import Need, PracticeProgress, Practices, Waiter
from ...protocol.client import Client
from ...protocol.limits import Limits
from ...protocol.methods import methods_of
from ..rpc.threads import ThreadExecutor
from .pack_on_disk import PackOnDisk, write_new_file
from .study_runner import run_study

_Result = TypeVar("_Result")
_BOTS_PACE = 0.25  # the fewest seconds for a bot's move, so that the author can follow
# These are quick and change nothing in the `Studio`, so they need neither a thread nor their turn.
_IMMEDIATE_METHODS = ("server.ping", "studio.source", "studio.study", "studio.stop_study")
_log = logging.getLogger("bang_engine.studio")


class StudioService:
    """It is the `Host` of a `Studio`, which works in a thread on one thing at a time."""

    def __init__(
        self,
        path: Path | None,
        others: Sequence[str],
        practice: int = USUAL_PRACTICE,
        scenario_files: Sequence[Path] = (),
    ) -> None:
        self.methods = methods_of("studio")
        self.limits = Limits(practice_stages=practice)
        self.report: str | None = None  # of the last study that came to its end, as HTML
        self._studio = Studio(self)
        self._others = others
        self._pack = PackOnDisk(path, others, scenario_files) if path else None
        self._executor = ThreadExecutor.on_every_core()
        self._practices = Practices(self._executor, self.limits)
        self._clients: set[Client] = set()
        self._told = Update(pack=None, table=None, scenarios=None, study=None, practice=None)  # for a page that opens
        self._unsent: list[Update] = []  # from the work that is under way in the thread
        self._turn = asyncio.Lock()
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._table_changes = 0  # as the studio counted them when the bots were last started

    async def start(self) -> None:
        if self._pack:
            await self._reload(self._pack)
            self._start_task("files", self._watch_files(self._pack))

    async def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)
        self._practices.close()

    # What a connection asks of it

    async def call(self, client: Client, method: str, params: Mapping[str, Any]) -> object:
        work = partial(self._studio.call, method, params)
        if method in _IMMEDIATE_METHODS:
            return work()
        if method == "pack.image":  # scaling a picture is slow, and must not hold up the table
            return await self._executor.run(work)
        if method == "studio.open":
            return await self._in_turn(work, partial(self._welcome, client))
        result = await self._in_turn(work)
        if method == "studio.new":
            assert self._pack
            self._start_task("scenarios", self._run_scenarios())
            self._start_task("files", self._watch_files(self._pack))
        self._restart_bots_after_change()
        return result

    def disconnect(self, client: Client) -> None:
        self._clients.discard(client)

    # What the studio asks of it

    def notify(self, update: Update) -> None:
        self._unsent.append(update)

    def create_pack(self, folder: Path) -> Workspace:
        self._pack = PackOnDisk.create(folder, self._others)
        return self._pack.workspace()

    def add_file(self, path: Path, text: str) -> Path:
        return write_new_file(path, text)

    def start_study(self, request: StudyRequest) -> None:
        self._start_task("study", run_study(request, self._show_study, self._keep_report))

    def stop_study(self) -> None:
        self._cancel_task("study")
        self._show_study(None)

    # What it does by itself

    async def _watch_files(self, pack: PackOnDisk) -> None:
        while True:
            await asyncio.sleep(pack.watcher.PAUSE)
            try:
                if await asyncio.to_thread(pack.watcher.has_changed):
                    await self._reload(pack)
            except Exception:
                _log.exception("The pack could not be loaded again")

    async def _reload(self, pack: PackOnDisk) -> None:
        await self._in_turn(partial(self._studio.reload, pack.workspace(), pack.scenario_files))
        self._start_task("scenarios", self._run_scenarios())
        self._restart_bots_after_change()

    async def _run_scenarios(self) -> None:
        """Each scenario takes a turn of its own, so that the author's requests get in between."""
        while await self._in_turn(self._studio.run_next_scenario):
            pass

    def _restart_bots_after_change(self) -> None:
        if self._table_changes != self._studio.table_changes:
            self._table_changes = self._studio.table_changes
            self._start_task("bots", self._move_bots())

    async def _move_bots(self) -> None:
        while turn := await self._in_turn(self._studio.bot_turn):
            try:
                move = await self._choice_of(turn)
            except Exception as error:  # the author may have set a table that no game could reach
                await self._in_turn(partial(self._studio.take_seat_back, turn, error))
            else:
                await self._in_turn(partial(self._studio.make_bot_move, turn, move))

    async def _choice_of(self, turn: BotTurn) -> str:
        if turn.bot in PRACTISED.values():
            await self._practise(turn)
        choice = self._executor.run(partial(turn.choose, self.limits.practice_stages))
        move, _ = await asyncio.gather(choice, asyncio.sleep(_BOTS_PACE))
        return move

    async def _practise(self, turn: BotTurn) -> None:
        """If this is cancelled, the practice stops after its round, unless the next task waits for the same one."""
        need = Need(turn.bot, turn.table_size, turn.rules.fingerprint, turn.rules)
        if await self._practices.is_done(need):
            return
        await self._practices.admit(need, is_trusted=True)
        try:
            await self._practices.wait_for(need, Waiter(self._show_practice))
        finally:
            self._tell(Update(practice=None))

    # Tasks and turns

    def _start_task(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        """It takes the place of any earlier task of that name."""
        self._cancel_task(name)
        self._tasks[name] = asyncio.create_task(work)

    def _cancel_task(self, name: str) -> None:
        if name in self._tasks:
            self._tasks[name].cancel()

    async def _in_turn(self, work: Callable[[], _Result], tell: Callable[[Update], None] | None = None) -> _Result:
        """Does the work in a thread once all earlier work is done, and then sends the updates that it has made."""

        async def take_turn() -> _Result:
            async with self._turn:
                try:
                    return await self._executor.run(work)
                finally:
                    self._send_unsent(tell or self._tell)

        # A thread cannot be stopped, so the next must wait for it even if nobody waits for its result.
        return await asyncio.shield(take_turn())

    # Telling the pages

    def _send_unsent(self, tell: Callable[[Update], None]) -> None:
        while self._unsent:
            tell(self._unsent.pop(0))

    def _tell(self, update: Update) -> None:
        self._told |= update
        self._told.pop("problem", None)  # that is news, which a page that opens later does not get
        for client in self._clients:
            client.notify("studio.update", update)

    def _welcome(self, client: Client, update: Update) -> None:
        """A page that has opened gets all that the others have been told, and from then on each update."""
        if client.is_open:
            self._clients.add(client)
        self._tell(self._told | update)

    def _show_study(self, study: ShownStudy | None) -> None:
        self._tell(Update(study=study))

    def _keep_report(self, report: str) -> None:
        self.report = report

    def _show_practice(self, progress: PracticeProgress) -> None:
        self._tell(Update(practice=ShownPractice(done=progress.done, is_queued=progress.is_queued)))

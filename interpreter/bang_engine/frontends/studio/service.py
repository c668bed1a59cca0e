"""The studio's methods, and what it does by itself: follow the files, run the scenarios, and move the bots."""

from __future__ import annotations

import asyncio
import json
import logging
import sys
from collections.abc import Callable, Coroutine, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

from ...api.records import Json
from ...bots.roster import BOTS, PRACTISED, USUAL_PRACTICE
from ...files import WriteError
from ...hosting.practices import Need, Practices, Waiter
from ...language import limits
from ...packs.finder import built_in, locate
from ...protocol.client import Client
from ...protocol.limits import Limits
from ...protocol.refusals import Refusal
from ...wording import Sentence
from ..packing import start_pack
from ..rpc.threads import ThreadExecutor
from .drafts import Draft, of_scenario
from .explaining import reasons_of, trace_of
from .openings import opening
from .replaying import Replay
from .sandbox import Sandbox, bot_move
from .workshop import Workshop

_BOTS_PACE = 0.25
_TEXT, _NUMBER = {"type": "string", "minLength": 1, "maxLength": 500}, {"type": "integer", "minimum": -1}
_PARAMETERS: dict[str, Json] = {  # one that ends with `?` may be left out
    "server.ping": {},
    "pack.image": {"image": _TEXT},
    "studio.open": {"lang": {"enum": ["en", "pt-BR"]}},
    "studio.new": {"name": {"type": "string", "pattern": r"^\w[\w -]{0,60}\Z"}},
    "studio.source": {"file": {"type": "string"}},
    "studio.keep": {"name": _TEXT},
    "studio.study": {"card?": _TEXT, "games?": {"type": "integer", "minimum": 1}},
    "studio.stop_study": {},
    "sandbox.try": {"card?": _TEXT},
    "sandbox.scenario": {"index": {"type": "integer", "minimum": 0}},
    "sandbox.move": {"move": _TEXT},
    "sandbox.set": {
        "change": {
            "type": "object",
            "additionalProperties": {"type": ["object", "array", "string", "integer", "boolean"]},
        }
    },
    "sandbox.restart": {
        "players?": _NUMBER | {"minimum": 2, "maximum": limits.SEATS},
        "phase?": {"enum": ["play", "start"]},
        "turn?": _TEXT,
    },
    "sandbox.give": {"player": _TEXT, "bot?": {"enum": list(BOTS)}},
    "sandbox.cut": {"steps": _NUMBER | {"minimum": 0}},
    "sandbox.undo": {},
    "sandbox.redo": {},
    "sandbox.trace": {"step": _NUMBER},
    "sandbox.why": {"card": _TEXT},
    "sandbox.why_not": {"move": _TEXT},
}
_log = logging.getLogger("bang_engine.studio")


def _validator(parameters: Json) -> Draft202012Validator:
    properties = {name.removesuffix("?"): each for name, each in parameters.items()}
    required = [name for name in parameters if name in properties]
    return Draft202012Validator(
        {"type": "object", "properties": properties, "required": required, "additionalProperties": False}
    )


class Studio:
    """Slow work is done in a thread, one piece at a time. The page hears of each change through `studio.update`."""

    def __init__(
        self,
        path: Path | None,
        others: Sequence[str],
        practice: int = USUAL_PRACTICE,
        scenario_files: Sequence[Path] = (),
    ) -> None:
        self.limits = Limits(practice_stages=practice)
        self._executor = ThreadExecutor.on_every_core()
        self._practices = Practices(self._executor, self.limits)
        self.methods: Mapping[str, Draft202012Validator] = {
            name: _validator(each) for name, each in _PARAMETERS.items()
        }
        self.report: str | None = None
        self._others, self._lang, self._clients = others, "en", set[Client]()
        self._workshop = Workshop(path, others, scenario_files) if path else None
        self._sandbox: Sandbox | None = None
        self._state: Json = {"pack": None, "table": None, "scenarios": None, "study": None, "practice": None}
        self._turn, self._tasks = asyncio.Lock(), dict[str, asyncio.Task[None]]()

    def call(self, client: Client, method: str, params: Mapping[str, Any]) -> Any:
        return getattr(self, method.replace(".", "_"))(client, **params)

    def disconnect(self, client: Client) -> None:
        self._clients.discard(client)

    async def start(self) -> None:
        if self._workshop:
            await self._reload(self._workshop)
            self._run("following", self._follow(self._workshop))

    async def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)
        self._practices.close()

    def _run(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        """In the place of any earlier task of that name."""
        if name in self._tasks:
            self._tasks[name].cancel()
        self._tasks[name] = asyncio.create_task(work)

    async def _do(self, work: Callable[[], Any]) -> Any:
        async def in_turn() -> Any:
            async with self._turn:
                return await self._executor.run(work)

        return await asyncio.shield(in_turn())  # a thread runs on, so the next must wait even if nobody waits for this

    def _tell(self, **parts: object) -> None:
        self._state |= parts
        for client in self._clients:
            client.notify("studio.update", parts)

    def _ready(self) -> tuple[Workshop, Sandbox]:
        if not (self._workshop and self._sandbox):
            raise Refusal(
                "invalid_params",
                Sentence("general.verbatim", text="The pack has not loaded yet. Mend its faults first."),
            )
        return self._workshop, self._sandbox

    def _described(self, workshop: Workshop) -> Json:
        return {"pack": workshop.described(self._lang), "table": self._sandbox and self._sandbox.described(self._lang)}

    # What it does by itself

    async def _follow(self, workshop: Workshop) -> None:
        while True:
            await asyncio.sleep(workshop.follower.PAUSE)
            try:
                if await asyncio.to_thread(workshop.follower.has_changed):
                    await self._reload(workshop)
            except Exception:
                _log.exception("The pack could not be loaded again")

    async def _reload(self, workshop: Workshop) -> None:
        def reload() -> Json:
            workshop.reload()
            if self._sandbox and not workshop.is_broken:
                with suppress(Refusal):  # a pack that only its scenario has is broken, which that scenario will show
                    self._sandbox.reload()
            self._sandbox = self._sandbox or (Sandbox(workshop) if workshop.rules else None)
            return self._described(workshop)

        self._tell(**await self._do(reload))
        if not workshop.is_broken:
            self._run("scenarios", self._test(workshop))
            self._run("bots", self._move_bots())

    async def _test(self, workshop: Workshop) -> None:
        results, left = list[Json](), workshop.results()
        while result := await self._do(lambda: next(left, None)):
            results.append(result)
        self._tell(scenarios=results)

    async def _move_bots(self) -> None:
        while bot := await self._do(lambda: self._sandbox and self._sandbox.bot_to_move):
            replay, move = self._ready()[1].replay, None
            draft = replay.draft
            think = partial(bot_move, replay, bot, replay.spelt_out.copy(), self.limits.practice_stages)
            try:
                if bot in PRACTISED.values():
                    await self._practise(bot, replay)
                move, _ = await asyncio.gather(self._executor.run(think), asyncio.sleep(_BOTS_PACE))
            except Exception as error:  # the author may have set a table that no game could reach
                self._tell(problem=f"The bot cannot move here, so the seat is yours again. {error}")
                del self._state["problem"]
            self._tell(table=await self._do(partial(self._after_bot, draft, move)))

    async def _practise(self, bot: str, replay: Replay) -> None:
        """If this is cancelled, the practice stops after its round, unless the next task waits for the same one."""
        assert replay.game
        need = Need(bot, len(replay.game.players), replay.rules.fingerprint, replay.rules)
        if await self._practices.is_done(need):
            return
        await self._practices.admit(need, is_trusted=True)
        try:
            await self._practices.wait_for(need, Waiter(lambda progress: self._tell(practice=asdict(progress))))
        finally:
            self._tell(practice=None)

    def _after_bot(self, draft: Draft, move: str | None) -> Json:
        sandbox = self._ready()[1]
        if sandbox.replay.draft is draft and (game := sandbox.replay.game) and game.decision:
            sandbox.move(move, "bot") if move else sandbox.give(game.decision.player, None)
        return sandbox.described(self._lang)

    async def _change(self, change: Callable[[Sandbox], object]) -> Json:
        def work() -> Json:
            change(sandbox := self._ready()[1])
            return sandbox.described(self._lang)

        self._tell(table=await self._do(work))
        self._run("bots", self._move_bots())
        return {}

    # The pack

    def server_ping(self, client: Client) -> Json:
        return {}

    async def pack_image(self, client: Client, image: str) -> Json:
        rules = self._workshop and self._workshop.rules
        return {"url": await self._executor.run(partial(rules.image, image)) if rules else None}

    async def studio_open(self, client: Client, lang: str) -> Json:
        self._lang = lang
        self._clients.add(client)
        self._tell(**self._state | (await self._do(partial(self._described, self._workshop)) if self._workshop else {}))
        return {}

    async def studio_new(self, client: Client, name: str) -> Json:
        if self._workshop:
            raise Refusal("invalid_params", Sentence("general.verbatim", text="This studio has a pack already."))
        try:
            start_pack(path := Path(name.strip()))
        except (ValueError, WriteError) as error:
            raise Refusal("invalid_params", Sentence("general.verbatim", text=str(error))) from None
        self._workshop = Workshop(path, self._others)
        await self.start()
        return {}

    def studio_source(self, client: Client, file: str) -> Json:
        return {"text": self._workshop.source(file) if self._workshop else ""}

    async def studio_keep(self, client: Client, name: str) -> Json:
        def keep() -> Json:
            workshop, sandbox = self._ready()
            wanted = (locate(*each) for each in sandbox.replay.draft.packs)
            packs = [
                each.name if each in built_in().values() else str(each)
                for each in wanted
                if not each.samefile(workshop.path)
            ]
            return workshop.keep(" ".join(name.split()), sandbox.scenario(), packs)

        kept: Json = await self._do(keep)
        return kept

    # The lab

    def studio_study(self, client: Client, card: str | None = None, games: int | None = None) -> Json:
        asked = {"pack": str(self._ready()[0].path), "others": list(self._others), "card": card, "games": games}
        self._run("study", self._study(asked | {"lang": self._lang}))
        return {}

    def studio_stop_study(self, client: Client) -> Json:
        self._run("study", asyncio.sleep(0))
        self._tell(study=None)
        return {}

    async def _study(self, asked: Json) -> None:
        study = {"card": asked["card"], "stage": "", "share": 0, "is_done": False, "problem": None}
        self._tell(study=study)
        command = sys.executable, "-P", "-m", f"{__package__}.studying", json.dumps(asked)
        process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE, limit=1 << 26)
        assert process.stdout
        try:
            async for news in (json.loads(line) async for line in process.stdout):
                if "report" in news:
                    self.report, news = news["report"], {"is_done": True}
                if study | news != study:
                    self._tell(study=(study := study | news))
            if not (study["is_done"] or study["problem"]):
                self._tell(study=study | {"problem": "The study has failed. The studio's terminal says why."})
        finally:
            with suppress(ProcessLookupError):
                process.terminate()
            await process.wait()

    # The sandbox

    async def sandbox_try(self, client: Client, card: str | None = None) -> Json:
        rules = self._ready()[0].rules
        assert rules
        return await self._change(lambda sandbox: sandbox.go_to(opening(rules, card)))

    async def sandbox_scenario(self, client: Client, index: int) -> Json:
        found = [each for each in self._ready()[0].scenarios[index : index + 1] if each.body is not None]
        if not found:
            raise Refusal(
                "invalid_params",
                Sentence("general.verbatim", text="That scenario cannot be opened. Mend its faults first."),
            )
        return await self._change(lambda sandbox: sandbox.go_to(of_scenario(found[0])))

    async def sandbox_move(self, client: Client, move: str) -> Json:
        return await self._change(lambda sandbox: sandbox.move(move))

    async def sandbox_set(self, client: Client, change: Json) -> Json:
        return await self._change(lambda sandbox: sandbox.set(change))

    async def sandbox_restart(
        self, client: Client, players: int | None = None, phase: str | None = None, turn: str | None = None
    ) -> Json:
        return await self._change(lambda sandbox: sandbox.restart(players, phase, turn))

    async def sandbox_give(self, client: Client, player: str, bot: str | None = None) -> Json:
        return await self._change(lambda sandbox: sandbox.give(player, bot))

    async def sandbox_cut(self, client: Client, steps: int) -> Json:
        return await self._change(lambda sandbox: sandbox.cut(steps))

    async def sandbox_undo(self, client: Client) -> Json:
        return await self._change(lambda sandbox: sandbox.undo())

    async def sandbox_redo(self, client: Client) -> Json:
        return await self._change(lambda sandbox: sandbox.undo(is_redo=True))

    async def sandbox_trace(self, client: Client, step: int) -> Any:
        return await self._do(lambda: trace_of(*self._ready(), step))

    async def sandbox_why(self, client: Client, card: str) -> Any:
        return await self._do(lambda: reasons_of(*self._ready(), card))

    async def sandbox_why_not(self, client: Client, move: str) -> Json:
        game = self._ready()[1].replay.game
        return {"reason": game and await self._do(lambda: game.why_not(move, self._lang))}

"""`practised` can be seated at every table. It practises first, in sight, and within the host's limits."""

import asyncio
import json
import os
import threading
from contextlib import closing
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from bang_engine import Bots, Game, files
from bang_engine.bots.practice import stages, store
from bang_engine.bots.practice.records import Practice
from bang_engine.bots.smart.shelves import shelf_of
from bang_engine.frontends.cli import app
from bang_engine.frontends.gymnasium import env
from bang_engine.frontends.rpc.threads import ThreadExecutor
from bang_engine.frontends.studio.service import StudioService
from bang_engine.frontends.terminal.saved_games import Keeper
from bang_engine.hosting import practices
from bang_engine.hosting.executor import InlineExecutor
from bang_engine.hosting.library import Library
from bang_engine.hosting.service import Service
from bang_engine.hosting.storage.store import Store
from bang_engine.protocol.limits import Limits
from bang_engine.protocol.refusals import Refusal
from helpers import ROOT, rules
from serving import Caller, Client, serving, validator

PATIENCE_SECONDS = 60


@pytest.fixture
def gym(monkeypatch, tmp_path):
    """Nothing is cached, and a practice is two rounds that learn nothing. A round waits for `may_go_on`."""
    seen = SimpleNamespace(begun=[], ended=[], may_go_on=threading.Event(), error=None)
    seen.may_go_on.set()

    def practise(start, loaded, players, seed, limit, jobs):
        seen.begun.append(SimpleNamespace(players=players, limit=limit, jobs=jobs))
        try:
            for share in (0, 0.5):
                yield share
                assert seen.may_go_on.wait(PATIENCE_SECONDS)
            if seen.error:
                raise seen.error
        finally:
            seen.ended.append(players)
        return [Practice(start, ())]

    monkeypatch.setattr(stages, "practise", practise)
    monkeypatch.setattr(store, "user_cache_path", lambda name: tmp_path / "cache")
    monkeypatch.setattr(store, "shelf_of", cache(lambda fingerprint: replace(shelf_of(fingerprint), practices={})))
    monkeypatch.setattr(practices, "_SECONDS_BETWEEN_LOOKS", 0.01)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    yield seen
    seen.may_go_on.set()


# In Python


def test_bots_practise_ahead_and_only_once(gym):
    game, shares = Game(rules(), 4, 1), []
    bots = Bots(game, "smart,law=practised,outlaws=practised-b", practice=3)
    bots.practise(game, jobs=5, progress=shares.append)
    assert shares == [0, 0.25, 0.5, 0.75]
    assert bots.choose(game) in game.decision.options
    Bots(game, "practised", practice=3).practise(game)
    Bots(game, "casual").practise(game)
    assert [(each.players, each.limit, each.jobs) for each in gym.begun] == [(4, 3, 5)] * 2
    with pytest.raises(ValueError, match="`jobs` is a number of processes"):
        bots.practise(game, jobs=0)


def test_an_environment_practises_as_it_is_made(gym):
    table = env(players=4, bots="practised", practice=1, jobs=3)
    assert len(gym.ended) == 1
    for seed in range(3):
        table.reset(seed=seed)
    assert [(each.limit, each.jobs) for each in gym.begun] == [(1, 3)]


# In the terminal


def play(*flags, typed=""):
    done = CliRunner().invoke(app, ["play", "--lang", "en", *map(str, flags)], input=typed)
    assert done.exit_code == 0, done.output
    return done


def test_the_terminal_practises_first_and_resumes_with_the_same_bots(gym, tmp_path):
    first = play("--players", 4, "--seed", 1, "--practice", 3, "--jobs", 2, typed="save game.json\n")
    assert "The bots first practise" in first.stderr
    _, sitting = Keeper().open(tmp_path / "game.json")
    assert (sitting.bots, sitting.practice) == ("practised", 3)
    assert "practise" not in play("--resume", "game.json", typed="1\nundo\n").stderr
    assert [(each.limit, each.jobs) for each in gym.begun] == [(3, 2)]


def test_a_save_that_says_nothing_of_practice_opens(tmp_path):
    own = {"person": "p2", "seed": 1, "bots": "random", "lang": "", "recap": 0}
    save = json.loads(Game(rules(), 4, 1).save()) | {"terminal": own | {"checksum": files.checksum(own)}}
    (tmp_path / "game.json").write_text(json.dumps(save))
    _, sitting = Keeper().open(tmp_path / "game.json")
    assert (sitting.person, sitting.practice) == ("p2", Bots.USUAL_PRACTICE)


# At a server


@pytest.fixture
def host(tmp_path):
    """Gives a client of a new service. All share one database."""
    with closing(Store(tmp_path / "db", ThreadExecutor())) as tables:

        def connect(executor=None, trusted=False, **limits):
            service = Service(
                Library(), tables, Limits(messages_a_second=10_000, **limits), executor or ThreadExecutor()
            )
            return Caller(service, trusted)

        yield connect


async def until(condition):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not (found := condition()):
            await asyncio.sleep(0.01)
    return found


class Sitting:
    """A watched table with `practised` bots. A person sits where the first decision is."""

    @classmethod
    async def open(cls, caller, players, **settings):
        self = cls()
        made = await caller.call("table.create", players=players, **settings)
        self.caller, self.table = caller, made["table"]
        self.host = {"table": self.table, "host_token": made["host_token"]}
        first = (await caller.call("table.view", table=self.table))["waiting"]
        token = (await caller.call("table.sit", table=self.table, player=first))["token"]
        self.seat = {"table": self.table, "token": token}
        self.others = [each for each in made["players"] if each != first]
        await caller.call("table.fill", **self.host, bot="practised")
        await self.watch()
        return self

    async def watch(self):
        self._first = await self.caller.call("table.watch", **self.seat)

    @property
    def updates(self):
        notices = [each["params"] for each in self.caller.received if "method" in each]
        return [self._first, *(each for each in notices if each["table"] == self.table)]

    async def shows(self, **parts):
        await until(lambda: parts.items() <= self.updates[-1].items())


RUNNING, QUEUED = {"done": 0, "is_queued": False}, {"done": 0, "is_queued": True}


def test_tables_practise_in_turn_while_their_timers_stand_and_others_play(gym, host):
    async def run():
        gym.may_go_on.clear()
        caller = host(ThreadExecutor(processes=3), practice_stages=4)
        first, same, other = [await Sitting.open(caller, players, timer=600) for players in (4, 4, 5)]
        await first.shows(practice=RUNNING, seconds_left=None)
        await same.shows(practice=RUNNING, seconds_left=None)
        await other.shows(practice=QUEUED, seconds_left=None)
        await until(lambda: gym.begun)
        unconcerned = Caller(caller.connection.service)
        await unconcerned.move(await unconcerned.seat_of_the_first_player(players=6))
        assert (len(gym.begun), gym.ended) == (1, [])

        gym.may_go_on.set()
        for sitting in (first, same, other):
            await sitting.shows(practice=None, problem=None)
            assert sitting.updates[-1]["seconds_left"] > 0
        assert [(each.players, each.limit, each.jobs) for each in gym.begun] == [(4, 4, 3), (5, 4, 3)]
        for update in other.updates:
            validator("protocol.schema.json#/$defs/update").validate(update)

    asyncio.run(run())


def test_past_the_hours_limit_only_a_practice_that_is_done_can_be_had(gym, host, monkeypatch):
    async def run():
        caller = host(practices_an_hour=1)
        await Sitting.open(caller, 4)
        await until(lambda: gym.ended)
        await Sitting.open(caller, 4)
        lobby = await caller.call("table.create", players=5, lobby=True, pace=10)
        own = {"table": lobby["table"], "host_token": lobby["host_token"]}
        for method in ("table.fill", "table.start"):
            with pytest.raises(Refusal, match="try again in 60 min") as refused:
                await caller.call(method, **own, bot="practised")
            assert refused.value.reason == "too_many_practices"
        await Sitting.open(Caller(caller.connection.service), 6)  # a trusted client has no limit
        monkeypatch.setattr(practices, "_SECONDS_IN_AN_HOUR", 0)
        await caller.call("table.start", **own, bot="practised")
        await until(lambda: sorted(gym.ended) == [4, 5, 6])

    asyncio.run(run())


@pytest.mark.parametrize("method", ["table.close", "table.fill"])
def test_a_practice_that_nobody_needs_is_stopped(gym, host, tmp_path, method):
    async def run():
        gym.may_go_on.clear()
        sitting = await Sitting.open(host(), 4)
        await sitting.shows(practice=RUNNING)
        await until(lambda: gym.begun)
        params = {"players": sitting.others, "bot": "casual"} if method == "table.fill" else {}
        await sitting.caller.call(method, **sitting.host, **params)
        gym.may_go_on.set()
        await sitting.shows(practice=None)
        await until(lambda: gym.ended)
        assert not (tmp_path / "cache").exists()

    asyncio.run(run())


def test_after_a_failed_practice_the_bot_does_not_practise_unseen(gym, host):
    async def run():
        gym.error = MemoryError()
        caller = host()
        made = await caller.call("table.create", players=4)
        own = {"table": made["table"], "host_token": made["host_token"]}
        await caller.call("table.watch", table=made["table"])
        await caller.call("table.fill", **own, bot="practised")
        await until(lambda: "A bot failed" in json.dumps(caller.received[-1]))
        assert not (await caller.call("table.view", table=made["table"]))["over"]
        await caller.call("table.fill", **own, players=made["players"], bot="random")
        await until(lambda: caller.received[-1].get("params", {}).get("events"))
        assert len(gym.begun) == 1

    asyncio.run(run())


def test_without_threads_a_deserted_tables_practice_waits_for_its_player(gym, host):
    async def run():
        gate = asyncio.Event()
        caller = host(InlineExecutor(until_quiet=gate.wait))
        deserted = await Sitting.open(caller, 4)
        await caller.call("table.unwatch", **deserted.seat)
        await Sitting.open(caller, 5)
        gate.set()
        await until(lambda: gym.ended)
        assert [each.players for each in gym.begun] == [5]
        await deserted.watch()
        await until(lambda: gym.ended == [5, 4])

    asyncio.run(run())


@pytest.mark.slow
def test_a_real_server_practises_in_other_processes_and_then_plays(tmp_path):
    settings = {"cwd": ROOT / "tests", "env": os.environ | {"XDG_CACHE_HOME": str(tmp_path)}}
    command = "hasty", "serve", "--port", 0, "--db", tmp_path / "db", "--practice", 1
    with serving(*command, **settings) as process, Client(process, checked=False) as client:
        made = client.call("table.create", players=4)
        client.call("table.watch", table=made["table"])
        client.call("table.fill", table=made["table"], host_token=made["host_token"], bot="practised")
        client.update_with(lambda update: update["practice"] and update["practice"]["done"] == 0.5)
        assert not any(each["events"] for each in client.updates)
        assert client.update_with(lambda update: update["events"] or update["problem"])["problem"] is None
    assert len(list(tmp_path.rglob("practised-*"))) == 1


# In the studio


def test_the_studio_shows_the_practice_and_then_the_bot_moves(gym, write):
    async def run():
        studio = StudioService(write("pack: {id: mine}"), (), practice=3)
        await studio.start()
        caller = Caller(studio)
        await caller.call("studio.open", lang="en")

        def told(part):
            return [each["params"][part] for each in caller.received if part in each.get("params", {})]

        await caller.call("sandbox.give", player=told("table")[-1]["view"]["waiting"], bot="practised")
        await until(lambda: told("table")[-1]["steps"][-1]["by"] == "bot")
        await studio.stop()
        assert told("practice")[-2:] == [{"done": 0.5, "is_queued": False}, None]
        assert [each.limit for each in gym.begun] == [3]

    asyncio.run(run())

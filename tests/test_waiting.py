"""Nothing that happens at one table, or to the disk, keeps the other tables waiting or stops one for good."""

import asyncio
import json
import random
import resource
import socket
import sqlite3
import subprocess
import time
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from bang_engine import Game, from_scenario, load
from bang_engine.frontends.rpc.threads import ThreadExecutor
from bang_engine.hosting.library import Library
from bang_engine.hosting.service import Service
from bang_engine.hosting.storage.store import Store
from bang_engine.protocol.limits import Limits
from bang_engine.protocol.refusals import Refusal
from helpers import ROOT, rules
from marks import slow
from serving import Caller, Client, request, server, serving

ENDLESS = "rules: {endless: {after: end_turn you, do: while true do nothing}}\nchange: {values.cards_to_draw.is: 0}"


@pytest.fixture
def service(tmp_path, write):
    executor = ThreadExecutor()
    with closing(Store(tmp_path / "db", executor)) as store:
        yield Service(Library(load(write(ENDLESS, "endless.yaml")).book.packs), store, Limits(), executor)


@pytest.mark.parametrize(
    ("work", "method"), [("choose", "table.choose"), slow("events", "table.events"), slow("why_not", "table.why_not")]
)
def test_another_table_is_served_while_one_is_at_slow_work(service, monkeypatch, work, method):
    async def run():
        slow, other = Caller(service), Caller(service)
        seat = await slow.seat_of_the_first_player(players=4, packs=[])
        other_seat = await other.seat_of_the_first_player(players=5, packs=[])
        params = {"table.choose": {"decision": 0, "move": "1"}, "table.why_not": {"move": "p1 ends turn"}}
        slow_request = asyncio.create_task(slow.call(method, **seat, **params.get(method, {})))
        while not order:
            await asyncio.sleep(0.01)
        await other.move(other_seat)
        order.append("the other table has moved")
        await slow_request

    def held_up(game, *arguments):
        if len(game.players) == 4:
            order.append("the slow work has begun")
            for _ in range(1000):
                if len(order) == 1:
                    time.sleep(0.01)
            order.append("the slow work has ended")
        return original(game, *arguments)

    order = []
    original = getattr(Game, work)
    monkeypatch.setattr(Game, work, held_up)
    asyncio.run(run())
    assert order == ["the slow work has begun", "the other table has moved", "the slow work has ended"]


def test_a_loop_is_run_once_however_often_the_table_is_asked(service, monkeypatch):
    async def run():
        caller = Caller(service)
        made = await caller.call("table.create", seed=1, players=4)
        table = {"table": made["table"]}
        await caller.call("table.fill", **table, host_token=made["host_token"], bot="random")
        while not (await caller.call("table.watch", **table))["problem"]:
            await asyncio.sleep(0.05)
        tried.clear()
        for _ in range(10):
            await caller.call("table.view", **table)
            await asyncio.sleep(0.01)
        assert tried == []

        seat = await caller.seat_of_the_first_player(players=4)
        for _ in range(3):
            with pytest.raises(Refusal, match="ran too long"):
                while True:
                    await caller.move(seat)
        assert tried.count(tried[-1]) == 1

    def counted(game, move):
        tried.append((len(game.history), str(move)))
        choose(game, move)

    tried = []
    choose = Game.choose
    monkeypatch.setattr(Game, "choose", counted)
    asyncio.run(run())


@pytest.mark.slow
def test_while_another_process_locks_the_database_views_are_served_and_moves_wait(tmp_path):
    with server(tmp_path / "db") as process, Client(process) as speaker, Client(process) as other:
        table, tokens = speaker.open_table()
        with closing(sqlite3.connect(tmp_path / "db")) as locker:
            locker.execute("BEGIN IMMEDIATE")
            speaker.socket.send(json.dumps(request("table.say", table=table, token=tokens["p1"], text="Hi")))
            for _ in range(20):
                assert other.call("table.view", table=table)["waiting"]
                assert other.call("server.tables", tables=[table])
        assert speaker.receive()["result"] == {}


@pytest.mark.slow
@pytest.mark.skipif(
    not hasattr(resource, "prlimit"), reason="needs Linux, to limit the size of another process's files"
)
@pytest.mark.parametrize("mover", ["bots", "timer"])
def test_when_a_full_disk_has_room_again_the_table_goes_on_by_itself(tmp_path, mover):
    with server(tmp_path / "db", stderr=subprocess.DEVNULL) as process, Client(process, checked=False) as client:
        if mover == "timer":
            table, _ = client.open_table(timer=0.05)
        else:
            made = client.call("table.create", pace=0.05)
            table = made["table"]
            client.call("table.fill", table=table, host_token=made["host_token"], bot="random")
        client.call("table.watch", table=table)
        room = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, room[1]))
        assert "database failed" in client.update_with(lambda update: update["problem"])["problem"]
        client.updates.clear()
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, room)
        assert client.update_with(lambda update: update["events"])["problem"] is None


@pytest.mark.slow
def test_a_client_that_stops_reading_is_dropped(tmp_path):
    command = "impatient", "serve", "--port", 0, "--db", tmp_path / "db", "--max-rate", 100_000
    with serving(*command, cwd=ROOT / "tests") as process, Client(process, checked=False) as client:
        table, tokens = client.open_table()
        with socket.socket() as line:
            line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            line.connect(("127.0.0.1", urlsplit(process.url).port))
            deaf = ClientProtocol(parse_uri(process.ws))
            deaf.send_request(deaf.connect())
            line.sendall(b"".join(deaf.data_to_send()))
            deaf.receive_data(line.recv(4096))
            client.call("table.watch", table=table)
            # The replies are more than the system's buffers hold, and less than the server's limit on unread ones.
            watch = request("table.watch", table=table, token=tokens["p1"])
            deaf.send_text(json.dumps([watch]).encode())
            for _ in range(6):
                deaf.send_text(json.dumps([request("catalogue", table=table)] * 50).encode())
            line.sendall(b"".join(deaf.data_to_send()))
            client.update_with(lambda update: update["seats"][0]["connected"])
            client.updates.clear()
            assert client.update_with(lambda update: not update["seats"][0]["connected"])


def seconds_that_a_pass_takes(monkeypatch, hand, bot):
    """On a clock that only the bot's pause moves. The search, if there is one, never ends in time."""
    from bang_engine.hosting import bot_timing

    async def run():
        loop = asyncio.get_running_loop()
        monkeypatch.setattr(bot_timing, "time", type("Frozen", (), {"monotonic": staticmethod(lambda: 0.0)}))
        monkeypatch.setattr(
            bot_timing.asyncio, "sleep", lambda seconds: loop.run_in_executor(None, pauses.append, seconds)
        )
        return await bot_timing.TimedBots(ThreadExecutor(), seed=None).choose(game, bot, pace=0)

    pauses = []
    players = {"ann": {"role": "sheriff", "hand": ["bang"]}, "bob": {"hand": hand}, "cat": {}, "dan": {}}
    game = from_scenario({"players": players}, rules=rules())
    game.choose("ann plays bang on bob")
    assert asyncio.run(run()).verb == "pass"
    return pauses


def test_a_pass_takes_as_long_with_an_answer_in_hand_as_without(monkeypatch):
    from bang_engine.bots.smart.bot import ExpertBot, SmartBot

    def endless_search(bot, seat):
        time.sleep(1)
        return random.choice([each for each in seat.decision.options if each.verb != "pass"])

    monkeypatch.setattr(SmartBot, "choose", lambda bot, seat: seat.decision.default)
    monkeypatch.setattr(ExpertBot, "choose", endless_search)
    pauses = [seconds_that_a_pass_takes(monkeypatch, hand, "expert") for hand in (["beer"], ["missed"])]
    assert pauses[0] == pauses[1] > [0]

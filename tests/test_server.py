import json
import random
import shutil
import socket
import sqlite3
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from bang_engine import Game
from bang_engine.frontends.rpc.access import is_allowed
from bang_engine.frontends.rpc.listener import listen
from crashing import survive
from helpers import ROOT, SETS, seat
from marks import slow_except
from serving import Client, Refused, reason, server


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    (folder / "faulty.yaml").write_text("change: {cards.bang.do: while true do nothing}")
    with server(folder / "tables.sqlite", "--max-rate", 100_000, "--with", folder / "faulty.yaml") as process:
        yield process


@pytest.mark.slow
def test_a_seat_plays_against_bots_and_is_told_only_its_own(client):
    assert {*SETS, "faulty"} <= {pack["id"] for pack in client.call("server.info")["packs"]}
    made = client.call("table.create", players=["Ann", "Big Bob", "Cy", "Di"], packs=list(SETS))
    table, chance = made["table"], random.Random(1)
    assert client.call("catalogue", table=table, lang="pt-BR")["cards"]["missed"]["name"] == "Esquiva"
    token = client.call("table.sit", table=table, player="Big Bob")["token"]
    client.updates.append(client.call("table.watch", table=table, token=token))
    assert reason(client, "table.save", table=table) == "game_not_over"
    client.call("table.fill", table=table, host_token=made["host_token"], bot="random")
    answered = -1
    while not (view := client.updates[-1]["view"])["over"]:
        client.checked = len(client.updates) < 40
        if view["decision"] and view["decision"]["number"] > answered:
            answered, move = view["decision"]["number"], chance.choice(view["decision"]["options"])["sentence"]
            client.call("table.choose", table=table, token=token, decision=answered, move=move)
        else:
            client.receive()
    assert not any('"seed"' in message for message in client.traffic)
    game = Game.restore(client.call("table.save", table=table)["save"])
    assert [event for update in client.updates for event in update["events"]] == game.events("Big Bob")
    views = {json.dumps(each.view("Big Bob")) for each in game.replay()}
    assert all(json.dumps(update["view"]) in views for update in client.updates)


@pytest.mark.slow
def test_a_replay_shows_every_hand_but_only_after_the_game(client):
    table, tokens = client.open_table(packs=[])
    hands = {
        name: seat(client.call("table.view", table=table, token=token), name)["zones"]["hand"]
        for name, token in tokens.items()
    }
    assert reason(client, "table.replay", table=table) == "game_not_over"
    client.checked, chance = False, random.Random(4)
    while client.move(table, tokens, chance):
        pass
    client.checked = True
    first = client.call("table.replay", table=table)
    assert {name: seat(first["view"], name)["zones"]["hand"] for name in tokens} == hands
    last = client.call("table.replay", table=table, step=first["steps"] - 1)
    assert (last["view"]["over"], last["events"]) == (True, len(client.call("table.events", table=table)))
    assert reason(client, "table.replay", table=table, step=first["steps"]) == "invalid_params"


def test_packs_are_told_apart_by_kind(client):
    kinds = {pack["id"]: pack["kind"] for pack in client.call("server.info")["packs"]}
    assert [kinds[each] for each in ("high-noon", "event-deck", "faulty")] == ["set", "supporting", "variant"]


def test_the_page_is_served_with_a_strict_policy_and_nothing_else_is(running):
    with closing(HTTPConnection(urlsplit(running.url).netloc)) as connection:
        for path, status in [("/", 200), ("/main.js", 200), ("/../web.py", 404), ("/web.py", 404)]:
            connection.request("GET", path)
            response = connection.getresponse()
            response.read()
            assert response.status == status
            assert status == 404 or response.headers["Content-Security-Policy"].startswith("default-src 'none';")


def test_reconnecting_catches_up(running, client):
    table, tokens = client.open_table(packs=[])
    seen = client.call("table.watch", table=table, token=tokens["p1"])["events"]
    for _ in range(20):
        client.move(table, tokens, random.Random(2))
    with Client(running) as again:
        rest = again.call("table.watch", table=table, token=tokens["p1"], since=len(seen))["events"]
    assert rest
    assert seen + rest == client.call("table.events", table=table, token=tokens["p1"])


def test_refusals_change_nothing(client):
    table, tokens = client.open_table(packs=[])
    player = client.call("table.view", table=table)["waiting"]
    other = next(each for each in tokens if each != player)
    before = client.call("table.view", table=table, token=tokens[player])
    choice = {"table": table, "token": tokens[player], "decision": 0, "move": before["decision"]["default"]}
    for change, wanted in [
        ({"token": "guess"}, "wrong_token"),
        ({"token": ""}, "wrong_token"),
        ({"token": None}, "invalid_params"),
        ({"token": tokens[other]}, "not_your_decision"),
        ({"decision": 1}, "stale_decision"),
        ({"decision": "0"}, "invalid_params"),
        ({"move": f"{other} ends turn"}, "illegal_move"),
        ({"move": "\ud800"}, "illegal_move"),
        ({"table": "nowhere"}, "no_such_table"),
        ({"table": "x' OR 1=1"}, "invalid_params"),
        ({"extra": 1}, "invalid_params"),
    ]:
        assert reason(client, "table.choose", **choice | change) == wanted
    for method, params, wanted in [
        ("table.view", {"table": table, "token": "guess"}, "wrong_token"),
        ("table.view", {"table": table, "lang": "tlh"}, "invalid_params"),
        ("table.sit", {"table": table}, "seat_taken"),
        ("table.fill", {"table": table, "host_token": tokens[player]}, "wrong_token"),
        ("table.create", {"seed": 1}, "invalid_params"),
        ("table.create", {"players": 99}, "invalid_params"),
        ("table.create", {"packs": [str(ROOT / "cards/promos")]}, "invalid_params"),
        ("table.destroy", {}, "no_such_method"),
    ]:
        assert reason(client, method, **params) == wanted
    for data, wanted in [
        ("{", "parse_error"),
        (b"\xff\xfe\x00", "parse_error"),
        ("[" * 60_000, "parse_error"),
        ("[]", "invalid_request"),
        ("7", "invalid_request"),
        ('{"id": 1, "method": "server.info"}', "invalid_request"),
        (" " * 70_000, "message_too_large"),
    ]:
        assert client.raw(data)["error"]["data"]["reason"] == wanted
    assert client.call("table.view", table=table, token=tokens[player]) == before
    client.call("table.choose", **choice)
    assert reason(client, "table.choose", **choice) in ("stale_decision", "not_your_decision")


def test_json_has_one_kind_of_number(client):
    def reply(request_id, params="{}"):
        return client.raw(f'{{"jsonrpc": "2.0", "id": {request_id}, "method": "table.create", "params": {params}}}')

    assert [reply(each)["id"] for each in ("1.0", "1.5", "1e2")] == [1, 1.5, 100]
    assert [reply(each)["error"]["data"]["reason"] for each in ("true", "1e999")] == ["invalid_request", "parse_error"]
    assert len(reply(1, '{"players": 5.0}')["result"]["players"]) == 5
    assert "is not of type 'integer'" in reply(1, '{"players": 5.5}')["error"]["message"]


def test_a_huge_frame_closes_the_connection(client):
    with pytest.raises(ConnectionClosed):
        client.raw(" " * 2_000_000)


def test_a_batch_is_answered_without_its_notifications(client):
    batch = [{"jsonrpc": "2.0", "method": "server.info"}, {"jsonrpc": "2.0", "id": "a", "method": "server.info"}]
    assert [reply["id"] for reply in client.raw(json.dumps(batch))] == ["a"]


@pytest.mark.slow
def test_a_rule_error_harms_no_other_table(client):
    faulty, sound, chance = client.open_table(packs=["faulty"]), client.open_table(packs=[]), random.Random(3)
    client.checked = False
    with pytest.raises(Refused, match=r"ran too long.*\n +faulty/faulty.yaml:1:") as refused:
        while client.move(*faulty, chance):
            pass
    assert refused.value.reason == "rule_error"
    assert client.call("table.view", table=faulty[0])["waiting"]
    while client.move(*sound, chance):
        pass
    assert client.call("table.view", table=sound[0])["winners"]


def test_the_host_hands_only_an_absent_players_seat_to_a_bot(running, client):
    made = client.call("table.create", players=4, packs=[], pace=10)
    table, host = made["table"], {"table": made["table"], "host_token": made["host_token"], "bot": "random"}
    token = client.call("table.sit", table=table, player="p2")["token"]
    client.call("table.watch", table=table, token=token)
    assert reason(client, "table.fill", **host, players=["p2"]) == "seat_taken"
    client.call("table.unwatch", table=table, token=token)
    assert client.call("table.fill", **host, players=["p2"])["seats"][1]["bot"] == "random"
    assert client.call("table.sit", table=table, token=token)["player"] == "p2"
    assert client.call("table.watch", table=table)["seats"][1]["bot"] is None


def test_a_browser_from_another_site_is_turned_away(running):
    assert running.url.startswith("http://127.0.0.1:")
    with pytest.raises(InvalidStatus, match="403"):
        Client(running, origin="http://elsewhere.example")
    with Client(running, origin=running.url.rstrip("/")) as own:
        assert own.call("server.info")["protocol"] == 1


@pytest.mark.parametrize(
    ("origin", "host", "allowed"),
    [
        ("http://localhost:8000", "localhost:8000", True),
        ("http://[::1]:8000", "[::1]:8000", True),
        ("http://localhost:9000", "localhost:8000", False),
        ("http://rebound.example:8000", "rebound.example:8000", False),
        ("null", "localhost:8000", False),
        ("https://listed.example", "localhost:8000", True),
    ],
)
def test_origins(origin, host, allowed):
    assert is_allowed(origin, host, ["https://listed.example/"]) == allowed


@pytest.mark.slow
def test_the_limits_on_tables_and_rate(tmp_path):
    with (
        server(tmp_path / "db", "--max-tables", 1, "--max-rate", 5) as process,
        Client(process, checked=False) as client,
    ):
        client.call("table.create")
        assert reason(client, "table.create") == "too_many_tables"
        replies = client.raw(
            json.dumps([{"jsonrpc": "2.0", "id": 1, "method": "table.view", "params": {"table": "x"}}] * 50)
        )
        assert replies[-1]["error"]["data"]["reason"] == "too_many_messages"


@pytest.mark.slow
def test_a_killed_server_loses_no_acknowledged_move(tmp_path):
    moves, _ = survive(tmp_path / "tables.sqlite", kills=3)
    assert moves > 100


def test_stdio(bang):
    create = {"jsonrpc": "2.0", "id": 1, "method": "table.create", "params": {"seed": 3}}
    done = bang(
        "serve", "--stdio", "--db", "tables.sqlite", typed=f"{'x' * 200_000}\n\nnonsense\n{json.dumps(create)}\r\n"
    )
    large, nonsense, made = map(json.loads, done.stdout.splitlines())
    assert (large["error"]["code"], nonsense["error"]["code"], done.returncode) == (9, -32700, 0)
    assert made["result"]["players"] == ["p1", "p2", "p3", "p4", "p5"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("CREATE TABLE notes (text)", "another program's database"),
        ("PRAGMA application_id = 0x42414E47; PRAGMA user_version = 99", "Upgrade bang-engine"),
    ],
)
def test_a_foreign_or_newer_database_is_left_alone(bang, tmp_path, script, message):
    with closing(sqlite3.connect(tmp_path / "db")) as db:
        db.executescript(script)
    before, done = (tmp_path / "db").read_bytes(), bang("serve", "--stdio", "--db", "db")
    assert (done.returncode, (tmp_path / "db").read_bytes()) == (2, before)
    assert message in done.stderr


@pytest.mark.parametrize(
    "folder",
    slow_except(sorted((ROOT / "tests/fixtures").glob("format-*")), ROOT / "tests/fixtures/format-2"),
    ids=lambda each: each.name,
)
def test_an_old_database_opens_and_plays_on(folder, tmp_path):
    expected = json.loads((folder / "tables.json").read_text())
    database = shutil.copy(folder / "tables.sqlite", tmp_path)
    with server(database, "--max-rate", 100_000) as process, Client(process, checked=False) as client:
        table, tokens = expected["table"], expected["tokens"]
        view = client.call("table.view", table=table, token=tokens[expected["waiting"]])
        assert [option["sentence"] for option in view["decision"]["options"]] == expected["options"]
        assert {name: seat(view, name)["counters"]["life"] for name in tokens} == expected["life"]
        assert len(client.call("table.events", table=table)) == expected["events"]
        chance = random.Random(0)
        while client.move(table, tokens, chance):
            pass
        assert client.call("table.view", table=table)["over"]


def test_small_messages_are_not_held_back():
    with (
        listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.slow
def test_typed_text_is_read_and_only_a_trusted_host_saves_an_unfinished_game(client, tmp_path):
    with server(tmp_path / "db", "--trust") as process, Client(process) as own:
        made = own.call("table.create", players=4, seed=1)
        table, asked = made["table"], own.call("table.view", table=made["table"])["waiting"]
        seat = {"table": table, "token": own.call("table.sit", table=table, player=asked)["token"]}
        vague = own.call("table.read", **seat, text="bang")
        assert (vague["option"], len(vague["candidates"]), vague["decision"]) == (None, 2, 0)
        meant = own.call("table.read", **seat, text=f"bang on {vague['candidates'][1]['target']}")
        assert (meant["option"], meant["problem"]) == (vague["candidates"][1], None)
        assert not Game.restore(own.call("table.save", table=table, host_token=made["host_token"])["save"]).over
        assert reason(own, "table.save", table=table) == "game_not_over"
    made = client.call("table.create", packs=[])
    assert reason(client, "table.save", table=made["table"], host_token=made["host_token"]) == "game_not_over"


@pytest.mark.slow
def test_a_pack_from_text_replaces_its_earlier_self_and_can_name_no_path(tmp_path):
    (tmp_path / "secret.yaml").write_text("rules: {hidden: {modify: max_life, add: 1}}")
    with server(tmp_path / "db", "--trust") as process, Client(process) as own:
        for word in ("old", "new"):
            text = f"pack: {{requires: high-noon}}\nwords: {{mine: {word}}}\n#{'.' * 100_000}"
            assert own.call("pack.add", name="Mine", files={"a.yaml": text})["pack"] == "mine"
            assert own.call("catalogue")["words"]["mine"] == word
        own.call("pack.add", name="more", files={"a.yaml": "pack: {requires: mine}"})
        escaping = {"a.yaml": f"pack: {{requires: {tmp_path / 'secret.yaml'}}}"}
        assert reason(own, "pack.add", name="Mine", files=escaping) == "pack_error"
        assert {"high-noon", "mine", "more"} < own.call("catalogue")["packs"].keys()

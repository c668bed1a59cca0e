"""A table's life over the protocol: the lobby, invitations, the timer, leaving, talk and the rematch."""

import json
import random
import sqlite3
import time
from contextlib import closing

import pytest

from bang_engine import Game
from helpers import ROOT, SETS
from serving import Client, reason, server

# Everybody starts hurt and can heal for two cards, so the first decision of a game can be taken back.
TONIC = {
    "pack": {"id": "tonic"},
    "rules": {"tonic": {"during": "play_phase", "cost": "discard 2 from hand of you", "do": "heal you"}},
}


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    (folder / "tonic.yaml").write_text(json.dumps(TONIC))
    with server(folder / "tables.sqlite", "--idle-after", 1, "--with", folder / "tonic.yaml") as process:
        yield process


def at_play_phase(client, table, tokens):
    while True:
        player = client.call("table.view", table=table)["waiting"]
        own = {"table": table, "token": tokens[player]}
        decision = client.call("table.view", **own)["decision"]
        if decision["prompt"]["key"] == "play_phase":
            return own, decision
        client.call("table.choose", **own, decision=decision["number"], move=decision["default"])


def test_people_name_themselves_in_the_lobby_and_a_late_one_takes_over_from_a_bot(client):
    made = client.call("table.create", players=4, lobby=True, pace=10)
    table, host, invited = (
        {key: made[key] for key in ("table", *more)} for more in ((), ["host_token"], ["invitation"])
    )
    assert reason(client, "table.sit", **table) == "not_invited"
    ann = client.call("table.sit", **invited, name="Ann")
    assert reason(client, "table.sit", **invited, name="ann") == "bad_name"
    lobby = client.call("table.watch", **table, token=ann["token"])
    assert (lobby["stage"], lobby["view"], lobby["events"], lobby["player"]) == ("lobby", None, [], "Ann")
    assert reason(client, "table.view", **table, token=ann["token"]) == "not_dealt"
    client.call("table.fill", **host, players=["p3", "p4"], bot="random")
    client.call("table.start", **host)
    dealt = client.update_with(lambda update: update["stage"] == "dealt")
    assert [each["name"] for each in dealt["view"]["players"]] == ["Ann", "p2", "p3", "p4"]
    assert [(each["bot"], each["open"]) for each in dealt["seats"][1:3]] == [("random", True), ("random", False)]
    assert client.call("table.sit", **invited)["player"] == "p2"
    assert reason(client, "table.sit", **invited) == "seat_taken"


def test_a_freed_seat_has_a_new_link_and_its_old_holder_only_watches(client):
    made = client.call("table.create", players=4)
    table, token = made["table"], client.call("table.sit", table=made["table"], player="p1")["token"]
    client.call("table.watch", table=table, token=token)
    invitation = client.call("table.invite", table=table, host_token=made["host_token"], player="p1")["invitation"]
    assert client.update_with(lambda update: update["player"] is None)["view"]["viewer"] is None
    assert reason(client, "table.view", table=table, token=token) == "wrong_token"
    assert reason(client, "table.sit", table=table, player="p1") == "seat_taken"
    assert client.call("table.sit", table=table, invitation=invitation)["player"] == "p1"


def test_why_not_answers_only_the_player_who_decides(client):
    table, tokens = client.open_table()
    own, decision = at_play_phase(client, table, tokens)
    player, other = decision["player"], next(each for each in tokens if each != decision["player"])
    assert client.call("table.why_not", **own, move=decision["default"]) == {"reason": None}
    assert client.call("table.why_not", **own, move=f"{player} uses barrel", lang="pt")["reason"].startswith("Você não")
    asked = client.call("table.why_not", table=table, token=tokens[other], move=f"{player} plays bang on {other}")
    assert asked == {"reason": f"It is {player} who must decide now."}


@pytest.mark.slow
def test_a_cancelled_play_leaves_no_trace_for_others_or_in_the_database(tmp_path):
    (pack := tmp_path / "tonic.yaml").write_text(json.dumps(TONIC))
    with server(tmp_path / "db", "--with", pack) as process, Client(process) as client, Client(process) as spectator:
        own, decision = at_play_phase(client, *client.open_table())
        assert reason(client, "table.cancel", **own) == "illegal_move"
        spectator.call("table.watch", table=own["table"])
        client.call("table.choose", **own, decision=decision["number"], move=f"{decision['player']} uses tonic")
        client.call("table.cancel", **own)
        spectator.call("server.ping")
        assert spectator.updates == []
    with server(tmp_path / "db") as process, Client(process) as client:
        update = client.call("table.watch", **own)
        assert (update["view"]["decision"], update["problem"]) == (decision, None)


@pytest.mark.slow
def test_when_the_timer_runs_out_a_bot_makes_that_move_and_does_not_just_pass(client):
    table, _ = client.open_table(packs=["short-game"], timer=0.01)
    client.checked = False
    client.call("table.watch", table=table)
    over = client.update_with(lambda update: update["view"]["over"])
    moves = Game.restore(client.call("table.save", table=table)["save"]).history
    assert [each["bot"] for each in over["seats"]] == [None] * 4
    assert any("plays missed" in each for each in moves)


def test_any_player_may_replace_one_who_is_idle_and_he_may_come_back(client):
    table, tokens = client.open_table(pace=10)
    idle = client.call("table.view", table=table)["waiting"]
    other, third, *_ = (each for each in tokens if each != idle)
    client.call("table.watch", table=table, token=tokens[idle])
    client.update_with(lambda update: any(each["idle"] for each in update["seats"]))
    assert reason(client, "table.fill", table=table, token=tokens[other], players=[third]) == "seat_taken"
    assert reason(client, "table.fill", table=table, players=[idle]) == "wrong_token"
    seats = client.call("table.fill", table=table, token=tokens[other], players=[idle])["seats"]
    assert [each["player"] for each in seats if each["bot"]] == [idle]
    client.call("table.sit", table=table, token=tokens[idle])
    assert not any(each["bot"] for each in client.call("table.watch", table=table)["seats"])


@pytest.mark.slow
def test_those_who_leave_are_played_by_bots_and_keep_their_seats_for_the_rematch(client):
    client.checked = False
    table, tokens = client.open_table(packs=["short-game"])
    assert reason(client, "table.rematch", table=table, token=tokens["p1"]) == "game_not_over"
    client.move(table, tokens, random.Random(1))
    client.call("table.watch", table=table)
    for token in tokens.values():
        client.call("table.leave", table=table, token=token)
    client.update_with(lambda update: update["view"]["over"])
    again = client.call("table.rematch", table=table, token=tokens["p1"])["table"]
    assert client.call("table.rematch", table=table, token=tokens["p2"]) == {"table": again}
    assert client.update_with(lambda update: update["rematch"])["rematch"] == again != table
    assert client.call("table.sit", table=again, token=tokens["p2"])["player"] == "p2"


def test_talk_is_plain_text_that_newcomers_get_too_and_it_is_rate_limited(client):
    table, tokens = client.open_table()
    own = {"table": table, "token": tokens["p2"]}
    for _ in range(5):
        client.call("table.say", **own, text=" <b>hi</b>\n\x1b[2J ")
    assert reason(client, "table.say", **own, text="more") == "too_many_messages"
    chat = client.call("table.watch", table=table)["chat"]
    assert (len(chat), chat[-1]) == (5, {"number": 4, "player": "p2", "text": "<b>hi</b> \ufffd[2J"})
    client.call("table.say", table=table, token=tokens["p1"], text="hello")
    assert [each["text"] for each in client.update_with(lambda update: update["chat"])["chat"]] == ["hello"]


@pytest.mark.slow
def test_closed_and_abandoned_tables_make_room(tmp_path):
    with server(tmp_path / "db", "--max-tables", 1) as process, Client(process) as client:
        made = client.call("table.create")
        assert reason(client, "table.create") == "too_many_tables"
        client.call("table.close", table=made["table"], host_token=made["host_token"])
        assert reason(client, "table.sit", table=made["table"]) == "table_closed"
        second = client.call("table.create")["table"]
        listed = client.call("server.tables", tables=[made["table"], second, "gone"])
        assert {each["table"]: each["over"] for each in listed} == {made["table"]: True, second: False}
        with closing(sqlite3.connect(tmp_path / "db")) as db, db:
            db.execute("UPDATE tables SET touched = ?", (time.time() - 601,))
        client.call("table.watch", table=second)
        assert reason(client, "table.create") == "too_many_tables"
        client.call("table.unwatch", table=second)
        assert client.call("table.create")["table"] != second


@pytest.mark.slow
def test_learning_shows_progress_while_another_table_is_served(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with (
        server(tmp_path / "db", "--with", ROOT / "training/packs/oddities.yaml") as process,
        Client(process, False) as client,
    ):
        other, tokens = client.open_table(packs=[])
        made = client.call("table.create", packs=[SETS[0], "oddities"], pace=10)
        client.call("table.watch", table=made["table"])
        client.call("table.fill", table=made["table"], host_token=made["host_token"])
        client.update_with(lambda update: update["learning"] is not None)
        assert client.move(other, tokens, random.Random(1))
        assert client.updates[-1]["learning"] is not None
        assert client.update_with(lambda update: (update["learning"] or 0) > 0.5)["learning"] < 1

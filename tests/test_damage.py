"""A database with a damaged or missing row never gives another position in silence, and loses no more than it must."""

import json
import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from helpers import ROOT
from serving import Client, Refused, reason, rows, server

LAST_MOVE = "number = (SELECT max(number) FROM moves WHERE table_id = ?1)"
NOT_UTF_8 = "CAST(x'7bff' AS TEXT)"
# Each is done to a table of its own.
HARMLESS = {
    "chat": "UPDATE chat SET line = '{' WHERE table_id = ?1 AND number = 0",
    "chat of another shape": "UPDATE chat SET line = '[]' WHERE table_id = ?1 AND number = 0",
    "chat that is no text": f"UPDATE chat SET line = {NOT_UTF_8} WHERE table_id = ?1 AND number = 0",
    "snapshot": "UPDATE snapshots SET snapshot = json_set(snapshot, '$.picks', 77) WHERE table_id = ?1",
    "no snapshot": "DELETE FROM snapshots WHERE table_id = ?1",
    "no journal": "DELETE FROM journal WHERE table_id = ?1 AND first = 0",
}
OTHERS = {
    "no early move": "DELETE FROM moves WHERE table_id = ?1 AND number = 1",
    "no late move": f"DELETE FROM moves WHERE table_id = ?1 AND {LAST_MOVE} - 1",
    "no last move": f"DELETE FROM moves WHERE table_id = ?1 AND {LAST_MOVE}",
    "another legal move": f"UPDATE moves SET sentence = ?2 WHERE table_id = ?1 AND {LAST_MOVE}",
    "seating": "UPDATE tables SET seating = '{\"seats\": 3' WHERE id = ?1",
    "seating of another shape": "UPDATE tables SET seating = json_set(seating, '$.seats.p1', 3) WHERE id = ?1",
    "head": "UPDATE heads SET head = replace(head, 'p1', 'p9') WHERE table_id = ?1",
}


class Played:
    """A table in its third turn or later, two moves into that turn. The last move had an alternative."""

    def __init__(self, client, database):
        self.table, self.tokens = client.open_table()
        for text in ("one", "two"):
            client.call("table.say", table=self.table, token=self.tokens["p1"], text=text)
        self.views = [self.view(client)]
        chance = random.Random(1)
        while True:
            waiting = self.views[-1]["waiting"]
            options = client.call("table.view", table=self.table, token=self.tokens[waiting])["decision"]["options"]
            number, move = client.move(self.table, self.tokens, chance)
            self.views.append(self.view(client))
            query = "SELECT snapshot ->> 'moves', snapshot ->> 'turns' FROM snapshots WHERE table_id = ?"
            [(self.turn_start, turns)] = rows(database, query, self.table)
            others = [each["sentence"] for each in options if each["sentence"] != move and each["verb"] == "play"]
            if turns >= 2 and number > self.turn_start > 1 and others:
                self.other_move = others[0]
                return

    def view(self, client):
        return client.call("table.view", table=self.table)

    def problem(self, client):
        return client.call("table.watch", table=self.table)["problem"]


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    database = tmp_path_factory.mktemp("damage") / "db"
    with server(database, "--max-rate", 100_000) as process, Client(process, checked=False) as client:
        tables = {name: Played(client, database) for name in HARMLESS | OTHERS}
    for name, damage in (HARMLESS | OTHERS).items():
        rows(database, damage, tables[name].table, *([tables[name].other_move] if "?2" in damage else []))
    with server(database, "--max-rate", 100_000) as process:
        process.tables = tables
        process.database = database
        yield process


@pytest.mark.slow
@pytest.mark.parametrize("damage", HARMLESS)
def test_an_intact_game_opens_where_it_was_and_plays_on(running, client, damage):
    played = running.tables[damage]
    first = client.call("table.watch", table=played.table)
    assert (first["view"], first["problem"], first["chat"][-1]["text"]) == (played.views[-1], None, "two")
    client.call("table.say", table=played.table, token=played.tokens["p1"], text="three")
    client.move(played.table, played.tokens, random.Random(1))
    query = (
        "SELECT sum(json_array_length(entries)) = snapshot ->> 'events' FROM journal JOIN snapshots USING (table_id)"
    )
    assert rows(running.database, f"{query} WHERE table_id = ?", played.table) == [(True,)]


@pytest.mark.slow
def test_a_move_that_is_gone_from_an_earlier_turn_changes_no_position(running, client):
    played = running.tables["no early move"]
    assert played.view(client) == played.views[-1]
    assert played.problem(client).startswith("Move 2 is missing")


@pytest.mark.slow
@pytest.mark.parametrize(("damage", "lost"), [("no late move", 2), ("no last move", 1)])
def test_the_game_goes_back_to_a_move_that_is_gone_and_says_so(running, client, damage, lost):
    played = running.tables[damage]
    assert played.view(client) == played.views[-1 - lost]
    notice = f"Move {len(played.views) - lost} is missing, so the game went back to it."
    assert played.problem(client).startswith(notice)
    client.move(played.table, played.tokens, random.Random(1))
    [(kept, stored_notice)] = rows(
        running.database, "SELECT sentences, notice FROM set_aside WHERE table_id = ?", played.table
    )
    assert (len(json.loads(kept)), stored_notice) == (lost - 1, played.problem(client))


@pytest.mark.slow
def test_a_move_that_has_become_another_legal_one_is_noticed(running, client):
    played = running.tables["another legal move"]
    assert "is damaged, so the game went back" in played.problem(client)
    assert played.view(client) in played.views[: played.turn_start + 1]


@pytest.mark.slow
@pytest.mark.parametrize("damage", ["seating", "seating of another shape", "head"])
def test_a_table_that_cannot_be_opened_says_why_and_spoils_no_list(running, client, damage):
    with pytest.raises(Refused, match=r"is damaged\. The server's owner may have it in a backup") as refused:
        running.tables[damage].view(client)
    assert refused.value.reason == "storage_error"
    tables = [each.table for each in running.tables.values()]
    assert {each["table"] for each in client.call("server.tables", tables=tables)} == set(tables)


@pytest.mark.slow
def test_damaged_packs_are_noticed_and_a_new_table_mends_them(tmp_path):
    with server(tmp_path / "db") as process, Client(process) as client:
        table = client.call("table.create")["table"]
    rows(tmp_path / "db", "UPDATE rules SET packs = replace(packs, 'life: 4', 'life: 5')")
    with server(tmp_path / "db") as process, Client(process) as client:
        assert reason(client, "table.view", table=table) == "storage_error"
        client.call("table.create")
        assert client.call("table.view", table=table)["waiting"]


def test_commits_reach_the_drive_itself_on_macos(tmp_path, monkeypatch):
    from bang_engine.hosting.executor import InlineExecutor
    from bang_engine.hosting.storage.store import Store

    connections = []
    connect = sqlite3.connect

    def noting(path, **settings):
        connections.append(connect(path, **settings))
        return connections[-1]

    monkeypatch.setattr(sqlite3, "connect", noting)
    with closing(Store(tmp_path / "db", InlineExecutor())):
        assert connections[0].execute("SELECT * FROM pragma_fullfsync, pragma_synchronous").fetchone() == (1, 2)


@pytest.mark.slow
def test_the_lobbies_links_and_rematches_of_release_0_2_open_whole(tmp_path):
    folder = ROOT / "tests/fixtures/format-2"
    stored = json.loads((folder / "other-tables.json").read_text())
    with server(shutil.copy(folder / "tables.sqlite", tmp_path)) as process, Client(process) as client:
        for name, stage in ("lobby", "lobby"), ("late_guests", "dealt"):
            made = stored[name]
            table = {"table": made["table"]}
            first = client.call("table.watch", **table, token=made["token"])
            assert (first["stage"], first["player"], first["problem"]) == (stage, "Ana", None)
            assert first["chat"] == [{"number": 0, "player": "Ana", "text": "Olá!"}]
            assert client.call("table.sit", **table, invitation=made["invitation"])["player"] == "p3"
            assert client.call("table.sit", **table, invitation=made["own_invitation"])["player"] == "p2"
            client.call("table.start", **table, host_token=made["host_token"], bot="random")
        finished = stored["finished"]
        assert client.call("table.replay", table=finished["table"])["steps"] > 1
        assert client.call("table.view", table=finished["table"])["winners"] == finished["winners"]
        assert client.move(finished["rematch"], finished["tokens"], random.Random(1))

"""The server's database: shared by processes, damaged, and copied."""

import json
import random
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack

import platformdirs
import pytest
from typer.testing import CliRunner

from bang_engine.frontends.cli import app
from serving import Client, Refused, rows, server

FAST = ("--max-rate", 100_000)
CREATE = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "table.create"}) + "\n"


@pytest.mark.slow
def test_two_processes_never_serve_one_table_and_a_killed_one_lets_go(tmp_path):
    with server(tmp_path / "db") as one, server(tmp_path / "db") as other, Client(one) as ann, Client(other) as bob:
        table = ann.call("table.create")["table"]
        with pytest.raises(Refused) as refused:
            bob.call("table.view", table=table)
        assert refused.value.reason == "table_in_use"
        token = ann.call("table.sit", table=table)["token"]
        assert bob.move(*bob.open_table(), random.Random(1))
        one.kill(), one.wait()
        assert bob.call("table.sit", table=table)["player"] == "p2"
        assert bob.call("table.view", table=table, token=token)["viewer"] == "p1"


def stdio(database):
    command = [sys.executable, "-m", "bang_engine", "serve", "--stdio", "--db", database]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


@pytest.mark.slow
def test_processes_that_start_together_all_work_and_leave_one_file(tmp_path):
    with ExitStack() as stack:
        processes = [stack.enter_context(stdio(tmp_path / "db")) for _ in range(4)]
        for each in processes:
            each.stdin.write(CREATE * 5), each.stdin.flush()
        assert [each.communicate()[0].count("host_token") for each in processes] == [5] * 4
    assert rows(tmp_path / "db", "SELECT count(*) FROM tables") == [(20,)]
    assert [each.name for each in tmp_path.iterdir()] == ["db"]


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP], ids=lambda each: each.name)
def test_after_a_stop_the_one_file_holds_everything(tmp_path, stop):
    def tables_in_a_copy():
        return rows(shutil.copy(tmp_path / "db", tmp_path / "copy"), "SELECT count(*) FROM tables")

    with server(tmp_path / "db") as web, stdio(tmp_path / "db") as piped, Client(web) as client:
        piped.stdin.write(CREATE), piped.stdin.flush(), piped.stdout.readline()
        piped.send_signal(stop)
        assert (piped.wait(60), piped.stderr.read(), tables_in_a_copy()) == (0, "", [(1,)])
        made = client.call("table.create", packs=["gold-rush", "promos", "last-beer"])
        client.call("table.fill", table=made["table"], host_token=made["host_token"])  # they start to learn
        web.send_signal(stop)
        assert (web.wait(60), tables_in_a_copy()) == (0, [(2,)])


@pytest.mark.slow
def test_moves_that_no_longer_fit_are_kept_and_so_is_the_notice(tmp_path):
    database, chance = tmp_path / "db", random.Random(1)
    with server(database, *FAST) as process, Client(process, checked=False) as client:
        made = client.call("table.create", players=4)
        table = made["table"]
        tokens = {name: client.call("table.sit", table=table)["token"] for name in made["players"]}
        last = start = 0
        while last < start + 3:
            last, _ = client.move(table, tokens, chance)
            start = json.loads(rows(database, "SELECT snapshot FROM snapshots")[0][0])["moves"]
    rows(database, "UPDATE moves SET sentence = 'p1 discards secret' WHERE number = ?", last - 2)
    rows(database, """UPDATE tables SET seating = replace(seating, '{"token"', '{"bot":"random","token"')""")
    stored = rows(database, "SELECT sentence FROM moves ORDER BY number")

    def notice(client):
        return client.call("table.watch", table=table)["problem"]

    wanted = f"Move {last - 1} no longer fits, so the game went back to it. That move and the 2 after it are kept"
    with server(database, *FAST) as process, Client(process, checked=False) as client:
        for _ in range(20):
            assert client.call("table.view", table=table)["waiting"]
        assert notice(client).startswith(wanted)
        assert rows(database, "SELECT sentence FROM moves ORDER BY number") == stored
        client.call("table.view", table=table, token=tokens["p1"])
        while not (client.updates and client.updates[-1]["view"]["over"]):
            client.receive()
    [(aside,)] = rows(database, "SELECT sentences FROM set_aside")
    assert json.loads(aside) == [each for (each,) in stored[-3:]]
    with server(database) as process, Client(process) as client:
        assert notice(client).startswith(wanted)
        assert client.call("table.replay", table=table)["steps"] > 1
        assert "secret" not in "".join(client.traffic)


@pytest.mark.parametrize("was_used", [False, True])
def test_on_windows_there_is_one_data_folder_and_an_older_database_is_still_found(monkeypatch, tmp_path, was_used):
    def on_windows(name, appauthor=None):
        return tmp_path.joinpath(*[name] * (appauthor is None), name)

    def opened(path, executor):
        raise ValueError(path)

    older = tmp_path / "bang-engine/bang-engine/tables.sqlite"
    if was_used:
        older.parent.mkdir(parents=True), older.touch()
    monkeypatch.setattr(platformdirs, "user_data_path", on_windows)
    monkeypatch.setattr("bang_engine.hosting.storage.store.Store", opened)
    [path] = CliRunner().invoke(app, ["serve", "--stdio"]).exception.args
    assert path == (older if was_used else tmp_path / "bang-engine/tables.sqlite")

"""A server that others can reach: the host's key, the limits on one client, the manual's proxy, and the upkeep."""

import os
import random
import re
import shlex
import shutil
import socket
import ssl
import stat
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace
from urllib.error import URLError
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus

from bang_engine.hosting.storage.maintenance import back_up
from browsing import CHROMIUM, Visitor
from helpers import ROOT
from serving import Client, reason, rows, server

CADDY = shutil.which("caddy")
PUBLIC = "--public-url", "https://example.org/bang"
# Caddy gives `localhost` a certificate of its own. These keep it on loopback, and out of the system's trust store.
ON_LOOPBACK = "{\nadmin off\ndefault_bind 127.0.0.1\nskip_install_trust\nauto_https disable_redirects\n}\n"


def through_a_proxy(process, address):
    return Client(process, additional_headers={"X-Forwarded-For": address})


@pytest.mark.slow
def test_a_public_server_creates_tables_only_with_the_key_and_logs_what_it_refuses(tmp_path):
    with server(tmp_path / "db", *PUBLIC, stderr=subprocess.PIPE) as process, Client(process) as client:
        key = process.key
        assert [client.call("server.info", key=each)["may_create"] for each in (None, "é", key)] == [False, False, True]
        for _ in range(20):
            assert reason(client, "table.create", key="guess") == "wrong_key"
        assert reason(client, "catalogue", packs=["high-noon"]) == "wrong_key"
        made = client.call("table.create", key=key, lobby=True)
        assert client.call("table.sit", table=made["table"], invitation=made["invitation"])["player"] == "p1"
        assert client.call("catalogue", table=made["table"])["cards"]
        with pytest.raises(InvalidStatus):
            Client(process, origin="https://elsewhere.example")
        with Client(process, origin="https://example.org") as page:
            assert page.call("server.info")["addresses"] == ["https://example.org/bang/"]
        process.kill()
        log = process.stderr.read()
    assert log.count("Refused table.create from 127.0.0.1: wrong_key") == 1
    assert "origin is not allowed" in log
    assert key not in log
    with server(tmp_path / "db", *PUBLIC) as restarted, server(tmp_path / "db", *PUBLIC, "--new-key") as renewed:
        assert restarted.key == key != renewed.key


@pytest.mark.slow
def test_a_client_that_comes_through_an_unknown_proxy_is_not_the_host(tmp_path):
    with server(tmp_path / "db", "--trust") as process, through_a_proxy(process, "203.0.113.9") as stranger:
        assert stranger.call("server.info")["trusted"] is False
        assert reason(stranger, "table.create") == "wrong_key"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([*PUBLIC, "--trust"], "Leave out --public-url, or --trust"),
        (["--public-url", "example.org"], "must start with https://"),
    ],
)
def test_flags_that_cannot_work_are_refused(bang, flags, message):
    done = bang("serve", "--db", "db", *flags)
    assert done.returncode == 2
    assert message in done.stderr


@pytest.mark.slow
def test_one_client_cannot_use_up_the_tables_or_the_connections(tmp_path):
    def creates(client):
        made = 0
        while "result" in client.raw(f'{{"jsonrpc": "2.0", "id": 1, "method": "table.create", "params": {params}}}'):
            made += 1
        return made

    with server(tmp_path / "db", "--max-tables", 8, *PUBLIC) as process, ExitStack() as clients:
        params = f'{{"key": "{process.key}"}}'
        household = [clients.enter_context(through_a_proxy(process, f"2001:db8::{each}")) for each in range(100)]
        assert [creates(each) for each in household[:3]] == [2, 2, 0]
        with pytest.raises(InvalidStatus):
            through_a_proxy(process, "2001:db8::ff")
        assert creates(clients.enter_context(through_a_proxy(process, "203.0.113.9"))) == 2


def test_a_backup_of_a_young_running_database_has_everything(call_bang, tmp_path):
    with server(tmp_path / "db") as process, Client(process, checked=False) as client:
        table, tokens = client.open_table()
        client.move(table, tokens, random.Random(1))
        view = client.call("table.view", table=table, token=tokens["p1"])
        assert call_bang("backup", "copy", "--db", "db").stdout.startswith("Copied 1 table to copy.")
        assert "add --replace" in call_bang("backup", "copy", "--db", "db").stderr
        assert "also uses that file" in call_bang("backup", "db", "--db", "db", "--replace").stderr
        assert stat.S_IMODE((tmp_path / "copy").stat().st_mode) == 0o600
        with server(tmp_path / "copy") as restored, Client(restored) as other:
            assert other.call("table.view", table=table, token=tokens["p1"]) == view
            assert "that a server has open" in call_bang("backup", "copy", "--db", "db", "--replace").stderr
    [(key,)] = rows(tmp_path / "db", "SELECT value FROM settings")
    assert rows(tmp_path / "copy", "SELECT value FROM settings") != [(key,)]


@pytest.mark.parametrize("release", ["format-1", "format-2"])
def test_an_older_releases_database_is_backed_up_as_it_is(release, tmp_path):
    database = Path(shutil.copy(ROOT / "tests/fixtures" / release / "tables.sqlite", tmp_path / "db"))
    assert back_up(database, tmp_path / "copy", may_replace=False) == len(rows(database, "SELECT id FROM tables"))
    for query in ("SELECT * FROM moves", "SELECT name FROM sqlite_master", "PRAGMA user_version"):
        assert rows(tmp_path / "copy", query) == rows(database, query)


def test_pruning_deletes_old_tables_whole_and_spares_those_in_use(call_bang, tmp_path):
    database = shutil.copy(ROOT / "tests/fixtures/format-2/tables.sqlite", tmp_path / "db")
    [(finished, rematch)] = rows(database, "SELECT id, seating ->> 'rematch' FROM tables WHERE over")
    [(in_use,)] = rows(database, "SELECT id FROM tables WHERE seating ->> 'in_lobby'")
    rows(database, "UPDATE tables SET touched = iif(id = ?, ?, 0)", rematch, time.time())
    with server(database) as process, Client(process) as client:
        client.call("table.watch", table=in_use)
        assert call_bang("prune", "--days", 30, "--db", "db", "--dry-run").stdout.startswith("Would delete 0 finished")
        assert call_bang("prune", "--days", 30, "--db", "db").stdout.splitlines() == [
            "Deleted 0 finished tables and 2 unfinished tables.",
            "Kept 1 old table that a running server has open.",
        ]
        assert {each for (each,) in rows(database, "SELECT id FROM tables")} == {finished, rematch, in_use}
        assert rows(database, "PRAGMA foreign_key_check") == []
        assert client.call("table.view", table=finished)["over"]
    rows(database, "UPDATE tables SET touched = iif(id = ?, 0, 1)", rematch)
    assert (
        call_bang("prune", "--days", 30, "--db", "db").stdout == "Deleted 1 finished table and 2 unfinished tables.\n"
    )
    assert rows(database, "SELECT count(*) FROM rules") == [(0,)]
    assert "There is no database" in call_bang("prune", "--days", 30, "--db", "typo").stderr


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def as_the_manual_says(folder):
    """Runs the manual's service and proxy, with only the domain, the ports and the database's folder replaced."""
    manual = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    domain, port = f"localhost:{free_port()}", str(free_port())
    manual = manual.replace("example.org", domain).replace("8000", port).replace("/var/lib/bang", str(folder))
    _, command, *flags = shlex.split(re.search(r"^ExecStart=(.*)", manual, re.MULTILINE)[1])
    assert command == "serve"
    (folder / "Caddyfile").write_text(ON_LOOPBACK + re.search(r"```caddyfile\n(.*?)```", manual, re.DOTALL)[1])
    environment = os.environ | {"XDG_DATA_HOME": str(folder), "XDG_CONFIG_HOME": str(folder)}
    with (
        server(folder / "unused", *flags) as process,  # the later flags win
        subprocess.Popen([CADDY, "run"], cwd=folder, env=environment, stderr=subprocess.DEVNULL) as caddy,
    ):
        try:
            link = re.search(r"https://\S+", process.stdout.readline())[0]
            yield link, wait_for_tls(f"https://{domain}/bang", folder / "caddy/pki/authorities/local/root.crt")
        finally:
            caddy.kill()


def wait_for_tls(url, authority):
    for _ in range(600):
        try:
            trust = ssl.create_default_context(cafile=authority)
            with build_opener(ProxyHandler({}), HTTPSHandler(context=trust)).open(url) as page:
                assert page.url == f"{url}/"
            return trust
        except (OSError, URLError):
            time.sleep(0.1)
    raise AssertionError("The proxy never answered.")


@pytest.mark.slow
@pytest.mark.skipif(not (CADDY and CHROMIUM), reason="needs Caddy and Chromium: apt-get install caddy chromium")
def test_the_manuals_configuration_serves_a_game_with_tls_under_a_sub_path(browser, tmp_path):
    with as_the_manual_says(tmp_path) as (link, trust):
        front_page = link.partition("#")[0]
        with Client(SimpleNamespace(ws=f"{front_page.replace('https', 'wss')}ws"), ssl=trust) as stranger:
            assert reason(stranger, "table.create") == "wrong_key"

        host = Visitor(browser, link, ignore_https_errors=True)
        host.start(4, names=["Ana", "Bruno"], friends=1)
        invitation = host.link_for("Friends")
        assert invitation.startswith(f"{front_page}#table=")
        assert "key" not in invitation + host.page.url

        guest = Visitor(browser, front_page, ignore_https_errors=True)
        expect(guest.page.locator("main")).to_contain_text("Only the host can open a new table here.")
        guest.page.goto(invitation)
        guest.sit("Bruno")
        host.page.get_by_role("button", name="Deal the cards").click()
        expect(guest.page.locator(".hand .card").first).to_be_visible()
        assert host.faults + guest.faults == []
        host.context.close()
        guest.context.close()

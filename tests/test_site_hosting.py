"""How a site meets hosts, caches and a browser's storage. The page is real, but the engine, slow to build, is not."""

import os
import re
import shutil
import time

import pytest
from playwright.sync_api import expect

from bang_engine import load
from bang_engine.frontends.site import building
from bang_engine.frontends.site.engine import BuildError
from browsing import CHROMIUM, Visitor
from helpers import rules
from serving import file_server

needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
# It answers the first message, and then stops with a report that the page shows.
WORKER = """self.onmessage = ({ data }) => {
  const { id, method } = JSON.parse(data);
  if (method === "server.ping") postMessage(JSON.stringify({ id, result: {} }));
  else postMessage({ reason: "engine_failed", message: `build LABEL keeps <${self.name}>` });
};"""
A_YEAR = 365 * 24 * 3600


@pytest.fixture
def build(monkeypatch):
    def build_site(folder, label="one", packs=None, size=0):
        def build_engine(engine, rules):
            engine.mkdir(parents=True)
            (engine / "web.js").write_text(WORKER.replace("LABEL", label))
            (engine / "LICENSES.txt").touch()
            (engine / "engine.bin").write_bytes(bytes(size))

        monkeypatch.setattr(building, "build_engine", build_engine)
        building.build_site(folder, packs or rules())
        return folder

    return build_site


@pytest.fixture
def visitor(browser, tmp_path):
    """He is at the empty root of a host that serves `tmp_path/host`."""
    (tmp_path / "host").mkdir()
    with file_server(tmp_path / "host") as host:
        visitor = Visitor(browser, host.url)
        visitor.host = host.url
        yield visitor
        visitor.context.close()


def contents(folder):
    return {each.relative_to(folder): each.is_file() and each.read_bytes() for each in folder.rglob("*")}


def database_at(visitor, path):
    visitor.page.goto(visitor.host + path)
    alert = visitor.page.get_by_role("alert")
    expect(alert).to_contain_text("keeps")
    return re.search("<(.*)>", alert.inner_text())[1]


def make_old(folder, seconds):
    """The older a file, the longer a browser keeps it without asking."""
    for file in folder.rglob("*"):
        os.utime(file, (time.time() - seconds,) * 2)


@pytest.mark.slow
@needs_chromium
def test_on_plain_http_a_reload_or_a_link_brings_the_new_build_whole(build, visitor, tmp_path):
    page, folder = visitor.page, build(tmp_path / "host/site")
    make_old(folder, 2 * A_YEAR)
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto(f"{visitor.host}site/")
    expect(page.get_by_role("alert")).to_contain_text("build one")

    page.goto(visitor.host)
    build(folder, "two")
    make_old(folder, A_YEAR)
    page.goto(f"{visitor.host}site/")
    expect(page.get_by_role("alert")).to_contain_text("build two")

    build(folder, "three")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("build three")
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname)")
    assert len(loaded) > 20
    assert [path for path in loaded if not (tmp_path / f"host{path}").exists()] == []


@pytest.mark.slow
@needs_chromium
def test_games_follow_a_site_to_a_new_path_and_stay_apart_from_another_sites(build, visitor, tmp_path):
    uploads = tmp_path / "host/html"
    shutil.copytree(build(tmp_path / "ana"), uploads / "1")
    shutil.copytree(build(tmp_path / "bruno"), uploads / "2")
    shutil.copytree(build(tmp_path / "ana", "two"), uploads / "3")
    databases = []
    for upload in "123":
        databases.append(database_at(visitor, f"html/{upload}/index.html"))
        visitor.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    assert databases[0] == databases[2] != databases[1]
    visitor.page.wait_for_function("() => navigator.serviceWorker.controller")
    kept_offline = visitor.page.evaluate("caches.keys()")
    assert sorted(re.search(r"/html/(\d)/", name)[1] for name in kept_offline) == ["2", "3"]

    shutil.rmtree(uploads / "3")
    shutil.copytree(build(tmp_path / "another-machine", "three"), uploads / "3")
    visitor.page.goto(visitor.host)
    assert database_at(visitor, "html/3/index.html") == databases[0]


def test_a_folder_stays_one_site_and_holds_one_build(build, tmp_path, write):
    folder = tmp_path / "site"
    first = contents(build(folder))
    assert contents(build(folder, "two")).keys() != first.keys()
    assert contents(build(folder)) == first
    shutil.rmtree(folder)
    assert contents(build(folder)) == first

    moved = build(folder.rename(tmp_path / "moved"), packs=load(write("pack: {id: more}")))
    assert contents(moved) == first


def test_no_file_is_larger_than_hosts_allow(build, tmp_path):
    before = contents(build(tmp_path / "site"))
    with pytest.raises(BuildError, match=r"engine\.bin would be larger than the 25 MiB"):
        build(tmp_path / "site", size=25 * 2**20 + 1)
    assert contents(tmp_path / "site") == before


@pytest.mark.slow
@needs_chromium
def test_a_token_outlasts_full_local_storage_and_the_player_hears_of_what_cannot_be_stored(build, visitor, tmp_path):
    [memory] = build(tmp_path / "host/site").rglob("memory.js")
    page, url = visitor.page, visitor.host + memory.relative_to(tmp_path / "host").as_posix()
    page.evaluate("""() => {
        for (let size = 1 << 23, key = 0; size; ) try { localStorage[key++] = "x".repeat(size) } catch { size >>= 1 }
    }""")
    sit = """async (url) => {
        const memory = await import(url);
        let isTold = false;
        memory.onTokenNotStored?.(() => (isTold = true));
        memory.remember("a token", "seat", "a table", "Ana");
        return isTold;
    }"""
    is_told_without_a_backup = page.evaluate(sit, url)

    database_at(visitor, "site/")
    assert not page.evaluate(sit, url)
    database_at(visitor, "site/index.html")
    assert page.evaluate("async (url) => (await import(url)).keysOf('seat')", url) == [["a table", "Ana"]]
    assert is_told_without_a_backup

    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("Allow cookies and site data")

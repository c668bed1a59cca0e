"""The table with no server, in Chromium, from a plain file server. The tests share one build, which is slow."""

import base64
import gzip
import json
import os
import random
import re
import shutil
import tomllib
import zipfile

import pytest
from playwright.sync_api import expect

from bang_engine import Game, load
from browsing import REMEMBER, Visitor, until
from helpers import ROOT
from serving import file_server
from sites import downloaded, store_files, stored_files

FIXTURES = ROOT / "tests/fixtures/format-2"
DATABASE = "/kept/tables.sqlite"
QUOTA_BYTES = 8_000_000
FILL_STORAGE = """async () => {
    const opening = indexedDB.open("another game");
    opening.onupgradeneeded = () => opening.result.createObjectStore("noise", { autoIncrement: true });
    await new Promise((resolve) => (opening.onsuccess = resolve));
    for (let size = 1 << 16; size > 500; ) {
        const transaction = opening.result.transaction("noise", "readwrite");
        transaction.objectStore("noise").put(crypto.getRandomValues(new Uint8Array(size)));
        await new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
        if (transaction.error) size >>= 2;
    }
}"""


def engine_files(site):
    [archive] = site.rglob("engine.bin")
    with gzip.open(archive) as content:
        return {path: content.read(size) for path, size in json.loads(content.readline())}


def expect_picture(page):
    page.get_by_role("button", name="How to play").click()
    expect(page.locator("dialog img.art")).to_have_js_property("naturalWidth", 150)
    page.keyboard.press("Escape")


def store_game_of_0_2(page, played_at, path):
    """Gives the browser, for the site at `path`, what version 0.2 stored for a game at `played_at`."""
    with zipfile.ZipFile(FIXTURES / "site-storage.zip") as archive:
        storage = json.loads(archive.read("storage.json"))
        database = storage["databases"][f"bang-engine {played_at}"]
        files = {name: archive.read(member) for name, member in database["files"].items()}
    store_files(page, f"bang-engine {path}", files | {"owner": database["owner"]})
    page.evaluate("entries => { Object.assign(localStorage, entries) }", storage["localStorage"])
    return storage["games"][played_at]


def store_a_strangers_game(page, path):
    """It is of version 0.2 too, but has other packs."""
    store_files(page, f"bang-engine {path}", {DATABASE: (FIXTURES / "tables.sqlite").read_bytes(), "owner": 0.5})
    table = json.loads((FIXTURES / "tables.json").read_bytes())["table"]
    page.evaluate(REMEMBER, [["seat", table, "p1"], "a token"])


def leave(page):
    page.click(".brand")
    page.get_by_role("button", name="Leave for now").click()


def expect_whole(visitor, game):
    visitor.page.locator(f".games a[href*='{game['table']}']").click()
    assert visitor.is_asked()
    assert json.loads(downloaded(visitor.page))["moves"] == game["moves"]
    leave(visitor.page)


@pytest.mark.slow
def test_a_playtester_keeps_his_game_of_0_2_plays_offline_and_sends_the_game_back(site, browser):
    assert not any(str(site.parent.parent).encode() in each.read_bytes() for each in site.rglob("*.js*"))
    with file_server(site.parent) as host:
        visitor, chance = Visitor(browser, host.url), random.Random(1)
        page = visitor.page
        begun = store_game_of_0_2(page, "/html/100/", "/play%20test/")
        page.goto(f"{host.url}play%20test/")
        expect_whole(visitor, begun)
        expect(page.locator("[name=pack][value=mine]")).to_be_checked()
        expect(page.get_by_text("you can find every hidden card")).to_be_visible()
        page.select_option("[name=size]", "4")
        page.select_option("[name=pace]", "instant")
        page.click("[type=submit]")
        assert visitor.is_asked()
        visitor.move(chance)
        visitor.is_asked()
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    visitor.context.set_offline(True)
    before = page.locator(".lines").inner_text()
    page.evaluate("Object.keys(localStorage).forEach(key => /seat|host/.test(key) && localStorage.removeItem(key))")
    page.reload()
    expect(page.locator(".lines")).to_have_text(before, use_inner_text=True)
    expect_picture(page)

    assert {"mine", "shared", "--set"} < set(Game.restore(downloaded(page)).rules.packs)
    visitor.play_to_the_end(chance)
    game = Game.restore(downloaded(page))
    assert game.over
    assert [each.winners for each in game.replay()][-1] == game.winners

    other = visitor.context.new_page()
    other.goto(page.url)
    other.wait_for_selector(".result")
    page.get_by_role("button", name="Rematch").click()
    expect(page.get_by_role("alert")).to_contain_text("perhaps in another tab")
    assert visitor.faults == []
    visitor.context.close()


@pytest.mark.slow
def test_pictures_are_files_of_their_own(site):
    source = site.parent.parent
    noise = (source / "art/laço.png").read_bytes()[1000:1100]
    assert [path for path, content in engine_files(site).items() if noise in content] == []
    [picture] = site.rglob("pictures/*")
    url = load(source / "pack.yaml").image("mine/art/laço.png")
    assert url.endswith(base64.b64encode(picture.read_bytes()).decode())


@pytest.mark.slow
def test_every_library_is_pinned_and_comes_with_its_licence(site):
    files, licences = engine_files(site), (site / "LICENSES.txt").read_text(encoding="utf-8")
    pins = (ROOT / "interpreter/bang_engine/frontends/site/libraries.txt").read_text(encoding="utf-8")
    wheels = {match.groups() for path in files if (match := re.match(r"/engine/(\w+)-([\d.]+)\.dist-info/", path))}
    assert {(name.replace("_", "-"), number) for name, number in wheels} == set(
        re.findall(r"(\S+)==(\S+) --hash", pins)
    )
    for name, number in wheels:
        texts = [files[path] for path in files if path.startswith(f"/engine/{name}-{number}.dist-info/licenses/")]
        assert texts
        assert all(text.decode().replace("\r\n", "\n").strip() in licences for text in texts)
    assert "pyyaml" in dict(wheels)
    assert [path for path in files if path.endswith(".so") and "wasm32" not in path] == []
    assert re.search(r"^Pyodide\n[^C]*Mozilla Public License Version 2.0", licences, re.M)
    assert re.search(r"^CPython\n[^/]*//\S+\s+PYTHON SOFTWARE FOUNDATION LICENSE", licences, re.M)


def test_pip_is_a_dependency_since_uv_makes_environments_without_it():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert "pip" in [re.match(r"[\w-]+", each)[0] for each in project["dependencies"]]


@pytest.mark.slow
def test_a_new_upload_takes_in_the_games_of_0_2_and_bears_slow_pictures_and_full_storage(site, browser, tmp_path):
    """These share one start of the engine, which is slow."""
    shutil.copytree(site, tmp_path / "html/200", copy_function=os.link)
    with file_server(tmp_path) as host:
        visitor = Visitor(browser, host.url)
        page, held = visitor.page, []
        devtools = visitor.context.new_cdp_session(page)
        devtools.send("Storage.overrideQuotaForOrigin", {"origin": host.url.rstrip("/"), "quotaSize": QUOTA_BYTES})
        page.add_init_script("delete Navigator.prototype.serviceWorker")  # as on plain http
        visitor.context.route("**/pictures/*", lambda route: held.append(route))
        games = [store_game_of_0_2(page, path, path) for path in ("/html/100/", "/html/150/")]
        store_a_strangers_game(page, "/html/120/")
        earlier = stored_files(page, "bang-engine /html/100/")

        page.goto(f"{host.url}html/200/index.html")
        page.wait_for_selector("[type=submit]")
        assert page.locator(".games a").count() == len(games)
        for game in games:
            expect_whole(visitor, game)
        assert stored_files(page, "bang-engine /html/100/") == earlier

        page.click("[type=submit]")
        assert visitor.is_asked()
        page.get_by_role("button", name="How to play").click()
        until(lambda: held, page)
        page.keyboard.press("Escape")
        visitor.move(random.Random(0))
        held[0].continue_()
        expect_picture(page)

        leave(page)
        page.locator(f".games a[href*='{games[0]['table']}']").click()
        assert visitor.is_asked()
        page.evaluate(FILL_STORAGE)
        before = stored_files(page, "bang-engine /html/200/")[DATABASE]
        page.locator(".answer").last.click()
        expect(page.get_by_role("alert")).to_contain_text("Free some space")
        assert stored_files(page, "bang-engine /html/200/")[DATABASE] == before
        visitor.context.close()


def test_a_folder_that_holds_something_else_is_left_alone(bang, write):
    notes = write("mine", "notes/index.html")
    done = bang("site", "notes")
    assert (done.returncode, notes.read_text()) == (2, "mine")
    assert "`bang site` did not make it" in done.stderr


@pytest.mark.slow
def test_without_node_it_says_so_and_leaves_nothing(bang, tmp_path):
    done = bang("site", "out", PATH="")
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "Install Node.js" in done.stderr

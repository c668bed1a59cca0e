"""The table with no server, in Chromium, from a plain file server."""

import random
import shutil

import pytest
from playwright.sync_api import expect

from bang_engine import Game
from browsing import CHROMIUM, Visitor
from serving import file_server

PACK = """
    pack: {id: mine, requires: ./shared.yaml}
    cards:
      lasso: {type: brown, copies: 20, text: Take one life., target: others, do: damage target}
"""


@pytest.mark.skipif(not (CHROMIUM and shutil.which("npm")), reason="needs Chromium and npm")
def test_a_playtester_plays_offline_and_sends_the_game_back(bang, write, tmp_path, browser):
    write("change: {cards.stagecoach.do: draw you by 3}", "shared.yaml")
    built = bang("site", "host/play test", "--with", write(PACK), "--set", "cards.bang.limit=2")
    assert built.returncode == 0, built.stderr
    assert not any(str(tmp_path).encode() in each.read_bytes() for each in (tmp_path / "host").rglob("*.js*"))
    with file_server(tmp_path / "host") as host:
        visitor, chance = Visitor(browser, f"{host.url}play%20test/"), random.Random(1)
        page = visitor.page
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
    page.reload()
    expect(page.locator(".lines")).to_have_text(before, use_inner_text=True)

    def downloaded():
        with page.expect_download() as download:
            page.get_by_role("button", name="Download").first.click()
        return Game.restore(download.value.path().read_text())

    assert {"mine", "shared", "--set"} < set(downloaded().rules.packs)
    visitor.play_to_the_end(chance)
    game = downloaded()
    assert game.over
    assert [each.winners for each in game.replay()][-1] == game.winners

    other = visitor.context.new_page()
    other.goto(page.url)
    other.wait_for_selector(".result")
    page.get_by_role("button", name="Rematch").click()
    expect(page.get_by_role("alert")).to_contain_text("perhaps in another tab")
    assert visitor.faults == []


def test_a_folder_that_holds_something_else_is_left_alone(bang, write):
    notes = write("mine", "notes/index.html")
    done = bang("site", "notes")
    assert (done.returncode, notes.read_text()) == (2, "mine")
    assert "`bang site` did not make it" in done.stderr


def test_without_node_it_says_so_and_leaves_nothing(bang, tmp_path):
    done = bang("site", "out", PATH="")
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "Install Node.js" in done.stderr

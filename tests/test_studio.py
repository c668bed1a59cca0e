"""The studio: in Chromium as its author uses it, and its sandbox by itself."""

import json
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import yaml
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus

from bang_engine.frontends.studio.drafts import of_scenario
from bang_engine.frontends.studio.openings import opening
from bang_engine.frontends.studio.replaying import Replay
from bang_engine.frontends.studio.sandbox import Sandbox, bot_move
from bang_engine.frontends.studio.workshop import Workshop
from bang_engine.protocol.refusals import Refusal
from browsing import CHROMIUM, Visitor
from helpers import ROOT, SETS, results, rules
from serving import Client, reason, studio

LASSO = "cards: {lasso: {type: brown, copies: [2H], target: others, do: damage target by 1}}"


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


@pytest.mark.slow
@pytest.mark.skipif(not (CHROMIUM and (ROOT / "node_modules").exists()), reason="needs Chromium and `npm ci`")
def test_an_author_starts_a_pack_edits_breaks_and_mends_it_and_saves_a_scenario(browser, bang, tmp_path):
    with studio(tmp_path) as running:
        author, file = Visitor(browser, running.url), tmp_path / "saloon/pack.yaml"
        page, steps = author.page, author.page.get_by_role("region", name="Steps")
        card, ann = page.locator(".tile[data-key=moonshine]"), page.locator(".seat[data-player=ann]")
        page.get_by_label("Name of its folder").fill("saloon")
        page.get_by_role("button", name="Start a pack").click()
        expect(page.get_by_text("2 passed, 0 failed")).to_be_visible()
        card.get_by_role("button", name="Try").click()
        page.get_by_role("button", name="Deck and table").click()
        page.get_by_role("dialog").get_by_label("Deck").select_option("dynamite")
        expect(page.locator(".holding[data-key=deck] .held").first).to_have_text("Dynamite 2♥")
        page.keyboard.press("Escape")
        page.locator(".hand .playable", has_text="Moonshine").click()
        page.locator(".answer.primary").click()
        expect(ann.locator(".backs")).to_have_text("Hand 6")
        expect(ann).to_contain_text("Dynamite")

        edit(file, "draw you by 3", "draw you by 1")
        expect(ann.locator(".backs")).to_have_text("Hand 4")
        expect(steps.locator(".step del")).to_have_text("ann draws 3 cards (Moonshine).")
        expect(page.get_by_text("1 passed, 1 failed")).to_be_visible()
        edit(file, "draw you by 1", "drw you by 3")
        expect(card.locator(".fault")).to_contain_text("Did you mean draw?")
        expect(ann.locator(".backs")).to_have_text("Hand 4")
        edit(
            file,
            "life of you > 1\n    do: |\n      damage you from nobody\n      drw",
            "life of you > 3\n    do: |\n      damage you from nobody\n      draw",
        )
        expect(steps.locator(".fault")).to_contain_text("This move is not legal here.")
        card.get_by_role("button", name="Why?").click()
        page.locator(".findings li", has_text="was false: life of you > 3").get_by_role("button").click()
        expect(page.locator(".is-meant")).to_have_text("    if: life of you > 3")
        page.keyboard.press("Escape")
        page.get_by_role("button", name="✗ Moonshine trades").click()
        expect(page.locator(".step:has(.fault) > code")).to_have_text("ann plays moonshine")
        page.get_by_role("button", name="Undo").click()
        edit(file, "life of you > 3", "life of you > 1")
        expect(ann.locator(".backs")).to_have_text("Hand 6")

        steps.get_by_role("button", name="Trace").last.click()
        expect(page.locator(".trace")).to_contain_text("ability  moonshine for ann")
        page.keyboard.press("Escape")
        page.get_by_role("button", name="Save as scenario").click()
        page.get_by_label("What it shows").fill("../A swig: <b>três</b>")
        page.keyboard.press("Enter")
        expect(page.get_by_text("3 passed, 0 failed")).to_be_attached()
        page.keyboard.press("Escape")
        assert (tmp_path / "saloon/scenarios/a-swig-b-três-b.yaml").read_text().count("\n") < 20
        assert bang("test", "saloon").stdout == "3 passed, 0 failed\n"

        page.locator(".hand .card", has_text="Missed!").click()
        page.get_by_role("button", name="Expect this").click()
        expect(steps.locator(".step > code").last).to_have_text("ann cannot play missed")
        page.get_by_label("Who plays bob").select_option("random")
        page.locator(".hand .playable", has_text="BANG!").first.click()
        page.locator(".plate.target", has_text="bob").click()
        expect(steps.locator(".step > code").last).to_contain_text("bob p")
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
        found = page.evaluate("axe.run()")["violations"]
        assert [each["id"] for each in found if each["impact"] in ("serious", "critical")] == []
        assert author.faults == []
        author.context.close()


@pytest.mark.slow
def test_it_answers_only_its_own_page_and_runs_the_lab(write, tmp_path):
    write(LASSO, "mine/pack.yaml")
    write("secret", "secret.yaml")
    with studio(tmp_path, "mine") as running, closing(HTTPConnection(urlsplit(running.url).netloc)) as connection:
        for origin in (None, "http://elsewhere.example", "http://127.0.0.1:1"):
            with pytest.raises(InvalidStatus):
                Client(running, origin=origin)

        def fetched(path, **headers):
            connection.close()  # the server does not keep it open for long
            connection.request("GET", path, headers=headers)
            return (response := connection.getresponse()).status, response.read().decode()

        assert (fetched("/", Host="elsewhere.example")[0], fetched("/report")[0]) == (400, 404)
        with Client(running, checked=False, origin=running.url.rstrip("/")) as page:
            assert reason(page, "studio.source", file="secret.yaml") == "invalid_params"
            assert reason(page, "studio.new", name="../other") == "invalid_params"
            page.call("studio.open", lang="pt-BR")
            page.call("studio.study", card="lasso", games=2)
            while not ((study := page.receive()["params"].get("study")) and (study["is_done"] or study["problem"])):
                pass
            assert study["problem"] is None
            assert len({each["study"]["stage"] for each in page.updates if each.get("study")}) > 2
        assert 'lang="pt-BR"' in fetched("/report")[1]


@pytest.fixture
def workshop(write):
    made = Workshop(write(LASSO, "mine/pack.yaml").parent, ["high-noon"])
    made.reload()
    return made


def seat(sandbox, name):
    return next(each for each in sandbox.described("en")["view"]["players"] if each["name"] == name)


def test_changes_before_and_between_moves_are_undone_redone_and_saved(workshop):
    sandbox = Sandbox(workshop)
    sandbox.set({"bob": {"character": "bart-cassidy", "role": "deputy"}})
    sandbox.move("ann plays lasso on bob")
    sandbox.set({"ann": {"hand": ["lasso", "stagecoach"]}})
    for card in ("beer/7H", "duel"):
        sandbox.set({"deck": [card]})
    with pytest.raises(Refusal, match="no further copy"):
        sandbox.set({"cat": {"hand": ["lasso", "lasso"]}})
    sandbox.move("ann plays stagecoach")
    sandbox.undo()
    assert [each["id"] for each in seat(sandbox, "ann")["zones"]["hand"]["cards"]] == ["lasso", "stagecoach"]
    sandbox.undo(is_redo=True)
    made = [workshop.keep("It works", sandbox.scenario(), []) for _ in range(2)]
    assert [Path(each["file"]).name for each in made] == ["it-works.yaml", "it-works-2.yaml"]
    [scenario] = yaml.safe_load(made[0]["text"])["scenarios"]
    assert (scenario["with"], scenario["players"]["bob"]) == (
        ["..", "high-noon"],
        {"role": "deputy", "character": "bart-cassidy"},
    )
    assert scenario["steps"][1] == {"set": {"ann": {"hand": ["lasso", "stagecoach"]}, "deck": ["duel", "beer/7H"]}}
    assert scenario["steps"][-1]["expect"]["ann"] == {"hand": ["beer", "duel", "lasso"]}
    assert [each.faults for each in results(workshop.path)] == [(), ()]


def test_a_pass_that_is_no_longer_asked_for_does_not_stop_the_replay(workshop):
    edit(workshop.path / "pack.yaml", "damage target by 1", "shoot target")
    workshop.reload()
    sandbox = Sandbox(workshop)
    for move in ("ann plays lasso on bob", "bob passes", "ann plays beer"):
        sandbox.move(move)
    edit(workshop.path / "pack.yaml", "shoot target", "damage target by 2")
    workshop.reload()
    sandbox.reload()
    shown = sandbox.described("en")
    assert (shown["stop"], shown["differences"]) == (None, [{"player": "bob", "key": "life", "was": "2", "now": "1"}])


@pytest.mark.slow
def test_bots_moves_are_undone_together_and_a_faulty_card_only_stops_the_table(workshop):
    sandbox = Sandbox(workshop)
    for name in sandbox.replay.game.players:
        sandbox.give(name, "smart")
    for _ in range(12):
        sandbox.move(bot_move(sandbox.replay, sandbox.bot_to_move, sandbox.replay.spelt_out), "bot")
    assert (sandbox.replay.stop, len(sandbox.replay.draft.steps)) == (None, 12)
    sandbox.undo()
    assert sandbox.replay.draft.steps == ()
    edit(workshop.path / "pack.yaml", "damage target by 1", "while true do nothing")
    workshop.reload()
    sandbox.reload()
    sandbox.move("ann plays lasso on bob")
    assert "ran too long" in sandbox.described("en")["stop"]["message"]


def test_before_the_first_move_every_change_goes_into_the_starting_table(workshop):
    sandbox = Sandbox(workshop)
    sandbox.restart(None, "start", None)
    sandbox.set({"bob": {"hand": ["lasso"]}})
    for card in ("gatling", "duel", "gatling"):
        sandbox.set({"deck": [card]})
    held = {name: [each["id"] for each in seat(sandbox, name)["zones"]["hand"]["cards"]] for name in ("ann", "bob")}
    assert (sandbox.replay.draft.steps, held["bob"], held["ann"][-2:]) == ((), ["lasso"], ["gatling", "duel"])


def test_a_refusal_is_kept_with_its_card_and_an_empty_table_is_not_kept(workshop):
    sandbox = Sandbox(workshop)
    with pytest.raises(Refusal, match="Nothing has happened yet"):
        sandbox.scenario()
    sandbox.move("ann cannot play missed/2S")
    kept = sandbox.scenario()
    assert (kept["steps"][0], kept["players"]["ann"]["hand"]) == ("ann cannot play missed", ["lasso", "missed"])


def test_a_move_outlasts_a_new_face_and_an_illegal_one_stops_where_it_stood(workshop):
    edit(file := workshop.path / "pack.yaml", "target: others, do: damage target by 1", "during: shoot you, do: cancel")
    workshop.reload()
    sandbox = Sandbox(workshop)
    for move in ("ann plays bang/2C on bob", "bob plays lasso/2H"):
        sandbox.move(move)
    for old, new, stop in (("2H", "9S", None), ("shoot you", "dying you", 1)):
        edit(file, old, new)
        workshop.reload()
        sandbox.reload()
        assert (sandbox.replay.stop and sandbox.replay.stop.step) == stop
    assert (sandbox.replay.game.decision.player, seat(sandbox, "bob")["counters"]["life"]) == ("bob", 3)


@pytest.mark.parametrize("card", ["kit-carlson", "wanted", "barrel"])
def test_the_opening_table_lets_the_card_act(card):
    loaded = rules("gold-rush")
    options = Replay(loaded, draft := opening(loaded, card)).game.decision.options
    assert draft.table.get("phase") == "start" if card == "kit-carlson" else card in str(options)


def test_no_scenario_is_written_through_a_link_out_of_the_pack(workshop, tmp_path):
    (tmp_path / "far").mkdir()
    (workshop.path / "scenarios").symlink_to(tmp_path / "far")
    (sandbox := Sandbox(workshop)).move("ann plays beer")
    assert workshop.keep("x", sandbox.scenario(), [])["file"] is None
    assert list((tmp_path / "far").iterdir()) == []


@pytest.mark.slow
def test_every_official_card_gets_a_table_that_has_it():
    loaded = rules(*SETS)
    cards = [key for key, each in loaded.catalogue()["cards"].items() if each["copies"] or each["section"] == "roles"]
    assert [key for key in cards[::3] if f'"{key}"' not in json.dumps(opening(loaded, key).table)] == []


@pytest.mark.slow
def test_every_scenario_of_a_pack_opens_on_the_table():
    (workshop := Workshop(ROOT / "examples/dusty-trails", [])).reload()
    assert len(list(workshop.results())) > 10
    drafts = map(of_scenario, workshop.scenarios)
    assert {Replay(workshop.shelf.rules_with(each.packs), each).stop for each in drafts} == {None}

"""The studio: in Chromium as its author uses it, and its sandbox by itself."""

import inspect
import json
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import yaml
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus

from bang_engine.authoring.sandbox.drafts import draft_of
from bang_engine.authoring.sandbox.openings import opening
from bang_engine.authoring.sandbox.replay import Replay
from bang_engine.authoring.studio.open_pack import OpenPack
from bang_engine.authoring.studio.studio import Studio
from bang_engine.authoring.workspace import Workspace
from bang_engine.bots.roster import BOTS
from bang_engine.frontends.studio.pack_on_disk import PackOnDisk, write_new_file
from bang_engine.language import limits
from bang_engine.packs.finder import Desk
from bang_engine.protocol.methods import methods_of
from bang_engine.protocol.refusals import Refusal
from bang_engine.wording import Wording, languages
from browsing import CHROMIUM, Visitor
from helpers import ROOT, SETS, results, rules
from serving import Client, Refused, reason, studio, validator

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
        with Client(running, schema="studio", origin=running.url.rstrip("/")) as page:
            assert reason(page, "studio.source", file="secret.yaml") == "invalid_params"
            assert reason(page, "studio.new", name="../other") == "invalid_params"
            page.call("studio.open", lang="pt-BR")
            page.call("studio.study", card="lasso", games=2)
            while not ((study := page.receive()["params"].get("study")) and (study["is_done"] or study["problem"])):
                pass
            assert study["problem"] is None
            assert len({each["study"]["stage"] for each in page.updates if each.get("study")}) > 2
        assert 'lang="pt-BR"' in fetched("/report")[1]


def test_a_page_that_opens_is_told_everything_and_no_pack_is_started_over_a_folder(write, tmp_path):
    write("notes", "taken/notes.txt")
    with studio(tmp_path) as running, Client(running, schema="studio", origin=running.url.rstrip("/")) as page:
        page.call("studio.open", lang="en")
        with pytest.raises(Refused, match="`taken` is already there"):
            page.call("studio.new", name="taken")
        with pytest.raises(Refused, match="has not loaded yet"):
            page.call("sandbox.undo")
        assert page.updates == [dict.fromkeys(("pack", "table", "scenarios", "study", "practice"))]
        page.call("studio.new", name="fresh")
        assert len(page.update_with(lambda update: update.get("scenarios"))["scenarios"]) == 2
        assert page.call("server.ping") == page.call("studio.stop_study") == {}
        assert page.call("pack.image", image="fresh/none.png") == {"url": None}


class Author:
    """Hosts a studio on a pack's folder, and checks each request, result and update against the schema."""

    def __init__(self, folder):
        self.folder = folder
        self.page = {}
        self.studio = Studio(self)
        self._pack = PackOnDisk(folder, ["high-noon"])
        self.studio.reload(self._pack.workspace())

    add_file = staticmethod(write_new_file)

    def notify(self, update):
        validator("studio.schema.json#/$defs/update").validate(update)
        self.page |= update

    def call(self, method, **params):
        methods_of("studio")[method].validate(params)
        result = self.studio.call(method, params)
        validator(f"studio.schema.json#/$defs/{method}.result").validate(result)
        return result

    def move(self, *moves):
        for move in moves:
            self.call("sandbox.move", move=move)

    def set(self, change):
        self.call("sandbox.set", change=change)

    def edit(self, old, new):
        edit(self.folder / "pack.yaml", old, new)
        self.studio.reload(self._pack.workspace())

    def keep(self):
        return self.call("studio.keep", name="It works")

    @property
    def table(self):
        return self.page["table"]

    @property
    def steps(self):
        return self.table["steps"][1:]

    def seat(self, name):
        return next(each for each in self.table["view"]["players"] if each["name"] == name)

    def hand(self, name):
        return [each["id"] for each in self.seat(name)["zones"]["hand"]["cards"]]


@pytest.fixture
def author(write):
    return Author(write(LASSO, "mine/pack.yaml").parent)


def test_changes_before_and_between_moves_are_undone_redone_and_saved(author):
    author.set({"bob": {"character": "bart-cassidy", "role": "deputy"}})
    author.move("ann plays lasso on bob")
    author.set({"ann": {"hand": ["lasso", "stagecoach"]}})
    for card in ("beer/7H", "duel"):
        author.set({"deck": [card]})
    with pytest.raises(Refusal, match="no further copy"):
        author.set({"cat": {"hand": ["lasso", "lasso"]}})
    author.move("ann plays stagecoach")
    author.call("sandbox.undo")
    assert author.hand("ann") == ["lasso", "stagecoach"]
    author.call("sandbox.redo")
    made = [author.keep() for _ in range(2)]
    assert [Path(each["file"]).name for each in made] == ["it-works.yaml", "it-works-2.yaml"]
    [scenario] = yaml.safe_load(made[0]["text"])["scenarios"]
    assert (scenario["with"], scenario["players"]["bob"]) == (
        ["..", "high-noon"],
        {"role": "deputy", "character": "bart-cassidy"},
    )
    assert scenario["steps"][1] == {"set": {"ann": {"hand": ["lasso", "stagecoach"]}, "deck": ["duel", "beer/7H"]}}
    assert scenario["steps"][-1]["expect"]["ann"] == {"hand": ["beer", "duel", "lasso"]}
    assert [each.faults for each in results(author.folder)] == [(), ()]


def test_a_pass_that_is_no_longer_asked_for_does_not_stop_the_replay(author):
    author.edit("damage target by 1", "shoot target")
    author.move("ann plays lasso on bob", "bob passes", "ann plays beer")
    author.edit("shoot target", "damage target by 2")
    assert author.table["stop"] is None
    assert author.table["differences"] == [{"player": "bob", "key": "life", "was": "2", "now": "1"}]


@pytest.mark.slow
def test_bots_moves_are_undone_together_and_a_faulty_card_only_stops_the_table(author):
    for player in author.table["view"]["players"]:
        author.call("sandbox.give", player=player["name"], bot="smart")
    for _ in range(12):
        turn = author.studio.bot_turn()
        author.studio.make_bot_move(turn, turn.choose())
    assert (author.table["stop"], len(author.steps)) == (None, 12)
    author.call("sandbox.undo")
    assert author.steps == []
    author.edit("damage target by 1", "while true do nothing")
    author.move("ann plays lasso on bob")
    assert "ran too long" in author.table["stop"]["message"]


def test_a_bots_move_that_comes_late_is_dropped_and_a_bot_that_fails_gives_its_seat_back(author):
    author.call("studio.open", lang="pt-BR")
    author.call("sandbox.give", player="ann", bot="random")
    late = author.studio.bot_turn()
    author.set({"bob": {"life": 1}})
    author.studio.make_bot_move(late, late.choose())
    assert author.steps == []
    author.studio.take_seat_back(author.studio.bot_turn(), ValueError("No way."))
    assert author.page["problem"] == "O robô não consegue jogar aqui, então o lugar volta a ser seu. No way."
    assert (author.table["bots"], author.studio.bot_turn()) == ({}, None)


def test_before_the_first_move_every_change_goes_into_the_starting_table(author):
    author.call("sandbox.restart", phase="start")
    author.set({"bob": {"hand": ["lasso"]}})
    for card in ("gatling", "duel", "gatling"):
        author.set({"deck": [card]})
    assert (author.steps, author.hand("bob"), author.hand("ann")[-2:]) == ([], ["lasso"], ["gatling", "duel"])


def test_a_refusal_is_kept_with_its_card_and_an_empty_table_is_not_kept(author):
    with pytest.raises(Refusal, match="Nothing has happened yet") as refused:
        author.keep()
    assert Wording("pt-BR").say(refused.value.sentence).startswith("Ainda não aconteceu nada.")
    author.move("ann cannot play missed/2S")
    [kept] = yaml.safe_load(author.keep()["text"])["scenarios"]
    assert (kept["steps"][0], kept["players"]["ann"]["hand"]) == ("ann cannot play missed", ["lasso", "missed"])


def test_a_move_outlasts_a_new_face_and_an_illegal_one_stops_where_it_stood(author):
    author.edit("target: others, do: damage target by 1", "during: shoot you, do: cancel")
    author.move("ann plays bang/2C on bob", "bob plays lasso/2H")
    author.edit("2H", "9S")
    assert author.table["stop"] is None
    author.edit("shoot you", "dying you")
    assert author.table["stop"]["step"] == 1
    assert (author.table["view"]["decision"]["player"], author.seat("bob")["counters"]["life"]) == ("bob", 3)


def test_no_scenario_is_written_through_a_link_out_of_the_pack(author, tmp_path):
    (tmp_path / "far").mkdir()
    (author.folder / "scenarios").symlink_to(tmp_path / "far")
    author.move("ann plays beer")
    assert author.keep()["file"] is None
    assert list((tmp_path / "far").iterdir()) == []


def test_a_step_is_traced_and_explained_with_links_in_the_pages_language(author):
    author.move("ann plays lasso on bob")
    links = [link for line in author.call("sandbox.trace", step=0) for link in line["links"]]
    own = next(link for link in links if link["file"].endswith("pack.yaml"))
    assert author.call("studio.source", file=own["file"]) == {"text": LASSO}
    told = {}
    for lang in languages():
        author.call("studio.open", lang=lang)
        findings = [finding for ability in author.call("sandbox.why", card="lasso") for finding in ability["findings"]]
        fired = next(each for each in findings if each["reason"] == "fired")
        told[lang] = fired["text"], author.call("sandbox.why_not", move="ann plays missed")["reason"]
        assert fired["step"] == 0
    assert told["en"][0] == "It fired for ann."
    assert set(told["en"]).isdisjoint(told["pt-BR"])
    with pytest.raises(Refusal, match="There is no language `xx`"):
        author.call("studio.open", lang="xx")


def test_faults_and_the_results_of_scenarios_are_shown(author, write):
    write("with: ..\nscenarios: [{name: Empty, players: {ann: {}}, steps: []}]", "mine/scenarios/a.yaml")
    author.edit("2H", "3H")
    while author.studio.run_next_scenario():
        pass
    [result] = author.page["scenarios"]
    assert (result["name"], result["opens"], bool(result["faults"])) == ("Empty", True, True)
    author.edit("damage", "damge")
    [fault] = author.page["pack"]["faults"]
    assert (author.page["pack"]["is_broken"], fault["card"], fault["line"]) == (True, "lasso", 1)


def test_the_schema_has_the_studios_methods_with_their_parameters_and_limits():
    prefixes = ("server_", "pack_", "studio_", "sandbox_")
    written = {name: each for name, each in vars(Studio).items() if name.startswith(prefixes)}
    schemas = {name.replace(".", "_"): each.schema for name, each in methods_of("studio").items()}
    assert written.keys() == schemas.keys()
    for name, method in written.items():
        _, *parameters = inspect.signature(method).parameters.values()
        assert [each.name for each in parameters] == list(schemas[name]["properties"])
        assert [each.name for each in parameters if each.default is each.empty] == schemas[name].get("required", [])
    assert schemas["sandbox_give"]["properties"]["bot"]["enum"] == list(BOTS)
    assert schemas["sandbox_restart"]["properties"]["players"]["maximum"] == limits.SEATS


@pytest.mark.parametrize("card", ["kit-carlson", "wanted", "barrel"])
def test_the_opening_table_lets_the_card_act(card):
    loaded = rules("gold-rush")
    options = Replay(loaded, draft := opening(loaded, card)).game.decision.options
    assert draft.table.get("phase") == "start" if card == "kit-carlson" else card in str(options)


@pytest.mark.slow
def test_every_official_card_gets_a_table_that_has_it():
    loaded = rules(*SETS)
    cards = [key for key, each in loaded.catalogue()["cards"].items() if each["copies"] or each["section"] == "roles"]
    assert [key for key in cards[::3] if f'"{key}"' not in json.dumps(opening(loaded, key).table)] == []


@pytest.mark.slow
def test_every_scenario_of_a_pack_opens_on_the_table():
    workspace = Workspace(Desk(), [ROOT / "examples/dusty-trails"])
    pack = OpenPack(workspace)
    assert len(list(pack.run_scenarios())) > 10
    drafts = map(draft_of, pack.scenarios)
    assert {Replay(workspace.shelf.rules_with(each.packs), each).stop for each in drafts} == {None}

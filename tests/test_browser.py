"""The browser table, in a real browser against a real server."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from bang_engine import Game
from browsing import CHROMIUM, PHONE, Visitor, until, whoever_is_asked
from helpers import ROOT, SETS, seat
from serving import Client, server

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium: apt-get install chromium")

STATE = "stage", "player", "chat", "announcements", "seconds_left", "learning", "practice", "is_rematch", "rematch"
MARKUP = "<img src=x onerror=alert(1)>"
# Most of this deck is Duels, so that every game has one, and is short.
DUELS = {
    "pack": {"id": "duels", "name": f"[bold]{MARKUP}"},
    "add": {"cards.duel.name": MARKUP},
    "change": {"cards.duel.text": "[bold]", "cards.duel.copies": ["QD"] * 150},
}
# Every move costs a browser's time, and with two lives each a whole game has half as many.
FRAIL = {"pack": {"id": "frail"}, "change": {"values.max_life.is": 2}}
# With all sets, random players can heal for a thousand moves. This holds them to about three hundred.
FEVER = {
    "pack": {"id": "fever"},
    "rules": {"fever": {"text": "Each turn costs a life.", "after": "end_turn you", "do": "damage you from nobody"}},
}


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("browser")
    for pack in DUELS, FRAIL, FEVER:
        (folder / f"{pack['pack']['id']}.yaml").write_text(json.dumps(pack))
    packs = *sorted(folder.glob("*.yaml")), ROOT / "examples/dusty-trails", ROOT / "examples/undertaker"
    with server(folder / "tables.sqlite", *(f"--with={pack}" for pack in packs)) as process:
        yield process


def finished_game(running, visitor):
    with Client(running) as client:
        return Game.restore(client.call("table.save", table=visitor.table)["save"])


def open_decision(client, table, tokens):
    player = client.call("table.view", table=table)["waiting"]
    return player and client.call("table.view", table=table, token=tokens[player])["decision"]


def answer(client, table, tokens, decision, move):
    client.call("table.choose", table=table, token=tokens[decision["player"]], decision=decision["number"], move=move)


def assert_shows_the_result(visitor, game):
    page, names = visitor.page, game.rules.catalogue(visitor.page.get_attribute("html", "lang"))["cards"]
    seated = [each["name"] for each in game.view()["players"]]  # a card can make players change seats
    roles = [name + names[seat(game.view(name), name)["role"]]["name"] for name in seated]
    expect(page.locator(".roles li")).to_have_text(roles)
    assert sorted(page.locator(".roles .has-won b").all_text_contents()) == sorted(game.winners)


def assert_was_told_only_his_own(visitor, game, player):
    """Before the end, a frame is an update of his own, or a result that holds nothing of the game."""
    views, events = {json.dumps(each.view(player)) for each in game.replay()}, game.events(player)
    assert visitor.updates()[-1]["view"]["over"]
    for update in (each for each in visitor.updates() if each["view"]):
        assert json.dumps(update["view"]) in views
        assert all(event == events[event["number"]] for event in update["events"])
        assert set(update) == {"table", "view", "events", "seats", "problem", "label", *STATE}
        # The rest holds the frames to the engine's own view; this does not take its word.
        rivals = [each for each in update["view"]["players"] if each["name"] != player and each["counters"]["life"] > 0]
        assert update["view"]["over"] or {each["role"] for each in rivals} <= {None, "sheriff"}
        assert update["view"]["decision"] is None or update["view"]["decision"]["player"] == player
    harmless = [
        {"table", "host_token", "players", "invitation"},
        {"table", "player", "token"},
        {"seats"},
        {"decision"},
        set(),
    ]
    for result in visitor.results():
        if isinstance(result, list):  # of `server.tables`
            assert all(set(each) == {"table", "players", "over", "touched", "latest"} for each in result)
        else:
            assert "view" in result or "languages" in result or set(result) in harmless
        assert "token" not in result or result["player"] == player


@pytest.mark.slow
def test_one_person_plays_bots_and_steps_through_the_replay(visit, running):
    ann = visit()
    ann.start(4, names=["Ann"])
    ann.play_to_the_end(random.Random(1))
    game, page = finished_game(running, ann), ann.page
    assert_shows_the_result(ann, game)
    told = [event["text"] for event in game.events("Ann") if event["text"]]
    assert page.locator(".lines p").all_text_contents() == told

    page.get_by_role("button", name="Replay").click()
    expect(page.locator(".prompt")).to_contain_text("Step 1 of")
    first = next(game.replay())
    dealt = sum(each["zones"]["hand"]["count"] for each in first.view()["players"])
    expect(page.locator(".known-hand .chip")).to_have_count(dealt)
    lines = page.locator(".lines p").count()
    page.get_by_role("button", name="Next").click()
    expect(page.locator(".lines p").nth(lines)).to_have_text(told[lines])
    page.get_by_role("slider").press("End")
    expect(page.locator(".lines p")).to_have_count(len(told))
    page.get_by_role("button", name="Back to the result").click()
    assert_shows_the_result(ann, game)


@pytest.mark.slow
def test_two_browsers_share_a_table_keep_their_secrets_and_survive_a_reload_in_a_duel(visit, running):
    host, chance, reloaded = visit(), random.Random(2), False
    expect(host.page.locator(".packs")).to_contain_text(f"[bold]{MARKUP}")
    host.start(4, packs=["duels"], names=[MARKUP], friends=1)
    friend = visit(host.link_for("Friends"))
    friend.sit("[bold]")
    host.page.get_by_role("button", name="Invite").click()
    spectator = visit(host.link_for("Spectators"))
    host.page.keyboard.press("Escape")
    host.page.get_by_role("button", name="Deal the cards").click()
    for visitor in host, friend:
        expect(visitor.page.locator(".plate .name").filter(has_text=re.compile("img|bold"))).to_have_count(2)
    while asked := whoever_is_asked(host, friend):
        page = asked.page
        if not reloaded and page.locator(".cause").text_content().startswith(f"{MARKUP} from "):
            before = page.locator(".question").text_content(), page.locator(".hand .card").all_text_contents()
            page.reload()
            expect(page.locator(".question")).to_have_text(before[0])
            assert page.locator(".hand .card").all_text_contents() == before[1]
            reloaded = True
        duels = page.locator(".dock", has_text="or end your turn").locator(".hand .playable", has_text=MARKUP)
        if not reloaded and duels.count():
            expect(duels.first.locator(".text")).to_have_text("[bold]")
            asked.play_on(MARKUP, "[bold]" if asked is host else MARKUP)  # left to chance, a game might spare them both
        else:
            asked.move(chance)
    assert reloaded
    game = finished_game(running, host)
    for visitor, player in [(host, MARKUP), (friend, "[bold]"), (spectator, None)]:
        assert_shows_the_result(visitor, game)
        assert_was_told_only_his_own(visitor, game, player)
        expect(visitor.page.locator(".lines")).to_contain_text(f"plays {MARKUP} Q♦")
        assert visitor.page.locator("main img").count() == 0
        assert not any(each["token"] in visitor.page.url for each in visitor.results() if "token" in each)


@pytest.mark.slow
def test_eight_play_with_all_sets(visit, running):
    ann = visit()
    ann.start(8, packs={*SETS, "frail", "fever"} - {"event-deck"})
    for zone in "Shop", "Stations", "Feats":
        expect(ann.page.get_by_role("region", name=zone, exact=True).locator(".chip").first).to_be_visible()
    ann.play_to_the_end(random.Random(3))
    game = finished_game(running, ann)
    assert set(SETS) <= set(game.rules.packs)
    assert_shows_the_result(ann, game)


@pytest.mark.slow
def test_the_fan_pack_is_played_by_touch_on_a_phone_in_portuguese(visit, running):
    ana = visit(viewport=PHONE, locale="pt-BR", has_touch=True)
    ana.start(4, packs=["dusty-trails", "frail"])
    expect(ana.page.locator(".log")).to_contain_text("Histórico")
    assert ana.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    ana.play_to_the_end(random.Random(4), "tap")
    game = finished_game(running, ana)
    assert "dusty-trails" in game.rules.packs
    assert_shows_the_result(ana, game)
    for lang in "pt-BR", "en":
        ana.page.select_option("#language", lang)
        expect(ana.page.locator(".lines p").last).to_have_text(
            [event["text"] for event in game.events(lang=lang) if event["text"]][-1]
        )


def test_the_undertaker_sees_his_goal_and_wins_at_the_fourth_elimination(visit, running):
    with Client(running, checked=False) as client:
        table, tokens = client.open_table(7, packs=["undertaker", "duels", "frail"])
        roles = {
            name: seat(client.call("table.view", table=table, token=tokens[name]), name)["role"] for name in tokens
        }
        [undertaker] = [name for name in roles if roles[name] == "undertaker"]
        doomed = [name for name in roles if roles[name] in ("outlaw", "deputy")]
        visitor = visit()
        visitor.take_seat(table, undertaker, tokens[undertaker])
        page = visitor.page
        expect(page.locator(".reminders")).to_contain_text("Undertaker: You win alone")
        page.get_by_role("button", name="How to play").click()
        expect(page.get_by_role("dialog")).to_contain_text("Undertaker")
        page.keyboard.press("Escape")

        # Everybody challenges the four doomed, who never fight back.
        while decision := open_decision(client, table, tokens):
            duels = [
                option
                for option in decision["options"]
                if option.get("target") in doomed and option.get("card", {}).get("id") == "duel"
            ]
            if decision["player"] != undertaker:
                answer(client, table, tokens, decision, duels[0]["sentence"] if duels else decision["default"])
                continue
            page.wait_for_selector(f".question[data-key='{decision['number']}']")
            if duels:
                visitor.play_on(MARKUP, duels[0]["target"])
            elif page.locator(".decline").count():
                visitor.press(page.locator(".decline"))
            else:
                visitor.move(random.Random(6))
            until(lambda decision=decision: open_decision(client, table, tokens) != decision, page)
    expect(page.locator(".prompt")).to_have_text("You win!")
    expect(page.locator(".roles .has-won")).to_have_text([f"{undertaker}Undertaker"])


@pytest.mark.slow
def test_a_game_is_played_by_keyboard_alone(visit, running):
    ann, chance = visit(motion="no-preference"), random.Random(5)  # so that one game runs the animations too
    ann.start(4, packs=["duels", "frail"])
    while ann.is_asked():
        for key in ["ArrowRight"] * chance.randint(1, 3) + ["Enter"]:
            ann.page.keyboard.press(key)
    assert_shows_the_result(ann, finished_game(running, ann))


@pytest.mark.slow
def test_eight_seats_fit_the_screen_and_a_double_click_on_cancel_keeps_the_turn(visit, running):
    with Client(running, checked=False) as client:
        table, tokens = client.open_table(8, packs=["dodge-city", "duels"])
        while (decision := open_decision(client, table, tokens))["prompt"]["key"] != "play_phase":
            answer(client, table, tokens, decision, decision["default"])
        visitor = visit()
        visitor.take_seat(table, decision["player"], tokens[decision["player"]])
        page, question = visitor.page, visitor.question()
        for place in page.locator(".ring .seat").all():
            expect(place).to_be_in_viewport(ratio=0.99)
        page.locator(".hand .playable").first.click()
        page.dblclick(".cancel")
        expect(page.locator(f"{question} .decline")).to_be_visible()


@pytest.mark.slow
def test_the_form_offers_the_sizes_of_the_chosen_packs(visit):
    page = visit().page
    sizes = page.locator("[name=size] option")
    page.uncheck("[value=dusty-trails]")
    page.uncheck("[value=undertaker]")
    expect(sizes).to_have_text(list("4567"))
    page.check("[value=dodge-city]")
    expect(sizes).to_have_text(list("345678"))
    page.select_option("[name=size]", "8")
    page.uncheck("[value=dodge-city]")
    expect(page.locator(".seat-row")).to_have_count(7)
    assert page.locator("[value=event-deck]").count() == 0
    page.locator(".seat-row input").first.fill("Boone")
    page.click("[type=submit]")
    expect(page.get_by_role("alert")).to_contain_text("a name of its own")


@pytest.mark.slow
def test_a_dropped_connection_returns_to_the_seat(browser, tmp_path):
    with server(tmp_path / "db") as first:
        ann = Visitor(browser, first.url)
        with Client(first) as client:
            table, tokens = client.open_table(["Jo", "Al", "Bo", "Cy"])
        ann.take_seat(table, "Jo", tokens["Jo"])
        hand = ann.page.locator(".hand .card").all_text_contents()
    expect(ann.page.get_by_role("alert")).to_contain_text("No connection")
    ann.frames.clear()
    with server(tmp_path / "db", "--port", re.search(r":(\d+)/", first.url)[1]):
        expect(ann.page.get_by_role("alert")).to_be_hidden()
        until(ann.updates, ann.page)
        assert ann.updates()[0]["view"]["viewer"] == "Jo"
        assert ann.page.locator(".hand .card").all_text_contents() == hand != []
        ann.context.close()


@pytest.mark.slow
def test_auto_pass_answers_only_when_passing_is_the_only_option(visit, running):
    with Client(running, checked=False) as client:
        table, tokens = client.open_table(packs=["duels"])
        visitor = visit()
        page = visitor.page
        page.clock.install()
        visitor.take_seat(table, "p1", tokens["p1"])
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)
        page.get_by_label("Auto-pass").check()

        had_a_choice = was_passed_for = False
        while not (had_a_choice and was_passed_for):
            decision = open_decision(client, table, tokens)
            options = decision["options"]
            if decision["player"] == "p1":
                question = page.locator(f".question[data-key='{decision['number']}']")
                until(lambda question=question: page.clock.run_for(16) or question.is_visible(), page)
                page.clock.fast_forward(10_000)
                if [each["verb"] for each in options] == ["pass"]:
                    until(lambda decision=decision: open_decision(client, table, tokens) != decision, page)
                    was_passed_for = True
                    continue
                expect(question).to_be_visible()
                had_a_choice = True
            # The others challenge p1, who spends his answers until he has none.
            wanted = [each for each in options if each["sentence"].endswith("QD on p1") and not was_passed_for]
            wanted += [each for each in options if each["verb"] == "discard" and decision["player"] == "p1"]
            answer(client, table, tokens, decision, wanted[0]["sentence"] if wanted else decision["default"])


@pytest.mark.slow
def test_both_languages_have_the_same_words(visit):
    page = visit().page
    english, portuguese = (
        {key: sorted(re.findall(r"{\w+}", text)) for key, text in page.evaluate(words).items()}
        for words in (f"import('./words-{lang}.js').then((words) => words.default)" for lang in ("en", "pt-BR"))
    )
    assert english == portuguese != {}

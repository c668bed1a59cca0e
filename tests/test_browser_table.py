"""The browser table explains itself, forgives slips, and locks nobody out."""

import asyncio
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from bang_engine import from_scenario
from bang_engine.hosting.executor import InlineExecutor
from bang_engine.hosting.seating import Seat, Seating
from bang_engine.hosting.storage.store import Store, StoredTable
from bang_engine.hosting.tokens import hashed
from browsing import CHROMIUM, PHONE, REMEMBER, Visitor
from helpers import ROOT, SETS, rules
from serving import Client, server

AXE = ROOT / "node_modules/axe-core/axe.min.js"
SIDEWAYS, TINY = {"width": 667, "height": 375}, {"width": 320, "height": 568}
NAMES = "ann", "bob", "cat", "dan", "eve"
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CHROMIUM, reason="needs Chromium: apt-get install chromium")]


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    database = tmp_path_factory.mktemp("table") / "tables.sqlite"
    with server(database, "--idle-after", 1) as process:
        process.database = database
        yield process


async def store_table(database, table, game, seating):
    with closing(Store(database, InlineExecutor())) as store:
        start = next(game.replay())
        await store.create(table, StoredTable(start, seating))
        await store.update(table, start, game)


@pytest.fixture
def seated(visit, running):
    """Ann's browser at an arranged table. Each seat's token is its name, and the others are bots."""

    def arrange(packs=(), moves=(), people=("ann",), scenario=None, **settings):
        players = {name: settings.pop(name, {}) for name in NAMES}
        game = from_scenario({"players": players, **(scenario or {})}, rules=rules(*packs))
        for move in moves:
            game.choose(move)
        while moves and game.decision and game.decision.options[0].verb == "pass":
            game.choose(game.decision.default)
        seats = {name: Seat(token=hashed(name)) if name in people else Seat(bot="random") for name in NAMES}
        table = f"t{time.monotonic_ns()}"
        seating = Seating(hashed("host"), 0, seats, invitation=hashed("invitation"))
        with ThreadPoolExecutor() as thread:  # Playwright runs an event loop in this one
            thread.submit(asyncio.run, store_table(running.database, table, game, seating)).result()
        visitor = visit(**settings)
        visitor.take_seat(table, "ann", "ann")
        return visitor

    return arrange


def card(visitor, name):
    return visitor.page.locator(".hand .card", has=visitor.page.locator(".name", has_text=name))


def place(visitor, name):
    return visitor.page.locator(f".seat[data-player={name}]")


def assert_is_accessible(page):
    if not AXE.exists():
        pytest.skip("needs axe-core: npm install")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run().then((result) => result.violations)")
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    assert [(each["id"], [node["html"][:150] for node in each["nodes"][:3]]) for each in serious] == []


def test_a_seat_or_a_card_says_why_not(seated):
    ann = seated(ann={"hand": ["bang", "bang", "missed"]}, people=NAMES, viewport=PHONE, has_touch=True)
    page, why = ann.page, ann.page.locator("#why")
    card(ann, "BANG!").first.tap()
    place(ann, "cat").locator(".plate").tap()
    expect(why).to_contain_text("cat is at distance 2; your reach is 1")
    expect(why).to_be_in_viewport(ratio=1)
    card(ann, "Missed!").tap()
    expect(why).to_contain_text("This is not the moment for Missed!.")
    assert_is_accessible(page)
    why.get_by_role("button", name="Read the card").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Brown: ")


def test_what_was_done_to_me_is_in_view_on_a_phone_and_so_is_being_out(seated):
    table = {"scenario": {"turn": "eve", "deck": ["missed/2S"]}, "moves": ["eve ends turn"], "people": NAMES}
    ann = seated(ann={"table": ["dynamite"]}, viewport=PHONE, **table)
    expect(ann.page.locator(".to-me")).to_contain_text("ann loses 3 life (Dynamite).")
    expect(ann.page.locator(".to-me")).to_be_in_viewport(ratio=1)
    out = seated(ann={"table": ["dynamite"], "life": 1, "role": "outlaw"}, bob={"role": "sheriff"}, **table)
    expect(out.page.locator(".waiting")).to_contain_text("You are eliminated.")
    out.page.get_by_role("link", name="Leave").click()
    out.page.get_by_role("button", name="Leave for now").click()
    expect(out.page.locator(".start")).to_be_visible()


def test_a_card_for_sale_glows_and_is_bought_from_itself_at_a_price_that_is_shown(seated):
    ann = seated(["gold-rush"], ann={"gold": 4}, scenario={"shop": ["pickaxe"]})
    ann.page.locator(".zone .playable", has_text="Pickaxe").click()
    ann.page.get_by_role("button", name="Use Buy on Pickaxe (Gold -4)").click()
    expect(place(ann, "ann")).to_contain_text("Pickaxe")


def test_railcars_stand_at_their_stations(seated):
    line = {"stations": ["frisco", "dodgeville", "catico", "yooma"], "train": ["mail-car", "caboose"]}
    ann = seated(["great-train-robbery"], ann={"hand": ["missed"]}, scenario=line | {"train_position": 2})
    stops = ann.page.locator(".track li")
    expect(stops.filter(has_text="Dodgeville")).to_contain_text(["Mail Car"])
    expect(stops.filter(has_text="Dodgeville")).to_contain_text("Discard a Missed!.")
    expect(stops.filter(has_text="Frisco")).to_contain_text("Caboose")
    expect(stops.last).to_have_text("End of the line")
    expect(stops.locator(".playable", has_text="Mail Car")).to_be_visible()


def test_a_play_is_taken_back_while_it_is_paid_for(seated):
    ann = seated(["dodge-city"], ann={"hand": ["springfield", "beer", "duel"]})
    ann.play_on("Springfield", "cat")
    ann.press(ann.page.get_by_role("button", name="Take back"))
    expect(ann.page.locator(".prompt")).to_contain_text("Play a card")
    expect(ann.page.locator(".hand .card")).to_have_count(3)


@pytest.mark.parametrize("how", ["click", "tap"])
def test_a_double_click_or_tap_makes_no_second_choice(seated, how):
    ann = seated(
        ann={"hand": ["cat-balou"]}, bob={"hand": ["bang"], "table": ["barrel"]}, viewport=PHONE, has_touch=True
    )
    page = ann.page

    def twice(control):
        box = control.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if how == "click":
            return page.mouse.dblclick(x, y, delay=60)
        page.clock.set_fixed_time(time.time())  # or a slow machine would make two taps of it
        page.touchscreen.tap(x, y)
        page.touchscreen.tap(x, y)
        return page.clock.set_system_time(time.time())

    ann.press(card(ann, "Cat Balou"), how)
    twice(page.locator(".cancel"))
    expect(page.locator(".prompt")).to_contain_text("Play a card")
    ann.press(card(ann, "Cat Balou"), how)
    twice(page.locator(".answer", has_text="bob"))
    expect(page.locator(".prompt")).to_contain_text("Choose a card")
    expect(place(ann, "bob").locator(".backs")).to_have_text("Hand 1")


def test_enter_twice_jails_another_and_not_oneself(seated):
    ann = seated(ann={"hand": ["jail"], "role": "outlaw"}, eve={"role": "sheriff"}, scenario={"turn": "ann"})
    expect(card(ann, "Jail")).to_be_focused()
    for _ in range(2):
        ann.page.keyboard.press("Enter")
    expect(place(ann, "bob")).to_contain_text("Jail")


def test_with_panic_picked_a_click_on_a_card_takes_it(seated):
    ann = seated(ann={"hand": ["panic"]}, bob={"hand": ["bang"], "table": ["barrel", "scope"]})
    card(ann, "Panic!").click()
    place(ann, "bob").locator(".chip", has_text="Barrel").click()
    expect(card(ann, "Barrel")).to_be_visible()


@pytest.mark.parametrize("viewport", [SIDEWAYS, TINY], ids=["sideways", "tiny"])
def test_on_a_small_screen_the_question_and_the_hand_are_in_view(seated, viewport):
    hand = ["bang", "duel", "jail", "missed", "beer", "stagecoach/9S", "stagecoach/9S", "barrel"]
    ann = seated(ann={"hand": hand}, viewport=viewport, has_touch=True)
    page, coaches = ann.page, card(ann, "Stagecoach")
    for part in page.locator(".prompt"), page.locator(".decline"), page.locator(".hand .card").first:
        expect(part).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == viewport["width"]
    coaches.last.tap()
    expect(page.locator(".hand .selected")).to_have_count(1)
    scrolled = page.locator(".hand").evaluate("hand => hand.scrollLeft")
    expect(page.locator(".answer")).to_be_in_viewport(ratio=0.99)
    ann.press(page.locator(".answer"), "tap")
    expect(coaches).to_have_count(1)
    assert page.locator(".hand").evaluate("hand => hand.scrollLeft") == scrolled > 0


def test_with_all_sets_at_seven_seats_nothing_is_cut_off_and_help_teaches_each(visit, running):
    with Client(running, checked=False) as client:
        table, tokens = client.open_table(7, packs=[*SETS])
    ann = visit()
    ann.take_seat(table, "p1", tokens["p1"])
    page = ann.page
    for chip in page.locator(".felt .chip").all():
        expect(chip).to_be_in_viewport(ratio=0.99)
    assert_is_accessible(page)
    page.get_by_role("button", name="How to play").click()
    for text in "hand limit", "distance 1", "Gold Rush", "fame tokens", "green card":
        expect(page.get_by_role("dialog")).to_contain_text(text)
    assert_is_accessible(page)


def test_friends_arrive_in_the_lobby_talk_and_play_and_a_freed_seat_gets_a_new_link(visit):
    host = visit()
    host.start(4, names=["Ann"], friends=2)
    page = host.page
    expect(page.locator(".lobby")).to_contain_text("bang serve --host 0.0.0.0")
    bob = visit(link := host.link_for("Friends"), viewport=PHONE)
    expect(bob.page.get_by_role("dialog")).to_contain_text("Take a seat at this table?")
    expect(page.locator(".invitation", has_text="not here yet")).to_have_count(2)
    assert_is_accessible(bob.page)
    bob.sit("Bob")
    assert "invitation" not in bob.page.url
    expect(page.locator(".invitation", has_text="Bob")).to_contain_text("at the table")
    bob.page.get_by_role("textbox", name="Table talk").fill("<b>howdy</b>")
    bob.page.keyboard.press("Enter")
    expect(page.locator(".talk p")).to_have_text(["Ann has sat down.", "Bob has sat down.", "Bob: <b>howdy</b>"])
    assert_is_accessible(page)

    page.get_by_role("button", name="Deal the cards").click()
    expect(bob.page.locator(".hand .card").first).to_be_visible()
    late = visit(link)
    late.sit()
    expect(late.page.locator(".own .seat")).to_contain_text("Corayou")

    page.get_by_role("button", name="Invite").click()
    spectator = visit(host.link_for("Spectators"))
    expect(spectator.page.locator(".hand")).to_have_text("You are watching.")
    page.locator(".invitation", has_text="Bob").get_by_role("button", name="Free the seat").click()
    host.press(page.get_by_role("button", name="Free the seat"))
    expect(bob.page.get_by_role("alert")).to_contain_text("The host has freed your seat.")
    spectator.page.goto("about:blank")
    spectator.page.goto(host.link_for("Bob"))
    spectator.sit()
    expect(spectator.page.locator(".own .seat")).to_contain_text("Bobyou")


def test_a_late_friend_says_which_seat_is_his_and_the_table_is_told(visit):
    host = visit()
    host.start(4, names=["Host", "Ana", "Bruno"], friends=2)
    link = host.link_for("Friends")
    host.page.locator(".invitation", has_text="Ana").wait_for()
    host.page.get_by_role("button", name="Deal the cards").click()
    host.page.locator(".game").wait_for()
    bruno = visit(link, viewport=PHONE)
    expect(bruno.page.get_by_label("Which seat is yours?")).to_have_value("")
    bruno.page.get_by_label("Which seat is yours?").select_option("Bruno")
    bruno.sit()
    expect(bruno.page.locator(".own .seat")).to_contain_text("Brunoyou")
    expect(host.page.locator(".talk")).to_contain_text("Somebody has sat down as Bruno")


def test_the_host_moves_to_another_device_and_the_front_page_remembers(visit):
    host = visit()
    host.start(6, packs=["dodge-city"], names=["Ann"], friends=1)
    page = host.page
    page.get_by_role("button", name="Invite").click()
    page.get_by_text("another device").click()
    phone = visit(host.link_for("Me"), viewport=PHONE)
    phone.sit()
    expect(phone.page.get_by_role("button", name="Deal the cards")).to_be_visible()
    assert "token" not in phone.page.url
    assert "host" not in urlsplit(phone.page.url).fragment

    page.keyboard.press("Escape")
    page.locator(".brand").click()
    page.get_by_role("button", name="Stay").click()
    assert "table=" in page.url
    page.locator(".brand").click()
    page.get_by_role("button", name="Leave for now").click()
    expect(page.locator("[name=size]")).to_have_value("6")
    expect(page.locator("[value=dodge-city]")).to_be_checked()
    assert_is_accessible(page)
    page.locator(".games a", has_text="Ann, Boone").click()
    expect(page.locator(".lobby")).to_contain_text("Annyou")

    phone.page.locator(".brand").click()
    phone.page.get_by_role("button", name="Close the table").click()
    expect(page.locator(".lobby")).to_contain_text("The host has closed this table.")
    expect(phone.page.locator("[type=submit]")).to_be_enabled()
    expect(phone.page.locator(".games")).to_have_count(0)


def test_an_idle_player_is_replaced_without_the_host_and_takes_his_seat_back(seated, visit):
    ann = seated(people=("ann", "bob"))
    bob = visit()
    bob.take_seat(ann.table, "bob", "bob")
    bob.page.get_by_role("button", name="Hand to a bot").click()
    ann.page.get_by_role("button", name="Take my seat back").click()
    expect(place(bob, "ann")).not_to_contain_text("Bot")


def test_a_rematch_goes_back_to_the_lobby_and_the_old_link_leads_there(seated, visit):
    roles = {"ann": {"hand": ["duel"], "role": "outlaw"}, "bob": {"life": 1, "role": "sheriff"}}
    ann = seated(**roles, scenario={"turn": "ann"}, moves=["ann plays duel on bob"], people=NAMES)
    bob, first = visit(), ann.table
    bob.take_seat(first, "bob", "bob")
    ann.press(ann.page.get_by_role("button", name="Rematch"))
    bob.page.get_by_role("button", name="Join the rematch").click()
    expect(ann.page.locator(".invitation", has_text="bob")).to_contain_text("at the table")
    expect(ann.page.locator(".invitation", has_text="cat")).to_contain_text("away")
    cat = visit()
    cat.page.evaluate(REMEMBER, [["seat", first, "cat"], "cat"])
    cat.page.goto(f"{cat.page.url}#table={first}&invitation=invitation")
    expect(cat.page.locator(".lobby")).to_contain_text("catyou")
    bob.page.get_by_role("button", name="Deal the cards").click()
    for visitor in ann, bob, cat:
        expect(visitor.page.locator(".own .life")).to_be_visible()
        expect(visitor.page.locator(".result")).to_have_count(0)
    assert ann.table == bob.table == cat.table != first


def test_the_timer_counts_down_on_the_page(visit, running):
    with Client(running) as client:
        table, tokens = client.open_table(timer=600)
    ann = visit()
    ann.take_seat(table, "p1", tokens["p1"])
    expect(ann.page.get_by_role("timer")).to_contain_text("59")


@contextmanager
def proxy(url):
    """On loopback. Once `cut` is set, the connections that it has go silent without closing."""
    cut, target = threading.Event(), urlsplit(url)

    def carry(source, sink, is_doomed):
        with suppress(OSError):
            while data := source.recv(65536):
                if not (is_doomed and cut.is_set()):
                    sink.sendall(data)

    def accept():
        with suppress(OSError):
            while True:
                near = sockets.enter_context(listener.accept()[0])
                far = sockets.enter_context(socket.create_connection((target.hostname, target.port)))
                for ends in (near, far), (far, near):
                    threading.Thread(target=carry, args=(*ends, not cut.is_set()), daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener, ExitStack() as sockets:
        threading.Thread(target=accept, daemon=True).start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/", cut


def test_a_silent_cut_is_noticed_within_15_seconds_and_play_resumes(browser, running):
    with Client(running) as client, proxy(running.url) as (url, cut):
        table, tokens = client.open_table()
        ann = Visitor(browser, url)
        ann.page.clock.install()
        ann.take_seat(table, "p1", tokens["p1"])
        ann.page.clock.pause_at(ann.page.evaluate("Date.now()") / 1000 + 1)
        cut.set()
        client.call("table.say", table=table, token=tokens["p2"], text="Are you there?")
        for _ in range(15_000 // 90):
            if not ann.page.get_by_role("alert").is_visible():
                ann.page.clock.run_for(90)  # less than it waits before it tries again
        assert "No connection" in ann.page.get_by_role("alert").text_content()
        ann.page.clock.resume()
        expect(ann.page.locator(".talk p:not(.announcement)")).to_have_text("p2: Are you there?")
        expect(ann.page.get_by_role("alert")).to_be_hidden()
        ann.context.close()


def test_a_refused_origin_says_so(browser, running):
    ann = Visitor(browser, url := running.url.replace("127.0.0.1", "table.localhost"))
    expect(ann.page.get_by_role("alert")).to_contain_text(f"--origin {url.rstrip('/')}")
    ann.context.close()

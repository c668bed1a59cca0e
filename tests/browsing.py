"""A person at the browser table: Chromium, driven only by clicks and keys."""

import json
import shutil
from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium")
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 844}
PATIENCE_MS = 60_000
MOST_MOVES = 3000
# The page keeps its tokens and preferences under keys of this form.
REMEMBER = "([key, value]) => localStorage.setItem(JSON.stringify(key), JSON.stringify(value))"
# Chromium draws its own toolbar as web pages, at two seconds' work for each window. Naming any feature replaces
# Playwright's list, so the later lines repeat what keeps the browser quiet and off the network.
UNWANTED_FEATURES = (
    "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton,"
    "AimEnabled,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding,PreconnectToSearch,SpareRendererForSitePerProcess"
)
FLAGS = ["--disable-gpu", "--disable-software-rasterizer", "--disable-quic", f"--disable-features={UNWANTED_FEATURES}"]


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        yield browser
        browser.close()


class Visitor:
    """One browser with its own storage. `faults` holds console errors, alerts and requests to other sites.

    Auto-pass starts off, so that the page makes no move between a look and a click.
    """

    def __init__(self, browser, url, viewport=DESKTOP, locale="en-US", motion="reduce", **settings):
        origin = "{0.scheme}://{0.netloc}".format(urlsplit(url))
        storage = {"origins": [{"origin": origin, "localStorage": [{"name": '["auto-pass"]', "value": "false"}]}]}
        self.context = browser.new_context(
            viewport=viewport, locale=locale, reduced_motion=motion, storage_state=storage, **settings
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = page = self.context.new_page()
        self.faults, self.frames, site = [], [], urlsplit(url).netloc
        page.on("console", lambda message: message.type == "error" and self.faults.append(message.text))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("dialog", lambda dialog: (self.faults.append(dialog.message), dialog.dismiss()))
        page.on(
            "request",
            lambda request: (
                urlsplit(request.url.removeprefix("blob:")).netloc != site and self.faults.append(request.url)
            ),
        )
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: self.frames.append(frame)))
        page.goto(url)

    @property
    def table(self):
        return parse_qs(urlsplit(self.page.url).fragment)["table"][0]

    def results(self):
        """What the server sent: the results of requests, and the updates."""
        return [message.get("result") or message.get("params") or {} for message in map(json.loads, self.frames)]

    def updates(self):
        return [each for each in self.results() if "seats" in each and "view" in each]

    def start(self, size, packs=(), names=(), friends=0, bot="random"):
        """Fills in the start form, in any language."""
        page = self.page
        expect(page.locator("[type=submit]")).to_be_enabled()
        page.locator(".packs details").evaluate("variants => variants.open = true")
        ticked = page.locator("[name=pack]:checked").evaluate_all("boxes => boxes.map(box => box.value)")
        for pack in sorted(set(ticked) ^ set(packs)):
            page.click(f"[name=pack][value={pack}]")
        expect(page.locator("[type=submit]")).to_be_enabled()
        for name, value in {"size": str(size), "bot": bot, "pace": "instant"}.items():
            page.select_option(f"[name={name}]", value)
        for seat, name in enumerate(names):
            page.locator(".seat-row input").nth(seat).fill(name)
        for seat in range(1, friends + 1):
            page.locator(".seat-row select").nth(seat).select_option("friend")
        page.click("[type=submit]")
        page.wait_for_selector(".lobby" if friends else ".game")

    def sit(self, name=None):
        """Answers the question that a link asks."""
        if name:
            self.page.get_by_label("Your name").fill(name)
        self.page.get_by_role("button", name="Sit down").click()
        expect(self.page.get_by_role("dialog")).to_be_hidden()

    def press(self, control, how="click"):
        """As a person would, who looks before he presses the same place again."""
        self.page.mouse.move(0, 0)
        getattr(control, how)()

    def link_for(self, name):
        return self.page.get_by_label(f"Link for {name}").last.input_value()

    def take_seat(self, table, player, token):
        """As if this browser had been the first to open the seat's link."""
        self.page.evaluate(REMEMBER, [["seat", table, player], token])
        self.page.goto(f"{self.page.url}#table={table}&seat={player}")
        self.page.wait_for_selector(".game")

    def is_asked(self):
        """Waits for a question or for the end of the game."""
        self.page.locator(".question, .result").wait_for()
        return self.page.locator(".question").is_visible()

    def question(self):
        """A selector for the open question, which stops matching once it is answered."""
        return f".question[data-key='{self.page.get_attribute('.question', 'data-key')}']"

    def move(self, chance, how="click"):
        """Answers the open question at random: a card or a button, and then a target if there is one."""
        question = self.question()
        for wanted in (".playable, .answer", ".target", ".answer"):
            choices = self.page.locator(f".game:has({question}) :is({wanted})")
            count = choices.count()
            if count:
                self.press(choices.nth(chance.randrange(count)), how)
        expect(self.page.locator(question)).to_have_count(0)

    def play_on(self, card, player):
        """Clicks a card in the hand, and then a marked seat."""
        self.press(self.page.locator(".hand .playable", has_text=card).first)
        self.page.locator(".plate.target", has_text=player).click()

    def play_to_the_end(self, chance, how="click"):
        for _ in range(MOST_MOVES):
            if not self.is_asked():
                return
            self.move(chance, how)
        raise AssertionError("The game does not end.")


def until(condition, page):
    """For what no one locator can wait for. The page's events arrive meanwhile."""
    for _ in range(PATIENCE_MS // 10):
        if condition():
            return
        page.wait_for_timeout(10)
    raise AssertionError("It never happened.")


def whoever_is_asked(*visitors):
    """Waits until one of them has a question; None once the game is over for all."""

    def showing(selector):
        return [visitor for visitor in visitors if visitor.page.locator(selector).is_visible()]

    until(lambda: showing(".question") or len(showing(".result")) == len(visitors), visitors[0].page)
    return next(iter(showing(".question")), None)

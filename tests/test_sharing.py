"""Finishing a pack: its images, its zip file and its print sheet."""

import io
import json
import re
import stat
import zipfile
from itertools import count

import pytest
from PIL import Image
from playwright.sync_api import expect

from bang_engine import Game, PackError, load
from browsing import CHROMIUM, Visitor
from serving import Client, server

PACK = """
    pack: {id: mine, version: "1.10", author: Ana, license: CC0-1.0, requires: dodge-city}
    cards:
      lasso: {type: brown, copies: [2H, 3H], text: Draw., flavor: Yee-haw!, image: art/laço.png, do: draw you}
    translations: {pt-BR: {cards: {lasso: {flavor: Irra!}}}}
"""
SCENARIO = """
    with: [..]
    scenarios:
      - name: It draws
        players: {ann: {role: sheriff, hand: [lasso]}, bob: {}}
        steps: [ann plays lasso, expect: {ann: {hand: 1}}]
"""


def png(size=(30, 20), kind="PNG"):
    Image.new("1" if size[0] > 1000 else "RGB", size, "red").save(content := io.BytesIO(), kind)
    return content.getvalue()


@pytest.fixture
def mine(write, tmp_path):
    write(PACK, "mine/pack.yaml")
    write(SCENARIO, "mine/scenarios/all.yaml")
    write("", "mine/art/laço.png").write_bytes(png())
    return tmp_path / "mine"


def test_a_zip_loads_wherever_its_folder_does(call_bang, mine, write, tmp_path):
    write("not for others", "mine/private.txt")
    assert "1 scenario passed. Made mine-1.10.zip" in call_bang("pack", "mine").stdout
    made, folder = tmp_path / "mine-1.10.zip", load(mine)
    assert zipfile.ZipFile(made).namelist() == ["mine/art/laço.png", "mine/pack.yaml", "mine/scenarios/all.yaml"]
    zipped = load(made)
    assert (zipped.fingerprint, zipped.catalogue("pt")) == (folder.fingerprint, folder.catalogue("pt"))
    card = zipped.catalogue("pt")["cards"]["lasso"]
    assert (card["flavor"], zipped.catalogue()["packs"]["mine"]["version"]) == ("Irra!", "1.10")
    assert zipped.image(card["image"]).startswith("data:image/webp;base64,UklGR")
    assert load(write("pack: {requires: mine-1.10.zip}")).packs[-2:] == ("mine", "pack")
    assert call_bang("test", made).stdout == "1 passed, 0 failed\n"


@pytest.mark.slow
def test_no_zip_is_made_of_a_pack_that_fails_or_leans_on_a_path(call_bang, mine, write, tmp_path):
    write(SCENARIO.replace("hand: 1", "hand: 2"), "mine/scenarios/all.yaml")
    assert "1 failed, so no file was made" in call_bang("pack", "mine").stdout
    write("words: {far: Far}", "other.yaml")
    write("pack: {requires: ../other.yaml}", "near/pack.yaml")
    assert "near/pack.yaml:1:18: There is no pack `../other.yaml`" in call_bang("pack", "near").stderr
    assert list(tmp_path.glob("*.zip")) == []


def link(name):
    member = zipfile.ZipInfo(name)
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize(
    ("members", "message"),
    [
        *(({name: b""}, "leads outside it") for name in ("../a.yaml", "/etc/a.yaml", "a\\..\\..\\b", "C:b.yaml")),
        ({link("art/b.png"): b"/etc/passwd"}, "leads outside it"),
        ({"big.yaml": bytes(2_000_001)}, "`big.yaml` in this zip file is larger than 2,000,000 bytes"),
        ({f"{each}.yaml": bytes(2_000_000) for each in range(26)}, "unpacks to more than 50,000,000 bytes"),
        ({f"{each}": b"" for each in range(2001)}, "more than 2,000 files"),
        ({f"{each:0900}": b"" for each in range(2500)}, "more than 2,000 files"),
        ({"art/laço.png": b"<svg onload=alert(1)>"}, "`art/laço.png` is not a whole PNG, JPEG or WebP image"),
        ({"art/laço.png": png((300, 300))[:-200]}, "is not a whole PNG"),
        ({"art/laço.png": png(kind="BMP")}, "is not a whole PNG"),
        ({"art/laço.png": png((9000, 8000))}, "has more than 70,000,000 pixels"),
        ({}, "is not a file in the pack"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_zip_is_refused(tmp_path, members, message):
    with zipfile.ZipFile(tmp_path / "bad.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in ({"pack.yaml": PACK} | members).items():
            archive.writestr(name, content)
    with pytest.raises(PackError, match=re.escape(message)):
        load(tmp_path / "bad.zip")


def test_a_cut_file_is_refused_and_a_zip_from_a_file_manager_loads(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "Mine.ZIP", "w") as archive:
        for name, content in {
            "My\\": "",
            "My/pack.yaml": PACK,
            "My\\art\\lac\u0327o.png": png(),
            "__MACOSX/._a.yaml": "\0",
        }.items():
            archive.writestr(name, content)
    assert load(path).image("mine/art/laço.png")
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(PackError, match="This zip file cannot be read"):
        load(path)


@pytest.mark.parametrize("image", ["../out.png", "link.png", "{}/out.png"])
def test_an_image_cannot_lie_outside_its_pack(write, tmp_path, image):
    (tmp_path / "out.png").write_bytes(png())
    write(f"change: {{cards.beer.image: {image.format(tmp_path)}}}".replace("change", "add"), "in/pack.yaml")
    (tmp_path / "in/link.png").symlink_to(tmp_path / "out.png")
    with pytest.raises(PackError, match=r"lies outside the pack|is not a file in the pack"):
        load(tmp_path / "in")


def test_a_save_needs_no_image(mine):
    saved = Game(load(mine), 4, 1).save()
    (mine / "art/laço.png").unlink()
    rules = Game.restore(saved).rules
    assert "iVBOR" not in json.dumps(json.loads(saved))
    assert rules.image(rules.catalogue()["cards"]["lasso"]["image"]) is None


def test_a_packs_own_properties_keep_those_names(write):
    text = """
        types: {sweet: {like: brown, has: {image: number, flavor: number}}}
        cards: {x: {type: sweet, copies: 1, image: 3, flavor: 2, do: draw you by this.image}}
    """
    card = load(write(text)).catalogue()["cards"]["x"]
    assert (card["image"], card["flavor"], card["properties"]) == (None, "", {"image": 3, "flavor": 2})


def test_a_draft_is_printed_but_is_in_no_game(call_bang, write, tmp_path):
    loaded = load(write("cards: {idea: {name: An Idea, text: Maybe.}}\ncharacters: {somebody: {text: Later.}}"))
    assert [each.message.split(":")[0] for each in loaded.warnings] == ["`idea` is a draft", "`somebody` is a draft"]
    assert Game(loaded, 5, 1).view("p1") == Game(load(), 5, 1).view("p1")
    assert call_bang("cards", "pack.yaml", "--print").stdout == "Wrote 2 cards to cards.html.\n"
    assert "<h2>An Idea</h2>" in (tmp_path / "cards.html").read_text()


@pytest.mark.slow
@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_the_table_shows_a_cards_image_and_flavor(mine, tmp_path, browser):
    loaded = load(mine)
    with server(tmp_path / "db", "--with", mine, "--trust") as running, Client(running) as client:
        table, tokens = client.open_table(
            seed=next(each for each in count() if "lasso" in str(Game(loaded, 4, each).view("p1")))
        )
        visitor = Visitor(browser, running.url)
        visitor.take_seat(table, "p1", tokens["p1"])
        card = visitor.page.locator(".hand .card", has_text="Yee-haw!").first
        expect(card.locator("img")).to_have_js_property("naturalWidth", 30)
        assert visitor.faults == []
        visitor.context.close()


OVERFLOWING = """cards => cards.filter((card) => {
    const [box, last] = [card.getBoundingClientRect(), card.lastElementChild.getBoundingClientRect()];
    return last.bottom > box.bottom - card.clientTop || card.scrollWidth > card.clientWidth || box.height > 315;
}).map((card) => card.innerText.slice(0, 30))"""


@pytest.mark.slow
@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_the_sheet_has_only_that_packs_cards_with_backs_and_clips_nothing(call_bang, mine, write, tmp_path, browser):
    assert call_bang("cards", "mine", "--print").stdout == "Wrote 2 cards to cards.html.\n"
    texts = ["W" * 2000, "MW " * 666, "漢字" * 1000, "🐎" * 700, "a\n" * 300, "Discard a card to draw two. " * 12]
    cards = {
        f"c{at}": {"name": each[:120], "text": each, "flavor": each[:400], "image": "art/laço.png"}
        for at, each in enumerate(texts)
    }
    cards |= {f"d{at}": {"text": each} for at, each in enumerate(texts)}
    write(json.dumps({"cards": cards}, ensure_ascii=False), "mine/long.yaml")
    call_bang("cards", "mine", "--print")
    page = browser.new_page()
    page.goto((tmp_path / "cards.html").as_uri())
    assert [page.locator(each).count() for each in ("article", "aside", "section svg")] == [14, 14, 2]
    assert page.locator("article, aside").evaluate_all(OVERFLOWING) == []
    front, back = (page.locator(each).first.bounding_box() for each in ("article", "aside"))
    assert front["x"] + back["x"] + back["width"] == pytest.approx(page.viewport_size["width"], abs=1)
    assert [len(re.findall(rb"/Type /Page\b", page.pdf(format=each))) for each in ("A4", "Letter")] == [4, 4]
    page.close()

"""A zip from a file manager, a file's name as macOS spells it, and a `#` in a text."""

import io
import json
import re
import textwrap
import unicodedata
import zipfile

import pytest
from PIL import Image

from bang_engine import Game, PackError, from_scenario, load
from bang_engine.api.rules import extended
from bang_engine.authoring.zips import zipped
from bang_engine.language.faults import Report
from bang_engine.language.source import Source
from bang_engine.packs.finder import parse_document
from bang_engine.packs.storage import DISK
from bang_engine.scenarios.files import scenarios_in
from helpers import ROOT, rules

SCREENSHOT = "Screenshot 2026-03-01 at 9.41.07\u202fAM.png"
CUT = "YAML reads this `#` as the start of a comment"


def png():
    content = io.BytesIO()
    Image.new("RGB", (30, 20), "red").save(content, "PNG")
    return content.getvalue()


def pack_naming(image):
    return f"pack: {{id: mine}}\ncards:\n  idea:\n    text: Later.\n    image: {image}\n"


def has_picture(path):
    loaded = load(path)
    return loaded.image(loaded.catalogue()["drafts"]["idea"]["image"]) is not None


def unmarked_zip(path, members, encoding):
    """`zipfile` would mark the names as UTF-8, so each is written as ASCII of its length and then replaced."""
    names = {}
    with zipfile.ZipFile(path, "w") as archive:
        for letter, (name, content) in zip("QWXYZ", members.items(), strict=False):
            stand_in = letter * len(name.encode(encoding))
            names[stand_in.encode()] = name.encode(encoding)
            archive.writestr(stand_in, content)
    content = path.read_bytes()
    for stand_in, name in names.items():
        content = content.replace(stand_in, name)
    path.write_bytes(content)
    return path


@pytest.mark.parametrize(
    ("folder", "stored", "encoding"),
    [
        ("Expansão", "ação.png", "cp850"),
        ("Café", "señor.png", "cp437"),
        ("Expansa\u0303o", "ac\u0327a\u0303o.png", "utf-8"),
        ("Mine", SCREENSHOT, "utf-8"),
    ],
)
def test_a_zip_from_windows_or_macos_loads(tmp_path, folder, stored, encoding):
    members = {f"{folder}/pack.yaml": pack_naming(unicodedata.normalize("NFC", stored)), f"{folder}/{stored}": png()}
    assert has_picture(unmarked_zip(tmp_path / "mine.zip", members, encoding))


def test_a_member_that_is_not_used_is_not_read(tmp_path):
    path = tmp_path / "mine.zip"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("pack.yaml", pack_naming("a.png"))
        archive.writestr("a.png", png() + bytes(3_000_000))
        archive.writestr("drawing.psd", b"layers" + bytes(3_000_000))
        archive.writestr("odd.bin", b"", zipfile.ZIP_BZIP2)
    path.write_bytes(path.read_bytes().replace(b"layers", b"broken"))  # reading it would fail its checksum
    assert has_picture(path)


@pytest.mark.parametrize(
    ("stored", "typed"),
    [
        (SCREENSHOT, SCREENSHOT),
        (SCREENSHOT, SCREENSHOT.replace("\u202f", " ")),
        ("Expansa\u0303o/lac\u0327o.png", "Expansão/laço.png"),
        ("lac\u0327o.png", "lac\u0327o.png"),
        ("Art/IMG_0001.PNG", "art\\img_0001.png"),
    ],
)
def test_a_picture_is_found_by_the_name_that_one_would_type(write, tmp_path, stored, typed):
    folder = write(pack_naming(typed), "mine/pack.yaml").parent
    write("", f"mine/{stored}").write_bytes(png())
    pack = load(folder).book.packs[-1]
    assert folder / stored in pack.files  # the studio follows these, and no output may replace one
    (tmp_path / "mine.zip").write_bytes(zipped(pack, folder, DISK))
    assert has_picture(tmp_path / "mine.zip")


def faults_in(text):
    report = Report()
    parse_document(Source("pack.yaml", text), report)
    return [each.message for each in report.diagnostics]


def test_a_pack_may_lie_several_folders_deep_in_its_zip(tmp_path):
    with zipfile.ZipFile(tmp_path / "deep.zip", "w") as archive:
        archive.writestr("Downloads/mine/pack.yaml", pack_naming("art/idea.png"))
        archive.writestr("Downloads/mine/art/idea.png", png())
    assert has_picture(tmp_path / "deep.zip")


def test_a_text_that_yaml_would_cut_is_refused_with_its_quotes(write):
    with pytest.raises(PackError) as refused:
        load(write("cards:\n  idea:\n    text: Draw card #1 of the deck.\n"))
    assert f"pack.yaml:3:21: {CUT}" in str(refused.value)
    [mended] = re.findall(r"`(text: .*?)`", str(refused.value))
    loaded = load(write(f"cards:\n  idea:\n    {mended}\n"))
    assert loaded.catalogue()["drafts"]["idea"]["text"] == "Draw card #1 of the deck."


@pytest.mark.parametrize(
    "text",
    [
        "cards:\n  a:\n    name: Colt #45",
        "cards:\n  a:\n    name: Colt # 45",
        "cards:\n  a:\n    name: #1 Fan",
        "cards:\n  a:\n    text: Draw two. #1 goes back.",
        "cards:\n  a:\n    text: Draw card  #1 of the deck.",
        "cards:\n  a:\n    text: Draw card # 1 from the deck.",
        "cards:\n  a:\n    text: Draw the # of cards shown",
        "cards:\n  a:\n    text: Draw a card,\n      and then card #2.",
        "cards:\n  a:\n    text: &same Draw card #1.",
        "cards:\n  a:\n    flavor: Yee-haw! #cowboy #life",
        "cards:\n  a:\n    image: art/card #1.png",
        "cards:\n  a:\n    abilities:\n      - text: Name a #tag and draw",
        "pack:\n  author: Team #7",
        "words:\n  first: Car #1",
        "prompts:\n  pick: Pick card #1.",
        "actions:\n  a:\n    tell: It was shot #2.",
        "translations:\n  pt-BR:\n    cards:\n      a: Carta #1",
        "change:\n  cards.beer.text: Drink #1.",
        "add:\n  words.first: Car #1",
    ],
)
def test_each_kind_of_text_is_guarded(text):
    assert [CUT in each for each in faults_in(text)] == [True]


def test_a_real_comment_is_left_alone():
    lines = [
        "text: Draw a card.  # as in the rule book",
        "text: Draw a card. # As in the rule book.",
        "text: Draw a card. #TODO",
        "text: Draw a card. #reword this later",
        "text: Draw a card  # and not two.",
        "text: Draw a card # TODO: reword",
        "name: Lasso # the good one",
        "name: Lasso   #12",
        "name: Lasso #",
        "name: Lasso in C#",
        "name: # none yet",
        'text: "Draw card #1." #2 would be too strong',
        "text: |\n      Draw card #1.",
        "copies: 2 #3 was too many",
        "do: draw you #1 is enough",
        "then: {text: Draw} #1",
    ]
    assert [line for line in lines if faults_in(f"cards:\n  a:\n    {line}\n")] == []
    files = [file for folder in ("rules", "cards", "examples") for file in (ROOT / folder).rglob("*.yaml")]
    commented = [text for file in files if re.search(r"\S +#", text := file.read_text(encoding="utf-8"))]
    assert len(commented) > 10
    assert [fault for text in commented for fault in faults_in(f"{text}\n# #1\n")] == []


@pytest.mark.parametrize(
    "text",
    ["cards: {a: {text: Draw card #1 of the deck.}}", "cards:\n  a:\n    text: Draw card #1 of\n      the deck."],
)
def test_a_hash_that_breaks_the_yaml_is_named(write, text):
    with pytest.raises(PackError, match=CUT):
        load(write(text))


def test_a_scenarios_name_is_guarded(write):
    file = write("scenarios:\n  - name: Shot #2 misses\n    players: {ann: {}, bob: {}}\n    steps: []\n")
    assert [CUT in fault.message for each in scenarios_in([file]) for fault in each.faults] == [True]


def test_a_value_that_is_set_keeps_its_hash():
    loaded = load(change={"cards.beer.text": "Drink #1 of the day."})
    assert loaded.catalogue()["cards"]["beer"]["text"] == "Drink #1 of the day."
    with pytest.raises(PackError, match=CUT):
        load(add={"cards.idea": "{text: Drink #1 of the day.}"})


def test_what_an_earlier_release_stored_with_a_cut_text_still_opens(tmp_path):
    text = "change:\n  cards.beer.text: Drink #1 of the day.\n"
    saved = Game(extended(rules(), "mine", text), 4, 1).save()
    assert "Drink #1" in json.dumps(json.loads(saved))
    assert Game.restore(saved).rules.catalogue()["cards"]["beer"]["text"] == "Drink"

    with zipfile.ZipFile(tmp_path / "stored.zip", "w") as archive:
        archive.writestr(zipfile.ZipInfo("mine/pack.yaml"), text)  # as `bang pack` of 0.2 wrote it
    assert load(tmp_path / "stored.zip").catalogue()["cards"]["beer"]["text"] == "Drink"

    with zipfile.ZipFile(tmp_path / "by-hand.zip", "w") as archive:
        archive.writestr("mine/pack.yaml", text)
    with pytest.raises(PackError, match=CUT):
        load(tmp_path / "by-hand.zip")


def test_the_stored_zip_of_0_2_shows_its_picture():
    loaded = load(ROOT / "tests/fixtures/format-2/illustrated-1.0.zip")
    assert loaded.image(loaded.catalogue()["cards"]["lasso"]["image"]).startswith("data:image/")


def test_a_zip_of_0_2_keeps_its_meaning_also_through_a_save(tmp_path):
    text = """
        counters: {guilty: {per: player, type: truth}}
        cards:
          spyglass: {type: blue, copies: 1, modify: distance from you, set: 1}
          tinker: {type: blue, copies: 1, after: play as blue by you, do: draw you}
          hush: {type: blue, copies: 1, forbid: play by you, if: play.name is duel}
          snoop: {type: brown, copies: 1, target: others, do: guilty of target = role of target is outlaw}
          blank: {type: blue, copies: 1, text: It does nothing.}
    """
    with zipfile.ZipFile(tmp_path / "stored.zip", "w") as archive:
        archive.writestr(zipfile.ZipInfo("mine/pack.yaml"), textwrap.dedent(text))
    players = {"ann": {"role": "sheriff", "hand": ["bang"]}, "bob": {"table": ["tinker", "barrel", "blank"]}}
    game = from_scenario({"players": players}, rules=load(tmp_path / "stored.zip"))
    game = Game.restore(game.save())
    for move in ("ann plays bang on bob", "bob uses barrel", "bob passes"):
        game.choose(move)
    assert game.view()["players"][1]["zones"]["hand"]["count"] == 1


def test_the_scenarios_in_a_zip_of_0_2_keep_their_cut_names(tmp_path):
    text = "scenarios:\n  - name: Shot #2 misses\n    players: {ann: {}, bob: {}}\n    steps: []\n"
    with zipfile.ZipFile(tmp_path / "stored.zip", "w") as archive:
        archive.writestr(zipfile.ZipInfo("mine/scenarios/all.yaml"), text)
    assert [(each.name, each.faults) for each in scenarios_in([tmp_path / "stored.zip"])] == [("Shot", ())]

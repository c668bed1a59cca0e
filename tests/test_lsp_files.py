"""Which files `bang lsp` serves, and how it follows them on the disk. The client here reports no changes of files."""

import json
import re
import shutil
import subprocess

import pytest
from PIL import Image

from editing import editor
from helpers import ROOT

SAMPLES = ROOT / "tests/data/editors"
HEADER = "pack: {id: mine}\n"
CARD = "cards: {lasso: {type: brown, copies: 1, do: grit of you += 1}}\n"
COUNTER = "counters: {grit: {per: player}}\n"
FAULTY = "cards: {rope: {type: brown, copies: 1, do: drw you}}\n"
SCENARIO = """
    with: [../mine]
    scenarios:
      - name: x
        players: {ann: {role: sheriff, hand: [lasso]}, bob: {}}
        steps: [ann plays lasso, expect: {ann: {grit: 1}}]
    """


@pytest.fixture(scope="module")
def started():
    with editor({"workspace": {"semanticTokens": {"refreshSupport": True}}}) as running:
        yield running


@pytest.fixture
def client(started):
    yield started
    started.close_all()


def samples(*folders):
    files = sorted(file for folder in folders for file in (SAMPLES / folder).glob("*.yaml"))
    return pytest.mark.parametrize("sample", files, ids=lambda file: file.stem)


def faults_on_opening(client, file, text=None):
    client.type(file, file.read_text() if text is None else text)
    return [fault["message"] for fault in client.next_faults(file)]


@pytest.mark.slow
@samples("foreign")
def test_it_is_silent_in_the_yaml_of_other_tools(client, write, sample):
    text = sample.read_text()
    file = write(text, sample.name)
    assert faults_on_opening(client, file) == []
    assert client.ask("textDocument/semanticTokens/full", textDocument={"uri": file.as_uri()})["data"] == []
    assert client.at("completion", file, text) == []
    assert client.at("hover", file, text[:2]) is None


@pytest.mark.slow
@samples("ours", "beginnings")
def test_it_finds_the_fault_in_a_file_that_stands_alone(client, write, sample):
    file = write(sample.read_text(), sample.name)
    assert faults_on_opening(client, file) != []


def test_every_file_of_the_built_in_packs_and_examples_would_be_known_by_itself():
    from bang_engine.authoring.editor.recognition import looks_ours

    files = [file for folder in ("cards", "rules", "examples") for file in (ROOT / folder).rglob("*.yaml")]
    unknown = [file.relative_to(ROOT).as_posix() for file in files if not looks_ours(file.read_text(encoding="utf-8"))]
    assert len(files) > 100
    assert unknown == ["rules/phrases.yaml"]  # it has only sentences, and is known by its folder


def test_each_sign_shows_in_its_example():
    signs = json.loads((ROOT / "interpreter/bang_engine/authoring/editor/signs.json").read_text())
    for sign in signs:
        key, _, body = sign["example"].partition(":")
        assert key in sign["under"]
        assert re.search(sign["pattern"], body)


@pytest.mark.slow
def test_keys_are_offered_from_the_first_lines_of_a_lone_file(client, write):
    text = "cards:\n  lasso:\n    co"
    client.type(file := write("", "lasso.yaml"), text)
    assert "copies" in {each["label"] for each in client.at("completion", file, text)}


@pytest.mark.slow
def test_another_tools_pack_yaml_makes_no_pack(client, write):
    header = write((SAMPLES / "foreign/stackstorm-pack.yaml").read_text())
    rule = write((SAMPLES / "foreign/stackstorm-rule.yaml").read_text(), "rules/on_push.yaml")
    assert faults_on_opening(client, header) == []
    assert faults_on_opening(client, rule) == []


@pytest.mark.slow
def test_a_pack_yaml_without_its_first_key_is_still_served_beside_cards(client, write):
    header = write("id: mine\nname: Mine\n")
    client.type(write(FAULTY, "cards.yaml"), FAULTY)
    client.wait_for_fault(header, "`id` is not a key here")


@pytest.mark.slow
@pytest.mark.parametrize("name", [".github/workflows/ci.yml", ".gitlab-ci.yml"])
def test_a_packs_hidden_files_are_not_a_part_of_it(client, write, name):
    write(HEADER)
    file = write("name: CI\n", name)
    client.type(file, "name: CI\nca")
    assert client.at("completion", file, "name: CI\nca") == []
    client.type(file, "name: CI\nrules: []\n")
    assert client.at("hover", file, "ru") is None


@pytest.mark.slow
@pytest.mark.parametrize("name", ["cards.yaml", "new folder/cards.yml"])
def test_a_new_file_of_a_pack_is_checked_and_its_siblings_see_it(client, write, tmp_path, name):
    header = write(HEADER + CARD)
    assert "grit" in faults_on_opening(client, header)[0]
    client.type(new := tmp_path / name, COUNTER + FAULTY)
    client.wait_for_fault(new, "drw")
    client.wait_until_sound(header)
    assert "grit" in {each["label"] for each in client.at("completion", new, "do: ")}


@pytest.mark.slow
def test_a_new_pack_yaml_gathers_its_folder(client, write, tmp_path):
    write(COUNTER, "counters.yaml")
    cards = write(CARD, "cards.yaml")
    assert "grit" in faults_on_opening(client, cards)[0]
    client.type(tmp_path / "pack.yaml", HEADER)
    client.wait_until_sound(cards)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["rope.yaml", "no folder yet/pack.yaml"])
def test_a_new_lone_file_is_checked(client, tmp_path, name):
    [fault] = faults_on_opening(client, tmp_path / name, FAULTY)
    assert "drw" in fault


@pytest.mark.slow
def test_a_new_file_keeps_its_faults_when_vs_code_saves_it(client, write, tmp_path):
    write(HEADER + COUNTER)
    file = tmp_path / "cards.yaml"
    untitled = file.as_uri().replace("file://", "untitled:")
    text = CARD.replace("+= 1", "+= lfe of you")
    document = {"uri": untitled, "version": 1, "languageId": "yaml", "text": text}
    client.send("textDocument/didOpen", {"textDocument": document})
    while untitled not in client.faults:
        client.receive()
    assert ["lfe" in fault["message"] for fault in client.faults[untitled]] == [True]

    client.type(write(text, file.name), text)
    client.send("textDocument/didClose", {"textDocument": {"uri": untitled}})
    while client.faults[untitled]:
        client.receive()
    assert ["lfe" in fault["message"] for fault in client.next_faults(file)] == [True]


@pytest.mark.slow
def test_a_sibling_is_added_changed_and_deleted(client, write):
    header = write(HEADER + CARD)
    assert "grit" in faults_on_opening(client, header)[0]
    sibling = write(COUNTER, "more/counters.yaml")
    client.wait_until_sound(header)
    sibling.write_text(COUNTER + FAULTY)
    client.wait_for_fault(sibling, "drw")
    sibling.unlink()
    client.wait_for_fault(header, "grit")
    client.wait_until_sound(sibling)


@pytest.mark.slow
def test_a_picture_is_added_spoilt_and_deleted(client, write, tmp_path):
    header = write("cards: {lasso: {type: brown, copies: 1, do: draw you, image: lasso.png}}")
    [missing] = faults_on_opening(client, header)
    Image.new("RGB", (8, 8)).save(picture := tmp_path / "lasso.png")
    client.wait_until_sound(header)
    picture.write_bytes(b"no picture")
    client.wait_for_fault(header, "PNG")
    picture.unlink()
    client.wait_for_fault(header, missing)


@pytest.mark.slow
def test_a_required_pack_comes_and_changes(client, write):
    header = write("pack: {id: mine, requires: [../theirs]}\n" + CARD, "mine/pack.yaml")
    assert "There is no pack" in faults_on_opening(client, header)[0]
    theirs = write(COUNTER, "theirs/pack.yaml")
    client.wait_until_sound(header)
    theirs.write_text(COUNTER.replace("grit", "sand"))
    client.wait_for_fault(header, "grit")


@pytest.mark.slow
def test_a_scenario_follows_its_pack(client, write):
    scenario = write(SCENARIO, "tests/all.yaml")
    assert "There is no pack" in faults_on_opening(client, scenario)[0]
    header = write(COUNTER + CARD, "mine/pack.yaml")
    client.wait_until_sound(scenario)
    header.write_text(COUNTER)
    client.wait_for_fault(scenario, "lasso")


@pytest.mark.slow
def test_a_checkout_makes_a_pack_and_takes_it_away(client, write, tmp_path):
    def git(*arguments):
        identity = "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"
        subprocess.run(["git", *identity, *arguments], cwd=tmp_path, check=True, capture_output=True)

    cards = write(CARD, "cards.yaml")
    git("init", "-b", "lone")
    git("add", ".")
    git("commit", "-m", "Add a card")
    git("checkout", "-b", "pack")
    write(HEADER + COUNTER)
    sibling = write(FAULTY, "rope.yaml")
    git("add", ".")
    git("commit", "-m", "Make a pack")

    assert faults_on_opening(client, cards) == []
    client.wait_for_fault(sibling, "drw")
    git("checkout", "lone")
    client.wait_for_fault(cards, "grit")
    client.wait_until_sound(sibling)
    git("checkout", "pack")
    client.wait_until_sound(cards)


@pytest.mark.slow
def test_colours_and_hover_follow_the_disk(client, write):
    sibling = write(COUNTER, "more/counters.yaml")
    header = write(HEADER + CARD)
    assert faults_on_opening(client, header) == []
    assert client.at("hover", header, "gri")
    shutil.rmtree(sibling.parent)
    while client.receive().get("method") != "workspace/semanticTokens/refresh":
        pass
    assert client.at("hover", header, "gri") is None


def test_the_manuals_emacs_line_waits_for_eglot():
    """`eglot-server-programs` does not exist until Eglot is loaded, which is after the init file has run."""
    [lines] = re.findall(r"```lisp\n(.*?)```", (ROOT / "docs/editors.md").read_text(encoding="utf-8"), re.S)
    assert " ".join(lines.split()).startswith("(with-eval-after-load 'eglot (add-to-list 'eglot-server-programs ")
    assert lines.count("(") == lines.count(")")

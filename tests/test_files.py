"""No file of the user's is lost, overwritten or misread."""

import json
import os
import resource
import subprocess
import sys

import pytest

from bang_engine import PackError, load

PACK = "change: {cards.stagecoach.do: draw you by 3}\n"
CARD = "cards: {tonic: {type: brown, copies: 1, do: heal you}}\n"
SCENARIOS = "scenarios: [{name: One, players: {ann: {role: sheriff}, bob: {}}, steps: [expect: {turn: ann}]}]\n"
QUICK = ("--bots", "random", "--games", 20, "--seed", 1)


def contents(folder):
    return {each.relative_to(folder).as_posix(): each.read_bytes() for each in folder.rglob("*") if each.is_file()}


@pytest.mark.parametrize(
    "arguments",
    [
        ["simulate", *QUICK, "--with", "mine.yaml", "--csv", "mine.yaml"],
        ["simulate", *QUICK, "--with", "mine.yaml", "--html", "link"],
        ["compare", *QUICK, "folder", "--csv", "folder/../folder/pack.yaml"],
        ["sweep", "cards.bang.limit", 2, *QUICK, "--with", "folder", "--csv", "mine.yaml"],
        ["simulate", *QUICK, "--bots", "meek:Meek", "--csv", "meek.py"],
        ["simulate", *QUICK, "--csv", "both", "--html", "both"],
        ["cards", "folder", "--print", "--out", "mine.yaml"],
    ],
    ids=lambda each: " ".join(map(str, [each[0], *each[-2:]])),
)
def test_an_output_never_replaces_an_input(call_bang, write, tmp_path, arguments):
    (tmp_path / "link").symlink_to(write(PACK, "mine.yaml"))
    write(f"pack: {{requires: ../mine.yaml}}\n{CARD}", "folder/pack.yaml")
    write(
        "class Meek:\n  def __init__(self, *_): pass\n  def choose(self, seat): return seat.decision.default", "meek.py"
    )
    before, done = contents(tmp_path), call_bang(*arguments)
    assert (done.returncode, "also uses that file" in done.stderr) == (2, True)
    assert {name: text for name, text in contents(tmp_path).items() if "__pycache__" not in name} == before


def test_a_run_that_fails_leaves_the_old_files(call_bang, write, tmp_path):
    write("old rows", "games.csv"), write("old page", "report.html")
    before, endless = contents(tmp_path), "actions.set_up.do=while true do nothing"
    assert (
        call_bang("simulate", *QUICK, "--set", endless, "--csv", "games.csv", "--html", "report.html").returncode == 1
    )
    assert contents(tmp_path) == before


@pytest.mark.slow
def test_a_named_file_is_replaced_through_its_link_and_keeps_its_mode(bang, write, tmp_path):
    (tmp_path / "link").symlink_to(rows := write("old", "games.csv"))
    rows.chmod(0o640)
    assert bang("simulate", *QUICK, "--csv", "link").returncode == 0
    assert (len(rows.read_text().splitlines()), rows.stat().st_mode & 0o777) == (21, 0o640)
    assert bang("simulate", *QUICK, "--csv", "/dev/stdout").stdout.startswith("variant,seed,")


def test_printing_replaces_only_its_own_unedited_page(call_bang, write, tmp_path):
    mine = write("mine", "cards.html")
    assert [call_bang("cards", each, "--print").stdout.split()[-1] for each in ("beer", "duel")] == [
        "cards-2.html."
    ] * 2
    page = tmp_path / "cards-2.html"
    assert ("Duel" in page.read_text(), mine.read_text()) == (True, "mine")
    page.write_text(page.read_text().replace("Duel", "Showdown"))
    assert call_bang("cards", "beer", "--print").stdout.endswith("cards-3.html.\n")
    assert call_bang("cards", "beer", "--print", "--out", "cards.html").stdout.endswith(" cards.html.\n")


def run_on_a_full_disk(folder, *arguments, **streams):
    return subprocess.run(
        [sys.executable, "-B", "-m", "bang_engine", *map(str, arguments)],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20)),
        env=os.environ | {"XDG_DATA_HOME": str(folder)},
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "input": "", "text": True, "cwd": folder} | streams,
    )


@pytest.mark.slow
@pytest.mark.parametrize(("flag", "games"), [("--csv", 5), ("--csv", 500), ("--html", 5)])
def test_a_full_disk_costs_neither_the_old_file_nor_the_report(write, tmp_path, flag, games):
    write("old", "kept")
    done = run_on_a_full_disk(tmp_path, "simulate", *QUICK, "--games", games, flag, "kept", "--json")
    assert (done.returncode, done.stderr) == (2, "Cannot write kept: File too large.\n")
    assert json.loads(done.stdout)["games"] >= 5
    assert contents(tmp_path) == {"kept": b"old"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments",
    [["simulate", *QUICK], ["simulate", *QUICK, "--json"], ["cards"], ["check"], ["play", "--watch", *QUICK[:2]]],
    ids=lambda each: " ".join(map(str, each[:1] + each[-1:])),
)
def test_a_full_disk_under_standard_output(tmp_path, arguments):
    with (tmp_path / "out").open("w") as out:
        done = run_on_a_full_disk(tmp_path, *arguments, stdout=out)
    assert (done.returncode, done.stderr) == (2, "Cannot write the output: File too large.\n")


@pytest.mark.parametrize("command", ["check", "test"])
def test_a_file_with_both_cards_and_scenarios_is_refused(call_bang, write, command):
    write(PACK, "mine/pack.yaml"), write(CARD + SCENARIOS, "mine/more.yaml")
    done = call_bang(command, "mine")
    assert done.returncode == 1
    assert "mine/more.yaml:2:1: One file cannot hold both `cards` and `scenarios`." in done.stdout


def test_no_part_of_a_folder_is_dropped(write, tmp_path):
    write("pack: {id: mine}", "mine/a.yaml"), write("pack: {requires: promos}", "mine/b.yaml")
    write(SCENARIOS, "mine/tests.yaml")
    (tmp_path / "mine/linked").symlink_to(write(CARD, "elsewhere/cards.yaml").parent)
    (tmp_path / "mine/circle").symlink_to(tmp_path / "mine")
    loaded = load(tmp_path / "mine")
    assert ("promos" in loaded.packs, "tonic" in loaded.catalogue()["cards"]) == (True, True)
    (tmp_path / "mine/gone.yaml").symlink_to("nowhere")
    with pytest.raises(PackError, match=r"gone.yaml:1:1: This file cannot be read"):
        load(tmp_path / "mine")


@pytest.mark.parametrize(
    "command", [["check"], ["test"], ["cards"], ["fuzz"], ["compare"], ["play", "--with"], ["serve", "--with"]]
)
def test_a_name_that_is_both_built_in_and_a_folder_is_refused(call_bang, write, command):
    write(PACK, "short-game/pack.yaml")
    done = call_bang(*command, "short-game")
    assert done.returncode == 2
    assert "Write `./short-game` for yours, or `builtin:short-game` for the built-in one." in done.stderr


def test_each_spelling_means_its_own(call_bang, write):
    write(f"pack: {{id: mine}}\n{PACK}", "short-game/pack.yaml"), write(SCENARIOS, "short-game/scenarios/one.yaml")
    write(PACK, "base/pack.yaml"), write("rows", "promos/games.csv")
    shown = [call_bang("check", each).stdout for each in ("./short-game", "builtin:short-game", "promos")]
    assert shown == [f"No faults in rules, base, {each}.\n" for each in ("mine", "short-game", "promos")]
    assert call_bang("test", "./short-game", "-k", "One").stdout == "1 passed, 0 failed\n"
    assert "No scenario there has `Wrong`" in call_bang("test", "builtin:short-game", "-k", "Wrong").stderr


def test_a_name_in_a_file_is_held_to_the_same(write):
    pack = write("pack: {requires: promos}", "mine.yaml")
    write(SCENARIOS, "promos/one.yaml")
    assert "promos" in load(pack).packs
    write(PACK, "promos/pack.yaml")
    with pytest.raises(PackError, match=r"mine.yaml:1:18: `promos` is both"):
        load(pack)


def test_a_name_that_is_both_a_card_and_a_folder_is_refused(call_bang, write):
    write("notes", "duel/notes.txt"), write(CARD, "beer/pack.yaml")
    assert "Write `./beer` for the pack, or `cards.beer` for the card." in call_bang("cards", "beer").stderr
    assert [call_bang("cards", each).stdout[:5] for each in ("./beer", "cards.beer", "duel")] == [
        "tonic",
        "beer:",
        "duel:",
    ]


@pytest.mark.parametrize(
    ("content", "place"),
    [
        ("cards: {c: {name: Cachaça}}\r\n".encode() + "# é\n".encode("cp1252"), "2:3"),
        ("cards:\n  c: {name: Żubrówka}".encode("cp1250"), "2:13"),
        ("cards:\r  c: {name: Водка}".encode("cp1251"), "2:13"),
        (CARD.encode("utf-16-le"), "1:2"),
        (CARD.encode("utf-32"), "1:1"),
        (CARD.encode("utf-16")[:-1], "1:55"),
    ],
)
def test_another_encoding_is_refused_at_its_line(tmp_path, content, place):
    (tmp_path / "pack.yaml").write_bytes(content)
    with pytest.raises(PackError, match=rf"(?s)pack.yaml:{place}: .*Save the file as UTF-8"):
        load(tmp_path / "pack.yaml")


def test_several_maps_are_merged_as_yaml_means_it(write):
    pack = write("""
        cards:
          a: &a {type: brown, copies: 1, do: heal you, name: First, text: }
          b: &b {type: brown, copies: 2, do: draw you, name: Second, text: Draws., if: life of you > 1}
          c: {<<: [*a, *b], copies: 3}
          d: {<<: [*b, *a]}
        """)
    cards = load(pack).catalogue()["cards"]
    found = [(cards[each]["name"], cards[each]["text"], len(cards[each]["copies"])) for each in "cd"]
    assert found == [("First", "", 3), ("Second", "Draws.", 2)]
    with pytest.raises(PackError, match="`<<` can only merge keys and values"):
        load(write("cards: {c: {<<: [a, b]}}"))

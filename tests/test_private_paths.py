"""What is made to be sent to others does not say where the user's files lie."""

import csv
import json
import shlex
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from bang_engine import Game, lab, load
from bang_engine.frontends.cli import app
from bang_engine.frontends.cli.scenario import scenario
from helpers import played

PACK = "change: {cards.stagecoach.do: draw you by 3}"
QUICK = {"games": 2, "players": 4, "bots": "random", "seed": 1}


@pytest.fixture
def home(tmp_path, write, monkeypatch):
    """It holds the pack `packs/mine`, and the current folder lies outside it."""
    write(PACK, "annabel/packs/mine/pack.yaml")
    write("cards: {lasso: {type: blue, copies: 1}}", "annabel/packs/mine/cards/blue.yaml")
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path / "elsewhere")
    monkeypatch.setenv("HOME", str(tmp_path / "annabel"))
    return tmp_path / "annabel"


def command(*words):
    done = CliRunner().invoke(app, [*map(str, words)], catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


@pytest.mark.slow
def test_a_studys_page_sheet_and_json_name_no_home_and_its_commands_still_run(home):
    flags = ["--games", 2, "--players", 4, "--bots", "random", "--jobs", 1, "--json"]
    report = command("compare", home / "packs/mine", *flags, "--html", "page.html", "--csv", "games.csv")
    sheet = Path("games.csv").read_text(encoding="utf-8")
    for text in (report, sheet, Path("page.html").read_text(encoding="utf-8")):
        assert "annabel" not in text
    row = [*csv.DictReader(sheet.splitlines())][1]
    assert (row["variant"], shlex.split(row["watch"])[-1]) == ("mine", "~/packs/mine")
    assert "is eliminated" in command(*shlex.split(row["watch"])[1:])


@pytest.mark.slow
def test_variants_with_the_same_file_name_stay_apart(home, write):
    packs = [write(PACK, name) for name in ("annabel/v1/pack.yaml", "annabel/pack.yaml")]
    rows = lab.compare(*packs, **QUICK)
    assert {row["variant"] for row in rows} == {"v1/pack.yaml", "~/pack.yaml"}
    assert "annabel" not in rows.html()


def test_a_save_names_files_from_their_pack_and_keeps_the_fingerprint(home, write):
    write("pack: {id: far}", "annabel/far.yaml")
    rules = load(home / "packs/mine", "../annabel/far.yaml")
    saved = Game(rules, 4, 1).save()
    names = [name for pack in json.loads(saved)["packs"][2:] for name, _ in pack["files"]]
    assert names == ["far.yaml", "mine/pack.yaml", "mine/cards/blue.yaml"]
    assert Game.restore(saved).rules.fingerprint == rules.fingerprint


def test_an_older_save_with_windows_paths_opens_and_is_saved_without_them(home):
    game = Game(load(home / "packs/mine"), 4, 1)
    older = json.loads(game.save())
    del older["checksum"]
    for file, name in zip(older["packs"][-1]["files"], ("pack.yaml", r"cards\blue.yaml"), strict=True):
        file[0] = rf"C:\Users\annabel\mine\{name}"
    opened = Game.restore(json.dumps(older))
    assert (opened.view(), opened.rules.fingerprint) == (game.view(), game.rules.fingerprint)
    assert "annabel" not in opened.save()


def test_a_scenario_names_a_pack_from_home_and_runs(home):
    Path("game.json").write_text(played(load(home / "packs/mine"), 1, 1).save(), encoding="utf-8")
    command("scenario", "game.json", "--with", home / "packs/mine", "--out", "turn.yaml")
    assert yaml.safe_load(Path("turn.yaml").read_bytes())["scenarios"][0]["with"] == ["~/packs/mine"]
    assert "1 passed" in command("test", "turn.yaml")


@pytest.mark.slow
def test_a_scenario_leaves_out_a_pack_that_only_its_whole_path_could_name(home, write, monkeypatch, capsys):
    pack = write(PACK, "shared/far.yaml")
    save = write(played(load(pack), 1, 1).save(), "game.json")
    monkeypatch.chdir(pack.anchor)
    scenario(save, with_=[str(pack)])
    shown, said = capsys.readouterr()
    assert "with" not in yaml.safe_load(shown)["scenarios"][0]
    assert f"Run it with --with {pack}." in said

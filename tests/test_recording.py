"""Scenarios that change the table, expect what was told, or come from a game; and the commands round them."""

import subprocess
import sys

import pytest
import yaml

from bang_engine import Game, load
from bang_engine.scenarios import recording
from bang_engine.scenarios.runner import run
from bang_engine.scenarios.starting import scenario_of
from helpers import SETS, CachingShelf, played, rules

PLAYERS = {"ann": {"role": "sheriff", "hand": ["stagecoach", "bang"]}, "bob": {"hand": ["beer"]}, "cat": {}}


def faults(*steps):
    scenario = scenario_of({"players": PLAYERS, "deck": ["duel", "jail"], "steps": steps})
    return [each.message for each in run(scenario, CachingShelf()).faults]


def test_a_set_step_changes_the_table_at_the_open_question():
    changed = {"bob": {"hand": ["missed", "barrel/QS"], "life": 2, "character": "suzy-lafayette"}, "deck": ["beer/7H"]}
    after = {"bob": {"life": 2, "hand": ["barrel/QS"]}, "ann": {"hand": ["beer/7H", "duel"]}, "discard": 3}
    assert (
        faults("ann plays bang on bob", {"set": changed}, "bob plays missed", "ann plays stagecoach", {"expect": after})
        == []
    )
    assert (
        faults(
            {"set": {"cat": {"role": "sheriff"}}}, {"expect": {"ann": {"role": "sheriff"}, "cat": {"role": "sheriff"}}}
        )
        == []
    )
    assert faults({"set": {"bob": {"hand": ["gatling"] * 2}}}, "bob cannot play beer") == [
        "There is no further copy of `gatling`."
    ]
    assert faults({"set": {"bob": {"lfie": 1}}}) == ["`lfie` is not a key here."]


@pytest.mark.parametrize(
    ("expected", "failures"),
    [
        (
            {
                "ann": {"told": ["plays stagecoach", "ANN draws  Duel"]},
                "bob": {"not_told": "Duel"},
                "told": "draws 2 cards",
            },
            [],
        ),
        ({"bob": {"told": "Duel"}}, ["Expected bob to be told `Duel`."]),
        ({"ann": {"not_told": "Duel"}}, ["Expected ann not to be told `Duel`."]),
        ({"told": ["draws", "plays"]}, ["Expected a spectator to be told `plays`."]),
    ],
)
def test_a_scenario_can_expect_what_was_told(expected, failures):
    assert faults("ann plays stagecoach", {"expect": expected}) == failures


@pytest.mark.slow
@pytest.mark.parametrize("packs", [(), SETS], ids=["base", "all"])
def test_a_turn_of_a_game_becomes_a_scenario_that_passes(packs):
    game = played(rules(*packs), 3, 250)
    made = [recording.of_turn(game, each) for each in recording.turns_of(game)[1:4]]
    assert [run(scenario_of(each | {"with": list(packs)}), CachingShelf()).faults for each in made] == [()] * 3


def test_a_saved_game_becomes_a_test_of_the_users_card(call_bang, write, tmp_path):
    pack = "cards: {lasso: {type: brown, copies: 200, do: draw you by 1}}"

    game = Game(load(write(pack, "mine/pack.yaml").parent), 4, 1)
    game.choose("lasso")
    write(game.save(), "game.json")
    assert "The game also had mine." in call_bang("scenario", "game.json").stderr
    assert call_bang("scenario", "game.json", "--with", "mine", "--out", "turn.yaml").returncode == 0
    [scenario] = yaml.safe_load((tmp_path / "turn.yaml").read_text())["scenarios"]
    assert (scenario["with"], scenario["steps"][0]) == (["./mine"], f"{game.decision.player} plays lasso")
    assert "already there" in call_bang("scenario", "game.json", "--out", "turn.yaml").stderr
    assert call_bang("test", "turn.yaml").returncode == 0
    write(pack.replace("by 1", "by 2"), "mine/pack.yaml")
    assert call_bang("test", "turn.yaml").returncode == 1


def test_a_game_starts_at_a_scenarios_table(call_bang, tmp_path):
    call_bang("new", "mine")
    flags = "--from", "mine/scenarios/cards.yaml", "--bots", "random"
    shown = call_bang("play", *flags, "-k", "owl", typed="bang on bob\nquit\n", XDG_DATA_HOME=str(tmp_path)).stdout
    assert "Night Owl" in shown
    assert "ann plays BANG!" in shown
    assert "There are: Moonshine trades" in call_bang("play", *flags, "-k", "nothing").stderr


@pytest.mark.slow
def test_watching_runs_again_when_a_required_pack_is_saved(bang, write, tmp_path):
    bang("new", "mine")
    write("pack: {id: far}", "far.yaml")
    command = [sys.executable, "-m", "bang_engine", "test", "--watch", "mine", "--with", "far.yaml"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as watching:
        totals = (line for line in watching.stdout if " passed, " in line)
        try:
            assert next(totals) == "2 passed, 0 failed\n"
            write("cards: [", "far.yaml")
            assert next(totals) == "0 passed, 2 failed\n"
            write("change: {cards.bang.do: nothing}", "far.yaml")
            assert next(totals) == "1 passed, 1 failed\n"
        finally:
            watching.kill()


@pytest.mark.slow
def test_fuzzing_beside_each_set_blames_the_users_line_first(call_bang, write):
    write("change: {cards.bang.copies: [2H, 3H]}")
    shown = call_bang("fuzz", "pack.yaml", "--with-each-set", "--games", 11, "--seed", 1)
    assert shown.returncode == 1
    assert "Alone: 1 game with seed 1: no fault" in shown.stdout
    assert (
        "With dodge-city: the packs do not load together.\npack.yaml:1:10: `pack` and `dodge-city` both alter"
        in shown.stdout
    )
    assert "With high-noon: 1 game" in shown.stdout
    write("rules: {echo: {upon: damage, answers_itself: true, do: damage victim}}")
    lines = call_bang("fuzz", "pack.yaml", "--games", 1, "--seed", 1, "--players", 4).stdout.splitlines()
    assert [each.split(":")[0].strip() for each in lines[1:3]] == ["pack.yaml", "rules/combat.yaml"]

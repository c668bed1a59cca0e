"""Each recipe of the cookbook loads alone, does what it says, and lasts through whole games."""

import json
import re

import pytest
import yaml

from bang_engine import Game, load
from helpers import ROOT, random_moves, results
from test_compiler import agree, course, random_game

_, *SECTIONS = (ROOT / "docs/cookbook.md").read_text(encoding="utf-8").split("\n## ")
RECIPES = {each.split("\n")[0]: re.findall(r"^```yaml\n(.*?)^```", each, re.S | re.M) for each in SECTIONS}
FURTHER = yaml.safe_load((ROOT / "tests/data/recipes.txt").read_text(encoding="utf-8"))["recipes"]


def test_every_further_scenario_has_its_recipe():
    assert {each["note"] for each in FURTHER} <= set(RECIPES)


@pytest.mark.parametrize("title", RECIPES)
def test_a_recipe_passes_its_scenarios(title, write, tmp_path):
    pack, *shown = RECIPES[title]
    scenarios = [each for text in shown for each in yaml.safe_load(text)["scenarios"]]
    scenarios += [each for each in FURTHER if each["note"] == title]
    loaded = load(write(pack))
    assert loaded.warnings == ()
    if scenarios:
        assert len(pack.splitlines()) <= 15
        ran = results(write(json.dumps({"scenarios": scenarios}), "test.yaml"), loaded)
        assert [str(fault) for each in ran for fault in each.faults] == []


@pytest.mark.slow
@pytest.mark.parametrize("title", sorted({each["note"] for each in FURTHER}))
def test_a_recipe_lasts_through_games_on_both_runners_and_through_a_save(title, write):
    """Its cards are made common, and its character is seated, so that the games meet them."""
    pack = yaml.safe_load(RECIPES[title][0])
    for card in (each for each in pack.get("cards", {}).values() if "copies" in each):
        card["copies"] *= 12
    loaded, fix = load(write(json.dumps(pack))).audited, {"p1": list(pack.get("characters", ()))}
    agree(*(course(random_game(each, 4, 1, fix=fix, moves=120)) for each in (loaded, loaded.interpreted)))
    game = Game(loaded, 4, 2, fix=fix)
    for number, _ in enumerate(random_moves(game, 2, 400)):
        if number % 25 == 0:
            assert Game.restore(game.save()).view("p1") == game.view("p1")
            assert game.sample("p2", number).view("p2") == game.view("p2")


def test_partners_sit_opposite_wherever_a_role_is_fixed(write):
    loaded, sheriffs = load(write(RECIPES["Two against two"][0])), set()
    for seed, fix in [*((seed, {}) for seed in range(12)), (0, {"p2": "sheriff"}), (0, {"p4": "renegade"})]:
        roles = [each["role"] for each in Game(loaded, 4, seed, fix=fix).view()["players"]]
        sheriffs.add(at := roles.index("sheriff"))
        assert roles[at:] + roles[:at] == ["sheriff", "outlaw", "renegade", "outlaw"]
    assert len(sheriffs) == 4

"""A pack's names are its own."""

import json

import pytest
import yaml

from bang_engine import PackError, load
from bang_engine.language.primitives import PRIMITIVES, RESERVED
from helpers import ROOT, SETS, results, rules, transcript

RESERVED_BY_RULES = {
    each.replace("_", "-") for each in yaml.safe_load((ROOT / "rules/pack.yaml").read_text())["reserves"]
}
OURS = sorted(
    {
        *PRIMITIVES,
        *(key for part in ("zones", "counters", "actions", "values") for key in rules(*SETS).book.entries[part]),
    }
    - RESERVED
    - RESERVED_BY_RULES
)


def test_a_pack_may_take_every_name_that_is_not_reserved_and_no_game_changes(write):
    counters = {name: {"visible": "nobody"} for name in OURS}
    pack = {
        "counters": counters,
        "rules": {"roll-call": {"upon": "set_up", "do": "\n".join(f"{each} = 1" for each in OURS)}},
    }
    loaded = load(write(json.dumps(pack)), *SETS)
    assert len(OURS) > 150
    assert [transcript(loaded, seed)[1] for seed in range(3)] == [
        transcript(rules(*SETS), seed)[1] for seed in range(3)
    ]


def run_pack(write, pack, expect, *others):
    write(pack)
    players = {"ann": {"role": "sheriff", "hand": ["tonic"]}, "bob": {}}
    scenario = {"name": "own", "players": players, "steps": ["ann plays tonic", {"expect": expect}]}
    [result] = results(write(json.dumps({"with": ["pack.yaml", *others], "scenarios": [scenario]}), "test.yaml"))
    assert result.passed, "\n".join(map(str, result.faults))
    return result.game


def test_a_hidden_counter_leaves_another_packs_alone(write):
    pack = """
        counters: {haunting: {visible: nobody}, seen: {}}
        cards: {tonic: {type: brown, copies: 1, do: "haunting, seen = 3, haunting + 1"}}
        """
    run_pack(write, pack, {"seen": 1, "ann": {"haunting": False}}, "high-noon")


def test_a_pack_keeps_the_spelling_and_the_meaning_of_what_the_core_also_has(write):
    pack = """
        counters: {away: {per: player}}
        words: {survivors: The rest, home: Home}
        prompts: {give: Pay up.}
        actions:
          give: {form: "give {player}", do: away of player += 1}
          order: {form: "order {player}", do: give player}
        cards:
          tonic:
            type: brown
            copies: 1
            do: if (choose you from (top 1 from [survivors, home]) to give) then order you
        translations: {pt-BR: {counters: {away: {name: Longe}}}}
        """
    game = run_pack(write, pack, {"ann": {"away": 1}}, "wild-west-show")
    assert game.rules.catalogue("pt-BR")["counters"]["away"]["name"] == "Longe"


def test_a_type_may_have_a_property_that_is_called_like_a_newer_key(write):
    pack = """
        types: {potion: {like: brown, has: {declare: number, like: number}}}
        cards: {tonic: {type: potion, copies: 1, declare: 2, like: 1, do: draw you by this.declare + this.like}}
        """
    run_pack(write, pack, {"ann": {"hand": 3}})


@pytest.mark.parametrize(
    "pack",
    [
        "values: {hand_limit: {form: 'hand_limit of {player}', is: 9}}",
        "rules: {victory: {after: retire, do: nothing}}",
        "pack: {requires: [gold-rush]}\nactions: {gain_gold: {do: nothing}}",
    ],
)
def test_what_looks_like_an_attempt_to_alter_something_is_still_an_error(write, pack):
    with pytest.raises(PackError, match=r"already defined(.|\n)*`change:`"):
        load(write(pack))

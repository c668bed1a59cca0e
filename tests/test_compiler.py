"""The compiler's short cuts change no result. A traced program takes none, so it is the measure."""

import contextlib
import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bang_engine import Game, RuleError, load
from bang_engine.lab.simulation import Setting, Tally, play
from helpers import SETS, all_code, random_moves, rules
from test_language import run_effect


@pytest.mark.parametrize("packs", [(), SETS, tuple(set(SETS) - {"legends"})], ids=["base", "all", "no legends"])
def test_a_traced_game_goes_the_same_way(packs):
    fast, slow = Setting(rules(*packs)), Setting(rules(*packs)._traced)
    for seed in range(8):
        assert play(fast, 4 + seed % 4, seed, Tally()) == play(slow, 4 + seed % 4, seed, Tally())


def test_every_function_of_every_set_compiles():
    assert all_code(rules(*SETS).audited).count("def resume") > 500


def lists(players, cards, tests):
    return (
        st.sampled_from(["players", "others", "everyone", "[you, turn, nobody]", "(in_reach of you)"])
        | st.builds("({} where {})".format, players, tests["player"])
        | st.builds("({} {} {})".format, players, st.sampled_from("+-"), players)
        | st.builds("(holder of {})".format, cards),
        st.sampled_from(["discard", "(hand of you)", "(belongings of you)"])
        | st.builds("({} of {})".format, st.sampled_from(["hand", "table", "character", "belongings"]), players)
        | st.builds("({} where {})".format, cards, tests["card"])
        | st.builds("({} {} {})".format, cards, st.sampled_from("+-"), cards),
    )


PLAYERS = st.deferred(lambda: lists(PLAYERS, CARDS, TESTS)[0])
CARDS = st.deferred(lambda: lists(PLAYERS, CARDS, TESTS)[1])
NUMBERS = st.one_of(
    st.builds("count of {}".format, PLAYERS | CARDS),
    st.builds("sum of {} of {}".format, st.sampled_from(["rank", "position", "dents"]), CARDS),
    st.builds("sum of reach of {}".format, PLAYERS),
)
TESTS = {
    "player": st.sampled_from(["(distance to it) <= reach of you", "any table of it", "can (heal it)"])
    | st.builds("it in {}".format, PLAYERS)
    | st.builds("life of it > {}".format, NUMBERS),
    "card": st.sampled_from(["suit of it is hearts", "serves it as bang", "it is blue or dents of it > 0"])
    | st.builds("it not in {}".format, CARDS)
    | st.builds("{} {}".format, st.sampled_from(["any", "no"]), PLAYERS),
}


WHOLE_ZONES = [
    "table of everyone",
    "table of everyone + character of everyone",
    "table of everyone + table of everyone",
]


@settings(max_examples=5)
@example(formulas=[f"sum of dents of ({each})" for each in (*WHOLE_ZONES, "table of others")])
@given(formulas=st.lists(NUMBERS.filter(lambda each: len(each) < 250), min_size=15, max_size=15))
def test_any_formula_over_lists_gives_the_same(tmp_path_factory, formulas):
    pack = {
        "counters": {"answer": {}, "dents": {"per": "card"}},
        "rules": {
            "dent": {"upon": "equip", "do": "dents of card += 2"},
            "probe": {"upon": "start_turn you", "do": "\n".join(f"answer = {each}" for each in formulas)},
        },
    }
    (path := tmp_path_factory.mktemp("formulas") / "pack.yaml").write_text(json.dumps(pack))
    loaded = load(path)
    games = Game(loaded, 5, 1), Game(loaded._traced, 5, 1)
    for game in games:
        with contextlib.suppress(RuleError):
            list(random_moves(game, 1, 30))
    assert games[0].history
    assert games[0].events() == games[1].events()


def test_lists_nested_deeper_than_python_allows_loops(write):
    chain = "count of " + "holder of role of " * 4 + "players"
    nested = "any [you] where (" * 5 + "true" + ")" * 5
    blocks = "".join(f"{'  ' * depth}for each in [you]\n" for depth in range(8))
    run_effect(write, f"{blocks}{'  ' * 8}if {nested} then answer = {chain}", [{"expect": {"answer": 4}}])

"""The compiler gives what the plain interpreter gives: the same options, events and state."""

import contextlib
import inspect
import json
import textwrap
from functools import cache
from pathlib import Path

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from bang_engine import Game, RuleError, Rules, load
from bang_engine.api.rules import named
from bang_engine.compiler import audience, hooks, lists, pauses, simplifying
from bang_engine.compiler.expressions import Expressions
from bang_engine.lab.simulation import Setting, play
from bang_engine.lab.tallies import Tally
from bang_engine.scenarios.files import Shelf, built_in_folders, scenarios_in
from bang_engine.scenarios.runner import Playthrough
from helpers import SETS, all_code, random_moves, rules, whole_state
from marks import slow_except
from profiles import examples
from test_invariants import MIXES
from test_language import run_effect

SHELF = Shelf()


class RecordedPlaythrough(Playthrough):
    """Keeps the game as it was at each decision, so that two runners can be compared without a replay."""

    def __init__(self, loaded, body):
        super().__init__(loaded, body)
        self.games = [self.game.copy()]

    def choose(self, option):
        super().choose(option)
        self._record()

    def take(self, step):
        super().take(step)
        self._record()  # a `set` step or a signal changes the game without a choice

    def _record(self):
        if self.game.moment is not self.games[-1].moment:
            self.games.append(self.game.copy())


def games_in(scenario, loaded):
    """Runs a scenario, and gives its game at each decision. A step that fails raises its fault."""
    playthrough = RecordedPlaythrough(loaded, scenario.body)
    for step in playthrough.read_all():
        playthrough.take(step)
    return playthrough.games


def course(games):
    """Each decision with the state at it, and in the end the events that each seat saw."""
    for game in games:
        yield game.decision and game.decision.as_json(), whole_state(game)
    yield [game.events(viewer) for viewer in (None, *game.players)], game.winners


def random_game(loaded, players, seed, ask="all", fix=None, moves=250):
    game = Game(loaded, players, seed, ask, fix=fix)
    yield from (game for _ in random_moves(game, seed, moves))
    yield game


def simulated(loaded, players, seed):
    """The lab's random players answer on the spot, and keep no journal."""
    tally = Tally()
    return play(Setting(loaded), players, seed, tally), tally.plays, tally.held


def agree(compiled, interpreted):
    for number, (ours, theirs) in enumerate(zip(compiled, interpreted, strict=True)):
        assert ours == theirs, f"They differ at decision {number}."


@pytest.mark.parametrize("scenario", list(scenarios_in(built_in_folders())), ids=lambda each: each.name[:70])
def test_every_built_in_scenario_passes_and_they_agree_in_it(scenario):
    assert not scenario.faults, "\n".join(map(str, scenario.faults))
    loaded = SHELF.rules_for(scenario)
    compiled = games_in(scenario, loaded)
    interpreted = games_in(scenario, loaded.interpreted)
    agree(course(compiled), course(interpreted))
    *_, replayed = compiled[-1].replay()  # no dealt game has `set` steps to replay
    assert replayed.view() == compiled[-1].view()


@pytest.mark.slow
@settings(max_examples=examples(15), phases=[Phase.generate])  # to shrink a game would take many minutes
@given(packs=MIXES, data=st.data(), seed=st.integers(0, 2**32), ask=st.sampled_from(["all", "able"]))
def test_they_agree_in_games_of_any_packs(packs, data, seed, ask):
    loaded = rules(*packs).audited if seed % 4 == 1 else rules(*packs)
    players = data.draw(st.sampled_from(loaded.table_sizes))
    agree(*(course(random_game(each, players, seed, ask)) for each in (loaded, loaded.interpreted)))
    assert simulated(loaded, players, seed) == simulated(loaded.interpreted, players, seed)


CHARACTERS = {
    key: each["pack"] for key, each in rules(*SETS).catalogue()["cards"].items() if each["section"] == "characters"
}


@pytest.mark.parametrize("character", slow_except(CHARACTERS, "bart-cassidy", "apache-kid"))
def test_they_agree_with_each_character_at_the_table(character):
    """A scenario shows what an ability does to its holder, but seldom that it leaves the others alone."""
    own_set = {CHARACTERS[character]} & set(SETS)
    loaded = SHELF.rules_with((named(each), Path()) for each in own_set)  # which the scenarios have compiled already
    agree(*(course(random_game(each, 4, 1, "able", {"p1": character}, 80)) for each in (loaded, loaded.interpreted)))


@cache
def as_interpreted(packs, seed):
    loaded = rules(*packs).interpreted
    return list(course(random_game(loaded, 5, seed))), simulated(loaded, 5, seed)


# Each is a short cut, some text of it, and a wrong text to put there.
FAULTS = {
    "may_ask overlooks the hand": (simplifying.may_ask, "in window.played:", "in ():"),
    "may_ask overlooks a secret": (simplifying.may_ask, "bool(window.unseen)", "False"),
    "no card is converted": (audience._may_give, "not names.isdisjoint(added)", "False"),
    "an ability concerns nobody": (audience.subject_of, "return ability.own_field", "return d.ZERO"),
    "nothing is switched off": (simplifying._expression, "each.lowest_layer <= layer", "False"),
    "a cost is never tested": (simplifying._targets, "(d.TRUE,), slot", "(d.ZERO,), slot"),
    "a ban is passed over": (simplifying._ban, "(once,)", "(d.ZERO,)"),
    "a filter keeps what it should not": (simplifying._filter, "items if keep == d.TRUE else", "items if keep else"),
    "every action is idle": (simplifying._is_idle, "action.body or ", ""),
    "a list keeps what is taken out": (lists._unless_among, 'f"{item} not in {unwanted}"', '"1"'),
    "the rules do not modify": (hooks._modify, 'f"{value} = {answer}"', '"pass"'),
    "a field stays in its local": (Expressions.local_for, "name in action.assigned", "False"),
    "a loop is not resumed": (pauses._looping, "(*rest, loop, ", "(*rest, "),
}


def plant(monkeypatch, function, right, wrong):
    """Puts a wrong text in place of the right one in that function's source, until the test ends."""
    source, namespace = textwrap.dedent(inspect.getsource(function)), dict(function.__globals__)
    assert source.count(right) == 1
    exec(source.replace(right, wrong), namespace)
    monkeypatch.setattr(function, "__code__", namespace[function.__name__].__code__)


@pytest.mark.parametrize("fault", slow_except(FAULTS, "may_ask overlooks the hand"))
def test_the_comparison_catches_a_fault_in_a_short_cut(monkeypatch, fault):
    plant(monkeypatch, *FAULTS[fault])
    with pytest.raises(AssertionError, match="They differ"):
        for packs in ((), SETS):
            faulty = Rules(rules(*packs).book)
            for seed in range(6):
                paused, on_the_spot = as_interpreted(packs, seed)
                agree(course(random_game(faulty, 5, seed)), paused)
                agree([simulated(faulty, 5, seed)], [on_the_spot])


def test_a_card_can_be_read_as_its_routines():
    options, *_, runs = rules().engine.dump("bang").split("\n\n")
    assert "for target in distinct(required(call[in_reach](you), 0))" in options
    assert "call[shoot](cause, target, you, 1, 1)" in runs


@pytest.mark.slow
def test_every_function_of_every_set_compiles():
    assert all_code(rules(*SETS).audited).count("def resume") > 500


def lists_of(players, cards, tests):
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


PLAYERS = st.deferred(lambda: lists_of(PLAYERS, CARDS, TESTS)[0])
CARDS = st.deferred(lambda: lists_of(PLAYERS, CARDS, TESTS)[1])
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


@pytest.mark.slow
@settings(max_examples=examples(5))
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
    games = Game(loaded, 5, 1), Game(loaded.interpreted, 5, 1)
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

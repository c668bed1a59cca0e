"""The steps of a move bound its work, whatever a pack does with them."""

import json
import sys

import pytest

import looping
from bang_engine import Bots, Game, RuleError, load
from bang_engine.authoring.sandbox.drafts import Draft, Step
from bang_engine.authoring.sandbox.openings import opening
from bang_engine.authoring.sandbox.replay import Replay
from bang_engine.lab.simulation import Setting, play
from bang_engine.lab.tallies import Tally
from bang_engine.machine import driver
from bang_engine.machine.allowance import FULL
from bang_engine.scenarios.runner import Playthrough
from bang_engine.scenarios.starting import body_of
from bang_engine.scenarios.tracing import TraceWords
from helpers import SETS, random_moves, results, rules
from marks import slow_except

FEW_STEPS = 20_000  # for a move here, so that the tests are quick
LINES_PER_STEP = 25  # a step stands for about a microsecond


class TooMuchWork(BaseException):
    """Nothing in the engine catches this."""


class Lines:
    """Counts the lines of Python that run, and stops the work at the most that it may take."""

    def __init__(self, most):
        self.left = most

    def __enter__(self):
        self._tracer = sys.gettrace()
        sys.settrace(self._count)

    def __exit__(self, *_):
        sys.settrace(self._tracer)

    def _count(self, frame, event, argument):
        self.left -= 1
        if self.left < 0:
            raise TooMuchWork
        return self._count


@pytest.fixture
def loaded(write):
    return lambda pack: load(write(json.dumps(pack)))


@pytest.fixture
def few_steps(monkeypatch):
    monkeypatch.setattr(FULL, "steps", FEW_STEPS)


def at_the_table(rules):
    return Playthrough(rules, body_of(looping.TABLE)).game


def play_the_loop(game):
    game.choose("play loop")
    while len(game.decision.options) == 1:
        game.choose(game.decision.default)


# One pack for each place where the engine goes round in Python. `benchmarks/loops.py` has those where only C does.
KINDS = [
    "draw after draw", "heal and damage", "reshuffles in a chain", "instead in a chain", "exits in a chain",
    "decider in a chain", "turns", "long condition", "deep calls", "filter", "list in a sentence",
    "modifiers", "whenever", "grants", "leavers", "seats", "owed extras", "slow forced choices",
]  # fmt: skip


@pytest.mark.parametrize("name", slow_except(KINDS, "draw after draw", "turns"))
def test_a_loop_ends_with_its_chain_after_work_in_proportion_to_its_steps(loaded, few_steps, name):
    compiled = loaded(looping.PACKS[name])
    for each in (compiled, compiled.interpreted):
        with pytest.raises(RuleError):  # this also compiles what the loop needs, which is no work of a move
            play_the_loop(at_the_table(each))
        game = at_the_table(each)
        with pytest.raises(RuleError, match="These effects") as caught, Lines(LINES_PER_STEP * FEW_STEPS):
            play_the_loop(game)
        assert any("pack.yaml" in link for link in caught.value.chain)


@pytest.mark.slow
@pytest.mark.parametrize(
    "step", ["tally = (if 3 in long then 1 else 2)", "tally = sum of long", "long = reversed of long"]
)
def test_going_through_a_long_list_costs_steps(loaded, few_steps, step):
    long, short = (
        loaded(looping.pack(f"{first}repeat 200 do {step}", **looping.TALLY))
        for first in (looping.LONG, "let long = [1, 2]\n")
    )
    for each in (short, short.interpreted):
        at_the_table(each).choose("play loop")
    for each in (long, long.interpreted):
        with pytest.raises(RuleError, match="ran too long"):
            at_the_table(each).choose("play loop")


@pytest.mark.parametrize("step", ["x += x", "x = sum of [x, x]", "x = x - (0 - x)"])
def test_adding_cannot_make_a_number_of_any_length(loaded, step):
    compiled = loaded(looping.pack(f"let x = 1\nrepeat 100 do {step}\nif x > 0 then draw you"))
    for each in (compiled, compiled.interpreted):
        with pytest.raises(RuleError, match="A number grew past"):
            at_the_table(each).choose("play loop")


def test_a_long_but_finite_effect_runs(loaded):
    compiled = loaded(looping.pack(looping.LONG + "for each in long do tally += each", **looping.TALLY))
    for each in (compiled, compiled.interpreted):
        (game := at_the_table(each)).choose("play loop")
        assert game.view()["counters"]["tally"] == 3 * 4096


def test_only_a_real_choice_brings_new_steps(loaded, few_steps):
    effect = "repeat 3\n  repeat 500 do tally += 1\n  let who = may_choose you from others"
    game = at_the_table(loaded(looping.pack(effect, **looping.TALLY)))
    game.choose("play loop")
    passing = game.copy()
    for _ in range(3):
        game.choose("choose bob")
    assert game.view()["counters"]["tally"] == 1500
    with pytest.raises(RuleError, match="ran too long"):
        for _ in range(3):
            passing.choose("pass")


def test_an_endless_turn_of_slow_moves_ends_a_simulation(loaded, few_steps):
    endless = "while true\n  repeat 1000 do tally += 1\n  let who = choose you from others"
    setting = Setting(loaded({"rules": {"slog": {"upon": "start_turn", "do": endless}}, **looping.TALLY}))
    with pytest.raises(RuleError, match="ran too long"):
        play(setting, 4, 1, Tally())


def test_the_labels_of_a_decision_share_one_allowance(loaded):
    toll = {"type": "blue", "copies": 1, "during": "play_phase", "target": "others", "cost": "spin", "do": "nothing"}
    spin = {"spin": {"do": "while true do tally += 1"}}
    pack = looping.pack("move (deck where it is toll) to table of you", cards={"toll": toll}, actions=spin)
    game = at_the_table(loaded(pack | looping.TALLY))
    with Lines(2_000_000):
        game.choose("play loop")
        options = [each for each in game.decision.options if each.source == "toll"]
    assert [each.stakes for each in options] == [None] * 6


def test_passing_again_and_again_pays_for_the_labels(loaded):
    toll = {"during": "haggle", "cost": "spin", "do": "nothing"}
    actions = {"spin": {"do": "while true do nothing"}, "haggle": {"form": "haggle {player}", "do": "offer player"}}
    game = at_the_table(loaded(looping.forever("haggle you", rules={"toll": toll}, actions=actions)))
    game.choose("play loop")
    with pytest.raises(RuleError, match="ran too long"):
        for _ in range(10):
            game.choose("pass")


def test_a_trace_keeps_only_the_start_of_a_loop(loaded):
    draft = Draft(looping.TABLE).plus(Step("ann plays loop", "author"))
    replay = Replay(loaded(looping.forever("ping", actions=looping.PING)), draft)
    lines = list(TraceWords(replay.game).printed(replay.passages(0)[-1]))
    assert "ran too long" in replay.stop.message
    assert lines[-1] == "  The rest of this move is left out."
    assert len(lines) < 2100


def test_the_studio_opens_at_the_fault_of_a_card(loaded, few_steps):
    looper = loaded({"characters": {"dizzy": {"life": 4, "upon": "start_turn you", "do": "while true do nothing"}}})
    stop = Replay(looper, opening(looper, "dizzy")).stop
    assert "ran too long" in stop.message
    assert "dizzy" in stop.hint


def test_the_studio_shows_the_fault_of_a_value_that_only_a_view_reads(loaded, few_steps):
    search = "any everyone where (" * 7 + "false" + ")" * 7
    mood = {"form": "mood of {player}", "is": search, "shown": True}
    replay = Replay(loaded(looping.pack("nothing", values={"mood": mood})), Draft(looping.TABLE))
    assert replay.view("en") is None
    assert "ran too long" in replay.stop.message
    assert "pack.yaml" in replay.stop.hint


@pytest.mark.slow
def test_a_bot_runs_into_a_loop_at_full_length_only_a_few_times(loaded, monkeypatch):
    faults, located = [], driver.located

    def counted(error, state):
        faults.append(state.counters[tally])
        assert sum(faults) < 1_000_000, "So many passes of the loop take seconds."
        return located(error, state)

    looper = loaded(looping.forever("tally += 1", **looping.TALLY))
    tally = looper.engine._layout.first[looper.book.symbols.counters["tally"]]
    game = at_the_table(looper)
    monkeypatch.setattr(driver, "located", counted)
    assert Bots(game, "smart", 1).choose(game) in game.decision.options
    assert faults


@pytest.mark.slow
def test_games_of_all_the_official_sets_need_only_a_fifth_of_the_steps(monkeypatch):
    monkeypatch.setattr(FULL, "steps", FULL.steps // 5)
    for each, moves in ((rules(*SETS), 200), (rules(*SETS).interpreted, 100)):
        game = Game(each, 8, 1)
        assert len(list(random_moves(game, 1, moves))) == moves
        assert game.view()


def test_a_scenario_names_the_line_of_a_loop_of_passes(write):
    write(json.dumps(looping.pack("while true do let who = may_choose you from others")))
    scenario = {"name": "It loops", **looping.TABLE, "steps": looping.STEPS}
    [result] = results(write(json.dumps({"with": ["../pack.yaml"], "scenarios": [scenario]}), "scenarios/all.yaml"))
    assert "pack.yaml" in result.error.chain[0]


def test_a_loop_within_a_turn_blames_no_card_of_the_turn_before(loaded):
    endless = {"after": "start_turn you", "if": "count of discard > 5", "do": "while true do nothing"}
    with pytest.raises(RuleError, match="ran too long") as caught:
        play(Setting(loaded({"rules": {"endless": endless}})), 5, 1, Tally())
    assert [link for link in caught.value.chain if link.startswith("cards/")] == []

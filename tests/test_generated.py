"""Any ability that checks also runs, and the compiler runs it as the interpreter does.

A failure names the seed of its pack. `python benchmarks/generated.py --shrink SEED` cuts that pack down.
"""

import re
from collections import Counter

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from bang_engine import Game, PackError, RuleError, load
from bang_engine.compiler import pauses
from bang_engine.language.primitives import PRIMITIVES
from bang_engine.packs.schemas import schema
from generated_games import check_save, play_pack
from generated_packs import accepted, packs, vocabulary_of, written
from helpers import SETS
from profiles import examples, is_long_run
from test_compiler import plant

BESIDE = st.sampled_from([(), *((each,) for each in SETS)] if is_long_run() else [()])  # a set is slow to load
# The least shares of the abilities that are written. They are well below what `benchmarks/generated.py` measures.
FLOORS = {"accepted": 0.5, "fired": 0.18, "acted": 0.1}


@pytest.mark.slow
def test_any_ability_that_checks_also_runs_alike_on_both_runners():
    counts = Counter()

    @settings(max_examples=examples(2), phases=[Phase.generate])  # a smaller seed is no simpler pack
    @given(packs(BESIDE))
    def play(pack):
        kept, loaded = accepted(pack)
        findings = play_pack(kept, loaded)
        counts.update(written=len(pack.holders), accepted=len(kept.holders))
        counts.update(fired=len(findings.fired), acted=len(findings.acted))

    play()
    for name, floor in FLOORS.items():
        assert counts[name] >= floor * counts["written"], counts


@pytest.mark.slow
def test_the_generated_games_catch_a_fault_of_the_compiler(monkeypatch):
    plant(monkeypatch, pauses.with_indexed_loops, "number(1)", "number(2)")  # a loop that may wait skips items
    with pytest.raises(AssertionError, match="They differ"):
        for seed in range(5):
            play_pack(*accepted(written(seed)))


@pytest.mark.slow
def test_every_declared_form_and_every_key_of_an_ability_is_written():
    text = "\n".join(line for seed in range(60) for line, holder in written(seed).lines() if holder)
    vocabulary, definitions = vocabulary_of(()), schema("pack")["properties"]["cards"]["additionalProperties"]
    declared = [*PRIMITIVES.values(), *vocabulary.actions, *vocabulary.values, *vocabulary.zones, *vocabulary.counters]
    words = set(re.findall(r"[\w-]+", text.replace("\\n", " ")))
    assert {each.name for each in declared} - words == {"offer"}  # only an action offers, and `wager` does
    keys = {*definitions["properties"]["abilities"]["items"]["properties"], "expires", "until", "once", "lasts"}
    assert keys - set(re.findall(r'"(\w+)":', text)) == {"like", "text"}


# Each of these cards is cut down from a generated one that met a fault.
FOUND = """
zones:
  market: {visible: all}
cards:
  second-look: {type: brown, copies: 30, upon: draw you, do: heal you}
  barter: {type: brown, copies: 30, cost: move 1 from hand of you to market, do: start_round}
  dud: {type: brown, copies: 30, then: {upon: heal you, if: false, lasts: game, do: draw you}}
  void: {type: brown, copies: 30, do: move this to place of (first of store)}
rules:
  never-ready: {forbid: ready players}
"""


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    path = tmp_path_factory.mktemp("found") / "pack.yaml"
    path.write_text(FOUND)
    return load(path)


def game_that_offers(loaded, card):
    """Gives a game, and its option to play that card."""
    for seed in range(20):
        game = Game(loaded, 4, seed, "able")
        for _ in range(8):
            for option in game.decision.options:
                if option.verb == "play" and option.card.id == card:
                    return game, option
            game.choose(game.decision.default)
    raise AssertionError(f"Nobody could play {card}.")


def test_a_window_after_an_action_tells_its_result(found):
    game, _ = game_that_offers(found, "second-look")
    assert game.decision.prompt.arguments["result"]


def test_a_ban_on_an_action_that_does_nothing_is_told(found):
    game, _ = game_that_offers(found, "dud")
    assert any(event["kind"] == "change" and event["about"] == "ready" for event in game.events())


def test_a_cost_that_moves_picked_cards_gets_a_label(found):
    game, option = game_that_offers(found, "barter")
    game.choose(option)
    game.choose(game.decision.default)
    assert game.view()["zones"]["market"]["count"] == 1


def test_a_game_with_a_dropped_temporary_ability_can_be_saved(found):
    game, option = game_that_offers(found, "dud")
    game.choose(option)
    while game.view()["turn"] == option.player:
        game.choose(game.decision.default)
    check_save(game)


def test_a_card_cannot_move_out_of_every_zone(found):
    game, option = game_that_offers(found, "void")
    with pytest.raises(RuleError, match="place of no card"):
        game.choose(option)


def test_a_hidden_optional_trigger_that_could_answer_itself_is_offered(write):
    pack = "add: {roles.outlaw.abilities: [{id: grit, upon: draw you, optional: true, do: draw you}]}"
    game = Game(load(write(pack)), 4, 1, "able")
    assert [each.source for each in game.decision.options] == ["outlaw", None]


def test_abilities_that_would_crash_are_refused(write):
    pack = """
        cards:
          a: {type: brown, copies: 1, then: {modify: reach of you, add: 1, until: draw you where false}}
          b: {type: blue, copies: 1, modify: plays_as of hand of you, add: duel, limit: 1, per: window}
        """
    with pytest.raises(PackError) as raised:
        load(write(pack))
    assert [each.hint for each in raised.value.diagnostics] == ["Drop `where false`.", "Write `per: turn`."]

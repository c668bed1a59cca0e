"""The Python contract."""

import subprocess
import sys

import pytest

from bang_engine import Game, IllegalMove, RuleError, load
from bang_engine.bots.random_bot import RandomBot
from bang_engine.bots.roster import bot_seed, choice_of
from bang_engine.lab.simulation import Setting, Tally, play
from helpers import ROOT, pile, played, random_moves, rules, transcript


def test_a_sentence_does_what_its_option_does():
    names = ["Big Ann", "bob", "O'Hara", "José", "on"]
    by_option, by_sentence = Game(rules(), names, 3), Game(rules(), names, 3)
    for option in random_moves(by_option, 3):
        by_sentence.choose(str(option))
    assert by_sentence.over
    assert by_sentence.decision is None
    assert by_sentence.events() == by_option.events()
    assert by_option.winners
    assert set(by_option.winners) <= set(names)


def test_an_option_is_good_for_its_own_decision_only():
    game = Game(rules(), 5, 1)
    first = game.decision.default
    assert str(first).endswith("ends turn")
    for _ in random_moves(game, 1):
        if game.decision.number and str(first) in map(str, game.decision.options):
            break
    with pytest.raises(IllegalMove, match="belongs to another decision"):
        game.choose(first)


def test_no_move_is_legal_after_the_end():
    with pytest.raises(IllegalMove, match="The game is over"):
        played(rules(), 2, 5000).choose("p1 passes")


@pytest.mark.parametrize("names", [["a", "A", "b", "c"], ["a", "", "b", "c"], ['a"', "b", "c", "d"], ["a\x1b", *"bcd"]])
def test_names_that_a_move_could_not_tell_apart_are_refused(names):
    with pytest.raises(ValueError, match="name"):
        Game(rules(), names)


def test_games_without_a_seed_differ():
    assert len({str(Game(rules(), 7).view("p1")) for _ in range(5)}) == 5


@pytest.mark.parametrize("seed", range(5))
def test_asking_only_the_able_gives_the_same_game(seed):
    everybody, able = (transcript(rules(), seed, ask=each) for each in ("all", "able"))
    assert len(able[0]) < len(everybody[0])
    assert [each for each in able[0] if "passes" not in each] == [each for each in everybody[0] if "passes" not in each]
    assert able[1] == everybody[1]


@pytest.mark.parametrize("seed", range(10))
def test_a_simulated_game_is_the_one_that_the_api_plays(seed):
    game, tally, decisions = Game(rules(), 6, seed), Tally(), 0
    bots = {name: RandomBot(rules(), bot_seed(seed, number)) for number, name in enumerate(game.players, 1)}
    while not game.over:
        options = game.decision.options
        decisions += len(options) > 1
        game.choose(choice_of(bots[game.decision.player], game))
    assert play(Setting(rules()), 6, seed, tally).decisions == decisions


def test_one_seed_gives_one_game_in_any_process():
    program = "from helpers import *; print([transcript(rules(*SETS), seed) for seed in range(2)])"
    outputs = {
        subprocess.run(
            [sys.executable, "-c", program],
            cwd=ROOT / "tests",
            env={"PYTHONHASHSEED": each},
            capture_output=True,
            check=True,
        ).stdout
        for each in ("1", "2")
    }
    assert len(outputs) == 1
    assert b"plays" in outputs.pop()


def test_adding_a_card_leaves_the_order_of_the_others_alone(write):
    def order(loaded):
        return [face.key for face in pile(Game(loaded, 5, 9), "deck")]

    with_more = [key for key in order(load(write("add: {cards.beer.copies: [2S]}"))) if b"beer/2/" not in key]
    assert with_more[-50:] == order(rules())[-50:]


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        ("while true do nothing", "ran too long"),
        ("draw you by 1 / (life of you - life of you)", "divided by 0"),
        ("move this to hand of nobody", "cannot move to the `hand` of nobody"),
    ],
)
def test_a_fault_at_run_time_names_its_line_and_leaves_the_game_alone(write, effect, message):
    path = write(f"change:\n  cards.bang.do: {effect}\n")
    game = Game(load(path), 5, 1)
    with pytest.raises(RuleError, match=message) as raised:
        for _ in random_moves(game, 1):
            before = game.view(game.decision.player), game.events()
    assert raised.value.chain[0].startswith(f"{path}:2:")
    assert raised.value.chain[0].endswith(": bang")
    assert (game.view(game.decision.player), game.events()) == before
    game.choose(game.decision.default)


@pytest.mark.parametrize(
    "abilities",
    [
        "[{during: play_phase, target: others + others, do: nothing}]",
        "[{during: play_phase, do: nothing}, {id: again, upon: ready you, do: grant this to you until end_turn}]",
        "[{modify: plays_as of hand of you, add: '[duel, duel]'}]",
    ],
    ids=["a target", "a granted ability", "another name"],
)
def test_what_a_card_gives_twice_is_one_option(write, abilities):
    loaded = load(write(f"characters: {{echo: {{life: 4, abilities: {abilities}}}}}"))
    game = Game(loaded, 4, 1, fix={"p1": ["sheriff", "echo"]})
    options = [*map(str, game.decision.options)]
    assert any("echo" in each or "as duel" in each for each in options)
    assert len(options) == len(set(options))

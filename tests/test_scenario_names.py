"""A turn becomes a scenario whatever its players are called."""

import pytest

from bang_engine import Game, from_scenario
from bang_engine.scenarios import recording
from bang_engine.scenarios.writing import scenario_file
from helpers import random_moves, results, rules

TABLES = [
    (["table", "deck", "turn", "waiting", "Ann"], ["p1", "p2", "p3", "p4", "Ann"]),
    (["Discard", "p1", "none", "not_told", "<<"], ["p2", "p1", "p3", "p4", "p5"]),
    (["O\u2019Hara", "mustang", "bob", "bob!", "cannot"], ["p1", "p2", "bob", "p4", "cannot"]),
]


@pytest.mark.parametrize(("names", "written"), TABLES)
def test_only_names_that_could_be_misread_are_replaced(names, written, write):
    game = Game(rules(), names, 2)
    list(random_moves(game, 2, 12))
    made = recording.of_turn(game, recording.turns_of(game)[0])
    assert list(made["players"]) == written
    assert f"{written[0]} is {names[0]}" in made["note"]
    assert [each.faults for each in results(write(scenario_file({"name": "A turn", **made})))] == [()]


def test_a_card_is_not_taken_from_the_namesake_of_its_target():
    seats = {"ann": {"role": "sheriff", "hand": ["cat-balou"]}, "bob": {"table": ["barrel"]}}
    game = from_scenario({"players": seats | {"barrel": {"hand": ["beer"]}}})
    game.choose(next(each for each in game.decision.options if each.target == "barrel"))
    made = recording.of_turn(game, recording.turns_of(game)[0])
    assert made["steps"][0] == "ann plays cat-balou on p3"


def test_a_signal_is_sent_under_the_new_name(write):
    pack = write("actions: {wave: {form: 'wave {player}', signal: true}}")
    game = Game(rules(pack), ["ann", "deck", "cy", "di"], 1)
    game.signal("wave", "deck")
    made = recording.of_turn(game, recording.turns_of(game)[0])
    assert "p2 signals wave" in made["steps"]

"""Moves as people type them."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bang_engine import Game, IllegalMove, from_scenario
from helpers import SETS, rules
from profiles import examples


def table(hand=("cat-balou", "bang/AS", "bang/2D", "beer"), character="bart-cassidy"):
    players = {
        "ann": {"role": "sheriff", "hand": list(hand), "life": 2, "character": character},
        "bob": {"role": "outlaw", "hand": ["missed"]},
        "Big Cy": {"role": "renegade", "hand": ["missed"]},
    }
    return from_scenario({"players": players}, rules=rules())


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("cat balou on bob", "ann plays cat-balou/KH on bob"),
        ("  Play CAT BALOU at @Bob! ", "ann plays cat-balou/KH on bob"),
        ("ann plays cat balou on big cy", 'ann plays cat-balou/KH on "Big Cy"'),
        ("bang bob", "ann plays bang/2D on bob"),
        ("BANG! A♠️ on bob", "ann plays bang/AS on bob"),
        ("jogar cerveja", "ann plays beer/6H"),
        ("beer", "ann plays beer/6H"),
        ("I use a beer, please", "ann plays beer/6H"),
        ("eu jogo um bang no bob?", "ann plays bang/2D on bob"),
        ("end my turn", "ann ends turn"),
        ("Encerrar turno", "ann ends turn"),
    ],
)
def test_choose_takes_what_a_person_types(text, sentence):
    game = table(("cat-balou/KH", "bang/2D", "bang/AS", "beer/6H"))
    assert str(game.read("ann", text).option) == sentence
    game.choose(text)
    assert game.history == [sentence]


def test_a_number_is_a_place_in_the_list():
    game = table()
    assert [game.read("ann", at).option for at in ("1.", "(2)")] == list(game.decision.options[:2])
    assert game.read("ann", "99").problem == f"The options go from 1 to {len(game.decision.options)}."


def test_an_ambiguous_text_gives_its_candidates_and_makes_no_move():
    game = table()
    reading = game.read("ann", "bang", "pt-BR")
    assert (reading.option, [each.target for each in reading.candidates]) == (None, ["bob", "Big Cy"])
    assert reading.problem.startswith("Qual você quer dizer: (3) Jogar Bang!")
    with pytest.raises(IllegalMove, match="`bang` may mean: ann plays bang") as refusal:
        game.choose("bang")
    assert (refusal.value.candidates, game.history) == (reading.candidates, [])


def test_names_that_differ_only_by_an_accent_are_not_guessed_between():
    players = {"ann": {"role": "sheriff", "hand": ["bang"]}, "Jose": {"role": "outlaw"}, "José": {"role": "renegade"}}
    game = from_scenario({"players": players}, rules=rules())
    assert {each.target for each in game.read("ann", "bang jose").candidates} == {"Jose", "José"}


@pytest.mark.parametrize(("text", "verb"), [("pass", "end"), ("cat balou on bob's missed", "play")])
def test_a_move_that_is_only_near_is_offered_and_not_made(text, verb):
    reading = table().read("ann", text)
    assert (reading.option, [each.verb for each in reading.candidates]) == (None, [verb])


def test_a_card_that_could_stand_in_is_only_a_candidate():
    reading = table(["missed"], "calamity-janet").read("ann", "bang on bob")
    assert (reading.option, [each.played_as for each in reading.candidates]) == (None, ["bang"])


@pytest.mark.parametrize(
    ("player", "text", "problem"),
    [
        ("ann", "cat balu on bob", "Nothing here is called `cat balu`. Did you mean `Cat Balou`?"),
        ("ann", "bnag bob", "Nothing here is called `bnag bob`. Did you mean `BANG!`?"),
        ("ann", "gatling", "You have no Gatling to do that with."),
        ("ann", "end of the world", "A move reads `play CARD on PLAYER`."),
        ("ann", "", "A move reads `play CARD on PLAYER`."),
        ("ann", "bob ends turn", "It is ann who must decide now."),
        *(("bob", text, "It is ann who must decide now.") for text in ("1", "ann plays beer", "ann plays gatling")),
    ],
)
def test_what_is_no_move_gets_a_reason_that_tells_no_secret(player, text, problem):
    reading = table().read(player, text)
    if player == "ann":
        with pytest.raises(IllegalMove, match="The options are"):
            table().choose(text)
    assert (reading.option, reading.candidates, reading.problem) == (None, (), problem)


@pytest.mark.slow
@settings(max_examples=examples(150))
@given(st.lists(st.sampled_from(["bang", "on", "as", "of", "bob", "'s", "2d", "use", "3", '"']) | st.text(max_size=4)))
def test_any_text_gives_an_option_or_a_problem(words):
    reading = table().read("ann", " ".join(words))
    assert bool(reading.option) != bool(reading.problem)


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["en", "pt-BR"])
def test_a_move_can_be_typed_with_the_names_on_the_screen(lang):
    game, chance, typed = Game(rules(*SETS), 8, 1, ask="able", lang=lang), random.Random(1), 0
    while game.decision and typed < 200:
        for option in (each for each in game.decision.options if each.verb in ("play", "use", "discard")):
            reading = game.read(option.player, f"{option.player} {option.text.removesuffix(f' ({option.stakes})')}")
            assert option.verb in [each.verb for each in (reading.option, *reading.candidates) if each], option.text
            assert reading.option is None or (reading.option.card, reading.option.target) == (
                option.card,
                option.target,
            )
            typed += 1
        game.choose(chance.choice(game.decision.options))
    assert typed >= 200

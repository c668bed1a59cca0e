"""Two tables that a seat cannot tell apart look the same to it, also while the game is being set up."""

import random

import pytest

from bang_engine import Game, load
from bang_engine.bots.smart.history import Evidence
from bang_engine.bots.smart.library import knowledge_of
from bang_engine.bots.smart.seats import Request, Seats
from helpers import random_moves, rules, seat

# It asks as the roles have just been dealt, and shows a further value that rests on the Sheriff's place.
EARLY_QUESTION = """
prompts: {greet: Greet somebody.}
rules:
  greeting: {upon: deal_roles, do: for player in everyone do let friend = choose player from everyone to greet}
values:
  has_star: {form: "has_star {player}", shown: true, is: role of player is sheriff}
"""


@pytest.fixture(params=["character-choice", "early question"])
def asking_rules(request, write):
    if request.param == "early question":
        return load(write(EARLY_QUESTION))
    return rules("character-choice")


def is_being_set_up(game):
    return game.decision.prompt.key in ("pick_character", "greet")


def test_a_game_and_its_samples_give_the_same_view_from_the_first_question_on(asking_rules):
    for seed in range(3):
        game = Game(asking_rules, 4 + seed, seed)
        assert is_being_set_up(game)
        for number, _ in enumerate(random_moves(game, seed, 10)):
            for viewer in (None, *game.players):
                assert game.sample(viewer, number).view(viewer) == game.view(viewer)


def test_no_view_or_event_tells_how_the_other_roles_were_dealt_until_one_is_shown(asking_rules):
    roles = ["sheriff", "deputy", "outlaw", "outlaw", "renegade"]
    for seed in range(4):
        chance = random.Random(seed)
        chance.shuffle(roles)
        deals = [roles, [roles[0], *chance.sample(roles[1:], 4)]]
        one, other = (
            Game(asking_rules, 5, seed, fix={f"p{n}": role for n, role in enumerate(each, 1)}) for each in deals
        )
        assert is_being_set_up(one)
        while is_being_set_up(one):
            for viewer in (None, "p1"):
                assert (one.view(viewer), one.events(viewer)) == (other.view(viewer), other.events(viewer))
            move = chance.choice(one.decision.options).sentence
            one.choose(move)
            other.choose(move)


def test_the_sheriff_alone_sees_his_further_life_until_his_role_is_shown():
    game = Game(rules("character-choice"), 4, 1, fix={"p1": ["sheriff", "paul-regret"]})

    def max_life_seen_by(viewer):
        return seat(game.view(viewer), "p1")["values"]["max_life"]

    assert [*map(max_life_seen_by, ("p1", "p2", None))] == [4, 3, 3]
    while is_being_set_up(game):
        game.choose(game.decision.default)
    assert [*map(max_life_seen_by, ("p1", "p2", None))] == [4, 4, 4]


def test_a_bot_cannot_find_the_hidden_sheriff_by_his_further_life():
    loaded = rules("character-choice")

    def missing_life(sheriff):
        position = Game(loaded, 4, 1, fix={sheriff: "sheriff"}).moment.position.copy()
        return Seats(knowledge_of(loaded), [Request(position, Evidence.none(4), 0)]).missing_life.tolist()

    assert missing_life("p2") == missing_life("p3")

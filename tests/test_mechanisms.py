"""The language's general mechanisms, on cards of the tests' own."""

import json

import pytest

from bang_engine import Game, PackError, from_scenario, load
from bang_engine.scenarios.files import Shelf, scenarios_in
from bang_engine.scenarios.runner import run
from helpers import ROOT, rules
from test_compiler import agree, course, random_game
from test_cookbook import RECIPES

PACK = ROOT / "tests/data/mechanisms"
MEANING = ROOT / "tests/data/meaning"
SHELF = Shelf()


def table(loaded, **players):
    return from_scenario({"players": {"ann": {}, "bob": {}, "cat": {"role": "sheriff"}} | players}, rules=loaded)


@pytest.mark.parametrize("scenario", list(scenarios_in([PACK, MEANING])), ids=lambda each: each.name[:70])
def test_scenario(scenario):
    result = run(scenario, SHELF)
    assert result.passed, "\n".join(map(str, result.faults))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("pack", [PACK, MEANING], ids=lambda each: each.name)
def test_both_runners_agree_on_them(pack, seed):
    loaded = rules(pack)
    agree(*(course(random_game(each, 4, seed)) for each in (loaded, loaded.interpreted)))


def test_a_temporary_ability_outlasts_a_save():
    game = table(rules(PACK), ann={"hand": ["promise"]})
    for move in ("ann plays promise on bob", "ann chooses 2", "ann ends turn"):
        game.choose(move)
    assert json.loads(game.save())["snapshot"]["effects"]
    game = Game.restore(game.save())
    for move in ("bob ends turn", "cat ends turn", "ann uses promise"):
        list(waited_for(game, move))
    assert game.view()["players"][1]["zones"]["hand"]["count"] == 4
    assert list(game.replay())[-1].view() == game.view()


def test_two_effects_of_one_ability_are_one_option():
    game = table(rules(PACK), ann={"hand": ["promise", "promise"]})
    for move in ("ann plays promise on bob", "ann chooses 2", "ann plays promise on cat", "ann chooses 1"):
        game.choose(move)
    assert [each.sentence for each in game.decision.options] == ["ann uses promise", "ann ends turn"]


def test_a_card_that_is_like_another_has_its_text_in_each_language():
    for lang in ("en", "pt-BR"):
        cards = rules(PACK).catalogue(lang)["cards"]
        assert (cards["second-bang"]["name"], cards["second-bang"]["text"]) == ("Second Bang", cards["bang"]["text"])


def waited_for(game, *moves):
    """Who is asked what, until the next play phase."""
    for move in moves:
        game.choose(move)
    while game.decision.prompt.key != "play_phase":
        yield game.decision.player, game.decision.prompt.text
        game.choose(game.decision.default)


def test_who_is_asked_does_not_tell_what_he_holds():
    games = [table(rules(PACK), bob={"character": "thirsty", "hand": [card]}) for card in ("beer", "duel")]
    assert [list(waited_for(each, "ann ends turn")) for each in games] == [[("bob", "Use Thirsty, or pass.")]] * 2


def test_who_is_asked_does_not_tell_what_he_has_drawn(write):
    loaded = load(write("rules: {lucky: {after: draw you, if: beer in result, optional: true, do: heal you}}"))
    for top in ("beer", "duel"):
        game = from_scenario(
            {"players": {"ann": {"hand": ["stagecoach"]}, "bob": {}}, "deck": [top, "bang"]}, rules=loaded
        )
        assert [name for name, _ in waited_for(game, "ann plays stagecoach")] == ["ann"]


def test_who_is_asked_does_not_tell_his_role(write):
    loaded = load(write("add: {roles.renegade.abilities: [{after: start_turn you, optional: true, do: draw you}]}"))
    games = [table(loaded, bob={"role": role}) for role in ("renegade", "outlaw")]
    assert [[name for name, _ in waited_for(each.copy(), "ann ends turn")] for each in games] == [["bob"]] * 2
    games[0].choose("ann ends turn")
    games[0].choose("bob uses renegade")
    assert games[0].view("ann")["players"][1]["role"] == "renegade"


def test_a_shared_window_asks_all_who_hold_cards_and_says_what_is_coming():
    game = table(rules("valley-of-shadows"), ann={"hand": ["duel", "beer"]}, cat={"role": "sheriff", "hand": ["beer"]})
    asked = [each for each in waited_for(game, "ann plays duel on bob") if each[0] != "bob"]
    assert asked == [(name, "bob is about to lose 1 life. Respond, or pass.") for name in ("ann", "cat")]


def test_a_role_that_is_played_face_up_may_have_more_life(write):
    abilities = "[{modify: max_life of you, add: 1}, {modify: public_role you, set: true}]"
    game = Game(load(write(f"add: {{roles.renegade.abilities: {abilities}}}")), 5, 1)
    roles = [each["role"] for each in game.view()["players"]]
    for seed in range(5):
        sample = game.sample(None, seed)
        assert sample.view("p1")["players"][roles.index("renegade")]["role"] == "renegade"


@pytest.mark.parametrize(
    "ability",
    [
        "target: others where role of it is not sheriff",
        "target: fallen where role of it is deputy",
        "if: beer in hand of you",
        "if: role of you is outlaw",
        "if: any players where role of it is deputy",
        "if: count of (players where team of it is law) > 1",
        "target: others where count of belongings of it > 2",
        "if: first of discard is beer",
    ],
)
def test_what_a_player_knows_anyway_is_no_leak(write, ability):
    assert (
        load(write(f"cards:\n  tonic:\n    type: brown\n    copies: 1\n    do: draw you\n    {ability}")).warnings == ()
    )


@pytest.mark.parametrize(
    "ability",
    [
        "target: others, declare: targets += extra_target among (others where role of it is outlaw), do: shoot target",
        "forbid: may_end_turn you, if: beer in hand of first of others",
        "modify: plays_as, if: role of (first of others of turn) is outlaw, add: bang",
        "forbid: active, if: role of holder of card is outlaw",
        "after: draw others, optional: true, if: beer in result, do: draw you",
        "after: take beer by others, optional: true, do: draw you",
        "during: play_phase, if: beer in (past draw others).result, do: draw you",
        "during: play_phase, target: others where reward of it > 0, do: damage target",
    ],
)
def test_a_leak_by_a_side_door_is_refused_in_the_pack_that_has_it(write, ability):
    timing = "during: play_phase, " * ability.startswith("target")
    with pytest.raises(PackError, match=r"yaml:2:.*would give away"):
        load(write(f"characters:\n  spy: {{life: 4, {timing}{ability}}}"))


def test_an_extra_to_anothers_play_is_refused(write):
    with pytest.raises(PackError, match="Only its own player"):
        load(write("cards: {assist: {type: brown, copies: 1, during: play as bang by others, do: draw you}}"))


def test_a_saved_game_goes_on_with_a_pack_that_leaks(write, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("bang_engine.packs.secrecy.refusals.Refusals.add", lambda *_: None)
        game = Game(load(write("add: {roles.renegade.abilities: [{modify: max_life of you, add: 1}]}")), 4, 1)
    assert Game.restore(game.save()).view() == game.view()


def test_a_sample_deals_a_sealed_choice_anew(write):
    game = table(load(write(RECIPES["A sealed bid"][0])), ann={"hand": ["auction", "beer", "beer"]})
    game.choose("ann plays auction")
    game.choose("ann chooses 2")

    def bid(sample):
        for name in ("bob", "cat"):
            sample.choose(f"{name} chooses 0")
        return sample.view()["players"][0]["counters"]["bid"]

    assert {bid(game.sample("bob", seed)) for seed in range(20)} == {0, 1, 2}
    assert {bid(game.sample("ann", seed)) for seed in range(5)} == {2}


def test_only_its_holder_sees_what_lies_on_a_card_and_a_thief_does_from_then_on(write):
    steal = "\n  steal: {type: brown, copies: 1, target: table of others where can (equip it), do: equip target}"
    loaded = load(write(RECIPES["A card that holds cards"][0].rstrip() + steal))
    game = table(loaded, ann={"hand": ["steal"]}, bob={"table": [{"card": "wagon", "cargo": ["beer"]}]})

    def seen(viewer, seat):
        cargo = game.view(viewer)["players"][seat]["zones"]["table"]["cards"][0]["zones"]["cargo"]
        return cargo["count"], [card["id"] for card in cargo["cards"]]

    assert [seen("bob", 1), seen("ann", 1)] == [(1, ["beer"]), (1, [])]
    game.choose("ann plays steal on bob's wagon")
    assert [seen("ann", 0), seen("cat", 0)] == [(1, ["beer"]), (1, [])]


def test_why_not_says_that_he_has_that_card_already():
    game = table(rules(), ann={"hand": ["schofield"], "table": ["schofield"]})
    assert game.why_not("ann plays schofield").endswith("ann already has a card of that name in play.")

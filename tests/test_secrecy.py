"""A player cannot tell a game from his sample of it, and knows no more than he saw."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bang_engine import Game, SaveError, from_scenario, load
from bang_engine.position import Position
from helpers import SETS, ids, pile, played, random_moves, rules, seat
from profiles import examples
from serving import validator
from test_invariants import MIXES, check_cards


def seen_by(game, viewer):
    decision = game.decision if game.decision and game.decision.player == viewer else None
    return json.dumps([game.view(viewer), game.events(viewer), decision and decision.as_json()])


def check_sample(game, viewer, seed):
    sample = game.sample(viewer, seed)
    assert seen_by(sample, viewer) == seen_by(game, viewer)
    assert (sample.decision and sample.decision.player) == (game.decision and game.decision.player)
    return sample


@pytest.mark.slow
@settings(max_examples=examples(20))
@given(packs=MIXES, data=st.data(), seed=st.integers(0, 2**32))
def test_a_game_and_its_sample_look_the_same(packs, data, seed):
    loaded = rules(*packs)
    game = Game(loaded, data.draw(st.sampled_from(loaded.table_sizes)), seed)
    viewers, stride = (None, *game.players), data.draw(st.integers(7, 23))
    for number, _ in enumerate(random_moves(game, seed, 200)):
        if number % stride == 0:
            check_sample(game, game.decision.player, number)
            sample = check_sample(game, viewers[number % len(viewers)], number)
            list(random_moves(sample, number, 8))
            check_cards(sample)


def test_samples_vary_in_hands_deck_and_roles():
    game = played(rules(*SETS), 1, 10, players=7)
    viewer = game.decision.player
    other = next(
        each["name"] for each in game.view(viewer)["players"] if not each["role"] and each["zones"]["hand"]["count"]
    )
    samples = [game.sample(viewer, seed) for seed in range(30)]
    players = [seat(each.view(other), other) for each in samples]
    assert len({player["role"] for player in players}) == 3
    assert len({str(ids(player, "hand")) for player in players}) > 10
    assert len({pile(each, "deck")[0] for each in samples}) > 10


def test_a_sample_does_not_depend_on_what_is_hidden():
    game = played(rules(*SETS), 2, 40)
    viewer = game.decision.player
    one, other = game.sample(viewer, 1), game.sample(viewer, 99).sample(viewer, 1)
    assert [one.view(name) for name in game.players] == [other.view(name) for name in game.players]


def test_a_sample_has_only_its_viewers_past():
    sample = played(rules(), 3, 30).sample("p1", 1)
    draws = [each for each in sample.events("p2") if each.get("action") == "draw" and each["fields"]["player"] == "p2"]
    assert not any(draws[0]["fields"]["result"])
    assert sample.history == []
    for forbidden in (sample.save, sample.undo, sample.replay):
        with pytest.raises(SaveError, match="A sample has no history"):
            forbidden()


def test_a_leak_planted_in_the_view_is_caught(monkeypatch):
    def leaky(position, location, viewer):
        return list(enumerate(position.cards(location.zone, location.owner)[:1]))

    monkeypatch.setattr(Position, "known_in", leaky)
    with pytest.raises(AssertionError):
        check_sample(played(rules(), 1, 5), "p1", 1)


def test_a_leak_planted_in_a_pack_is_caught(write, monkeypatch):
    monkeypatch.setattr("bang_engine.packs.secrecy.refusals.Refusals.add", lambda *_: None)
    loaded = load(write("add: {values.team.shown: true}"))
    with pytest.raises(AssertionError):
        for seed in range(5):
            check_sample(played(loaded, 1, 5), "p1", seed)


def at(table, *moves):
    seats = {"ann": {"role": "sheriff"}, "bob": {}, "cat": {}, "dan": {}}
    players = {name: seats[name] | table["players"].get(name, {}) for name in seats}
    game = from_scenario(table | {"players": players}, rules=rules(*table.get("with", ())))
    for move in moves:
        game.choose(move)
    return game


def known_hand(game, viewer, holder):
    return ids(seat(game.view(viewer), holder), "hand")


def test_after_a_blind_theft_an_onlooker_cannot_tell_whether_the_known_card_went():
    def theft(taken):
        table = {"players": {"ann": {"hand": ["general-store", "panic"]}, "bob": {"hand": ["duel/QD"]}}}
        table |= {"deck": ["bang/2D", "beer/6H", "bang/3D", "bang/4D"], "blind": [taken]}
        picks = ["ann chooses bang/2D", "bob chooses beer", "cat chooses bang/3D", "dan chooses bang/4D"]
        game = at(table, "ann plays general-store", *picks)
        assert known_hand(game, "cat", "bob") == ["beer"]
        for move in ("ann plays panic on bob", "ann chooses hand"):
            game.choose(move)
        assert taken in known_hand(game, "bob", "ann")
        return game

    beer, duel = theft("beer"), theft("duel")
    assert seen_by(beer, "cat") == seen_by(duel, "cat")
    assert (known_hand(beer, "cat", "bob"), known_hand(beer, "cat", "ann")) == ([], ["bang"])
    assert known_hand(duel, "ann", "bob") == ["beer"]


def test_playing_a_twin_does_not_tell_which_copy_it_was():
    table = {
        "players": {"ann": {"hand": ["general-store", "stagecoach"]}},
        "deck": ["stagecoach", "beer/6H", "beer/7H", "beer/8H"],
    }
    picks = ["ann chooses stagecoach", "bob chooses beer", "cat chooses beer", "dan chooses beer"]
    game = at(table, "ann plays general-store", *picks)
    assert Counter(map(str, game.decision.options))["ann plays stagecoach/9S"] == 1
    game.choose("ann plays stagecoach")
    assert known_hand(game, "bob", "ann") == []


def test_kit_alone_knows_the_card_that_he_put_back():
    table = {"players": {"ann": {"character": "kit-carlson"}}, "phase": "start", "deck": ["bang", "beer", "duel"]}
    game = at(table, "ann chooses bang", "ann chooses duel")
    assert [(card["id"], card["position"]) for card in game.view("ann")["zones"]["deck"]["cards"]] == [("beer", 0)]
    assert game.view("bob")["zones"]["deck"]["cards"] == []
    assert "beer" not in seen_by(game, "bob")


def test_being_asked_tells_nothing_of_a_hand():
    def shot(held):
        return at({"players": {"ann": {"hand": ["bang/AS"]}, "bob": {"hand": [held]}}}, "ann plays bang on bob")

    assert seen_by(shot("missed"), "ann") == seen_by(shot("duel"), "ann")
    assert [str(each) for each in shot("duel").decision.options] == ["bob passes"]


def test_a_half_declared_play_is_private_and_starts_again_in_a_sample():
    before = at({"with": ["dodge-city"], "players": {"ann": {"hand": ["springfield", "beer", "duel"]}}})
    game = before.copy()
    game.choose("ann plays springfield on bob")
    assert game.decision.prompt.key == "discard"
    assert seen_by(game, "bob") == seen_by(before, "bob")
    assert game.sample("bob", 1).decision == before.sample("bob", 1).decision
    assert game.sample("ann", 1).decision == game.decision


def test_views_and_events_fit_their_schemas_and_give_a_hidden_card_no_id():
    game = played(rules(*SETS), 4, 120)
    for viewer in (None, game.decision.player):
        validator("view.schema.json").validate(game.view(viewer))
        for event in game.events(viewer):
            validator("event.schema.json").validate(event)
    hidden = [each for each in game.events() if each["kind"] == "move" and each["card"] is None]
    assert {key for each in hidden for key in each} == {"number", "kind", "cause", "text", "card", "from", "to"}
    assert game.view()["zones"]["deck"].keys() == {"count", "cards"}

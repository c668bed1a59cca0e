"""The bots see what one move shows, `expert` sees what a turn shows, and both can say why."""

import pytest

from bang_engine import Bots, IllegalMove, from_scenario, load
from bang_engine.bots.smart import network
from helpers import rules

TRICKS = """
    cards:
      mark: {type: blue, copies: [2C], abilities: [{id: play, target: others}]}
      lynching: {type: brown, copies: [3C], targets: others, do: if mark in table of target then damage target by 5}
      hoard: {type: blue, copies: [4C], after: end_turn you, if: count of hand of you > 2, do: "finish [you]"}
      trapdoor: {type: brown, copies: [5C], target: others, do: eliminate target}
"""


def table(loaded, turn, *moves, **players):
    usual = {"ann": {"role": "sheriff"}, "bob": {}, "cat": {"role": "deputy"}, "dan": {"role": "renegade"}, "eve": {}}
    seats = {name: seat | players.get(name, {}) for name, seat in usual.items()}
    game = from_scenario({"players": seats, "turn": turn}, rules=loaded)
    for move in moves:
        game.choose(move)
    return game


def turn_of(game, bot, seed=0):
    """His moves to the end of the turn, while the others make their default ones."""
    player, turn, moves, bots = game.decision.player, game.view()["turn"], [], Bots(game, bot, seed)
    while game.decision and game.view()["turn"] == turn:
        is_his = game.decision.player == player
        game.choose(move := bots.choose(game) if is_his else game.decision.default)
        moves += [str(move)] * is_his
    return moves


@pytest.fixture(params=[1, -1], ids=["learned", "reversed"])
def any_policy(request, monkeypatch):
    """Also one that likes best what the learned one likes least."""
    logits = network.option_logits
    monkeypatch.setattr(network, "option_logits", lambda *given: request.param * logits(*given))


@pytest.mark.usefixtures("any_policy")
class TestOneMove:
    def test_it_takes_a_win(self):
        game = table(rules(), "bob", ann={"life": 1}, bob={"hand": ["beer", "stagecoach", "bang", "mustang"]})
        assert turn_of(game, "smart") == ["bob plays bang/2C on ann"]

    def test_it_takes_a_win_with_the_one_copy_that_works(self):
        sheriff = {"life": 1, "character": "apache-kid"}
        game = table(rules("dodge-city"), "bob", ann=sheriff, bob={"hand": ["bang/4D", "bang/8C", "bang/5D"]})
        assert turn_of(game, "smart") == ["bob plays bang/8C on ann"]

    def test_it_takes_a_win_that_needs_no_wound(self, write):
        loaded = load(write(TRICKS))
        game = table(loaded, "cat", cat={"hand": ["barrel", "scope", "mustang"], "table": ["hoard"]})
        assert (turn_of(game, "smart"), game.winners) == (["cat ends turn"], ["cat"])
        game = table(loaded, "eve", eve={"hand": ["trapdoor", "scope"]})
        assert turn_of(game, "smart") == ["eve plays trapdoor/5C on ann"]

    @pytest.mark.parametrize("player", ["cat", "dan"])
    def test_it_does_not_kill_the_sheriff_whom_it_needs(self, player):
        game = table(rules(), player, ann={"life": 1}, **{player: {"hand": ["gatling", "indians", "duel"]}})
        turn_of(game, "smart")
        assert game.view()["players"][0]["in_game"]

    def test_the_sheriff_does_not_let_himself_be_killed(self):
        game = table(
            rules(), "bob", "bob plays bang on ann", ann={"life": 1, "hand": ["missed"]}, bob={"hand": ["bang"]}
        )
        assert turn_of(game, "smart") == ["ann plays missed/2S"]


def test_expert_finds_a_combination_of_cards_that_it_has_never_seen(write):
    game = table(load(write(TRICKS)), "bob", bob={"hand": ["lynching", "mark"]})
    assert turn_of(game, "expert") == ["bob plays mark/2C on ann", "bob plays lynching/3C"]


@pytest.mark.slow
def test_it_refuses_a_gift_that_will_kill_it_later(write):
    pack = write("""
        counters: {fuse: {per: player}}
        cards: {pact: {type: brown, copies: [2C], do: "draw you by 3\\nfuse of you = 3"}}
        rules:
          pact-due:
            after: start_turn you
            if: fuse of you > 0
            do: "fuse of you -= 1\\nif fuse of you is 0 then damage you from nobody by 7"
        """)
    assert turn_of(table(rules(pack), "bob", bob={"hand": ["pact"]}), "smart") == ["bob ends turn"]


def test_it_tries_what_is_free_before_what_costs_a_card():
    game = table(
        rules(), "bob", "bob plays bang on cat", bob={"hand": ["bang"]}, cat={"hand": ["missed"], "table": ["barrel"]}
    )
    assert turn_of(game, "smart")[0] == "cat uses barrel"


@pytest.mark.parametrize("bot", ["smart", "expert", "random"])
def test_advice_gives_the_move_its_chances_and_the_roles(bot):
    shots = "eve plays bang on ann", "ann passes", "eve ends turn"
    game = table(rules(), "eve", *shots, eve={"hand": ["bang"]}, ann={"hand": ["bang", "duel"]})
    advice = Bots(game, bot, 1).advise(game)
    assert advice.option == Bots(game, bot.replace("random", "expert"), 1).choose(game) or bot == "random"
    assert len({option for option, _ in advice.options}) == 4
    assert all(0.1 < chance < 0.9 for _, chance in advice.options)
    assert advice.beliefs["ann"] == {"sheriff": 1}
    assert advice.beliefs["eve"]["outlaw"] > 0.7 > advice.beliefs["bob"]["outlaw"]
    assert all(sum(roles.values()) == pytest.approx(1, abs=0.01) for roles in advice.beliefs.values())


def test_advice_knows_a_sure_win_and_ends_with_the_game():
    game = table(rules(), "bob", ann={"life": 1}, bob={"hand": ["bang"]})
    advice = (bots := Bots(game, "expert", 1)).advise(game)
    assert (advice.option.target, advice.chance) == ("ann", 1)
    turn_of(game, "expert")
    with pytest.raises(IllegalMove):
        bots.advise(game)

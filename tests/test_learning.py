import tomllib
from itertools import cycle

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from packaging.requirements import Requirement
from pettingzoo.test import api_test, seed_test

from bang_engine import Cutoff, IllegalMove
from bang_engine.frontends import gymnasium
from bang_engine.frontends.pettingzoo import env
from helpers import ROOT, SETS, random_moves
from marks import slow

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")  # advice on masks in dicts, which its own games ignore


@pytest.mark.parametrize("packs", [(), slow(SETS)], ids=["base", "all"])
def test_pettingzoos_own_tests(packs):
    api_test(env(packs=packs), num_cycles=200)
    seed_test(lambda: env(packs=packs), num_cycles=60)


@pytest.mark.slow
def test_every_option_has_words_of_its_own_and_a_sample_looks_the_same():
    table = env(7, SETS).unwrapped
    for seed in range(4):
        table.reset(seed)
        for option in random_moves(table.game, seed, 300):
            view = table.game.view(option.player)
            options = view["decision"]["options"]
            assert len(set(table.encoding.sentences(view))) == len(options)
            assert table.observation_space(option.player)["observation"].contains(table.encoding.observe(view))
        sampled = table.game.sample("player_0", 1).view("player_0")
        assert np.array_equal(table.encoding.observe(sampled), table.encoding.observe(table.game.view("player_0")))


def test_winners_are_rewarded_and_a_masked_action_is_refused():
    table, rewards = env(), {}
    table.reset(seed=1)
    with pytest.raises(IllegalMove):
        table.step(int(np.argmin(table.last()[0]["action_mask"])))
    for agent in table.agent_iter():
        observation, rewards[agent], over, _, _ = table.last()
        table.step(None if over else table.action_space(agent).sample(observation["action_mask"]))
    assert sorted(agent for agent, reward in rewards.items() if reward == 1) == table.unwrapped.game.winners
    assert set(rewards.values()) == {1, -1}


def test_a_variant_and_pins_reach_the_game():
    table = env(4, change={"characters.bart-cassidy.life": 200}, fix={"player_1": "sheriff", "p3": "bart-cassidy"})
    table.reset(seed=1)
    players = table.unwrapped.game.view()["players"]
    assert (table.agent_selection, players[2]["counters"]["life"]) == ("player_1", 200)
    assert table.last()[0]["observation"][table.unwrapped.encoding.features[1, "number", "life", None]] == 99


def test_the_bounds_are_those_of_the_game():
    encoding = env().unwrapped.encoding
    wanted = {(0, "turn"): 1, (0, "card", "hand", "bang"): 25, (1, "card", "role", "outlaw"): 2}
    assert {key: encoding.high[encoding.features[key]] for key in wanted} == wanted


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("settings", [{}, {"packs": SETS, "bots": "random"}], ids=["base", "all"])
def test_gymnasiums_own_check(settings):
    check_env(gymnasium.env(**settings).unwrapped)


def test_one_agent_plays_against_bots_and_an_action_outside_the_mask_changes_nothing():
    table, rewards = gymnasium.env(4, bots="random", fix={"p1": "outlaw"}), set()
    table.action_space.seed(0)
    for seed in range(6):
        first, info = table.reset(seed=seed)
        same, reward, over, _, info = table.step(int(np.argmin(first["action_mask"])))
        assert (np.array_equal(same["observation"], first["observation"]), reward, info["illegal"]) == (True, 0, True)
        while not over:
            assert len(table.unwrapped.game.decision.options) > 1
            assert np.array_equal(table.unwrapped.action_masks(), info["action_mask"])
            _, reward, over, _, info = table.step(table.action_space.sample(info["action_mask"]))
        assert reward == (1 if "player_0" in table.unwrapped.game.winners else -1)
        rewards.add(reward)
    assert rewards == {1, -1}


def test_an_agent_who_insists_on_an_illegal_action_forfeits():
    table = gymnasium.env(4, bots="random")
    for seed in range(2):  # a reset forgives him
        _, info = table.reset(seed=seed)
        steps = [table.step(int(np.argmin(info["action_mask"]))) for _ in range(20)]
        assert [each[1:4] for each in steps] == [(0, False, False)] * 19 + [(-1, True, False)]
        assert [each[4]["forfeited"] for each in steps[-2:]] == [False, True]


def test_an_agent_who_tries_every_action_in_turn_plays_the_game_out():
    table = gymnasium.env(4, bots="random")
    table.reset(seed=1)
    for action in cycle(range(table.action_space.n)):
        if table.step(action)[2]:
            break
    assert table.unwrapped.game.over


def test_the_extra_allows_no_pettingzoo_whose_wrapper_crashes():
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["optional-dependencies"]
    [allowed] = [each.specifier for each in map(Requirement, extras["pettingzoo"]) if each.name == "pettingzoo"]
    assert [*allowed.filter(["1.24.0", "1.24.1", "1.24.2"])] == []


def test_a_game_in_which_nobody_has_a_choice_is_cut_off(write, monkeypatch):
    monkeypatch.setattr(Cutoff, "MOST_FORCED_MOVES", 50)
    table = env(packs=[write("rules: {famine: {forbid: [draw, draw_phase]}}")])
    table.reset(seed=1)
    for _ in table.agent_iter(200):
        observation, _, _, is_truncated, _ = table.last()
        table.step(None if is_truncated else int(observation["action_mask"].argmax()))
    assert table.agents == []


def test_one_agent_can_make_a_move_of_several_words():
    table = gymnasium.env(players=4, bots="random", fix={"player_0": "sheriff"})
    game_of = table.unwrapped
    aimed = []
    for seed in range(5):
        _, info = table.reset(seed=seed)
        for _ in range(20):
            *_, over, _, info = table.step(info["action_mask"].nonzero()[0][-1])
            if over:
                break
        aimed += [move for move in game_of.game.history if move.startswith("player_0 plays") and " on " in move]
    assert aimed

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from bang_engine import IllegalMove
from bang_engine.frontends.pettingzoo import env
from helpers import SETS, random_moves

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")  # advice on masks in dicts, which its own games ignore


@pytest.mark.parametrize("packs", [(), SETS], ids=["base", "all"])
def test_pettingzoos_own_tests(packs):
    api_test(env(packs=packs), num_cycles=200)
    seed_test(lambda: env(packs=packs), num_cycles=60)


def test_every_option_has_words_of_its_own_and_a_sample_looks_the_same():
    table = env(7, SETS).unwrapped
    for seed in range(4):
        table.reset(seed)
        for option in random_moves(table.game, seed, 300):
            view = table.game.view(option.player)
            options = view["decision"]["options"]
            assert len({table.encoding.sentence(each, view) for each in options}) == len(options)
        sampled = table.game.sample("player_0", 1).view("player_0")
        assert np.array_equal(
            table.encoding.observe(sampled, ()), table.encoding.observe(table.game.view("player_0"), ())
        )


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

"""The scripts that make the shipped weights still run, and their weights fit the bots."""

import numpy as np
import pytest

from bang_engine.bots.practice.games import Lesson
from bang_engine.bots.smart.model import Model, shipped
from helpers import ROOT, rules


@pytest.fixture(autouse=True)
def scripts(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "training")


def test_the_two_sets_of_weights_differ():
    first, second = (shipped(name).weights["policy.seat"].ravel() for name in ("first", "second"))
    assert abs(np.corrcoef(first, second)[0, 1]) < 0.2


def test_training_writes_weights_that_fit_the_bot(tmp_path):
    import initial
    import train

    short = Lesson(rules(), 4, longest_game=6)
    with_a_goal = Lesson(rules(ROOT / "training/packs/goals/notches.yaml"), 5, has_additions=True)
    settings = train.Settings(2, 1, 3, games_in_a_lesson=8, steps=8, minibatches=2, searches=1, calibrating_share=0.5)
    train.train(initial.initial_model(1), [(short, 1), (with_a_goal, 1)], settings, tmp_path / "new.npz")
    new = Model.from_bytes((tmp_path / "new.npz").read_bytes()).weights
    assert {key: each.shape for key, each in new.items()} == {k: v.shape for k, v in shipped("first").weights.items()}
    assert all(new[name].any() for name in ("policy.price", "critic.logit", "belief.fit"))

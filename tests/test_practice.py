"""The bots learn a variant by self-play, alike in any number of processes, and the lab knows when they must."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from bang_engine import Bots, Game, lab
from bang_engine.api.rules import extended
from bang_engine.bots.practice import stages, store
from bang_engine.bots.practice.records import Practice, Stage, Wins
from bang_engine.bots.practice.widening import widened
from bang_engine.bots.roster import Lineup
from bang_engine.bots.smart.additions import Vocabulary
from bang_engine.bots.smart.batch import Batch
from bang_engine.bots.smart.bot import SmartBot
from bang_engine.bots.smart.model import shipped
from bang_engine.bots.smart.shelves import shelf_of
from bang_engine.lab.intervals import Estimate
from bang_engine.lab.results import HALFWAY, Finding
from bang_engine.lab.running import Listener
from bang_engine.lab.study import Arm, Study
from helpers import random_moves, rules
from marks import slow

# Everybody may dig once a turn. After four turns, those win who have the most ore, or the least.
DIGGING = """
counters:
  ore: {per: player}
  hours: {}
rules:
  digging:
    abilities:
      - {id: dig, during: play_phase, limit: 1, do: ore of you += 1}
      - {id: tick, upon: start_turn, do: hours += 1}
      - {id: end, whenever: hours > 4, priority: victory, do: finish players where ore of it is WANTED}
"""
SECRETS = """
counters:
  stash: {per: player, visible: owner}
  mark: {per: player, type: player, visible: owner}
  debt: {per: player, visible: nobody}
zones:
  loot: {per: player, visible: owner}
rules:
  secrets:
    upon: start_turn you
    do: |
      stash of you = count of (hand of you where it is bang)
      debt of you = count of (hand of you where it is beer)
      mark of you = random of others
      deal 1 from deck to loot of you
"""


@cache
def digging(wanted="highest"):
    return extended(rules(), "digging", DIGGING.replace("WANTED", wanted))


@pytest.fixture
def shrink(monkeypatch, tmp_path):
    """Makes a practice tiny, with nothing cached. It gives the stages that are then played."""
    monkeypatch.setattr(store, "user_cache_path", lambda name: tmp_path / "cache")
    played, stage_of = [], Stage.of
    monkeypatch.setattr(Stage, "of", lambda results: played.append(len(results)) or stage_of(results))

    def to(**sizes):
        tiny = {"games": 16, "steps": 4, "rounds": 2, "minibatches": 2, "critic_first": 0}
        monkeypatch.setattr(stages, "METHOD", replace(stages.METHOD, **(tiny | sizes)))
        monkeypatch.setattr(store, "shelf_of", cache(lambda fingerprint: replace(shelf_of(fingerprint), practices={})))
        return played

    return to


def share_of_turns_with_digging(loaded, bot):
    dug = turns = 0
    for seed in range(5):
        game = Game(loaded, 4, seed)
        bots = Bots(game, bot, seed, practice=1)
        while game.decision:
            game.choose(move := bots.choose(game))
            dug += move.ability_id == "dig"
            turns += move.verb == "end"
    return dug / turns


@pytest.mark.slow
def test_it_learns_from_who_wins_whether_a_new_counter_is_good_or_bad(shrink):
    shrink(games=48, steps=16, rounds=6, policy_rate=3e-3, style_rate=0.03)
    assert share_of_turns_with_digging(digging("highest"), "practised") > 0.9
    assert share_of_turns_with_digging(digging("lowest"), "practised") < 0.1


@pytest.mark.slow
def test_any_number_of_processes_gives_the_same_weights(shrink):
    def practice(jobs):
        rounds = stages.practise(shipped("first"), digging(), 4, 1, 1, jobs)
        with pytest.raises(StopIteration) as end:
            while True:
                next(rounds)
        return end.value.value

    shrink(games=17, steps=12)
    alone, shared = practice(jobs=1), practice(jobs=2)
    assert alone[-1].stages == shared[-1].stages
    assert alone[-1].model.to_bytes() == shared[-1].model.to_bytes()
    for net in ("policy.price", "critic.seat", "belief.pair"):
        assert (alone[-1].model.weights[net] != alone[0].model.weights[net]).any()
    assert alone[-1].model.styles.any()


@pytest.mark.parametrize("damage", [None, slow(lambda data: data[:-9]), slow(lambda data: b"")])
def test_a_practice_is_cached_and_a_damaged_cache_is_not_used(shrink, tmp_path, damage):
    def practice():
        played = shrink()
        found = Lineup("practised", practice=1).practise(digging(), 4)["practised"]
        return found.model.to_bytes(), found.stages, len(played)

    *first, _ = practice()
    [path] = (tmp_path / "cache").iterdir()
    path.write_bytes((damage or bytes)(path.read_bytes()))
    *again, stages_played = practice()
    assert again == first
    assert stages_played == (2 if damage else 1)


@pytest.mark.slow
def test_the_policy_sees_no_secret_among_a_packs_counters_and_zones():
    loaded = extended(rules(), "secrets", SECRETS)
    known = SmartBot(loaded, 0).known
    model = widened(shipped("first"), Vocabulary.of(known))
    assert model.vocabulary[:2] == (("debt", "mark", "stash"), ("loot",))
    game, seen = Game(loaded, 5, 1, "able"), []
    for number, _ in enumerate(random_moves(game, 1, 60)):
        true, sample = (
            Batch(known, model, [SmartBot(loaded, 0).request(each.moment.position.copy())], is_open=True)
            for each in (game, game.sample(game.decision.player, number))
        )
        assert np.array_equal(true.policy_inputs.seats, sample.policy_inputs.seats)
        assert np.array_equal(true.policy_inputs.context, sample.policy_inputs.context)
        seen.append(true.policy_inputs.seats[0, :, -model.vocabulary.inputs_by_seat :].any(axis=0))
    assert np.any(seen, axis=0).sum() >= 7  # his own stash, whom he has marked, and how much loot each has


def stage(law, earlier_law=None, turns=40):
    def wins(rate, games):
        return {"a": Wins(round(rate * games), games), "b": Wins(round(0.2 * games), games)}

    return Stage(1500, turns, wins(law, 1200), wins(law if earlier_law is None else earlier_law, 300))


@pytest.mark.parametrize(
    ("last", "is_settled"),
    [
        (stage(0.61, 0.60), True),
        (stage(0.61, 0.50), False),  # it beats its earlier self
        (stage(0.50), False),  # a role's rate has moved
        (stage(0.60, turns=30), False),
    ],
)
def test_it_goes_on_while_it_gains_or_the_rates_move(last, is_settled):
    assert Practice(shipped("first"), (stage(0.6), stage(0.6), last, last)).is_settled == is_settled
    assert not Practice(shipped("first"), (last,) * 3).is_settled


def test_a_drift_that_no_two_stages_show_is_not_settled():
    drifting = tuple(map(stage, (0.60, 0.61, 0.63, 0.64)))
    assert not drifting[-1].has_moved_from(drifting[1])
    assert not Practice(shipped("first"), drifting).is_settled


def test_it_stops_once_it_is_settled(shrink, monkeypatch):
    played = shrink(rounds=1)
    monkeypatch.setattr(Practice, "is_settled", property(lambda practice: len(practice.stages) == 3))
    assert len(Lineup("practised", practice=9).practise(digging(), 4)["practised"].stages) == len(played) == 3


@pytest.mark.slow
def test_the_lab_warns_of_named_bots_that_do_not_understand(write, shrink):
    played = shrink()
    report = lab.simulate(packs=write(DIGGING.replace("WANTED", "highest")), players=4, games=5, bots="smart").report
    assert [each["kind"] for each in report["doubts"]] == ["victory"]
    assert report["verdict"][0]["text"].startswith("These bots do not understand the rules")
    assert (report["bots"], report["practice"], played) == ("smart", [], [])


@pytest.mark.slow
def test_with_a_doubt_the_lab_practises_both_sides_from_two_seeds(write, shrink, monkeypatch):
    shrink(rounds=1)
    monkeypatch.setattr(Practice, "is_settled", False)
    pack = write(DIGGING.replace("WANTED", "highest"), "digging.yaml")
    report = lab.compare(pack, players=4, games=4, seed=1).report
    assert report["bots"] == "practised"
    assert {(each["variant"], each["bot"], each["stages"]) for each in report["practice"]} == {
        (variant, bot, 2) for variant in (None, "digging.yaml") for bot in ("practised", "practised-b")
    }
    assert report["verdict"][0]["kind"] == "unsettled"
    [variant] = report["variants"]
    assert list(variant["checks"]) == ["practised-b"]
    changes = [*variant["teams"].values(), *variant["seats"]["4"].values()]
    assert changes
    assert all(each["is_range"] for each in changes)


@pytest.mark.slow
def test_without_a_doubt_it_does_not_practise(shrink):
    played = shrink()
    report = lab.compare("no-bounties", players=4, games=2, check="none", check_games=1).report
    assert (report["bots"], report["doubts"], played) == ("smart", [], [])


def test_a_limit_of_practice_is_refused_for_bots_that_do_not_practise():
    with pytest.raises(ValueError, match="`--practice` does nothing for the bots `casual`"):
        lab.simulate(games=1, bots="casual", practice=1)


@pytest.mark.slow
def test_it_announces_only_a_practice_that_is_still_to_do(write, shrink):
    shrink(rounds=1)
    arm, told = Arm((write(DIGGING.replace("WANTED", "highest")),)), []
    listener = Listener()
    listener.tell = told.append
    for _ in range(2):
        Study((4,), has_named_bots=False, practice=1, listener=listener).get_ready([arm])
    [notice] = told
    assert "about 2 min" in notice


def test_while_the_bots_still_learn_a_range_covers_those_that_agree_too():
    own, other = Estimate(0.07, 0.01, 0.14, 200), Estimate(0.04, -0.03, 0.11, 200)
    finding = Finding.checked(own, {"practised-b": other, HALFWAY: own})
    assert (finding.dissenters, finding.estimate.low, finding.estimate.high) == ((), -0.03, 0.14)


def test_a_figure_that_is_still_moving_is_a_range_that_reaches_as_far_again():
    finding = Finding.checked(Estimate(0.10, 0.08, 0.12, 1000), {HALFWAY: Estimate(0.04, 0.02, 0.06, 1000)})
    assert finding.is_range
    assert (finding.estimate.low, finding.estimate.high) == pytest.approx((0.08, 0.18))

"""The smart bot plays cards that it has never seen, for its team, and cannot cheat."""

import json
import re
from functools import cache

import pytest

from bang_engine import Bots, Game, Seat, from_scenario, load
from bang_engine.bots.roster import Lineup, choice_of
from bang_engine.bots.smart import SmartBot, learning, library
from bang_engine.lab.comparison import report
from bang_engine.lab.running import Plan, run
from bang_engine.lab.simulation import Setting, play
from bang_engine.lab.tallies import Tally
from bang_engine.language.source import Source
from bang_engine.packs.finder import Pack
from helpers import ROOT, SETS, random_moves, rules
from test_architecture import holder_ids
from test_secrecy import at

NEW = ROOT / "tests/data/unseen.yaml"


def study(rule_sets, bots, games, sizes=(5,)):
    plan = Plan([Setting(each, Lineup.read(bots, *rule_sets)) for each in rule_sets], sizes, games, seed=1)
    return report(plan, run(plan), ["variant"] * (len(rule_sets) - 1))


@cache
def among_equals():
    return study([rules()], "smart", 250)


@pytest.mark.parametrize(("team", "least"), [("law", 0.92), ("outlaws", 0.96), ("renegade", 0.40)])
def test_it_beats_random_play(team, least):
    assert study([rules()], f"random,{team}=smart", 600)["teams"][team]["rate"] >= least


def test_its_games_end():
    assert among_equals()["unfinished"] == 0
    assert among_equals()["decisions"] / 250 < 400


def test_renaming_every_card_and_character_changes_nothing_that_matters():
    from bang_engine.api.rules import from_packs

    names = {key for key in holder_ids(rules()) if rules().catalogue()["cards"][key]["section"] != "roles"}
    pattern = re.compile(rf"(?<![\w-])({'|'.join(sorted(names, key=len, reverse=True))})(?![\w-])")
    packs = [
        Pack(
            pack.id,
            tuple(
                Source(each.name, pattern.sub(lambda name: f"x{name[0][::-1]}", each.text), pack.id)
                for each in pack.sources
            ),
        )
        for pack in rules().book.packs
    ]
    renamed = from_packs(packs)
    assert not names & set(renamed.catalogue()["cards"])
    for team, row in study([renamed], "smart", 250)["teams"].items():
        usual = among_equals()["teams"][team]
        assert row["low"] < usual["high"]
        assert usual["low"] < row["high"]


def test_it_plays_a_strong_new_card_avoids_a_harmful_one_and_aims_well():
    loaded, counts = rules(NEW), dict.fromkeys(("could", "did", "could harm himself", "harmed himself"), 0)
    for seed in range(40):
        game = Game(loaded, 5, seed)
        bots = Lineup("smart").for_game(game, seed)
        while decision := game.decision:
            move, offered = (
                choice_of(bots[decision.player], game),
                {each.card.id for each in decision.options if each.verb == "play"},
            )
            chosen = move.card.id if move.verb == "play" else move.verb
            counts["did"] += chosen == "jackpot"
            counts["could"] += "jackpot" in offered and chosen in ("jackpot", "end")
            counts["harmed himself"] += chosen == "rotgut"
            counts["could harm himself"] += "rotgut" in offered and chosen in ("rotgut", "end")
            game.choose(move)
    assert counts["did"] >= 0.9 * counts["could"] > 20
    assert counts["harmed himself"] <= 0.02 * counts["could harm himself"] > 0.5


@pytest.mark.parametrize(("card", "role", "target"), [("lightning", "outlaw", "ann"), ("medicine", "deputy", "ann")])
def test_it_aims_harm_at_enemies_and_help_at_friends(card, role, target):
    hurt = {"life": 2}
    players = {
        "ann": hurt | {"role": "sheriff"},
        "bob": {"role": role, "hand": [card]},
        "cat": hurt,
        "dan": hurt | {"role": "renegade"},
    }
    game = from_scenario(
        {"players": players | {"eve": hurt | {"role": "deputy" if role == "outlaw" else "outlaw"}}, "turn": "bob"},
        rules=rules(NEW),
    )
    assert {SmartBot(game.rules, seed).choose(Seat(game)).target for seed in range(8)} == {target}


def test_compare_finds_a_strong_characters_edge():
    [variant] = study([rules(), rules(NEW)], "smart", 200)["variants"]
    assert variant["summary"]["characters"]["titan"]["edge_low"] > 0.05
    assert any(each.startswith("titan is strong") for each in variant["findings"])
    assert any("hardly used rotgut" in each for each in variant["warnings"])


def test_it_plays_the_same_packs_loaded_again():
    games = [Game(load(), 5, 1) for _ in range(2)]
    first, second = (Bots(game, "smart", 1).choose(game) for game in games)
    assert first == second


def test_the_sheriff_shoots_back_and_the_renegade_spares_him():
    players = {
        "ann": {"hand": ["bang"]},
        "bob": {"role": "deputy"},
        "cat": {"role": "renegade"},
        "dan": {"hand": ["bang"]},
    }
    game = at(
        {"players": players, "turn": "dan", "deck": ["missed", "missed"]},
        "dan plays bang on ann",
        "ann passes",
        "dan ends turn",
    )
    assert {SmartBot(game.rules, seed).choose(Seat(game)).target for seed in range(8)} == {"dan"}
    game = at({"players": {"bob": {"role": "renegade", "hand": ["bang"]}}, "turn": "bob"})
    assert {SmartBot(game.rules, seed).choose(Seat(game)).target for seed in range(8)} == {"cat"}


@pytest.mark.parametrize("packs", [(), SETS], ids=["base", "all"])
def test_it_chooses_alike_in_a_game_and_in_its_sample(packs, monkeypatch):
    if packs:  # how well it has learnt does not matter here
        monkeypatch.setattr(learning, "_MOST_GAMES", 6)
        monkeypatch.setattr(learning, "_MOST_TRIALS", 3)
        library.adopt(rules(*packs), learning.learn(rules(*packs).engine, lambda share: None))
    compared = 0
    for seed in range(4):
        game = Game(rules(*packs), 7, seed)
        bots = Lineup("smart").for_game(game, seed)
        for number, _ in enumerate(random_moves(game, seed, 200)):
            if len(game.decision.options) > 1:
                player = game.decision.player
                fresh = Lineup("smart").for_game(game, seed)[player]
                assert choice_of(bots[player], game) == choice_of(fresh, game.sample(player, number))
                compared += 1
    assert compared > 200


@pytest.mark.parametrize("names", ["random", "smart,renegade=random"])
@pytest.mark.parametrize("seed", range(5))
def test_a_simulated_game_can_be_watched_again_from_its_seed(seed, names):
    game, decisions = Game(rules(), 6, seed), 0
    bots, lineup = Bots(game, names, seed), Lineup.read(names, rules())
    while decision := game.decision:
        decisions += len(decision.options) > 1
        game.choose(bots.choose(game))
    outcome = play(Setting(rules(), lineup), 6, seed, Tally())
    assert (outcome.decisions, [f"p{at}" for at, each in enumerate(outcome.seats, 1) if each[2]]) == (
        decisions,
        game.winners,
    )


def test_it_plays_a_new_role_with_its_own_victory():
    teams = study([load(ROOT / "examples/undertaker")], "smart", 100, sizes=(7,))["teams"]
    assert set(teams) == {"law", "outlaws", "renegade", "undertaker"}
    assert teams["undertaker"]["wins"] > 10


@pytest.mark.parametrize("damage", [{"harms": []}, {"prices": {"held": 3}}])
def test_a_cache_of_the_wrong_shape_is_not_used(monkeypatch, tmp_path, damage):
    knowledge = library.judge_of(rules()).knowledge
    monkeypatch.setattr(library, "_path", lambda _: tmp_path / "learnt.json")
    library._store(rules(), knowledge)
    assert library._stored(rules()).effects == knowledge.effects
    stored = json.loads((tmp_path / "learnt.json").read_text())
    stored.get("knowledge", stored).update(damage)
    (tmp_path / "learnt.json").write_text(json.dumps(stored))
    assert library._stored(rules()) is None

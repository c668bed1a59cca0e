"""The smart bot plays cards that it has never seen, for its team, and cannot cheat."""

import re
from functools import cache

import pytest

from bang_engine import Bots, Game, Seat, from_scenario, lab, load
from bang_engine.bots.roster import Lineup, choice_of
from bang_engine.bots.smart.batch import Batch
from bang_engine.bots.smart.bot import SmartBot
from bang_engine.bots.smart.library import knowledge_of
from bang_engine.bots.smart.outlook import STANCE
from bang_engine.bots.smart.policy import decide
from bang_engine.lab.running import Plan, run
from bang_engine.lab.simulation import Setting, play_all
from bang_engine.lab.summary import summarise
from bang_engine.lab.tallies import Tally
from bang_engine.language.source import Source
from bang_engine.packs.finder import Pack
from helpers import ROOT, SETS, random_moves, rules
from marks import slow
from test_architecture import holder_ids
from test_secrecy import at

NEW = ROOT / "tests/data/unseen.yaml"


def study(loaded, bots, games, sizes=(5,), seed=1):
    setting = Setting(loaded, Lineup.read(bots, loaded))
    summary = summarise(loaded, setting, run(Plan([setting], sizes, games, seed=seed)).tallies[0])
    teams = {
        team.id: {"wins": each.wins, "rate": each.rate.own.value, "low": each.rate.own.low, "high": each.rate.own.high}
        for team, each in summary.overall.items()
    }
    return {"teams": teams, "unfinished": summary.unfinished, "decisions": summary.decisions}


@cache
def among_equals():
    return study(rules(), "smart", 250)


@pytest.mark.slow
@pytest.mark.parametrize(("team", "least"), [("law", 0.92), ("outlaws", 0.96), ("renegade", 0.40)])
def test_it_beats_random_play(team, least):
    assert study(rules(), f"random,{team}=smart", 400)["teams"][team]["rate"] >= least


@pytest.mark.slow
def test_its_games_end():
    assert among_equals()["unfinished"] == 0
    assert among_equals()["decisions"] / 250 < 400


@pytest.mark.slow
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
    for team, row in study(renamed, "smart", 250)["teams"].items():
        usual = among_equals()["teams"][team]
        assert row["low"] < usual["high"]
        assert usual["low"] < row["high"]


@pytest.mark.slow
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


@pytest.mark.slow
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


@pytest.mark.slow
def test_compare_finds_a_strong_characters_edge():
    [variant] = lab.compare(NEW, games=200, seed=1, check="none", check_games=1).report["variants"]
    assert variant["summary"]["characters"]["titan"]["edge_low"] > 0.05
    assert any(each.startswith("Titan is strong") for each in variant["findings"])
    assert any("hardly used Rotgut" in each for each in variant["warnings"])


def test_it_plays_the_same_packs_loaded_again():
    games = [Game(load(), 5, 1) for _ in range(2)]
    first, second = (Bots(game, "smart", 1).choose(game) for game in games)
    assert first == second


def test_the_sheriff_shoots_back_and_the_renegade_spares_him():
    players = {
        "ann": {"hand": ["bang"] * 5},  # he would keep a lone one against a Duel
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
    game = at({"players": {"bob": {"role": "renegade", "hand": ["bang"] * 5}}, "turn": "bob"})
    assert {SmartBot(game.rules, seed).choose(Seat(game)).target for seed in range(8)} == {"cat"}


@pytest.mark.parametrize(
    ("bot", "packs", "games", "moves"),
    [("smart", (), 3, 200), slow("smart", SETS, 3, 200), slow("expert", (), 1, 25), slow("expert", SETS, 1, 15)],
)
def test_it_chooses_alike_when_all_that_it_does_not_know_is_dealt_anew(bot, packs, games, moves):
    compared = 0
    for seed in range(games):
        game = Game(rules(*packs), 7, seed, "able")
        bots = Lineup(bot).for_game(game, seed)
        for number, _ in enumerate(random_moves(game, seed, moves)):
            if len(game.decision.options) > 1:
                player = game.decision.player
                sample, fresh = game.sample(player, number), Lineup(bot).for_game(game, seed)[player]
                # The lab hands it the true position, with every secret.
                [at] = fresh.pick_all([(bots[player], game.moment.position.copy())])
                assert game.decision.options[at] == choice_of(fresh, sample)
                compared += 1
    assert compared > games * moves / 3


def watched(loaded, names, size, seed):
    game, decisions = Game(loaded, size, seed), 0
    bots = Bots(game, names, seed)
    while decision := game.decision:
        decisions += len(decision.options) > 1
        game.choose(bots.choose(game))
    return decisions, game.winners


@pytest.mark.parametrize(
    ("names", "packs"),
    [("random", ()), ("smart,renegade=random", ()), slow("smart,law=smart-b", ()), slow("smart", SETS)],
)
def test_a_game_of_a_batch_can_be_watched_again_from_its_seed(names, packs):
    deals = [(5 + seed % 2, seed) for seed in range(12)]
    outcomes = play_all(Setting(rules(*packs), Lineup.read(names, rules())), deals, Tally())
    for deal, outcome in zip(deals[:4], outcomes, strict=False):
        winners = [f"p{at}" for at, each in enumerate(outcome.seats, 1) if each.won]
        assert watched(rules(*packs), names, *deal) == (outcome.decisions, winners)


@pytest.mark.slow
def test_its_sums_are_exact_whatever_their_order():
    games = [Game(rules(*SETS), 5, seed, "able") for seed in range(20)]
    for seed, game in enumerate(games):
        list(random_moves(game, seed, 15))
    bot = SmartBot(rules(*SETS), 0)
    requests = [bot.request(game.moment.position.copy()) for game in games]
    alone = [decide(Batch(bot.known, bot.model_for(5), [each]))[0] for each in requests]
    assert decide(Batch(bot.known, bot.model_for(5), requests)) == alone


@pytest.mark.slow
def test_it_plays_at_a_table_with_more_seatings_than_it_can_list(write):
    roles = "sheriff, deputy, deputy, deputy, outlaw, outlaw, outlaw, outlaw, outlaw, renegade, renegade"
    assert study(load(write(f"tables: {{11: [{roles}]}}")), "smart", 3, sizes=(11,))["unfinished"] == 0


@pytest.mark.slow
def test_the_renegade_wins_more_often_when_he_need_only_be_among_the_last_three(write):
    pack = """
        rules:
          last-stand:
            modify: winning_team
            if: count of survivors is 3 and renegade in role of survivors
            set: renegade
    """
    rate = study(load(write(pack)), "smart", 100)["teams"]["renegade"]["rate"]
    assert rate > among_equals()["teams"]["renegade"]["rate"] + 0.1


def stances_at_the_start(loaded):
    """Gives how each role of a table of five stands towards each other, from -1 for a foe to 1 for a friend."""
    known, roles = knowledge_of(loaded), tuple(sorted(loaded.book.tables[5]))
    outlook = known.outlook(roles, 5)
    ids = [known.reader.ids[role] for role in outlook.kinds]
    rows = outlook.tables(roles).relations[:, :, STANCE].tolist()
    return {role: dict(zip(ids, row, strict=True)) for role, row in zip(ids, rows, strict=True)}


def test_it_knows_its_side_though_everybody_is_spared_once():
    with_a_reprieve = rules(str(ROOT / "tests/data/variants/sound/second-wind.yaml"))
    assert stances_at_the_start(with_a_reprieve) == stances_at_the_start(rules())


@pytest.mark.slow
def test_it_takes_everybody_for_a_rival_where_nobody_can_be_eliminated(write):
    stances = stances_at_the_start(load(write("rules: {immortal: {instead: eliminate you, do: life of you = 1}}")))
    assert all(stance < 0 for role, stance in stances["deputy"].items() if role != "deputy")
    assert stances["outlaw"]["outlaw"] < 0


@pytest.mark.slow
def test_it_takes_everybody_for_a_rival_where_points_decide_and_nobody_has_any_yet(write):
    pack = """
    counters:
      kills: {per: player}
    rules:
      score: {upon: eliminate, if: killer, do: kills of killer += 1}
      best: {modify: winners, if: winning_team, set: everyone where kills of it is max of kills of everyone}
    """
    stances = stances_at_the_start(load(write(pack)))
    assert all(stance < 0 for role, stance in stances["deputy"].items() if role != "deputy")


@pytest.mark.slow
def test_it_plays_a_new_role_with_its_own_victory():
    """He wins more than 10 of 100 games. They are slow, so they stop once he has."""
    loaded, wins = load(ROOT / "examples/undertaker"), 0
    for seed in range(10):
        teams = study(loaded, "smart", 10, sizes=(7,), seed=seed)["teams"]
        assert set(teams) == {"law", "outlaws", "renegade", "undertaker"}
        wins += teams["undertaker"]["wins"]
        if wins > 10:
            break
    assert wins > 10

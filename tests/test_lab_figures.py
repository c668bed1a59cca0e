"""The lab's figures where roles change, players win alone or return, and games are cut off."""

import csv
import json
import pickle
import re
from collections import Counter

import pytest

from bang_engine import Game, lab, load
from bang_engine.bots.roster import Lineup, choice_of
from bang_engine.lab.counting import counting
from bang_engine.lab.intervals import wilson
from bang_engine.lab.outcomes import Group, Outcome, SeatResult
from bang_engine.lab.simulation import Setting, play
from bang_engine.lab.summary import summarise
from bang_engine.lab.tallies import Tally
from bang_engine.lab.teams import has_teams
from helpers import rules
from marks import slow

QUICK = {"bots": "random", "seed": 1}
# Whoever eliminates the Sheriff takes his place, once in a game.
HEIR = """
    counters: {succeeded: {type: truth}}
    rules:
      heir:
        upon: eliminate
        if: role of victim is sheriff and killer in players and count of survivors > 1 and not succeeded
        do: |
          let star = first of role of victim, old = first of role of killer
          move old to role of victim
          move star to role of killer
          succeeded = true
"""
WINNERS = "rules: {ending: {abilities: [%s, {id: win, modify: winners, set: %s}]}}"
NO_TEAM_WINS = "{id: no-team, modify: winning_team, set: none}"
FIRST_BLOOD = WINNERS % (
    NO_TEAM_WINS,
    "if any fallen then players where life of it is max of life of players else none",
)
LAST_STANDING = WINNERS % (NO_TEAM_WINS, "if count of survivors is 1 then survivors else none")
ALL_WHO_LIVE = WINNERS % (NO_TEAM_WINS, "if count of survivors < 4 then survivors else none")
THE_LIVING_OF_A_TEAM = "rules: {ending: {modify: winners, set: survivors where team of it is winning_team}}"
ONE_ROLE = f"""
roles: {{drifter: {{team: outlaws, text: Be the last.}}}}
change: {{tables.5: [drifter, drifter, drifter, drifter, drifter]}}
{LAST_STANDING}
"""
TEAM_WORDS = re.compile(r"\b(law|outlaws|teams?|equipes?)\b", re.IGNORECASE)
ENDLESS = {"actions.damage.do": "nothing"}


@pytest.fixture
def short_games(monkeypatch):
    """About half of the base game's random games are longer than this."""
    monkeypatch.setattr("bang_engine.Cutoff.MOST_CHOICES", 130)


def outcomes(loaded, games, players=5):
    return [play(Setting(loaded), players, seed, Tally()) for seed in range(games)]


def words_of(rows):
    return " ".join(each["text"] for each in rows.report["verdict"])


@pytest.mark.slow
def test_a_team_wins_as_often_as_the_role_that_it_is_dealt():
    rows = lab.simulate(packs="shadow-gunslingers", games=60, **QUICK)
    teams, roles = rows.report["teams"], rows.report["roles"]
    assert teams["renegade"]["wins"] == roles["renegade"]["wins"] > 6
    assert teams["law"]["wins"] == roles["sheriff"]["wins"]
    assert f"In {rows.report['roles_changed'] / 60:.1%} of the games, somebody ended with another" in words_of(rows)


def seat(role, team, won, last_role=None):
    return SeatResult(role, "", won, team, 1, (), won, last_role or role, team)


@pytest.mark.parametrize(
    ("seats", "wins"),
    [
        ([seat("a", "x", True), seat("b", "x", True), seat("c", "y", False)], {"x": 1, "y": 0}),
        ([seat("a", "x", False), seat("c", "y", True), seat("c", "y", False)], {"x": 0, "y": 1}),
        ([seat("a", "x", False, "c"), seat("b", "x", True), seat("c", "y", True, "a")], {"x": 0.5, "y": 1}),
    ],
)
def test_a_team_whose_roles_changed_hands_gets_the_share_of_its_players_that_won(seats, wins):
    assert Outcome(1, True, 1, 1, seats, (), ()).teams == wins


def test_kills_go_by_the_dealt_roles(write):
    played = outcomes(load(write(HEIR)), 30)
    assert sum(any(each.has_changed_sides for each in game.seats) for game in played) > 5
    for game in played:
        assert Counter(kill.victim for kill in game.kills) == Counter(each.role for each in game.seats if each.falls)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pack", "size", "expected"),
    [
        (FIRST_BLOOD, 5, False),
        (LAST_STANDING, 5, False),
        (ALL_WHO_LIVE, 5, False),
        (ONE_ROLE, 5, False),
        (HEIR, 5, True),
        (THE_LIVING_OF_A_TEAM, 5, True),
        ("three-or-eight", 3, True),
        ("three-or-eight", 8, True),
    ],
    ids=["most life", "last standing", "all who live", "one role", "heir", "living", "three", "eight"],
)
def test_the_endings_tell_whether_there_are_teams(write, pack, size, expected):
    assert has_teams(load(write(pack)) if ":" in pack else rules(pack), size) is expected


@pytest.mark.slow
def test_either_of_two_who_win_alone_wins_for_their_team():
    rows = lab.simulate(packs="three-or-eight", players=8, games=40, **QUICK)
    teams, roles = rows.report["teams"], rows.report["roles"]
    assert sum(each["wins"] for each in teams.values()) == 40
    assert teams["renegade"]["rate"] == 2 * roles["renegade"]["rate"] > 0
    assert "only some of the Renegade team's players won" in words_of(rows)


@pytest.mark.slow
def test_players_who_win_alone_are_reported_by_seat(write):
    pack = write(FIRST_BLOOD)
    alone = lab.simulate(packs=pack, games=20, **QUICK)
    assert (alone.report["teams"], alone.report["sizes"]) == ({}, {"5": {}})
    assert sum(row["rate"] for row in alone if "seat" in row) == pytest.approx(1)
    assert 0 < alone.report["shared_wins"] < 20
    with_it = lab.compare(pack, games=5, lang="pt-BR", **QUICK)
    without_it = lab.compare(write("remove: [rules.ending]", "undo.yaml"), packs=pack, games=5, **QUICK)
    for rows in (with_it, without_it):
        assert [row["seat"] for row in rows] == [1, 2, 3, 4, 5]
        assert rows.report["variants"][0]["teams"] == {}
    for rows in (alone, with_it, without_it):
        assert not any("team" in row for row in rows)
        assert not TEAM_WORDS.search(rows.html().partition("<body>")[2])


@pytest.mark.slow
def test_without_teams_the_verdict_tells_of_a_role_that_wins_far_more(write):
    pack = write(
        WINNERS
        % (NO_TEAM_WINS, "if any fallen then first of players where life of it is max of life of players else none")
    )
    assert "The dealt role matters: the Sheriff role wins" in words_of(lab.simulate(packs=pack, games=150, **QUICK))


def test_seat_1_is_the_one_that_plays_first():
    assert {each.role for game in outcomes(rules(), 8) for each in game.seats if each.order == 1} == {"sheriff"}


@pytest.mark.slow
def test_precision_and_targets_know_when_there_are_no_teams(write):
    pack = write(FIRST_BLOOD)
    rows = lab.simulate(packs=pack, precision=6, **QUICK)
    assert 0.05 < max(row["high"] - row["low"] for row in rows) / 2 <= 0.06
    for target in ("even", "law=40%"):
        with pytest.raises(ValueError, match="Players win alone under these rules at a table of 5"):
            lab.sweep("cards.bang.limit", [1, 2], target, packs=pack, **QUICK)


def test_the_command_names_no_team_and_starts_with_the_verdict(call_bang, write, tmp_path):
    write(FIRST_BLOOD)
    flags = "--with", "pack.yaml", "--games", 3, "--bots", "random", "--csv", "games.csv", "--html", "page.html"
    shown = call_bang("simulate", *flags).stdout
    sheet, page = ((tmp_path / name).read_text(encoding="utf-8") for name in ("games.csv", "page.html"))
    assert shown.startswith("Verdict:\n  At 5 players, each plays for himself.")
    assert not TEAM_WORDS.search(shown + sheet + page)
    assert all(re.fullmatch(r"(p\d ?)+", row["winners"]) for row in csv.DictReader(sheet.splitlines()))


@pytest.mark.slow
def test_every_fall_is_logged_and_no_other_exit(write):
    pack = """
        counters: {revived: {per: player, type: truth}}
        rules:
          stroll: {after: end_turn you, if: life of you is 2, do: step_out you}
          second-life:
            upon: eliminate
            if: not revived of victim
            do: |
              revived of victim = true
              enter victim
              life of victim = 1
    """
    twice = 0
    for loaded in (load(write(pack)), rules("shadow-gunslingers")):
        for game in outcomes(loaded, 6):
            falls = Counter(each.role for each in game.seats for _ in each.falls)
            assert falls == Counter(kill.victim for kill in game.kills)
            twice += sum(len(each.falls) == 2 for each in game.seats)
    assert twice > 6


def test_a_shadow_is_logged_with_the_turn_in_which_he_was_eliminated():
    loaded = rules("shadow-gunslingers")
    game, fell = Game(loaded, 5, 3, "able"), {}
    bots = Lineup("random").for_game(game, 3)
    while game.decision:
        turn, before = game.moment.position.turns, game.moment.position.players()
        game.choose(choice_of(bots[game.decision.player], game))
        for player in set(before) - set(game.moment.position.players()):
            fell.setdefault(player, turn)
    seats = play(Setting(loaded), 5, 3, Tally()).seats
    assert {at: each.falls[0] for at, each in enumerate(seats, 1) if each.falls} == fell
    assert len(fell) > 1


@pytest.mark.parametrize(
    "study",
    [
        slow(lambda: lab.simulate(change=ENDLESS, precision=1, **QUICK)),
        slow(lambda: lab.compare(ENDLESS, games=2, **QUICK)),
        slow(lambda: lab.sweep("cards.bang.limit", [2], "even", change=ENDLESS, games=2, **QUICK)),
        slow(lambda: lab.rate("black-jack", change=ENDLESS, **QUICK)),
        lambda: lab.rate("beer", change=ENDLESS, games=2, **QUICK),
    ],
    ids=["simulate", "compare", "target", "character", "card"],
)
def test_when_every_game_is_cut_off_nothing_is_said_of_wins(short_games, monkeypatch, study):
    monkeypatch.setattr("bang_engine.Cutoff.MOST_CHOICES", 10)
    rows = study()
    first = rows.report["verdict"][0]
    assert (rows, first["kind"], "nothing can be said" in first["text"]) == ([], "cut-off", True)
    assert "0.0%" not in rows.html()
    json.dumps(rows.report, allow_nan=False)


def test_intervals_cover_however_the_games_that_were_cut_off_would_have_ended(monkeypatch):
    def summary():
        tally = Tally()
        for seed in range(60):
            play(Setting(rules()), 5, seed, tally)
        return summarise(rules(), Setting(rules()), tally)

    whole = summary()
    monkeypatch.setattr("bang_engine.Cutoff.MOST_CHOICES", 130)
    cut = summary()
    assert 15 < cut.unfinished < 50
    assert sum(each.rate.own.value for each in cut.overall.values()) == pytest.approx(1)
    for team, wins in cut.overall.items():
        assert wins.rate.own.low <= wins.wins / 60 <= whole.overall[team].rate.own.value
        assert wins.rate.own.high >= (wins.wins + cut.unfinished) / 60
    law = cut.overall[Group("team", "law")]
    assert law.rate.own.margin > wilson(law.wins, cut.finished).margin


@pytest.mark.slow
def test_a_comparison_with_many_games_cut_off_says_so_first_and_calls_nothing_clear(short_games):
    rows = lab.compare({"cards.bang.limit": 2}, games=30, **QUICK)
    assert rows.report["verdict"][0]["text"].startswith("Many games were cut off unfinished")
    assert all(row["low"] < -0.3 and row["high"] > 0.3 for row in rows)


@pytest.mark.slow
def test_a_rule_is_counted_each_time_that_it_fires_and_is_0_where_it_is_missing(write):
    report = lab.compare(write(HEIR), count="heir", games=20, **QUICK).report
    variant = report["variants"][0]["summary"]
    assert report["counts"]["heir"]["mean"] == 0
    assert variant["counts"]["heir"]["mean"] == variant["roles_changed"] / 20 > 0


@pytest.mark.slow
def test_abilities_are_counted_in_other_processes_too_and_that_changes_no_game():
    names = "victory", "rules.elimination", "rules.elimination.abilities.elimination", "stagecoach"
    [counted] = pickle.loads(pickle.dumps(counting([rules()], names)))
    stagecoach = next(each.index for each in counted.book.abilities if each.holder.id == "stagecoach")
    for seed, plain in enumerate(outcomes(rules(), 12)):
        tally = Tally()
        game = play(Setting(counted, counts=names), 5, seed, tally)
        victory, eliminations, by_path, played = game.counts
        assert game._replace(counts=()) == plain
        assert eliminations == by_path == len(game.kills)
        assert (victory > 0, played) == (True, tally.plays[stagecoach])


@pytest.mark.slow
def test_a_count_that_never_varies_lies_in_the_middle_of_its_interval():
    count = lab.simulate(count="deal_roles", games=10, **QUICK).report["counts"]["deal_roles"]
    assert count["mean"] == 1 == pytest.approx((count["low"] + count["high"]) / 2)


@pytest.mark.slow
def test_a_change_from_a_count_of_0_has_that_counts_own_interval(write):
    pack = write("rules: {toll: {upon: start_turn, do: nothing}}")
    [variant] = lab.compare(pack, count="toll", games=10, **QUICK).report["variants"]
    count, change = variant["summary"]["counts"]["toll"], variant["counts"]["toll"]
    assert (change["low"], change["high"]) == pytest.approx((count["low"], count["high"]))


@pytest.mark.parametrize(("values", "told"), [("-1..-3", "runs backwards. Write -3..-1."), ("-1..", "at each end")])
def test_a_faulty_range_is_refused(values, told):
    with pytest.raises(ValueError, match=re.escape(told)):
        lab.sweep("roles.sheriff.abilities.life.add", [values], **QUICK)


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("victry", "Did you mean `victory`?"),
        ("Wells Fargo", "Did you mean `wells-fargo`?"),
        ("sheriff.life", "it only modifies or forbids"),
    ],
)
def test_what_cannot_be_counted_is_refused(name, told):
    with pytest.raises(ValueError, match=re.escape(told)):
        lab.simulate(count=name, **QUICK)
